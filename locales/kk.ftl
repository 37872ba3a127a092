### Kazakh, model-translated from en.ftl.

## Everywhere (embedded too)
app-back = Ойынға оралу
app-close = Жабу
app-cancel = Бас тарту
app-dismiss = Жасыру
failure-network = Байланысты тексеріңіз.
failure-timeout = Тым ұзаққа созылды.
failure-missing = Ойынның бір файлы жоқ.
failure-blocked = Браузер рұқсат бермейді.
failure-broken = Бір қате шықты.
decimal-mark = ,
percent = { $n }%
count-seeds = { $seeds } құмалақ

## Games and their options
game-bantumi = Манкала (Бантуми)
game-bantumi-about = Жылдам әрі оңай: тарат, ұтып ал, қайта жүр.
game-bantumi-place = Бүкіл әлемде ойналады
game-bantumi-names = Ескі Nokia телефондарында Бантуми деп аталған.
game-kalah = Калах
game-kalah-about = Дүкендегі үстел ойыны және телефондағы «Capture» режимі.
game-kalah-place = Солтүстік Америка мен Еуропа
game-kalah-names = Манкала немесе Калаха деп те аталады.
game-avalanche = Көшкін
game-avalanche-about = Бос отауға жеткенше тарата бер.
game-avalanche-place = Телефонда, достармен
game-avalanche-names = Avalanche деп те аталады.
game-awele = Авеле
game-awele-about = Екі мен үшті жина. Құмалақсыз қалған ойыншы қалғанын алады.
game-awele-place = Кот-д’Ивуар мен Франция
game-awele-names = Авале деп те аталады.
game-oware = Овари (Абапа)
game-oware-about = Турнир ережесімен ойналатын жинау ойыны.
game-oware-place = Гана мен Кариб аралдары
game-oware-names = Вари немесе Авари деп те аталады.
game-mangala = Мангала
game-mangala-about = Жұп отауларды ұтып, қатарыңды бірінші босат.
game-mangala-place = Түркия
game-mangala-names = Түрік мангаласы деп те аталады.
game-togyzkumalak = Тоғызқұмалақ
game-togyzkumalak-about = Тоғыз отау, тоғыз құмалақтан. Жұп отауды ұт, тұздық ал.
game-togyzkumalak-place = Қазақстан мен Қырғызстан
game-togyzkumalak-names = Қырғызша аты: тогуз коргоол.
game-bestemshe = Бестемше
game-bestemshe-about = Бес отау, бес құмалақтан. Жұп отауды ұт.
game-bestemshe-place = Қазақстан
game-bestemshe-names = Балалар оны тоғызқұмалақтан бұрын үйренеді.
game-ouril = Оурил
game-ouril-about = Екі мен үшті жина. Жалғыз құмалақ кезегін күтеді.
game-ouril-place = Кабо-Верде мен Португалия
game-ouril-names = Оури немесе Урил деп те аталады.
game-congkak = Чонгкак
game-congkak-about = Ұзын тізбектер, екі ойыншы қатар бастайды.
game-congkak-place = Малайзия, Бруней және Сингапур
game-congkak-names = Congkak не Chongkak деп те жазылады.
game-sungka = Сунгка
game-sungka-about = Чонгкак сияқты, бірақ қазаннан өтпей-ақ атуға болады.
game-sungka-place = Филиппин мен Индонезия
game-sungka-names = Чонгклак немесе Дакон деп те аталады.
game-bao = Бао
game-bao-about = Қоры мен үйі бар шеберлер ойыны.
game-bao-place = Танзания, Кения және Малави
game-bao-names = Бао ла кисуахили деп те аталады.
game-kujifunza = Жеңіл бао
game-kujifunza-about = Ұтқаныңды таратып, қарсыластың алдыңғы қатарын босат.
game-kujifunza-place = Танзания мен Кения
game-kujifunza-names = Бао ла куджифунза деп те аталады.
game-oanquan = О ан куан
game-oanquan-about = Қалаған жаққа тарат, бос алқаптың арғы жағындағыны ұт.
game-oanquan-place = Вьетнам
game-oanquan-names = Вьетнамша аты: Ô ăn quan.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = togyzkumalak bestemshe
family-store = Өз қазаныңызға салу
family-harvest = Екі мен үшті жинау
family-even-pits = Жұп отауды алу
family-long-chains = Ұзын тізбектер
family-four-rows = Төрт қатар
option-changed = { $option }: { $value }
option-seeds = Әр отаудағы құмалақ
option-free-turn = Қосымша жүріс
option-free-turn-on = Бар
option-free-turn-off = Жоқ
option-capture = Ұтып алу
option-capture-always = Әрқашан
option-capture-facing = Қарсыда бар болса
option-capture-off = Жоқ
option-capture-seed-stays = Құмалақ қалады
option-chain = Тізбек
option-chain-off = Жоқ
option-chain-optional = Қалау бойынша
option-chain-forced = Міндетті
option-empty-row = Бос қатар
option-empty-row-ends = Ойын бітеді
option-empty-row-waits = Тек өз кезегінде
option-starvation = Бос қалған қатар
option-starvation-reap = Қалғанын алады
option-starvation-feed = Құмалақ беру керек
option-grand-slam = Толық жинау
option-grand-slam-captures = Жинайды
option-grand-slam-no-capture = Жинамайды
option-majority = Жартысынан көбі
option-majority-play-on = Ойын жалғасады
option-majority-ends = Ойын бітеді
option-leftover = Соңғы құмалақтар
option-leftover-nobody = Есептелмейді
option-leftover-own = Қатар иесіне
option-leftover-finisher = Бос қатар иесіне
option-direction = Бағыт
option-direction-counter-clockwise = Сағат тіліне қарсы
option-direction-clockwise = Сағат тілімен
option-opening = Ойын басы
option-opening-together = Бір мезгілде
option-opening-alternate = Кезекпен
option-mandarin = Уәзірдің құны
option-young = Жас уәзір
option-young-open = Ұтуға болады
option-young-safe = Ұтылмайды
option-gap = Нені аттап ұтады
option-gap-any = Кез келген бос ұяны
option-gap-field = Тек бос алқапты

## Players (embedded too)
player-you = Сіз
player-numbered = { $n }-ойыншы
player-computer = Компьютер
player-computer-numbered = { $n }-компьютер
player-friend = Досыңыз
player-opponent = Қарсылас
player-sun = Күн
player-moon = Ай
player-wins = { $n } жеңіс
level-numbered = { $n }-деңгей
level-named = { $n }-деңгей · { $name }
level-1 = Дән
level-2 = Өскін
level-3 = Көшет
level-4 = Бағбан
level-5 = Диқан
level-6 = Орақшы
level-7 = Данагөй
level-8 = Баобаб

## The board, for screen readers (embedded too)
board-name = Манкала тақтасы. B пернесі оны оқиды.
board-owner = { $you ->
    [true] сіздікі
   *[false] { $name }
}
board-pit = { $pit } отауы, { $owner }: { count-seeds }
board-store = Қазан, { $owner }: { count-seeds }
board-reserve = Қор, { $owner }: { count-seeds }
board-debt = Қазан, { $owner }: { count-seeds } қарыз
board-end = Шеткі ұя: { count-seeds }
board-sow-left = { $pit } отауын солға тарату
board-sow-right = { $pit } отауын оңға тарату
board-enter-left = { $pit } отауымен ұтып, сол жақ шеттен тарату
board-enter-right = { $pit } отауымен ұтып, оң жақ шеттен тарату
board-house = Үй
board-blocked = Бұғатталған
board-mandarin = Уәзірі бар
board-tuzdyk = { $you ->
    [true] Қарсы қатардағы { $pit } отауы: сіздің тұздығыңыз
   *[false] { $pit } отауы: тұздық, иесі { $name }
}
spoken-tuzdyk = тұздық
spoken-house = үй
spoken-blocked = бұғатталған
spoken-mandarin = және уәзір
spoken-left = Солға.
spoken-right = Оңға.
spoken-from-left = Сол жақ шеттен.
spoken-from-right = Оң жақ шеттен.
spoken-adds-seed = { $you ->
    [true] Сіз { $pit } отауына бір құмалақ қосасыз.
   *[false] { $name } { $pit } отауына бір құмалақ қосады.
}
spoken-sows = { $you ->
    [true] Сіз { $pit } отауынан { count-seeds } таратасыз.
   *[false] { $name } { $pit } отауынан { count-seeds } таратады.
}
spoken-hint = { $pit } отауынан жүріп көріңіз.
spoken-chain = Соңғы құмалақ { $pit } отауында.
spoken-marked = { $pit } отауы белгіленген.
spoken-score = Есеп: { $south }, { $north }.
spoken-row = { $name }: { $counts }; қазанда { $store }.
spoken-rows = { $name }, алдыңғы қатар: { $counts }. Артқы қатар: { $back }.
spoken-reserve = Қорда { count-seeds }.
spoken-end = Сол қатардан кейінгі шеткі ұя: { $text }.

## Play (embedded too)
turn-to-move = { $you ->
    [true] Сіздің жүрісіңіз.
   *[false] { $name } жүреді.
}
turn-pick = Отауларыңыздың бірін түртіңіз.
turn-must-feed = { $you ->
    [true] Сіздің жүрісіңіз. Бос қатарға құмалақ беріңіз.
   *[false] { $name } бос қатарға құмалақ беруі керек.
}
turn-must-capture = { $you ->
    [true] Ұтыс бар, сондықтан ұтуыңыз керек.
   *[false] Ұтыс бар, сондықтан { $name } ұтуы керек.
}
turn-chooses-first = { $you ->
    [true] Екеуі бір мезгілде таратады. Алдымен сіз таңдайсыз.
   *[false] Екеуі бір мезгілде таратады. Алдымен { $name } таңдайды.
}
turn-look-away = { $name }, қарамай тұрыңыз!
turn-head-start = { $you ->
    [true] Сізге { count-seeds } фора берілді.
   *[false] { $name } { count-seeds } фора алды.
}
caption-sows = { $you ->
    [true] Сіз { count-seeds } таратасыз.
   *[false] { $name } { count-seeds } таратады.
}
caption-chain = { $n ->
    [1] Тізбек! Соңғы құмалақ толы отауға түсті, олар да таратылады.
   *[other] Тізбек, { $n } рет!
}
caption-chain-waits = { $you ->
    [true] Тағы { count-seeds } таратасыз ба, тоқтайсыз ба?
   *[false] { $name } тағы { count-seeds } тарата алады немесе тоқтайды.
}
caption-stop-ends = Тоқтаса, ойын бітеді.
caption-stops = { $you ->
    [true] Сіз тізбекті тоқтаттыңыз.
   *[false] { $name } тізбекті тоқтатты.
}
caption-skips-origin = Толық айналым: бастапқы отау аттап өтіледі.
caption-captures = { $you ->
    [true] Соңғы құмалақ бос отауда: сіз { count-seeds } ұттыңыз!
   *[false] Соңғы құмалақ бос отауда: { $name } { count-seeds } ұтты!
}
caption-captures-alone = { $you ->
    [true] Соңғы құмалақ бос отауда: оны сіз аласыз.
   *[false] Соңғы құмалақ бос отауда: оны { $name } алады.
}
caption-harvests = { $you ->
    [true] Екі мен үш: сіз { count-seeds } жинадыңыз!
   *[false] Екі мен үш: { $name } { count-seeds } жинады!
}
caption-captures-even = { $you ->
    [true] Отау жұп болды: сіз { count-seeds } ұттыңыз!
   *[false] Отау жұп болды: { $name } { count-seeds } ұтты!
}
caption-tuzdyk = { $you ->
    [true] Үш құмалақ: сіз тұздық алдыңыз!
   *[false] Үш құмалақ: { $name } тұздық алды!
}
caption-grand-slam-again = { $you ->
    [true] Толық жинау: сіз қайта жүресіз!
   *[false] Толық жинау: { $name } қайта жүреді!
}
caption-grand-slam = Толық жинау: қатар бос қалатындықтан, ештеңе алынбайды.
caption-free-turn = { $you ->
    [true] Соңғы құмалақ қазаныңызда: тағы жүресіз!
   *[false] Соңғы құмалақ қазанда: { $name } тағы жүреді!
}
caption-has-chosen = { $you ->
    [true] Сіз таңдадыңыз.
   *[false] { $name } жасырын таңдады.
}
caption-both-sow = Екі қол бір мезгілде таратады!
caption-shot = { $you ->
    [true] Бос отаудан ату: сіз { count-seeds } ұттыңыз!
   *[false] Бос отаудан ату: { $name } { count-seeds } ұтты!
}
caption-no-shot = Атуға болмайды: бұл қол өз қазанынан өткен жоқ.
caption-clash = Екі қол бір отауда тоқтады, отау иесі жалғастырады.
caption-pass = { $you ->
    [true] Қатарыңыз бос, кезекті өткізесіз.
   *[false] Қатары бос болғандықтан, { $name } кезекті өткізеді.
}
caption-adds-seed = { $you ->
    [true] Сіз қордан бір құмалақ қосасыз.
   *[false] { $name } қордан бір құмалақ қосады.
}
caption-captures-facing = { $you ->
    [true] Сіз { count-seeds } ұтып, таратасыз.
   *[false] { $name } { count-seeds } ұтып, таратады.
}
caption-captures-in-all = { $you ->
    [true] Сіз барлығы { count-seeds } ұттыңыз!
   *[false] { $name } барлығы { count-seeds } ұтты!
}
caption-house = { $you ->
    [true] Сіз үйіңізден айырылдыңыз.
   *[false] { $name } үйінен айырылды.
}
caption-house-waits = { $you ->
    [true] Бұл — үйіңіз! Тоқтап, сақтайсыз ба, әлде { count-seeds } таратасыз ба?
   *[false] { $name } үйде тоқтай алады немесе одан { count-seeds } тарата алады.
}
caption-house-kept = { $you ->
    [true] Сіз үйіңізде тоқтадыңыз.
   *[false] { $name } үйінде тоқтады.
}
caption-house-stops = Ұтыссыз жүріс үйде тоқтайды.
caption-house-tax = Үйден екі-ақ құмалақ шығады.
caption-blocked = { $you ->
    [true] Такасия: бұғатталған отаудан жүре алмайсыз.
   *[false] Такасия: { $name } бұғатталған отаудан жүре алмайды.
}
caption-blocked-stops = Жүріс бұғатталған отауда тоқтайды.
caption-sows-next = Келесі алқапта тұрғындар бар, олар да таратылады.
caption-captures-beyond = { $you ->
    [true] Бос ұя: сіз арғы жағындағы { $seeds } тұрғынды ұттыңыз!
   *[false] Бос ұя: { $name } арғы жағындағы { $seeds } тұрғынды ұтты!
}
caption-mandarin = { $you ->
    [true] Сіз уәзірді ұтып, { $seeds } ұпай алдыңыз!
   *[false] { $name } уәзірді ұтып, { $seeds } ұпай алды!
}
caption-young-mandarin = Жас уәзірді ұтуға болмайды.
caption-refill = { $you ->
    [true] Алқаптарыңыз бос, ұтқаныңыздан әрқайсысына бір тұрғын саласыз.
   *[false] Алқаптары бос болғандықтан, { $name } ұтқанынан әрқайсысына бір тұрғын салады.
}
caption-owes = { $you ->
    [true] Сіз қарыз алдыңыз. Қарыз: { $seeds }.
   *[false] { $name } қарыз алды. Қарыз: { $seeds }.
}
reward-again = Тағы!
preview-sows = Бұл жүріс { count-seeds } таратады.
preview-banks = Бұл жүріс қазанға { count-seeds } қосады.
preview-captures = Бұл жүріс { count-seeds } ұтады.
preview-takes = Бұл жүріс { count-seeds } ұтып алады.
preview-tuzdyk = Тұздық алынады.
preview-house = Үйді босатады.
preview-blocked = Бір отауды бір жүріске бұғаттайды.
preview-mandarin = Уәзірді ұтады.
preview-gives = Қарсыластың тұздығына { count-seeds } түседі.
preview-chain = Тізбек { $n } рет жалғасады.
preview-chain-waits = Артынан тізбек болуы мүмкін.
preview-free-turn = Қосымша жүріс береді.
preview-grand-slam = Толық жинауда ештеңе алынбайды.
preview-ends = Ойынды аяқтайды.
preview-tap-again = Жүру үшін тағы түртіңіз.
preview-pick-direction = Қай бағытқа? Көрсеткіні түртіңіз.
preview-pick-end = Ұтып алған құмалақтар қай шеттен кірсін? Көрсеткіні түртіңіз.
refused-game-over = Ойын аяқталды.
refused-not-own = Бұл отау қарсыластың қатарында.
refused-empty = Бұл отау бос.
refused-must-feed = Қарсы қатар бос: құмалағы соған жететін отауды таңдаңыз.
refused-single-seed = Жалғыз құмалақ күте тұрады: толығырақ отауды таңдаңыз.
refused-tuzdyk = Бұл отау — қарсыластың тұздығы.
refused-must-capture = Бұл жүріс ештеңе ұтпайды. Ұтыс болса, ұту міндетті.
refused-nearer-end = Шеткі екі отаудағы ұтыс жақын шеттен таратылады.
refused-front-row-first = Алдыңғы қатардан жүруге болса, артқы қатар күте тұрады.
refused-keep-house = Басқа отаудан жүруге болса, үй күте тұрады.
refused-too-few-seeds = Жүру үшін отауда кемінде екі құмалақ болуы керек.
refused-inwards = Алдыңғы қатарда тек осы отау қалды, оны ортаға қарай тарату керек.
refused-blocked = Такасия: бұл отау осы жүріске бұғатталған.
refused-endless = Бұл тарату ешқашан бітпейді, сондықтан оған рұқсат жоқ.
refused-other-board = Бұл тақтада ондай жүріс жоқ.
refused-chain-waits = Алдымен жалғастыруды не тоқтауды таңдаңыз.
refused-no-chain = Жалғастыратын не тоқтататын тізбек жоқ.
refused-computers-turn = Сәл күтіңіз: кезегіңіз әлі келген жоқ.
play-undo = Қайтару
play-redo = Қайталау
play-again = Қайта көру
play-hint = Кеңес
play-sow-on = Жалғастыру
play-stop = Тоқтау
hint-pit = Белгіленген отаудан жүріп көріңіз.
hint-sow-on = Жалғастырып көріңіз.
hint-stop = Тоқтап көріңіз.
offer-end = Аяқтап, санау
offer-made = { $you ->
    [true] Сіз аяқтап, санауды ұсынасыз.
   *[false] { $name } аяқтап, санауды ұсынады.
}
offer-undo = { $you ->
    [true] Сіз жүрісіңізді қайтаруды сұрайсыз.
   *[false] { $name } соңғы жүрісті қайтаруды сұрайды.
}
offer-declined = { $name } ойынды жалғастырғысы келеді.
offer-accept = Келісу
offer-play-on = Жалғастыру
offer-majority = { $you ->
    [true] Жартысынан көбі сізде, жеңіс сіздікі. Тоқтаймыз ба, жалғастырамыз ба?
   *[false] { $name } жартысынан көбін алды, жеңісі анық. Тоқтаймыз ба, жалғастырамыз ба?
}
offer-stop = Тоқтау
engine-failed = Компьютер ойнай алмайды. { $cause }
engine-retry = Қайталау
engine-take-over = Екі ойыншы
replay-first = Бірінші жүріс
replay-back = Алдыңғы жүріс
replay-play = Жүрістерді ойнату
replay-pause = Кідірту
replay-next = Келесі жүріс
replay-last = Соңғы жүріс

## The end (embedded too)
result-name = Нәтиже
result-wins = { $you ->
    [true] Сіз жеңдіңіз!
   *[false] { $name } жеңді!
}
result-draw = Тең ойын!
result-series = Жеңістер: { $wins }
result-draws = { $n } тең ойын
result-rematch = Тағы ойнау
result-next-opponent = Келесі: { $name }
result-consolation = Жақсы ойнадыңыз. Келесіде жеңуіңіз мүмкін.
reason-empty-row = Бір қатар босады.
reason-starvation = { $you ->
    [true] Құмалағыңыз таусылды, қалғанын сіз аласыз.
   *[false] { $name } құмалақсыз қалды, сондықтан қалғанын алады.
}
reason-no-legal-move = Бос қатарға құмалақ жетпейді.
reason-majority = Бір қазанда жартысынан көбі бар.
reason-stalemate = Тығырық: позиция қайталанды.
reason-empty-board = Тақта босады.
reason-empty-ends = Екі шеткі ұя да босады.
reason-cannot-pay = Бос алқаптарды толтыруға тұрғын жетпейді.
reason-empty-front-row = { $you ->
    [true] Алдыңғы қатарыңызда құмалақ қалмады.
   *[false] { $name } алдыңғы қатарындағы бар құмалағынан айырылды.
}
reason-cannot-move = { $you ->
    [true] Жүрісіңіз қалмады.
   *[false] { $name } енді жүре алмайды.
}
reason-agreed = Келісіммен аяқталды.
reason-resigned = { $you ->
    [true] Сіз берілдіңіз.
   *[false] { $name } берілді.
}
reason-timeout = { $you ->
    [true] Уақытыңыз бітті.
   *[false] { $name } уақытын тауысты.
}
reason-cannot-win = { $you ->
    [true] Сіз енді жеңе алмас едіңіз.
   *[false] { $name } енді жеңе алмас еді.
}
reason-leftover-own = Әркім өз қатарын алады.
reason-leftover-other = Әркім қарсыласының қатарын алады.
reason-leftover-nobody = Соңғы құмалақтар есептелмейді.

## What each character says after losing, and after winning
level-1-beaten = Мәссаған! Өскенде сіздей бола аламын ба?
level-1-consoles = Жай ғана жолым болды. Тағы ойнаймыз ба?
level-2-beaten = Жапырақтарым әлі дірілдеп тұр. Жарайсыз!
level-2-consoles = Қызық болды! Келесіде ұтасыз.
level-3-beaten = Бар жемісімді қағып алдыңыз!
level-3-consoles = Жақсы ойын. Екеуміз де сәл өстік.
level-4-beaten = Қолыңыз берекелі екен!
level-4-consoles = Жақсы нәрсе баяу өседі. Тағы көріңіз!
level-5-beaten = Сізге бас иемін.
level-5-consoles = Әр диқанның қуаң жылы болады. Қайта себіңіз!
level-6-beaten = Ол менің өнімім еді! Жақсы ойнадыңыз.
level-6-consoles = Әр құмалақ үшін тер төктім.
level-7-beaten = Осынша жылда мұны аз адам істеді.
level-7-consoles = Мұны үйрену үшін мың рет ұтылдым.
level-8-beaten = Ең кәрі ағаш сізге бас иеді.
level-8-consoles = Мен де бір кезде дән едім. Демалып, қайта келіңіз.

## New game
new-title = Жаңа ойын
new-game = Ойын
new-opponent = Қарсылас
new-change = Өзгерту
new-friend = Екі ойыншы
new-by-link = Сілтеме арқылы
new-by-link-about = Алыстағы адаммен ойнаңыз: әр жүрістен кейін бір-біріңізге сілтеме жібересіздер.
new-players = Есімдер және кім бастайды
new-person = Адам
new-near-seat = Бергі жақ
new-far-seat = Арғы жақ
new-others-name = Екінші ойыншының аты
new-starter = Кім бастайды
new-starts = Бастайды: { $name }
new-by-lot = Жеребе
new-customise = Баптау
new-start = Бастапқы қалып
new-even = Бірдей
new-shuffled = Аралас
new-play = Ойнау
welcome-more-games = Басқа ойындар
app-loading = Жүктелуде…
app-not-loaded = Ойынның бұл бөлігі жүктелмеді. { $cause }
ours-title = Біздің ереже
ours-invitation = Манкаланы отбасыңыздағыдай ойнаңыз.
ours-place = Үйде ойнайтынымыздай
ours-change = Ережемізді өзгерту
ours-about = Манкаланы әр үй өзінше ойнайды. Сіз қалай ойнайсыз?
ours-from-link = Біреу сізге манкаланың өз ережесін жіберді. Оны осы құрылғыда сақтауға болады.
ours-name = Ереженің атауы, қаласаңыз
ours-seeds = Басында әр отауда неше құмалақ болады?
ours-free-turn = Соңғы құмалақ қазаныңызға түссе, қосымша жүріс бар ма?
ours-capture = Соңғы құмалақ бос отауыңызға түссе, ұтып аласыз ба?
ours-chain = Соңғы құмалақ толы отауға түссе, әрі қарай таратасыз ба?
ours-empty-row = Қатар босаса, не болады?
ours-leftover = Соңғы құмалақтар кімге тиеді?
ours-direction = Қай бағытта таратасыз?
ours-yes = Иә
ours-no = Жоқ
ours-link = Осы ережеге сілтеме
ours-keep = Ережені сақтау
ours-forget = Ережемізді өшіру
ours-forgotten = Ереже өшірілді. Қайтару үшін «{ ours-keep }» түймесін басыңыз.
ours-replaces = Бұл ереже «{ $name }» ережесінің орнын басады.

## Players of a device
players-title = Ойыншылар
players-about = Құрылғы ортақ па? Әр ойыншының өз суреті, жұлдыздары, сабақтары мен нәтижелері болады. Осыған дейін ойналғанның бәрі бірінші ойыншыда қалады.
players-unread = Ойыншылар әзірге оқылмай тұр.
players-who = Кім ойнайды?
players-add = Қосу
players-edit = Өзгерту
players-done = Дайын
players-remove = Жою
players-removed = Жойылды: { $name }
players-picture = Сурет
players-colour = Түс
players-name = Есім, қаласаңыз
players-hints = Кеңестер
players-undo = Жүрісті қайтару
players-against = Қарсылас
picture-fox = Түлкі
picture-owl = Үкі
picture-frog = Бақа
picture-rabbit = Қоян
picture-lion = Арыстан
picture-elephant = Піл
picture-cat = Мысық
picture-bear = Аю
colour-green = Жасыл
colour-purple = Күлгін
colour-red = Қызыл
colour-blue = Көк
colour-pink = Қызғылт
colour-teal = Көгілдір
ladder-stars = { $n } жұлдыз
ladder-without-help = Кеңессіз және жүріс қайтармай жеңсеңіз, тағы біреуі.
ladder-without-head-start = Форасыз жеңсеңіз, тағы біреуі.

## Head starts, clocks and matches
head-start-title = Фора
head-start-who = Кім қазанында құмалақпен бастайды
head-start-nobody = Ешкім
head-start-fewer = Бір құмалаққа аз
head-start-more = Бір құмалаққа көп
head-start-offer = { $you ->
    [true] Тағы, сізге { count-seeds } фора
   *[false] Тағы, { $name } { count-seeds } фора алады
}
head-start-drop = Тағы, форасыз
clock-title = Сағат
clock-none = Жоқ
clock-custom = Басқа
clock-minutes = Әркімге минут
clock-increment = Әр жүріске қосылатын секунд
clock-in-minutes = { $n } мин
clock-in-seconds = { $n } с
clock-left = Қалған уақыт
clock-waits = Сағат бірінші жүрістен басталады.
clock-low = { $you ->
    [true] Уақытыңыз аз қалды.
   *[false] { $name }: уақыт аз қалды.
}
clock-pause = Үзіліс
clock-paused = Үзіліс. Сағат тоқтады.
match-title = Сағат пен матч
match-length = Ойын саны
match-single = Бір ойын
match-best-of = { $n } ойын
match-game = Ойын { $n } / { $all }
match-fair-play = Әділ ойын
match-fair-play-about = Ойын біткенше кеңес, алдын ала көру және талдау жоқ. Жүрісті қайтару үшін қарсыластың келісімі керек.
match-no-analysis = Әділ ойын: бұл ойынды біткен соң талдауға болады.
match-hide-counts = Құмалақ санын жасыру
match-counts-hidden = Сандарсыз
match-link = Осы баптауға сілтеме
match-link-about = Басқа құрылғыларда да осылай бастау үшін кодты сканерлеңіз не сілтемені жіберіңіз.
match-next = Келесі ойын
match-again = Жаңа матч
match-won = { $you ->
    [true] Матчта сіз жеңдіңіз!
   *[false] Матчта { $name } жеңді!
}
match-drawn = Матч тең аяқталды!

## Menu, settings and sharing
menu-title = Мәзір
menu-learn = Үйрену
menu-train = Жаттығу
menu-flip = Тақтаны бұру
menu-resign = { $you ->
    [true] Берілу
   *[false] Берілу: { $name }
}
menu-update-waits = Жаңа нұсқа дайын. Ойыныңыз сақталады.
menu-update = Жаңарту
menu-offline-ready = Желісіз ойнауға дайын.
menu-back-up = Ойындарыңыз тек осы құрылғыда. «Баптаулар» бөлімінде көшірме жасауға болады.
settings-title = Баптаулар
settings-speed = Жылдамдық
settings-theme = Тақырып
settings-seating = Екі ойыншы қалай отырады
settings-confirm-taps = Бір түрту көрсетеді, екіншісі жүреді
settings-large-and-clear = Ірі әрі анық
settings-sound = Дыбыс
settings-voice = Дауыстап оқу
settings-set = Тақта мен құмалақ
settings-vibration = Діріл
settings-full-screen = Толық экран
settings-leave-full-screen = Толық экраннан шығу
settings-language = Тіл
settings-language-auto = Браузердегідей
settings-backups = Көшірмелер
speed-slow = Баяу
speed-normal = Орташа
speed-fast = Тез
speed-instant = Лезде
theme-auto = Авто
theme-light = Ашық
theme-dark = Күңгірт
set-glass = Шамшат пен шыны
set-nickernuts = Оюлы ағаштағы жаңғақ
set-pebbles = Құмдағы малтатас
set-kumalaks = Жаңғақ ағашындағы құмалақ
set-cowries = Қайықтағы каури
set-chalk = Бор мен малтатас
set-auto = Ойынға қарай
seating-side-by-side = Қатар
seating-side-by-side-about = Бәрі өз орнында тұрады.
seating-hand-over = Кезекпен
seating-hand-over-about = Тақта жүретін ойыншыға бұрылады.
seating-face-to-face = Бетпе-бет
seating-face-to-face-about = Планшетті жатқызып қойыңыз: әр жартысы өз ойыншысына қарайды.
share-title = Бөлісу
share-about-puzzle = Бұл сілтеме есепті ашады.
share-about = Бұл сілтеме ойынды қазіргі күйінде ашады.
share-to-friend = Алыстағы адаммен ойнау үшін жүрісіңізді жасап, осы сілтемені жіберіңіз. Ол қарсы жақ үшін жүріп, жауап сілтеме жібереді.
share-not-hosted = Ойынның бұл көшірмесі — файл, сондықтан басқалар ашатын сілтемесі жоқ. Оның орнына осы кодты «Импорт» бөліміне қоюға болады.
share-too-long = Бұл ойын сілтемеге сыймайды: оған ең көбі { $n } жүріс сияды. «Баптаулар» бөліміндегі көшірме оны сақтайды.
share-code = Осы ойынның коды
share-link = Осы ойынға сілтеме
share-qr = Сілтеменің QR коды
share-copy = Сілтемені көшіру
share-send = Жіберу…
share-copied = Көшірілді.
share-not-copied = Браузер рұқсат бермеді. Мәтінді белгілеп, көшіріңіз.
link-own-name = Есіміңіз
link-friends-name = Досыңыздың есімі
link-send = Жүрісімді жіберу
link-invite = Шақыру жіберу
link-send-to = Енді сілтемені жіберіңіз. { $name } күтіп отыр.
link-send-to-friend = Енді сілтемені досыңызға жіберіңіз.
link-awaits = { $name } жүреді. Сілтемесін күтеміз.
link-awaits-friend = Досыңыздан сілтеме күтеміз.

## Pictures and snippets
embed-title = Сайтқа қою
embed-preview = Алдын ала көру
embed-carrier = Қою тәсілі
embed-element = Скрипт
embed-frame = Iframe
embed-snippet = Бетіңізге қоятын HTML
embed-copy = HTML көшіру
embed-not-hosted = Ойынның бұл көшірмесі — файл. example.org/mancala орнына ойын орналасқан мекенжайды жазыңыз.
share-tab-link = Сілтеме
share-labels = Отау атауларын көрсету
share-marks = Отауларды белгілеу
share-picture = Сурет
share-style = Түрі
share-colour = Түрлі түсті
share-line-art = Сызба
share-save = { $text } ретінде сақтау
share-not-saved = Сурет сақталмады: { $cause }
share-alt = Көре алмайтындарға арналған балама мәтін
embed-kind = Ендіру түрі
embed-kind-game = Ойын
embed-kind-replay = Қайта көру
embed-kind-diagram = Диаграмма
embed-kind-puzzle = Есеп
embed-opens = Ашылатын жері
embed-at-start = Басы
embed-here = Осы позиция
embed-solution = Шешімі
embed-solution-about = Жүрістер мен жауаптарды мына белгілермен жазыңыз: { $pits }. Бос қалса, бір жүрісті компьютер бағалайды.
embed-open = { $game }: тақтаны ашу
embed-try-frame = Бетіңізде тек сілтеме көрінсе, скрипт жүктелмеген. Онда Iframe таңдаңыз.

## Paper
paper-print = Басып шығару
paper-worksheet = Жұмыс парағы
paper-name = Аты-жөні:
paper-task = Төменгі қатар — сіздікі. Қай отаудан жүретініңізді және жалғасын жазыңыз.
paper-task-two-rows = Төменгі екі қатар — сіздікі. Қай отаудан жүретініңізді және жалғасын жазыңыз.
paper-task-directions = Бағытын да жазыңыз: L (солға) не R (оңға).
paper-answer = Жауабы:
paper-answers = Жауаптары
paper-answers-about = Табылатын жүрістер қалың қаріппен, араларында қарсыластың жауаптары берілген.
paper-seeds = Құмалақ орнына бұршақ, моншақ не ұсақ тас жарайды. Тақтаның екі жағына отырып, көрсеткілер бағытымен жүріңіз.

## An embedded board (embedded too)
embed-restart = Қайта бастау
embed-sound-on = Дыбысты қосу
embed-sound-off = Дыбысты өшіру
embed-bad-attribute = Бұл тақтаның бір атрибуты қате. { $cause }
embed-not-a-move = «{ $text }» жүріс емес. Мыналардың бірін қолданыңыз: { $pits }, r, s.
embed-illegal-move = { $text } жүрісін жасауға болмайды. { $cause }
embed-replaying = Қайта көру кезінде жүруге болмайды.
embed-unreadable = Сақталған ойын оқылмады, ол бөлек сақталды. { $cause }
embed-cannot-save = Бұл браузер ойынды сақтауға рұқсат бермейді. Ойын жалғасады.
embed-ply = «{ $text }» — «end» те, 0 мен { $n } аралығындағы жүріс саны да емес.
embed-not-a-pit = «{ $text }» — отау емес. Мыналарды қолданыңыз: { $pits }.
embed-bad-solution = Бұл есептің шешімін жүру мүмкін емес. { $cause }
embed-no-try = Есеп қазір жүріс қабылдамайды.
embed-restarted = «Қайтару» алдыңғы ойынды қайтарады.
embed-marked = Белгіленген ({ $name }): { $pits }.
board-marked = Белгіленген.
quiz-find = Ең жақсы жүрісті табыңыз.
quiz-missed = ✗ Бұл емес. Қайта көріңіз.
quiz-go-on = ✓ Дұрыс. Жалғастырыңыз!
quiz-solved = ✓ Дұрыс. Шешілді!
quiz-answer = Жауабы: { $text }
quiz-reveal = Жауабын көрсету

## My games
games-title = Ойындарым
games-none = Әзірге ойын жоқ. Ойнаған, импорттаған не құрған әр ойыныңыз осында сақталады.
games-search = Ойыншы не жарыс іздеу
games-searching = Ізделуде…
games-count = { $n } ойын
games-any-game = Барлық ойын
games-any-result = Барлық нәтиже
games-your-turn = Сіздің жүрісіңіз
games-unsent = Әлі жіберілмеді
games-their-turn = Жауап күтілуде
games-superseded = Бұл ойынның басқа нұсқасы есептеледі
games-ongoing = Аяқталмаған
games-south-won = Оңтүстік жеңді
games-north-won = Солтүстік жеңді
games-all = Барлық ойындар
games-collection = Жинақ
games-collection-of = { $n } ойыннан тұратын жинақ
games-incomplete = Толық емес
games-incomplete-about = Импорт үзіліп қалды. Қалғанын қосу үшін файлды қайта импорттаңыз.
games-pasted = Қойылған
games-last-analysis = Соңғы талдауым
games-number = { $n }-ойын
games-set-up = { $game }: менің талдауым
games-annotated = Ескертпесі бар
games-result = { $text }, { $n } жүрісте
games-row = { $game }: { $one } — { $two }
games-players = { $one } — { $two }
games-unfinished = Аяқталмаған, { $n } жүріс
games-unreadable = Ашылмайтын ойын, сол күйінде сақталған
games-resume = Жалғастыру
games-replay = Көру
games-other-actions = Тағы
games-delete = Жою
games-deleted = { $n } ойын жойылды.
games-bin = Себет
games-bin-about = Жойылған ойындар себет тазартылғанша осында тұрады. Олар көшірмеге кірмейді.
games-bring-back = Орнына қайтару
games-empty-bin = Себетті тазарту
games-empty-bin-about = Себеттегі барлық ойын біржола жойылады.
games-delete-for-good = Біржола жою
games-bin-emptied = Себет бос.
games-results-changed = Ол енді жеңістер мен жеңілістер есебіне кірмейді.
games-undelete = Қайтару
games-undeleted = { $n } ойын қайтарылды.
games-more = Тағы көрсету
games-results = Компьютерге қарсы нәтижелер
games-level = Деңгей
games-won = Жеңіс
games-drawn = Тең
games-lost = Жеңіліс
games-saving = Сақталуда…
games-imported = { $n ->
    [0] Бұл ойындар бұрыннан бар.
   *[other] { $n } ойын импортталды.
}
games-export-all = Бәрін экспорттау
games-export-collection = Жинақты экспорттау
games-export-found = Осы ойындарды экспорттау
games-exported = { $n } ойын жүктеулер қалтасында.
games-left-out = Ашылмайтын { $n } ойын қосылмады.
games-in-files = Бір файлға сыймағандықтан, { $n } файлға бөлінді.
games-not-exported = Ештеңе экспортталмады. { $cause }
games-back-up = Көшірме жасау
games-backed-up = Көшірме жүктеулер қалтасында.
games-may-be-evicted = Бұл браузер сақталған ойындарды өшіруі мүмкін, сондықтан көшірме жасаңыз. Орнатылған қолданбаға көшу үшін: көшірме жасап, орнатып, сонда қалпына келтіріңіз.
games-restore = Қалпына келтіру
games-restored = Қалпына келтірілді: { $n } ойын қосылды.
games-restored-other = Қалпына келтірілді.
games-restored-later = { $n } ойын жаңартылды.
games-restored-forked = Мұндағы { $n } ойынның жүрістері не ескертпелері басқа еді, екі нұсқасы да сақталды.
games-restored-unreadable = { $n } ойын ашылмайды, сол күйінде сақталды.
games-restored-players = { $n } ойыншы қосылды.
games-restored-lessons = Өтілген { $n } сабақ қосылды.
games-restored-puzzles = Шешілген { $n } есеп қосылды.
games-restore-cut-short = Қалпына келтіру үзіліп қалды. Қалғанын қосу үшін көшірмені қайта қалпына келтіріңіз.
games-restored-training = Рейтингтер мен жаттығулар қосылды.
games-restored-renamed = Ойыншылардың не жинақтардың кейінгі өзгерістері қолданылды.
games-restored-settings = Енді көшірмедегі баптаулар қолданылады.
games-restored-our-rules = Оған «Біздің ереже» бөліміндегі кейінгі өзгеріс те кіреді.
games-not-a-backup = Бұл файлдан қалпына келтіру мүмкін емес, ештеңе өзгермеді. { $cause }
games-failed = Жад қолжетімсіз: { $cause }

## Notices and refusals
notice-bad-link = Бұл сілтеме ашылмайды. { $cause }
notice-unknown-part = Сілтеменің «{ $text }» бөлігі белгісіз, ол ескерілмеді.
notice-old-link = Бұл ескі сілтеме. Ойынның қазіргі күйі мынау.
notice-link-contradicts = Бұл сілтемедегі жүрістер сіздің ойыныңыздан өзгеше. Сілтемедегі ойын көрсетілді, екеуі де «Ойындарым» бөлімінде сақталады.
notice-link-fits-several = Бұл сілтеме бірнеше ойыныңызға сәйкес келеді, сондықтан жаңа ойын болып ашылды. Олар өзгерген жоқ.
notice-link-moves-for-you = Бұл сілтемеде осы құрылғыда жасалмаған жүрісіңіз бар.
notice-code-copied = Код көшірілді. Досыңызға жіберіңіз, ол «Импорт» бөліміне қояды.
notice-link-copied = Сілтеме көшірілді. Оны досыңызға хабарламамен жіберіңіз.
notice-no-page = «{ $text }» мекенжайында бет жоқ.
notice-no-game = Ол ойын бұл құрылғыда жоқ.
notice-hidden-move = Бір отау жасырын таңдалды. Екеуі де таңдаған соң ойынды талдауға болады.
notice-cannot-save = Бұл ойын сақталмайды ({ $cause }). Ойнай беріп, оны «Бөлісу» арқылы сақтауға болады.
notice-cannot-read = Ойындарыңыз бен баптауларыңыз әзірге оқылмай тұр ({ $cause }). Ештеңе өшірілген жоқ.
notice-written-back = Браузер сақталған деректерді жоғалтты. Осы қойындыда қалғаны қайта сақталуда. Қалғанын көшірмеден қайтаруға болады.
notice-game-aside = Соңғы ойыныңыз ашылмайды, ол «Ойындарым» бөлімінде сол күйінде сақталған. { $cause }
notice-settings-aside = Баптауларыңыз оқылмады, олар бөлек сақталды. { $cause }
notice-player-unreadable = Бір ойыншының дерегі оқылмайды, ол сол күйінде сақталған. { $cause }
notice-no-language = Бұл тіл жүктелмеді. { $cause }

## What is wrong with a link or a stored game (embedded too)
error-preset = «{ $text }» деген ойын жоқ. Нұсқалар: { $choices }.
error-other = { $text }
error-option = { $game } ойынында «{ $text }» параметрі жоқ.
error-value = { $option } параметрі «{ $text }» бола алмайды. Нұсқалар: { $choices }.
error-contradiction = «{ $text }» параметріне екі түрлі мән берілген.
error-position-parts = Позиция «-» арқылы жазылған { $n } отаудан, 2 қазаннан және жүретін жақтан тұрады.
error-position-reserves = Позиция «-» арқылы жазылған { $n } отаудан, 2 қордан және жүретін жақтан тұрады.
error-position-count = Позициядағы «{ $text }» құмалақ саны емес.
error-position-side = Позицияда жүретін жақ «{ $text }» емес, S, N немесе X болады.
error-position-seeds = Позицияда ең көбі { $n } құмалақ болады.
error-position-chain = Позицияда «{ $text }» отауында тізбек күтіп тұра алмайды.
error-position-tuzdyk = Позицияда { $pit } отауы тұздық бола алмайды.
error-position-house = Позицияда { $pit } отауы үй бола алмайды.
error-position-blocked = Позицияда { $pit } отауы бұғаттала алмайды.
error-position-mandarin = Позицияда { $pit } ұясында уәзір тұра алмайды.
error-position-note = Позицияда «{ $text }» жүретін жақтан кейін тұра алмайды.
error-position-result = Аяқталған бао ойынының соңында жеңімпазды не тең ойынды білдіретін X-S, X-N немесе X-D тұрады.
error-position-debt = Ойыншының қарызы ең көбі { $n } болады.
error-position-unlent = Ойыншының қарызы қарсыласының ұтқанынан көп бола алмайды.
error-position-no-reserve = Бұл ойында қор жоқ.
error-position-one-hand = Екі қол бір мезгілде жүруі үшін opening=together параметрі керек.
error-position-too-much-worth = Позицияда уәзірлерді қоса ең көбі 105 ұпай болады.
error-position-no-chains = Позицияда күтіп тұрған тізбек бар, оған chain=optional параметрі керек.
error-not-a-move = { $n }-жүріс, «{ $text }», мыналардың бірі емес: { $pits }, r, s.
error-illegal-move = { $n }-жүріс, { $text }, ережеге қайшы. { $cause }
error-too-many-moves = Сілтемеге ең көбі { $n } жүріс сияды.
error-seal = «sealed» бөлігі бүлінген: «{ $text }» ешбір жүрісті білдірмейді.
error-end = «{ $text }» аяқталуы мыналардың бірі емес: agreed, south-resigned, north-resigned, south-timeout, north-timeout.
error-end-after-end = Аяқталу көрсетілген, бірақ ойын жүрістермен-ақ біткен.
error-seat = { $side } жағы «{ $text }» емес, «human» немесе 1 мен 8 аралығындағы деңгей болады.
error-view = Көрініс «{ $text }» емес, south немесе north болады.
error-long-id = «game» бөлігінде ең көбі { $n } таңба болады.
error-clock = Сағат: әркімге 1–{ $most } секунд және әр жүріске ең көбі { $n } секунд, мысалы 300+3, «{ $text }» емес.
error-newer = Оны ойынның жаңарақ нұсқасы жазған.
error-too-large = Көлемі { $n } МБ шегінен асады.
error-damaged = Бүлінген: { $text }

## The rules page
rules-title = Ереже
rules-own = Өз ережеміз
rules-seeds-each = Отауда { count-seeds }
rules-goal = Әр ойыншыда алты отаудан тұратын қатар және оң жағында қазан бар. Ойын соңында қазанында құмалағы көп ойыншы жеңеді.
rules-goal-kazan = Әр ойыншыда сол жағынан нөмірленетін { $n } отау бар. Қазаны тақтаның ортасында, отауларының жанында жатыр. Ойын соңында қазанында құмалағы көп ойыншы жеңеді.
rules-goal-mirrored = Әр ойыншыда { $n } отаудан тұратын қатар және сол жағында қазан бар. Ойын соңында қазанында құмалағы көп ойыншы жеңеді.
rules-goal-bao = Әр ойыншыда сегіз отаудан екі қатар бар: тақтаның ортасындағы алдыңғы қатар және артқы қатар. Қазан жоқ. Қарсыластың алдыңғы қатарын босатсаңыз немесе оны жүріссіз қалдырсаңыз, жеңесіз.
rules-goal-oanquan = Әр ойыншыда алқап деп аталатын бес отау бар, ондағы құмалақтар тұрғын деп аталады. Тақтаның екі шеткі ұясы ешкімдікі емес, басында әрқайсысында бір үлкен тас — уәзір тұрады. Соңында көбірек ұтқан ойыншы жеңеді.
rules-start = Басында әр отауда { count-seeds } болады.
rules-start-bao = Басында әр ойыншының шаршы отауында, яғни үйінде, 6 құмалақ, оның оң жағындағы екі отауда 2 құмалақтан болады. Қалған 22 құмалақ қорда тұрады.
rules-start-uneven = Бұл ойын ерекше позициядан басталады: барлығы { count-seeds }.
rules-shuffle = Тең бастау бірінші жүрушіге тиімді, сондықтан алдымен араластырыңыз: бір қатардың құмалақтарын әркелкі бөліп, екінші қатарға да сол сандарды салыңыз. Әр ойыншы өз сол жағынан санайды.
rules-sowing = Тарату
rules-direction-counter-clockwise = Өз қатарыңыздан отау таңдаңыз. Құмалақтары сағат тіліне қарсы екі қатардың отауларына және өз қазаныңызға бір-бірден салынады. Қарсыластың қазанына салынбайды.
rules-direction-clockwise = Өз қатарыңыздан отау таңдаңыз. Құмалақтары сағат тілімен екі қатардың отауларына және өз қазаныңызға бір-бірден салынады. Қарсыластың қазанына салынбайды.
rules-free-turn-on = Соңғы құмалақ қазаныңызға түссе, қайта жүресіз.
rules-free-turn-off = Қосымша жүріс жоқ: соңғы құмалақ қазанға түссе, кезек ауысады.
rules-capture-always = Соңғы құмалақ өз қатарыңыздағы бос отауға түссе, қарсысындағы құмалақтармен бірге қазаныңызға барады. Қарсысы бос болса да солай.
rules-capture-facing = Соңғы құмалақ өз қатарыңыздағы бос отауға түсіп, қарсы отауда құмалақ болса, бәрі қазаныңызға барады.
rules-capture-off = Ештеңе ұтылмайды: соңғы құмалақ бос отауға түссе, кезек ауысады.
rules-capture-seed-stays = Соңғы құмалақ өз қатарыңыздағы бос отауға түссе, қарсы отаудағы құмалақтар қазаныңызға барады. Өз құмалағыңыз орнында қалады.
rules-chain-off = Тізбек жоқ: соңғы құмалақ толы отауға түссе, кезек ауысады.
rules-chain-optional = Соңғы құмалақ кез келген қатардағы толы отауға түссе, таңдайсыз: бәрін алып, әрі қарай таратасыз немесе тоқтап, кезекті бересіз. Тізбектің соңғы құмалағы да әдеттегідей есептеледі. Тізбек күтіп тұрғанда жүріс аяқталмайды. Сол кезде бір қатар бос болса, жалғастыру оны толтыруы мүмкін, ал тоқтау ойынды бітіруі мүмкін.
rules-chain-forced = Соңғы құмалақ кез келген қатардағы толы отауға түссе, бәрін алып, әрі қарай таратасыз. Соңғы құмалақ бос отауға не қазаныңызға түскенше осылай жалғасады.
rules-end = Ойын соңы
rules-empty-row-ends = Жүрістен кейін бір қатар босаса, ойын бітеді.
rules-empty-row-waits = Жүретін ойыншыда құмалақ болмаса, ойын бітеді. Оған дейін бос қатар қайта толуы мүмкін.
rules-store-leftover-own = Әркім өз қатарындағы құмалақтарды қазанына қосады.
rules-store-leftover-finisher = Бос қатардың иесі қалған құмалақтың бәрін алады.
rules-store-leftover-nobody = Тақтада қалған құмалақтар есептелмейді.
rules-sow-harvest = Өз қатарыңыздан отау таңдаңыз. Құмалақтары сағат тіліне қарсы екі қатардың отауларына бір-бірден салынады. Қазанға салынбайды, кезек әрдайым ауысады.
rules-lap = Толық айналым
rules-skip-origin = Он екі не одан көп құмалақ тақтаны айналып шығады. Алынған отауы әр жолы аттап өтіледі.
rules-harvest = Жинау
rules-twos-and-threes = Соңғы құмалақ қарсы қатардағы отауды 2 не 3 қылса, оны жинап аласыз. Оның алдындағы отауда да 2 не 3 болса, оны да аласыз; сол қатар ішінде осылай жалғасады.
rules-grand-slam-captures = Жинау бүкіл қатарды босата алады.
rules-grand-slam-no-capture = Сол қатардың барлық құмалағын алатын жүріс жасауға болады, бірақ ештеңе алынбайды.
rules-starvation-reap = Қарсыласқа құмалақ беру міндет емес. Бірақ кезегі келгенде қатары бос ойыншы тақтадағы барлық құмалақты алады да, ойын бітеді.
rules-starvation-feed = Қарсы қатар бос болса, оған құмалақ салуыңыз керек. Кезегі келген ойыншының жүрісі болмаса, ойын бітіп, әркім өз қатарын алады.
rules-majority-play-on = Құмалақтың жартысынан көбін алған ойыншының жеңісі анық. Сол жерде тоқтауға да, жалғастыруға да болады.
rules-majority-ends = Бір қазанға құмалақтың жартысынан көбі жиналғанда ойын бітеді.
rules-stalemate = Екі қатарда да құмалақ барда позиция қайталанса, ойын тығырықпен бітеді. Бірнеше құмалақ айнала берсе, келісіп аяқтап, санауға да болады.
rules-leftover-nobody = Мұндай аяқталуда тақтада қалған құмалақтар есептелмейді.
rules-leftover-own = Мұндай аяқталуда әркім өз қатарындағы құмалақтарды алады.
rules-sow-mangala = Өз қатарыңыздан отау (kuyu) таңдаңыз. Бір құмалақ орнында қалады, қалғаны сағат тіліне қарсы екі қатардың отауларына және өз қазаныңызға (hazine) бір-бірден салынады. Жалғыз құмалақ келесі отауға көшеді.
rules-even-title = Жұп отау
rules-even = Соңғы құмалақ қарсы қатардағы отауды жұп қылса, сол отаудағы барлық құмалақты ұтып аласыз.
rules-end-mangala = Бір қатар босағанда ойын бітеді. Бос қатардың иесі қалған құмалақтың бәрін алады, қатарды қарсыластың ұтысы босатса да.
rules-sow-kazan = Өз қатарыңыздан отау таңдаңыз. Бір құмалақ орнында қалады, қалғаны сағат тіліне қарсы екі қатардың отауларына бір-бірден салынады. Жалғыз құмалақ келесі отауға көшеді. Қазанға салынбайды, кезек әрдайым ауысады.
rules-tuzdyk-title = Тұздық
rules-tuzdyk = Соңғы құмалақ қарсы қатардағы отауды 3 қылса, сол құмалақтарды аласыз, ал отау ойын соңына дейін тұздығыңыз болады.
rules-tuzdyk-limits = Тұздық бір-ақ рет алынады. 9-отаудан және қарсыластың тұздығымен аттас отаудан тұздық алынбайды. Ондайда үш құмалақ орнында қалады.
rules-toll-title = Тұздыққа түскен құмалақ
rules-toll = Тұздыққа түскен әр құмалақ, кім таратса да, тұздық иесінің қазанына барады.
rules-end-kazan = Қарсыласқа құмалақ беру міндет емес. Кезегі келген ойыншының құмалағы болмаса (атсырау), ойын бітеді.
rules-notation-title = Жүрісті жазу
rules-notation = Жүріс бастапқы және соңғы отаудың нөмірімен жазылады. Ұтыстан кейін қазандағы жаңа сан көрсетіледі: 65(10). X тұздықты білдіреді.
rules-sow-ouril = Өз қатарыңыздан отау таңдаңыз. Құмалақтары сағат тіліне қарсы екі қатардың отауларына бір-бірден салынады. Қазанға салынбайды.
rules-single-waits = Толығырақ отаудан жүруге болса, жалғыз құмалақпен жүруге болмайды. Құмалақ беру маңыздырақ: қарсы қатарға тек жалғыз құмалақ жетсе, онымен жүре аласыз.
rules-slam-again = Қарсы қатардың барлық құмалағын жинасаңыз, қайта жүріп, оған құмалақ беруіңіз керек.
rules-shot-title = Ату
rules-shot = Соңғы құмалақ өз қатарыңыздағы бос отауға түсіп, қарсы отауда құмалақ болса, атасыз: бәрі қазаныңызға барады. Кез келген бос отауда қолыңыз «өледі», яғни кезек ауысады.
rules-shot-after-store = Соңғы рет отау таңдағалы бері өз қазаныңыздан өтсеңіз ғана ата аласыз.
rules-opening-together = Екі ойыншы бір мезгілде бастайды. Әрқайсысы жасырын отау таңдайды да, екі қол құмалақты бір ырғақпен салады. Бір қол өз қазанында тоқтаса, ол қайта таңдағанша екіншісі күтеді. Бір қол өлгенде, екіншісі жүрісін аяқтайды. Содан соң қолы бірінші өлген ойыншы жүреді, әрі қарай кезекпен ойналады. Екі қол қатар өлсе, бірінші ойыншы жүреді.
rules-opening-alternate = Ойыншылар басынан бастап кезекпен жүреді.
rules-end-congkak = Қатары бос ойыншы кезекті өткізеді. Ешбір отауда құмалақ қалмағанда ойын бітеді.
rules-sources-title = Дереккөздердегі айырмашылық
rules-sources-congkak = Малайзия турнирлерінде қазаннан өткен соң ғана атуға болады, мұндағы чонгкакта да солай. Сунгкада бұл талап жоқ. Көп үйде «күйген» отаулармен бірнеше раунд ойнайды, ал турнирде тақта әр жолы жаңадан толтырылады, мұнда да солай. Екі қолдың түйісуі туралы ешбір дереккөзде айтылмаған. Мұнда екеуі бір отауда тоқтаса, отау иесі жалғастырады, екінші қол өледі. Бір-бірін атса, әрқайсысы бір құмалақ алады.
rules-words-congkak = Малай тілінде отау — kampung, қазан — rumah, құмалақ — buah. Ату — tembak, өлу — mati.
rules-words-sungka = Филиппин тілінде отау — bahay, қазан — ulo. Ява тілінде олар sawah және lumbung деп аталады.
rules-sow-bao = Кемінде екі құмалағы бар отауыңызды және бағытты таңдаңыз. Құмалақтары өзіңіздің екі қатарыңызды айнала бір-бірден салынады.
rules-relay-bao = Соңғы құмалақ толы отауға түсіп, ештеңе ұтпаса, бәрін алып, әрі қарай таратасыз. Соңғы құмалақ бос отауға түссе, кезек ауысады.
rules-capture-bao = Алғашқы уыс алдыңғы қатарыңыздағы толы отауда бітіп, қарсы отауда құмалақ болса, қарсыдағыларды ұтып аласыз. Оларды шеткі отаудан бастап өз алдыңғы қатарыңызға таратасыз. Сол жүрістің келесі әр уысы да ұта алады. Құмалағы 15-тен көп уыстан ұтыс басталмайды.
rules-nearer-end = Қай шеттегі екі отауда ұтсаңыз, сол шеттен таратасыз. Басқа отауда ұтсаңыз, қолдың бағыты сақталатын шеттен таратасыз.
rules-must-capture = Ұтыспен басталатын жүріс болса, сондай жүріс жасауға міндеттісіз.
rules-takasa-title = Ұтыссыз жүріс
rules-takasa = Ұтыспен басталмайтын жүріс такаса деп аталады, ол кейін де ештеңе ұтпайды. Мүмкін болса, ол алдыңғы қатардан басталуы керек. Алдыңғы қатарыңыздың бар құмалағы бір шеткі отауда болса, олар ортаға қарай таратылады.
rules-first-stage-title = Бірінші кезең
rules-first-stage = Қорыңыз барда әр жүріс қордан алдыңғы қатардағы толы отауға бір құмалақ қосудан басталады. Қарсысында құмалақ болса, оларды ұтып аласыз. Ортаңғы төрт отауда олардың қай шеттен кіретінін өзіңіз таңдайсыз.
rules-first-stage-takasa = Ешбір отау ұта алмаса, құмалақ қосқан отауды қалаған жаққа таратасыз. Үйден айырылған соң, алдыңғы қатарда толығырақ отау болмаса ғана жалғыз құмалақты таңдай аласыз.
rules-house-title = Үй
rules-house = Үй өз жүрісіңізден не ұтыстан алғаш босағанша сіздікі болады. Бірінші кезеңде, кемінде алты құмалағы болса, оның екі қасиеті бар. Онда біткен такаса сол жерде тоқтайды. Ұтысты жүріс онда бітіп, ұтатын ештеңе болмаса, таңдайсыз: тоқтайсыз немесе үйді таратып, одан айырыласыз.
rules-house-tax = Мұндай үйден такасаны алдыңғы қатардың қалғаны бос болса ғана бастауға болады. Онда үйден екі-ақ құмалақ шығады.
rules-takasia-title = Такасия
rules-takasia = Екі қор да таусылған соң такаса бір отауды бұғаттай алады. Ол үшін қарсыласта ұтыс қалмауы, ал сіз дайындаған ұтыстардың бәрі бір отауды алудан басталуы керек. Қарсылас бір жүріс бойы ол отаудан жүре алмайды, оған түскен соңғы құмалақ сонда қалады. Кемінде алты құмалағы бар үй бұғатталмайды. Алдыңғы қатардағы жалғыз толы отау да, сол қатардағы кемінде екі құмалағы бар жалғыз отау да бұғатталмайды.
rules-end-bao = Қарсыластың алдыңғы қатары босаған сәтте немесе оның жүрісі қалмағанда жеңесіз.
rules-notation-bao = Жүріс қатармен, отаумен және бағытпен жазылады: A7L. A — алдыңғы қатар, B — артқы қатар; екінші ойыншыда кіші әріппен жазылады. Отаулар мен бағыт жүрушінің өз солы (L) мен оңы (R) бойынша алынады. Қордан ұтқанда әріп құмалақтар кіретін шетті білдіреді. * такасаны, ** отауы бұғатталған ойыншының жүрісін белгілейді. > үйді таратуды, s онда тоқтауды білдіреді.
rules-sources-bao = Бұл — Алекс де Вогт пен Йерун Донкерс жазып алған Занзибар чемпионатының ережесі. Құмалағы алтыдан аз үй, қор таусылған соң үйдің таратуды тоқтатуы және такасиядан кейін ұтудың міндеттілігі туралы басқа дереккөздер әртүрлі айтады.
rules-sources-kujifunza = Бұл — қорсыз, үйсіз және такасиясыз бао. Қалғаны Занзибар чемпионатының ережесімен ойналады.
rules-decisions-bao = Ойын бітпейтін болса не істеу керегі ешбір дереккөзде айтылмаған. Мұнда позиция қайталанса, ойын тең аяқталады, ал 1000 уыстан ұзақ жүріске рұқсат жоқ.
rules-words-bao = Суахили тілінде құмалақ — kete, отау — shimo, шеткі отау — kichwa, үй — nyumba. Ұту — kula. Бірінші кезең — namua, екіншісі — mtaji.
rules-sow-oanquan = Өз алқабыңызды және бағытты таңдаңыз. Тұрғындары тақтаны айнала, шеткі ұяларға да, бір-бірден салынады. Содан соң келесі ұяға қараңыз. Ол тұрғыны бар алқап болса, кімдікі болса да, оларды алып, әрі қарай таратасыз. Ол бос емес шеткі ұя болса, кезек ауысады.
rules-capture-oanquan = Келесі ұя бос болса, оның арғы жағындағы ұядағының бәрін ұтып аласыз. Әрі қарай тағы бос ұя мен толы ұя келе берсе, оларды да аласыз. Қатар тұрған екі бос ұя ештеңе бермейді. Содан соң кезек ауысады.
rules-gap-any = Бос шеткі ұя да бос ұя болып саналады.
rules-gap-field = Ұтысқа тек бос алқап жеткізеді. Бос шеткі ұяда кезек ауысады.
rules-mandarin-title = Уәзірлер
rules-mandarin-10 = Уәзір ұясындағы тұрғындармен бірге ұтылады және он ұпай саналады.
rules-mandarin-5 = Уәзір ұясындағы тұрғындармен бірге ұтылады және бес ұпай саналады.
rules-young-open = Қасында тұрғын қанша аз болса да, оны ұтуға болады.
rules-young-safe = Қасындағы тұрғын бестен аз болса, ол жас саналады, оны ұтуға болмайды.
rules-refill-title = Бос алқаптар
rules-refill = Кезегіңіз келгенде барлық алқабыңыз бос болса, ұтқаныңыздан бес тұрғын алып, әрқайсысына біреуден саласыз. Жетпегенін қарызға аласыз. Қарыз теріс ұпай болып көрінеді және келесі ұтыстарыңыздан өтеледі.
rules-end-oanquan = Екі шеткі ұя да босағанда немесе екі ойыншының ұтқаны қосылып та бос алқаптарды толтыруға жетпегенде ойын бітеді. Сонда әркім өз алқаптарындағы тұрғындарды алады. Шеткі ұяларда қалғаны есептелмейді.
rules-sources-oanquan = Уәзірдің құнын, жас уәзірді және бос шеткі ұяның ұтыс беруін әр үй өзінше шешеді. Әрқайсысын «Жаңа ойын» ішіндегі «Баптау» бөлімінен таңдауға болады. Ойын бітпейтін болса не істеу керегі ешбір дереккөзде айтылмаған. Мұнда позиция қайталанса немесе қарыз 100-ден асатын болса, ойын бітеді.
rules-words-oanquan = Вьетнам тілінде тұрғын — dân, уәзір — quan, алқап — ô. Тарату — rải, ұту — ăn, қарыз алу — vay.
rules-controls = Түрту, тінтуір және пернелер
rules-pointer = Жүру үшін отауды түртіңіз не басыңыз. Нәтижесін көру үшін меңзерді апарыңыз не басып тұрыңыз. Анимацияны өткізу үшін тақтаны түртіңіз.
rules-directions = Отауды екі жаққа да таратуға болса, оны, содан соң көрсеткіні түртіңіз немесе отаудан сырғытыңыз. Тінтуірмен отаудың керек жақтағы жартысын басыңыз.
rules-keys = Tab пен бағыттауыш пернелер отаулар арасында жылжытады, Enter жүреді. Сан пернелері отауларыңызға ретімен сәйкес келеді; R жалғастырады, S тоқтатады, U қайтарады, Y қайталайды, L соңғы жүрісті қайта көрсетеді, B тақтаны экран оқу құралына оқиды. Отау екі бағытқа да жүре алса, бағытты бағыттауыш пернелер таңдайды.

## Study: what its screens share (embedded too)
study-back = Артқа
study-done = Дайын
study-south = Оңтүстік
study-north = Солтүстік
study-missed = Ол емес.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Жүрісті көру үшін «Кеңес» түймесін тағы түртіңіз.
hint-wins-surely = Дұрыс ойнаса, жеңеді.
hint-wins = Дұрыс ойнаса, { count-seeds } артық алып жеңеді.
hint-draws = Дұрыс ойнаса, тең аяқталады.
hint-best = Алысты ойласақ, ең жақсы жүріс осы.
look-win = Осы жерден жеңе аласыз.
look-capture = Ұтыс іздеңіз.
look-harvest = Жинау үшін 1 не 2 құмалақты отау іздеңіз.
look-even = Жұп қылуға болатын тақ отау іздеңіз.
look-sweep = Бірнеше отауды бірден ала аласыз.
look-lap = Бір отау тақтаны айналып, ұта алады.
look-kroo = Үлкен отауыңызды тарататын кез келді.
look-mandarin = Уәзірді ұта аласыз.
look-setup = Қосымша жүріс ұтысқа жеткізе алады.
look-turn = Қосымша жүріс іздеңіз.
look-turns = Ретін тапсаңыз, бірнеше қосымша жүріс аласыз.
look-clearing = Қосымша жүрістерді қазанға жақын жерден бастаңыз.
look-chain = Ұзын тізбек іздеңіз.
look-tuzdyk = Тұздық алуға мүмкіндік бар.
look-combination = Қазіргі тыныш жүріс кейін құмалақ әкеледі.
look-ending = Соңғы құмалақтар кімге тиетінін ойлаңыз.
look-starving = Кімнің жүрісі таусылатынын ойлаңыз.
look-rescue = Құмалақтарға қауіп төнді. Құтқарыңыз.
look-overload = Құмалақтарға қауіп төнді. Көздеп тұрған отаудың есебін бұзыңыз.
look-denial = Қарсылас тұздық алғалы тұр.
look-safety = Көп жүріс құмалақты қорғаусыз қалдырады. Қауіпсіздеуін табыңыз.
look-threat = Құмалақтарды көздей аласыз.
look-fork = Бірден екі қауіп төндіре аласыз.
look-building = Үлкен отауыңызды өсіріңіз.
look-hoarding = Құмалақты өз жағыңызда сақтаңыз.
look-waiting = Қарсыласқа құмалақ бермейтін жүрістерді сақтаңыз.
look-squeeze = Қарсыласты күту жүрістерінен айырыңыз.
look-race = Қатары бұрын босаған қалғанын алады. Асығыңыз.
look-house = Үйіңізді сақтаңыз.
look-front = Алдыңғы қатарыңызды толы ұстаңыз.
why-forced = Бұл — жалғыз жүрісіңіз.
why-win = Бұл жеңіс әкеледі.
why-win-later = Бұл бірнеше жүрісте жеңіске жеткізеді.
why-capture = Бұл { count-seeds } ұтады.
why-harvest = Бұл { count-seeds } жинайды.
why-even = Бұл отауды жұп қылып, { count-seeds } ұтады.
why-sweep = Бұл бірнеше отаудан бірден { count-seeds } алады.
why-lap = Бұл тақтаны айналып, { count-seeds } ұтады.
why-kroo = Үлкен отау тақтаны толық айналып, { count-seeds } жинайды.
why-mandarin = Бұл уәзірді ұтып, барлығы { $seeds } ұпай әкеледі.
why-setup = Бұл қосымша жүріс береді, содан кейін { count-seeds } ұта аласыз.
why-turn = Бұл қосымша жүріс береді.
why-turns = Бұдан басталатын қосымша жүрістер { count-seeds } әкеледі.
why-clearing = Бұл алдымен қазан жанындағы отауды босатады. Сосын қосымша жүрістер { count-seeds } әкеледі.
why-chain = Осы кезекте { count-seeds } ала аласыз.
why-long-turn = Бұл кемінде { count-seeds } әкелетін ұзақ кезекті бастайды.
why-tuzdyk = Осы арқылы тұздық ала аласыз.
why-combination = Ең жақсы жауаптардан кейін бір кезекте { count-seeds } ала аласыз.
why-ending = Бұл ойынды соңына жеткізеді, соңғы санақта { count-seeds } аласыз.
why-starving = Көп ұзамай біреудің жүрісі таусылады, сонда тақтадан { count-seeds } аласыз.
why-rescue = Қарсылас { count-seeds } алғалы тұрған еді, енді ала алмайды.
why-overload = Бұл { count-seeds } алғалы тұрған отауға құмалақ қосады, енді ол дәл түспейді.
why-denial = Бұл қарсыласқа қазір тұздық алдырмайды.
why-safety = { $seeds ->
    [0] Қарсыласқа алатын ештеңе қалмайды.
   *[other] Бұдан кейін қарсылас бірден тек { count-seeds } ала алады.
}
why-threat = Бұл келесі жүрісте { count-seeds } алуды көздейді.
why-fork = Бұл екі қауіп төндіреді. Жауап қандай болса да, кемінде { count-seeds } ала аласыз.
why-building = Үлкен отауыңыз өсіп, онда { count-seeds } болады.
why-hoarding = Бұл қарсыласқа бірде-бір құмалақ бермейді.
why-waiting = Сізде қарсыласқа құмалақ бермейтін { $seeds } күту жүрісі қалады.
why-squeeze = { $seeds ->
    [0] Қарсыласта бар құмалағын өзінде сақтайтын күту жүрісі қалмайды.
   *[other] Қарсыласта тек { $seeds } күту жүрісі қалады.
}
why-race = Кедергі болмаса, сосын қатарыңызды { $seeds } жүрісте босатып, қалғанын ала аласыз.
why-house = Бұл { count-seeds } бар үйіңізді сақтайды.
why-front = Алдыңғы қатарыңызда { count-seeds } сақталады.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Бұдан кейін қарсылас ойынды аяқтап, жеңе алады.
allowed-capture = Бұдан кейін қарсылас { count-seeds } ұта алады.
allowed-harvest = Бұдан кейін қарсылас { count-seeds } жинай алады.
allowed-even = Бұдан кейін қарсылас отауды жұп қылып, { count-seeds } ұта алады.
allowed-sweep = Бұдан кейін қарсылас бірнеше отаудан бірден { count-seeds } ала алады.
allowed-lap = Бұдан кейін қарсылас тақтаны айналып, { count-seeds } ұта алады.
allowed-kroo = Бұдан кейін қарсыластың үлкен отауы толық айналып, { count-seeds } жинай алады.
allowed-mandarin = Бұдан кейін қарсылас уәзірді ұтып, барлығы { $seeds } ұпай ала алады.
allowed-setup = Бұдан кейін қарсылас қосымша жүріс алып, сосын { count-seeds } ұта алады.
allowed-turn = Бұл қарсыласқа қосымша жүріс береді.
allowed-turns = Бұл қарсыласқа { count-seeds } әкелетін бірнеше қосымша жүріс береді.
allowed-clearing = Бұл қарсыласқа { count-seeds } әкелетін бірнеше қосымша жүріс береді.
allowed-chain = Бұл қарсыласқа { count-seeds } әкелетін жүріс береді.
allowed-long-turn = Бұл қарсыласқа кемінде { count-seeds } әкелетін жүріс береді.
allowed-tuzdyk = Бұдан кейін қарсылас тұздық ала алады.
allowed-combination = Сәл кейін қарсылас бір кезекте { count-seeds } ала алады.
allowed-ending = Бұл ойынды соңына жеткізеді, соңғы санақта қарсылас { count-seeds } алады.
allowed-starving = Көп ұзамай біреудің жүрісі таусылады, сонда қарсылас тақтадан { count-seeds } алады.
spent-hoarding = Бұл қарсыластың қатарына { count-seeds } өткізеді.
spent-building = Бұл { count-seeds } бар үлкен отауыңызды таратады, бірақ ештеңе жинамайды.
spent-house = Бұл сізді үйіңізден айырады.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Жалғыз жүріс
idea-win = Жеңіске жету
idea-capture = Ұтып алу
idea-harvest = Бір мен екі
idea-even = Тақ пен жұп
idea-sweep = Бірден бірнеше отау
idea-lap = Айналып келіп ұту
idea-kroo = Үлкен отаудың сәті
idea-mandarin = Уәзірлер
idea-setup = Қосымша жүріс, сосын ұтыс
idea-turn = Қосымша жүрістер
idea-turns = Қосымша жүрістер реті
idea-clearing = Қазан жанындағы отау
idea-chain = Ұзын тізбектер
idea-tuzdyk = Тұздық алу
idea-combination = Алдын ала ойлау
idea-ending = Дер кезінде аяқтау
idea-starving = Жүрістің таусылуы
idea-rescue = Құмалақты құтқару
idea-overload = Отауды асыра толтыру
idea-denial = Тұздық алдырмау
idea-safety = Қауіпсіз жүрістер
idea-threat = Қауіп төндіру
idea-fork = Бірден екі қауіп
idea-building = Үлкен отау өсіру
idea-hoarding = Құмалақты сақтау
idea-waiting = Күту жүрістері
idea-squeeze = Күту жүрістерін бұзу
idea-race = Қатар босату жарысы
idea-house = Үй
idea-front = Алдыңғы қатар

## Lessons
lesson-title = Ойнауды үйрену
lesson-offer = Үйретіңіз
lesson-about = Ойынды таңдап, қадам-қадаммен ойнай отырып үйреніңіз. Әрқайсысы екі минуттай алады.
lesson-step = Қадам { $n } / { $all }
lesson-skipped = Жарайсыз! { $n }-қадамды өткізіп жібердіңіз. Сабақты аяқтау үшін соны ойнаңыз.
lesson-go-to = { $n }-қадам
lesson-again = Қайта
lesson-skip = Өткізу
lesson-next = Келесі
lesson-sow-to-store = Тарату
lesson-sow-to-store-task = Күн белгісі бар қызыл жақ сіздікі. Құмалақтарды тарату үшін көрсеткі нұсқаған отауды түртіңіз.
lesson-sow-to-store-done = Әр отауға және қазаныңызға бір құмалақтан түсті. Қазанында көп ойыншы жеңеді.
lesson-free-turn = Қосымша жүріс
lesson-free-turn-task = Соңғы құмалағы дәл қазаныңызға түсетін отауды табыңыз.
lesson-free-turn-done = Соңғы құмалақ қазанға түссе, қайта жүресіз. Әрдайым соны іздеңіз!
lesson-no-free-turn = Қосымша жүріс жоқ
lesson-no-free-turn-task = Белгіленген отаудан жүріңіз. Соңғы құмалағы дәл қазаныңызға түседі.
lesson-no-free-turn-done = Бұл ереже бойынша кезек бәрібір ауысады.
lesson-capture = Ұтып алу
lesson-capture-task = Соңғы құмалағы 6 құмалақтың қарсысындағы бос отауыңызға түсетін отауды табыңыз.
lesson-capture-done = Сол құмалақ пен қарсысындағының бәрі қазаныңызға барады. Абайлаңыз: қарсылас та осылай істей алады.
lesson-seed-stays-done = Қарсыдағы құмалақтар қазаныңызға барады, өз құмалағыңыз қалады. Абайлаңыз: қарсылас та осылай істей алады.
lesson-lone-capture = Бір құмалақ ұту
lesson-lone-capture-task = Белгіленген отаудың жүрісі қарсысы бос отауда бітеді. Жүріп көріңіз.
lesson-lone-capture-done = Бұл ойында қарсысы бос болса да, соңғы құмалақ алынады.
lesson-forced-chain = Көшкін
lesson-forced-chain-task = Белгіленген отаудан жүріп, соңғы құмалақтың толы отауға түскенін қараңыз.
lesson-forced-chain-done = Бәрін алып, соңғы құмалақ бос отауға не қазаныңызға түскенше тарата бересіз.
lesson-optional-chain = Жалғастыру не тоқтау
lesson-optional-chain-task = Белгіленген отаудан жүріңіз. Соңғы құмалақ толы отауға түскенде «Жалғастыру» түймесін басыңыз.
lesson-optional-chain-done = Соңғы құмалақ толы отауға түскен сайын бәрін әрі қарай таратуға не тоқтауға болады.
lesson-chain-to-store = Тізбекті пайдалану
lesson-chain-to-store-task = Қазаныңызда бітетін тізбекті бастайтын отауды табыңыз.
lesson-chain-to-store-done = Қазанда біткен тізбек те қосымша жүріс береді.
lesson-empty-row = Ойын соңы
lesson-empty-row-task = Бір қатар босағанда ойын бітеді. Соңғы отауыңыздан жүріңіз.
lesson-empty-row-done = Әркім өз қатарын қазанына қосады, сіздікі көбірек. Ойнауға дайынсыз!
lesson-waiting-row = Ойын соңы
lesson-waiting-row-task = Кезегіңіз келгенде қатарыңыз бос болса, ойын бітеді. Соңғы отауыңыздан жүріңіз.
lesson-rest-for-nobody-done = Қалған құмалақтар есептелмейді, ал сіздің қазаныңызда көбірек. Ойнауға дайынсыз!
lesson-sow-round = Тарату
lesson-sow-round-task = Күн белгісі бар қызыл жақ сіздікі. Құмалақтарды тарату үшін көрсеткі нұсқаған отауды түртіңіз.
lesson-sow-round-done = Әр отауға бір құмалақтан түсті, қазанға түскен жоқ. Қазанда жиналғаны сақталады, көбі жеңеді.
lesson-harvest = Жинау
lesson-harvest-task = Соңғы құмалағы қарсы отауды 2 не 3 қылатын отауды табыңыз.
lesson-harvest-done = Бұл құмалақтар сіздікі. 1 не 2 құмалағы бар отауларыңызды қорғаңыз!
lesson-chained-harvest = Мол өнім
lesson-chained-harvest-task = Соңғы отаудың алдындағыларда 2 не 3 болса, олар да алынады. Үш отауды бірден жинаңыз.
lesson-chained-harvest-done = Жинау құмалағы аз не көп отауға жеткенше кері жүреді.
lesson-skip-origin = Толық айналым
lesson-skip-origin-task = Он екі не одан көп құмалақ тақтаны айналады. Белгіленген отаудан жүріп, содан көз алмаңыз.
lesson-skip-origin-done = Бастапқы отау аттап өтіледі, сондықтан бос қалады.
lesson-starvation = Құмалақсыз қалу
lesson-starvation-task = Сіз ұтылып жатырсыз. Ең соңғы құмалағыңызды беріп, не болатынын қараңыз.
lesson-starvation-done = Кезегіңіз келгенде қатарыңыз бос болды, сондықтан қалғанының бәрін аласыз. Қарсыласты құмалақсыз қалдырмаңыз!
lesson-feed = Құмалақ беру
lesson-feed-task = Қарсы қатар бос, оған құмалақ беру керек. Құмалағы жететін отауды табыңыз.
lesson-feed-done = Ешбір отаудан жетпесе, ойын бітіп, қатарыңыздағы құмалақтар өзіңізде қалады.
lesson-grand-slam = Толық жинау
lesson-grand-slam-task = Белгіленген отау қарсы қатардың бар құмалағын алатындай. Жүріп көріңіз.
lesson-grand-slam-done = Жүріс есептеледі, бірақ ештеңе алынбайды: қарсыласқа жүретін құмалақ қалуы керек.
lesson-stalemate = Тығырық
lesson-stalemate-task = Бұл екі құмалақ тақтаны айнала бір-бірін қуды. Тағы бір жүріңіз.
lesson-stalemate-done = Позиция қайталанды, ойын бітіп, қазандар саналады. Ойнауға дайынсыз!
lesson-single-waits = Жалғыз құмалақ күтеді
lesson-single-waits-task = Толығырақ отау барда жалғыз құмалақ жүрмейді. Жүруге болатын отауды табыңыз.
lesson-single-waits-done = Жалғыз құмалақ басқа жүріс болмағанда ғана жүреді.
lesson-slam-again = Толық жинау
lesson-slam-again-task = Белгіленген отау қарсы қатардың бар құмалағын алады. Жүріңіз де, сол қатарға құмалақ беріңіз.
lesson-slam-again-done = Толық жинаудан кейін қарсыласқа құмалақ беру үшін қайта жүресіз.
lesson-leave-one = Тарату
lesson-leave-one-task = Күн белгісі бар қызыл жақ сіздікі. Құмалақтарды тарату үшін көрсеткі нұсқаған отауды түртіңіз.
lesson-leave-one-done = Бір құмалақ орнында қалды. Қалғаны отаулар мен қазаныңызға бір-бірден түсті. Қазанында көп ойыншы жеңеді.
lesson-even = Жұп отау
lesson-even-task = Соңғы құмалағы қарсы отауды жұп қылатын отауды табыңыз.
lesson-even-done = Сол отауды түгел аласыз. Тақ отауларыңызды қорғаңыз!
lesson-empty-takes-all = Ойын соңы
lesson-empty-takes-all-task = Сіз ұтылып жатырсыз. Соңғы құмалағыңызбен жүріп, не болатынын қараңыз.
lesson-empty-takes-all-done = Қатарын босатқан ойыншы қалғанының бәрін алады. Ойнауға дайынсыз!
lesson-sow-kazan = Тарату
lesson-sow-kazan-task = Күн белгісі бар қызыл жақ сіздікі. Құмалақтарды тарату үшін көрсеткі нұсқаған отауды түртіңіз.
lesson-sow-kazan-done = Бір құмалақ орнында қалды, қалғаны отауларға бір-бірден түсті. Ұтқаныңыз ұзын қазанға жиналады.
lesson-single-moves = Жалғыз құмалақ
lesson-single-moves-task = Белгіленген отауда бір-ақ құмалақ бар. Сонымен жүріңіз.
lesson-single-moves-done = Жалғыз құмалақ орнында қалмайды. Ол келесі отауға көшеді, ұта да алады.
lesson-tuzdyk = Тұздық
lesson-tuzdyk-task = Соңғы құмалағы қарсы отауды дәл 3 қылатын отауды табыңыз.
lesson-tuzdyk-done = Бұл отау енді сіздің тұздығыңыз. Тұздық біреу ғана болады, 9-отаудан алынбайды.
lesson-toll = Тұздықтың пайдасы
lesson-toll-task = Белгіленген отаудан жүріп, тұздығыңызға түскен құмалақты қараңыз.
lesson-toll-done = Оған түскен әр құмалақ, кім таратса да, сіздің қазаныңызға барады.
lesson-majority = Ойын соңы
lesson-majority-task = Құмалақтың жартысынан көбін алған жеңеді. Соған жеткізетін ұтысты табыңыз.
lesson-majority-done = Содан соң әркім өз қатарын қазанына қосады. Ойнауға дайынсыз!
lesson-sow-clockwise = Тарату
lesson-sow-clockwise-task = Күн белгісі бар қызыл жақ сіздікі. Құмалақтарды тарату үшін көрсеткі нұсқаған отауды түртіңіз.
lesson-sow-clockwise-done = Сағат тілімен әр отауға және қазаныңызға бір құмалақтан түсті. Қазанында көп ойыншы жеңеді.
lesson-relay = Әрі қарай тарату
lesson-relay-task = Белгіленген отаудан жүріп, соңғы құмалақтың толы отауға түскенін қараңыз.
lesson-relay-done = Бәрін алып, соңғы құмалақ бос отауға түскенше тарата бересіз.
lesson-shot = Ату
lesson-shot-task = Белгіленген отаудың жүрісі қарсысында құмалағы көп бос отауыңызда бітеді. Жүріп көріңіз.
lesson-shot-done = Бұл — ату: құмалағыңыз бен қарсысындағының бәрі қазаныңызға барады.
lesson-shot-after-store-done = Бұл — ату: екі отаудағы құмалақ та қазаныңызға барады. Қолыңыз қазаныңыздан өткен соң ғана атуға болады.
lesson-both-hands = Бір мезгілде
lesson-both-hands-task = Ойын жарыспен басталады: екі ойыншы да жасырын отау таңдайды. Белгіленгенін таңдаңыз.
lesson-both-hands-done = Бос отауда бірінші сіздің қолыңыз тоқтады, сондықтан енді сіз жүресіз. Әрі қарай кезекпен ойналады.
lesson-empty-board = Ойын соңы
lesson-empty-board-task = Қатары бос ойыншы кезекті өткізеді, ойын құмалақ таусылғанша жалғасады. Соңғысымен жүріңіз.
lesson-empty-board-done = Тақта босады, сіздің қазаныңызда көбірек. Ойнауға дайынсыз!
lesson-two-rows = Екі қатарыңыз
lesson-two-rows-task = Екі қызыл қатар сіздікі. Белгіленген отауды, содан соң жасыл көрсеткіні түртіңіз.
lesson-two-rows-done = Құмалақтар екі қатарыңызды қалаған бағытта айналады. Жүру үшін отауда кемінде екі құмалақ болуы керек.
lesson-facing-capture = Ұтып алу
lesson-facing-capture-task = Соңғы құмалағы алдыңғы қатарыңыздағы, 3 құмалақтың қарсысындағы толы отауға түсетін отауды табыңыз.
lesson-facing-capture-done = Қарсыдағы құмалақтарды алып, алдыңғы қатарыңызға шетінен бастап таратасыз. Ұтыс болса, ұту міндетті.
lesson-nearer-end = Қай шеттен?
lesson-nearer-end-task = Белгіленген отау қатардың шетіне жақын ұтады. Жүріп, құмалақтардың қайдан кіретінін қараңыз.
lesson-nearer-end-done = Шеткі екі отауда ұтқаныңыз сол шеттен кіреді. Басқа жерде қол бағытын сақтайды.
lesson-capture-again = Қайта-қайта
lesson-capture-again-task = Ұтып алған құмалақтар да ұта алады. Белгіленген отаудан жүріңіз.
lesson-capture-again-done = Ұтыспен басталған жүріс қана қайта ұта алады. Басқасы такаса деп аталады.
lesson-clear-front-row = Жеңіс
lesson-clear-front-row-task = Қарсыластың алдыңғы қатарында бір-ақ отауда құмалақ бар. Соларды ұтып алыңыз.
lesson-clear-front-row-done = Қарсыластың алдыңғы қатары босаса не жүрісі қалмаса, жеңесіз. Жеңіл баоның бар ережесі осы!
lesson-reserve = Қор
lesson-reserve-task = Толық баода 22 құмалағыңыз басында қорда тұрады. Белгіленген отауды, содан соң жасыл көрсеткіні түртіңіз.
lesson-reserve-done = Қор барда әр жүріс алдыңғы қатардағы толы отауға бір құмалақ қосып, сол жерден басталады.
lesson-reserve-capture = Бірден ұту
lesson-reserve-capture-task = Белгіленген отаудың қарсысында құмалақ бар: бір құмалақ қоссаңыз, оларды ұтасыз. Жасыл көрсеткі кіретін шетті таңдайды.
lesson-reserve-capture-done = Ортаңғы төрт отауда шетті өзіңіз таңдайсыз. Мұнда да ұтыс болса, ұту міндетті.
lesson-house = Үй
lesson-house-task = Шаршы отау — сіздің үйіңіз. Белгіленген отауды соған қарай таратыңыз.
lesson-house-done = Қор барда такаса кемінде алты құмалағы бар үйде тоқтайды. Үй осылай өсе береді.
lesson-sow-house = Үйді тарату
lesson-sow-house-task = Белгіленген отау ұтады да, жүріс үйіңізде бітеді. Жүріп, «Жалғастыру» түймесін басыңыз.
lesson-sow-house-done = Ұтыстан кейін үйде тоқтауға не оны таратуға болады. Бір босаған соң ол жай отауға айналады.
lesson-takasia = Такасия
lesson-takasia-task = Қор таусылды, ешкім ұта алмайды. Бір ғана отауға қауіп төндіру үшін белгіленген отауды таратыңыз.
lesson-takasia-done = Ол отау бір жүріске бұғатталды, құмалақтары қаша алмайды. Ойнауға дайынсыз!
lesson-either-way = Қалаған жаққа
lesson-either-way-task = Қызыл алқаптар сіздікі, ал құмалақтар тұрғындар деп аталады. Белгіленген алқапты, содан соң жасыл көрсеткіні түртіңіз.
lesson-either-way-done = Қалаған жаққа таратуға болады. Сосын келесі ұяға қараңыз. Ол — уәзірі бар шеткі ұя, сондықтан кезек ауысады.
lesson-next-field = Келесі алқап
lesson-next-field-task = Белгіленген алқапты жасыл көрсеткіге қарай таратып, соңғы тұрғыннан кейінгі алқапқа қараңыз.
lesson-next-field-done = Келесі алқапта тұрғындар болса, кімдікі болса да, оларды алып, әрі қарай таратасыз.
lesson-gap = Ұтып алу
lesson-gap-task = Бұл жолы келесі алқап бос болады. Белгіленген алқапты жасыл көрсеткіге қарай таратыңыз.
lesson-gap-done = Бос алқапты алақанмен қағып, арғы жағындағы ұядағының бәрін ұтып аласыз.
lesson-gap-chain = Ұтыстар тізбегі
lesson-gap-chain-task = Қарсы қатарға қараңыз: бос, толы, бос, толы. Белгіленген алқапты соған қарай таратыңыз.
lesson-gap-chain-done = Бос ұя мен толы ұя кезектесіп келе берсе, ұта бересіз.
lesson-mandarin = Уәзір
lesson-mandarin-task = Үлкен тастар — уәзірлер. Біреуін ұту үшін белгіленген алқапты жасыл көрсеткіге қарай таратыңыз.
lesson-mandarin-done = Уәзір он ұпай саналады, қасындағы тұрғындар да сізге тиеді.
lesson-refill = Қарыз алу
lesson-refill-task = Бір тұрғыныңыз қалды, ұтқаныңыз небәрі 3. Оны таратып, не болатынын қараңыз.
lesson-refill-done = Бос алқаптарды толтыруға бес тұрғын кетеді. Сіз 2 тұрғын қарыз алдыңыз, ол келесі ұтыстардан өтеледі.
lesson-empty-ends = Ойын соңы
lesson-empty-ends-task = Екі шеткі ұя да босағанда ойын бітеді. Соңғы уәзірді ұтып алыңыз.
lesson-empty-ends-done = Әркім өз алқаптарындағы тұрғындарды қосады, сіздікі көбірек. Ойнауға дайынсыз!

## Puzzles
puzzle-title = Есептер
puzzle-loading = Есептер жүктелуде…
puzzle-not-loaded = Есептер жүктелмеді. { $cause }
puzzle-progress = Шешілді: { $n } / { $all }
puzzle-streak = Қатарынан { $n } күн
puzzle-of-the-day = Күн есебі
puzzle-easy = Оңай
puzzle-medium = Орташа
puzzle-hard = Қиын
puzzle-numbered = { $n }-есеп
puzzle-your-move = Сіздің жүрісіңіз
puzzle-win = Жеңіске бір ғана отау жеткізеді. Соны табыңыз.
puzzle-gain = Бір отау басқаларынан әлдеқайда тиімді. Соны табыңыз.
puzzle-take = { $n } жүрісте { count-seeds } ұтып алыңыз.
puzzle-harvest = { $n } жүрісте { count-seeds } жинаңыз.
puzzle-bank = { $n } жүрісте қазаныңызға { count-seeds } салыңыз.
puzzle-go-on = Дұрыс. Жалғастырыңыз!
puzzle-hint = Белгіленген отаудан жүріп көріңіз: { $pit }.
puzzle-solved = Шешілді!
puzzle-won = Жеңудің жалғыз жолы осы еді.
puzzle-gained = Ең тиімді жол осы еді.
puzzle-also-wins = Бұл жүріс те жеңеді, бірақ одан да жақсысы бар еді.
puzzle-good-try = Жаман емес, бірақ жақсырақ жүріс бар.
puzzle-next = Келесі
puzzle-for-you = Сізге арналған есеп
puzzle-for-you-about = Шешкен сайын қиындай түседі.
puzzle-rated = Рейтингі: { $n }
puzzle-themes = Тақырып бойынша
puzzle-all = Барлық есеп

## The analysis board
analysis-title = Талдау
analysis-open = Талдау
analysis-show = Көрсету
analysis-moves = Жүрістер
analysis-thinking = Ойлануда…
analysis-engine = Кеңес
analysis-engine-off = Компьютердің кеңесі өшірулі.
analysis-unseen = Екеуі де жасырын таңдайды. Бұл бағалар қарсылас таңдауды тапқан жағдайға арналған.
analysis-best = Ең жақсы нұсқалар
analysis-think-longer = Тағы ойлану
analysis-stop = Тоқтаса: { $score }.
analysis-exact = { $you ->
    [true] Ең жақсы ойында соңында қанша озасыз.
   *[false] { $name } ең жақсы ойында соңында қанша озады.
}
analysis-estimate = { $you ->
    [true] Соңында шамамен қанша озасыз.
   *[false] { $name } соңында шамамен қанша озады.
}
analysis-chance = { $you ->
    [true] Жеңу мүмкіндігіңіз.
   *[false] { $name }: жеңу мүмкіндігі.
}
analysis-pit-exact = Бағасы { $score }, дәлелденген.
analysis-pit-estimate = Бағасы шамамен { $score }.
analysis-pit-chance = Жеңу мүмкіндігі: { $score }.
analysis-list = Жүрістер. Сол және оң бағыттауыштар жүрістерді, жоғары және төмен нұсқаны ауыстырады.
analysis-no-moves = Тақтада екі жақ үшін де жүріңіз. Әр отау соңында қанша құмалаққа озатыныңызды не қалатыныңызды көрсетеді.
analysis-no-moves-chance = Тақтада екі жақ үшін де жүріңіз. Әр отау тиімді бағытта таратқандағы жеңу мүмкіндігіңізді көрсетеді.
analysis-annotate = Түсініктеме қосу
analysis-comment = Түсініктеме
analysis-play = Осы жерден ойнау
analysis-promote = Негізгі ету
analysis-remove = { $n } жүрісті жою
analysis-removed = { $n } жүріс жойылды.
analysis-left-played = Бұл енді ойналған ойын емес. Ол да «Ойындарым» бөлімінде сақтаулы.
analysis-restore-played = Қайтару
analysis-mistake = { count-seeds } жоғалтқан қате
analysis-refused = Мұны талдау тақтасына қоюға болмайды. { $cause }
analysis-failed = Компьютер талдай алмайды. { $cause }
mark-title = Жүрісті белгілеу
mark-brilliant = Тамаша
mark-good = Жақсы
mark-interesting = Қызық
mark-dubious = Күмәнді
mark-mistake = Қате
mark-blunder = Өрескел қате
tags-title = Деректер
tags-event = Жарыс
tags-site = Орны
tags-date = Күні
tags-round = Тур
tags-annotator = Түсіндірген

## The explorer: what was played from this position in My games
explorer-title = База
explorer-about = Жүріс жасайтын ойыншы үшін
explorer-move = Жүріс
explorer-games = Ойын
explorer-results = Жеңіс · тең · жеңіліс
explorer-value = Баға
explorer-none = «Ойындарым» бөлімінде осы позициядан жалғасқан ойын жоқ.

## Playing a position out against the top level
playout-title = Ойнап шығу
playout-against = Ең жоғары деңгейге қарсы
playout-about = Жүрісіңіз нәтижені қолдан шығарса, ескертеміз.
playout-win-gone = Жеңіс қолдан шықты
playout-draw-gone = Тең ойын қолдан шықты
playout-in-doubt = Бұдан ұтылып қалуыңыз мүмкін

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = Дұрыс ойнасаңыз, { count-seeds } артық алып жеңесіз.
outlook-draw = Дұрыс ойнасаңыз, тең аяқталады.
outlook-loss = Қарсылас дұрыс ойнаса, { count-seeds } кем алып жеңілесіз.
outlook-ahead = Шамамен { count-seeds } артық алып жеңетін сияқтысыз.
outlook-close = Айырма аз болатын сияқты.
outlook-behind = Шамамен { count-seeds } кем алып жеңілетін сияқтысыз.

## Best move, for a game that is being played on a real board or in a chat
best-title = Үздік жүріс
best-barred = Әділ ойын: «Үздік жүріс» ойын аяқталған соң ашылады.
best-how-many = Онда қанша құмалақ бар?
best-pit = { $you ->
    [true] Сіздің { $pit } отауыңыз
   *[false] Қарсыластың { $pit } отауы
}
best-store = { $you ->
    [true] Сіздің қазаныңыз
   *[false] Қарсыластың қазаны
}
best-reserve = { $you ->
    [true] Сіздің қорыңыз
   *[false] Қарсыластың қоры
}
best-previous = Алдыңғы
best-entered = Тақта толық енгізілді
best-total = Құмалақ: { $n } / { $all }
best-mirrored = Екі қатар бірдей. Өзгеше болса, жалғастырыңыз.
best-wrong-total = { count-seeds } шықты, ал бұл ойында { $n }.
best-too-many = Сандар тым көп. Бұл тақтаға { $n } сан керек.
best-unclear = Сандарды бос орынмен бөліңіз, бос отауға 0 жазыңыз.
best-typed = Сандарды теріңіз не қойыңыз
best-typed-about = Реті пернелермен енгізгендегідей: өз отауларыңыз бен қазаныңыз, содан кейін қарсыластікі. Араларына бос орын не үтір қойыңыз.
best-play = { $pit } отауынан жүріңіз
best-step = { $n } / { $all }
best-banks = Осы кезекте барлығы { count-seeds } аласыз.
best-their-move = Қарсылас қалай жүрді?
best-their-move-about = Сол жүрісті осы тақтада жасаңыз.
best-next-board = Жаңа тақта

## The review
review-title = Шолу
review-about = Компьютер ойынды қарап шығып, қай жерде ұтылғанын, қай жерде ұтқанын көрсетеді.
review-start = Ойынды шолу
review-working = Ойын қаралуда…
review-done = Сол сәтті көру үшін графикті не жүрісті түртіңіз.
review-flawless = Елеулі қате табылмады. Жақсы ойын!
review-costliest = Ең ауыр қателер
review-played = { $you ->
    [true] { $n }-жүріс: сіз { $move } жүрдіңіз
   *[false] { $n }-жүріс: { $name } { $move } жүрді
}
review-cost = Шығыны: { count-seeds }.
review-cost-about = Шығыны: шамамен { count-seeds }.
review-cost-chance = Жеңу мүмкіндігі { $from } еді, { $to } болып азайды.
review-turned = Ойында осы жерде бетбұрыс болды.
review-missed = Жақсырақ жүріс бар еді.
review-no-reason = Қысқа себебі жоқ. Ол көп кейін ғана білінеді.
review-finest = Ойынның үздік жүрісі
review-finest-own = Үздік жүрісіңіз
review-walk = Қателерді түзету
review-find = Жақсырағын табу
walk-task = Мұнда { $move } жүрілді. Жақсырағын таба аласыз ба?
walk-found = Бұл жақсырақ!
walk-found-best = Бұл — ең жақсы жүріс!
walk-found-good = Бұл — жақсы жүріс.
walk-show = Көрсету
walk-mistake = Қате: { $move }
walk-best = Ең жақсы жүріс: { $move }
walk-see-why = Енді қатенің салдарын көріңіз.
walk-misses = Бұл мүмкіндікті жіберіп алады. Оны қазір көресіз.
review-try-again = Осы жерден қайта ойнау
review-graph = Ойын барысындағы басымдық: { $name }
review-ahead = { $you ->
    [true] Сіз басымсыз
   *[false] { $name } басым
}
review-point = Жасалған жүріс: { $n }. Айырма: { $score }
review-point-chance = Жасалған жүріс: { $n }. Жеңу мүмкіндігі: { $score }

## The position editor
editor-title = Позиция құру
editor-open = Құру
editor-tap = Отауды түрткенде
editor-add = Қосу
editor-remove = Алу
editor-empty = Босату
editor-tuzdyk = Тұздық
editor-house = Үй
editor-mandarin = Уәзір
editor-store = Қазан: { $name }
editor-reserve = Қор: { $name }
editor-end = { $pit } жанындағы шеткі ұя
editor-mover = Жүретін жақ
editor-position = Позиция мәтіні
editor-clear = Тақтаны тазалау
editor-reset = Бастапқы қалып
editor-total = Барлығы { count-seeds }, ең көбі { $n }.
editor-over = Бұл позицияда ойын бірден бітеді.

## Import and export
export-title = Экспорт
export-text = Ойын жазбасы
export-save = Файлға сақтау
export-copy = Көшіру
export-more = Тұтас жинақты не бәрін «Ойындарым» бөлімінен экспорттауға болады.
import-title = Импорт
import-about = Ойындарды, жүрістерді, позицияны не досыңыздың сілтемесін қойыңыз немесе файлды осында тастаңыз. Тоғызқұмалақ жазбалары, Oware Game Notation және PlayStrategy ойындары оқылады.
import-text = Ойын, жүрістер не позиция
import-assume = Ойын аты көрсетілмесе
import-open = Ашу
import-file = Файл таңдау
import-working = Импортталуда…
import-unreadable = Файл оқылмайды: { $cause }
import-at-line = { $n }-жол: { $cause }
import-too-large = Файл ең көбі { $n } МБ болады.
import-too-many-games = Файлда ең көбі { $n } ойын болады.
import-too-many-tags = Ойында ең көбі { $n } тег болады.
import-too-many-moves = Ойында нұсқаларды қоса ең көбі { $n } жүріс болады.
import-no-game = Мұнда ойын да, жүрістер тізімі де, позиция да жоқ.
import-bad-tag = «{ $text }» ішіндегі тег оқылмайды. Былай жазыңыз: [Name "value"].
import-contradiction = { $text } тегіне екі түрлі мән берілген.
import-which-game = «{ $text }» — бірнеше ойынның аты. Бұл қайсысы?
import-numbers = Бұл сандардың мағынасы түсініксіз. Отаулар былай жазылады: { $pits }. Позиция былай жазылады: { $text }.
import-not-a-move = «{ $text }» жүріс емес. Түсініктеме ирек жақшаға жазылады.
import-not-a-bao-move = «{ $text }» жүріс емес. Ескертпе нүктелі үтірден кейін жазылады.
import-wrong-harvest = { $n }-жүріс, { $text }, шын мәнінде { count-seeds } жинайды. Жүрістер мен ойын атын тексеріңіз.
import-misfit = { $n }-жүріс, { $text }, ереже бойынша { $played } болады. Алдыңғы жүрістерді тексеріңіз.
import-unplayable = { $n }-жүрісті ({ $text }) жасау мүмкін емес. Алдыңғы жүрістерді тексеріңіз.
import-no-direction = { $n }-жүрісті ({ $text }) екі бағытта да жасауға болады. L (солға) не R (оңға) қосыңыз.
import-out-of-order = { $n }-жүрістің реті бұзылған: оның алдында жүрістер түсіп қалған не қайталанған.
import-unpaired = «{ $text }» жақшасының сыңары жоқ.
import-early-variation = Нұсқа өзі алмастыратын жүрістен кейін тұруы керек.
import-one-or-several = Бұл жолдар бір ойын да, бірнеше ойын да болуы мүмкін. Оларды біріктіріңіз не әр ойынды * белгісімен аяқтаңыз.
import-not-text = Бұл оқуға болатын кодтаудағы қарапайым мәтін емес. Оны UTF-8 мәтіні ретінде сақтап, қайталап көріңіз.
import-not-a-backup = Бұл JSON, бірақ осы ойынның сақтық көшірмесі емес.
import-backup-cut-off = Сақтық көшірме соңына жетпей үзілген. Оны қайта көшіріңіз немесе жүктеп алыңыз.
import-backup-damaged = Сақтық көшірме бүлінген. Өзгертілмеген нұсқасын пайдаланыңыз.
import-null-move = «--» жүрісті өткізіп жібереді, ал ереже бұған жол бермейді. Бұл жүрістерді өшіріңіз немесе ирек жақшаға алыңыз.
import-markup = «{ $text }» — веб-беттің белгілеу коды. Ойынды бетте көрінгендей етіп көшіріңіз немесе кодты өшіріңіз.
import-diagram = Жүрістердің арасында тақтаның диаграммасы тұр. Оны өшіріңіз немесе ирек жақшаға алыңыз.
