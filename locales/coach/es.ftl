### Spanish, model-translated from coach/en.ftl.

## Train
train-today = Los cinco minutos de hoy
train-start = Empezar
train-go-on = Seguir
train-done = Es todo por hoy. ¡Bien hecho!
train-mistakes = Tus propios errores
train-count = { $n } de { $all }
train-rating = Tu puntuación
train-unrated = Juega hasta el final una partida nueva contra el ordenador, sin ventaja, pistas ni deshacer, para tener puntuación.
train-rating-guess = Es un primer cálculo. Se ajusta al jugar.
train-like = Juegas más o menos como { $name }.
train-play = Retar a { $name }
train-trend = Tu puntuación tras cada partida, de { $from } a { $to }
train-puzzle-rating = Tu puntuación en problemas es { $n }.
train-commonest = Tu error más común
train-commonest-about = { $n ->
    [one] Apareció { $n } vez en tus últimas revisiones.
   *[other] Apareció { $n } veces en tus últimas revisiones.
}
train-no-mistakes = Revisa una partida y tus errores volverán aquí al día siguiente como problemas.
train-course = Cómo ganar
train-drill = Uno de tus errores

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Ahora úsalo en una partida.
unit-play = Usarlo
unit-turn = Si tu última semilla cae en tu granero, repites turno, y esa semilla te sale gratis. Antes de cada jugada, cuenta: ¿desde qué hoyo caería tu última semilla justo ahí?
unit-capture = Un hoyo vacío de tu lado es una trampa para el de enfrente. Busca el hoyo más lleno frente a uno vacío tuyo. Luego cuenta hacia atrás: ¿acaba alguno de tus hoyos justo en ese vacío?
unit-harvest = Un hoyo con una o dos semillas está expuesto: con una más, se cosecha. Busca los hoyos expuestos de la fila rival. Luego cuenta: ¿acaba alguno de tus hoyos justo ahí?
unit-even = Un hoyo impar de la fila rival está expuesto: con una semilla más queda par, y te lo llevas todo. Busca los impares más llenos. Luego cuenta: ¿acaba alguno de tus hoyos justo ahí?
unit-rescue = Antes de jugar, piensa qué podría llevarse tu rival si no hicieras nada. Para salvar esas semillas, siémbralas, cambia la cuenta de su hoyo o estropea la del hoyo que les apunta.
unit-clearing = El hoyo junto a tu granero solo da turno extra cuando tiene una semilla. Cualquier otra jugada que llega al granero le deja una más. Así que juégalo primero, y luego podrá darte otro turno extra.
unit-turns = Cada turno extra deja semillas en los hoyos siguientes y cambia sus cuentas. Juega primero el hoyo más cercano al granero, porque deja los demás como están. Luego vuelve a contar: quizá haya un nuevo turno extra.
unit-setup = Un turno extra vacía un hoyo y cambia otros, y tu rival no puede responder entre medias. Mira un paso más allá: tras el turno extra, ¿hay una captura que antes no había?
unit-lap = Un hoyo lleno puede dar toda la vuelta y acabar en un hoyo vacío tuyo. Por el camino deja una semilla en cada hoyo rival, así que siempre hay algo que capturar. Cuenta toda la vuelta con tus hoyos llenos.
unit-combination = A menudo la mejor jugada aún no se lleva nada. Prepara tus cuentas, o deja a tu rival solo malas respuestas. Piensa tres pasos: juego aquí, me responde allí, ¿y qué puedo llevarme entonces?
unit-hoarding = Al final, las semillas que quedan en tu fila son tuyas. Cada semilla que le pasas ayuda a tu rival a seguir. Si no hay nada que capturar, busca una jugada corta que deje todas las semillas en tu lado.
unit-ending = La partida termina cuando una fila queda vacía, y a menudo deciden las últimas semillas. Si quedan pocas, cuenta a quién se le acaban antes y quién se lleva el resto. Luego elige la jugada que termine la partida cuando te convenga.
unit-sweep = La cosecha retrocede desde tu última semilla mientras los hoyos tengan dos o tres. Así, los hoyos expuestos que están seguidos caen juntos. Apunta al último, no al primero.
unit-fork = Tu rival suele poder parar una amenaza. Si apuntas a dos hoyos a la vez, quizá una jugada no salve los dos. Busca una jugada que deje dos de tus hoyos con la cuenta justa.
unit-building = Un hoyo de doce o más da toda la vuelta al tablero. Se llama kroo. Su primera vuelta convierte los hoyos vacíos en unos, y la segunda puede cosecharlos. Aliméntalo con jugadas cortas y no lo siembres antes de tiempo.
unit-kroo = Un hoyo grande deja una semilla en cada hoyo rival, y luego vuelve a pasar. Los vacíos se vuelven doses, y los unos, treses. Cuenta dónde cae su última semilla, y recuerda que se salta el hoyo de salida.
unit-overload = Un hoyo grande solo es peligroso con la cuenta exacta. Si el de tu rival te apunta, échale una semilla más. Así se pasa de largo y falla.
unit-waiting = Una jugada de espera deja todas sus semillas en tu fila. Quien tiene más jugadas así puede esperar a que el otro ceda semillas o se quede sin ellas. Mueve semillas solas, empieza cerca del final de tu fila y no dejes que se amontonen.
unit-starving = Cerca del final importa quién se queda sin jugadas, porque eso decide quién se lleva las semillas del tablero. Cuenta las jugadas de cada lado. Piénsalo bien antes de pasar una semilla: le da más jugadas a tu rival.
unit-tuzdyk = Un tuzdyk gana cada semilla que cae en él hasta el final, así que vale mucho más que las tres primeras. Vigila los hoyos de dos de tu rival: si tu última semilla cae en uno, puede ser tuyo.
unit-denial = Un hoyo de dos de tu fila puede acabar siendo el tuzdyk rival. Si uno de sus hoyos le apunta, actúa ya: siembra ese hoyo de dos, añádele una semilla o estropea la cuenta de tu rival.
