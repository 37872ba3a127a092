### Swahili, model-translated from en.ftl.

## Train
train-today = Dakika tano za leo
train-start = Anza
train-go-on = Endelea
train-done = Ni hayo tu kwa leo. Hongera!
train-mistakes = Makosa yako mwenyewe
train-count = { $n } kati ya { $all }
train-rating = Kiwango chako
train-unrated = Cheza mchezo mpya dhidi ya kompyuta hadi mwisho, bila kianzio, dokezo wala kutendua, ili upate kiwango.
train-rating-guess = Haya ni makadirio ya kwanza. Yatatulia kadiri unavyocheza.
train-like = Unacheza karibu sawa na { $name }.
train-play = Cheza na { $name }
train-trend = Kiwango chako baada ya kila mchezo, kutoka { $from } hadi { $to }
train-puzzle-rating = Kiwango chako katika mafumbo ni { $n }.
train-commonest = Kosa unalorudia zaidi
train-commonest-about = Limetokea mara { $n } katika tathmini zako za karibuni.
train-no-mistakes = Tathmini mchezo, na makosa yako yatarudi hapa siku inayofuata kama mafumbo.
train-course = Jinsi ya kushinda
train-drill = Moja ya makosa yako

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Sasa tumia mbinu hii mchezoni.
unit-play = Itumie
unit-turn = Kete yako ya mwisho ikiingia ghalani mwako, unacheza tena, na kete hiyo umeipata bure. Kabla ya kila hatua, hesabu: ni kutoka shimo lipi kete ya mwisho itaishia humo hasa?
unit-capture = Shimo tupu upande wako ni mtego kwa shimo la mkabala. Tafuta lenye kete nyingi zaidi mkabala na shimo lako tupu. Kisha hesabu kurudi nyuma: una shimo linaloishia hasa kwenye hilo tupu?
unit-harvest = Shimo lenye kete moja au mbili liko wazi: kete moja zaidi, na linavunwa. Tafuta mashimo yaliyo wazi katika safu ya mpinzani. Kisha hesabu: una shimo linaloishia hapo hasa?
unit-even = Shimo witiri la mpinzani liko wazi: kete moja zaidi hulifanya shufwa, nawe unakula zote. Tafuta mashimo witiri yenye kete nyingi zaidi. Kisha hesabu: una shimo linaloishia hapo hasa?
unit-rescue = Kabla ya kucheza, jiulize mpinzani angechukua nini usipofanya kitu. Ili kuokoa kete hizo, zipande ziondoke, badili idadi katika shimo zilimo, au vuruga hesabu ya shimo linalozilenga.
unit-clearing = Shimo la karibu na ghala lako hutoa zamu ya ziada likiwa na kete moja tu. Kila hatua nyingine inayofika ghalani huliongezea kete. Kwa hiyo licheze kwanza, na baadaye linaweza kukupa zamu nyingine ya ziada.
unit-turns = Kila hatua ya zamu ya ziada huweka kete katika mashimo yanayofuata, na kubadili idadi zake. Anza na shimo lililo karibu zaidi na ghala, kwa kuwa halibadili mengine. Kisha hesabu tena: huenda zamu mpya ya ziada imetokea.
unit-setup = Hatua ya zamu ya ziada huacha shimo tupu na kubadili mengine, na mpinzani hawezi kujibu katikati. Kwa hiyo angalia hatua moja mbele: baada yake, kuna nafasi ya kula ambayo haikuwepo?
unit-lap = Shimo lililojaa linaweza kuzunguka ubao mzima na kuishia shimo lako tupu. Njiani huweka kete katika kila shimo la mpinzani, kwa hiyo daima kuna cha kula. Hesabu mzunguko mzima wa mashimo yako yaliyojaa.
unit-combination = Mara nyingi hatua bora haili kitu bado. Huandaa hesabu zako, au humwachia mpinzani majibu mabaya tu. Fikiria hatua tatu: nacheza hapa, anajibu pale, kisha naweza kuchukua nini?
unit-hoarding = Mchezo ukiisha, kete zilizobaki katika safu yako ni zako. Kete unayovusha humsaidia mpinzani kuendelea. Kama hakuna cha kula, tafuta hatua ndogo inayobakiza kete zote kwako.
unit-ending = Mchezo huisha safu ikiwa tupu, na mara nyingi kete za mwisho huamua mshindi. Zikibaki chache, hesabu nani ataishiwa kwanza na nani atapata zilizobaki. Kisha chagua hatua inayomaliza mchezo wakati unaokufaa.
unit-sweep = Unavuna ukirudi nyuma kutoka kete yako ya mwisho, maadamu mashimo yana mbili au tatu. Kwa hiyo mashimo yaliyo wazi yanayofuatana huvunwa pamoja. Lenga la mwisho, si la kwanza.
unit-fork = Kwa kawaida mpinzani anaweza kujibu tishio moja. Lenga mashimo mawili kwa pamoja, na huenda hatua moja isiokoe yote mawili. Tafuta hatua inayoyapa mashimo yako mawili idadi inayotakiwa hasa.
unit-building = Shimo la kete kumi na mbili au zaidi huzunguka ubao mzima. Wachezaji huliita kroo. Mzunguko wa kwanza huweka kete moja katika mashimo matupu, na wa pili unaweza kuyavuna. Likuze kwa hatua ndogo, na usilipande mapema mno.
unit-kroo = Shimo kubwa huweka kete katika kila shimo la mpinzani, kisha huzunguka tena. Yaliyokuwa tupu huwa na mbili, na yenye moja huwa na tatu. Hesabu kete ya mwisho itaangukia wapi, na ukumbuke kuruka shimo la kuanzia.
unit-overload = Shimo kubwa ni hatari tu likiwa na idadi inayotakiwa hasa. La mpinzani likikulenga, liongezee kete moja. Hapo litapitiliza, na kukosa shabaha.
unit-waiting = Hatua ya kusubiri hubakiza kete zake zote katika safu yako. Mwenye hatua nyingi zaidi za aina hii husubiri, hadi mwenzake alazimike kutoa kete au aishiwe. Sogeza kete moja moja, anza karibu na mwisho wa safu yako, na usiache zirundikane.
unit-starving = Karibu na mwisho, ni muhimu nani anaishiwa hatua, kwa kuwa hilo huamua nani anapata kete za ubaoni. Hesabu hatua za kila upande. Fikiri mara mbili kabla ya kuvusha kete: inampa mpinzani hatua zaidi.
unit-tuzdyk = Tuzdyk hupata kila kete inayoangukia humo hadi mchezo uishe, kwa hiyo thamani yake inazidi sana zile tatu za kwanza. Angalia mashimo ya mpinzani yenye kete mbili: kete yako ya mwisho ikiangukia mojawapo, linaweza kuwa lako.
unit-denial = Shimo lako lenye kete mbili linaweza kuwa tuzdyk ya mpinzani. Shimo lake likililenga, usichelewe: panda hizo mbili, liongezee kete, au vuruga hesabu yake.
