### Swahili, model-translated from en.ftl.

## Everywhere (embedded too)
app-back = Rudi mchezoni
app-close = Funga
app-cancel = Ghairi
app-dismiss = Ondoa
failure-network = Angalia mtandao wako.
failure-timeout = Imechukua muda mrefu mno.
failure-missing = Faili moja ya mchezo haipo.
failure-blocked = Kivinjari hakiruhusu.
failure-broken = Hitilafu imetokea.
decimal-mark = {"."}
percent = { $n }%
count-seeds = kete { $seeds }

## Games and their options
game-bantumi = Mankala (Bantumi)
game-bantumi-about = Mwepesi na rahisi: panda, kula, cheza tena.
game-bantumi-place = Huchezwa duniani kote
game-bantumi-names = Kwenye simu za zamani za Nokia uliitwa Bantumi.
game-kalah = Kalah
game-kalah-about = Mchezo unaouzwa madukani, na mtindo wa “Capture” kwenye simu.
game-kalah-place = Amerika Kaskazini na Ulaya
game-kalah-names = Huitwa pia Mancala au Kalaha.
game-avalanche = Avalanche
game-avalanche-about = Endelea kupanda hadi ufike shimo tupu.
game-avalanche-place = Kwenye simu, na marafiki
game-avalanche-names = Huitwa pia kupanda mfululizo.
game-awele = Awélé
game-awele-about = Vuna mbili na tatu. Anayeishiwa kete huchukua zilizobaki.
game-awele-place = Côte d’Ivoire na Ufaransa
game-awele-names = Huitwa pia Awalé.
game-oware = Oware (Abapa)
game-oware-about = Mchezo wa kuvuna kwa sheria za mashindano.
game-oware-place = Ghana na Karibi
game-oware-names = Huitwa pia Warri au Awari.
game-mangala = Mangala
game-mangala-about = Kula mashimo shufwa, na uwahi kumaliza safu yako.
game-mangala-place = Uturuki
game-mangala-names = Huitwa pia Türk mangalası.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Mashimo tisa ya kete tisa. Kula mashimo shufwa, na uteke moja liwe lako.
game-togyzkumalak-place = Kazakistani na Kirgizistani
game-togyzkumalak-names = Huitwa pia Toguz korgool.
game-bestemshe = Bestemshe
game-bestemshe-about = Mashimo matano ya kete tano. Kula mashimo shufwa.
game-bestemshe-place = Kazakistani
game-bestemshe-names = Watoto hujifunza huu kabla ya Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Vuna mbili na tatu. Kete iliyo peke yake husubiri.
game-ouril-place = Cabo Verde na Ureno
game-ouril-names = Huitwa pia Ouri au Uril.
game-congkak = Congkak
game-congkak-about = Mfululizo mrefu, na wote wawili huanza pamoja.
game-congkak-place = Malaysia, Brunei na Singapuri
game-congkak-names = Huandikwa pia Chongkak.
game-sungka = Sungka
game-sungka-about = Kama Congkak, lakini unaweza kupiga kabla ya kupita ghala.
game-sungka-place = Ufilipino na Indonesia
game-sungka-names = Huitwa pia Congklak au Dakon.
game-bao = Bao la Kiswahili
game-bao-about = Mchezo wa mabingwa, wenye namua na nyumba.
game-bao-place = Tanzania, Kenya na Malawi
game-bao-names = Kwa kifupi huitwa Bao.
game-kujifunza = Bao la Kujifunza
game-kujifunza-about = Panda kete ulizokula, na umalize safu ya mbele ya mpinzani.
game-kujifunza-place = Tanzania na Kenya
game-kujifunza-names = Ni Bao la wanaoanza.
game-oanquan = Ô ăn quan
game-oanquan-about = Panda kushoto au kulia, kisha kula baada ya shamba tupu.
game-oanquan-place = Vietnamu
game-oanquan-names = Huitwa pia Mandarin Square Capturing.
games-first = kujifunza bao
family-store = Panda ghalani mwako
family-harvest = Vuna mbili na tatu
family-even-pits = Kula mashimo shufwa
family-long-chains = Mfululizo mrefu
family-four-rows = Safu nne
option-changed = { $option }: { $value }
option-seeds = Kete kila shimo
option-free-turn = Zamu ya ziada
option-free-turn-on = Ipo
option-free-turn-off = Haipo
option-capture = Kula
option-capture-always = Daima
option-capture-facing = Kete zikiwepo
option-capture-off = Hapana
option-capture-seed-stays = Kete hubaki
option-chain = Mfululizo
option-chain-off = Hapana
option-chain-optional = Hiari
option-chain-forced = Lazima
option-empty-row = Safu tupu
option-empty-row-ends = Mwisho papo hapo
option-empty-row-waits = Mwisho zamu ikifika
option-starvation = Safu isiyo na kete
option-starvation-reap = Huchukua zote
option-starvation-feed = Lazima ilishwe
option-grand-slam = Kukomba
option-grand-slam-captures = Huvuna
option-grand-slam-no-capture = Hakuvuni kitu
option-majority = Zaidi ya nusu
option-majority-play-on = Cheza tu
option-majority-ends = Mchezo huisha
option-leftover = Zilizobaki
option-leftover-nobody = Hazihesabiwi
option-leftover-own = Za mwenye safu
option-leftover-finisher = Za mwenye safu tupu
option-direction = Mwelekeo
option-direction-counter-clockwise = Kinyume cha saa
option-direction-clockwise = Kama saa
option-opening = Ufunguzi
option-opening-together = Wote pamoja
option-opening-alternate = Kwa zamu
option-mandarin = Thamani ya waziri
option-young = Waziri mchanga
option-young-open = Anaweza kuliwa
option-young-safe = Haliwi
option-gap = Kula baada ya
option-gap-any = Shamba au ncha tupu
option-gap-field = Shamba tupu tu

## Players (embedded too)
player-you = Wewe
player-numbered = Mchezaji { $n }
player-computer = Kompyuta
player-computer-numbered = Kompyuta { $n }
player-friend = Rafiki yako
player-opponent = Mpinzani
player-sun = Jua
player-moon = Mwezi
player-wins = Ushindi { $n }
level-numbered = Ngazi { $n }
level-named = Ngazi { $n } · { $name }
level-1 = Chipukizi
level-2 = Mche
level-3 = Mti Mchanga
level-4 = Mpanzi
level-5 = Mkulima
level-6 = Mvunaji
level-7 = Mzee
level-8 = Mbuyu

## The board, for screen readers (embedded too)
board-name = Ubao wa mankala. Kitufe B huusoma.
board-owner = { $you ->
    [true] upande wako
   *[false] { $name }
}
board-pit = Shimo { $pit }, { $owner }: { count-seeds }
board-store = Ghala, { $owner }: { count-seeds }
board-reserve = Akiba, { $owner }: { count-seeds }
board-debt = Ghala, { $owner }: deni la { count-seeds }
board-end = Ncha: { count-seeds }
board-sow-left = Panda shimo { $pit } kuelekea kushoto
board-sow-right = Panda shimo { $pit } kuelekea kulia
board-enter-left = Kula kwa shimo { $pit }, kisha panda kuanzia kichwa cha kushoto
board-enter-right = Kula kwa shimo { $pit }, kisha panda kuanzia kichwa cha kulia
board-house = Nyumba
board-blocked = Limefungwa
board-mandarin = Pana waziri
board-tuzdyk = { $you ->
    [true] Shimo { $pit } la safu ya mpinzani: tuzdyk yako
   *[false] Shimo { $pit }: tuzdyk ya { $name }
}
spoken-tuzdyk = tuzdyk
spoken-house = nyumba
spoken-blocked = limefungwa
spoken-mandarin = na waziri
spoken-left = Kuelekea kushoto.
spoken-right = Kuelekea kulia.
spoken-from-left = Kuanzia kichwa cha kushoto.
spoken-from-right = Kuanzia kichwa cha kulia.
spoken-adds-seed = { $you ->
    [true] Unaongeza kete moja katika shimo { $pit }.
   *[false] { $name } anaongeza kete moja katika shimo { $pit }.
}
spoken-sows = { $you ->
    [true] Unapanda { count-seeds } kutoka shimo { $pit }.
   *[false] { $name } anapanda { count-seeds } kutoka shimo { $pit }.
}
spoken-hint = Jaribu shimo { $pit }.
spoken-chain = Kete ya mwisho iko katika shimo { $pit }.
spoken-marked = Shimo { $pit } lina alama.
spoken-score = Pointi: { $south }, { $north }.
spoken-row = { $name }: { $counts }; { $store } ghalani.
spoken-rows = { $name }, safu ya mbele: { $counts }. Safu ya nyuma: { $back }.
spoken-reserve = Akiba ina { count-seeds }.
spoken-end = Ncha baada ya safu hiyo: { $text }.

## Play (embedded too)
turn-to-move = { $you ->
    [true] Zamu yako.
   *[false] Zamu ya { $name }.
}
turn-pick = Gusa shimo lako moja.
turn-must-feed = { $you ->
    [true] Zamu yako. Lazima ulishe safu tupu.
   *[false] { $name } lazima alishe safu tupu.
}
turn-must-capture = { $you ->
    [true] Unaweza kula, kwa hiyo lazima ule.
   *[false] { $name } anaweza kula, kwa hiyo lazima ale.
}
turn-chooses-first = { $you ->
    [true] Mnapanda pamoja. Wewe chagua kwanza.
   *[false] Wote wanapanda pamoja. { $name } anachagua kwanza.
}
turn-look-away = { $name }, usiangalie!
turn-head-start = { $you ->
    [true] Una kianzio cha { count-seeds }.
   *[false] { $name } ana kianzio cha { count-seeds }.
}
caption-sows = { $you ->
    [true] Unapanda { count-seeds }.
   *[false] { $name } anapanda { count-seeds }.
}
caption-chain = { $n ->
    [1] Mfululizo! Kete ya mwisho imekuta nyingine, nazo zinapandwa.
   *[other] Mfululizo, mara { $n } sasa!
}
caption-chain-waits = { $you ->
    [true] Utaendelea na { count-seeds }, au utasimama?
   *[false] { $name } anaweza kuendelea na { count-seeds }, au kusimama.
}
caption-stop-ends = Kusimama kunamaliza mchezo.
caption-stops = { $you ->
    [true] Unasimamisha mfululizo.
   *[false] { $name } anasimamisha mfululizo.
}
caption-skips-origin = Mzunguko mzima: shimo la kuanzia linarukwa.
caption-captures = { $you ->
    [true] Kete ya mwisho katika shimo tupu: unakula { count-seeds }!
   *[false] Kete ya mwisho katika shimo tupu: { $name } anakula { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Kete ya mwisho katika shimo tupu: unaila.
   *[false] Kete ya mwisho katika shimo tupu: { $name } anaila.
}
caption-harvests = { $you ->
    [true] Mbili na tatu: unavuna { count-seeds }!
   *[false] Mbili na tatu: { $name } anavuna { count-seeds }!
}
caption-captures-even = { $you ->
    [true] Shimo shufwa: unakula { count-seeds }!
   *[false] Shimo shufwa: { $name } anakula { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Kete tatu: shimo hilo sasa ni tuzdyk yako!
   *[false] Kete tatu: { $name } anapata tuzdyk!
}
caption-grand-slam-again = { $you ->
    [true] Umekomba safu: unacheza tena!
   *[false] { $name } amekomba safu, na anacheza tena!
}
caption-grand-slam = Kukomba kungeacha safu tupu, kwa hiyo hakuna mavuno.
caption-free-turn = { $you ->
    [true] Kete ya mwisho ghalani mwako: zamu ya ziada!
   *[false] Kete ya mwisho ghalani: zamu ya ziada kwa { $name }!
}
caption-has-chosen = { $you ->
    [true] Umechagua.
   *[false] { $name } amechagua kwa siri.
}
caption-both-sow = Mikono yote miwili inapanda pamoja!
caption-shot = { $you ->
    [true] Pigo kutoka shimo tupu: unakula { count-seeds }!
   *[false] Pigo kutoka shimo tupu: { $name } anakula { count-seeds }!
}
caption-no-shot = Hakuna pigo: mkono huu haujapita ghala lake.
caption-clash = Mikono yote imeishia shimo moja, na mwenye shimo anaendelea.
caption-pass = { $you ->
    [true] Safu yako ni tupu, kwa hiyo zamu inakupita.
   *[false] Safu ya { $name } ni tupu, kwa hiyo zamu inampita.
}
caption-adds-seed = { $you ->
    [true] Unaongeza kete kutoka akiba yako.
   *[false] { $name } anaongeza kete kutoka akiba yake.
}
caption-captures-facing = { $you ->
    [true] Unakula { count-seeds } na kupanda.
   *[false] { $name } anakula { count-seeds } na kupanda.
}
caption-captures-in-all = { $you ->
    [true] Umekula jumla ya { count-seeds }!
   *[false] { $name } amekula jumla ya { count-seeds }!
}
caption-house = { $you ->
    [true] Umepoteza nyumba yako.
   *[false] { $name } amepoteza nyumba yake.
}
caption-house-waits = { $you ->
    [true] Nyumba yako! Usimame ibaki, au uende safari na { count-seeds }?
   *[false] { $name } anaweza kusimama nyumbani, au kwenda safari na { count-seeds }.
}
caption-house-kept = { $you ->
    [true] Unasimama kwenye nyumba yako.
   *[false] { $name } anasimama kwenye nyumba yake.
}
caption-house-stops = Takasa husimama kwenye nyumba.
caption-house-tax = Kete mbili tu zinatoka kwenye nyumba.
caption-blocked = { $you ->
    [true] Takasia: huruhusiwi kucheza shimo lililofungwa.
   *[false] Takasia: { $name } haruhusiwi kucheza shimo lililofungwa.
}
caption-blocked-stops = Hatua husimama katika shimo lililofungwa.
caption-sows-next = Shamba linalofuata lina raia, nao wanapandwa.
caption-captures-beyond = { $you ->
    [true] Shimo tupu: unakula { $seeds } katika linalofuata!
   *[false] Shimo tupu: { $name } anakula { $seeds } katika linalofuata!
}
caption-mandarin = { $you ->
    [true] Unakula waziri, na kupata pointi { $seeds }!
   *[false] { $name } anakula waziri, na kupata pointi { $seeds }!
}
caption-young-mandarin = Waziri mchanga haliwi.
caption-refill = { $you ->
    [true] Mashamba yako ni matupu: unalipa raia mmoja kila shamba.
   *[false] Mashamba ya { $name } ni matupu: analipa raia mmoja kila shamba.
}
caption-owes = { $you ->
    [true] Imebidi ukope, na unadaiwa { $seeds }.
   *[false] Imebidi { $name } akope, na anadaiwa { $seeds }.
}
reward-again = Tena!
preview-sows = Hatua hii inapanda { count-seeds }.
preview-banks = Hatua hii inaongeza { count-seeds } ghalani.
preview-captures = Hatua hii inaleta { count-seeds }.
preview-takes = Hatua hii inakula { count-seeds }.
preview-tuzdyk = Inaleta tuzdyk.
preview-house = Inaacha nyumba tupu.
preview-blocked = Inafunga shimo kwa hatua moja.
preview-mandarin = Inakula waziri.
preview-gives = Tuzdyk ya mpinzani inapata { count-seeds }.
preview-chain = { $n ->
    [one] Mfululizo unaendelea mara moja.
   *[other] Mfululizo unaendelea mara { $n }.
}
preview-chain-waits = Mfululizo unaweza kufuata.
preview-free-turn = Inaleta zamu ya ziada.
preview-grand-slam = Kukomba hakuvuni kitu.
preview-ends = Inamaliza mchezo.
preview-tap-again = Gusa tena ili kuicheza.
preview-pick-direction = Upande gani? Gusa mshale.
preview-pick-end = Kete ulizokula ziingie kichwa kipi? Gusa mshale.
refused-game-over = Mchezo umekwisha.
refused-not-own = Shimo hilo liko katika safu ya mpinzani.
refused-empty = Shimo hilo ni tupu.
refused-must-feed = Safu ya mpinzani ni tupu: chagua shimo ambalo kete zake zinaifikia.
refused-single-seed = Kete iliyo peke yake husubiri: chagua shimo lenye kete zaidi.
refused-tuzdyk = Shimo hilo ni tuzdyk ya mpinzani.
refused-must-capture = Hapo huli kitu. Ukiweza kula, lazima ule.
refused-nearer-end = Ukila kwenye kichwa au kimbi, kete huingia kichwa cha karibu.
refused-front-row-first = Safu ya nyuma husubiri ikiwa ya mbele inaweza kuchezwa.
refused-keep-house = Nyumba husubiri ikiwa shimo jingine linaweza kuchezwa.
refused-too-few-seeds = Chagua shimo lenye kete mbili au zaidi.
refused-inwards = Ni shimo hilo tu lenye kete katika safu yako ya mbele, kwa hiyo panda kuelekea katikati.
refused-blocked = Takasia: shimo hilo limefungwa kwa hatua hii.
refused-endless = Hatua hiyo isingeisha kamwe, kwa hiyo hairuhusiwi.
refused-other-board = Ubao huu hauna hatua kama hiyo.
refused-chain-waits = Chagua kwanza kuendelea au kusimama.
refused-no-chain = Hakuna mfululizo wa kuendeleza au kusimamisha.
refused-computers-turn = Subiri kidogo: zamu yako bado.
play-undo = Tendua
play-redo = Rudia
play-again = Onyesha tena
play-hint = Dokezo
play-sow-on = Endelea
play-stop = Simama
hint-pit = Jaribu shimo lenye alama.
hint-sow-on = Jaribu kuendelea.
hint-stop = Jaribu kusimama.
offer-end = Maliza, hesabu
offer-made = { $you ->
    [true] Unapendekeza kumaliza na kuhesabu.
   *[false] { $name } anapendekeza kumaliza na kuhesabu.
}
offer-undo = { $you ->
    [true] Unaomba kutendua hatua yako.
   *[false] { $name } anaomba kutendua hatua ya mwisho.
}
offer-declined = { $name } anataka kuendelea kucheza.
offer-accept = Kubali
offer-play-on = Cheza tu
offer-majority = { $you ->
    [true] Una zaidi ya nusu, na ushindi ni wako. Umalize, au uendelee kucheza?
   *[false] { $name } ana zaidi ya nusu, na ushindi ni wake. Mmalize, au mwendelee kucheza?
}
offer-stop = Maliza
engine-failed = Kompyuta haiwezi kucheza. { $cause }
engine-retry = Jaribu tena
engine-take-over = Watu wawili
replay-first = Hatua ya kwanza
replay-back = Hatua iliyopita
replay-play = Cheza hatua zote
replay-pause = Sitisha
replay-next = Hatua inayofuata
replay-last = Hatua ya mwisho

## The end (embedded too)
result-name = Matokeo
result-wins = { $you ->
    [true] Umeshinda!
   *[false] { $name } ameshinda!
}
result-draw = Sare!
result-series = Ushindi: { $wins }
result-draws = Sare { $n }
result-rematch = Rudiana
result-next-opponent = Cheza na { $name }
result-consolation = Umecheza vizuri. Huenda ukashinda ujao.
reason-empty-row = Safu moja ni tupu.
reason-starvation = { $you ->
    [true] Umeishiwa kete, kwa hiyo unachukua zilizobaki.
   *[false] { $name } ameishiwa kete, kwa hiyo anachukua zilizobaki.
}
reason-no-legal-move = Safu tupu haiwezi kulishwa.
reason-majority = Ghala moja lina zaidi ya nusu.
reason-stalemate = Mkwamo: mkao umejirudia.
reason-empty-board = Ubao ni mtupu.
reason-empty-ends = Ncha zote mbili ni tupu.
reason-cannot-pay = Raia waliobaki hawatoshi kujaza mashamba matupu.
reason-empty-front-row = { $you ->
    [true] Hamna! Safu yako ya mbele haina kete.
   *[false] Hamna! { $name } hana kete katika safu ya mbele.
}
reason-cannot-move = { $you ->
    [true] Huna hatua ya kucheza.
   *[false] { $name } hana hatua ya kucheza.
}
reason-agreed = Mchezo umeisha kwa makubaliano.
reason-resigned = { $you ->
    [true] Umejitoa.
   *[false] { $name } amejitoa.
}
reason-timeout = { $you ->
    [true] Umeishiwa muda.
   *[false] { $name } ameishiwa muda.
}
reason-cannot-win = { $you ->
    [true] Usingeweza tena kushinda.
   *[false] { $name } asingeweza tena kushinda.
}
reason-leftover-own = Kila mchezaji anachukua kete za safu yake.
reason-leftover-other = Kila mchezaji anachukua kete za safu ya mwenzake.
reason-leftover-nobody = Kete zilizobaki hazihesabiwi.

## What each character says after losing, and after winning
level-1-beaten = Lo! Nikikua nataka kuwa kama wewe!
level-1-consoles = Nimebahatisha tu. Tucheze tena?
level-2-beaten = Majani yangu bado yanatetemeka. Hongera!
level-2-consoles = Nimefurahi! Wakati ujao utanishinda.
level-3-beaten = Umenipukutisha matunda yote!
level-3-consoles = Mchezo mzuri. Sote tumekua kidogo.
level-4-beaten = Kweli mkono wako una baraka!
level-4-consoles = Mambo mazuri hayataki haraka. Jaribu tena!
level-5-beaten = Nakuvulia kofia.
level-5-consoles = Kila mkulima ana mwaka mbaya. Panda tena!
level-6-beaten = Hayo yalikuwa mavuno yangu! Umecheza vizuri.
level-6-consoles = Umenitoa jasho kwa kila kete.
level-7-beaten = Maishani mwangu, ni wachache walioweza hivyo.
level-7-consoles = Nilishindwa mara elfu kabla ya kujua mbinu hiyo.
level-8-beaten = Mti mkongwe kuliko yote unakuinamia.
level-8-consoles = Hata mbuyu ulianza kama mchicha. Pumzika, kisha urudi.

## New game
new-title = Mchezo mpya
new-game = Mchezo
new-opponent = Cheza na
new-change = Badili
new-friend = Watu wawili
new-by-link = Kwa kiungo
new-by-link-about = Cheza na mtu aliye mbali: baada ya kila zamu unamtumia kiungo, naye anakutumia chake.
new-players = Majina na anayeanza
new-person = Mtu
new-near-seat = Upande huu
new-far-seat = Upande ule
new-others-name = Jina la mpinzani
new-starter = Anayeanza
new-starts = Anaanza: { $name }
new-by-lot = Kwa kura
new-customise = Rekebisha
new-start = Mwanzo
new-even = Sawa
new-shuffled = Changanya
new-play = Cheza
welcome-more-games = Michezo zaidi
app-loading = Inapakia…
app-not-loaded = Sehemu hii ya mchezo haikuweza kupakiwa. { $cause }
ours-title = Sheria zetu
ours-invitation = Cheza Mankala kama familia yako.
ours-place = Tunavyocheza nyumbani
ours-change = Badili sheria zetu
ours-about = Kila familia hucheza Mankala kwa namna yake. Ninyi mnachezaje?
ours-from-link = Mtu amekutumia namna yake ya kucheza Mankala. Unaweza kuihifadhi kwenye kifaa hiki.
ours-name = Jina la sheria hizi, ukipenda
ours-seeds = Kila shimo huanza na kete ngapi?
ours-free-turn = Kete ya mwisho ikiingia ghalani mwako, unapata zamu ya ziada?
ours-capture = Kete ya mwisho ikiangukia shimo lako tupu, unakula?
ours-chain = Kete ya mwisho ikikuta nyingine, unaendelea kupanda?
ours-empty-row = Safu ikiwa tupu, inakuwaje?
ours-leftover = Kete zilizobaki ni za nani?
ours-direction = Mnapanda kuelekea wapi?
ours-yes = Ndiyo
ours-no = Hapana
ours-link = Kiungo cha sheria hizi
ours-keep = Hifadhi sheria
ours-forget = Futa sheria zetu
ours-forgotten = Sheria zimefutwa. Ili kuzirudisha, gusa “{ ours-keep }”.
ours-replaces = Zitachukua nafasi ya “{ $name }”.

## Players of a device
players-title = Wachezaji
players-about = Mnatumia kifaa kimoja? Kila mchezaji hupata picha, nyota, masomo na matokeo yake. Wa kwanza hubaki na yote yaliyochezwa hadi sasa.
players-unread = Orodha ya wachezaji haisomeki kwa sasa.
players-who = Nani anacheza?
players-add = Ongeza
players-edit = Badili
players-done = Tayari
players-remove = Ondoa
players-removed = Ameondolewa: { $name }
players-picture = Picha
players-colour = Rangi
players-name = Jina, ukipenda
players-hints = Madokezo
players-undo = Kutendua hatua
players-against = Dhidi ya
picture-fox = Mbweha
picture-owl = Bundi
picture-frog = Chura
picture-rabbit = Sungura
picture-lion = Simba
picture-elephant = Tembo
picture-cat = Paka
picture-bear = Dubu
colour-green = Kijani
colour-purple = Zambarau
colour-red = Nyekundu
colour-blue = Buluu
colour-pink = Waridi
colour-teal = Feruzi
ladder-stars = Nyota { $n }
ladder-without-help = Moja zaidi ukishinda bila dokezo wala kutendua.
ladder-without-head-start = Moja zaidi ukishinda bila kianzio.

## Head starts, clocks and matches
head-start-title = Kianzio
head-start-who = Anayeanza na kete ghalani
head-start-nobody = Hakuna
head-start-fewer = Punguza kete moja
head-start-more = Ongeza kete moja
head-start-offer = { $you ->
    [true] Tena, kwa kianzio cha { count-seeds }
   *[false] Tena, { $name } akipewa { count-seeds }
}
head-start-drop = Tena, bila kianzio
clock-title = Saa
clock-none = Bila
clock-custom = Weka
clock-minutes = Dakika kila mmoja
clock-increment = Sekunde za nyongeza kila zamu
clock-in-minutes = dak { $n }
clock-in-seconds = sek { $n }
clock-left = Muda uliobaki
clock-waits = Hatua ya kwanza huanzisha saa.
clock-low = { $you ->
    [true] Muda wako unakaribia kuisha.
   *[false] Muda wa { $name } unakaribia kuisha.
}
clock-pause = Sitisha
clock-paused = Mchezo umesitishwa. Saa zimesimama.
match-title = Saa na mechi
match-length = Michezo
match-single = Mmoja
match-best-of = Mechi ya { $n }
match-game = Mchezo { $n } kati ya { $all }
match-fair-play = Kwa haki
match-fair-play-about = Hakuna madokezo, hakiki wala uchambuzi hadi mwisho. Ili kutendua hatua, lazima mwenzako akubali.
match-no-analysis = Kwa haki: mchezo huu unaweza kuchambuliwa ukiisha.
match-hide-counts = Ficha idadi za kete
match-counts-hidden = Bila idadi
match-link = Kiungo cha mipangilio hii
match-link-about = Skani msimbo au tuma kiungo ili vifaa vingine vianze vivyo hivyo.
match-next = Mchezo ujao
match-again = Mechi mpya
match-won = { $you ->
    [true] Umeshinda mechi!
   *[false] { $name } ameshinda mechi!
}
match-drawn = Mechi imeisha sare!

## Menu, settings and sharing
menu-title = Menyu
menu-learn = Jifunze
menu-train = Mazoezi
menu-flip = Geuza ubao
menu-resign = { $you ->
    [true] Jitoe
   *[false] { $name } ajitoe
}
menu-update-waits = Toleo jipya liko tayari. Mchezo wako hautapotea.
menu-update = Sasisha
menu-offline-ready = Unaweza kucheza bila mtandao.
menu-back-up = Michezo yako iko kwenye kifaa hiki tu. Unaweza kuweka nakala rudufu katika Mipangilio.
settings-title = Mipangilio
settings-speed = Kasi
settings-theme = Mandhari
settings-seating = Wawili wanavyokaa
settings-confirm-taps = Gusa kuhakiki, gusa tena kucheza
settings-large-and-clear = Kubwa na wazi
settings-sound = Sauti
settings-voice = Soma kwa sauti
settings-set = Ubao na kete
settings-vibration = Mtetemo
settings-full-screen = Skrini nzima
settings-leave-full-screen = Acha skrini nzima
settings-language = Lugha
settings-language-auto = Kama kivinjari
settings-backups = Nakala rudufu
speed-slow = Polepole
speed-normal = Wastani
speed-fast = Haraka
speed-instant = Papo
theme-auto = Otomatiki
theme-light = Mwanga
theme-dark = Giza
set-glass = Gololi na mbao
set-nickernuts = Komwe na nakshi
set-pebbles = Mawe mchangani
set-kumalaks = Kumalak na mjozi
set-cowries = Kauri mtumbwini
set-chalk = Chaki na mawe
set-auto = Kwa kila mchezo
seating-side-by-side = Bega kwa bega
seating-side-by-side-about = Kila kitu hubaki wima na mahali pake.
seating-hand-over = Kupokezana
seating-hand-over-about = Ubao humgeukia mwenye zamu.
seating-face-to-face = Uso kwa uso
seating-face-to-face-about = Laza kishikwambi: kila nusu humwelekea mchezaji wake.
share-title = Shiriki
share-about-puzzle = Kiungo hiki hufungua fumbo.
share-about = Kiungo hiki hufungua mchezo ulivyo sasa.
share-to-friend = Ili kucheza na mtu aliye mbali, cheza hatua yako kisha umtumie kiungo hiki. Atacheza upande wa pili, na kukutumia chake.
share-not-hosted = Nakala hii ya mchezo ni faili, kwa hiyo haina kiungo ambacho wengine wanaweza kufungua. Badala yake wanaweza kubandika msimbo huu katika Leta.
share-too-long = Mchezo huu ni mrefu mno kwa kiungo, ambacho hubeba hadi hatua { $n }. Uhifadhi kwa nakala rudufu katika Mipangilio.
share-code = Msimbo wa mchezo huu
share-link = Kiungo cha mchezo huu
share-qr = Msimbo wa QR wa kiungo
share-copy = Nakili kiungo
share-send = Tuma…
share-copied = Imenakiliwa.
share-not-copied = Kivinjari kimekataa. Chagua maandishi, kisha uyanakili.
link-own-name = Jina lako
link-friends-name = Jina la rafiki yako
link-send = Tuma hatua
link-invite = Tuma mwaliko
link-send-to = Sasa tuma kiungo kwa { $name }.
link-send-to-friend = Sasa tuma kiungo kwa rafiki yako.
link-awaits = Unasubiri kiungo kutoka kwa { $name }.
link-awaits-friend = Unasubiri kiungo kutoka kwa rafiki yako.

## Pictures and snippets
embed-title = Pachika
embed-preview = Hakiki
embed-carrier = Weka kama
embed-element = Skripti
embed-frame = Iframe
embed-snippet = HTML ya kubandika kwenye ukurasa wako
embed-copy = Nakili HTML
embed-not-hosted = Nakala hii ya mchezo ni faili. Badala ya example.org/mancala, weka anwani ya tovuti yenye mchezo huu.
share-tab-link = Kiungo
share-labels = Majina ya mashimo
share-marks = Tia mashimo alama
share-picture = Picha
share-style = Mtindo
share-colour = Rangi
share-line-art = Mistari
share-save = Hifadhi { $text }
share-not-saved = Picha haikuweza kuhifadhiwa: { $cause }
share-alt = Maelezo ya picha, kwa wasioweza kuiona
embed-kind = Pachika kama
embed-kind-game = Mchezo
embed-kind-replay = Marudio
embed-kind-diagram = Mchoro
embed-kind-puzzle = Fumbo
embed-opens = Unaanzia
embed-at-start = Mwanzoni
embed-here = Mkao huu
embed-solution = Jibu
embed-solution-about = Andika hatua na majibu ya mpinzani kwa { $pits }. Ukiacha wazi, kompyuta hupima hatua moja.
embed-open = { $game }: fungua ubao
embed-try-frame = Ukurasa wako ukionyesha kiungo tu, skripti haikuruhusiwa kupakiwa. Chagua Iframe badala yake.

## Paper
paper-print = Chapisha
paper-worksheet = Mazoezi
paper-name = Jina:
paper-task = Safu ya chini ni yako. Andika shimo la kucheza, na jinsi utakavyoendelea.
paper-task-two-rows = Safu mbili za chini ni zako. Andika shimo la kucheza, na jinsi utakavyoendelea.
paper-task-directions = Ongeza L (kushoto) au R (kulia) kuonyesha mwelekeo.
paper-answer = Jibu:
paper-answers = Majibu
paper-answers-about = Hatua za kutafuta zimekolezwa, na za mpinzani ziko kati yake.
paper-seeds = Maharagwe, shanga au mawe madogo yanafaa kuwa kete. Kaeni pande mbili za ubao, na mfuate mishale.

## An embedded board (embedded too)
embed-restart = Anza upya
embed-sound-on = Washa sauti
embed-sound-off = Zima sauti
embed-bad-attribute = Sifa mojawapo ya ubao huu si sahihi. { $cause }
embed-not-a-move = “{ $text }” si hatua: tumia mojawapo ya { $pits }, r na s.
embed-illegal-move = { $text } haiwezi kuchezwa. { $cause }
embed-replaying = Huwezi kucheza hatua katika marudio.
embed-unreadable = Mchezo uliohifadhiwa hausomeki, na umewekwa kando. { $cause }
embed-cannot-save = Kivinjari hiki hakiruhusu ubao kuhifadhi mchezo. Unaweza kuendelea kucheza.
embed-ply = “{ $text }” si “end” wala idadi ya hatua kuanzia 0 hadi { $n }.
embed-not-a-pit = “{ $text }” si shimo: tumia { $pits }.
embed-bad-solution = Jibu la fumbo hili haliwezi kuchezwa. { $cause }
embed-no-try = Fumbo halipokei hatua kwa sasa.
embed-restarted = Gusa Tendua kurudisha mchezo uliopita.
embed-marked = Yenye alama katika safu ya { $name }: { $pits }.
board-marked = Lina alama.
quiz-find = Tafuta hatua bora.
quiz-missed = ✗ Si hiyo. Jaribu tena.
quiz-go-on = ✓ Sahihi. Endelea!
quiz-solved = ✓ Sahihi. Umefumbua!
quiz-answer = Jibu: { $text }
quiz-reveal = Onyesha jibu

## My games
games-title = Michezo yangu
games-none = Bado hakuna michezo. Kila mchezo unaocheza, unaoleta au unaopanga huhifadhiwa hapa.
games-search = Tafuta mchezaji au tukio
games-searching = Inatafuta…
games-count = { $n ->
    [one] Mchezo { $n }
   *[other] Michezo { $n }
}
games-any-game = Aina zote
games-any-result = Matokeo yote
games-your-turn = Zamu yako
games-unsent = Haujatumwa
games-their-turn = Unasubiri jibu
games-superseded = Toleo jingine la mchezo huu ndilo linalohesabiwa
games-ongoing = Haujaisha
games-south-won = Kusini ameshinda
games-north-won = Kaskazini ameshinda
games-all = Michezo yote
games-collection = Mkusanyiko
games-collection-of = { $n ->
    [one] Mkusanyiko wa mchezo { $n }
   *[other] Mkusanyiko wa michezo { $n }
}
games-incomplete = Si kamili
games-incomplete-about = Kuleta kulikatizwa. Leta faili tena ili kuongeza michezo iliyobaki.
games-pasted = Iliyobandikwa
games-last-analysis = Uchambuzi uliopita
games-number = Mchezo { $n }
games-set-up = { $game }: uchambuzi wangu
games-annotated = Wenye maoni
games-result = { $text } baada ya hatua { $n }
games-row = { $game }: { $one } dhidi ya { $two }
games-players = { $one } dhidi ya { $two }
games-unfinished = Haujaisha, hatua { $n }
games-unreadable = Mchezo usiofunguka, umehifadhiwa ulivyo
games-resume = Endelea
games-replay = Tazama
games-other-actions = Zaidi
games-delete = Futa
games-deleted = { $n ->
    [one] Mchezo umefutwa.
   *[other] Michezo { $n } imefutwa.
}
games-bin = Pipa
games-bin-about = Michezo iliyofutwa hukaa hapa hadi umwage pipa. Haiingii katika nakala rudufu.
games-bring-back = Rudisha
games-empty-bin = Mwaga pipa
games-empty-bin-about = Michezo yote iliyo pipani itafutwa kabisa.
games-delete-for-good = Futa kabisa
games-bin-emptied = Pipa ni tupu.
games-results-changed = Hauhesabiwi tena katika matokeo.
games-undelete = Rudisha
games-undeleted = { $n ->
    [one] Mchezo umerudi.
   *[other] Michezo { $n } imerudi.
}
games-more = Ona zaidi
games-results = Matokeo dhidi ya kompyuta
games-level = Ngazi
games-won = Shinda
games-drawn = Sare
games-lost = Shindwa
games-saving = Inahifadhi…
games-imported = { $n ->
    [0] Michezo hii ilikuwepo tayari.
    [one] Mchezo { $n } umeletwa.
   *[other] Michezo { $n } imeletwa.
}
games-export-all = Hamisha yote
games-export-collection = Hamisha mkusanyiko
games-export-found = Hamisha hii
games-exported = { $n ->
    [one] Mchezo { $n } uko katika vipakuliwa vyako.
   *[other] Michezo { $n } iko katika vipakuliwa vyako.
}
games-left-out = { $n ->
    [one] Mchezo { $n } usiofunguka umeachwa.
   *[other] Michezo { $n } isiyofunguka imeachwa.
}
games-in-files = Ni mingi mno kwa faili moja, kwa hiyo kuna faili { $n }.
games-not-exported = Hakuna kilichoweza kuhamishwa. { $cause }
games-back-up = Weka nakala
games-backed-up = Nakala rudufu iko katika vipakuliwa vyako.
games-may-be-evicted = Kivinjari hiki kinaweza kufuta michezo iliyohifadhiwa, kwa hiyo weka nakala rudufu. Ili kuhamia kwenye programu: weka nakala, sakinisha, kisha uirejeshe huko.
games-restore = Rejesha
games-restored = { $n ->
    [one] Imerejeshwa: mchezo { $n } umeongezwa.
   *[other] Imerejeshwa: michezo { $n } imeongezwa.
}
games-restored-other = Imerejeshwa.
games-restored-later = { $n ->
    [one] Mchezo { $n } umesasishwa.
   *[other] Michezo { $n } imesasishwa.
}
games-restored-forked = { $n ->
    [one] Mchezo { $n } ulikuwa na hatua au maoni tofauti hapa, kwa hiyo matoleo yote mawili yamehifadhiwa.
   *[other] Michezo { $n } ilikuwa na hatua au maoni tofauti hapa, kwa hiyo matoleo yote mawili yamehifadhiwa.
}
games-restored-unreadable = { $n ->
    [one] Mchezo { $n } haufunguki, na umehifadhiwa ulivyo.
   *[other] Michezo { $n } haifunguki, na imehifadhiwa ilivyo.
}
games-restored-players = { $n ->
    [one] Mchezaji { $n } ameongezwa.
   *[other] Wachezaji { $n } wameongezwa.
}
games-restored-lessons = { $n ->
    [one] Somo { $n } lililokamilika limeongezwa.
   *[other] Masomo { $n } yaliyokamilika yameongezwa.
}
games-restored-puzzles = { $n ->
    [one] Fumbo { $n } lililofumbuliwa limeongezwa.
   *[other] Mafumbo { $n } yaliyofumbuliwa yameongezwa.
}
games-restore-cut-short = Kurejesha kulikatizwa. Rejesha nakala rudufu tena ili kuongeza vilivyobaki.
games-restored-training = Viwango na mazoezi vimeongezwa.
games-restored-renamed = Mabadiliko mapya zaidi ya wachezaji au mikusanyiko yameingizwa.
games-restored-settings = Mipangilio ya nakala rudufu sasa inatumika.
games-restored-our-rules = Hiyo ni pamoja na badiliko la baadaye la “Sheria zetu”.
games-not-a-backup = Faili hiyo haiwezi kurejeshwa, na hakuna kilichobadilika. { $cause }
games-failed = Hifadhi haipatikani: { $cause }

## Notices and refusals
notice-bad-link = Kiungo hiki hakifunguki. { $cause }
notice-unknown-part = Sehemu “{ $text }” ya kiungo haijulikani, kwa hiyo imeachwa.
notice-old-link = Kiungo hicho ni cha zamani. Huu hapa mchezo ulivyo sasa.
notice-link-contradicts = Hatua za kiungo hiki ni tofauti na za mchezo wako. Unaona mchezo wa kiungo, na yote miwili iko katika Michezo yangu.
notice-link-fits-several = Kiungo hiki kinalingana na michezo yako kadhaa, kwa hiyo kinafungua mchezo mpya. Hiyo mingine haijabadilika.
notice-link-moves-for-you = Kiungo hiki kina hatua yako ambayo haikuchezwa kwenye kifaa hiki.
notice-code-copied = Msimbo umenakiliwa. Mtumie rafiki yako aubandike katika Leta.
notice-link-copied = Kiungo kimenakiliwa. Kibandike katika ujumbe kwa rafiki yako.
notice-no-page = Hakuna ukurasa kwenye “{ $text }”.
notice-no-game = Mchezo huo haupo kwenye kifaa hiki.
notice-hidden-move = Shimo limechaguliwa kwa siri. Mchezo unaweza kuchambuliwa wote wawili wakishachagua.
notice-cannot-save = Mchezo huu hauwezi kuhifadhiwa ({ $cause }). Unaweza kuendelea kucheza, na kuutunza kupitia Shiriki.
notice-cannot-read = Michezo na mipangilio yako haisomeki kwa sasa ({ $cause }). Hakuna kilichofutwa.
notice-written-back = Kivinjari kimepoteza data iliyohifadhiwa. Iliyobaki katika kichupo hiki inahifadhiwa upya. Nakala rudufu itarejesha nyingine.
notice-game-aside = Mchezo wako wa mwisho haufunguki, na umehifadhiwa ulivyo katika Michezo yangu. { $cause }
notice-settings-aside = Mipangilio yako haisomeki, na imewekwa kando. { $cause }
notice-player-unreadable = Taarifa za mchezaji mmoja hazisomeki, na zimeachwa zilivyo. { $cause }
notice-no-language = Lugha hiyo haikuweza kupakiwa. { $cause }

## What is wrong with a link or a stored game (embedded too)
error-preset = Hakuna mchezo “{ $text }”: chagua kati ya { $choices }.
error-other = { $text }
error-option = “{ $text }” si chaguo la { $game }.
error-value = Chaguo { $option } haliwezi kuwa “{ $text }”: chagua kati ya { $choices }.
error-contradiction = Chaguo “{ $text }” limepewa thamani mbili tofauti.
error-position-parts = Mkao ni mashimo { $n }, maghala 2 na upande wenye zamu, vikiunganishwa kwa “-”.
error-position-reserves = Mkao ni mashimo { $n }, akiba 2 na upande wenye zamu, vikiunganishwa kwa “-”.
error-position-count = Katika mkao huu, “{ $text }” si idadi ya kete.
error-position-side = Katika mkao, upande wenye zamu ni S, N au X, si “{ $text }”.
error-position-seeds = Mkao hauwezi kuzidi kete { $n }.
error-position-chain = Katika mkao huu, mfululizo hauwezi kusubiri kwenye “{ $text }”.
error-position-tuzdyk = Katika mkao huu, shimo { $pit } haliwezi kuwa tuzdyk.
error-position-house = Katika mkao huu, shimo { $pit } haliwezi kuwa nyumba.
error-position-blocked = Katika mkao huu, shimo { $pit } haliwezi kufungwa.
error-position-mandarin = Katika mkao huu, waziri hawezi kuwa kwenye { $pit }.
error-position-note = Katika mkao huu, “{ $text }” haiwezi kufuata upande wenye zamu.
error-position-result = Mchezo wa Bao uliokwisha huishia na X-S au X-N kwa mshindi, au X-D kwa sare.
error-position-debt = Deni la mchezaji haliwezi kuzidi { $n }.
error-position-unlent = Mchezaji hawezi kudaiwa zaidi ya alichopata mwenzake.
error-position-no-reserve = Mchezo huu hauna kete za akiba.
error-position-one-hand = Mikono miwili pamoja inahitaji chaguo opening=together.
error-position-too-much-worth = Thamani ya mkao haiwezi kuzidi 105, pamoja na mawaziri.
error-position-no-chains = Mkao una mfululizo unaosubiri, ambao unahitaji chaguo chain=optional.
error-not-a-move = Hatua ya { $n }, “{ $text }”, si mojawapo ya { $pits }, r na s.
error-illegal-move = Hatua ya { $n }, { $text }, si halali. { $cause }
error-too-many-moves = Kiungo hakiwezi kuzidi hatua { $n }.
error-seal = Sehemu “sealed” imeharibika: “{ $text }” haiwakilishi hatua yoyote.
error-end = Mwisho “{ $text }” si agreed, south-resigned, north-resigned, south-timeout wala north-timeout.
error-end-after-end = Mwisho umetajwa, lakini hatua zimeshamaliza mchezo.
error-seat = Kiti cha { $side } ni “human” au ngazi ya 1 hadi 8, si “{ $text }”.
error-view = Mwonekano ni south au north, si “{ $text }”.
error-long-id = Sehemu “game” haiwezi kuzidi herufi { $n }.
error-clock = Saa ni sekunde 1 hadi { $most } kila mmoja, na nyongeza ya hadi { $n } kila zamu, kama 300+3, si “{ $text }”.
error-newer = Imeandikwa na toleo jipya zaidi la mchezo.
error-too-large = Ni kubwa kuliko MB { $n }.
error-damaged = Imeharibika: { $text }

## The rules page
rules-title = Sheria
rules-own = Sheria zenu
rules-seeds-each = Kila shimo { count-seeds }
rules-goal = Kila mchezaji ana safu ya mashimo sita, na ghala kulia kwake. Mchezo ukiisha, mwenye kete nyingi zaidi ghalani hushinda.
rules-goal-kazan = Kila mchezaji ana safu ya mashimo { $n }, yanayoitwa otau na kuhesabiwa kuanzia kushoto kwake. Ghala lake, kazan, liko kando ya safu hiyo, katikati ya ubao. Mchezo ukiisha, mwenye kete nyingi zaidi katika kazan hushinda.
rules-goal-mirrored = Kila mchezaji ana safu ya mashimo { $n }, na ghala kushoto kwake. Mchezo ukiisha, mwenye kete nyingi zaidi ghalani hushinda.
rules-goal-bao = Kila mchezaji ana safu mbili za mashimo manane: safu ya mbele, iliyo katikati ya ubao, na safu ya nyuma. Hakuna maghala. Unashinda ukimaliza kete za safu ya mbele ya mpinzani, au ukimwacha bila hatua ya kucheza.
rules-goal-oanquan = Kila mchezaji ana mashimo matano yanayoitwa mashamba, na kete zake huitwa raia. Ncha mbili za ubao hazina mwenyewe, na kila moja huanza na jiwe kubwa, yaani waziri. Mwenye pointi nyingi zaidi mwishoni hushinda.
rules-start = Kila shimo huanza na { count-seeds }.
rules-start-bao = Kila mchezaji huanza na kete 6 katika shimo la mraba, yaani nyumba, na 2 katika kila moja ya mashimo mawili ya kulia kwake. Nyingine 22 husubiri katika akiba.
rules-start-uneven = Mchezo huu unaanzia mkao wake maalumu, wenye jumla ya { count-seeds }.
rules-shuffle = Kuanza na kete sawa kila shimo humnufaisha anayeanza, kwa hiyo changanya kwanza: gawa kete za safu moja kwa idadi tofauti, kisha weka idadi hizohizo katika safu ya pili, kila safu ikihesabiwa kuanzia kushoto kwa mchezaji wake.
rules-sowing = Kupanda
rules-direction-counter-clockwise = Chagua shimo la safu yako. Kete zake hutiwa moja moja, kinyume cha mwendo wa saa, katika mashimo ya safu zote mbili na ghala lako, lakini si ghala la mpinzani.
rules-direction-clockwise = Chagua shimo la safu yako. Kete zake hutiwa moja moja, kwa mwendo wa saa, katika mashimo ya safu zote mbili na ghala lako, lakini si ghala la mpinzani.
rules-free-turn-on = Kete yako ya mwisho ikiingia ghalani mwako, unacheza tena.
rules-free-turn-off = Hakuna zamu za ziada: kete ya mwisho ikiingia ghalani mwako, zamu yako inaisha.
rules-capture-always = Kete yako ya mwisho ikiangukia shimo tupu la safu yako, huenda ghalani mwako pamoja na kete zote za shimo la mkabala. Ni hivyo hata kama shimo hilo ni tupu.
rules-capture-facing = Kete yako ya mwisho ikiangukia shimo tupu la safu yako, na shimo la mkabala lina kete, zote huenda nayo ghalani mwako.
rules-capture-off = Hakuna kula: kete ya mwisho ikiangukia shimo tupu, zamu yako inaisha.
rules-capture-seed-stays = Kete yako ya mwisho ikiangukia shimo tupu la safu yako, kete za shimo la mkabala huenda ghalani mwako. Kete yako hubaki ilipo.
rules-chain-off = Hakuna mfululizo: kete ya mwisho ikikuta kete nyingine, zamu yako inaisha.
rules-chain-optional = Kete yako ya mwisho ikikuta kete nyingine, katika safu yoyote, unachagua: uzichukue zote na uendelee kupanda, au usimame na zamu yako iishe. Kete ya mwisho ya mfululizo ni kama kete yoyote ya mwisho. Hatua haijaisha wakati mfululizo wake unasubiri. Kwa hiyo safu ikiwa tupu wakati huo, kuendelea kunaweza kuijaza tena, na kusimama kunaweza kumaliza mchezo.
rules-chain-forced = Kete yako ya mwisho ikikuta kete nyingine, katika safu yoyote, unazichukua zote na kuendelea kupanda, hadi kete ya mwisho iangukie shimo tupu au ghala lako.
rules-end = Mwisho
rules-empty-row-ends = Mchezo huisha hatua ikiacha safu yoyote tupu.
rules-empty-row-waits = Mchezo huisha mwenye zamu akiwa hana kete. Kabla ya hapo, safu tupu inaweza kujazwa tena.
rules-store-leftover-own = Kila mchezaji huongeza kete za safu yake ghalani mwake.
rules-store-leftover-finisher = Mwenye safu tupu huchukua kete zote zilizobaki.
rules-store-leftover-nobody = Kete zilizobaki ubaoni hazihesabiwi.
rules-sow-harvest = Chagua shimo la safu yako. Kete zake hutiwa moja moja, kinyume cha mwendo wa saa, katika mashimo ya safu zote mbili. Hazipandwi ghalani, na mnapokezana zamu kila mara.
rules-lap = Mzunguko mzima
rules-skip-origin = Kete kumi na mbili au zaidi huzunguka ubao mzima. Shimo zilipotoka hurukwa kila mara.
rules-harvest = Mavuno
rules-twos-and-threes = Kete yako ya mwisho ikifanya shimo la safu ya mpinzani liwe na kete 2 au 3, unalivuna. Kisha unavuna shimo lililotangulia kama lina 2 au 3, na kuendelea hivyo ndani ya safu hiyo.
rules-grand-slam-captures = Unaruhusiwa kukomba, yaani kuvuna safu nzima.
rules-grand-slam-no-capture = Hatua ambayo ingekomba kete zote za safu hiyo inaruhusiwa, lakini haivuni kitu.
rules-starvation-reap = Si lazima kumlisha mpinzani. Lakini mchezaji ambaye zamu inamkuta na safu tupu huchukua kete zote zilizobaki ubaoni, na mchezo huisha.
rules-starvation-feed = Safu ya mpinzani ikiwa tupu, lazima uitie kete. Mwenye zamu akikosa hatua halali, mchezo huisha na kila mmoja huchukua kete za safu yake.
rules-majority-play-on = Ukipata zaidi ya nusu ya kete zote, ushindi ni wako. Unaweza kumalizia hapo, au kuendelea kucheza.
rules-majority-ends = Mchezo huisha ghala moja likiwa na zaidi ya nusu ya kete zote.
rules-stalemate = Mkao ukijirudia huku safu zote mbili zina kete, mchezo huisha kwa mkwamo. Kete chache zikibaki zinazunguka tu, mnaweza pia kukubaliana kumaliza na kuhesabu.
rules-leftover-nobody = Mchezo ukiisha hivi, kete zilizobaki ubaoni hazihesabiwi.
rules-leftover-own = Mchezo ukiisha hivi, kila mchezaji huchukua kete za safu yake.
rules-sow-mangala = Chagua shimo (kuyu) la safu yako. Kete moja hubaki humo, na nyingine hutiwa moja moja, kinyume cha mwendo wa saa, katika mashimo ya safu zote mbili na ghala lako (hazine). Kete iliyo peke yake husogea mbele tu.
rules-even-title = Mashimo shufwa
rules-even = Kete yako ya mwisho ikifanya shimo la safu ya mpinzani liwe na idadi shufwa, unakula kete zote za shimo hilo.
rules-end-mangala = Mchezo huisha safu yoyote ikiwa tupu. Mwenye safu tupu huchukua kete zote zilizobaki, hata kama safu yake iliisha kwa kuliwa na mpinzani.
rules-sow-kazan = Chagua shimo la safu yako. Kete moja hubaki humo, na nyingine hutiwa moja moja, kinyume cha mwendo wa saa, katika mashimo ya safu zote mbili. Kete iliyo peke yake husogea mbele tu. Kete hazipandwi katika kazan, na mnapokezana zamu kila mara.
rules-tuzdyk-title = Tuzdyk
rules-tuzdyk = Kete yako ya mwisho ikifanya shimo la safu ya mpinzani liwe na kete 3, unazichukua, na shimo hilo linakuwa tuzdyk yako hadi mwisho wa mchezo.
rules-tuzdyk-limits = Unaweza kuwa na moja tu. Haiwezi kuwa shimo la 9, wala kuwa na namba sawa na tuzdyk ya mpinzani. Ikiwa hairuhusiwi, zile kete tatu hubaki zilipo.
rules-toll-title = Kupanda katika tuzdyk
rules-toll = Kila kete inayoangukia tuzdyk huenda kwenye kazan ya mwenye tuzdyk, bila kujali nani ameipanda.
rules-end-kazan = Si lazima kumlisha mpinzani. Mchezo huisha mwenye zamu akiwa hana kete.
rules-notation-title = Kuandika hatua
rules-notation = Hatua huandikwa kwa namba ya shimo lake la kwanza na la mwisho. Ikila, hufuatwa na jumla mpya ya kazan, kama 65(10). X huonyesha tuzdyk.
rules-sow-ouril = Chagua shimo la safu yako. Kete zake hutiwa moja moja, kinyume cha mwendo wa saa, katika mashimo ya safu zote mbili. Hazipandwi ghalani.
rules-single-waits = Huruhusiwi kucheza kete iliyo peke yake ikiwa unaweza kucheza shimo lenye kete zaidi. Kulisha hutangulia: kama ni kete zilizo peke yake tu zinazoweza kulisha safu ya mpinzani, unaweza kuzicheza.
rules-slam-again = Ukikomba kete zote za safu ya mpinzani, unacheza tena, na lazima uilishe.
rules-shot-title = Kupiga
rules-shot = Kete yako ya mwisho ikiangukia shimo tupu la safu yako, na shimo la mkabala lina kete, unapiga: zote huenda nayo ghalani mwako. Katika shimo lolote tupu mkono wako hufa, yaani zamu yako huisha.
rules-shot-after-store = Unaweza kupiga ikiwa tu umepita ghala lako tangu ulipochagua shimo mara ya mwisho.
rules-opening-together = Wachezaji wote wawili huanza pamoja. Kila mmoja huchagua shimo kwa siri, kisha mikono miwili hutia kete sambamba. Mkono ukiishia ghalani mwake, mwingine husubiri hadi uchague tena. Mkono mmoja ukifa, mwingine humaliza zamu yake. Ambaye mkono wake ulikufa kwanza ndiye anayefuata, na baada ya hapo mnacheza kwa zamu. Mikono yote ikifa pamoja, mchezaji wa kwanza hucheza.
rules-opening-alternate = Wachezaji hucheza kwa zamu tangu mwanzo.
rules-end-congkak = Mchezaji mwenye safu tupu hupitwa na zamu. Mchezo huisha mashimo yote yakiwa matupu.
rules-sources-title = Tofauti za vyanzo
rules-sources-congkak = Mashindano ya Malaysia huruhusu kupiga baada tu ya kupita ghala, kama Congkak ilivyo hapa. Sungka haina sharti hilo. Familia nyingi hucheza raundi kadhaa, zenye mashimo yaliyoungua, lakini mashindano hupanga ubao upya, na mchezo huu pia. Hakuna chanzo kinachoamua mikono miwili ikigongana. Hapa, yote ikiishia shimo moja, mwenye shimo huendelea na mkono mwingine hufa. Yote ikipiga, mmoja dhidi ya mwingine, kila mmoja hupata kete moja.
rules-words-congkak = Kwa Kimalei, shimo ni kampung, ghala ni rumah na kete ni buah. Kupiga ni tembak, na kufa ni mati.
rules-words-sungka = Kwa Kifilipino, shimo ni bahay na ghala ni ulo. Kwa Kijava ni sawah na lumbung.
rules-sow-bao = Chagua shimo lako lenye kete mbili au zaidi, na mwelekeo. Kete zake hutiwa moja moja kuzunguka safu zako mbili.
rules-relay-bao = Kete yako ya mwisho ikikuta kete nyingine bila kula, unazichukua zote na kuendelea kupanda. Kete ya mwisho ikiangukia shimo tupu, zamu yako inaisha.
rules-capture-bao = Konzi yako ya kwanza ikiishia shimo lenye kete katika safu yako ya mbele, na shimo la mkabala lina kete, unakula kete hizo za mkabala. Unazipanda katika safu yako ya mbele, kuanzia kichwa. Kila konzi inayofuata katika hatua hiyo inaweza kula pia. Konzi yenye zaidi ya kete 15 haiwezi kuanzisha hatua ya kula.
rules-nearer-end = Ukila kwenye kichwa au kimbi, kete huingia kichwa cha upande huo. Ukila kwingine, huingia kichwa kinachouacha mkono wako katika mwelekeo uleule.
rules-must-capture = Kama kuna hatua inayoanza kwa kula, lazima ucheze hatua ya aina hiyo.
rules-takasa-title = Takasa
rules-takasa = Hatua isiyoanza kwa kula ni takasa, na haili hata baadaye. Lazima ianzie safu ya mbele ikiwezekana. Kama kete zote za safu yako ya mbele ziko katika kichwa kimoja, lazima zipandwe kuelekea katikati.
rules-first-stage-title = Namua
rules-first-stage = Ukiwa bado na akiba, kila hatua huanza kwa kuongeza kete moja ya akiba katika shimo la mbele lenye kete. Kama shimo la mkabala lina kete, unazila. Kwenye mashimo manne ya katikati, unachagua ziingie kichwa kipi.
rules-first-stage-takasa = Kama hakuna shimo linaloweza kula, unapanda kete za shimo uliloongezea, kuelekea upande wowote. Ukishapoteza nyumba, unaweza kuchagua kete iliyo peke yake ikiwa tu hakuna shimo la mbele lenye kete zaidi.
rules-house-title = Nyumba
rules-house = Nyumba ni yako hadi itakapokuwa tupu kwa mara ya kwanza, kwa kuicheza au kwa kuliwa. Katika namua ina nguvu mbili, ikiwa na kete sita au zaidi. Takasa ikiishia humo, husimama. Hatua ya kula ikiishia humo bila cha kula, unachagua: usimame, au uende safari, yaani kupanda kete za nyumba na kuipoteza.
rules-house-tax = Nyumba ya aina hiyo inaweza kuanzisha takasa ikiwa tu mashimo mengine ya safu yako ya mbele ni matupu. Hapo hutoka kete mbili tu.
rules-takasia-title = Takasia
rules-takasia = Katika mtaji, akiba zote mbili zikiwa zimeisha, takasa inaweza kufunga shimo. Lazima mpinzani abaki bila cha kula, na kila hatua ya kula unayotishia ianze kwa kula shimo lilelile. Kwa hatua moja haruhusiwi kucheza shimo hilo, na kete ya mwisho ikiliangukia hubaki humo. Nyumba yenye kete sita au zaidi haifungwi. Wala halifungwi shimo pekee la mbele lenye kete, au pekee lenye mbili au zaidi.
rules-end-bao = Unashinda mara tu safu ya mbele ya mpinzani inapokuwa tupu, yaani hamna, au mpinzani akikosa hatua ya kucheza.
rules-notation-bao = Hatua huandikwa kwa safu, shimo na mwelekeo, kama A7L. A ni safu ya mbele na B ya nyuma, kwa herufi ndogo kwa mchezaji wa pili. Mashimo na mwelekeo hufuata kushoto (L) na kulia (R) kwa anayecheza. Ukila katika namua, herufi hutaja kichwa ambacho kete zinaingia. Alama * huonyesha takasa, na ** hatua ya mchezaji aliyefungiwa shimo. Alama > ni safari, na s ni kusimama kwenye nyumba.
rules-sources-bao = Hizi ni sheria za mashindano ya ubingwa ya Zanzibar, kama zilivyoandikwa na Alex de Voogt na Jeroen Donkers. Wengine hutofautiana kuhusu nyumba yenye kete chini ya sita, kama nyumba husimamisha hatua hata katika mtaji, na kama aliyetakasia analazimika kula.
rules-sources-kujifunza = Hili ni Bao lisilo na namua, nyumba wala takasia. Mengine hufuata sheria za mashindano ya ubingwa ya Zanzibar.
rules-decisions-bao = Hakuna chanzo kinachosema la kufanya mchezo usipoweza kuisha. Hapa mkao ukijirudia ni sare, na hatua ya zaidi ya konzi 1,000 hairuhusiwi.
rules-words-bao = Shimo la mwisho la safu ya mbele ni kichwa, na jirani yake ni kimbi. Awamu ya kwanza ni namua, na ya pili ni mtaji. Kupanda kete za nyumba ni safari, na kushinda kwa kumaliza safu ya mbele ni hamna.
rules-sow-oanquan = Chagua shamba lako, na mwelekeo. Raia wake hutiwa mmoja mmoja kuzunguka ubao, hata kwenye ncha. Kisha angalia shimo linalofuata. Kama ni shamba lenye raia, la upande wowote, unawachukua na kuendelea kupanda. Kama ni ncha yenye chochote, zamu yako inaisha.
rules-capture-oanquan = Shimo linalofuata likiwa tupu, unakula kila kilichomo katika shimo la baada yake. Kila mara shimo tupu likifuata tena, kisha lenye kitu, unakula hilo pia. Mashimo mawili matupu yakifuatana, hupati kitu. Kisha zamu yako inaisha.
rules-gap-any = Ncha tupu huhesabiwa kama shimo tupu.
rules-gap-field = Unakula baada ya shamba tupu tu. Ncha tupu humaliza zamu yako.
rules-mandarin-title = Mawaziri
rules-mandarin-10 = Waziri huliwa pamoja na raia walio naye, na thamani yake ni kumi.
rules-mandarin-5 = Waziri huliwa pamoja na raia walio naye, na thamani yake ni tano.
rules-young-open = Anaweza kuliwa hata raia walio naye wawe wachache kiasi gani.
rules-young-safe = Akiwa na raia chini ya watano, bado ni mchanga na haliwi.
rules-refill-title = Mashamba matupu
rules-refill = Zamu yako ikifika na mashamba yako yote ni matupu, unatoa raia watano kati ya uliopata na kuweka mmoja kila shamba. Wakipungua, unakopa. Deni huonekana kama pointi chini ya sifuri, na hulipwa kwa utakachokula baadaye.
rules-end-oanquan = Mchezo huisha ncha zote mbili zikiwa tupu, au pointi za wachezaji wote wawili zisipotosha kujaza mashamba matupu. Kisha kila mmoja huchukua raia wa mashamba yake. Kilichobaki kwenye ncha hakihesabiwi.
rules-sources-oanquan = Familia hutofautiana kuhusu thamani ya waziri, mawaziri wachanga, na kama unaweza kula baada ya ncha tupu. Unaweza kuchagua kila moja kwenye Rekebisha katika Mchezo mpya. Hakuna chanzo kinachosema la kufanya mchezo usipoweza kuisha. Hapa mchezo huisha mkao ukijirudia, au deni likitaka kuzidi 100.
rules-words-oanquan = Kwa Kivietnamu, raia ni dân, waziri ni quan na shamba ni ô. Kupanda ni rải, kula ni ăn, na kukopa ni vay.
rules-controls = Mguso, kipanya na vitufe
rules-pointer = Gusa au bofya shimo ili kulicheza. Weka kipanya juu yake au lishikilie ili kuona litakavyokuwa. Gusa ubao ili kuruka mwendo wa kete.
rules-directions = Shimo likiweza kwenda pande zote mbili, liguse kisha uguse mshale, au telezesha kidole kutoka kwenye shimo. Kwa kipanya, bofya nusu ya shimo iliyo upande unaotaka.
rules-keys = Tab na vitufe vya mishale huhama kati ya mashimo, na Enter hucheza shimo. Vitufe vya namba hucheza mashimo yako kwa mpangilio, R huendelea, S husimama, U hutendua, Y hurudia, L huonyesha tena zamu iliyopita, na B husoma ubao kwa kisoma skrini. Shimo likiweza kwenda pande zote mbili, mishale huchagua mwelekeo.

## Study: what its screens share (embedded too)
study-back = Rudi
study-done = Tayari
study-south = Kusini
study-north = Kaskazini
study-missed = Si hiyo.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Gusa Dokezo tena uone hatua.
hint-wins-surely = Ukicheza bila kosa, utashinda.
hint-wins = Ukicheza bila kosa, utashinda kwa tofauti ya { count-seeds }.
hint-draws = Mkicheza bila kosa, itakuwa sare.
hint-best = Ndiyo hatua bora kwa baadaye.
look-win = Unaweza kushinda kutoka hapa.
look-capture = Tafuta nafasi ya kula.
look-harvest = Tafuta shimo la kete moja au mbili ulivune.
look-even = Tafuta shimo witiri unaloweza kulifanya shufwa.
look-sweep = Unaweza kula zaidi ya shimo moja kwa pamoja.
look-lap = Kuna shimo linaloweza kuzunguka ubao na kula.
look-kroo = Ni wakati wa kupanda shimo lako kubwa.
look-mandarin = Unaweza kula waziri.
look-setup = Zamu ya ziada inaweza kukupa nafasi ya kula.
look-turn = Tafuta zamu ya ziada.
look-turns = Kwa mpangilio sahihi, utapata zamu kadhaa za ziada.
look-clearing = Anza zamu zako za ziada karibu na ghala lako.
look-chain = Tafuta mfululizo mrefu.
look-tuzdyk = Unaweza kuwania tuzdyk.
look-combination = Hatua tulivu sasa italeta kete baadaye.
look-ending = Fikiria nani atapata kete za mwisho.
look-starving = Fikiria nani ataishiwa hatua.
look-rescue = Kuna kete zilizo hatarini. Ziokoe.
look-overload = Kuna kete zilizo hatarini. Vuruga shimo linalozilenga.
look-denial = Mpinzani anakaribia kupata tuzdyk.
look-safety = Hatua nyingi zinaacha kete wazi. Tafuta iliyo salama zaidi.
look-threat = Kuna kete unazoweza kulenga.
look-fork = Unaweza kutishia sehemu mbili kwa pamoja.
look-building = Kuza shimo lako kubwa.
look-hoarding = Bakiza kete zako upande wako.
look-waiting = Weka akiba ya hatua zisizovusha kete.
look-squeeze = Mnyime mpinzani hatua za kusubiri.
look-race = Anayeishiwa kwanza hupata zilizobaki. Wahi.
look-house = Linda nyumba yako.
look-front = Hakikisha safu yako ya mbele imejaa.
why-forced = Ndiyo hatua yako pekee.
why-win = Utashinda mchezo.
why-win-later = Inaleta ushindi ndani ya hatua chache.
why-capture = Utakula { count-seeds }.
why-harvest = Utavuna { count-seeds }.
why-even = Utafanya shimo liwe shufwa, na kula { count-seeds }.
why-sweep = Utachukua { count-seeds } kutoka mashimo kadhaa kwa pamoja.
why-lap = Utazunguka ubao na kula { count-seeds }.
why-kroo = Shimo kubwa litazunguka ubao mzima, na kuvuna { count-seeds }.
why-mandarin = Utakula waziri, na kupata jumla ya pointi { $seeds }.
why-setup = Utapata zamu ya ziada, kisha unaweza kula { count-seeds }.
why-turn = Utapata zamu ya ziada.
why-turns = Utapata zamu za ziada mfululizo, zitakazokuletea { count-seeds }.
why-clearing = Utamaliza kwanza shimo la karibu na ghala lako. Kisha zamu za ziada zitakuletea { count-seeds }.
why-chain = Zamu hii inaweza kukuletea { count-seeds }.
why-long-turn = Inaanzisha zamu ndefu inayokuletea angalau { count-seeds }.
why-tuzdyk = Kwa hatua hii unaweza kupata tuzdyk.
why-combination = Baada ya majibu bora, utakuwa na zamu inayoleta { count-seeds }.
why-ending = Inaelekea mwisho, ambapo hesabu ya mwisho itakupa { count-seeds }.
why-starving = Punde mmoja ataishiwa hatua, kisha utapata { count-seeds } kutoka ubaoni.
why-rescue = Mpinzani alikaribia kuchukua { count-seeds }, na sasa hawezi.
why-overload = Utaongeza kete katika shimo lililokaribia kuchukua { count-seeds }, nalo litakosa shabaha.
why-denial = Utamzuia mpinzani kupata tuzdyk sasa.
why-safety = { $seeds ->
    [0] Hutamwachia mpinzani cha kuchukua.
   *[other] Baada yake, mpinzani anaweza kuchukua { count-seeds } tu papo hapo.
}
why-threat = Utatishia kuchukua { count-seeds } zamu ijayo.
why-fork = Utatishia sehemu mbili. Kwa jibu lolote, unaweza kuchukua angalau { count-seeds }.
why-building = Utakuza shimo lako kubwa hadi { count-seeds }.
why-hoarding = Hutavusha kete yoyote kwa mpinzani.
why-waiting = { $seeds ->
    [one] Utabaki na hatua { $seeds } ya kusubiri, isiyovusha kete.
   *[other] Utabaki na hatua { $seeds } za kusubiri, zisizovusha kete.
}
why-squeeze = { $seeds ->
    [0] Mpinzani hatabaki na hatua ya kusubiri inayobakiza kete zake zote kwake.
    [one] Mpinzani atabaki na hatua { $seeds } tu ya kusubiri.
   *[other] Mpinzani atabaki na hatua { $seeds } tu za kusubiri.
}
why-race = Kisha, usipozuiwa, unaweza kumaliza safu yako kwa hatua { $seeds }, na kuchukua zilizobaki.
why-house = Utabaki na nyumba yako, ikiwa na { count-seeds }.
why-front = Utabaki na { count-seeds } katika safu yako ya mbele.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Inamwezesha mpinzani kumaliza mchezo na kushinda.
allowed-capture = Inamwezesha mpinzani kula { count-seeds }.
allowed-harvest = Inamwezesha mpinzani kuvuna { count-seeds }.
allowed-even = Inamwezesha mpinzani kufanya shimo liwe shufwa, na kula { count-seeds }.
allowed-sweep = Inamwezesha mpinzani kuchukua { count-seeds } kutoka mashimo kadhaa kwa pamoja.
allowed-lap = Inamwezesha mpinzani kuzunguka ubao na kula { count-seeds }.
allowed-kroo = Inawezesha shimo kubwa la mpinzani kuzunguka ubao mzima, na kuvuna { count-seeds }.
allowed-mandarin = Inamwezesha mpinzani kula waziri, na kupata jumla ya pointi { $seeds }.
allowed-setup = Inamwezesha mpinzani kupata zamu ya ziada, kisha kula { count-seeds }.
allowed-turn = Inampa mpinzani zamu ya ziada.
allowed-turns = Inampa mpinzani zamu za ziada mfululizo, zinazomletea { count-seeds }.
allowed-clearing = Inampa mpinzani zamu za ziada mfululizo, zinazomletea { count-seeds }.
allowed-chain = Inampa mpinzani zamu inayomletea { count-seeds }.
allowed-long-turn = Inampa mpinzani zamu inayomletea angalau { count-seeds }.
allowed-tuzdyk = Inamwezesha mpinzani kupata tuzdyk.
allowed-combination = Baadaye kidogo, mpinzani anakuwa na zamu inayomletea { count-seeds }.
allowed-ending = Inaelekea mwisho, ambapo hesabu ya mwisho inampa mpinzani { count-seeds }.
allowed-starving = Punde mmoja anaishiwa hatua, kisha mpinzani anapata { count-seeds } kutoka ubaoni.
spent-hoarding = Inavusha { count-seeds } kwa mpinzani.
spent-building = Inatumia shimo lako kubwa la { count-seeds }, bila kuvuna kitu.
spent-house = Inapoteza nyumba yako.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Hatua pekee
idea-win = Kushinda mchezo
idea-capture = Kula
idea-harvest = Moja na mbili
idea-even = Witiri na shufwa
idea-sweep = Mashimo kadhaa pamoja
idea-lap = Kula baada ya mzunguko
idea-kroo = Wakati wa shimo kubwa
idea-mandarin = Mawaziri
idea-setup = Zamu ya ziada, kisha kula
idea-turn = Zamu za ziada
idea-turns = Mpangilio wa zamu za ziada
idea-clearing = Shimo la karibu na ghala
idea-chain = Mfululizo mrefu
idea-tuzdyk = Kupata tuzdyk
idea-combination = Kufikiria mbele
idea-ending = Kumaliza wakati unaofaa
idea-starving = Kuishiwa hatua
idea-rescue = Kuokoa kete zako
idea-overload = Kuzidishia shimo kete
idea-denial = Kuzuia tuzdyk
idea-safety = Hatua salama
idea-threat = Vitisho
idea-fork = Vitisho viwili pamoja
idea-building = Kujenga shimo kubwa
idea-hoarding = Kubakiza kete zako
idea-waiting = Hatua za kusubiri
idea-squeeze = Kuvuruga hatua za kusubiri
idea-race = Mbio za kumaliza safu
idea-house = Nyumba
idea-front = Safu ya mbele

## Lessons
lesson-title = Jifunze kucheza
lesson-offer = Nifundishe
lesson-about = Chagua mchezo na ujifunze kwa kucheza, jambo moja baada ya jingine. Kila mmoja huchukua kama dakika mbili.
lesson-step = Sehemu { $n } kati ya { $all }
lesson-skipped = Hongera! Uliruka sehemu ya { $n }. Icheze ili umalize somo.
lesson-go-to = Sehemu { $n }
lesson-again = Tena
lesson-skip = Ruka
lesson-next = Mbele
lesson-sow-to-store = Kupanda
lesson-sow-to-store-task = Upande wako ni ule mwekundu, wenye jua. Gusa shimo lenye mshale ili kupanda kete zake.
lesson-sow-to-store-done = Kete moja imeingia kila shimo, na ghalani mwako pia. Mwenye kete nyingi zaidi ghalani hushinda.
lesson-free-turn = Zamu ya ziada
lesson-free-turn-task = Tafuta shimo ambalo kete yake ya mwisho inaishia ghalani mwako.
lesson-free-turn-done = Kete ya mwisho ikiingia ghalani mwako, unacheza tena. Tafuta nafasi hiyo kila mara!
lesson-no-free-turn = Hakuna zamu ya ziada
lesson-no-free-turn-task = Cheza shimo lenye alama. Kete yake ya mwisho inaishia ghalani mwako.
lesson-no-free-turn-done = Kwa sheria hizi, zamu yako inaisha hata hivyo.
lesson-capture = Kula
lesson-capture-task = Tafuta shimo ambalo kete yake ya mwisho inaangukia shimo lako tupu, mkabala na kete 6.
lesson-capture-done = Kete hiyo na zote za mkabala huenda ghalani mwako. Jihadhari: mpinzani anaweza kufanya hivyo pia.
lesson-seed-stays-done = Kete za mkabala huenda ghalani mwako, na yako hubaki. Jihadhari: mpinzani anaweza kufanya hivyo pia.
lesson-lone-capture = Kula kete moja
lesson-lone-capture-task = Kete za shimo lenye alama zinaishia shimo tupu, na mkabala hakuna kitu. Jaribu.
lesson-lone-capture-done = Katika mchezo huu kete ya mwisho huliwa hata kama mkabala hakuna kitu.
lesson-forced-chain = Mfululizo
lesson-forced-chain-task = Cheza shimo lenye alama, uone kete yake ya mwisho ikikuta nyingine.
lesson-forced-chain-done = Unazichukua zote na kuendelea kupanda, hadi kete ya mwisho iangukie shimo tupu au ghala lako.
lesson-optional-chain = Endelea, au simama
lesson-optional-chain-task = Cheza shimo lenye alama. Kete yake ya mwisho itakuta nyingine, kwa hiyo chagua Endelea.
lesson-optional-chain-done = Kila kete ya mwisho inapokuta nyingine, unaweza kuendelea kuzipanda zote, au kusimama.
lesson-chain-to-store = Fuata mfululizo
lesson-chain-to-store-task = Tafuta shimo linaloanzisha mfululizo unaoishia ghalani mwako.
lesson-chain-to-store-done = Mfululizo unaoishia ghalani mwako huleta zamu ya ziada pia.
lesson-empty-row = Mwisho
lesson-empty-row-task = Mchezo huisha safu ikiwa tupu. Cheza shimo lako la mwisho.
lesson-empty-row-done = Kila mmoja huweka kete za safu yake ghalani mwake, na wewe una nyingi zaidi. Uko tayari kucheza!
lesson-waiting-row = Mwisho
lesson-waiting-row-task = Mchezo huisha zamu yako ikifika na safu yako ni tupu. Cheza shimo lako la mwisho.
lesson-rest-for-nobody-done = Kete zilizobaki hazihesabiwi, na ghala lako lina nyingi zaidi. Uko tayari kucheza!
lesson-sow-round = Kupanda
lesson-sow-round-task = Upande wako ni ule mwekundu, wenye jua. Gusa shimo lenye mshale ili kupanda kete zake.
lesson-sow-round-done = Kete moja imeingia kila shimo, ila si ghalani. Ghala ni la mavuno, na mwenye mengi zaidi hushinda.
lesson-harvest = Mavuno
lesson-harvest-task = Tafuta shimo ambalo kete yake ya mwisho inafanya shimo la mpinzani liwe na kete 2 au 3.
lesson-harvest-done = Kete hizo ni mavuno yako. Linda mashimo yako yenye kete 1 au 2!
lesson-chained-harvest = Mavuno makubwa
lesson-chained-harvest-task = Mashimo yanayotangulia la mwisho huvunwa pia, yakiwa na kete 2 au 3. Vuna mashimo matatu pamoja.
lesson-chained-harvest-done = Unavuna ukirudi nyuma hadi ukute shimo lenye kete chache mno au nyingi mno.
lesson-skip-origin = Mzunguko mzima
lesson-skip-origin-task = Kete kumi na mbili au zaidi huzunguka ubao mzima. Cheza shimo lenye alama, na uliangalie vizuri.
lesson-skip-origin-done = Shimo uliloanzia hurukwa, kwa hiyo linabaki tupu.
lesson-starvation = Njaa
lesson-starvation-task = Uko nyuma. Toa kete yako ya mwisho kabisa, uone kitakachotokea.
lesson-starvation-done = Zamu imekukuta na safu tupu, kwa hiyo unachukua kete zote zilizobaki. Usimwache mpinzani bila kete!
lesson-feed = Kulisha
lesson-feed-task = Safu ya mpinzani ni tupu, kwa hiyo lazima uilishe. Tafuta shimo ambalo kete zake zinaifikia.
lesson-feed-done = Kama hakuna shimo linaloweza kuilisha, mchezo huisha na unabaki na kete za safu yako.
lesson-grand-slam = Kukomba
lesson-grand-slam-task = Shimo lenye alama lingevuna kete zote za safu ya mpinzani. Jaribu.
lesson-grand-slam-done = Hatua ni halali, lakini haivuni kitu: lazima mpinzani abaki na cha kucheza.
lesson-stalemate = Mkwamo
lesson-stalemate-task = Kete hizi mbili zimefukuzana kuzunguka ubao. Panda mara moja tena.
lesson-stalemate-done = Mkao uleule umejirudia, kwa hiyo mchezo unaisha na maghala yanaamua. Uko tayari kucheza!
lesson-single-waits = Kete moja husubiri
lesson-single-waits-task = Kete iliyo peke yake haichezwi kukiwa na shimo lenye kete zaidi. Tafuta shimo unaloweza kucheza.
lesson-single-waits-done = Kete iliyo peke yake huchezwa tu pasipo na hatua nyingine.
lesson-slam-again = Kukomba
lesson-slam-again-task = Shimo lenye alama linavuna kete zote za safu ya mpinzani. Licheze, kisha ulishe safu hiyo.
lesson-slam-again-done = Baada ya kukomba unacheza tena, ili kumpa mpinzani cha kucheza.
lesson-leave-one = Kupanda
lesson-leave-one-task = Upande wako ni ule mwekundu, wenye jua. Gusa shimo lenye mshale ili kupanda kete zake.
lesson-leave-one-done = Kete moja imebaki. Nyingine zimeingia moja kila shimo, na ghalani mwako pia. Mwenye nyingi zaidi ghalani hushinda.
lesson-even = Mashimo shufwa
lesson-even-task = Tafuta shimo ambalo kete yake ya mwisho inafanya shimo la mpinzani liwe na idadi shufwa.
lesson-even-done = Unakula shimo hilo lote. Linda mashimo yako yenye idadi witiri!
lesson-empty-takes-all = Mwisho
lesson-empty-takes-all-task = Uko nyuma. Cheza kete yako ya mwisho, uone kitakachotokea.
lesson-empty-takes-all-done = Anayemaliza safu yake huchukua kete zote zilizobaki. Uko tayari kucheza!
lesson-sow-kazan = Kupanda
lesson-sow-kazan-task = Upande wako ni ule mwekundu, wenye jua. Gusa shimo lenye mshale ili kupanda kete zake.
lesson-sow-kazan-done = Kete moja imebaki, na nyingine zimeingia moja kila shimo. Kete zilizoliwa hukaa katika zile kazan ndefu.
lesson-single-moves = Kete peke yake
lesson-single-moves-task = Shimo lenye alama lina kete moja tu. Licheze.
lesson-single-moves-done = Kete iliyo peke yake haibaki. Husogea mbele, na inaweza kula pia.
lesson-tuzdyk = Tuzdyk
lesson-tuzdyk-task = Tafuta shimo ambalo kete yake ya mwisho inafanya shimo la mpinzani liwe na kete 3 kamili.
lesson-tuzdyk-done = Shimo hilo sasa ni tuzdyk yako. Unaweza kuwa na moja tu, na haiwezi kuwa shimo la 9.
lesson-toll = Faida ya tuzdyk
lesson-toll-task = Cheza shimo lenye alama, na uangalie kete inayoangukia tuzdyk yako.
lesson-toll-done = Kila kete inayoanguka humo huenda kwenye kazan yako, bila kujali nani ameipanda.
lesson-majority = Mwisho
lesson-majority-task = Ukipata zaidi ya nusu ya kete zote, unashinda. Tafuta hatua ya kula itakayokufikisha hapo.
lesson-majority-done = Kisha kila mmoja huweka kete za safu yake katika kazan yake. Uko tayari kucheza!
lesson-sow-clockwise = Kupanda
lesson-sow-clockwise-task = Upande wako ni ule mwekundu, wenye jua. Gusa shimo lenye mshale ili kupanda kete zake.
lesson-sow-clockwise-done = Kete moja imeingia kila shimo, kwa mwendo wa saa, na ghalani mwako pia. Mwenye nyingi zaidi ghalani hushinda.
lesson-relay = Kuendelea
lesson-relay-task = Cheza shimo lenye alama, uone kete yake ya mwisho ikikuta nyingine.
lesson-relay-done = Unazichukua zote na kuendelea kupanda, hadi kete ya mwisho iangukie shimo tupu.
lesson-shot = Pigo
lesson-shot-task = Kete za shimo lenye alama zinaishia shimo lako tupu, mkabala na kete nyingi. Licheze.
lesson-shot-done = Hilo ni pigo: kete yako na zote za mkabala huenda ghalani mwako.
lesson-shot-after-store-done = Hilo ni pigo: kete za mashimo yote mawili huenda ghalani mwako. Sharti mkono wako uwe umepita ghala lako.
lesson-both-hands = Wote pamoja
lesson-both-hands-task = Mchezo huanza kwa mbio: wote wawili huchagua shimo kwa siri. Chagua lenye alama.
lesson-both-hands-done = Mkono wako umetangulia kuishia shimo tupu, kwa hiyo zamu ni yako. Kuanzia sasa mnacheza kwa zamu.
lesson-empty-board = Mwisho
lesson-empty-board-task = Mwenye safu tupu hupitwa na zamu, na mchezo huendelea hadi kete ziishe. Cheza ya mwisho.
lesson-empty-board-done = Ubao ni mtupu, na ghala lako lina kete nyingi zaidi. Uko tayari kucheza!
lesson-two-rows = Safu zako mbili
lesson-two-rows-task = Safu mbili nyekundu ni zako. Gusa shimo lenye alama, kisha mshale wa kijani.
lesson-two-rows-done = Kete huzunguka safu zako mbili, kuelekea upande wowote. Shimo huchezwa likiwa na kete mbili au zaidi.
lesson-facing-capture = Kula
lesson-facing-capture-task = Tafuta shimo ambalo kete yake ya mwisho inakuta kete katika safu yako ya mbele, mkabala na kete 3.
lesson-facing-capture-done = Unakula kete za mkabala, na kuzipanda katika safu yako ya mbele kuanzia kichwa. Ukiweza kula, lazima ule.
lesson-nearer-end = Kichwa kipi?
lesson-nearer-end-task = Shimo lenye alama linakula karibu na mwisho wa safu yako. Licheze, uone kete zinapoingilia.
lesson-nearer-end-done = Ukila kwenye kichwa au kimbi, kete huingia upande huo. Kwingine, mkono wako hubaki na mwelekeo uleule.
lesson-capture-again = Tena na tena
lesson-capture-again-task = Kete ulizokula zinaweza kula pia. Cheza shimo lenye alama.
lesson-capture-again-done = Ni hatua inayoanza kwa kula tu inayoweza kula tena. Nyingine yoyote huitwa takasa.
lesson-clear-front-row = Kushinda
lesson-clear-front-row-task = Safu ya mbele ya mpinzani ina kete katika shimo moja tu. Kula kete hizo.
lesson-clear-front-row-done = Hamna! Unashinda safu ya mbele ya mpinzani ikiwa tupu, au akikosa hatua. Sasa unajua Bao la Kujifunza!
lesson-reserve = Namua
lesson-reserve-task = Katika Bao la Kiswahili, kete zako 22 huanzia katika akiba. Gusa shimo lenye alama, kisha mshale wa kijani.
lesson-reserve-done = Hii ni namua: ukiwa na akiba, kila hatua huongeza kete moja katika shimo la mbele lenye kete, na huanzia hapo.
lesson-reserve-capture = Kula papo hapo
lesson-reserve-capture-task = Shimo lenye alama liko mkabala na kete, kwa hiyo ukiongeza kete unazila. Mshale wa kijani huchagua kichwa.
lesson-reserve-capture-done = Kwenye mashimo manne ya katikati unachagua kichwa. Hapa pia, ukiweza kula, lazima ule.
lesson-house = Nyumba
lesson-house-task = Shimo la mraba ni nyumba yako. Panda kete za shimo lenye alama kuielekea.
lesson-house-done = Katika namua, takasa husimama kwenye nyumba yenye kete sita au zaidi. Hivyo nyumba huzidi kukua.
lesson-sow-house = Safari
lesson-sow-house-task = Shimo lenye alama linakula, na hatua inaishia kwenye nyumba yako. Licheze, kisha uchague Endelea.
lesson-sow-house-done = Baada ya kula unaweza kusimama hapo, au kwenda safari na kete za nyumba. Ikishakuwa tupu, ni shimo la kawaida.
lesson-takasia = Takasia
lesson-takasia-task = Sasa ni mtaji: akiba zimeisha, na hakuna anayeweza kula. Cheza shimo lenye alama ili kutishia shimo moja tu.
lesson-takasia-done = Shimo hilo limefungwa kwa hatua moja, kwa hiyo kete zake haziwezi kukimbia. Uko tayari kucheza!
lesson-either-way = Upande wowote
lesson-either-way-task = Mashamba mekundu ni yako, na kete huitwa raia. Gusa shamba lenye alama, kisha mshale wa kijani.
lesson-either-way-done = Unaweza kupanda kuelekea upande wowote. Kisha angalia shimo linalofuata. Ni ncha yenye waziri, kwa hiyo zamu yako imeisha.
lesson-next-field = Shamba linalofuata
lesson-next-field-task = Cheza shamba lenye alama kuelekea mshale wa kijani, na uangalie shamba la baada ya raia wako wa mwisho.
lesson-next-field-done = Shamba linalofuata likiwa na raia, la upande wowote, unawachukua na kuendelea kupanda.
lesson-gap = Kula
lesson-gap-task = Mara hii shamba linalofuata litakuwa tupu. Cheza shamba lenye alama kuelekea mshale wa kijani.
lesson-gap-done = Unagusa shamba tupu, na kula kila kilichomo katika shimo la baada yake.
lesson-gap-chain = Kula mfululizo
lesson-gap-chain-task = Angalia safu ya mpinzani: tupu, lina raia, tupu, lina raia. Cheza shamba lenye alama kuelekea huko.
lesson-gap-chain-done = Unaendelea kula maadamu shimo tupu linafuatwa na lenye kitu.
lesson-mandarin = Waziri
lesson-mandarin-task = Mawe makubwa ni mawaziri. Cheza shamba lenye alama kuelekea mshale wa kijani ili ule mmoja.
lesson-mandarin-done = Thamani ya waziri ni kumi, na unapata pia raia walio naye.
lesson-refill = Kukopa
lesson-refill-task = Umebaki na raia mmoja, na una pointi 3 tu. Mpande, uone kitakachotokea.
lesson-refill-done = Mashamba yakiwa matupu, unalipa raia watano kuyajaza. Umekopa 2, na utalipa kwa utakachokula baadaye.
lesson-empty-ends = Mwisho
lesson-empty-ends-task = Mchezo huisha ncha zote mbili zikiwa tupu. Kula waziri wa mwisho.
lesson-empty-ends-done = Kila mmoja huongeza raia wa mashamba yake, na wewe una wengi zaidi. Uko tayari kucheza!

## Puzzles
puzzle-title = Mafumbo
puzzle-loading = Inapakia mafumbo…
puzzle-not-loaded = Mafumbo hayakuweza kupakiwa. { $cause }
puzzle-progress = Umefumbua { $n } kati ya { $all }
puzzle-streak = { $n ->
    [one] Siku { $n }
   *[other] Siku { $n } mfululizo
}
puzzle-of-the-day = Fumbo la leo
puzzle-easy = Rahisi
puzzle-medium = Wastani
puzzle-hard = Gumu
puzzle-numbered = Fumbo { $n }
puzzle-your-move = Zamu yako
puzzle-win = Ni shimo moja tu linaloshinda mchezo huu. Litafute.
puzzle-gain = Shimo moja ni bora sana kuliko mengine. Litafute.
puzzle-take = Kula { count-seeds } kwa hatua { $n }.
puzzle-harvest = Vuna { count-seeds } kwa hatua { $n }.
puzzle-bank = Weka { count-seeds } ghalani mwako kwa hatua { $n }.
puzzle-go-on = Ndivyo hivyo. Endelea!
puzzle-hint = Jaribu shimo lenye alama, { $pit }.
puzzle-solved = Umefumbua!
puzzle-won = Hiyo ndiyo iliyokuwa njia pekee ya kushinda.
puzzle-gained = Hiyo ndiyo iliyokuwa njia bora kabisa.
puzzle-also-wins = Hiyo pia inashinda, ingawa kulikuwa na shimo bora zaidi.
puzzle-good-try = Si vibaya, lakini unaweza kufanya vizuri zaidi.
puzzle-next = Mbele
puzzle-for-you = Fumbo lako
puzzle-for-you-about = Unavyofumbua, ndivyo yanavyozidi ugumu.
puzzle-rated = Kiwango { $n }
puzzle-themes = Kwa mada
puzzle-all = Mafumbo yote

## The analysis board
analysis-title = Uchambuzi
analysis-open = Chambua
analysis-show = Onyesha
analysis-moves = Hatua
analysis-thinking = Inafikiri…
analysis-engine = Ushauri
analysis-engine-off = Ushauri wa kompyuta umezimwa.
analysis-unseen = Wote wawili huchagua kwa siri. Alama hizi zinadhani mpinzani atakisia chaguo.
analysis-best = Njia bora
analysis-think-longer = Fikiri zaidi
analysis-stop = Kusimama: { $score }.
analysis-exact = { $you ->
    [true] Utakavyoongoza mwishoni, mkicheza bila kosa.
   *[false] { $name } atakavyoongoza mwishoni, wakicheza bila kosa.
}
analysis-estimate = { $you ->
    [true] Makadirio ya utakavyoongoza mwishoni.
   *[false] Makadirio ya { $name } atakavyoongoza mwishoni.
}
analysis-chance = { $you ->
    [true] Nafasi yako ya kushinda.
   *[false] Nafasi ya { $name } kushinda.
}
analysis-pit-exact = Pointi { $score }, imethibitishwa.
analysis-pit-estimate = Pointi takriban { $score }.
analysis-pit-chance = Nafasi ya kushinda: { $score }.
analysis-list = Hatua. Vitufe vya mishale ya kushoto na kulia huzipitia, na vya juu na chini hubadili njia.
analysis-no-moves = Cheza hatua za pande zote mbili ubaoni. Kila shimo huonyesha utakuwa mbele au nyuma kwa kete ngapi mwishoni.
analysis-no-moves-chance = Cheza hatua za pande zote mbili ubaoni. Kila shimo huonyesha nafasi yako ya kushinda kwa mwelekeo wake bora.
analysis-annotate = Weka maoni
analysis-comment = Maoni
analysis-play = Cheza toka hapa
analysis-promote = Fanya njia kuu
analysis-remove = { $n ->
    [one] Futa hatua
   *[other] Futa hatua { $n }
}
analysis-removed = { $n ->
    [one] Hatua { $n } imefutwa.
   *[other] Hatua { $n } zimefutwa.
}
analysis-left-played = Huu sasa ni tofauti na mchezo uliochezwa. Ule wa awali bado uko katika Michezo yangu.
analysis-restore-played = Urudishe
analysis-mistake = Kosa lililogharimu { count-seeds }
analysis-refused = Hiyo haiwezi kuwekwa kwenye ubao wa uchambuzi. { $cause }
analysis-failed = Kompyuta haiwezi kuchambua. { $cause }
mark-title = Pima hatua
mark-brilliant = Bora sana
mark-good = Nzuri
mark-interesting = Ya kuvutia
mark-dubious = Ya shaka
mark-mistake = Kosa
mark-blunder = Kosa kubwa
tags-title = Maelezo
tags-event = Tukio
tags-site = Mahali
tags-date = Tarehe
tags-round = Raundi
tags-annotator = Mchambuzi

## The explorer: what was played from this position in My games
explorer-title = Chunguza
explorer-about = Kwa upande wa anayecheza hatua
explorer-move = Hatua
explorer-games = Michezo
explorer-results = Shinda · sare · shindwa
# The heading of a narrow column, with the move's exact score.
explorer-value = Pointi
explorer-none = Katika Michezo yangu hakuna mchezo unaoendelea kutoka mkao huu.

## Playing a position out against the top level
playout-title = Malizia mchezo
playout-against = Dhidi ya ngazi ya juu kabisa
playout-about = Utaambiwa hatua ikiharibu matokeo.
playout-win-gone = Ushindi umeponyoka
playout-draw-gone = Sare imeponyoka
playout-in-doubt = Huenda hiyo imekugharimu mchezo

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = Ukicheza bila kosa, utashinda kwa tofauti ya { count-seeds }.
outlook-draw = Mkicheza bila kosa, itakuwa sare.
outlook-loss = Mpinzani asipokosea, utashindwa kwa tofauti ya { count-seeds }.
outlook-ahead = Unatarajiwa kushinda kwa tofauti ya takriban { count-seeds }.
outlook-close = Huenda matokeo yakakaribiana.
outlook-behind = Huenda ukashindwa kwa tofauti ya takriban { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Hatua bora
best-barred = Kwa haki: “Hatua bora” hufunguka mchezo ukiisha.
best-how-many = Kuna kete ngapi humo?
best-pit = { $you ->
    [true] Shimo lako { $pit }
   *[false] Shimo { $pit } la mpinzani
}
best-store = { $you ->
    [true] Ghala lako
   *[false] Ghala la mpinzani
}
best-reserve = { $you ->
    [true] Akiba yako
   *[false] Akiba ya mpinzani
}
best-previous = Nyuma
best-entered = Ubao umekamilika
best-total = Kete: { $n } kati ya { $all }
best-mirrored = Safu zote mbili ni sawa. Kama sivyo, endelea.
best-wrong-total = Jumla ni { count-seeds }, lakini mchezo huu una { $n }.
best-too-many = Namba ni nyingi mno. Ubao huu unahitaji { $n }.
best-unclear = Tenganisha namba kwa nafasi, na uandike 0 kwa shimo tupu.
best-typed = Andika au bandika idadi
best-typed-about = Fuata mpangilio wa vitufe vya namba: mashimo yako na ghala lako, kisha ya mpinzani. Tenganisha kwa nafasi au koma.
best-play = Cheza shimo { $pit }
best-step = { $n } kati ya { $all }
best-banks = Zamu nzima inakupa { count-seeds }.
best-their-move = Mpinzani amecheza nini?
best-their-move-about = Cheza hatua hiyo kwenye ubao huu.
best-next-board = Ubao mpya

## The review
review-title = Tathmini
review-about = Kompyuta hupitia mchezo na kuonyesha ushindi ulipopatikana na ulipopotea.
review-start = Tathmini mchezo
review-working = Inatathmini mchezo…
review-done = Gusa grafu au hatua ili kuona ilivyokuwa.
review-flawless = Hakuna hatua ya hasara iliyoonekana. Mchezo mzuri!
review-costliest = Makosa makubwa zaidi
review-played = { $you ->
    [true] Hatua ya { $n }: ulicheza { $move }
   *[false] Hatua ya { $n }: { $name } alicheza { $move }
}
review-cost = Iligharimu { count-seeds }.
review-cost-about = Iligharimu takriban { count-seeds }.
review-cost-chance = Nafasi ya kushinda ilishuka kutoka { $from } hadi { $to }.
review-turned = Mchezo uligeuka hapa.
review-missed = Kulikuwa na hatua bora zaidi.
review-no-reason = Hakuna sababu fupi. Inaonekana baadaye sana.
review-finest = Hatua bora ya mchezo
review-finest-own = Hatua yako bora
review-walk = Sahihisha makosa
review-find = Tafuta hatua bora
walk-task = Hapa ilichezwa { $move }. Unaweza kucheza bora zaidi?
walk-found = Hiyo ni afadhali!
walk-found-best = Hiyo ndiyo hatua bora!
walk-found-good = Hiyo ni hatua nzuri.
walk-show = Nionyeshe
walk-mistake = Kosa: { $move }
walk-best = Hatua bora: { $move }
walk-see-why = Sasa ona matokeo ya kosa hilo.
walk-misses = Inakosa nafasi utakayoiona baada ya hapa.
review-try-again = Jaribu tena toka hapa
review-graph = Uongozi katika mchezo mzima: { $name }
review-ahead = { $you ->
    [true] Unaongoza
   *[false] { $name } anaongoza
}
review-point = Hatua zilizochezwa: { $n }. Uongozi: { $score }
review-point-chance = Hatua zilizochezwa: { $n }. Nafasi ya kushinda: { $score }

## The position editor
editor-title = Panga mkao
editor-open = Panga
editor-tap = Ukigusa shimo
editor-add = Ongeza kete
editor-remove = Toa moja
editor-empty = Toa zote
editor-tuzdyk = Tuzdyk
editor-house = Nyumba
editor-mandarin = Waziri
editor-store = Ghala la { $name }
editor-reserve = Akiba ya { $name }
editor-end = Ncha baada ya { $pit }
editor-mover = Zamu ya
editor-position = Mkao kwa maandishi
editor-clear = Safisha ubao
editor-reset = Kama mwanzo
editor-total = Jumla ni { count-seeds }, na kikomo ni { $n }.
editor-over = Katika mkao huu mchezo ungeisha papo hapo.

## Import and export
export-title = Hamisha
export-text = Rekodi ya mchezo
export-save = Hifadhi faili
export-copy = Nakili
export-more = Katika Michezo yangu unaweza kuhamisha mkusanyiko mzima, au kila kitu.
import-title = Leta
import-about = Bandika michezo, hatua, mkao au kiungo cha rafiki, au buruta faili hadi hapa. Oware Game Notation, rekodi za Togyzkumalak na michezo ya PlayStrategy husomeka.
import-text = Mchezo, hatua au mkao
import-assume = Kama mchezo haujatajwa, ni
import-open = Fungua
import-file = Chagua faili
import-working = Inaleta…
import-unreadable = Faili haisomeki: { $cause }
import-at-line = Mstari wa { $n }: { $cause }
import-too-large = Faili haiwezi kuzidi MB { $n }.
import-too-many-games = Faili haiwezi kuzidi michezo { $n }.
import-too-many-tags = Mchezo hauwezi kuzidi lebo { $n }.
import-too-many-moves = Mchezo hauwezi kuzidi hatua { $n }, pamoja na njia mbadala.
import-no-game = Hakuna mchezo, orodha ya hatua wala mkao ndani yake.
import-bad-tag = Lebo katika “{ $text }” haisomeki. Iandike kama [Jina "thamani"].
import-contradiction = Lebo { $text } imepewa thamani mbili tofauti.
import-which-game = “{ $text }” ni jina la michezo kadhaa. Huu ni upi?
import-numbers = Maana ya namba hizi haieleweki. Mashimo huandikwa { $pits }, na mkao kama { $text }.
import-not-a-move = “{ $text }” si hatua. Maoni huwekwa katika mabano ya mawimbi.
import-not-a-bao-move = “{ $text }” si hatua. Maoni huandikwa baada ya nuktamkato.
import-wrong-harvest = Hatua ya { $n }, { $text }, kwa kweli inavuna { count-seeds }. Kagua hatua na jina la mchezo.
import-misfit = Hatua ya { $n }, { $text }, kwa sheria ni { $played }. Kagua hatua zilizotangulia.
import-unplayable = Hatua ya { $n }, { $text }, haiwezi kuchezwa. Kagua hatua zilizotangulia.
import-no-direction = Hatua ya { $n }, { $text }, inaweza kwenda pande zote mbili. Ongeza L (kushoto) au R (kulia).
import-out-of-order = Hatua ya { $n } haiko mahali pake: kabla yake kuna hatua zilizokosekana au kurudiwa.
import-unpaired = Bano “{ $text }” halina mwenzake.
import-early-variation = Njia mbadala lazima ije baada ya hatua inayoibadili.
import-one-or-several = Mistari hii inaweza kuwa mchezo mmoja au kadhaa. Iunganishe, au malizia kila mchezo kwa *.
import-not-text = Haya si maandishi ya kawaida katika usimbaji unaosomeka. Yahifadhi kama maandishi ya UTF-8, kisha ujaribu tena.
import-not-a-backup = Hii ni JSON, lakini si nakala rudufu ya mchezo huu.
import-backup-cut-off = Nakala rudufu imekatika kabla ya mwisho. Inakili au uipakue tena.
import-backup-damaged = Nakala rudufu imeharibika. Tumia nakala ambayo haijabadilishwa.
import-null-move = “--” huruka zamu, na sheria haziruhusu hivyo. Ondoa njia hiyo, au uiweke katika mabano ya mawimbi.
import-markup = “{ $text }” ni msimbo wa ukurasa wa wavuti. Nakili mchezo jinsi ukurasa unavyouonyesha, au uondoe msimbo huo.
import-diagram = Kuna mchoro wa ubao katikati ya hatua. Uondoe, au uuweke katika mabano ya mawimbi.
