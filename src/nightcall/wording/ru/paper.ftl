## The printed kit and the record sheet.

paper-kit = Игра с секретами на нескольких листах бумаги
paper-playing-cards = Или возьмите игральные карты
paper-decks =
    { $count ->
        [1] Выберите их из одной колоды, масть не важна.
        [one] Выберите их из { $count } колоды с одинаковой рубашкой, масть не важна.
        [few] Выберите их из { $count } колод с одинаковой рубашкой, масть не важна.
       *[many] Выберите их из { $count } колод с одинаковой рубашкой, масть не важна.
    }
paper-no-deck = Ролей больше, чем достоинств в колоде, так что играйте печатными картами.
paper-rank-ace = Т
paper-rank-king = К
paper-rank-queen = Д
paper-rank-jack = В
paper-checklist = Договоритесь до раздачи
paper-setup = Подготовка
paper-habits = Как сохранить тайну ночи
paper-habit-name = Сначала роль, потом действие. Иначе кто-нибудь проснётся раньше времени.
paper-habit-face = Говорите в центр стола, а не в сторону того, кого будите.
paper-habit-pace = Давайте всем ролям одинаковое время, даже если ход сделан сразу.
paper-habit-dead = Будите и выбывшие роли, и ждите их столько же.
paper-habit-skip = Пропускайте выбывшую роль, только если стол видел её карту.
paper-habit-words = Каждую ночь говорите одни и те же слова, без «он» и «она».
paper-habit-noise = Пусть будет шумно: так не слышно, чей стул скрипнул.
paper-habit-walk = Касаясь одного, обойдите всех. Записывая один ход, делайте вид, что пишете все.
paper-cutting = Напечатайте эту и следующую страницы на двух сторонах плотного листа. Режьте по всем меткам, чтобы карты вышли одинаковыми.
paper-spare = Запасная
paper-reference = Памятка по ролям

paper-script = Сценарий ведущего
paper-script-key = Крупные строки читайте вслух. То, что набрано курсивом, делайте молча.
paper-deal = Раздача
paper-deal-shuffle = Перемешайте карты и раздайте по одной рубашкой вверх.
paper-deal-draw = Все в масках. Игроки по очереди тянут карту вслепую и смотрят её.
paper-deal-look = Запомните свою карту и никому её не показывайте.
paper-once = Один раз, в начале
paper-repeat = Каждый круг, до чьей-то победы
paper-first-night = Только в первую ночь
paper-later-nights = Со второй ночи
paper-note-who = В первую ночь записывайте, кто за какую роль просыпается.
paper-answers = Ответы
paper-answers-note = Когда все ходы сделаны
paper-yes-for = «Да» — только для ролей: { $roles }.
paper-shows-as = Если это { $role }, покажите карту «{ $shown }».
paper-blocked = Если игрока этой ночью лишили хода, вместо ответа скрестите руки.
paper-no-answer = Если игрок этой ночью выбывает, не отвечайте, но выждите как обычно.
paper-lovers = Влюблённые
paper-lovers_gentle = Лучшие друзья
paper-dawn = Утро
paper-if-out = О каждом выбывшем, по порядку мест:
paper-if-quiet = Если никто не выбыл:
paper-if-saved = Если { $role } отбивает нападение:
paper-if-saved_gentle = Если { $role } кого-то спасает:
paper-if-caught = Если подглядывающего заметили:
paper-if-signed = Если за этим стоит { $role }, скажите иначе:
paper-if-grief = Если это один из влюблённых:
paper-if-grief_gentle = Если у игрока есть лучший друг:
paper-if-revenge = Если это { $role }, карту вскрывают, а затем:
paper-if-nobody = Если никого не выгнали:
paper-if-voted = Если игрока выгнали:
paper-show-card = Вскройте карту, пожалуйста.
paper-judge = Проверьте, нет ли победителя.
paper-time = На это — { $length } или столько, сколько решил стол.
paper-each-speaker = Давайте слово по кругу, каждый день начиная на одно место дальше. На речь — { $length }. Выставленных записывайте по порядку.
paper-hands-plurality = На счёт «три» все разом показывают на игрока или в потолок, если не хотят выгонять никого.
paper-hands-approval = Называйте имена и считайте руки. Голосовать можно несколько раз.
paper-hands-roll-call = Называйте выставленных по порядку и считайте кулаки на столе.
paper-hands-election = На счёт «три» все разом показывают на игрока.
paper-end = Конец игры
paper-end-cards = А теперь покажите, кто кем был.

paper-record = Протокол игры
paper-date = Дата
paper-narrator = Ведущий
paper-winner = Победа
paper-seat = №
paper-name = Имя
paper-role = Роль
paper-fouls = Фолы
paper-out = Уход
paper-nights = Ночи
paper-days = Дни
paper-minister = Министр
paper-nominees = Выставлены
paper-votes = Голоса
paper-runoff = Второй тур
paper-voters = Кто голосовал
paper-nobody = Никого не выгонять
paper-secret = Тайное голосование
paper-by-hand = Подсчёт по рукам
paper-by-default = { $name } (по умолчанию)
paper-stayed = В игре
paper-unprintable-name = { $name } (место { $number })
paper-unprintable =
    { $count ->
        [1] Имя на месте { $seats } напечатано не полностью: на этом компьютере нет нужного шрифта.
       *[other] Имена на местах { $seats } напечатаны не полностью: на этом компьютере нет нужного шрифта.
    } Установите шрифт для этой письменности, например из семейства Noto, и напечатайте снова.
paper-written = Записан файл { $file }.
paper-result = Итог
paper-hands-secret = Голосование тайное: соберите у всех записки и огласите только числа.
paper-count-plurality = Если за «никого не выгонять» голосов столько же, сколько у лидера, все остаются.
