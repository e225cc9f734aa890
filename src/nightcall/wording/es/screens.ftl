## Everywhere

add = Añadir
cancel = Cancelar
close = Cerrar
confirm = Sí, adelante
more = { $label }: más
fewer = { $label }: menos
language = Idioma
loading = Un momento…
menu = Menú
nobody = Nadie
rules = Reglas
our-ruling = Criterio propio de Nightcall
time-left = Tiempo restante
qr = Código QR para unirse
reconnecting = Reconectando… Conservas tu asiento.
no-server = El servidor no responde. ¿Estás en su red wifi?
cannot-reach = Seguimos buscando la partida. ¿Estás en su red wifi?

## The front door

home-code = Código de sala
home-join = Unirse a una partida
home-back = Volver a la sala { $code }
home-host = Crear una partida
home-screen = Usar como pantalla grande
home-narrator = Narrar desde aquí
home-pass = Jugar de mano en mano
your-name = Tu nombre
join = Entrar
invite = Invitar a alguien
invite-screen = Otra pantalla grande: { $url }
another-room = Ir a otra sala
share-phone = Compartir este teléfono
share-phone-help = Lo usarán por turnos, y la noche durará lo necesario.
friend-name = Nombre de la otra persona
leave = Salir de la sala: { $name }
leave-warning = Puedes volver desde este teléfono, con el mismo nombre.

## A new device for an old seat

request-open = Ya entré con otro dispositivo
request-who = ¿Quién eres? El anfitrión debe aceptarlo.
request-as = Soy { $name }, en otro dispositivo
request-title = Pidiendo asiento
request-help = Muestra este código al anfitrión para seguir como { $name }.
request-refused = El anfitrión no dejó entrar a este dispositivo.
seat-moved = { $name } juega ahora en otro dispositivo.
seat-gone = Ya no estás en esta sala. Puedes volver a entrar.
request-asks = Un dispositivo nuevo quiere ser { $name }. ¿Muestra el código { $code }?
request-approve = Sí, que entre
request-refuse = No
keeper-approve = Admitir a { $name }, código { $code }
keeper-unlock = Abrir la sala
keeper-host = Cambiar de anfitrión

## The lobby

players = Jugadores: { $count }
players-range = De { $fewest } a { $most }.
guest-host = dirige
guest-bot = bot
guest-offline = sin conexión
guest-watching = mirando
waiting-host = Esperando a que { $name } empiece.
waiting-narrator = Esperando al narrador.
start = Empezar la partida
bots = Bots de práctica
change-game = Juego
change-cast = Mazo
change-settings = Ajustes
cast-auto = Automático
cast-by-hand = A medida
cast-rest = Los demás
cast-reset = Volver al automático
cast-anyway = Usar este mazo con menos gente
upload = Subir tus propias reglas
upload-too-large = Un archivo de reglas no puede pasar de { $count } KB.
way = Quién lleva la partida
way-screen = Pantalla grande
way-narrator = Un narrador
way-pass = Un teléfono
way-screen-help = La pantalla narra, y cada cual juega en su teléfono.
way-narrator-help = Tú narras desde este dispositivo y no juegas.
way-pass-help = Sin narrador: este dispositivo pasa de mano en mano.
print-kit = Imprimir cartas y guion
print-kit-help = Un PDF con este mazo y estas reglas de la casa: cartas, guion del narrador y acta de la partida.
printing = Creando el PDF…

## The big screen

screen-scan = Escanea, o escribe el código en
screen-locked = Esta sala está cerrada
screen-first = Quien entre primero dirige la sala.
screen-dealing = Se están repartiendo las cartas.
screen-trouble = ¿Nadie logra entrar? Los teléfonos deben estar en esta red wifi. Las redes de invitados aíslan los dispositivos, y en Android quizá debas apagar los datos móviles.
show-room = Mostrar esa sala
new-room = Abrir otra sala
full-screen = Pantalla completa

## The card

card-hold = Mantén para ver tu carta
card-show = Ver mi carta
card-hide = Ocultar mi carta
card-allies = Contigo: { $names }
card-lovers = Tu amor: { $names }
card-lovers_gentle = Tu inseparable: { $names }
card-silenced = Te silenciaron: hoy, ni una palabra. Sí puedes votar.
card-answer = Noche { $night } · { $answer }
ready = Ya sé mi rol
ready-help = Tapa tu pantalla y mantén presionado el botón de abajo.
waiting-for = Esperando a { $names }.
waiting-count = Aún leyendo: { $count }.
opening-help = Lee tu carta una vez más. Si tienes aliados, ahí están sus nombres.
look-at-card = Mira tu carta ahora, como todos. Ahí está lo que te haya contado la noche.

## Questions

ask-team = ¿A quién ataca tu equipo esta noche?
ask-team_gentle = ¿A quién manda a casa tu equipo?
ask-kill = ¿A quién atacas esta noche?
ask-kill_gentle = ¿A quién mandas a casa esta noche?
ask-protect = ¿A quién proteges esta noche?
ask-inspect = ¿A quién investigas esta noche?
ask-watch = ¿A quién vigilas esta noche?
ask-block = ¿A quién visitas esta noche?
ask-bind = ¿Quién comparte tu destino esta noche?
ask-link = ¿Quiénes se enamoran esta noche?
ask-link_gentle = ¿Quiénes serán inseparables?
ask-silence = ¿Quién debe callar mañana?
ask-peek = ¿Te atreves a espiar? Toca cualquier nombre.
ask-idle = Toca un nombre, o Nadie. No hace nada.
ask-hunch = ¿De quién sospechas? Es solo una corazonada.
ask-half = { $question } ({ $number } de 2)
ask-once = { $question } Solo una vez por partida.
ask-vote = ¿A quién quieres expulsar?
ask-approval = ¿Quién debe irse? Marca a todos tus sospechosos.
ask-elect = ¿Quién debe ser Ministro?
ask-nominate = ¿Nominas a alguien?
ask-tiebreak = Rompe el empate: ¿quién se va?
ask-revenge = ¿A quién te llevas contigo?
default-vote = Si no votas a tiempo, tu voto no cuenta.
default-elect = Si no votas a tiempo, tu voto no cuenta.
default-roll-call = Si no votas a tiempo, tu voto va contra la última persona nominada.
default-nominate = Nominar es opcional, y no tiene vuelta atrás.
default-tiebreak = Si no eliges a tiempo, nadie se va.
default-revenge = Si no eliges a tiempo, te vas sin compañía.
question-number = Pregunta { $number }
no-peek = No espiar
no-elimination = No expulsar
picked-by = ← { $names }
barred = No disponible
saving = Guardando…
saved = ✓ Guardado
nominate = Nominar a { $name }
you-nominated = Nominaste a { $name }.
nominated = Nominaciones: { $names }.
done-speaking = Terminé de hablar
votes = Votos
vote-default = cierra la lista
vote-count =
    { $count ->
        [one] { $count } voto
       *[other] { $count } votos
    }

## Seats

still-in = En juego: { $count }
seat-out = fuera
seat-out-as = { $role }, fuera
seat-vacant = asiento libre
seat-reading = leyendo…
seat-ready = ✓ ya leyó
seat-voted = ✓ ya votó
seat-yet-to-vote = sin votar
seat-tied = en empate
seat-minister = Ministro
seat-nominated = a votación
seat-number = Asiento { $number }
seat-fouls =
    { $count ->
        [one] { $count } falta
       *[other] { $count } faltas
    }
out-title = Estás fuera
out-names =
    { $count ->
        [one] { $names } está fuera
       *[other] { $names } están fuera
    }
out-help = Pon cara de póquer y no des pistas.
watching = Esta partida la miras; en la próxima tendrás carta.
only-watching = Estás mirando esta partida.
narrated-night = Deja el teléfono boca abajo y escucha a quien narra.
narrated-vote = Vota a mano alzada, como indique quien narra.

## Sharing a device

pass-to = Pásalo a
pass-its-me = Soy { $name }
pass-on = Ocultar y pasar
shared-answer = Túrnense el teléfono: cada cual toca su nombre para responder.
shared-read = Túrnense el teléfono: cada cual toca su nombre para leer lo que le contó la noche.

## Claims, for bots to hear

claim-open = Decir algo a los bots
claim-help = Todos ven lo que declaras, y nadie lo comprueba.
claim-i-am = Mi rol es
claim-about = Averigüé algo sobre
claim-is-suspect = Culpable
claim-is-clear = Inocente
claim-make = Declararlo
claim-role = { $name } dice ser { $role }.
claim-suspect = { $name } dice ser { $role }, y que { $about } es culpable.
claim-clear = { $name } dice ser { $role }, y que { $about } es inocente.

## The end

you-won = ¡Ganaste!
you-lost = No fue tu noche.
winner = Ganó
play-again = Otra partida
to-lobby = Cambios
waiting-next = Quédate aquí: juegas la próxima partida.

## Hosting

host-menu = Controles del anfitrión
go-on = Seguir
go-on-unready = Empezar sin esperar
skip-talk = Ir a votar
end-vote = Cerrar votación
end-speech = Pasar el turno
add-time = +15 s
pause = Pausar
resume = Reanudar
paused-host = El anfitrión pausó la partida.
paused-empty = En pausa, porque no había nadie. El anfitrión puede reanudarla.
paused-restart = El servidor se reinició sin perder nada. El anfitrión puede reanudar la partida.
move-earlier = Subir un asiento
move-later = Bajar un asiento
rename = Cambiar nombre
new-name = Nuevo nombre
make-host = Cederle la sala
make-host-warning = { $name } dirigirá la sala en tu lugar.
kick = Sacar de la sala
kick-warning = { $name } no estará en la próxima partida.
remove = Retirar de la partida
remove-warning = { $name } deja esta partida para siempre. Cualquier salida puede decidirla.
vacate = Liberar su asiento
vacate-warning = { $name } se va a casa. Su asiento sigue en juego, para alguien que no haya visto ningún secreto.
vacancy = Cubrir el asiento de { $name }
vacancy-help = Puede ocuparlo cualquiera que haya entrado después del reparto.
vacancy-give = Dárselo a { $name }
give-foul = Señalar falta
pardon = Retirar una falta
forfeit = Derrota por dar pistas
forfeit-warning = La partida termina ahora, y gana el bando contrario al de { $name }.
deal-again = Repartir de nuevo
deal-again-warning = Todos reciben una carta nueva, también quienes llegaron tarde.
stop-deal = Anular el reparto
stop-deal-warning = Las cartas ya repartidas dejan de valer.
call-draw = Declarar tablas
end-game = Terminar la partida
end-game-warning = La partida termina sin ganador, y se muestran todas las cartas.
lock-room = Cerrar la sala a gente nueva
delete-room = Borrar esta sala
delete-room-warning = Sus partidas y su clasificación se borran para todos y para siempre.
hand-over = Cambiar quién lleva la partida
hand-over-help = Si falla la red wifi, un narrador puede terminar la partida con un solo dispositivo. Se aplica desde la próxima fase.
hand-over-pending = Ya hay un cambio previsto para la próxima fase.
hand-to-screen = Volver a la pantalla grande
hand-to-this = Narrar desde este dispositivo
hand-to = Que narre { $name }
hand-to-nobody = Solo puede narrar alguien que esté fuera o que solo esté mirando.
hand-warning = El narrador ve todas las cartas y no puede jugar esta partida.

## The odds

odds-title = ¿Está equilibrado?
odds-percent = { $count } %
odds-exact = Exacto para un modelo de juego sensato. Con gente real, varía.
odds-simulated = Modelo de juego sensato, con un margen del { $count } %. Con gente real, varía.
odds-length = Unos { $count } min.
odds-swing = Con { $count } jugadores: { $side } { $after } %, en vez de { $now } %.
odds-fairer = Equilibrarlo más
odds-searching = Probando mazos parecidos. Tarda unos segundos…
odds-none-fairer = Con estos roles, ningún mazo parecido está más equilibrado.
