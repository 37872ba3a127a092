### Russian, model-translated from en.ftl.

## Everywhere (embedded too)
app-back = Вернуться к партии
app-close = Закрыть
app-cancel = Отмена
app-dismiss = Скрыть
failure-network = Проверьте подключение.
failure-timeout = Ожидание затянулось.
failure-missing = Не хватает файла игры.
failure-blocked = Браузер этого не разрешает.
failure-broken = Что-то пошло не так.
decimal-mark = ,
percent = { $n } %
count-seeds = { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
   *[other] { $seeds } камней
}

## Games and their options
game-bantumi = Манкала (Бантуми)
game-bantumi-about = Быстро и просто: сей, забирай, ходи снова.
game-bantumi-place = Играют во всём мире
game-bantumi-names = В старых телефонах Nokia — «Бантуми».
game-kalah = Калах
game-kalah-about = Настольная игра из магазина и режим «Capture» в телефонах.
game-kalah-place = Северная Америка и Европа
game-kalah-names = Другие названия: манкала, калаха.
game-avalanche = Лавина
game-avalanche-about = Сей снова и снова, до пустой лунки.
game-avalanche-place = В телефоне, с друзьями
game-avalanche-names = Другое название: Avalanche.
game-awele = Авеле
game-awele-about = Собирай двойки и тройки. Кто остался без камней, забирает остальные.
game-awele-place = Кот-д’Ивуар и Франция
game-awele-names = Другое название: авале.
game-oware = Овари (Абапа)
game-oware-about = Сбор урожая по турнирным правилам.
game-oware-place = Гана и Карибы
game-oware-names = Другие названия: вари, авари.
game-mangala = Мангала
game-mangala-about = Забирай чётные лунки и первым опустоши свой ряд.
game-mangala-place = Турция
game-mangala-names = Другое название: турецкая мангала.
game-togyzkumalak = Тогызкумалак
game-togyzkumalak-about = Девять лунок по девять. Забирай чётные и объяви туздык.
game-togyzkumalak-place = Казахстан и Кыргызстан
game-togyzkumalak-names = Другое название: тогуз коргоол.
game-bestemshe = Бестемше
game-bestemshe-about = Пять лунок по пять. Забирай чётные.
game-bestemshe-place = Казахстан
game-bestemshe-names = С неё дети начинают путь к тогызкумалаку.
game-ouril = Оурил
game-ouril-about = Собирай двойки и тройки. Одиночные камни ждут.
game-ouril-place = Кабо-Верде и Португалия
game-ouril-names = Другие названия: оури, урил.
game-congkak = Чонгкак
game-congkak-about = Длинные цепочки, а начинают оба сразу.
game-congkak-place = Малайзия, Бруней и Сингапур
game-congkak-names = Пишут также Congkak и Chongkak.
game-sungka = Сунгка
game-sungka-about = Как чонгкак, но стрелять можно, не проходя казну.
game-sungka-place = Филиппины и Индонезия
game-sungka-names = Другие названия: чонгклак, дакон.
game-bao = Бао
game-bao-about = Игра мастеров, с запасом и домом.
game-bao-place = Танзания, Кения и Малави
game-bao-names = Другое название: бао ла кисуахили.
game-kujifunza = Бао для новичков
game-kujifunza-about = Сей то, что забрал, и опустоши чужой передний ряд.
game-kujifunza-place = Танзания и Кения
game-kujifunza-names = Другое название: бао ла куджифунза.
game-oanquan = О ан куан
game-oanquan-about = Сей в любую сторону и забирай через пустое поле.
game-oanquan-place = Вьетнам
game-oanquan-names = По-вьетнамски: Ô ăn quan.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = bantumi togyzkumalak
family-store = Посев в свою казну
family-harvest = Сбор двоек и троек
family-even-pits = Захват чётных лунок
family-long-chains = Длинные цепочки
family-four-rows = Четыре ряда
option-changed = { $option }: { $value }
option-seeds = Камней в лунке
option-free-turn = Повторный ход
option-free-turn-on = Да
option-free-turn-off = Нет
option-capture = Захват
option-capture-always = Всегда
option-capture-facing = Если есть напротив
option-capture-off = Нет
option-capture-seed-stays = Камень остаётся
option-chain = Цепочка
option-chain-off = Нет
option-chain-optional = По желанию
option-chain-forced = Всегда
option-empty-row = Пустой ряд
option-empty-row-ends = Конец партии
option-empty-row-waits = Только в свой ход
option-starvation = Ряд без камней
option-starvation-reap = Забирает остаток
option-starvation-feed = Нужно накормить
option-grand-slam = Большой шлем
option-grand-slam-captures = Собирает
option-grand-slam-no-capture = Не собирает
option-majority = Больше половины
option-majority-play-on = Игра идёт дальше
option-majority-ends = Конец партии
option-leftover = Последние камни
option-leftover-nobody = Ничьи
option-leftover-own = Хозяину ряда
option-leftover-finisher = Пустому ряду
option-direction = Направление
option-direction-counter-clockwise = Против часовой
option-direction-clockwise = По часовой
option-opening = Начало
option-opening-together = Оба сразу
option-opening-alternate = По очереди
option-mandarin = Цена мандарина
option-young = Юный мандарин
option-young-open = Можно забрать
option-young-safe = Защищён
option-gap = Захват через
option-gap-any = Любую пустую лунку
option-gap-field = Только пустое поле

## Players (embedded too)
player-you = Вы
player-numbered = Игрок { $n }
player-computer = Компьютер
player-computer-numbered = Компьютер { $n }
player-friend = Ваш друг
player-opponent = Соперник
player-sun = Солнце
player-moon = Луна
player-wins = { $n ->
    [one] { $n } победа
    [few] { $n } победы
   *[other] { $n } побед
}
level-numbered = Уровень { $n }
level-named = Уровень { $n } · { $name }
level-1 = Семечко
level-2 = Росток
level-3 = Саженец
level-4 = Садовник
level-5 = Фермер
level-6 = Жнец
level-7 = Мудрец
level-8 = Баобаб

## The board, for screen readers (embedded too)
board-name = Доска манкалы. Клавиша B читает её.
board-owner = { $you ->
    [true] ваша сторона
   *[false] { $name }
}
board-pit = Лунка { $pit }, { $owner }: { count-seeds }
board-store = Казна, { $owner }: { count-seeds }
board-reserve = Запас, { $owner }: { count-seeds }
board-debt = Казна, { $owner }: долг — { count-seeds }
board-end = Крайняя лунка: { count-seeds }
board-sow-left = Сеять из лунки { $pit } влево
board-sow-right = Сеять из лунки { $pit } вправо
board-enter-left = Захватить лункой { $pit } и сеять с левого края
board-enter-right = Захватить лункой { $pit } и сеять с правого края
board-house = Дом
board-blocked = Заперта
board-mandarin = С мандарином
board-tuzdyk = { $you ->
    [true] Лунка { $pit } в ряду соперника: ваш туздык
   *[false] Лунка { $pit }: туздык, им владеет { $name }
}
spoken-tuzdyk = туздык
spoken-house = дом
spoken-blocked = заперта
spoken-mandarin = и мандарин
spoken-left = Влево.
spoken-right = Вправо.
spoken-from-left = С левого края.
spoken-from-right = С правого края.
spoken-adds-seed = { $you ->
    [true] Вы добавляете камень в лунку { $pit }.
   *[false] { $name } добавляет камень в лунку { $pit }.
}
spoken-sows = { $you ->
    [true] Вы сеете { count-seeds } из лунки { $pit }.
   *[false] { $name } сеет { count-seeds } из лунки { $pit }.
}
spoken-hint = Попробуйте лунку { $pit }.
spoken-chain = Последний камень — в лунке { $pit }.
spoken-marked = Отмечена лунка { $pit }.
spoken-score = Счёт: { $south }, { $north }.
spoken-row = { $name }: { $counts }; в казне { $store }.
spoken-rows = { $name }, передний ряд: { $counts }. Задний ряд: { $back }.
spoken-reserve = В запасе { count-seeds }.
spoken-end = Крайняя лунка за этим рядом: { $text }.

## Play (embedded too)
turn-to-move = { $you ->
    [true] Ваш ход.
   *[false] Ходит { $name }.
}
turn-pick = Коснитесь своей лунки.
turn-must-feed = { $you ->
    [true] Ваш ход. Нужно накормить пустой ряд.
   *[false] Ходит { $name }: нужно накормить пустой ряд.
}
turn-must-capture = { $you ->
    [true] У вас есть захват, а он обязателен.
   *[false] Ходит { $name }: есть захват, а он обязателен.
}
turn-chooses-first = { $you ->
    [true] Сеют оба сразу. Сначала выбираете вы.
   *[false] Сеют оба сразу. Сначала выбирает { $name }.
}
turn-look-away = { $name }, отвернитесь!
turn-head-start = { $you ->
    [true] Ваша фора — { count-seeds }.
   *[false] { $name } получает фору: { count-seeds }.
}
caption-sows = { $you ->
    [true] Вы сеете { count-seeds }.
   *[false] { $name } сеет { count-seeds }.
}
caption-chain = { $n ->
    [1] Цепочка! Последний камень упал на другие, их тоже сеют.
    [few] Цепочка, уже { $n } раза!
   *[other] Цепочка, уже { $n } раз!
}
caption-chain-waits = { $you ->
    [true] Посеять ещё { count-seeds } или остановиться?
   *[false] { $name } может посеять ещё { count-seeds } или остановиться.
}
caption-stop-ends = Остановка закончит партию.
caption-stops = { $you ->
    [true] Вы прерываете цепочку.
   *[false] { $name } прерывает цепочку.
}
caption-skips-origin = Полный круг: исходная лунка пропускается.
caption-captures = { $you ->
    [true] Последний камень в пустой лунке: вы забираете { count-seeds }!
   *[false] Последний камень в пустой лунке: { $name } забирает { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Последний камень в пустой лунке: вы его забираете.
   *[false] Последний камень в пустой лунке: { $name } его забирает.
}
caption-harvests = { $you ->
    [true] Двойки и тройки: вы собираете { count-seeds }!
   *[false] Двойки и тройки: { $name } собирает { count-seeds }!
}
caption-captures-even = { $you ->
    [true] Чётная лунка: вы забираете { count-seeds }!
   *[false] Чётная лунка: { $name } забирает { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Три камня: теперь это ваш туздык!
   *[false] Три камня: { $name } объявляет туздык!
}
caption-grand-slam-again = { $you ->
    [true] Большой шлем: вы ходите снова!
   *[false] Большой шлем: { $name } ходит снова!
}
caption-grand-slam = Большой шлем: ряд опустел бы, поэтому сбора нет.
caption-free-turn = { $you ->
    [true] Последний камень в вашей казне: ещё один ход!
   *[false] Последний камень в казне: { $name } ходит снова!
}
caption-has-chosen = { $you ->
    [true] Ваш выбор сделан.
   *[false] { $name }: тайный выбор сделан.
}
caption-both-sow = Обе руки сеют сразу!
caption-shot = { $you ->
    [true] Выстрел из пустой лунки: вы забираете { count-seeds }!
   *[false] Выстрел из пустой лунки: { $name } забирает { count-seeds }!
}
caption-no-shot = Выстрела нет: эта рука не прошла свою казну.
caption-clash = Обе руки закончили в одной лунке: дальше сеет её хозяин.
caption-pass = { $you ->
    [true] Ваш ряд пуст, и вы пропускаете ход.
   *[false] { $name } пропускает ход: ряд пуст.
}
caption-adds-seed = { $you ->
    [true] Вы добавляете камень из запаса.
   *[false] { $name } добавляет камень из запаса.
}
caption-captures-facing = { $you ->
    [true] Вы забираете { count-seeds } для посева.
   *[false] { $name } забирает { count-seeds } для посева.
}
caption-captures-in-all = { $you ->
    [true] В сумме вы забираете { count-seeds }!
   *[false] В сумме { $name } забирает { count-seeds }!
}
caption-house = { $you ->
    [true] Вы потеряли дом.
   *[false] { $name } теряет дом.
}
caption-house-waits = { $you ->
    [true] Ваш дом! Остановиться и сберечь его или посеять { count-seeds }?
   *[false] { $name } может остановиться в доме или посеять из него { count-seeds }.
}
caption-house-kept = { $you ->
    [true] Вы останавливаетесь в доме.
   *[false] { $name } останавливается в доме.
}
caption-house-stops = Ход без захвата кончается в доме.
caption-house-tax = Из дома уходят только два камня.
caption-blocked = { $you ->
    [true] Такасия: вам нельзя сеять из запертой лунки.
   *[false] Такасия: { $name } не может сеять из запертой лунки.
}
caption-blocked-stops = В запертой лунке ход кончается.
caption-sows-next = На следующем поле есть жители, их тоже сеют.
caption-captures-beyond = { $you ->
    [true] Пустая лунка: вы забираете { count-seeds } за ней!
   *[false] Пустая лунка: { $name } забирает { count-seeds } за ней!
}
caption-mandarin = { $you ->
    [true] Вы забираете мандарина: +{ $seeds } к счёту!
   *[false] { $name } забирает мандарина: +{ $seeds } к счёту!
}
caption-young-mandarin = Юного мандарина забрать нельзя.
caption-refill = { $you ->
    [true] Ваши поля пусты: вы кладёте на каждое по жителю из добычи.
   *[false] Поля пусты: { $name } кладёт на каждое по жителю из добычи.
}
caption-owes = { $you ->
    [true] Вам пришлось занять. Долг: { $seeds }.
   *[false] { $name } берёт взаймы. Долг: { $seeds }.
}
reward-again = Ещё ход!
preview-sows = Этот ход сеет { count-seeds }.
preview-banks = Этот ход кладёт в казну { count-seeds }.
preview-captures = Этот ход приносит { count-seeds }.
preview-takes = Этот ход забирает { count-seeds }.
preview-tuzdyk = Он даёт туздык.
preview-house = Он опустошает дом.
preview-blocked = Он запирает лунку на один ход.
preview-mandarin = Он забирает мандарина.
preview-gives = Туздык соперника получает { count-seeds }.
preview-chain = { $n ->
    [one] Цепочка продолжится { $n } раз.
    [few] Цепочка продолжится { $n } раза.
   *[other] Цепочка продолжится { $n } раз.
}
preview-chain-waits = Возможна цепочка.
preview-free-turn = Он даёт повторный ход.
preview-grand-slam = Большой шлем ничего не собирает.
preview-ends = Он заканчивает партию.
preview-tap-again = Коснитесь ещё раз, чтобы сходить.
preview-pick-direction = В какую сторону? Коснитесь стрелки.
preview-pick-end = С какого края сеять взятые камни? Коснитесь стрелки.
refused-game-over = Партия окончена.
refused-not-own = Эта лунка в ряду соперника.
refused-empty = Эта лунка пуста.
refused-must-feed = Ряд соперника пуст: выберите лунку, камни из которой до него дойдут.
refused-single-seed = Одиночный камень ждёт: выберите лунку, где их больше.
refused-tuzdyk = Эта лунка — туздык соперника.
refused-must-capture = Этот ход ничего не забирает. Если захват есть, он обязателен.
refused-nearer-end = После захвата в двух лунках у края сеют с этого края.
refused-front-row-first = Задний ряд ждёт, пока можно ходить из переднего.
refused-keep-house = Дом ждёт, пока можно ходить из другой лунки.
refused-too-few-seeds = Для хода в лунке нужно хотя бы два камня.
refused-inwards = В переднем ряду у вас только эта лунка, поэтому сеять нужно к середине.
refused-blocked = Такасия: на этот ход лунка заперта.
refused-endless = Такой посев никогда не кончится, поэтому он запрещён.
refused-other-board = На этой доске нет такого хода.
refused-chain-waits = Сначала решите: сеять дальше или остановиться.
refused-no-chain = Сейчас нет цепочки.
refused-computers-turn = Подождите: ещё не ваш ход.
play-undo = Назад
play-redo = Вперёд
play-again = Показать снова
play-hint = Совет
play-sow-on = Сеять дальше
play-stop = Стоп
hint-pit = Попробуйте отмеченную лунку.
hint-sow-on = Попробуйте сеять дальше.
hint-stop = Попробуйте остановиться.
offer-end = Закончить и сосчитать
offer-made = { $you ->
    [true] Вы предлагаете закончить и сосчитать.
   *[false] { $name } предлагает закончить и сосчитать.
}
offer-undo = { $you ->
    [true] Вы просите вернуть свой ход.
   *[false] { $name } просит вернуть последний ход.
}
offer-declined = { $name } хочет играть дальше.
offer-accept = Согласиться
offer-play-on = Играть дальше
offer-majority = { $you ->
    [true] У вас больше половины, победа ваша. Закончить или играть дальше?
   *[false] { $name } набирает больше половины и побеждает. Закончить или играть дальше?
}
offer-stop = Закончить
engine-failed = Компьютер не может играть. { $cause }
engine-retry = Повторить
engine-take-over = Вдвоём
replay-first = Первый ход
replay-back = Предыдущий ход
replay-play = Воспроизвести ходы
replay-pause = Пауза
replay-next = Следующий ход
replay-last = Последний ход

## The end (embedded too)
result-name = Результат
result-wins = { $you ->
    [true] Вы победили!
   *[false] Побеждает { $name }!
}
result-draw = Ничья!
result-series = Победы: { $wins }
result-draws = { $n ->
    [one] { $n } ничья
    [few] { $n } ничьи
   *[other] { $n } ничьих
}
result-rematch = Реванш
result-next-opponent = Дальше: { $name }
result-consolation = Хорошая игра. Следующая может стать вашей.
reason-empty-row = Один ряд опустел.
reason-starvation = { $you ->
    [true] У вас не осталось камней, и вы забираете остальные.
   *[false] { $name } остаётся без камней и забирает остальные.
}
reason-no-legal-move = Пустой ряд нечем накормить.
reason-majority = Одна сторона набрала больше половины.
reason-stalemate = Тупик: позиция повторилась.
reason-empty-board = Доска опустела.
reason-empty-ends = Обе крайние лунки пусты.
reason-cannot-pay = Пустые поля нечем заполнить.
reason-empty-front-row = { $you ->
    [true] В вашем переднем ряду не осталось камней.
   *[false] { $name } остаётся без камней в переднем ряду.
}
reason-cannot-move = { $you ->
    [true] У вас не осталось ходов.
   *[false] { $name } остаётся без ходов.
}
reason-agreed = Окончена по соглашению.
reason-resigned = { $you ->
    [true] Вы сдались.
   *[false] { $name } сдаётся.
}
reason-timeout = { $you ->
    [true] Ваше время вышло.
   *[false] { $name }: время вышло.
}
reason-cannot-win = { $you ->
    [true] Вы уже не можете выиграть.
   *[false] { $name } уже не может выиграть.
}
reason-leftover-own = Каждый забирает свой ряд.
reason-leftover-other = Каждый забирает ряд соперника.
reason-leftover-nobody = Последние камни никому не достаются.

## What each character says after losing, and after winning
level-1-beaten = Ого! Вырасту — тоже так смогу?
level-1-consoles = Мне просто повезло. Сыграем ещё?
level-2-beaten = У меня до сих пор листья дрожат. Отлично!
level-2-consoles = Было весело! В другой раз получится.
level-3-beaten = Вы стряхнули с меня все плоды!
level-3-consoles = Хорошая партия. Мы оба чуть подросли.
level-4-beaten = Да у вас лёгкая рука!
level-4-consoles = Всё хорошее растёт не сразу. Попробуйте ещё!
level-5-beaten = Снимаю шляпу.
level-5-consoles = Неурожай бывает у всех. Сейте снова!
level-6-beaten = Это же был мой урожай! Отлично сыграно.
level-6-consoles = Каждый камень дался мне с трудом.
level-7-beaten = На моём веку такое удавалось немногим.
level-7-consoles = Этот приём стоил мне тысячи поражений.
level-8-beaten = Древнейшее дерево кланяется вам.
level-8-consoles = И я когда-то был зерном. Отдохните и возвращайтесь.

## New game
new-title = Новая партия
new-game = Игра
new-opponent = Соперник
new-change = Изменить
new-friend = Вдвоём
new-by-link = По ссылке
new-by-link-about = Играйте на расстоянии: после каждого хода вы отправляете ссылку и получаете ответную.
new-players = Имена и первый ход
new-person = Человек
new-near-seat = Эта сторона
new-far-seat = Другая сторона
new-others-name = Имя другого игрока
new-starter = Кто начинает
new-starts = Начинает: { $name }
new-by-lot = Жребий
new-customise = Настроить
new-start = Расстановка
new-even = Поровну
new-shuffled = Случайная
new-play = Играть
welcome-more-games = Другие игры
app-loading = Загрузка…
app-not-loaded = Не удалось загрузить эту часть игры. { $cause }
ours-title = Наши правила
ours-invitation = Играйте в манкалу, как принято в вашей семье.
ours-place = Как мы играем дома
ours-change = Изменить наши правила
ours-about = В каждом доме в манкалу играют немного по-своему. А как играете вы?
ours-from-link = Вам прислали свои правила манкалы. Их можно сохранить на этом устройстве.
ours-name = Название правил, если хотите
ours-seeds = Сколько камней в каждой лунке в начале?
ours-free-turn = Последний камень в вашей казне даёт повторный ход?
ours-capture = Последний камень в вашей пустой лунке даёт захват?
ours-chain = Вы сеете дальше, если последний камень упал на другие?
ours-empty-row = Что происходит, когда ряд пуст?
ours-leftover = Кому достаются последние камни?
ours-direction = В какую сторону вы сеете?
ours-yes = Да
ours-no = Нет
ours-link = Ссылка на эти правила
ours-keep = Сохранить правила
ours-forget = Забыть наши правила
ours-forgotten = Ваши правила забыты. Чтобы вернуть их, нажмите «{ ours-keep }».
ours-replaces = Они заменят правила «{ $name }».

## Players of a device
players-title = Игроки
players-about = Устройство общее? У каждого игрока будут картинка, свои звёзды, уроки и результаты. Всё, что уже сыграно, останется у первого.
players-unread = Список игроков сейчас не читается.
players-who = Кто играет?
players-add = Добавить
players-edit = Изменить
players-done = Готово
players-remove = Удалить
players-removed = Удалено: { $name }
players-picture = Картинка
players-colour = Цвет
players-name = Имя, если хотите
players-hints = Советы
players-undo = Возврат ходов
players-against = Соперник
picture-fox = Лиса
picture-owl = Сова
picture-frog = Лягушка
picture-rabbit = Кролик
picture-lion = Лев
picture-elephant = Слон
picture-cat = Кошка
picture-bear = Медведь
colour-green = Зелёный
colour-purple = Фиолетовый
colour-red = Красный
colour-blue = Синий
colour-pink = Розовый
colour-teal = Бирюзовый
ladder-stars = { $n ->
    [one] { $n } звезда
    [few] { $n } звезды
   *[other] { $n } звёзд
}
ladder-without-help = Ещё одна — за победу без советов и возврата ходов.
ladder-without-head-start = Ещё одна — за победу без форы.

## Head starts, clocks and matches
head-start-title = Фора
head-start-who = Кто начинает с камнями в казне
head-start-nobody = Никто
head-start-fewer = На камень меньше
head-start-more = На камень больше
head-start-offer = { $you ->
    [true] Ещё раз, ваша фора — { count-seeds }
   *[false] Ещё раз, { $name } получает { count-seeds }
}
head-start-drop = Ещё раз, без форы
clock-title = Часы
clock-none = Нет
clock-custom = Другое
clock-minutes = Минут каждому
clock-increment = Секунд за каждый ход
clock-in-minutes = { $n } мин
clock-in-seconds = { $n } с
clock-left = Осталось времени
clock-waits = Часы пойдут с первым ходом.
clock-low = { $you ->
    [true] Ваше время на исходе.
   *[false] { $name }: время на исходе.
}
clock-pause = Пауза
clock-paused = Пауза. Часы остановлены.
match-title = Часы и матч
match-length = Партий
match-single = Одна
match-best-of = Из { $n }
match-game = Партия { $n } из { $all }
match-fair-play = Честная игра
match-fair-play-about = До конца партии нет советов, просмотра ходов и анализа. Вернуть ход можно только с согласия соперника.
match-no-analysis = Честная игра: эту партию можно разобрать после её окончания.
match-hide-counts = Скрыть число камней
match-counts-hidden = Без чисел
match-link = Ссылка на эти условия
match-link-about = Отсканируйте код или отправьте ссылку, чтобы начать так же на других устройствах.
match-next = Следующая партия
match-again = Новый матч
match-won = { $you ->
    [true] Вы выиграли матч!
   *[false] Матч выигрывает { $name }!
}
match-drawn = Ничья в матче!

## Menu, settings and sharing
menu-title = Меню
menu-learn = Учиться
menu-train = Тренировка
menu-flip = Повернуть доску
menu-resign = { $you ->
    [true] Сдаться
   *[false] Сдаться: { $name }
}
menu-update-waits = Готова новая версия. Ваша партия сохранится.
menu-update = Обновить
menu-offline-ready = Можно играть без сети.
menu-back-up = Ваши партии есть только на этом устройстве. Сохраните копию в настройках.
settings-title = Настройки
settings-speed = Скорость
settings-theme = Тема
settings-seating = Как сидят двое
settings-confirm-taps = Первое касание — просмотр, второе — ход
settings-large-and-clear = Крупно и чётко
settings-sound = Звуки
settings-voice = Читать вслух
settings-set = Доска и камни
settings-vibration = Вибрация
settings-full-screen = Во весь экран
settings-leave-full-screen = Выйти из полного экрана
settings-language = Язык
settings-language-auto = Как в браузере
settings-backups = Резервные копии
speed-slow = Плавно
speed-normal = Обычно
speed-fast = Быстро
speed-instant = Сразу
theme-auto = Авто
theme-light = Светлая
theme-dark = Тёмная
set-glass = Стекло на буке
set-nickernuts = Орехи на резном дереве
set-pebbles = Галька на песке
set-kumalaks = Кумалаки на орехе
set-cowries = Каури в лодке
set-chalk = Мел и галька
set-auto = Своя у каждой игры
seating-side-by-side = Рядом
seating-side-by-side-about = Всё остаётся на своих местах.
seating-hand-over = Из рук в руки
seating-hand-over-about = Доска поворачивается к тому, кто ходит.
seating-face-to-face = Напротив
seating-face-to-face-about = Положите планшет: каждая половина обращена к своему игроку.
share-title = Поделиться
share-about-puzzle = Эта ссылка открывает задачу.
share-about = Эта ссылка открывает партию в нынешнем виде.
share-to-friend = Чтобы играть на расстоянии, сделайте ход и отправьте эту ссылку. Соперник сходит за другую сторону и пришлёт ответную.
share-not-hosted = Эта копия игры — файл, поэтому у неё нет ссылки для других. Вместо ссылки можно вставить этот код в «Импорт».
share-too-long = Партия слишком длинна для ссылки (предел ходов: { $n }). Её сохранит копия из настроек.
share-code = Код этой партии
share-link = Ссылка на эту партию
share-qr = QR-код ссылки
share-copy = Копировать ссылку
share-send = Отправить…
share-copied = Скопировано.
share-not-copied = Браузер отказал. Выделите текст и скопируйте его.
link-own-name = Ваше имя
link-friends-name = Имя друга
link-send = Отправить ход
link-invite = Отправить приглашение
link-send-to = Теперь отправьте ссылку. { $name } ждёт.
link-send-to-friend = Теперь отправьте ссылку другу.
link-awaits = Ходит { $name }. Ждём ссылку.
link-awaits-friend = Ждём ссылку от друга.

## Pictures and snippets
embed-title = На сайт
embed-preview = Просмотр
embed-carrier = Способ вставки
embed-element = Скрипт
embed-frame = Iframe
embed-snippet = HTML для вашей страницы
embed-copy = Копировать HTML
embed-not-hosted = Эта копия игры — файл. Замените example.org/mancala адресом, где размещена игра.
share-tab-link = Ссылка
share-labels = Показать названия лунок
share-marks = Выделить лунки
share-picture = Картинка
share-style = Стиль
share-colour = Цветная
share-line-art = Контурная
share-save = Сохранить как { $text }
share-not-saved = Не удалось сохранить картинку: { $cause }
share-alt = Альтернативный текст для тех, кто её не видит
embed-kind = Встроить как
embed-kind-game = Партия
embed-kind-replay = Просмотр
embed-kind-diagram = Диаграмма
embed-kind-puzzle = Задача
embed-opens = Открывается
embed-at-start = С начала
embed-here = С этой позиции
embed-solution = Решение
embed-solution-about = Запишите ходы и ответы знаками { $pits }. Если поле пусто, один ход оценит компьютер.
embed-open = { $game }: открыть доску
embed-try-frame = Если на странице видна только ссылка, скрипт не загрузился. Выберите Iframe.

## Paper
paper-print = Печать
paper-worksheet = Рабочий лист
paper-name = Имя:
paper-task = Ваш ряд — нижний. Запишите, из какой лунки ходить и как играть дальше.
paper-task-two-rows = Ваши ряды — два нижних. Запишите, из какой лунки ходить и как играть дальше.
paper-task-directions = Добавьте направление: L (влево) или R (вправо).
paper-answer = Ответ:
paper-answers = Ответы
paper-answers-about = Искомые ходы выделены жирным, между ними — ответы соперника.
paper-seeds = Подойдут фасоль, бусины или камешки. Сядьте по обе стороны доски и следуйте стрелкам.

## An embedded board (embedded too)
embed-restart = Начать заново
embed-sound-on = Включить звук
embed-sound-off = Выключить звук
embed-bad-attribute = В атрибуте этой доски ошибка. { $cause }
embed-not-a-move = «{ $text }» — не ход. Допустимы { $pits }, r и s.
embed-illegal-move = Ход { $text } невозможен. { $cause }
embed-replaying = При просмотре ходить нельзя.
embed-unreadable = Сохранённая партия не читается и отложена. { $cause }
embed-cannot-save = Этот браузер не даёт сохранить партию. Игра продолжается.
embed-ply = «{ $text }» — не «end» и не число ходов от 0 до { $n }.
embed-not-a-pit = «{ $text }» — не лунка. Используйте { $pits }.
embed-bad-solution = Решение этой задачи невозможно сыграть. { $cause }
embed-no-try = Сейчас задача не принимает ходов.
embed-restarted = «Назад» вернёт прошлую партию.
embed-marked = Отмечены ({ $name }): { $pits }.
board-marked = Отмечена.
quiz-find = Найдите лучший ход.
quiz-missed = ✗ Не этот. Попробуйте ещё раз.
quiz-go-on = ✓ Верно. Продолжайте!
quiz-solved = ✓ Верно. Решено!
quiz-answer = Ответ: { $text }
quiz-reveal = Показать ответ

## My games
games-title = Мои партии
games-none = Партий пока нет. Здесь хранится всё, что вы сыграете, импортируете или расставите.
games-search = Поиск игроков и турниров
games-searching = Поиск…
games-count = { $n ->
    [one] { $n } партия
    [few] { $n } партии
   *[other] { $n } партий
}
games-any-game = Любая игра
games-any-result = Любой исход
games-your-turn = Ваш ход
games-unsent = Ещё не отправлено
games-their-turn = Ждём ответа
games-superseded = В силе другая версия этой партии
games-ongoing = Не окончена
games-south-won = Победил Юг
games-north-won = Победил Север
games-all = Все партии
games-collection = Сборник
games-collection-of = { $n ->
    [one] Сборник из { $n } партии
    [few] Сборник из { $n } партий
   *[other] Сборник из { $n } партий
}
games-incomplete = Неполный
games-incomplete-about = Импорт был прерван. Импортируйте файл снова, чтобы добавить остальное.
games-pasted = Вставлено
games-last-analysis = Мой последний анализ
games-number = Партия { $n }
games-set-up = { $game }: мой анализ
games-annotated = С заметками
games-result = { $n ->
    [one] { $text } за { $n } ход
    [few] { $text } за { $n } хода
   *[other] { $text } за { $n } ходов
}
games-row = { $game }: { $one } — { $two }
games-players = { $one } — { $two }
games-unfinished = { $n ->
    [one] Не окончена, { $n } ход
    [few] Не окончена, { $n } хода
   *[other] Не окончена, { $n } ходов
}
games-unreadable = Партия не открывается и хранится как есть
games-resume = Продолжить
games-replay = Смотреть
games-other-actions = Ещё
games-delete = Удалить
games-deleted = { $n ->
    [one] Удалена { $n } партия.
    [few] Удалены { $n } партии.
   *[other] Удалено { $n } партий.
}
games-bin = Корзина
games-bin-about = Удалённые партии лежат здесь, пока вы не очистите корзину. В копию они не входят.
games-bring-back = Достать
games-empty-bin = Очистить корзину
games-empty-bin-about = Все партии из корзины исчезнут навсегда.
games-delete-for-good = Удалить навсегда
games-bin-emptied = Корзина пуста.
games-results-changed = В счёте побед и поражений она больше не учитывается.
games-undelete = Вернуть
games-undeleted = { $n ->
    [one] Возвращена { $n } партия.
    [few] Возвращены { $n } партии.
   *[other] Возвращено { $n } партий.
}
games-more = Показать ещё
games-results = Результаты против компьютера
games-level = Уровень
games-won = Победа
games-drawn = Ничья
games-lost = Проигрыш
games-saving = Сохранение…
games-imported = { $n ->
    [0] Эти партии уже были здесь.
    [one] Импортирована { $n } партия.
    [few] Импортированы { $n } партии.
   *[other] Импортировано { $n } партий.
}
games-export-all = Экспорт всех
games-export-collection = Экспорт сборника
games-export-found = Экспорт этих партий
games-exported = { $n ->
    [one] В загрузках { $n } партия.
    [few] В загрузках { $n } партии.
   *[other] В загрузках { $n } партий.
}
games-left-out = Пропущено, так как не открывается: { $n }.
games-in-files = В один файл они не поместились. Всего файлов: { $n }.
games-not-exported = Ничего не удалось экспортировать. { $cause }
games-back-up = Сохранить копию
games-backed-up = Копия лежит в загрузках.
games-may-be-evicted = Этот браузер может стереть партии, поэтому сохраните копию. Чтобы перейти в приложение: сохраните копию, установите его и восстановите её там.
games-restore = Восстановить
games-restored = { $n ->
    [one] Восстановлено: добавлена { $n } партия.
    [few] Восстановлено: добавлены { $n } партии.
   *[other] Восстановлено: добавлено { $n } партий.
}
games-restored-other = Восстановлено.
games-restored-later = { $n ->
    [one] Обновлена { $n } партия.
    [few] Обновлены { $n } партии.
   *[other] Обновлено { $n } партий.
}
games-restored-forked = { $n ->
    [one] В { $n } партии здесь были другие ходы или заметки, сохранены обе версии.
    [few] В { $n } партиях здесь были другие ходы или заметки, сохранены обе версии.
   *[other] В { $n } партиях здесь были другие ходы или заметки, сохранены обе версии.
}
games-restored-unreadable = { $n ->
    [one] { $n } партия не открывается и хранится как есть.
    [few] { $n } партии не открываются и хранятся как есть.
   *[other] { $n } партий не открываются и хранятся как есть.
}
games-restored-players = { $n ->
    [one] Добавлен { $n } игрок.
    [few] Добавлены { $n } игрока.
   *[other] Добавлено { $n } игроков.
}
games-restored-lessons = { $n ->
    [one] Добавлен { $n } пройденный урок.
    [few] Добавлены { $n } пройденных урока.
   *[other] Добавлено { $n } пройденных уроков.
}
games-restored-puzzles = { $n ->
    [one] Добавлена { $n } решённая задача.
    [few] Добавлены { $n } решённые задачи.
   *[other] Добавлено { $n } решённых задач.
}
games-restore-cut-short = Восстановление было прервано. Восстановите копию снова, чтобы добавить остальное.
games-restored-training = Добавлены рейтинги и тренировки.
games-restored-renamed = Приняты более поздние изменения игроков или сборников.
games-restored-settings = Теперь действуют настройки из копии.
games-restored-our-rules = В том числе более позднее изменение в разделе «Наши правила».
games-not-a-backup = Из этого файла нельзя восстановить данные, ничего не изменилось. { $cause }
games-failed = Хранилище недоступно: { $cause }

## Notices and refusals
notice-bad-link = Эта ссылка не открывается. { $cause }
notice-unknown-part = Часть ссылки «{ $text }» неизвестна и пропущена.
notice-old-link = Это старая ссылка. Вот партия в нынешнем виде.
notice-link-contradicts = В этой ссылке не те ходы, что в вашей партии. Показана партия из ссылки, а в разделе «Мои партии» есть обе.
notice-link-fits-several = Эта ссылка подходит к нескольким вашим партиям, поэтому открыта как новая. Они не изменились.
notice-link-moves-for-you = В этой ссылке есть ваш ход, сделанный не на этом устройстве.
notice-code-copied = Код скопирован. Отправьте его другу, чтобы вставить в «Импорт».
notice-link-copied = Ссылка скопирована. Вставьте её в сообщение другу.
notice-no-page = По адресу «{ $text }» нет страницы.
notice-no-game = Этой партии нет на устройстве.
notice-hidden-move = Лунка выбрана втайне. Партию можно разобрать, когда выберут оба.
notice-cannot-save = Партия не сохраняется ({ $cause }). Можно играть дальше и сберечь её через «Поделиться».
notice-cannot-read = Ваши партии и настройки сейчас не читаются ({ $cause }). Ничего не стёрто.
notice-written-back = Браузер потерял сохранённые данные. То, что осталось в этой вкладке, сохраняется заново. Остальное вернёт копия.
notice-game-aside = Ваша последняя партия не открывается и хранится как есть в разделе «Мои партии». { $cause }
notice-settings-aside = Ваши настройки не читаются и отложены. { $cause }
notice-player-unreadable = Данные одного игрока не читаются и хранятся как есть. { $cause }
notice-no-language = Не удалось загрузить этот язык. { $cause }

## What is wrong with a link or a stored game (embedded too)
error-preset = Игры «{ $text }» нет. Есть такие: { $choices }.
error-other = { $text }
error-option = В игре { $game } нет параметра «{ $text }».
error-value = Параметр { $option } не может быть «{ $text }». Допустимы: { $choices }.
error-contradiction = Параметру «{ $text }» заданы два разных значения.
error-position-parts = Позиция — это { $n } лунок, 2 казны и очередь хода через «-».
error-position-reserves = Позиция — это лунки ({ $n }), 2 запаса и очередь хода через «-».
error-position-count = В позиции «{ $text }» — не число камней.
error-position-side = Очередь хода в позиции — S, N или X, а не «{ $text }».
error-position-seeds = { $n ->
    [one] В позиции не больше { $n } камня.
    [few] В позиции не больше { $n } камней.
   *[other] В позиции не больше { $n } камней.
}
error-position-chain = В позиции цепочка не может ждать в лунке «{ $text }».
error-position-tuzdyk = В позиции лунка { $pit } не может быть туздыком.
error-position-house = В позиции лунка { $pit } не может быть домом.
error-position-blocked = В позиции лунка { $pit } не может быть заперта.
error-position-mandarin = В позиции в лунке { $pit } не может быть мандарина.
error-position-note = В позиции «{ $text }» не может стоять после очереди хода.
error-position-result = В конце оконченной партии бао стоит X-S, X-N или X-D: победитель или ничья.
error-position-debt = Долг игрока не может быть больше { $n }.
error-position-unlent = Долг игрока не может быть больше добычи соперника.
error-position-no-reserve = В этой игре нет камней в запасе.
error-position-one-hand = Для двух рук сразу нужен параметр opening=together.
error-position-too-much-worth = В позиции не больше 105 очков, считая мандаринов.
error-position-no-chains = В позиции ждёт цепочка, а для неё нужен параметр chain=optional.
error-not-a-move = Ход { $n }, «{ $text }»: допустимы только { $pits }, r и s.
error-illegal-move = Ход { $n }, { $text }, невозможен. { $cause }
error-too-many-moves = В ссылке не больше { $n } ходов.
error-seal = Часть «sealed» повреждена: «{ $text }» не означает никакого хода.
error-end = Окончание «{ $text }» неизвестно. Допустимы agreed, south-resigned, north-resigned, south-timeout и north-timeout.
error-end-after-end = Указано окончание, но партия уже закончена ходами.
error-seat = Сторона { $side } — это «human» или уровень от 1 до 8, а не «{ $text }».
error-view = Вид — south или north, а не «{ $text }».
error-long-id = В части «game» не больше { $n } символов.
error-clock = Часы — это от 1 до { $most } секунд каждому и до { $n } за ход, например 300+3, а не «{ $text }».
error-newer = Это записано более новой версией игры.
error-too-large = Размер больше { $n } МБ.
error-damaged = Данные повреждены: { $text }

## The rules page
rules-title = Правила
rules-own = Свои правила
rules-seeds-each = { count-seeds } в лунке
rules-goal = У каждого игрока ряд из шести лунок и казна справа. Побеждает тот, у кого в конце в казне больше.
rules-goal-kazan = У каждого игрока ряд из { $n } лунок-отау, пронумерованных слева направо. Его казна — казан — лежит рядом, в середине доски. Побеждает тот, у кого в конце в казане больше.
rules-goal-mirrored = У каждого игрока ряд из { $n } лунок и казна слева. Побеждает тот, у кого в конце в казне больше.
rules-goal-bao = У каждого игрока два ряда по восемь лунок: передний, в середине доски, и задний. Казны нет. Чтобы победить, опустошите передний ряд соперника или оставьте его без ходов.
rules-goal-oanquan = У каждого игрока пять лунок — это поля, а камни на них — жители. Две крайние лунки ничьи, и в начале в каждой лежит большой камень — мандарин, то есть вельможа. Побеждает тот, кто к концу набрал больше.
rules-start = В начале в каждой лунке { count-seeds }.
rules-start-bao = В начале у каждого 6 камней в квадратной лунке — доме — и по 2 в двух лунках справа от неё. Остальные 22 ждут в запасе.
rules-start-uneven = Эта партия начинается с особой позиции: всего { count-seeds }.
rules-shuffle = Ровная расстановка выгодна тому, кто начинает, поэтому сначала перемешайте: разложите камни одного ряда неровно и повторите те же числа в другом, считая слева от каждого игрока.
rules-sowing = Посев
rules-direction-counter-clockwise = Выберите лунку своего ряда. Её камни раскладываются по одному против часовой стрелки в лунки обоих рядов и в вашу казну, но не в чужую.
rules-direction-clockwise = Выберите лунку своего ряда. Её камни раскладываются по одному по часовой стрелке в лунки обоих рядов и в вашу казну, но не в чужую.
rules-free-turn-on = Если последний камень попал в вашу казну, вы ходите снова.
rules-free-turn-off = Повторных ходов нет: последний камень в казне заканчивает ход.
rules-capture-always = Если последний камень попал в пустую лунку вашего ряда, он идёт в вашу казну со всеми камнями напротив, даже если их нет.
rules-capture-facing = Если последний камень попал в пустую лунку вашего ряда, а напротив есть камни, все они вместе с ним идут в вашу казну.
rules-capture-off = Захватов нет: последний камень в пустой лунке заканчивает ход.
rules-capture-seed-stays = Если последний камень попал в пустую лунку вашего ряда, камни напротив идут в вашу казну. Ваш камень остаётся на месте.
rules-chain-off = Цепочек нет: последний камень, упавший на другие, заканчивает ход.
rules-chain-optional = Если последний камень упал на другие в любом ряду, вы решаете: взять их все и сеять дальше или остановиться и закончить ход. Последний камень цепочки действует как любой последний камень. Пока цепочка ждёт, ход не окончен. Если в этот момент ряд пуст, посев может его наполнить, а остановка может закончить партию.
rules-chain-forced = Если последний камень упал на другие в любом ряду, вы берёте их все и сеете дальше, пока последний камень не попадёт в пустую лунку или в вашу казну.
rules-end = Конец партии
rules-empty-row-ends = Партия кончается, когда после хода один из рядов пуст.
rules-empty-row-waits = Партия кончается, когда у того, чей ход, нет камней. До этого пустой ряд может снова наполниться.
rules-store-leftover-own = Каждый кладёт камни своего ряда в свою казну.
rules-store-leftover-finisher = Хозяин пустого ряда забирает все оставшиеся камни.
rules-store-leftover-nobody = Камни, оставшиеся на доске, никому не достаются.
rules-sow-harvest = Выберите лунку своего ряда. Её камни раскладываются по одному против часовой стрелки в лунки обоих рядов. В казну не сеют, и ходят всегда по очереди.
rules-lap = Полный круг
rules-skip-origin = Двенадцать камней и больше обходят всю доску. Лунка, из которой их взяли, каждый раз пропускается.
rules-harvest = Сбор
rules-twos-and-threes = Если с вашим последним камнем в лунке чужого ряда стало 2 или 3, вы их собираете. Затем собираете предыдущую лунку, если в ней 2 или 3, и так далее в пределах этого ряда.
rules-grand-slam-captures = Сбор может опустошить весь ряд.
rules-grand-slam-no-capture = Ход, который собрал бы все камни этого ряда, разрешён, но ничего не собирает.
rules-starvation-reap = Кормить соперника не обязательно. Но игрок, чей ряд пуст к его ходу, забирает все камни с доски, и партия кончается.
rules-starvation-feed = Если ряд соперника пуст, вы обязаны положить в него камень. Когда ходить нечем, партия кончается и каждый забирает свой ряд.
rules-majority-play-on = Больше половины всех камней — верная победа. Можно на этом закончить или играть дальше.
rules-majority-ends = Партия кончается, когда кто-то набрал больше половины всех камней.
rules-stalemate = Если позиция повторилась, а камни есть в обоих рядах, партия кончается. Когда несколько камней просто ходят по кругу, можно договориться закончить и сосчитать.
rules-leftover-nobody = Камни, оставшиеся при этом на доске, никому не достаются.
rules-leftover-own = После этого каждый забирает камни своего ряда.
rules-sow-mangala = Выберите лунку (кую) своего ряда. Один камень остаётся в ней, остальные раскладываются по одному против часовой стрелки в лунки обоих рядов и в вашу казну (хазине). Одиночный камень просто переходит дальше.
rules-even-title = Чётные лунки
rules-even = Если с вашим последним камнем в лунке чужого ряда стало чётное число, вы забираете из неё все камни.
rules-end-mangala = Партия кончается, когда один из рядов пуст. Хозяин пустого ряда забирает все оставшиеся камни, даже если ряд опустошил захват соперника.
rules-sow-kazan = Выберите лунку своего ряда. Один камень (кумалак) остаётся в ней, остальные раскладываются по одному против часовой стрелки в лунки обоих рядов. Одиночный камень просто переходит дальше. В казаны не сеют, и ходят всегда по очереди.
rules-tuzdyk-title = Туздык
rules-tuzdyk = Если с вашим последним камнем в лунке чужого ряда стало 3, вы их забираете, а лунка до конца партии становится вашим туздыком.
rules-tuzdyk-limits = Туздык может быть только один. Им не бывает лунка 9 и лунка с тем же номером, что у туздыка соперника. Тогда три камня остаются на месте.
rules-toll-title = Посев в туздык
rules-toll = Каждый камень, попавший в туздык, идёт в казан его владельца, кто бы ни сеял.
rules-end-kazan = Кормить соперника не обязательно. Партия кончается, когда у того, чей ход, нет камней (атсырау).
rules-notation-title = Запись ходов
rules-notation = Ход записывают номерами первой и последней лунок. После захвата указывают новую сумму в казане: 65(10). X означает туздык.
rules-sow-ouril = Выберите лунку своего ряда. Её камни раскладываются по одному против часовой стрелки в лунки обоих рядов. В казну не сеют.
rules-single-waits = Нельзя ходить одиночным камнем, пока можно сходить из лунки, где их больше. Но кормление важнее: если накормить чужой ряд могут только одиночные камни, ими ходить можно.
rules-slam-again = Если вы собрали все камни чужого ряда, вы ходите снова и обязаны его накормить.
rules-shot-title = Выстрел
rules-shot = Если последний камень попал в пустую лунку вашего ряда, а напротив есть камни, вы стреляете: все они вместе с ним идут в вашу казну. В любой пустой лунке ваша рука «умирает», и ход кончается.
rules-shot-after-store = Стрелять можно, только если после последнего выбора лунки вы прошли свою казну.
rules-opening-together = Оба игрока начинают сразу. Каждый втайне выбирает лунку, и две руки кладут камни в такт. Если рука закончила в своей казне, другая ждёт, пока первая выберет снова. Когда одна рука умирает, другая доигрывает свой ход. Затем ходит тот, чья рука умерла первой, а дальше ходят по очереди. Если руки умерли вместе, ходит первый игрок.
rules-opening-alternate = Игроки с самого начала ходят по очереди.
rules-end-congkak = Игрок с пустым рядом пропускает ход. Партия кончается, когда все лунки пусты.
rules-sources-title = В чём источники расходятся
rules-sources-congkak = На турнирах в Малайзии стрелять можно, только пройдя казну; так и здесь в чонгкаке. В сунгке этого не требуется. Во многих семьях играют раундами, со «сгоревшими» лунками, но на турнирах каждый раз расставляют камни заново, и здесь тоже. О столкновении двух рук источники молчат. Здесь, если обе закончили в одной лунке, её хозяин сеет дальше, а другая рука умирает. Если они стреляют друг в друга, каждая получает по камню.
rules-words-congkak = По-малайски лунка — kampung, казна — rumah, камень — buah. Стрелять — tembak, умереть — mati.
rules-words-sungka = По-филиппински лунка — bahay, а казна — ulo. По-явански это sawah и lumbung.
rules-sow-bao = Выберите свою лунку, где есть хотя бы два камня, и направление. Её камни раскладываются по одному по кругу в двух ваших рядах.
rules-relay-bao = Если последний камень упал на другие и ничего не захватил, вы берёте их все и сеете дальше. Последний камень в пустой лунке заканчивает ход.
rules-capture-bao = Если первая горсть кончилась в непустой лунке вашего переднего ряда, а напротив есть камни, вы забираете камни напротив. Их вы сеете по своему переднему ряду, начиная с крайней лунки. Каждая следующая горсть этого хода тоже может захватить. Горсть, в которой больше 15 камней, никогда не начинает захват.
rules-nearer-end = После захвата в двух лунках у любого края сеют с этого края. После любого другого — с того края, при котором рука сохраняет направление.
rules-must-capture = Если есть ход, который начинается с захвата, вы обязаны сделать такой ход.
rules-takasa-title = Ход без захвата
rules-takasa = Ход, который не начинается с захвата, называется такаса и дальше тоже ничего не захватывает. Если можно, его начинают в переднем ряду. Если все камни вашего переднего ряда лежат в одной крайней лунке, их нужно сеять к середине.
rules-first-stage-title = Первая стадия
rules-first-stage = Пока у вас есть запас, в начале каждого хода вы добавляете из него один камень в непустую лунку переднего ряда. Если напротив есть камни, вы их забираете. В четырёх средних лунках вы сами выбираете, с какого края их сеять.
rules-first-stage-takasa = Если захвата нет, вы сеете в любую сторону из лунки, в которую добавили камень. Потеряв дом, вы можете выбрать одиночный камень, только если в переднем ряду нет лунки полнее.
rules-house-title = Дом
rules-house = Дом остаётся вашим, пока впервые не опустеет — от вашего хода или от захвата. В первой стадии у него два свойства, пока в нём не меньше шести камней. Такаса, которая кончилась в нём, останавливается. Если в нём кончился ход с захватом, а забирать нечего, вы решаете: остановиться или посеять дом и потерять его.
rules-house-tax = Начать такасу из такого дома можно, только если остальной передний ряд пуст. Тогда из дома уходят лишь два камня.
rules-takasia-title = Такасия
rules-takasia = Когда оба запаса пусты, такаса может запереть лунку. Для этого у соперника не должно быть захвата, а все захваты, которыми вы грозите, должны начинаться со взятия одной и той же лунки. Один ход сопернику нельзя из неё сеять, а попавший в неё последний камень там и остаётся. Нельзя запереть дом, где не меньше шести камней. Нельзя запереть и единственную непустую лунку переднего ряда или единственную в нём, где камней два и больше.
rules-end-bao = Вы побеждаете, как только передний ряд соперника опустел или ему нечем ходить.
rules-notation-bao = Ход записывают как ряд, лунку и направление: A7L. A — передний ряд, B — задний; у второго игрока буквы строчные. Номера лунок, лево (L) и право (R) считают со стороны того, кто ходит. При захвате камнем из запаса буква означает край, с которого сеют. Знак * отмечает такасу, а ** — ход игрока с запертой лункой. Знак > означает посев дома, а s — остановку в нём.
rules-sources-bao = Это правила чемпионата Занзибара в записи Алекса де Вогта и Йеруна Донкерса. Другие источники расходятся в том, как быть с домом, где меньше шести камней, останавливает ли дом посев, когда запас уже пуст, и обязывает ли такасия к захвату.
rules-sources-kujifunza = Это бао без запаса, дома и такасии. В остальном действуют правила чемпионата Занзибара.
rules-decisions-bao = Источники не говорят, что делать, если игра не кончается. Здесь повторение позиции — ничья, а ход длиннее 1000 горстей запрещён.
rules-words-bao = На суахили камень — kete, лунка — shimo, крайняя лунка — kichwa, дом — nyumba. Захватить — kula. Первая стадия — namua, вторая — mtaji.
rules-sow-oanquan = Выберите своё поле и направление. Его жители раскладываются по одному по кругу, в крайние лунки тоже. Затем посмотрите на следующую лунку. Если это поле с жителями, ваше или чужое, вы берёте их и сеете дальше. Если это непустая крайняя лунка, ход окончен.
rules-capture-oanquan = Если следующая лунка пуста, вы забираете всё из лунки за ней. Пока дальше снова идут пустая лунка и полная, вы забираете и её. Две пустые лунки подряд ничего не дают. На этом ход окончен.
rules-gap-any = Пустая крайняя лунка считается как любая пустая.
rules-gap-field = Захват даёт только пустое поле. Пустая крайняя лунка заканчивает ход.
rules-mandarin-title = Мандарины
rules-mandarin-10 = Мандарина забирают вместе с жителями из его лунки, и он стоит десять очков.
rules-mandarin-5 = Мандарина забирают вместе с жителями из его лунки, и он стоит пять очков.
rules-young-open = Его можно забрать, как бы мало жителей с ним ни было.
rules-young-safe = Пока жителей с ним меньше пяти, он юный, и забрать его нельзя.
rules-refill-title = Пустые поля
rules-refill = Если к вашему ходу все ваши поля пусты, вы берёте пять жителей из своей добычи и кладёте по одному на каждое. Недостающих вы занимаете. Долг виден как счёт ниже нуля и гасится следующими захватами.
rules-end-oanquan = Партия кончается, когда обе крайние лунки пусты или когда добычи обоих игроков не хватает, чтобы заполнить пустые поля. Затем каждый забирает жителей со своих полей. То, что осталось в крайних лунках, никому не достаётся.
rules-sources-oanquan = В разных семьях по-разному решают, сколько стоит мандарин, можно ли забирать юного и даёт ли захват пустая крайняя лунка. Всё это можно выбрать: «Новая партия», затем «Настроить». Источники не говорят, что делать, если игра не кончается. Здесь партия кончается, если позиция повторилась или долг превысил бы 100.
rules-words-oanquan = По-вьетнамски житель — dân, мандарин — quan, поле — ô. Сеять — rải, захватить — ăn, занять — vay.
rules-controls = Касания, мышь и клавиши
rules-pointer = Чтобы сходить, коснитесь лунки или щёлкните по ней. Наведите указатель или удерживайте, чтобы увидеть, что даст ход. Касание доски пропускает анимацию.
rules-directions = Если сеять можно в обе стороны, коснитесь лунки, а затем стрелки, или проведите от лунки пальцем. Мышью щёлкните по той половине лунки, в сторону которой хотите сеять.
rules-keys = Tab и стрелки переходят между лунками, Enter делает ход. Цифры ходят из ваших лунок по порядку, R сеет дальше, S останавливает, U возвращает ход, Y повторяет, L снова показывает последний ход, а B читает доску программе чтения с экрана. Если из лунки можно сеять в обе стороны, направление выбирают стрелки.

## Study: what its screens share (embedded too)
study-back = Назад
study-done = Готово
study-south = Юг
study-north = Север
study-missed = Не эта.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Нажмите «Совет» ещё раз, чтобы увидеть ход.
hint-wins-surely = При лучшей игре это победа.
hint-wins = При лучшей игре это победа с перевесом в { count-seeds }.
hint-draws = При лучшей игре это ничья.
hint-best = Это лучший ход на перспективу.
look-win = Здесь можно выиграть партию.
look-capture = Поищите захват.
look-harvest = Поищите для сбора единицу или двойку.
look-even = Поищите нечётную лунку, которую можно сделать чётной.
look-sweep = Можно забрать сразу несколько лунок.
look-lap = Можно обойти доску и сделать захват.
look-kroo = Пора сеять из большой лунки.
look-mandarin = Можно забрать мандарина.
look-setup = Повторный ход может привести к захвату.
look-turn = Поищите повторный ход.
look-turns = Верный порядок даст несколько повторных ходов.
look-clearing = Начните повторные ходы поближе к казне.
look-chain = Поищите длинную цепочку.
look-tuzdyk = Можно побороться за туздык.
look-combination = Тихий ход сейчас принесёт камни потом.
look-ending = Подумайте, кому достанутся последние камни.
look-starving = Подумайте, у кого кончатся ходы.
look-rescue = Камни в опасности. Спасите их.
look-overload = Камни в опасности. Сбейте прицел лунке, которая им грозит.
look-denial = Соперник вот-вот объявит туздык.
look-safety = Большинство ходов подставляет камни. Найдите ход надёжнее.
look-threat = Можно нацелиться на чужие камни.
look-fork = Можно создать сразу две угрозы.
look-building = Пополните свою большую лунку.
look-hoarding = Держите камни на своей стороне.
look-waiting = Копите ходы, которые не отдают камней.
look-squeeze = Лишите соперника выжидательных ходов.
look-race = Кто первым останется без камней, заберёт остальные. Спешите.
look-house = Берегите свой дом.
look-front = Держите передний ряд полным.
why-forced = Это ваш единственный ход.
why-win = Этот ход выигрывает партию.
why-win-later = Это ведёт к победе за несколько ходов.
why-capture = Этот ход забирает { count-seeds }.
why-harvest = Этот ход собирает { count-seeds }.
why-even = Этот ход делает лунку чётной и забирает { count-seeds }.
why-sweep = Этот ход забирает { count-seeds } сразу из нескольких лунок.
why-lap = Этот ход обходит доску и забирает { count-seeds }.
why-kroo = Большая лунка делает полный круг и собирает { count-seeds }.
why-mandarin = Этот ход забирает мандарина: всего +{ $seeds } к счёту.
why-setup = Это даёт повторный ход, а затем можно забрать { count-seeds }.
why-turn = Это даёт повторный ход.
why-turns = Это начало серии повторных ходов, которая принесёт вам { count-seeds }.
why-clearing = Сначала освобождается лунка у казны. Затем повторные ходы приносят вам { count-seeds }.
why-chain = За этот ход можно получить { count-seeds }.
why-long-turn = Так начинается долгий ход, который принесёт как минимум { count-seeds }.
why-tuzdyk = Так можно получить туздык.
why-combination = После лучших ответов у вас будет ход, который принесёт { count-seeds }.
why-ending = Это ведёт к концу партии, и при подсчёте вы получите { count-seeds }.
why-starving = Скоро у кого-то кончатся ходы, и вы получите с доски { count-seeds }.
why-rescue = Соперник грозил забрать { count-seeds }, а теперь не может.
why-overload = Этот ход пополняет лунку, которая грозила забрать { count-seeds }, и теперь она промахнётся.
why-denial = Этот ход не даёт сопернику сейчас объявить туздык.
why-safety = { $seeds ->
    [0] После него сопернику нечего забрать.
   *[other] После него соперник может сразу забрать только { count-seeds }.
}
why-threat = Это угроза забрать { count-seeds } следующим ходом.
why-fork = Это две угрозы сразу. При любом ответе вы сможете забрать хотя бы { count-seeds }.
why-building = Ваша большая лунка растёт: теперь в ней { count-seeds }.
why-hoarding = Этот ход не отдаёт сопернику ни камня.
why-waiting = { $seeds ->
    [one] У вас остаётся { $seeds } выжидательный ход, который не отдаёт камней.
    [few] У вас остаётся { $seeds } выжидательных хода, которые не отдают камней.
   *[other] У вас остаётся { $seeds } выжидательных ходов, которые не отдают камней.
}
why-squeeze = { $seeds ->
    [0] У соперника не остаётся выжидательных ходов, которые не отдают камней.
    [one] У соперника остаётся только { $seeds } выжидательный ход.
    [few] У соперника остаётся только { $seeds } выжидательных хода.
   *[other] У соперника остаётся только { $seeds } выжидательных ходов.
}
why-race = { $seeds ->
    [one] Если не помешают, вы затем опустошите свой ряд за { $seeds } ход и заберёте остальное.
    [few] Если не помешают, вы затем опустошите свой ряд за { $seeds } хода и заберёте остальное.
   *[other] Если не помешают, вы затем опустошите свой ряд за { $seeds } ходов и заберёте остальное.
}
why-house = Этот ход бережёт ваш дом, а в нём { count-seeds }.
why-front = Этот ход сохраняет { count-seeds } в вашем переднем ряду.

## What is wrong with a move. “It” is the move that was played.
allowed-win = После него соперник может закончить партию победой.
allowed-capture = После него соперник может забрать { count-seeds }.
allowed-harvest = После него соперник может собрать { count-seeds }.
allowed-even = После него соперник может сделать лунку чётной и забрать { count-seeds }.
allowed-sweep = После него соперник может забрать { count-seeds } сразу из нескольких лунок.
allowed-lap = После него соперник может обойти доску и забрать { count-seeds }.
allowed-kroo = После него большая лунка соперника может сделать полный круг и собрать { count-seeds }.
allowed-mandarin = После него соперник может забрать мандарина: всего +{ $seeds } к его счёту.
allowed-setup = После него соперник может получить повторный ход, а затем забрать { count-seeds }.
allowed-turn = Это даёт сопернику повторный ход.
allowed-turns = Это даёт сопернику серию повторных ходов, которая принесёт { count-seeds }.
allowed-clearing = Это даёт сопернику серию повторных ходов, которая принесёт { count-seeds }.
allowed-chain = Это даёт сопернику ход, который принесёт { count-seeds }.
allowed-long-turn = Это даёт сопернику ход, который принесёт как минимум { count-seeds }.
allowed-tuzdyk = После него соперник может объявить туздык.
allowed-combination = Чуть позже у соперника будет ход, который принесёт { count-seeds }.
allowed-ending = Это ведёт к концу партии, и при подсчёте соперник получит { count-seeds }.
allowed-starving = Скоро у кого-то кончатся ходы, и соперник получит с доски { count-seeds }.
spent-hoarding = Этот ход отправляет { count-seeds } в ряд соперника.
spent-building = Этот ход тратит большую лунку ({ count-seeds }) и ничего не собирает.
spent-house = С этим ходом вы теряете дом.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Единственный ход
idea-win = Победа в партии
idea-capture = Захваты
idea-harvest = Единицы и двойки
idea-even = Чёт и нечет
idea-sweep = Несколько лунок сразу
idea-lap = Захват после круга
idea-kroo = Когда сеять большую лунку
idea-mandarin = Мандарины
idea-setup = Повторный ход и захват
idea-turn = Повторные ходы
idea-turns = Порядок повторных ходов
idea-clearing = Лунка у казны
idea-chain = Длинные цепочки
idea-tuzdyk = Как взять туздык
idea-combination = Расчёт наперёд
idea-ending = Закончить вовремя
idea-starving = Когда кончаются ходы
idea-rescue = Спасение камней
idea-overload = Переполнение лунки
idea-denial = Защита от туздыка
idea-safety = Надёжные ходы
idea-threat = Угрозы
idea-fork = Две угрозы сразу
idea-building = Растим большую лунку
idea-hoarding = Бережём камни
idea-waiting = Выжидательные ходы
idea-squeeze = Не дать выжидать
idea-race = Гонка к пустому ряду
idea-house = Дом
idea-front = Передний ряд

## Lessons
lesson-title = Научиться играть
lesson-offer = Научите меня
lesson-about = Выберите игру и учитесь, играя, шаг за шагом. На каждую уйдёт около двух минут.
lesson-step = Шаг { $n } из { $all }
lesson-skipped = Молодец! Вы пропустили шаг { $n }. Пройдите его, чтобы закончить урок.
lesson-go-to = Шаг { $n }
lesson-again = Ещё раз
lesson-skip = Пропустить
lesson-next = Дальше
lesson-sow-to-store = Посев
lesson-sow-to-store-task = Ваша сторона — красная, с солнышком. Коснитесь лунки у стрелки, чтобы посеять её камни.
lesson-sow-to-store-done = В каждую лунку и в вашу казну упало по камню. Побеждает тот, у кого в казне больше.
lesson-free-turn = Повторный ход
lesson-free-turn-task = Найдите лунку, последний камень из которой попадёт точно в вашу казну.
lesson-free-turn-done = Последний камень в казне даёт ещё один ход. Всегда ищите такой!
lesson-no-free-turn = Без повторного хода
lesson-no-free-turn-task = Сходите из отмеченной лунки. Последний камень попадёт точно в вашу казну.
lesson-no-free-turn-done = По этим правилам ваш ход всё равно окончен.
lesson-capture = Захват
lesson-capture-task = Найдите лунку, последний камень из которой попадёт в вашу пустую лунку напротив 6 камней.
lesson-capture-done = Этот камень и все камни напротив идут в вашу казну. Осторожно: соперник тоже так умеет.
lesson-seed-stays-done = Камни напротив идут в вашу казну, а ваш камень остаётся. Осторожно: соперник тоже так умеет.
lesson-lone-capture = Захват одного камня
lesson-lone-capture-task = Ход из отмеченной лунки кончается в пустой, и напротив тоже пусто. Попробуйте.
lesson-lone-capture-done = В этой игре последний камень забирают, даже если напротив пусто.
lesson-forced-chain = Лавина
lesson-forced-chain-task = Сходите из отмеченной лунки и смотрите, как последний камень упадёт на другие.
lesson-forced-chain-done = Вы берёте их все и сеете дальше, пока последний камень не попадёт в пустую лунку или в вашу казну.
lesson-optional-chain = Сеять или остановиться
lesson-optional-chain-task = Сходите из отмеченной лунки. Последний камень упадёт на другие: выберите «Сеять дальше».
lesson-optional-chain-done = Когда последний камень падает на другие, можно сеять их все дальше или остановиться.
lesson-chain-to-store = Оседлайте цепочку
lesson-chain-to-store-task = Найдите лунку, цепочка из которой кончится в вашей казне.
lesson-chain-to-store-done = Цепочка, которая кончилась в казне, тоже даёт повторный ход.
lesson-empty-row = Конец партии
lesson-empty-row-task = Партия кончается, когда ряд пуст. Сходите из последней лунки.
lesson-empty-row-done = Каждый кладёт свой ряд в казну, и у вас больше. Можно играть!
lesson-waiting-row = Конец партии
lesson-waiting-row-task = Партия кончается, когда к вашему ходу ваш ряд пуст. Сходите из последней лунки.
lesson-rest-for-nobody-done = Оставшиеся камни никому не достаются, а в казне у вас больше. Можно играть!
lesson-sow-round = Посев
lesson-sow-round-task = Ваша сторона — красная, с солнышком. Коснитесь лунки у стрелки, чтобы посеять её камни.
lesson-sow-round-done = В каждую лунку упало по камню, а в казну — нет. В казне лежит урожай: у кого больше, тот и победил.
lesson-harvest = Сбор
lesson-harvest-task = Найдите ход, после которого в последней лунке чужого ряда станет 2 или 3.
lesson-harvest-done = Эти камни — ваш урожай. Берегите свои лунки, где 1 или 2!
lesson-chained-harvest = Большой урожай
lesson-chained-harvest-task = Лунки перед последней тоже идут в счёт, пока в них 2 или 3. Соберите сразу три лунки.
lesson-chained-harvest-done = Сбор идёт назад до лунки, где камней слишком мало или много.
lesson-skip-origin = Полный круг
lesson-skip-origin-task = Двенадцать камней и больше обходят всю доску. Сходите из отмеченной лунки и следите за ней.
lesson-skip-origin-done = Исходная лунка пропускается и остаётся пустой.
lesson-starvation = Голод
lesson-starvation-task = Вы отстаёте. Отдайте самый последний камень и посмотрите, что будет.
lesson-starvation-done = К вашему ходу ряд пуст, и вы забираете все камни. Не оставляйте соперника ни с чем!
lesson-feed = Кормление
lesson-feed-task = Чужой ряд пуст, его нужно накормить. Найдите лунку, камни из которой до него дойдут.
lesson-feed-done = Если накормить нечем, партия кончается, и камни вашего ряда остаются вам.
lesson-grand-slam = Большой шлем
lesson-grand-slam-task = Ход из отмеченной лунки собрал бы все камни чужого ряда. Попробуйте.
lesson-grand-slam-done = Ход засчитан, но ничего не собирает: сопернику должно остаться чем ходить.
lesson-stalemate = Тупик
lesson-stalemate-task = Эти два камня гонялись друг за другом по кругу. Сходите ещё раз.
lesson-stalemate-done = Позиция повторилась: партия окончена, решает казна. Можно играть!
lesson-single-waits = Одиночные ждут
lesson-single-waits-task = Одиночный камень не ходит, пока есть лунка полнее. Найдите, откуда можно сходить.
lesson-single-waits-done = Одиночные камни ходят, только когда больше нечем.
lesson-slam-again = Большой шлем
lesson-slam-again-task = Ход из отмеченной лунки собирает весь чужой ряд. Сделайте его, а потом накормите этот ряд.
lesson-slam-again-done = После большого шлема вы ходите снова, чтобы сопернику было чем ходить.
lesson-leave-one = Посев
lesson-leave-one-task = Ваша сторона — красная, с солнышком. Коснитесь лунки у стрелки, чтобы посеять её камни.
lesson-leave-one-done = Один камень остался на месте. Остальные легли по одному в лунки и в вашу казну. У кого в казне больше, тот и победил.
lesson-even = Чётные лунки
lesson-even-task = Найдите ход, последний камень которого сделает лунку чужого ряда чётной.
lesson-even-done = Вы забираете всю эту лунку. Берегите свои нечётные!
lesson-empty-takes-all = Конец партии
lesson-empty-takes-all-task = Вы отстаёте. Сходите последним камнем и посмотрите, что будет.
lesson-empty-takes-all-done = Кто опустошил свой ряд, забирает всё остальное. Можно играть!
lesson-sow-kazan = Посев
lesson-sow-kazan-task = Ваша сторона — красная, с солнышком. Коснитесь лунки у стрелки, чтобы посеять её камни.
lesson-sow-kazan-done = Один камень остался на месте, остальные легли по одному в лунки. Добыча хранится в длинных казанах.
lesson-single-moves = Одиночный камень
lesson-single-moves-task = В отмеченной лунке всего один камень. Сходите им.
lesson-single-moves-done = Одиночный камень не остаётся на месте. Он идёт дальше и тоже может захватить.
lesson-tuzdyk = Туздык
lesson-tuzdyk-task = Найдите ход, после которого в последней лунке чужого ряда станет ровно 3.
lesson-tuzdyk-done = Теперь эта лунка — ваш туздык. Он бывает только один и никогда не в лунке 9.
lesson-toll = Туздык приносит доход
lesson-toll-task = Сходите из отмеченной лунки и следите за камнем, который упадёт в ваш туздык.
lesson-toll-done = Каждый упавший туда камень идёт в ваш казан, кто бы ни сеял.
lesson-majority = Конец партии
lesson-majority-task = Больше половины всех камней — это победа. Найдите захват, который её даст.
lesson-majority-done = Затем каждый кладёт свой ряд в свой казан. Можно играть!
lesson-sow-clockwise = Посев
lesson-sow-clockwise-task = Ваша сторона — красная, с солнышком. Коснитесь лунки у стрелки, чтобы посеять её камни.
lesson-sow-clockwise-done = Камни легли по одному по часовой стрелке, и в вашу казну тоже. Побеждает тот, у кого в казне больше.
lesson-relay = Сеем дальше
lesson-relay-task = Сходите из отмеченной лунки и смотрите, как последний камень упадёт на другие.
lesson-relay-done = Вы берёте их все и сеете дальше, пока последний камень не попадёт в пустую лунку.
lesson-shot = Выстрел
lesson-shot-task = Ход из отмеченной лунки кончается в вашей пустой, а напротив много камней. Сделайте его.
lesson-shot-done = Это выстрел: ваш камень и все камни напротив идут в вашу казну.
lesson-shot-after-store-done = Это выстрел: обе лунки идут в вашу казну. Он считается, только если рука уже прошла вашу казну.
lesson-both-hands = Оба сразу
lesson-both-hands-task = Партия начинается с гонки: оба втайне выбирают лунку. Выберите отмеченную.
lesson-both-hands-done = Ваша рука первой закончила в пустой лунке, поэтому теперь ваш ход. Дальше ходят по очереди.
lesson-empty-board = Конец партии
lesson-empty-board-task = Игрок с пустым рядом пропускает ход, а игра идёт, пока есть камни. Сходите последним камнем.
lesson-empty-board-done = Доска пуста, а в казне у вас больше. Можно играть!
lesson-two-rows = Два ваших ряда
lesson-two-rows-task = Два красных ряда — ваши. Коснитесь отмеченной лунки, а затем зелёной стрелки.
lesson-two-rows-done = Камни идут по кругу в двух ваших рядах, в любую сторону. Для хода в лунке нужно хотя бы два камня.
lesson-facing-capture = Захват
lesson-facing-capture-task = Найдите лунку, последний камень из которой упадёт на камень в вашем переднем ряду, напротив 3 камней.
lesson-facing-capture-done = Вы забираете камни напротив и сеете их с края своего переднего ряда. Если захват есть, он обязателен.
lesson-nearer-end = С какого края?
lesson-nearer-end-task = Ход из отмеченной лунки захватывает у края ряда. Сделайте его и смотрите, откуда пойдут камни.
lesson-nearer-end-done = После захвата в двух лунках у края сеют с этого края. В остальных рука сохраняет направление.
lesson-capture-again = Снова и снова
lesson-capture-again-task = Взятые камни тоже могут захватывать. Сходите из отмеченной лунки.
lesson-capture-again-done = Захватывать дальше может только ход, который начался с захвата. Любой другой называется такаса.
lesson-clear-front-row = Победа
lesson-clear-front-row-task = В переднем ряду соперника камни остались только в одной лунке. Заберите их.
lesson-clear-front-row-done = Вы побеждаете, когда передний ряд соперника пуст или ему нечем ходить. Вот и всё бао для новичков!
lesson-reserve = Запас
lesson-reserve-task = В полном бао 22 ваших камня сначала лежат в запасе. Коснитесь отмеченной лунки, а затем зелёной стрелки.
lesson-reserve-done = Пока есть запас, каждый ход добавляет камень в непустую лунку переднего ряда и начинается с неё.
lesson-reserve-capture = Захват сразу
lesson-reserve-capture-task = Напротив отмеченной лунки есть камни: добавьте в неё камень и заберите их. Зелёная стрелка выбирает край для посева.
lesson-reserve-capture-done = В четырёх средних лунках край выбираете вы. И здесь, если захват есть, он обязателен.
lesson-house = Дом
lesson-house-task = Квадратная лунка — ваш дом. Сейте из отмеченной лунки в его сторону.
lesson-house-done = Пока есть запас, такаса останавливается в доме, где не меньше шести камней. Так дом растёт.
lesson-sow-house = Посев дома
lesson-sow-house-task = Ход из отмеченной лунки захватывает и кончается в вашем доме. Сделайте его и выберите «Сеять дальше».
lesson-sow-house-done = После захвата можно остановиться в доме или посеять его. Опустев, он становится обычной лункой.
lesson-takasia = Такасия
lesson-takasia-task = Запасы пусты, и захватов ни у кого нет. Сейте из отмеченной лунки, чтобы угрожать ровно одной лунке.
lesson-takasia-done = Эта лунка заперта на один ход, и её камням не убежать. Можно играть!
lesson-either-way = В любую сторону
lesson-either-way-task = Красные поля — ваши, а камни называются жителями. Коснитесь отмеченного поля, а затем зелёной стрелки.
lesson-either-way-done = Сеять можно в любую сторону. Потом смотрите на следующую лунку. Это крайняя, с мандарином, и ход окончен.
lesson-next-field = Следующее поле
lesson-next-field-task = Сейте с отмеченного поля по зелёной стрелке и следите за полем после последнего жителя.
lesson-next-field-done = Если на следующем поле, вашем или чужом, есть жители, вы берёте их и сеете дальше.
lesson-gap = Захват
lesson-gap-task = Теперь следующее поле окажется пустым. Сейте с отмеченного поля по зелёной стрелке.
lesson-gap-done = Вы хлопаете по пустому полю и забираете всё из лунки за ним.
lesson-gap-chain = Цепочка захватов
lesson-gap-chain-task = Посмотрите на чужой ряд: пусто, полно, пусто, полно. Сейте с отмеченного поля в его сторону.
lesson-gap-chain-done = Захваты продолжаются, пока за пустой лункой идёт полная.
lesson-mandarin = Мандарин
lesson-mandarin-task = Большие камни — мандарины, то есть вельможи. Сейте с отмеченного поля по зелёной стрелке и заберите одного.
lesson-mandarin-done = Мандарин стоит десять очков, и жители из его лунки тоже достаются вам.
lesson-refill = В долг
lesson-refill-task = У вас остался один житель, а в добыче всего 3. Посейте его и посмотрите, что будет.
lesson-refill-done = Чтобы заполнить пустые поля, нужно отдать пять. Вы заняли 2 и вернёте их из следующих захватов.
lesson-empty-ends = Конец партии
lesson-empty-ends-task = Партия кончается, когда обе крайние лунки пусты. Заберите последнего мандарина.
lesson-empty-ends-done = Каждый добавляет жителей со своих полей, и у вас больше. Можно играть!

## Puzzles
puzzle-title = Задачи
puzzle-loading = Загрузка задач…
puzzle-not-loaded = Не удалось загрузить задачи. { $cause }
puzzle-progress = Решено { $n } из { $all }
puzzle-streak = { $n ->
    [one] { $n } день подряд
    [few] { $n } дня подряд
   *[other] { $n } дней подряд
}
puzzle-of-the-day = Задача дня
puzzle-easy = Лёгкие
puzzle-medium = Средние
puzzle-hard = Трудные
puzzle-numbered = Задача { $n }
puzzle-your-move = Ваш ход
puzzle-win = К победе ведёт только одна лунка. Найдите её.
puzzle-gain = Одна лунка намного лучше остальных. Найдите её.
puzzle-take = { $n ->
    [one] Заберите { count-seeds } за { $n } ход.
    [few] Заберите { count-seeds } за { $n } хода.
   *[other] Заберите { count-seeds } за { $n } ходов.
}
puzzle-harvest = { $n ->
    [one] Соберите { count-seeds } за { $n } ход.
    [few] Соберите { count-seeds } за { $n } хода.
   *[other] Соберите { count-seeds } за { $n } ходов.
}
puzzle-bank = { $n ->
    [one] Положите в казну { count-seeds } за { $n } ход.
    [few] Положите в казну { count-seeds } за { $n } хода.
   *[other] Положите в казну { count-seeds } за { $n } ходов.
}
puzzle-go-on = Верно. Продолжайте!
puzzle-hint = Попробуйте отмеченную лунку: { $pit }.
puzzle-solved = Решено!
puzzle-won = Это был единственный путь к победе.
puzzle-gained = Это было явно лучшее продолжение.
puzzle-also-wins = Так тоже можно выиграть, но был ход ещё лучше.
puzzle-good-try = Неплохо, но есть ход лучше.
puzzle-next = Дальше
puzzle-for-you = Задача для вас
puzzle-for-you-about = Чем больше решаете, тем они труднее.
puzzle-rated = Рейтинг: { $n }
puzzle-themes = По темам
puzzle-all = Все задачи

## The analysis board
analysis-title = Анализ
analysis-open = Анализ
analysis-show = Показать
analysis-moves = Ходы
analysis-thinking = Думаю…
analysis-engine = Советы
analysis-engine-off = Советы компьютера выключены.
analysis-unseen = Оба выбирают втайне. Эти оценки верны, если соперник угадает выбор.
analysis-best = Лучшие варианты
analysis-think-longer = Думать дольше
analysis-stop = Остановка: { $score }.
analysis-exact = { $you ->
    [true] Ваш перевес в конце при лучшей игре.
   *[false] { $name }: перевес в конце при лучшей игре.
}
analysis-estimate = { $you ->
    [true] Ваш вероятный перевес в конце.
   *[false] { $name }: вероятный перевес в конце.
}
analysis-chance = { $you ->
    [true] Ваши шансы на победу.
   *[false] { $name }: шансы на победу.
}
analysis-pit-exact = Оценка { $score }, доказано.
analysis-pit-estimate = Оценка около { $score }.
analysis-pit-chance = Шансы на победу: { $score }.
analysis-list = Ходы. Стрелки влево и вправо листают их, вверх и вниз меняют вариант.
analysis-no-moves = Ходите на доске за обе стороны. Каждая лунка показывает, на сколько камней вы в конце обгоните или отстанете.
analysis-no-moves-chance = Ходите на доске за обе стороны. Каждая лунка показывает ваши шансы на победу при посеве в лучшую сторону.
analysis-annotate = Комментировать
analysis-comment = Комментарий
analysis-play = Играть отсюда
analysis-promote = Сделать главным
analysis-remove = { $n ->
    [one] Удалить { $n } ход
    [few] Удалить { $n } хода
   *[other] Удалить { $n } ходов
}
analysis-removed = { $n ->
    [one] Удалён { $n } ход.
    [few] Удалены { $n } хода.
   *[other] Удалено { $n } ходов.
}
analysis-left-played = Это уже не та партия, что была сыграна. Она тоже есть в разделе «Мои партии».
analysis-restore-played = Вернуть её
analysis-mistake = Ошибка ценой в { count-seeds }
analysis-refused = Это нельзя поставить на доску анализа. { $cause }
analysis-failed = Компьютер не может анализировать. { $cause }
mark-title = Оценить ход
mark-brilliant = Блестящий
mark-good = Хороший
mark-interesting = Интересный
mark-dubious = Сомнительный
mark-mistake = Ошибка
mark-blunder = Грубая ошибка
tags-title = Данные
tags-event = Турнир
tags-site = Место
tags-date = Дата
tags-round = Тур
tags-annotator = Комментатор

## The explorer: what was played from this position in My games
explorer-title = База
explorer-about = Для того, кто делает ход
explorer-move = Ход
explorer-games = Партии
explorer-results = Победы · ничьи · проигрыши
explorer-value = Оценка
explorer-none = В разделе «Мои партии» нет продолжений из этой позиции.

## Playing a position out against the top level
playout-title = Доиграть
playout-against = Против высшего уровня
playout-about = Если ход упустит результат, вы об этом узнаете.
playout-win-gone = Победа упущена
playout-draw-gone = Ничья упущена
playout-in-doubt = Это могло стоить вам партии

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = При лучшей игре вы выиграете с перевесом в { count-seeds }.
outlook-draw = При лучшей игре будет ничья.
outlook-loss = При лучшей игре соперника вы проиграете с разницей в { count-seeds }.
outlook-ahead = Скорее всего, вы выиграете с перевесом примерно в { count-seeds }.
outlook-close = Скорее всего, счёт будет близким.
outlook-behind = Скорее всего, вы проиграете с разницей примерно в { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Лучший ход
best-barred = Честная игра: «Лучший ход» откроется, когда партия закончится.
best-how-many = Сколько здесь камней?
best-pit = { $you ->
    [true] Ваша лунка { $pit }
   *[false] Лунка соперника { $pit }
}
best-store = { $you ->
    [true] Ваша казна
   *[false] Казна соперника
}
best-reserve = { $you ->
    [true] Ваш запас
   *[false] Запас соперника
}
best-previous = Назад
best-entered = Вся доска заполнена
best-total = Камней: { $n } из { $all }
best-mirrored = Ряды одинаковы. Если нет, продолжайте.
best-wrong-total = Всего { count-seeds }, а в этой игре их { $n }.
best-too-many = Слишком много чисел. Здесь нужно { $n }.
best-unclear = Разделяйте числа пробелами, а для пустой лунки пишите 0.
best-typed = Введите или вставьте числа
best-typed-about = Идите по кругу, как при вводе кнопками: ваши лунки и казна, затем — соперника. Разделяйте числа пробелами или запятыми.
best-play = Ходите из лунки { $pit }
best-step = { $n } из { $all }
best-banks = За весь ход вы получите { count-seeds }.
best-their-move = Какой ход сделал соперник?
best-their-move-about = Повторите этот ход на доске.
best-next-board = Новая доска

## The review
review-title = Разбор
review-about = Компьютер просмотрит партию и покажет, где она была выиграна и проиграна.
review-start = Разобрать партию
review-working = Идёт разбор…
review-done = Коснитесь графика или хода, чтобы увидеть этот момент.
review-flawless = Серьёзных ошибок нет. Отличная игра!
review-costliest = Главные ошибки
review-played = { $you ->
    [true] Ход { $n }: вы сыграли { $move }
   *[false] Ход { $n }: { $name } играет { $move }
}
review-cost = Потеря: { count-seeds }.
review-cost-about = Потеря: примерно { count-seeds }.
review-cost-chance = Шансы на победу упали с { $from } до { $to }.
review-turned = Здесь в партии наступил перелом.
review-missed = Был ход лучше.
review-no-reason = Коротко не объяснить. Это видно лишь много позже.
review-finest = Лучший ход партии
review-finest-own = Ваш лучший ход
review-walk = Найти ходы лучше
review-find = Найти ход лучше
walk-task = Здесь сыграно { $move }. Найдёте ход лучше?
walk-found = Так лучше!
walk-found-best = Это лучший ход!
walk-found-good = Это хороший ход.
walk-show = Показать
walk-mistake = Ошибка: { $move }
walk-best = Лучший ход: { $move }
walk-see-why = Теперь посмотрите, к чему вела ошибка.
walk-misses = Этот ход упускает шанс, который вы сейчас увидите.
review-try-again = Переиграть отсюда
review-graph = Перевес по ходу партии: { $name }
review-ahead = { $you ->
    [true] Вы впереди
   *[false] Впереди { $name }
}
review-point = Сделано ходов: { $n }. Перевес: { $score }
review-point-chance = Сделано ходов: { $n }. Шансы на победу: { $score }

## The position editor
editor-title = Расставить позицию
editor-open = Позиция
editor-tap = Касание лунки
editor-add = Добавить
editor-remove = Убрать
editor-empty = Очистить
editor-tuzdyk = Туздык
editor-house = Дом
editor-mandarin = Мандарин
editor-store = Казна: { $name }
editor-reserve = Запас: { $name }
editor-end = Крайняя лунка за { $pit }
editor-mover = Ходит
editor-position = Позиция текстом
editor-clear = Очистить доску
editor-reset = Обычное начало
editor-total = Всего { count-seeds }, предел — { $n }.
editor-over = В этой позиции партия сразу закончилась бы.

## Import and export
export-title = Экспорт
export-text = Запись партии
export-save = Сохранить в файл
export-copy = Копировать
export-more = Целый сборник или всё сразу можно выгрузить в разделе «Мои партии».
import-title = Импорт
import-about = Вставьте партии, ходы, позицию или ссылку друга либо перетащите сюда файл. Читаются записи тогызкумалака, Oware Game Notation и партии PlayStrategy.
import-text = Партия, ходы или позиция
import-assume = Если игра не указана
import-open = Открыть
import-file = Выбрать файл
import-working = Идёт импорт…
import-unreadable = Файл не читается: { $cause }
import-at-line = Строка { $n }: { $cause }
import-too-large = Файл может быть не больше { $n } МБ.
import-too-many-games = В файле не больше { $n } партий.
import-too-many-tags = У партии не больше { $n } тегов.
import-too-many-moves = В партии не больше { $n } ходов, считая варианты.
import-no-game = Здесь нет ни партии, ни списка ходов, ни позиции.
import-bad-tag = Тег в «{ $text }» не читается. Запишите его как [Name "value"].
import-contradiction = Тегу { $text } заданы два разных значения.
import-which-game = «{ $text }» — название нескольких игр. Какая это?
import-numbers = Непонятно, что значат эти числа. Лунки записывают как { $pits }, а позицию — как { $text }.
import-not-a-move = «{ $text }» — не ход. Комментарии пишут в фигурных скобках.
import-not-a-bao-move = «{ $text }» — не ход. Замечание пишется после точки с запятой.
import-wrong-harvest = Ход { $n }, { $text }, на самом деле собирает { count-seeds }. Проверьте ходы и название игры.
import-misfit = Ход { $n }, { $text }, по правилам выглядит как { $played }. Проверьте предыдущие ходы.
import-unplayable = Ход { $n }, { $text }, невозможен. Проверьте предыдущие ходы.
import-no-direction = Ход { $n }, { $text }, возможен в обе стороны. Добавьте L (влево) или R (вправо).
import-out-of-order = Ход { $n } не на своём месте: перед ним ходы пропущены или повторены.
import-unpaired = У скобки «{ $text }» нет пары.
import-early-variation = Вариант должен стоять после хода, который он заменяет.
import-one-or-several = Эти строки могут быть одной партией или несколькими. Соедините их или закончите каждую знаком *.
import-not-text = Это не простой текст в кодировке, которую можно прочитать. Сохраните его как текст в UTF-8 и повторите.
import-not-a-backup = Это JSON, но не резервная копия этой игры.
import-backup-cut-off = Резервная копия обрывается, не дойдя до конца. Скопируйте или скачайте её заново.
import-backup-damaged = Резервная копия повреждена. Возьмите копию, которую не меняли.
import-null-move = «--» означает пропуск хода, а правила этого не допускают. Удалите эти ходы или возьмите их в фигурные скобки.
import-markup = «{ $text }» — разметка веб-страницы. Скопируйте партию так, как её показывает страница, или удалите разметку.
import-diagram = Среди ходов стоит диаграмма доски. Удалите её или возьмите в фигурные скобки.
