### Spanish, model-translated from en.ftl.

## Everywhere
app-back = Volver a la partida
app-close = Cerrar
app-cancel = Cancelar
app-dismiss = Descartar
failure-network = Comprueba tu conexión.
failure-timeout = Ha tardado demasiado.
failure-missing = Falta un archivo del juego.
failure-blocked = El navegador no lo permite.
failure-broken = Algo ha salido mal.
decimal-mark = ,
percent = { $n } %
count-seeds = { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}

## Games and their options
game-bantumi = Mancala (Bantumi)
game-bantumi-about = Rápido y sencillo: sembrar, capturar, repetir.
game-bantumi-place = Se juega en todo el mundo
game-bantumi-names = Es el Bantumi de los antiguos Nokia.
game-kalah = Kalah
game-kalah-about = El juego en caja de las jugueterías y el modo «Captura» de los móviles.
game-kalah-place = Norteamérica y Europa
game-kalah-names = También llamado Mancala o Kalaha.
game-avalanche = Avalancha
game-avalanche-about = Sembrar sin parar, hasta un hoyo vacío.
game-avalanche-place = En el móvil, entre amigos
game-avalanche-names = También llamada siembra por relevos.
game-awele = Awalé
game-awele-about = Cosechar doses y treses. Quien se queda sin semillas cosecha el resto.
game-awele-place = Costa de Marfil y Francia
game-awele-names = También llamado Awélé.
game-oware = Oware (Abapa)
game-oware-about = El juego de cosecha con reglas de torneo.
game-oware-place = Ghana y el Caribe
game-oware-names = También llamado Warri o Aualé.
game-mangala = Mangala
game-mangala-about = Capturar hoyos pares y vaciar tu fila primero.
game-mangala-place = Turquía
game-mangala-names = También llamado Türk mangalası.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Nueve hoyos de nueve. Capturar los pares y quedarse uno para siempre.
game-togyzkumalak-place = Kazajistán y Kirguistán
game-togyzkumalak-names = También llamado Toguz korgool.
game-bestemshe = Bestemshe
game-bestemshe-about = Cinco hoyos de cinco. Capturar los pares.
game-bestemshe-place = Kazajistán
game-bestemshe-names = Los niños lo aprenden antes del Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Cosechar doses y treses. Las semillas solas esperan.
game-ouril-place = Cabo Verde y Portugal
game-ouril-names = También llamado Ouri o Uril.
game-congkak = Congkak
game-congkak-about = Cadenas largas, y los dos empiezan a la vez.
game-congkak-place = Malasia, Brunéi y Singapur
game-congkak-names = También se escribe Chongkak.
game-sungka = Sungka
game-sungka-about = Como el Congkak, pero puedes disparar sin pasar por tu granero.
game-sungka-place = Filipinas e Indonesia
game-sungka-names = También llamado Congklak o Dakon.
game-bao = Bao
game-bao-about = El juego de los maestros, con reserva y casa.
game-bao-place = Tanzania, Kenia y Malaui
game-bao-names = También llamado Bao la Kiswahili.
game-kujifunza = Bao básico
game-kujifunza-about = Sembrar lo capturado y vaciar la fila delantera rival.
game-kujifunza-place = Tanzania y Kenia
game-kujifunza-names = También llamado Bao la Kujifunza.
game-oanquan = Ô ăn quan
game-oanquan-about = Sembrar hacia cualquier lado y capturar tras un campo vacío.
game-oanquan-place = Vietnam
game-oanquan-names = También llamado juego del mandarín.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = bantumi oware
family-store = Siembra en tu granero
family-harvest = Cosecha doses y treses
family-even-pits = Captura los hoyos pares
family-long-chains = Cadenas largas
family-four-rows = Cuatro filas
option-changed = { $option }: { $value }
option-seeds = Semillas por hoyo
option-free-turn = Turno extra
option-free-turn-on = Sí
option-free-turn-off = No
option-capture = Captura
option-capture-always = Siempre
option-capture-facing = Con semillas enfrente
option-capture-off = No
option-capture-seed-stays = La semilla se queda
option-chain = Reacción en cadena
option-chain-off = No
option-chain-optional = A elección
option-chain-forced = Obligatoria
option-empty-row = Fila vacía
option-empty-row-ends = Termina la partida
option-empty-row-waits = Solo en su turno
option-starvation = Una fila sin semillas
option-starvation-reap = Se lleva el resto
option-starvation-feed = Hay que alimentarla
option-grand-slam = Cosecha total
option-grand-slam-captures = Cosecha
option-grand-slam-no-capture = No cosecha nada
option-majority = Más de la mitad
option-majority-play-on = Se sigue jugando
option-majority-ends = Termina la partida
option-leftover = Últimas semillas
option-leftover-nobody = Para nadie
option-leftover-own = Para el dueño de la fila
option-leftover-finisher = Para la fila vacía
option-direction = Sentido
option-direction-counter-clockwise = Antihorario
option-direction-clockwise = Horario
option-opening = Apertura
option-opening-together = A la vez
option-opening-alternate = Por turnos
option-mandarin = Un mandarín vale
option-young = Mandarín joven
option-young-open = Capturable
option-young-safe = A salvo
option-gap = Capturar tras
option-gap-any = Cualquier hoyo vacío
option-gap-field = Solo un campo vacío

## Players
player-you = Tú
player-numbered = Jugador { $n }
player-computer = Ordenador
player-computer-numbered = Ordenador { $n }
player-friend = Tu amigo
player-opponent = Rival
player-sun = Sol
player-moon = Luna
player-wins = { $n ->
    [one] { $n } victoria
   *[other] { $n } victorias
}
level-numbered = Nivel { $n }
level-named = Nivel { $n } · { $name }
level-1 = Germen
level-2 = Brote
level-3 = Arbolito
level-4 = Jardinero
level-5 = Labrador
level-6 = Segador
level-7 = Anciano
level-8 = Baobab

## The board, for screen readers
board-name = Tablero de mancala. La tecla B lo lee.
board-owner = { $you ->
    [true] tuyo
   *[false] { $name }
}
board-pit = Hoyo { $pit }, { $owner }: { count-seeds }
board-store = Granero, { $owner }: { count-seeds }
board-reserve = Reserva, { $owner }: { count-seeds }
board-debt = Granero, { $owner }: deuda de { count-seeds }
board-end = Extremo: { count-seeds }
board-sow-left = Sembrar el hoyo { $pit } hacia la izquierda
board-sow-right = Sembrar el hoyo { $pit } hacia la derecha
board-enter-left = Capturar con el hoyo { $pit } y sembrar desde el extremo izquierdo
board-enter-right = Capturar con el hoyo { $pit } y sembrar desde el extremo derecho
board-house = Casa
board-blocked = Bloqueado
board-mandarin = Con un mandarín
board-tuzdyk = { $you ->
    [true] Hoyo { $pit } de la otra fila: tu tuzdyk
   *[false] Hoyo { $pit }: el tuzdyk de { $name }
}
spoken-tuzdyk = tuzdyk
spoken-house = casa
spoken-blocked = bloqueado
spoken-mandarin = y un mandarín
spoken-left = Hacia la izquierda.
spoken-right = Hacia la derecha.
spoken-from-left = Desde el extremo izquierdo.
spoken-from-right = Desde el extremo derecho.
spoken-adds-seed = { $you ->
    [true] Añades una semilla al hoyo { $pit }.
   *[false] { $name } añade una semilla al hoyo { $pit }.
}
spoken-sows = { $you ->
    [true] Siembras { count-seeds } del hoyo { $pit }.
   *[false] { $name } siembra { count-seeds } del hoyo { $pit }.
}
spoken-hint = Prueba el hoyo { $pit }.
spoken-chain = La última semilla está en el hoyo { $pit }.
spoken-marked = El hoyo { $pit } está marcado.
spoken-score = Marcador: { $south }, { $north }.
spoken-row = { $name }: { $counts }; { $store } en el granero.
spoken-rows = { $name }, fila delantera: { $counts }. Fila trasera: { $back }.
spoken-reserve = { count-seeds } en la reserva.
spoken-end = El extremo tras esa fila: { $text }.

## Play
turn-to-move = { $you ->
    [true] Te toca.
   *[false] Juega { $name }.
}
turn-pick = Toca uno de tus hoyos.
turn-must-feed = { $you ->
    [true] Te toca. Debes alimentar la fila vacía.
   *[false] { $name } debe alimentar la fila vacía.
}
turn-must-capture = { $you ->
    [true] Puedes capturar, así que debes hacerlo.
   *[false] { $name } puede capturar, así que debe hacerlo.
}
turn-chooses-first = { $you ->
    [true] Se siembra a la vez. Eliges tú primero.
   *[false] Se siembra a la vez. { $name } elige primero.
}
turn-look-away = ¡{ $name }, no mires!
turn-head-start = { $you ->
    [true] Tienes { count-seeds } de ventaja.
   *[false] { $name } tiene { count-seeds } de ventaja.
}
caption-sows = { $you ->
    [true] Siembras { count-seeds }.
   *[false] { $name } siembra { count-seeds }.
}
caption-chain = { $n ->
    [one] ¡Reacción en cadena! La última semilla cayó sobre otras, que también se siembran.
   *[other] ¡Reacción en cadena, { $n } veces seguidas!
}
caption-chain-waits = { $you ->
    [true] ¿Seguir con { count-seeds } o parar?
   *[false] { $name } puede seguir con { count-seeds } o parar.
}
caption-stop-ends = Parar termina la partida.
caption-stops = { $you ->
    [true] Detienes la cadena.
   *[false] { $name } detiene la cadena.
}
caption-skips-origin = Una vuelta completa: se salta el hoyo de salida.
caption-captures = { $you ->
    [true] Última semilla en hoyo vacío: ¡capturas { count-seeds }!
   *[false] Última semilla en hoyo vacío: ¡{ $name } captura { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Última semilla en hoyo vacío: la capturas.
   *[false] Última semilla en hoyo vacío: { $name } la captura.
}
caption-harvests = { $you ->
    [true] Doses y treses: ¡cosechas { count-seeds }!
   *[false] Doses y treses: ¡{ $name } cosecha { count-seeds }!
}
caption-captures-even = { $you ->
    [true] Un hoyo par: ¡capturas { count-seeds }!
   *[false] Un hoyo par: ¡{ $name } captura { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Tres semillas: ¡ese hoyo ya es tu tuzdyk!
   *[false] Tres semillas: ¡{ $name } consigue un tuzdyk!
}
caption-grand-slam-again = { $you ->
    [true] Cosecha total: ¡juegas otra vez!
   *[false] Cosecha total: ¡{ $name } juega otra vez!
}
caption-grand-slam = Cosecha total: vaciaría la fila, así que no se cosecha nada.
caption-free-turn = { $you ->
    [true] Última semilla en tu granero: ¡repites!
   *[false] Última semilla en el granero: ¡{ $name } repite!
}
caption-has-chosen = { $you ->
    [true] Ya has elegido.
   *[false] { $name } ha elegido en secreto.
}
caption-both-sow = ¡Las dos manos siembran a la vez!
caption-shot = { $you ->
    [true] Disparo desde un hoyo vacío: ¡capturas { count-seeds }!
   *[false] Disparo desde un hoyo vacío: ¡{ $name } captura { count-seeds }!
}
caption-no-shot = No hay disparo: esta mano no ha pasado por su granero.
caption-clash = Las dos manos acaban en el mismo hoyo, y sigue su dueño.
caption-pass = { $you ->
    [true] Tu fila está vacía, así que pasas.
   *[false] { $name } tiene la fila vacía y pasa.
}
caption-adds-seed = { $you ->
    [true] Añades una semilla de tu reserva.
   *[false] { $name } añade una semilla de su reserva.
}
caption-captures-facing = { $you ->
    [true] Capturas { count-seeds } para sembrar.
   *[false] { $name } captura { count-seeds } para sembrar.
}
caption-captures-in-all = { $you ->
    [true] ¡Capturas { count-seeds } en total!
   *[false] ¡{ $name } captura { count-seeds } en total!
}
caption-house = { $you ->
    [true] Has perdido tu casa.
   *[false] { $name } ha perdido su casa.
}
caption-house-waits = { $you ->
    [true] ¡Tu casa! ¿Parar y conservarla, o sembrar sus { count-seeds }?
   *[false] { $name } puede parar en la casa o sembrar sus { count-seeds }.
}
caption-house-kept = { $you ->
    [true] Te detienes en tu casa.
   *[false] { $name } se detiene en su casa.
}
caption-house-stops = Una jugada sin captura se detiene en la casa.
caption-house-tax = De la casa solo salen dos semillas.
caption-blocked = { $you ->
    [true] Takasia: no puedes sembrar el hoyo bloqueado.
   *[false] Takasia: { $name } no puede sembrar el hoyo bloqueado.
}
caption-blocked-stops = La jugada se detiene en un hoyo bloqueado.
caption-sows-next = El campo siguiente tiene ciudadanos, que también se siembran.
caption-captures-beyond = { $you ->
    [true] Un hoyo vacío: ¡capturas { $seeds } del siguiente!
   *[false] Un hoyo vacío: ¡{ $name } captura { $seeds } del siguiente!
}
caption-mandarin = { $you ->
    [true] ¡Capturas un mandarín y sumas { $seeds }!
   *[false] ¡{ $name } captura un mandarín y suma { $seeds }!
}
caption-young-mandarin = Un mandarín joven no se puede capturar.
caption-refill = { $you ->
    [true] Tus campos están vacíos: pagas un ciudadano por campo.
   *[false] { $name } tiene los campos vacíos: paga un ciudadano por campo.
}
caption-owes = { $you ->
    [true] Has tenido que pedir prestado y debes { $seeds }.
   *[false] { $name } ha tenido que pedir prestado y debe { $seeds }.
}
reward-again = ¡Otra vez!
preview-sows = Esta jugada siembra { count-seeds }.
preview-banks = Esta jugada suma { count-seeds } al granero.
preview-captures = Esta jugada gana { count-seeds }.
preview-takes = Esta jugada captura { count-seeds }.
preview-tuzdyk = Consigue un tuzdyk.
preview-house = Vacía una casa.
preview-blocked = Bloquea un hoyo durante una jugada.
preview-mandarin = Captura un mandarín.
preview-gives = El tuzdyk rival recibe { count-seeds }.
preview-chain = { $n ->
    [one] Una cadena siembra una vez más.
   *[other] Una cadena siembra { $n } veces más.
}
preview-chain-waits = Puede seguir una cadena.
preview-free-turn = Da un turno extra.
preview-grand-slam = Una cosecha total no cosecha nada.
preview-ends = Termina la partida.
preview-tap-again = Toca otra vez para jugarla.
preview-pick-direction = ¿Hacia dónde? Toca una flecha.
preview-pick-end = ¿Por qué extremo entran las semillas capturadas? Toca una flecha.
refused-game-over = La partida ha terminado.
refused-not-own = Ese hoyo es de la fila del otro jugador.
refused-empty = Ese hoyo está vacío.
refused-must-feed = La otra fila está vacía: elige un hoyo cuyas semillas lleguen a ella.
refused-single-seed = Una semilla sola debe esperar: elige un hoyo con más.
refused-tuzdyk = Ese hoyo es el tuzdyk rival.
refused-must-capture = Eso no captura nada. Si puedes capturar, debes hacerlo.
refused-nearer-end = Una captura en los dos hoyos de un extremo debe entrar por ese extremo.
refused-front-row-first = La fila trasera debe esperar mientras puedas jugar la delantera.
refused-keep-house = La casa debe esperar mientras puedas jugar otro hoyo.
refused-too-few-seeds = Para jugar hace falta un hoyo con dos semillas o más.
refused-inwards = Ese hoyo es todo lo que queda en tu fila delantera: siémbralo hacia dentro.
refused-blocked = Takasia: ese hoyo está bloqueado en esta jugada.
refused-endless = Esa siembra no acabaría nunca, así que no está permitida.
refused-other-board = En este tablero no existe esa jugada.
refused-chain-waits = Primero elige entre seguir y parar.
refused-no-chain = No hay cadena que seguir ni parar.
refused-computers-turn = Un momento: aún no te toca.
play-undo = Deshacer
play-redo = Rehacer
play-again = Ver otra vez
play-hint = Pista
play-sow-on = Seguir
play-stop = Parar
hint-pit = Prueba el hoyo marcado.
hint-sow-on = Prueba a seguir.
hint-stop = Prueba a parar.
offer-end = Terminar y contar
offer-made = { $you ->
    [true] Propones terminar y contar.
   *[false] { $name } propone terminar y contar.
}
offer-undo = { $you ->
    [true] Pides deshacer tu jugada.
   *[false] { $name } pide deshacer su jugada.
}
offer-declined = { $name } prefiere seguir.
offer-accept = Aceptar
offer-play-on = Seguir
offer-majority = { $you ->
    [true] Tienes más de la mitad y ganarás. ¿Parar o seguir?
   *[false] { $name } tiene más de la mitad y ganará. ¿Parar o seguir?
}
offer-stop = Parar
engine-failed = El ordenador no puede jugar. { $cause }
engine-retry = Reintentar
engine-take-over = Entre dos
replay-first = Primera jugada
replay-back = Jugada anterior
replay-play = Reproducir las jugadas
replay-pause = Pausa
replay-next = Jugada siguiente
replay-last = Última jugada

## The end
result-name = Resultado
result-wins = { $you ->
    [true] ¡Has ganado!
   *[false] ¡Gana { $name }!
}
result-draw = ¡Empate!
result-series = Partidas ganadas: { $wins }
result-draws = { $n ->
    [one] { $n } empate
   *[other] { $n } empates
}
result-rematch = Revancha
result-next-opponent = Retar a { $name }
result-consolation = Bien jugado. La próxima puede ser tuya.
reason-empty-row = Una fila está vacía.
reason-starvation = { $you ->
    [true] Sin semillas, te llevas el resto.
   *[false] Sin semillas, { $name } se lleva el resto.
}
reason-no-legal-move = No se puede alimentar la fila vacía.
reason-majority = Un granero tiene más de la mitad.
reason-stalemate = Estancamiento: la posición se ha repetido.
reason-empty-board = El tablero está vacío.
reason-empty-ends = Los dos extremos están vacíos.
reason-cannot-pay = No queda bastante para llenar los campos vacíos.
reason-empty-front-row = { $you ->
    [true] No te quedan semillas en la fila delantera.
   *[false] A { $name } no le quedan semillas en la fila delantera.
}
reason-cannot-move = { $you ->
    [true] No te queda ninguna jugada.
   *[false] A { $name } no le queda ninguna jugada.
}
reason-agreed = Terminada por acuerdo.
reason-resigned = { $you ->
    [true] Has abandonado.
   *[false] { $name } ha abandonado.
}
reason-timeout = { $you ->
    [true] Se te ha acabado el tiempo.
   *[false] A { $name } se le ha acabado el tiempo.
}
reason-cannot-win = { $you ->
    [true] Ya no podías ganar.
   *[false] { $name } ya no podía ganar.
}
reason-leftover-own = Cada uno se queda con su fila.
reason-leftover-other = Cada uno se lleva la fila del otro.
reason-leftover-nobody = Las últimas semillas no cuentan para nadie.

## What each character says after losing, and after winning
level-1-beaten = ¡Hala! De mayor quiero ser como tú.
level-1-consoles = Solo he tenido suerte. ¿Jugamos otra?
level-2-beaten = Aún me tiemblan las hojas. ¡Bien hecho!
level-2-consoles = ¡Qué divertido! La próxima me ganas.
level-3-beaten = ¡Me has tirado toda la fruta!
level-3-consoles = Buena partida. Los dos hemos crecido un poco.
level-4-beaten = ¡Qué buena mano tienes para sembrar!
level-4-consoles = Lo bueno tarda en crecer. ¡Prueba otra vez!
level-5-beaten = Me quito el sombrero.
level-5-consoles = Todos tenemos un mal año. ¡Vuelve a sembrar!
level-6-beaten = ¡Esa cosecha era mía! Bien jugado.
level-6-consoles = Me has hecho sudar cada semilla.
level-7-beaten = En toda mi vida, pocos lo han logrado.
level-7-consoles = Perdí mil partidas para aprender esta.
level-8-beaten = El árbol más viejo se inclina ante ti.
level-8-consoles = Yo también fui semilla. Vuelve cuando quieras.

## New game
new-title = Nueva partida
new-game = Juego
new-opponent = Jugar contra
new-change = Cambiar
new-friend = Dos jugadores
new-by-link = Por enlace
new-by-link-about = Juega a distancia: tras cada turno envías un enlace y recibes otro de vuelta.
new-players = Nombres y quién empieza
new-person = Una persona
new-near-seat = Este lado
new-far-seat = El otro lado
new-others-name = Nombre del otro jugador
new-starter = Quién empieza
new-starts = Empieza: { $name }
new-by-lot = Cara o cruz
new-customise = Personalizar
new-start = Inicio
new-even = Uniforme
new-shuffled = Mezclado
new-play = Jugar
welcome-more-games = Más juegos
app-loading = Cargando…
app-not-loaded = No se ha podido cargar esta parte del juego. { $cause }
ours-title = Nuestras reglas
ours-invitation = Juega al Mancala como en tu familia.
ours-place = Como jugamos en casa
ours-change = Cambiar las reglas
ours-about = En cada casa se juega al Mancala un poco distinto. ¿Cómo se juega en la tuya?
ours-from-link = Alguien te ha enviado su forma de jugar al Mancala. Puedes guardarla en este dispositivo.
ours-name = Un nombre para estas reglas, si quieres
ours-seeds = ¿Con cuántas semillas empieza cada hoyo?
ours-free-turn = Si la última semilla cae en tu granero, ¿hay turno extra?
ours-capture = Si la última semilla cae en un hoyo vacío tuyo, ¿captura?
ours-chain = Si la última semilla cae sobre otras, ¿sigues sembrando?
ours-empty-row = ¿Qué pasa con una fila vacía?
ours-leftover = ¿Para quién son las últimas semillas?
ours-direction = ¿En qué sentido se siembra?
ours-yes = Sí
ours-no = No
ours-link = Enlace a estas reglas
ours-keep = Guardar reglas
ours-forget = Borrar las reglas
ours-forgotten = Las reglas se han borrado. Para deshacerlo, toca «{ ours-keep }».
ours-replaces = Sustituirán a «{ $name }».

## Players of a device
players-title = Jugadores
players-about = ¿Compartes este dispositivo? Cada jugador tiene su dibujo, sus estrellas, sus lecciones y sus resultados. El primero se queda con todo lo jugado hasta ahora.
players-unread = Ahora no se pueden leer los jugadores.
players-who = ¿Quién juega?
players-add = Añadir
players-edit = Cambiar
players-done = Listo
players-remove = Quitar
players-removed = Se ha quitado a { $name }
players-picture = Dibujo
players-colour = Color
players-name = Nombre, si quieres
players-hints = Pistas
players-undo = Deshacer jugadas
players-against = Contra
picture-fox = Zorro
picture-owl = Búho
picture-frog = Rana
picture-rabbit = Conejo
picture-lion = León
picture-elephant = Elefante
picture-cat = Gato
picture-bear = Oso
colour-green = Verde
colour-purple = Morado
colour-red = Rojo
colour-blue = Azul
colour-pink = Rosa
colour-teal = Turquesa
ladder-stars = { $n ->
    [one] { $n } estrella
   *[other] { $n } estrellas
}
ladder-without-help = Una más si ganas sin pistas ni deshacer.
ladder-without-head-start = Una más si ganas sin ventaja.

## Head starts, clocks and matches
head-start-title = Ventaja
head-start-who = Quién empieza con semillas en el granero
head-start-nobody = Nadie
head-start-fewer = Una semilla menos
head-start-more = Una semilla más
head-start-offer = { $you ->
    [true] Otra, con { count-seeds } de ventaja
   *[false] Otra, con { count-seeds } de ventaja para { $name }
}
head-start-drop = Otra, sin ventaja
clock-title = Reloj
clock-none = Ninguno
clock-custom = Otro
clock-minutes = Minutos por jugador
clock-increment = Segundos añadidos por turno
clock-in-minutes = { $n } min
clock-in-seconds = { $n } s
clock-left = Tiempo restante
clock-waits = La primera jugada pone en marcha el reloj.
clock-low = { $you ->
    [true] Casi no te queda tiempo.
   *[false] A { $name } casi no le queda tiempo.
}
clock-pause = Pausa
clock-paused = En pausa. El reloj está parado.
match-title = Reloj y encuentro
match-length = Partidas
match-single = Una partida
match-best-of = Al mejor de { $n }
match-game = Partida { $n } de { $all }
match-fair-play = Juego limpio
match-fair-play-about = Sin pistas, vistas previas ni análisis hasta el final. Para deshacer una jugada, la otra persona debe aceptar.
match-no-analysis = Juego limpio: esta partida se podrá estudiar cuando termine.
match-hide-counts = Ocultar los números de los hoyos
match-counts-hidden = Sin números
match-link = Enlace a esta configuración
match-link-about = Escanea el código o envía el enlace para empezar igual en otros dispositivos.
match-next = Siguiente partida
match-again = Nuevo encuentro
match-won = { $you ->
    [true] ¡Ganas el encuentro!
   *[false] ¡{ $name } gana el encuentro!
}
match-drawn = ¡Encuentro empatado!

## Menu, settings and sharing
menu-title = Menú
menu-learn = Aprender
menu-train = Entrenar
menu-flip = Girar el tablero
menu-resign = { $you ->
    [true] Abandonar
   *[false] Abandonar ({ $name })
}
menu-update-waits = Hay una versión nueva lista. Tu partida se conserva.
menu-update = Actualizar
menu-offline-ready = Listo para jugar sin conexión.
menu-back-up = Tus partidas solo están en este dispositivo. Haz una copia en Ajustes.
settings-title = Ajustes
settings-speed = Velocidad
settings-theme = Tema
settings-seating = Cómo se sientan los dos jugadores
settings-confirm-taps = Un toque para ver, otro para jugar
settings-large-and-clear = Grande y claro
settings-sound = Sonidos
settings-voice = Leer en voz alta
settings-set = Tablero y semillas
settings-vibration = Vibración
settings-full-screen = Pantalla completa
settings-leave-full-screen = Salir de pantalla completa
settings-language = Idioma
settings-language-auto = El del navegador
settings-backups = Copias de seguridad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Inmediata
theme-auto = Automático
theme-light = Claro
theme-dark = Oscuro
set-glass = Vidrio y haya
set-nickernuts = Semillas y madera
set-pebbles = Guijarros en la arena
set-kumalaks = Kumalaks sobre nogal
set-cowries = Cauris en una barca
set-chalk = Tiza y guijarros
set-auto = Según el juego
seating-side-by-side = Lado a lado
seating-side-by-side-about = Todo queda derecho y en su sitio.
seating-hand-over = De mano en mano
seating-hand-over-about = El tablero gira hacia quien juega.
seating-face-to-face = Cara a cara
seating-face-to-face-about = Pon la tableta en la mesa: cada mitad mira a su jugador.
share-title = Compartir
share-about-puzzle = Este enlace abre el problema.
share-about = Este enlace abre la partida tal como está.
share-to-friend = Para jugar a distancia, haz tu jugada y envía este enlace. La otra persona juega en el otro lado y te envía otro de vuelta.
share-not-hosted = Esta copia del juego es un archivo, así que no tiene un enlace que otros puedan abrir. Pueden pegar este código en Importar.
share-too-long = Esta partida es demasiado larga para un enlace, que lleva como mucho { $n } jugadas. Una copia en Ajustes la conserva.
share-code = Código de esta partida
share-link = Enlace a esta partida
share-qr = Código QR del enlace
share-copy = Copiar el enlace
share-send = Enviar…
share-copied = Copiado.
share-not-copied = El navegador se ha negado. Selecciona el texto y cópialo.
link-own-name = Tu nombre
link-friends-name = Nombre de tu amigo
link-send = Enviar mi jugada
link-invite = Enviar la invitación
link-send-to = Ahora envía el enlace a { $name }.
link-send-to-friend = Ahora envía el enlace a tu amigo.
link-awaits = Esperando el enlace de { $name }.
link-awaits-friend = Esperando el enlace de tu amigo.

## Pictures and snippets
embed-title = Insertar
embed-preview = Vista previa
embed-carrier = Insertar como
embed-element = Script
embed-frame = Iframe
embed-snippet = HTML para pegar en tu página
embed-copy = Copiar el HTML
embed-not-hosted = Esta copia del juego es un archivo. Cambia example.org/mancala por una dirección donde esté alojado el juego.
share-tab-link = Enlace
share-labels = Mostrar los nombres de los hoyos
share-marks = Resaltar hoyos
share-picture = Imagen
share-style = Estilo
share-colour = Color
share-line-art = Dibujo de líneas
share-save = Guardar como { $text }
share-not-saved = No se pudo guardar la imagen: { $cause }
share-alt = Texto alternativo, para quien no pueda verla
embed-kind = Insertar como
embed-kind-game = Partida
embed-kind-replay = Repetición
embed-kind-diagram = Diagrama
embed-kind-puzzle = Problema
embed-opens = Se abre en
embed-at-start = El inicio
embed-here = Esta posición
embed-solution = Solución
embed-solution-about = Escribe las jugadas y respuestas con { $pits }. Si queda vacío, el ordenador juzga una jugada.
embed-open = { $game }: abrir el tablero
embed-try-frame = Si tu página solo muestra un enlace, el script no pudo cargarse. Elige Iframe.

## Paper
paper-print = Imprimir
paper-worksheet = Ficha
paper-name = Nombre:
paper-task = Tu fila es la de abajo. Escribe qué hoyo jugarías y cómo seguirías.
paper-task-two-rows = Tus filas son las dos de abajo. Escribe qué hoyo jugarías y cómo seguirías.
paper-task-directions = Añade L (izquierda) o R (derecha) para el sentido.
paper-answer = Respuesta:
paper-answers = Soluciones
paper-answers-about = Las jugadas buscadas van en negrita, y entre ellas, las respuestas.
paper-seeds = Sirven judías, cuentas o piedrecitas. Sentaos a ambos lados del tablero y seguid las flechas.

## An embedded board
embed-restart = Empezar de nuevo
embed-sound-on = Activar el sonido
embed-sound-off = Quitar el sonido
embed-bad-attribute = Un atributo de este tablero es incorrecto. { $cause }
embed-not-a-move = «{ $text }» no es una jugada: usa { $pits }, r o s.
embed-illegal-move = No se puede jugar { $text }. { $cause }
embed-replaying = No se puede jugar al repasar una partida.
embed-unreadable = La partida guardada no se puede leer y se ha apartado. { $cause }
embed-cannot-save = Este navegador no deja que el tablero guarde la partida. El juego sigue.
embed-ply = «{ $text }» no es «end» ni un número de jugadas de 0 a { $n }.
embed-not-a-pit = «{ $text }» no es un hoyo: usa { $pits }.
embed-bad-solution = La solución de este problema no se puede jugar. { $cause }
embed-no-try = El problema no admite jugadas ahora.
embed-restarted = «Deshacer» recupera la partida anterior.
embed-marked = Marcados en la fila de { $name }: { $pits }.
board-marked = Marcado.
quiz-find = Encuentra la mejor jugada.
quiz-missed = ✗ Esa no. Inténtalo de nuevo.
quiz-go-on = ✓ Correcto. ¡Sigue!
quiz-solved = ✓ Correcto. ¡Resuelto!
quiz-answer = La solución: { $text }
quiz-reveal = Ver la solución

## My games
games-title = Mis partidas
games-none = Aún no hay partidas. Todas las que juegues, importes o prepares se guardan aquí.
games-search = Buscar jugador o torneo
games-searching = Buscando…
games-count = { $n ->
    [one] { $n } partida
   *[other] { $n } partidas
}
games-any-game = Juego
games-any-result = Resultado
games-your-turn = Te toca
games-unsent = Falta enviar
games-their-turn = Esperando respuesta
games-superseded = Cuenta otra versión de esta partida
games-ongoing = Sin terminar
games-south-won = Victoria de Sur
games-north-won = Victoria de Norte
games-all = Todas las partidas
games-collection = Colección
games-collection-of = { $n ->
    [one] Colección de { $n } partida
   *[other] Colección de { $n } partidas
}
games-incomplete = Incompleta
games-incomplete-about = Esta importación se interrumpió. Importa el archivo de nuevo para añadir el resto.
games-pasted = Pegado
games-last-analysis = Mi último análisis
games-number = Partida { $n }
games-set-up = { $game }: mi análisis
games-annotated = Con notas
games-result = { $n ->
    [one] { $text } tras { $n } jugada
   *[other] { $text } tras { $n } jugadas
}
games-row = { $game }: { $one } contra { $two }
games-players = { $one } contra { $two }
games-unfinished = { $n ->
    [one] Sin terminar, { $n } jugada
   *[other] Sin terminar, { $n } jugadas
}
games-unreadable = Una partida que no se puede abrir, guardada tal cual
games-resume = Continuar
games-replay = Ver
games-other-actions = Más
games-delete = Borrar
games-deleted = { $n ->
    [one] Partida borrada.
   *[other] { $n } partidas borradas.
}
games-bin = Papelera
games-bin-about = Las partidas borradas se quedan aquí hasta que vacíes la papelera. No entran en las copias.
games-bring-back = Devolver
games-empty-bin = Vaciar la papelera
games-empty-bin-about = Todas las partidas de la papelera se perderán para siempre.
games-delete-for-good = Borrar para siempre
games-bin-emptied = La papelera está vacía.
games-results-changed = Ya no cuenta en las victorias y derrotas.
games-undelete = Recuperar
games-undeleted = { $n ->
    [one] La partida ha vuelto.
   *[other] { $n } partidas han vuelto.
}
games-more = Mostrar más
games-results = Resultados contra el ordenador
games-level = Nivel
games-won = Ganadas
games-drawn = Empates
games-lost = Perdidas
games-saving = Guardando…
games-imported = { $n ->
    [0] Estas partidas ya estaban aquí.
    [one] { $n } partida importada.
   *[other] { $n } partidas importadas.
}
games-export-all = Exportar todo
games-export-collection = Exportar la colección
games-export-found = Exportar estas partidas
games-exported = { $n ->
    [one] { $n } partida está en tus descargas.
   *[other] { $n } partidas están en tus descargas.
}
games-left-out = { $n ->
    [one] Se ha omitido { $n } que no se puede abrir.
   *[other] Se han omitido { $n } que no se pueden abrir.
}
games-in-files = Son demasiadas para un archivo, así que hay { $n }.
games-not-exported = No se ha podido exportar nada. { $cause }
games-back-up = Hacer copia
games-backed-up = La copia de seguridad está en tus descargas.
games-may-be-evicted = Este navegador puede borrar las partidas: haz una copia. Para pasar a la aplicación: haz la copia, instala y restaura allí.
games-restore = Restaurar
games-restored = { $n ->
    [one] Restaurado: { $n } partida añadida.
   *[other] Restaurado: { $n } partidas añadidas.
}
games-restored-other = Restaurado.
games-restored-later = { $n ->
    [one] { $n } partida actualizada.
   *[other] { $n } partidas actualizadas.
}
games-restored-forked = { $n ->
    [one] { $n } partida tenía aquí otras jugadas o notas: se guardan las dos versiones.
   *[other] { $n } partidas tenían aquí otras jugadas o notas: se guardan las dos versiones.
}
games-restored-unreadable = { $n ->
    [one] { $n } partida no se puede abrir y se guarda tal cual.
   *[other] { $n } partidas no se pueden abrir y se guardan tal cual.
}
games-restored-players = { $n ->
    [one] { $n } jugador añadido.
   *[other] { $n } jugadores añadidos.
}
games-restored-lessons = { $n ->
    [one] { $n } lección terminada añadida.
   *[other] { $n } lecciones terminadas añadidas.
}
games-restored-puzzles = { $n ->
    [one] { $n } problema resuelto añadido.
   *[other] { $n } problemas resueltos añadidos.
}
games-restore-cut-short = Una restauración se interrumpió. Restaura la copia de nuevo para añadir el resto.
games-restored-training = Se han añadido las puntuaciones y el entrenamiento.
games-restored-renamed = Se han aplicado cambios más recientes de jugadores o colecciones.
games-restored-settings = Se han aplicado los ajustes de la copia.
games-restored-our-rules = Eso incluye un cambio posterior en «Nuestras reglas».
games-not-a-backup = Ese archivo no se puede restaurar, y nada ha cambiado. { $cause }
games-failed = El almacenamiento no está disponible: { $cause }

## Notices and refusals
notice-bad-link = Este enlace no se puede abrir. { $cause }
notice-unknown-part = La parte «{ $text }» del enlace es desconocida y se ha omitido.
notice-old-link = Ese enlace es antiguo. Aquí está la partida tal como está ahora.
notice-link-contradicts = Este enlace tiene otras jugadas que tu partida. Ves la partida del enlace, y Mis partidas guarda las dos.
notice-link-fits-several = Este enlace podría ser de varias de tus partidas, así que abre una nueva. Las demás no cambian.
notice-link-moves-for-you = Este enlace tiene una jugada tuya que no se hizo en este dispositivo.
notice-code-copied = Código copiado. Envíaselo a tu amigo, para que lo pegue en Importar.
notice-link-copied = Enlace copiado. Pégalo en un mensaje para tu amigo.
notice-no-page = No hay ninguna página en «{ $text }».
notice-no-game = Esa partida no está en este dispositivo.
notice-hidden-move = Se ha elegido un hoyo en secreto. La partida se podrá estudiar cuando hayan elegido los dos.
notice-cannot-save = Esta partida no se puede guardar ({ $cause }). Puedes seguir jugando y conservarla con Compartir.
notice-cannot-read = Ahora no se pueden leer tus partidas y ajustes ({ $cause }). No se ha borrado nada.
notice-written-back = El navegador ha perdido datos guardados. Lo que aún tenía esta pestaña se guarda de nuevo. Una copia recupera el resto.
notice-game-aside = Tu última partida no se puede abrir y queda tal cual en Mis partidas. { $cause }
notice-settings-aside = Tus ajustes no se pueden leer y se han apartado. { $cause }
notice-player-unreadable = Un jugador no se puede leer y queda tal como está guardado. { $cause }
notice-no-language = No se ha podido cargar ese idioma. { $cause }

## What is wrong with a link or a stored game
error-preset = No existe el juego «{ $text }»: elige entre { $choices }.
error-other = { $text }
error-option = «{ $text }» no es una opción de { $game }.
error-value = La opción { $option } no puede ser «{ $text }»: elige entre { $choices }.
error-contradiction = La opción «{ $text }» tiene dos valores distintos.
error-position-parts = Una posición son { $n } hoyos, 2 graneros y el lado que juega, unidos por «-».
error-position-reserves = Una posición son { $n } hoyos, 2 reservas y el lado que juega, unidos por «-».
error-position-count = En la posición, «{ $text }» no es un número de semillas.
error-position-side = En una posición, el lado que juega es S, N o X, no «{ $text }».
error-position-seeds = Una posición tiene como máximo { $n } semillas.
error-position-chain = En la posición, ninguna cadena puede esperar en «{ $text }».
error-position-tuzdyk = En la posición, el hoyo { $pit } no puede ser un tuzdyk.
error-position-house = En la posición, el hoyo { $pit } no puede ser una casa.
error-position-blocked = En la posición, el hoyo { $pit } no puede estar bloqueado.
error-position-mandarin = En la posición, { $pit } no puede tener un mandarín.
error-position-note = En la posición, «{ $text }» no puede ir tras el lado que juega.
error-position-result = Una partida de Bao terminada acaba en X-S, X-N o X-D, según quién gane o si hay empate.
error-position-debt = Un jugador puede deber como máximo { $n }.
error-position-unlent = Un jugador no puede deber más de lo que ha ganado el otro.
error-position-no-reserve = Este juego no tiene semillas en reserva.
error-position-one-hand = Dos manos a la vez requieren la opción opening=together.
error-position-too-much-worth = Una posición vale como máximo 105, mandarines incluidos.
error-position-no-chains = La posición tiene una cadena en espera, lo que requiere la opción chain=optional.
error-not-a-move = La jugada { $n }, «{ $text }», no es { $pits }, r ni s.
error-illegal-move = La jugada { $n }, { $text }, es ilegal. { $cause }
error-too-many-moves = Un enlace tiene como máximo { $n } jugadas.
error-seal = La parte «sealed» está dañada: «{ $text }» no corresponde a ninguna jugada.
error-end = El final «{ $text }» no es agreed, south-resigned, north-resigned, south-timeout ni north-timeout.
error-end-after-end = Se indica un final, pero las jugadas ya han terminado la partida.
error-seat = El puesto { $side } es «human» o un nivel del 1 al 8, no «{ $text }».
error-view = La vista es south o north, no «{ $text }».
error-long-id = La parte «game» tiene como mucho { $n } caracteres.
error-clock = Un reloj da de 1 a { $most } segundos a cada uno y hasta { $n } por turno, como 300+3, no «{ $text }».
error-newer = Los datos proceden de una versión más reciente del juego.
error-too-large = El tamaño supera { $n } MB.
error-damaged = Los datos están dañados: { $text }

## The rules page
rules-title = Reglas
rules-own = Reglas de la casa
rules-seeds-each = { count-seeds } por hoyo
rules-goal = Cada jugador tiene una fila de seis hoyos y el granero de su derecha. Al final gana el granero más lleno.
rules-goal-kazan = Cada jugador tiene una fila de { $n } hoyos, los otaus, numerados desde su izquierda. Su granero, el kazán, está al lado, en el centro del tablero. Al final gana el kazán más lleno.
rules-goal-mirrored = Cada jugador tiene una fila de { $n } hoyos y el granero de su izquierda. Al final gana el granero más lleno.
rules-goal-bao = Cada jugador tiene dos filas de ocho hoyos: la delantera, en el centro del tablero, y la trasera. No hay graneros. Ganas si vacías la fila delantera de tu rival o si dejas a tu rival sin jugadas.
rules-goal-oanquan = Cada jugador tiene cinco hoyos, los campos, y sus semillas se llaman ciudadanos. Los dos extremos del tablero no son de nadie, y cada uno empieza con una piedra grande, el mandarín. Gana quien tenga más al final.
rules-start = Cada hoyo empieza con { count-seeds }.
rules-start-bao = Cada jugador empieza con 6 semillas en el hoyo cuadrado, la casa, y 2 en cada uno de los dos hoyos a su derecha. Las otras 22 esperan en la reserva.
rules-start-uneven = Esta partida empieza en una posición propia, con { count-seeds } en total.
rules-shuffle = Un comienzo parejo favorece a quien empieza, así que mezcla primero: reparte de forma desigual las semillas de una fila y da a la otra los mismos números, contados desde la izquierda de cada jugador.
rules-sowing = Sembrar
rules-direction-counter-clockwise = Elige un hoyo de tu fila. Sus semillas caen una a una, en sentido antihorario, en los hoyos de ambas filas y en tu granero, nunca en el otro.
rules-direction-clockwise = Elige un hoyo de tu fila. Sus semillas caen una a una, en sentido horario, en los hoyos de ambas filas y en tu granero, nunca en el otro.
rules-free-turn-on = Si tu última semilla cae en tu granero, vuelves a jugar.
rules-free-turn-off = No hay turno extra: una última semilla en tu granero termina tu turno.
rules-capture-always = Si tu última semilla cae en un hoyo vacío de tu fila, va a tu granero con todas las de enfrente, aunque no haya ninguna.
rules-capture-facing = Si tu última semilla cae en un hoyo vacío de tu fila y el de enfrente tiene semillas, todas van con ella a tu granero.
rules-capture-off = No se captura nada: una última semilla en un hoyo vacío termina tu turno.
rules-capture-seed-stays = Si tu última semilla cae en un hoyo vacío de tu fila, las semillas de enfrente van a tu granero. La tuya se queda donde está.
rules-chain-off = No hay cadenas: una última semilla que cae sobre otras termina tu turno.
rules-chain-optional = Si tu última semilla cae sobre otras, en cualquier fila, eliges: recogerlas todas y seguir sembrando, o parar. La última semilla de una cadena cuenta como cualquier última semilla. Una jugada no acaba mientras su cadena espera. Si entonces hay una fila vacía, seguir puede volver a llenarla, y parar puede terminar la partida.
rules-chain-forced = Si tu última semilla cae sobre otras, en cualquier fila, las recoges todas y sigues sembrando, hasta acabar en un hoyo vacío o en tu granero.
rules-end = El final
rules-empty-row-ends = La partida termina cuando una jugada deja vacía una fila.
rules-empty-row-waits = La partida termina cuando quien debe jugar no tiene semillas. Hasta entonces, una fila vacía puede volver a llenarse.
rules-store-leftover-own = Cada uno suma a su granero las semillas de su fila.
rules-store-leftover-finisher = El dueño de la fila vacía se lleva todas las semillas que quedan.
rules-store-leftover-nobody = Las semillas que quedan en el tablero no cuentan para nadie.
rules-sow-harvest = Elige un hoyo de tu fila. Sus semillas caen una a una, en sentido antihorario, en los hoyos de ambas filas. No se siembra en los graneros, y los turnos siempre se alternan.
rules-lap = Una vuelta completa
rules-skip-origin = Doce semillas o más dan toda la vuelta. El hoyo del que salieron se salta cada vez.
rules-harvest = Cosecha
rules-twos-and-threes = Si tu última semilla deja un hoyo de la otra fila con 2 o 3, lo cosechas. Luego cosechas el anterior si tiene 2 o 3, y así sucesivamente, dentro de esa fila.
rules-grand-slam-captures = Una cosecha puede vaciar toda la fila.
rules-grand-slam-no-capture = Una jugada que cosecharía todas las semillas de esa fila está permitida, pero no cosecha nada.
rules-starvation-reap = Nadie está obligado a alimentar al otro. Pero quien tenga la fila vacía en su turno se lleva todas las semillas que queden, y la partida termina.
rules-starvation-feed = Si la otra fila está vacía, debes poner una semilla en ella. Cuando no hay jugada legal, la partida termina y cada uno se queda con su fila.
rules-majority-play-on = Más de la mitad de las semillas asegura la victoria. Puedes parar ahí o seguir.
rules-majority-ends = La partida termina cuando un granero tiene más de la mitad de las semillas.
rules-stalemate = Si una posición se repite con semillas en ambas filas, la partida termina por estancamiento. Cuando unas pocas semillas solo dan vueltas, también se puede acordar terminar y contar.
rules-leftover-nobody = Tras estos finales, las semillas que quedan en el tablero no cuentan para nadie.
rules-leftover-own = Tras estos finales, cada uno se queda con las semillas de su fila.
rules-sow-mangala = Elige un hoyo (kuyu) de tu fila. Una semilla se queda en él, y las demás caen una a una, en sentido antihorario, en los hoyos de ambas filas y en tu granero (hazine). Una semilla sola simplemente avanza.
rules-even-title = Hoyos pares
rules-even = Si tu última semilla deja par un hoyo de la otra fila, capturas todas sus semillas.
rules-end-mangala = La partida termina cuando una fila queda vacía. Su dueño se lleva todas las semillas restantes, aunque la haya vaciado una captura rival.
rules-sow-kazan = Elige un hoyo de tu fila. Una semilla se queda en él, y las demás caen una a una, en sentido antihorario, en los hoyos de ambas filas. Una semilla sola simplemente avanza. No se siembra en los kazanes, y los turnos siempre se alternan.
rules-tuzdyk-title = El tuzdyk
rules-tuzdyk = Si tu última semilla deja en 3 un hoyo de la otra fila, te llevas esas semillas y el hoyo es tu tuzdyk hasta el final de la partida.
rules-tuzdyk-limits = Solo puedes tener uno. No puede ser el hoyo 9 ni tener el número del tuzdyk rival. En ese caso las tres semillas se quedan.
rules-toll-title = Sembrar en un tuzdyk
rules-toll = Toda semilla que cae en un tuzdyk va al kazán de su dueño, siembre quien siembre.
rules-end-kazan = Nadie tiene que alimentar al otro. La partida termina cuando quien debe jugar no tiene semillas.
rules-notation-title = Anotar las jugadas
rules-notation = Una jugada es el número de su primer hoyo y el del último. Tras una captura va el nuevo total del kazán, como en 65(10). Una X señala un tuzdyk.
rules-sow-ouril = Elige un hoyo de tu fila. Sus semillas caen una a una, en sentido antihorario, en los hoyos de ambas filas. No se siembra en los graneros.
rules-single-waits = No puedes jugar una semilla sola mientras puedas jugar un hoyo con más. Alimentar va primero: si solo las semillas solas pueden alimentar la otra fila, puedes jugarlas.
rules-slam-again = Si cosechas todas las semillas de la otra fila, juegas otra vez y tienes que alimentarla.
rules-shot-title = Disparar
rules-shot = Si tu última semilla cae en un hoyo vacío de tu fila y el de enfrente tiene semillas, disparas: todas van con ella a tu granero. Al acabar en cualquier hoyo vacío, tu mano «muere» y termina tu turno.
rules-shot-after-store = Solo puedes disparar si has pasado por tu granero desde la última vez que elegiste un hoyo.
rules-opening-together = Los dos empiezan a la vez. Cada uno elige un hoyo en secreto, y las dos manos siembran al mismo ritmo. Si una mano acaba en su granero, la otra espera a que elija de nuevo. Cuando una mano muere, la otra termina su turno. Luego juega la que murió primero, y desde ahí se juega por turnos. Si mueren a la vez, juega el primer jugador.
rules-opening-alternate = Se juega por turnos desde el principio.
rules-end-congkak = Quien tiene la fila vacía pasa. La partida termina cuando todos los hoyos están vacíos.
rules-sources-title = Donde las fuentes difieren
rules-sources-congkak = Los torneos de Malasia solo dejan disparar tras pasar por el granero, como aquí el Congkak. El Sungka no lo exige. Muchas familias siguen jugando por rondas, con hoyos «quemados», pero los torneos empiezan de cero cada vez, y este juego también. Ninguna fuente resuelve el choque de dos manos. Aquí, si ambas acaban en el mismo hoyo, su dueño sigue sembrando y la otra mano muere. Si se disparan una a otra, cada una gana una semilla.
rules-words-congkak = En malayo, el hoyo es kampung; el granero, rumah, y la semilla, buah. Disparar es tembak, y morir, mati.
rules-words-sungka = En filipino, el hoyo es bahay, y el granero, ulo. En javanés son sawah y lumbung.
rules-sow-bao = Elige un hoyo tuyo con dos semillas o más, y un sentido. Sus semillas caen una a una dando la vuelta por tus dos filas.
rules-relay-bao = Si tu última semilla cae sobre otras y no captura nada, las recoges todas y sigues sembrando. Una última semilla en un hoyo vacío termina tu turno.
rules-capture-bao = Si tu primer puñado acaba sobre otras semillas en tu fila delantera y el hoyo de enfrente tiene semillas, capturas las de enfrente. Las siembras por tu fila delantera, empezando en un extremo. Los demás puñados de esa jugada también pueden capturar. Un puñado de más de 15 semillas nunca inicia una captura.
rules-nearer-end = Una captura en los dos hoyos de un extremo entra por ese extremo. Las demás entran de modo que tu mano siga en el mismo sentido.
rules-must-capture = Si hay jugadas que empiezan con una captura, debes hacer una de ellas.
rules-takasa-title = Una jugada sin captura
rules-takasa = Una jugada que no empieza con una captura es una takasa, y tampoco captura después. Debe empezar en la fila delantera si es posible. Si todas las semillas de tu fila delantera están en el hoyo de un extremo, deben ir hacia dentro.
rules-first-stage-title = La primera fase
rules-first-stage = Mientras tengas reserva, empiezas cada jugada añadiendo una semilla de ella a un hoyo delantero que no esté vacío. Si ese hoyo tiene semillas enfrente, las capturas. En los cuatro hoyos centrales eliges el extremo por el que entran.
rules-first-stage-takasa = Si ningún hoyo puede capturar, siembras, hacia cualquier lado, el hoyo al que añadiste la semilla. Una vez perdida tu casa, puedes elegir una semilla sola únicamente si ningún hoyo delantero tiene más.
rules-house-title = La casa
rules-house = Tu casa es tuya hasta que se vacía por primera vez, porque la siembras o porque te la capturan. En la primera fase tiene dos poderes mientras guarde seis semillas o más. Una takasa que acaba en ella se detiene ahí. Una jugada de captura que acaba en ella, sin nada que capturar, te deja elegir: parar, o sembrar la casa y perderla.
rules-house-tax = Una casa así solo puede iniciar una takasa si el resto de tu fila delantera está vacío. Entonces solo salen de ella dos semillas.
rules-takasia-title = Takasia
rules-takasia = Con las dos reservas vacías, una takasa puede bloquear un hoyo. Tu rival debe quedarse sin capturas, y todas las capturas con las que amenazas deben llevarse primero el mismo hoyo. Durante una jugada tu rival no puede sembrar ese hoyo, y una última semilla que cae en él se queda ahí. Nunca se bloquea una casa con seis o más, ni el único hoyo delantero con semillas, ni el único con dos o más.
rules-end-bao = Ganas en cuanto la fila delantera de tu rival queda vacía, o cuando tu rival no tiene jugadas.
rules-notation-bao = Una jugada es su fila, su hoyo y un sentido, como en A7L. A es la fila delantera y B la trasera, en minúscula para el segundo jugador. Los hoyos y los sentidos (L, izquierda; R, derecha) se ven desde el lado de quien juega. En una captura desde la reserva, la letra indica el extremo por el que entran las semillas. * señala una takasa, y **, la jugada de quien tiene un hoyo bloqueado. > siembra la casa, y s se detiene en ella.
rules-sources-bao = Son las reglas de campeonato de Zanzíbar, tal como las escribieron Alex de Voogt y Jeroen Donkers. Otras fuentes difieren sobre la casa con menos de seis semillas, sobre si la casa también detiene la siembra con la reserva vacía y sobre si una takasia obliga a capturar a quien la hace.
rules-sources-kujifunza = Es el Bao sin reserva, sin casa y sin takasia. Lo demás sigue las reglas de campeonato de Zanzíbar.
rules-decisions-bao = Ninguna fuente dice qué hacer si el juego no acaba nunca. Aquí, una posición que se repite es empate, y no se permite una jugada de más de 1000 puñados.
rules-words-bao = En suajili, la semilla es kete; el hoyo, shimo; el hoyo de un extremo, kichwa, y la casa, nyumba. Capturar es kula. La primera fase es namua, y la segunda, mtaji.
rules-sow-oanquan = Elige un campo tuyo y un sentido. Sus ciudadanos caen uno a uno alrededor del tablero, también en los extremos. Luego mira el hoyo siguiente. Si es un campo con ciudadanos, de cualquier lado, los recoges y sigues sembrando. Si es un extremo con algo dentro, termina tu turno.
rules-capture-oanquan = Si el hoyo siguiente está vacío, capturas todo lo que hay en el que viene después. Mientras sigan otro vacío y otro lleno, sigues capturando. Dos hoyos vacíos seguidos no dan nada. Después termina tu turno.
rules-gap-any = Un extremo vacío cuenta como hoyo vacío.
rules-gap-field = Solo un campo vacío permite capturar. Un extremo vacío termina tu turno.
rules-mandarin-title = Los mandarines
rules-mandarin-10 = Un mandarín se captura con los ciudadanos que lo acompañan, y vale diez.
rules-mandarin-5 = Un mandarín se captura con los ciudadanos que lo acompañan, y vale cinco.
rules-young-open = Se puede capturar por pocos ciudadanos que lo acompañen.
rules-young-safe = Si lo acompañan menos de cinco, es joven y no se puede capturar.
rules-refill-title = Campos vacíos
rules-refill = Si te toca y todos tus campos están vacíos, tomas cinco ciudadanos de lo que has ganado y pones uno en cada campo. Lo que te falte, lo pides prestado. La deuda se ve como un marcador bajo cero, y se paga con tus próximas capturas.
rules-end-oanquan = La partida termina cuando los dos extremos están vacíos, o cuando entre los dos jugadores no tienen bastante para llenar los campos vacíos. Cada uno se queda entonces con los ciudadanos de sus campos. Lo que queda en los extremos no cuenta para nadie.
rules-sources-oanquan = De una familia a otra cambia cuánto vale un mandarín, qué pasa con los mandarines jóvenes y si un extremo vacío permite capturar. Puedes elegirlo todo en Personalizar, dentro de Nueva partida. Ninguna fuente dice qué hacer si el juego no acaba nunca. Aquí la partida termina si se repite una posición o si una deuda fuera a pasar de 100.
rules-words-oanquan = En vietnamita, el ciudadano es dân; el mandarín, quan, y el campo, ô. Sembrar es rải; capturar, ăn, y pedir prestado, vay.
rules-controls = Dedo, ratón y teclado
rules-pointer = Toca o haz clic en un hoyo para jugarlo. Señálalo o mantenlo pulsado para ver qué haría. Toca el tablero para saltar una animación.
rules-directions = Si un hoyo puede ir hacia los dos lados, tócalo y luego toca una flecha, o desliza el dedo desde él. Con el ratón, haz clic en la mitad del hoyo que da a ese lado.
rules-keys = Tab y las flechas pasan de un hoyo a otro, e Intro juega uno. Los números juegan tus hoyos en orden, R sigue, S para, U deshace, Y rehace, L repite el último turno y B lee el tablero en el lector de pantalla. Si un hoyo admite los dos sentidos, las flechas eligen después.

## Study: what its screens share
study-back = Volver
study-done = Hecho
study-south = Sur
study-north = Norte
study-missed = Ese no.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Toca Pista otra vez para ver la jugada.
hint-wins-surely = Con el mejor juego, ganas.
hint-wins = Con el mejor juego, ganas por { count-seeds }.
hint-draws = Con el mejor juego, empatas.
hint-best = Es la mejor jugada a la larga.
look-win = Desde aquí puedes ganar la partida.
look-capture = Busca una captura.
look-harvest = Busca un uno o un dos que cosechar.
look-even = Busca un hoyo impar que puedas dejar par.
look-sweep = Puedes llevarte varios hoyos a la vez.
look-lap = Un hoyo puede dar la vuelta y capturar.
look-kroo = Es hora de sembrar tu hoyo grande.
look-mandarin = Puedes capturar un mandarín.
look-setup = Un turno extra puede llevar a una captura.
look-turn = Busca un turno extra.
look-turns = En el orden correcto, ganas varios turnos extra.
look-clearing = Empieza tus turnos extra cerca del granero.
look-chain = Busca una cadena larga.
look-tuzdyk = Puedes buscar un tuzdyk.
look-combination = Una jugada tranquila ahora gana semillas luego.
look-ending = Piensa quién se lleva las últimas semillas.
look-starving = Piensa quién se quedará sin jugadas.
look-rescue = Hay semillas en peligro. Sálvalas.
look-overload = Hay semillas en peligro. Estropea el hoyo que les apunta.
look-denial = Tu rival está a punto de conseguir un tuzdyk.
look-safety = Casi todas las jugadas exponen semillas. Busca una más segura.
look-threat = Puedes amenazar unas semillas.
look-fork = Puedes crear dos amenazas a la vez.
look-building = Haz crecer tu hoyo grande.
look-hoarding = Guarda tus semillas en tu lado.
look-waiting = Reserva jugadas que no pasen semillas al rival.
look-squeeze = Quítale a tu rival sus jugadas de espera.
look-race = Quien vacía antes su fila se lleva el resto. Date prisa.
look-house = Conserva tu casa.
look-front = Mantén llena tu fila delantera.
why-forced = Es tu única jugada.
why-win = Así ganas la partida.
why-win-later = Así ganas en pocas jugadas.
why-capture = Así capturas { count-seeds }.
why-harvest = Así cosechas { count-seeds }.
why-even = Así dejas par un hoyo y capturas { count-seeds }.
why-sweep = Así te llevas { count-seeds } de varios hoyos a la vez.
why-lap = Así das la vuelta al tablero y capturas { count-seeds }.
why-kroo = El hoyo grande da toda la vuelta y cosecha { count-seeds }.
why-mandarin = Así capturas un mandarín y sumas { $seeds } en total.
why-setup = Repites turno y luego puedes capturar { count-seeds }.
why-turn = Así ganas un turno extra.
why-turns = Así empiezas una serie de turnos extra que te da { count-seeds }.
why-clearing = Así vacías primero el hoyo junto al granero. Luego los turnos extra te dan { count-seeds }.
why-chain = Este turno puede darte { count-seeds }.
why-long-turn = Empieza un turno largo que te da al menos { count-seeds }.
why-tuzdyk = Así puedes conseguir un tuzdyk.
why-combination = Tras las mejores respuestas, tienes un turno que gana { count-seeds }.
why-ending = Así llega el final, y el recuento te da { count-seeds }.
why-starving = Pronto alguien se queda sin jugadas, y tú te llevas { count-seeds } del tablero.
why-rescue = Tu rival iba a llevarse { count-seeds }, y ya no puede.
why-overload = Así cargas el hoyo que iba a llevarse { count-seeds }, y ahora falla.
why-denial = Así impides que tu rival consiga un tuzdyk ahora.
why-safety = { $seeds ->
    [0] Así tu rival no puede llevarse nada.
   *[other] Así tu rival solo puede llevarse { count-seeds } de inmediato.
}
why-threat = Así amenazas con llevarte { count-seeds } en el próximo turno.
why-fork = Así creas dos amenazas. Con cualquier respuesta, puedes llevarte al menos { count-seeds }.
why-building = Así tu hoyo grande llega a { count-seeds }.
why-hoarding = Así no pasas ninguna semilla a tu rival.
why-waiting = { $seeds ->
    [one] Te queda { $seeds } jugada de espera, que no pasa semillas al rival.
   *[other] Te quedan { $seeds } jugadas de espera, que no pasan semillas al rival.
}
why-squeeze = { $seeds ->
    [0] A tu rival no le queda ninguna jugada de espera que guarde todas sus semillas.
    [one] A tu rival solo le queda { $seeds } jugada de espera.
   *[other] A tu rival solo le quedan { $seeds } jugadas de espera.
}
why-race = { $seeds ->
    [one] Si nada lo impide, luego puedes vaciar tu fila en { $seeds } jugada y llevarte el resto.
   *[other] Si nada lo impide, luego puedes vaciar tu fila en { $seeds } jugadas y llevarte el resto.
}
why-house = Así conservas tu casa, con { count-seeds }.
why-front = Así mantienes { count-seeds } en tu fila delantera.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Así tu rival puede terminar la partida y ganar.
allowed-capture = Así tu rival puede capturar { count-seeds }.
allowed-harvest = Así tu rival puede cosechar { count-seeds }.
allowed-even = Así tu rival puede dejar par un hoyo y capturar { count-seeds }.
allowed-sweep = Así tu rival puede llevarse { count-seeds } de varios hoyos a la vez.
allowed-lap = Así tu rival puede dar la vuelta al tablero y capturar { count-seeds }.
allowed-kroo = Así el hoyo grande de tu rival puede dar toda la vuelta y cosechar { count-seeds }.
allowed-mandarin = Así tu rival puede capturar un mandarín y sumar { $seeds } en total.
allowed-setup = Así tu rival puede repetir turno y luego capturar { count-seeds }.
allowed-turn = Así le das un turno extra a tu rival.
allowed-turns = Así tu rival tiene una serie de turnos extra que le da { count-seeds }.
allowed-clearing = Así tu rival tiene una serie de turnos extra que le da { count-seeds }.
allowed-chain = Así tu rival tiene un turno que le da { count-seeds }.
allowed-long-turn = Así tu rival tiene un turno que le da al menos { count-seeds }.
allowed-tuzdyk = Así tu rival puede conseguir un tuzdyk.
allowed-combination = Poco después, tu rival tiene un turno que gana { count-seeds }.
allowed-ending = Así llega el final, y el recuento le da { count-seeds } a tu rival.
allowed-starving = Pronto alguien se queda sin jugadas, y tu rival se lleva { count-seeds } del tablero.
spent-hoarding = Así le pasas { count-seeds } a tu rival.
spent-building = Así gastas tu hoyo grande de { count-seeds } y no cosechas nada.
spent-house = Así pierdes tu casa.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Jugada única
idea-win = Ganar la partida
idea-capture = Capturas
idea-harvest = Unos y doses
idea-even = Pares e impares
idea-sweep = Varios hoyos a la vez
idea-lap = Captura tras una vuelta
idea-kroo = El hoyo grande, a tiempo
idea-mandarin = Mandarines
idea-setup = Turno extra y captura
idea-turn = Turnos extra
idea-turns = El orden de los turnos extra
idea-clearing = El hoyo junto al granero
idea-chain = Cadenas largas
idea-tuzdyk = Conseguir un tuzdyk
idea-combination = Anticiparse
idea-ending = Terminar en buen momento
idea-starving = Quedarse sin jugadas
idea-rescue = Salvar tus semillas
idea-overload = Sobrecargar un hoyo
idea-denial = Impedir un tuzdyk
idea-safety = Jugadas seguras
idea-threat = Amenazas
idea-fork = Dos amenazas a la vez
idea-building = Formar un hoyo grande
idea-hoarding = Guardar tus semillas
idea-waiting = Jugadas de espera
idea-squeeze = Quitar jugadas de espera
idea-race = La carrera por vaciar
idea-house = La casa
idea-front = La fila delantera

## Lessons
lesson-title = Aprender a jugar
lesson-offer = Aprender
lesson-about = Elige un juego y apréndelo jugando, una idea cada vez. Cada uno lleva unos dos minutos.
lesson-step = Paso { $n } de { $all }
lesson-skipped = ¡Muy bien! Te saltaste el paso { $n }. Juégalo para terminar la lección.
lesson-go-to = Paso { $n }
lesson-again = Otra vez
lesson-skip = Saltar
lesson-next = Siguiente
lesson-sow-to-store = Sembrar
lesson-sow-to-store-task = Tu lado es el rojo, el del sol. Toca el hoyo que señala la flecha para sembrar sus semillas.
lesson-sow-to-store-done = Cayó una semilla en cada hoyo y en tu granero. Gana el granero más lleno.
lesson-free-turn = Un turno extra
lesson-free-turn-task = Busca el hoyo cuya última semilla cae justo en tu granero.
lesson-free-turn-done = Una última semilla en tu granero te deja repetir. ¡Búscala siempre!
lesson-no-free-turn = Sin turno extra
lesson-no-free-turn-task = Juega el hoyo marcado. Su última semilla cae justo en tu granero.
lesson-no-free-turn-done = Con estas reglas, tu turno termina de todos modos.
lesson-capture = Una captura
lesson-capture-task = Busca el hoyo cuya última semilla cae en tu hoyo vacío, frente a 6 semillas.
lesson-capture-done = Esa semilla y todas las de enfrente van a tu granero. Cuidado: tu rival también puede hacerlo.
lesson-seed-stays-done = Las semillas de enfrente van a tu granero, y la tuya se queda. Cuidado: tu rival también puede hacerlo.
lesson-lone-capture = Capturar una semilla
lesson-lone-capture-task = El hoyo marcado acaba en un hoyo vacío, sin nada enfrente. Pruébalo.
lesson-lone-capture-done = En este juego la última semilla se captura aunque no haya nada enfrente.
lesson-forced-chain = La avalancha
lesson-forced-chain-task = Juega el hoyo marcado y mira cómo su última semilla cae sobre otras.
lesson-forced-chain-done = Las recoges todas y sigues sembrando, hasta que una última semilla cae en un hoyo vacío o en tu granero.
lesson-optional-chain = Seguir o parar
lesson-optional-chain-task = Juega el hoyo marcado. Su última semilla cae sobre otras, así que elige Seguir.
lesson-optional-chain-done = Siempre que una última semilla cae sobre otras, puedes sembrarlas todas o parar.
lesson-chain-to-store = Seguir la cadena
lesson-chain-to-store-task = Busca un hoyo que inicie una cadena que acabe en tu granero.
lesson-chain-to-store-done = Una cadena que acaba en tu granero también da un turno extra.
lesson-empty-row = El final
lesson-empty-row-task = La partida termina cuando una fila queda vacía. Juega tu último hoyo.
lesson-empty-row-done = Cada uno suma su fila a su granero, y el tuyo está más lleno. ¡Ya puedes jugar!
lesson-waiting-row = El final
lesson-waiting-row-task = La partida termina cuando te toca y tu fila está vacía. Juega tu último hoyo.
lesson-rest-for-nobody-done = Las semillas que quedan no cuentan para nadie, y tu granero está más lleno. ¡Ya puedes jugar!
lesson-sow-round = Sembrar
lesson-sow-round-task = Tu lado es el rojo, el del sol. Toca el hoyo que señala la flecha para sembrar sus semillas.
lesson-sow-round-done = Cayó una semilla en cada hoyo y ninguna en un granero. Los graneros guardan la cosecha, y gana el más lleno.
lesson-harvest = La cosecha
lesson-harvest-task = Busca el hoyo cuya última semilla deja un hoyo de la otra fila con 2 o 3.
lesson-harvest-done = Esas semillas son tu cosecha. ¡Protege tus hoyos de 1 o 2!
lesson-chained-harvest = Una cosecha mayor
lesson-chained-harvest-task = Los hoyos justo antes del último también cuentan, mientras tengan 2 o 3. Cosecha tres hoyos de una vez.
lesson-chained-harvest-done = La cosecha retrocede hasta un hoyo con pocas o demasiadas semillas.
lesson-skip-origin = Una vuelta completa
lesson-skip-origin-task = Doce semillas o más dan toda la vuelta. Juega el hoyo marcado y no lo pierdas de vista.
lesson-skip-origin-done = El hoyo de salida se salta, así que queda vacío.
lesson-starvation = La hambruna
lesson-starvation-task = Vas perdiendo. Entrega tu última semilla y mira qué pasa.
lesson-starvation-done = Tu turno llegó con la fila vacía, así que cosechas todo lo que queda. ¡Nunca dejes con hambre a tu rival!
lesson-feed = Alimentar
lesson-feed-task = La otra fila está vacía y debes alimentarla. Busca el hoyo cuyas semillas llegan a ella.
lesson-feed-done = Si ningún hoyo puede alimentarla, la partida termina y te quedas con las semillas de tu fila.
lesson-grand-slam = La cosecha total
lesson-grand-slam-task = El hoyo marcado cosecharía todas las semillas de la otra fila. Pruébalo.
lesson-grand-slam-done = La jugada vale, pero no cosecha nada: hay que dejarle algo que jugar al rival.
lesson-stalemate = El estancamiento
lesson-stalemate-task = Estas dos semillas se han perseguido por todo el tablero. Siembra una vez más.
lesson-stalemate-done = Volvió la misma posición: la partida termina y deciden los graneros. ¡Ya puedes jugar!
lesson-single-waits = Las semillas solas esperan
lesson-single-waits-task = Una semilla sola no se mueve mientras un hoyo tenga más. Encuentra el hoyo que puedes jugar.
lesson-single-waits-done = Las semillas solas solo se mueven si no hay otra jugada.
lesson-slam-again = La cosecha total
lesson-slam-again-task = El hoyo marcado cosecha todas las semillas de la otra fila. Juégalo y luego aliméntala.
lesson-slam-again-done = Tras una cosecha total juegas otra vez, para darle algo que jugar al rival.
lesson-leave-one = Sembrar
lesson-leave-one-task = Tu lado es el rojo, el del sol. Toca el hoyo que señala la flecha para sembrar sus semillas.
lesson-leave-one-done = Una semilla se quedó. Las demás cayeron una en cada hoyo y en tu granero. Gana el granero más lleno.
lesson-even = Hoyos pares
lesson-even-task = Encuentra el hoyo cuya última semilla deja par un hoyo de la otra fila.
lesson-even-done = Te llevas todo ese hoyo. ¡Protege tus hoyos impares!
lesson-empty-takes-all = El final
lesson-empty-takes-all-task = Vas perdiendo. Juega tu última semilla y mira qué pasa.
lesson-empty-takes-all-done = Quien vacía su fila se lleva todo lo que queda. ¡Ya puedes jugar!
lesson-sow-kazan = Sembrar
lesson-sow-kazan-task = Tu lado es el rojo, el del sol. Toca el hoyo que señala la flecha para sembrar sus semillas.
lesson-sow-kazan-done = Una semilla se quedó, y las demás cayeron una en cada hoyo. Los kazanes largos guardan las capturas.
lesson-single-moves = Una semilla sola
lesson-single-moves-task = El hoyo marcado tiene una sola semilla. Juégalo.
lesson-single-moves-done = Una semilla sola no se queda. Avanza, y también puede capturar.
lesson-tuzdyk = El tuzdyk
lesson-tuzdyk-task = Encuentra el hoyo cuya última semilla deja un hoyo de la otra fila en 3 justas.
lesson-tuzdyk-done = Ese hoyo ya es tu tuzdyk. Solo puedes tener uno, y nunca el hoyo 9.
lesson-toll = Tu tuzdyk rinde
lesson-toll-task = Juega el hoyo marcado y mira la semilla que cae en tu tuzdyk.
lesson-toll-done = Toda semilla que cae ahí va a tu kazán, siembre quien siembre.
lesson-majority = El final
lesson-majority-task = Más de la mitad de las semillas gana la partida. Encuentra la captura que te lleva ahí.
lesson-majority-done = Luego cada uno suma su fila a su kazán. ¡Ya puedes jugar!
lesson-sow-clockwise = Sembrar
lesson-sow-clockwise-task = Tu lado es el rojo, el del sol. Toca el hoyo que señala la flecha para sembrar sus semillas.
lesson-sow-clockwise-done = Cayó una semilla en cada hoyo y en tu granero, en sentido horario. Gana el granero más lleno.
lesson-relay = Seguir sembrando
lesson-relay-task = Juega el hoyo marcado y mira cómo su última semilla cae sobre otras.
lesson-relay-done = Las recoges todas y sigues sembrando, hasta que una última semilla cae en un hoyo vacío.
lesson-shot = Un disparo
lesson-shot-task = El hoyo marcado acaba en un hoyo vacío de tu fila, frente a muchas semillas. Juégalo.
lesson-shot-done = Eso es un disparo: tu semilla y todas las de enfrente van a tu granero.
lesson-shot-after-store-done = Eso es un disparo: los dos hoyos van a tu granero. Solo vale si tu mano ya ha pasado por él.
lesson-both-hands = A la vez
lesson-both-hands-task = La partida empieza con una carrera: los dos eligen un hoyo en secreto. Elige el marcado.
lesson-both-hands-done = Tu mano fue la primera en acabar en un hoyo vacío, así que te toca. Desde ahora se juega por turnos.
lesson-empty-board = El final
lesson-empty-board-task = Quien tiene la fila vacía pasa, y se sigue hasta que no quedan semillas. Juega la última.
lesson-empty-board-done = El tablero está vacío, y tu granero, más lleno. ¡Ya puedes jugar!
lesson-two-rows = Tus dos filas
lesson-two-rows-task = Las dos filas rojas son tuyas. Toca el hoyo marcado y luego la flecha verde.
lesson-two-rows-done = Las semillas giran por tus dos filas, hacia cualquier lado. Solo se juega un hoyo con dos o más.
lesson-facing-capture = Una captura
lesson-facing-capture-task = Busca el hoyo cuya última semilla cae sobre otra en tu fila delantera, frente a 3 semillas.
lesson-facing-capture-done = Tomas las de enfrente y las siembras por tu fila delantera desde un extremo. Si puedes capturar, debes hacerlo.
lesson-nearer-end = ¿Qué extremo?
lesson-nearer-end-task = El hoyo marcado captura cerca del extremo de tu fila. Juégalo y mira por dónde entran las semillas.
lesson-nearer-end-done = En los dos hoyos de un extremo, entran por ese extremo. En los demás, tu mano sigue en el mismo sentido.
lesson-capture-again = Una y otra vez
lesson-capture-again-task = Las semillas capturadas también pueden capturar. Juega el hoyo marcado.
lesson-capture-again-done = Solo una jugada que empieza capturando puede volver a capturar. Las demás se llaman takasa.
lesson-clear-front-row = Ganar
lesson-clear-front-row-task = La fila delantera rival solo tiene semillas en un hoyo. Captúralas.
lesson-clear-front-row-done = Ganas si la fila delantera rival queda vacía o tu rival no puede jugar. ¡Ya sabes jugar al Bao básico!
lesson-reserve = La reserva
lesson-reserve-task = En el Bao completo empiezas con 22 semillas en la reserva. Toca el hoyo marcado y luego la flecha verde.
lesson-reserve-done = Mientras tengas reserva, cada jugada añade una semilla a un hoyo delantero no vacío y empieza ahí.
lesson-reserve-capture = Captura directa
lesson-reserve-capture-task = El hoyo marcado tiene semillas enfrente: al añadir una, las capturas. La flecha verde elige por dónde entran.
lesson-reserve-capture-done = En los cuatro hoyos centrales eliges el extremo. También aquí, si puedes capturar, debes hacerlo.
lesson-house = La casa
lesson-house-task = El hoyo cuadrado es tu casa. Siembra el hoyo marcado hacia ella.
lesson-house-done = Mientras tengas reserva, una takasa se detiene en una casa con seis o más. Así la casa sigue creciendo.
lesson-sow-house = Sembrar la casa
lesson-sow-house-task = El hoyo marcado captura, y la jugada acaba en tu casa. Juégalo y elige Seguir.
lesson-sow-house-done = Tras una captura puedes parar ahí o sembrar la casa. Una vez vaciada, es un hoyo como los demás.
lesson-takasia = Takasia
lesson-takasia-task = Las reservas están vacías y nadie puede capturar. Siembra el hoyo marcado para amenazar un solo hoyo.
lesson-takasia-done = Ese hoyo queda bloqueado una jugada, y sus semillas no pueden escapar. ¡Ya puedes jugar!
lesson-either-way = A un lado o al otro
lesson-either-way-task = Los campos rojos son tuyos, y las semillas se llaman ciudadanos. Toca el campo marcado y luego la flecha verde.
lesson-either-way-done = Siembras hacia donde quieras. Luego mira el hoyo siguiente: es un extremo con mandarín, y termina tu turno.
lesson-next-field = El campo siguiente
lesson-next-field-task = Siembra el campo marcado hacia la flecha verde y mira el campo que sigue a tu último ciudadano.
lesson-next-field-done = Si el campo siguiente tiene ciudadanos, sea de quien sea, los recoges y sigues sembrando.
lesson-gap = Una captura
lesson-gap-task = Esta vez el campo siguiente estará vacío. Siembra el campo marcado hacia la flecha verde.
lesson-gap-done = Das una palmada en el campo vacío y capturas todo lo que hay en el hoyo siguiente.
lesson-gap-chain = Capturas en cadena
lesson-gap-chain-task = Mira la otra fila: vacío, lleno, vacío, lleno. Siembra el campo marcado hacia ella.
lesson-gap-chain-done = Sigues capturando mientras haya un hoyo vacío y después uno lleno.
lesson-mandarin = El mandarín
lesson-mandarin-task = Las piedras grandes son mandarines. Siembra el campo marcado hacia la flecha verde para capturar uno.
lesson-mandarin-done = Un mandarín vale diez, y también te llevas los ciudadanos que lo acompañan.
lesson-refill = Pedir prestado
lesson-refill-task = Te queda un ciudadano y solo has ganado 3. Siémbralo y mira qué pasa.
lesson-refill-done = Con los campos vacíos, pagas cinco para llenarlos. Te han prestado 2, que devolverás con tus capturas.
lesson-empty-ends = El final
lesson-empty-ends-task = La partida termina cuando los dos extremos están vacíos. Captura el último mandarín.
lesson-empty-ends-done = Cada uno suma los ciudadanos de sus campos, y tú tienes más. ¡Ya puedes jugar!

## Puzzles
puzzle-title = Problemas
puzzle-loading = Cargando los problemas…
puzzle-not-loaded = No se han podido cargar los problemas. { $cause }
puzzle-progress = Resueltos: { $n } de { $all }
puzzle-streak = { $n ->
    [one] { $n } día seguido
   *[other] { $n } días seguidos
}
puzzle-of-the-day = Problema del día
puzzle-easy = Fácil
puzzle-medium = Medio
puzzle-hard = Difícil
puzzle-numbered = Problema { $n }
puzzle-your-move = Te toca
puzzle-win = Solo un hoyo gana esta partida. Encuéntralo.
puzzle-gain = Un hoyo es mucho mejor que los demás. Encuéntralo.
puzzle-take = { $n ->
    [one] Captura { count-seeds } en { $n } jugada.
   *[other] Captura { count-seeds } en { $n } jugadas.
}
puzzle-harvest = { $n ->
    [one] Cosecha { count-seeds } en { $n } jugada.
   *[other] Cosecha { count-seeds } en { $n } jugadas.
}
puzzle-bank = { $n ->
    [one] Lleva { count-seeds } a tu granero en { $n } jugada.
   *[other] Lleva { count-seeds } a tu granero en { $n } jugadas.
}
puzzle-go-on = Eso es. ¡Sigue!
puzzle-hint = Prueba el hoyo marcado, { $pit }.
puzzle-solved = ¡Resuelto!
puzzle-won = Era la única forma de ganar.
puzzle-gained = Era con mucho la mejor línea.
puzzle-also-wins = Así también se gana, aunque había una jugada aún mejor.
puzzle-good-try = No está mal, pero puedes hacerlo mejor.
puzzle-next = Siguiente
puzzle-for-you = Un problema para ti
puzzle-for-you-about = Cuantos más resuelves, más difíciles son.
puzzle-rated = Dificultad: { $n }
puzzle-themes = Por tema
puzzle-all = Todos los problemas

## The analysis board
analysis-title = Análisis
analysis-open = Analizar
analysis-show = Mostrar
analysis-moves = Jugadas
analysis-thinking = Pensando…
analysis-engine = Consejos
analysis-engine-off = Los consejos del ordenador están apagados.
analysis-unseen = Ambos eligen en secreto. Estos valores suponen que el rival adivina la elección.
analysis-best = Mejores líneas
analysis-think-longer = Pensar más
analysis-stop = Parar: { $score }.
analysis-exact = { $you ->
    [true] Tu ventaja al final, con el mejor juego.
   *[false] La ventaja de { $name } al final, con el mejor juego.
}
analysis-estimate = { $you ->
    [true] Tu ventaja probable al final.
   *[false] La ventaja probable de { $name } al final.
}
analysis-chance = { $you ->
    [true] Tu probabilidad de ganar.
   *[false] La probabilidad de que gane { $name }.
}
analysis-pit-exact = Valor { $score }, demostrado.
analysis-pit-estimate = Valor aproximado de { $score }.
analysis-pit-chance = Probabilidad de ganar: { $score }.
analysis-list = Jugadas. Las flechas izquierda y derecha las recorren; arriba y abajo cambian de variante.
analysis-no-moves = Juega por ambos lados en el tablero. Cada hoyo muestra con cuántas semillas de más o de menos acabarías.
analysis-no-moves-chance = Juega por ambos lados en el tablero. Cada hoyo muestra tu probabilidad de ganar si lo siembras en su mejor sentido.
analysis-annotate = Anotar
analysis-comment = Comentario
analysis-play = Jugar desde aquí
analysis-promote = Hacer línea principal
analysis-remove = { $n ->
    [one] Borrar la jugada
   *[other] Borrar { $n } jugadas
}
analysis-removed = { $n ->
    [one] Se borró { $n } jugada.
   *[other] Se borraron { $n } jugadas.
}
analysis-left-played = Esta ya no es la partida tal como se jugó. Mis partidas también la guarda.
analysis-restore-played = Recuperarla
analysis-mistake = Un error que costó { count-seeds }
analysis-refused = Eso no puede ir al tablero de análisis. { $cause }
analysis-failed = El ordenador no puede analizar. { $cause }
mark-title = Marcar la jugada
mark-brilliant = Brillante
mark-good = Buena
mark-interesting = Interesante
mark-dubious = Dudosa
mark-mistake = Error
mark-blunder = Error grave
tags-title = Datos
tags-event = Torneo
tags-site = Lugar
tags-date = Fecha
tags-round = Ronda
tags-annotator = Comentarista

## The explorer: what was played from this position in My games
explorer-title = Explorar
explorer-about = Para quien hace la jugada
explorer-move = Jugada
explorer-games = Partidas
explorer-results = Gana · empata · pierde
explorer-value = Valor
explorer-none = En Mis partidas, ninguna sigue desde esta posición.

## Playing a position out against the top level
playout-title = Jugar hasta el final
playout-against = Contra el nivel más alto
playout-about = Te avisamos si una jugada echa a perder el resultado.
playout-win-gone = Se escapó la victoria
playout-draw-gone = Se escapó el empate
playout-in-doubt = Eso puede costarte la partida

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = Con el mejor juego, ganas por { count-seeds }.
outlook-draw = Con el mejor juego, empatas.
outlook-loss = Contra el mejor juego, pierdes por { count-seeds }.
outlook-ahead = Deberías ganar por cerca de { count-seeds }.
outlook-close = Parece que estará reñido.
outlook-behind = Es probable que pierdas por cerca de { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Mejor jugada
best-barred = Juego limpio: «Mejor jugada» se abre cuando termine tu partida.
best-how-many = ¿Cuántas semillas tiene?
best-pit = { $you ->
    [true] Tu hoyo { $pit }
   *[false] Hoyo { $pit } del rival
}
best-store = { $you ->
    [true] Tu granero
   *[false] Granero del rival
}
best-reserve = { $you ->
    [true] Tu reserva
   *[false] Reserva del rival
}
best-previous = Anterior
best-entered = El tablero está completo
best-total = Semillas: { $n } de { $all }
best-mirrored = Las dos filas son iguales. Si no, sigue.
best-wrong-total = Eso da { count-seeds }, pero este juego tiene { $n }.
best-too-many = Sobran números. Este tablero lleva { $n }.
best-unclear = Separa los números con espacios y escribe 0 para un hoyo vacío.
best-typed = Escribir o pegar los números
best-typed-about = Sigue el orden del teclado: tus hoyos y tu granero, luego los de tu rival. Sepáralos con espacios o comas.
best-play = Juega el hoyo { $pit }
best-step = { $n } de { $all }
best-banks = El turno completo te da { count-seeds }.
best-their-move = ¿Qué jugó tu rival?
best-their-move-about = Haz esa jugada en este tablero.
best-next-board = Nuevo tablero

## The review
review-title = Revisión
review-about = El ordenador repasa la partida y muestra dónde se ganó y se perdió.
review-start = Revisar la partida
review-working = Revisando la partida…
review-done = Toca el gráfico o una jugada para ver ese momento.
review-flawless = No hay ninguna jugada costosa. ¡Bien jugado!
review-costliest = Mayores errores
review-played = { $you ->
    [true] Jugada { $n }: jugaste { $move }
   *[false] Jugada { $n }: { $name } jugó { $move }
}
review-cost = Costó { count-seeds }.
review-cost-about = Costó cerca de { count-seeds }.
review-cost-chance = La probabilidad de ganar bajó del { $from } al { $to }.
review-turned = Aquí cambió la partida.
review-missed = Había algo mejor.
review-no-reason = No hay un motivo sencillo. Solo se ve mucho después.
review-finest = La mejor jugada de la partida
review-finest-own = Tu mejor jugada
review-walk = Mejorar jugadas
review-find = Mejorar la jugada
walk-task = Aquí se jugó { $move }. ¿Puedes hacerlo mejor?
walk-found = ¡Esa es mejor!
walk-found-best = ¡Esa es la mejor jugada!
walk-found-good = Es una buena jugada.
walk-show = Mostrar
walk-mistake = El error: { $move }
walk-best = La mejor jugada: { $move }
walk-see-why = Ahora mira qué causó el error.
walk-misses = Deja pasar la ocasión que verás ahora.
review-try-again = Reintentar desde aquí
review-graph = La ventaja durante la partida: { $name }
review-ahead = { $you ->
    [true] Mejor para ti
   *[false] Mejor para { $name }
}
review-point = Jugadas hechas: { $n }. Ventaja: { $score }
review-point-chance = Jugadas hechas: { $n }. Probabilidad de ganar: { $score }

## The position editor
editor-title = Montar una posición
editor-open = Posición
editor-tap = Toca un hoyo para
editor-add = Poner una semilla
editor-remove = Quitar una
editor-empty = Vaciarlo
editor-tuzdyk = Tuzdyk
editor-house = Casa
editor-mandarin = Mandarín
editor-store = Granero: { $name }
editor-reserve = Reserva: { $name }
editor-end = Extremo tras { $pit }
editor-mover = Quién juega
editor-position = Posición como texto
editor-clear = Vaciar el tablero
editor-reset = Inicio habitual
editor-total = { count-seeds } en total, de un máximo de { $n }.
editor-over = En esta posición la partida terminaría de inmediato.

## Import and export
export-title = Exportar
export-text = Registro de la partida
export-save = Guardar como archivo
export-copy = Copiar
export-more = Mis partidas exporta una colección entera, o todo.
import-title = Importar
import-about = Pega partidas, jugadas, una posición o el enlace de un amigo, o suelta aquí un archivo. Se admiten partidas en Oware Game Notation, de Togyzkumalak y de PlayStrategy.
import-text = Partida, jugadas o posición
import-assume = Si no se indica el juego, es
import-open = Abrir
import-file = Elegir un archivo
import-working = Importando…
import-unreadable = No se puede leer el archivo: { $cause }
import-at-line = Línea { $n }: { $cause }
import-too-large = Un archivo tiene como máximo { $n } MB.
import-too-many-games = Un archivo tiene como máximo { $n } partidas.
import-too-many-tags = Una partida tiene como máximo { $n } etiquetas.
import-too-many-moves = Una partida tiene como máximo { $n } jugadas, variantes incluidas.
import-no-game = No contiene ninguna partida, lista de jugadas ni posición.
import-bad-tag = La etiqueta de «{ $text }» no se puede leer. Escríbela como [Name "valor"].
import-contradiction = La etiqueta { $text } tiene dos valores distintos.
import-which-game = «{ $text }» es el nombre de varios juegos. ¿Cuál es este?
import-numbers = No está claro qué significan estos números. Los hoyos se escriben { $pits }, y una posición { $text }.
import-not-a-move = «{ $text }» no es una jugada. Los comentarios van entre llaves.
import-not-a-bao-move = «{ $text }» no es una jugada. Un comentario va tras un punto y coma.
import-wrong-harvest = La jugada { $n }, { $text }, cosecha en realidad { count-seeds }. Comprueba las jugadas y el nombre del juego.
import-misfit = La jugada { $n }, { $text }, es { $played } según las reglas. Comprueba las anteriores.
import-unplayable = La jugada { $n }, { $text }, no se puede jugar. Comprueba las anteriores.
import-no-direction = La jugada { $n }, { $text }, puede ir hacia los dos lados. Añade L o R.
import-out-of-order = La jugada { $n } está fuera de orden: faltan o se repiten jugadas antes de ella.
import-unpaired = El signo «{ $text }» no tiene pareja.
import-early-variation = Una variante debe ir tras la jugada a la que sustituye.
import-one-or-several = Estas líneas pueden ser una partida o varias. Únelas o termina cada partida con *.
import-not-text = No es texto sin formato en una codificación que se pueda leer. Guárdalo como texto UTF-8 y vuelve a intentarlo.
import-not-a-backup = Es JSON, pero no es una copia de seguridad de este juego.
import-backup-cut-off = La copia de seguridad está incompleta. Cópiala o descárgala otra vez.
import-backup-damaged = La copia de seguridad está dañada. Usa una que no se haya modificado.
import-null-move = «--» pasa el turno, y las reglas no lo permiten. Quita esa línea de juego o ponla entre llaves.
import-markup = «{ $text }» es código de una página web. Copia la partida tal como la muestra la página, o quita el código.
import-diagram = Hay un diagrama del tablero entre las jugadas. Quítalo o ponlo entre llaves.
