## Everywhere

add = Добавить
cancel = Отмена
close = Закрыть
confirm = Да, точно
more = { $label }: больше
fewer = { $label }: меньше
language = Язык
loading = Секунду…
menu = Меню
nobody = Никто
rules = Правила
our-ruling = Собственное правило Nightcall
time-left = Осталось времени
qr = QR-код для входа
reconnecting = Восстанавливаем связь… Место за вами.
no-server = Сервер не отвечает. Вы в его сети Wi-Fi?
cannot-reach = Связи с игрой пока нет. Вы в её сети Wi-Fi?

## The front door

home-code = Код комнаты
home-join = Войти в игру
home-back = Вернуться в комнату { $code }
home-host = Создать игру
home-screen = Открыть большой экран
home-narrator = Стать ведущим
home-pass = Играть с одного телефона
your-name = Ваше имя
join = Войти
invite = Пригласить
invite-screen = Ещё один большой экран: { $url }
another-room = В другую комнату
share-phone = Один телефон на двоих
share-phone-help = Будете брать его по очереди. Ночью на это хватит времени.
friend-name = Имя друга
leave = Выйти из комнаты: { $name }
leave-warning = Вернуться можно с этого телефона под тем же именем.

## A new device for an old seat

request-open = Я уже в игре с другого устройства
request-who = Кто вы? Хозяин должен подтвердить.
request-as = Я — { $name }, с другого устройства
request-title = Возвращение за стол
request-help = { $name }, покажите этот код хозяину, чтобы продолжить.
request-refused = Хозяин не впустил это устройство.
seat-moved = { $name } теперь играет с другого устройства.
seat-gone = Вас больше нет в этой комнате. Можно войти снова.
request-asks = { $name } просится с нового устройства. На нём код { $code }?
request-approve = Да, впустить
request-refuse = Нет
keeper-approve = Впустить: { $name }, код { $code }
keeper-unlock = Открыть вход
keeper-host = Сменить хозяина

## The lobby

players = Игроков: { $count }
players-range =
    { $most ->
        [one] От { $fewest } до { $most } игрока.
        [few] От { $fewest } до { $most } игроков.
       *[many] От { $fewest } до { $most } игроков.
    }
guest-host = хозяин
guest-bot = бот
guest-offline = не в сети
guest-watching = зритель
waiting-host = Ждём, когда { $name } начнёт игру.
waiting-narrator = Ждём ведущего.
start = Начать игру
bots = Боты
change-game = Игра
change-cast = Состав
change-settings = Настройки
cast-auto = Авто
cast-by-hand = Вручную
cast-rest = Все остальные
cast-reset = Вернуть авто
cast-anyway = Играть этим составом, хотя нас меньше
upload = Загрузить свои правила
upload-too-large = Файл правил — не больше { $count } КБ.
way = Кто ведёт игру
way-screen = Экран
way-narrator = Ведущий
way-pass = Один телефон
way-screen-help = Игру ведёт большой экран, каждый играет со своего телефона.
way-narrator-help = Вы ведёте игру с этого устройства и сами не играете.
way-pass-help = Без ведущего: это устройство идёт по кругу.
print-kit = Печать карт и сценария
print-kit-help = PDF для этого состава и этих правил: карты, сценарий ведущего и протокол.
printing = Готовим PDF…

## The big screen

screen-scan = Отсканируйте или введите код на
screen-locked = Вход в комнату закрыт
screen-first = Кто войдёт первым, станет хозяином.
screen-dealing = Идёт раздача карт.
screen-trouble = Не получается войти? Телефоны должны быть в этой сети Wi-Fi. В гостевой сети устройства не видят друг друга, а на Android иногда нужно выключить мобильный интернет.
show-room = Показать эту комнату
new-room = Открыть новую комнату
full-screen = Во весь экран

## The card

card-hold = Моя карта (зажмите)
card-show = Показать карту
card-hide = Скрыть карту
card-allies = С вами: { $names }
card-lovers = Ваша любовь: { $names }
card-lovers_gentle = Ваш лучший друг: { $names }
card-silenced = Вас лишили слова: сегодня молчите. Голосовать можно.
card-answer = Ночь { $night } · { $answer }
ready = Я знаю свою роль
ready-help = Прикройте экран и удерживайте кнопку внизу.
waiting-for = Ещё ждём: { $names }.
waiting-count = Ещё читают: { $count }.
opening-help = Посмотрите карту ещё раз. Если у вас есть союзники, там их имена.
look-at-card = Посмотрите свою карту, как и все: там всё, что вы узнали ночью.

## Questions

ask-team = Кто станет жертвой вашей команды?
ask-team_gentle = Кого ваша команда отправит домой?
ask-kill = На кого нападёте этой ночью?
ask-kill_gentle = Кого отправите домой этой ночью?
ask-protect = Кого спасаете этой ночью?
ask-inspect = Кого проверяете этой ночью?
ask-watch = За чьей дверью следите этой ночью?
ask-block = К кому идёте этой ночью?
ask-bind = Кто разделит вашу судьбу?
ask-link = Кто полюбит друг друга?
ask-link_gentle = Кто станет лучшими друзьями?
ask-silence = Кто завтра будет молчать?
ask-peek = Рискнёте подглядеть? Нажмите любое имя.
ask-idle = Нажмите имя или «Никто» — для вида.
ask-hunch = Кого подозреваете? Это лишь догадка.
ask-half = { $question } ({ $number } из 2)
ask-once = { $question } Один раз за игру.
ask-vote = Против кого голосуете?
ask-approval = Кого выгнать? Можно выбрать нескольких.
ask-elect = Кому быть Министром?
ask-nominate = Выставите кого-нибудь?
ask-tiebreak = Кто из них выбывает?
ask-revenge = Кого заберёте с собой?
default-vote = Не успеете — ваш голос пропадёт.
default-elect = Не успеете — ваш голос пропадёт.
default-roll-call = Не успеете — голос уйдёт в последнего выставленного.
default-nominate = Выставлять необязательно. Снять кандидатуру нельзя.
default-tiebreak = Не успеете — все останутся.
default-revenge = Не успеете — никого не заберёте.
question-number = Вопрос { $number }
no-peek = Не подглядывать
no-elimination = Никого не выгонять
picked-by = ← { $names }
barred = Выберите другого
saving = Сохраняем…
saved = ✓ Принято
nominate = Выставить: { $name }
you-nominated = Вы выставили: { $name }.
nominated = На голосовании: { $names }.
done-speaking = Спасибо, у меня всё
votes = Голоса
vote-default = последний в списке
vote-count =
    { $count ->
        [one] { $count } голос
        [few] { $count } голоса
       *[many] { $count } голосов
    }

## Seats

still-in = В игре: { $count }
seat-out = вне игры
seat-out-as = { $role }, вне игры
seat-vacant = место свободно
seat-reading = читает…
seat-ready = ✓ готово
seat-voted = ✓ голос отдан
seat-yet-to-vote = думает
seat-tied = поровну
seat-minister = Министр
seat-nominated = кандидат
seat-number = Место { $number }
seat-fouls =
    { $count ->
        [one] { $count } фол
        [few] { $count } фола
       *[many] { $count } фолов
    }
out-title = Вы выбыли
out-names =
    { $count ->
        [1] Выбывает { $names }
       *[other] Выбывают { $names }
    }
out-help = Не подавайте виду и не подсказывайте.
watching = Эту игру вы смотрите, а в следующей получите карту.
only-watching = Вы смотрите эту игру.
narrated-night = Положите телефон экраном вниз и слушайте ведущего.
narrated-vote = Голосуйте рукой по команде ведущего.

## Sharing a device

pass-to = Телефон берёт
pass-its-me = Я — { $name }
pass-on = Скрыть и передать
shared-answer = Берите телефон по очереди и нажимайте своё имя, чтобы ответить.
shared-read = Берите телефон по очереди и нажимайте своё имя, чтобы узнать ночные новости.

## Claims, for bots to hear

claim-open = Сказать ботам
claim-help = Заявление видят все, но никто его не проверяет.
claim-i-am = Моя роль
claim-about = Моя проверка
claim-is-suspect = Враг
claim-is-clear = Свой
claim-make = Заявить
claim-role = { $name } заявляет: «Я — { $role }».
claim-suspect = { $name } заявляет: «Я — { $role }, а { $about } — враг».
claim-clear = { $name } заявляет: «Я — { $role }, а { $about } вне подозрений».

## The end

you-won = Вы победили.
you-lost = Не ваша ночь.
winner = Победитель
play-again = Сыграть ещё
to-lobby = Настроить
waiting-next = Не уходите: вы в следующей игре.

## Hosting

host-menu = Управление игрой
go-on = Дальше
go-on-unready = Начать, не дожидаясь
skip-talk = К голосованию
end-vote = Подвести итог
end-speech = Закончить речь
add-time = +15 с
pause = Пауза
resume = Продолжить
paused-host = Хозяин поставил игру на паузу.
paused-empty = Пауза: никого не было на месте. Хозяин может продолжить.
paused-restart = Сервер перезапущен, всё сохранилось. Хозяин может продолжить.
move-earlier = На место выше
move-later = На место ниже
rename = Переименовать
new-name = Новое имя
make-host = Сделать хозяином
make-host-warning = { $name } станет хозяином вместо вас.
kick = Убрать из комнаты
kick-warning = { $name } не попадёт в следующую игру.
remove = Вывести из игры
remove-warning = { $name } покинет эту игру насовсем. Уход любого игрока может решить её исход.
vacate = Освободить место
vacate-warning = { $name } уходит. Место остаётся в игре — для того, кто не видел её секретов.
vacancy = Найти замену: { $name }
vacancy-help = Место может занять любой, кто вошёл после раздачи.
vacancy-give = Пусть играет { $name }
give-foul = Дать фол
pardon = Снять фол
forfeit = Поражение за подсказку
forfeit-warning = Игра закончится сейчас: проиграет сторона, за которую играет { $name }.
deal-again = Пересдать
deal-again-warning = Все получат новые карты, в том числе опоздавшие.
stop-deal = Прервать раздачу
stop-deal-warning = Уже розданные карты не будут считаться.
call-draw = Объявить ничью
end-game = Закончить игру
end-game-warning = Игра закончится без победителя, все карты вскроются.
lock-room = Закрыть вход новым игрокам
delete-room = Удалить комнату
delete-room-warning = Её игры и рейтинг исчезнут у всех и навсегда.
hand-over = Сменить ведущего
hand-over-help = Если пропал Wi-Fi, ведущий может довести игру с одного устройства. Смена — со следующей фазы.
hand-over-pending = Со следующей фазы уже назначена смена.
hand-to-screen = Вернуть большому экрану
hand-to-this = Вести с этого устройства
hand-to = Пусть ведёт { $name }
hand-to-nobody = Вести может только выбывший игрок или зритель.
hand-warning = Ведущий видит все карты и в этой игре не участвует.

## The odds

odds-title = Равны ли шансы?
odds-percent = { $count }%
odds-exact = Точный расчёт для модели разумной игры. Люди играют иначе.
odds-simulated = Модель разумной игры, погрешность { $count }%. Люди играют иначе.
odds-length = Около { $count } мин.
odds-swing = Если игроков { $count }: { $side } — { $after }% вместо { $now }%.
odds-fairer = Выровнять шансы
odds-searching = Разыгрываем похожие составы. Это займёт несколько секунд…
odds-none-fairer = С этими ролями похожего состава ровнее нет.
