### German, model-translated from en.ftl.

## Everywhere
app-back = Zurück zur Partie
app-close = Schließen
app-cancel = Abbrechen
app-dismiss = Ausblenden
failure-network = Prüfe deine Verbindung.
failure-timeout = Es hat zu lange gedauert.
failure-missing = Eine Datei des Spiels fehlt.
failure-blocked = Der Browser erlaubt es nicht.
failure-broken = Etwas ist schiefgegangen.
decimal-mark = ,
percent = { $n } %
count-seeds = { $seeds ->
    [one] { $seeds } Stein
   *[other] { $seeds } Steine
}

## Games and their options
game-bantumi = Mancala (Bantumi)
game-bantumi-about = Schnell und einfach: säen, fangen, noch mal ziehen.
game-bantumi-place = Auf der ganzen Welt
game-bantumi-names = Auf alten Nokia-Handys hieß es Bantumi.
game-kalah = Kalaha
game-kalah-about = Das Brettspiel aus dem Laden und der Modus „Capture“ auf dem Handy.
game-kalah-place = Nordamerika und Europa
game-kalah-names = Auch Mancala oder Kalah genannt.
game-avalanche = Lawine
game-avalanche-about = Immer weiter säen, bis zu einer leeren Mulde.
game-avalanche-place = Auf dem Handy, unter Freunden
game-avalanche-names = Auch Avalanche genannt.
game-awele = Awélé
game-awele-about = Ernte Zweier und Dreier. Wer keine Steine mehr hat, bekommt den Rest.
game-awele-place = Côte d’Ivoire und Frankreich
game-awele-names = Auch Awalé genannt.
game-oware = Oware (Abapa)
game-oware-about = Das Erntespiel nach Turnierregeln.
game-oware-place = Ghana und die Karibik
game-oware-names = Auch Warri oder Awari genannt.
game-mangala = Mangala
game-mangala-about = Fange gerade Mulden und leere deine Reihe zuerst.
game-mangala-place = Türkei
game-mangala-names = Auch Türk mangalası genannt.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Neun Mulden zu neun. Fange gerade Mulden und erobere eine für immer.
game-togyzkumalak-place = Kasachstan und Kirgisistan
game-togyzkumalak-names = Auch Toguz korgool genannt.
game-bestemshe = Bestemshe
game-bestemshe-about = Fünf Mulden zu fünf. Fange gerade Mulden.
game-bestemshe-place = Kasachstan
game-bestemshe-names = Kinder lernen es vor Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Ernte Zweier und Dreier. Einzelne Steine müssen warten.
game-ouril-place = Kap Verde und Portugal
game-ouril-names = Auch Ouri oder Uril genannt.
game-congkak = Congkak
game-congkak-about = Lange Ketten, und beide beginnen gleichzeitig.
game-congkak-place = Malaysia, Brunei und Singapur
game-congkak-names = Auch Chongkak geschrieben.
game-sungka = Sungka
game-sungka-about = Wie Congkak, aber ein Schuss zählt auch vor dem Speicher.
game-sungka-place = Philippinen und Indonesien
game-sungka-names = Auch Congklak oder Dakon genannt.
game-bao = Bao
game-bao-about = Das Spiel der Meister, mit Vorrat und Haus.
game-bao-place = Tansania, Kenia und Malawi
game-bao-names = Auch Bao la Kiswahili genannt.
game-kujifunza = Bao für Anfänger
game-kujifunza-about = Säe, was du fängst, und leere die vordere Reihe gegenüber.
game-kujifunza-place = Tansania und Kenia
game-kujifunza-names = Auch Bao la Kujifunza genannt.
game-oanquan = Ô ăn quan
game-oanquan-about = Säe nach links oder rechts und fange hinter einem leeren Feld.
game-oanquan-place = Vietnam
game-oanquan-names = Auch Mandarin-Spiel genannt.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = kalah bantumi
family-store = In den Speicher säen
family-harvest = Zweien und Dreien ernten
family-even-pits = Gerade Mulden schlagen
family-long-chains = Lange Ketten
family-four-rows = Vier Reihen
option-changed = { $option }: { $value }
option-seeds = Steine je Mulde
option-free-turn = Extrazug
option-free-turn-on = An
option-free-turn-off = Aus
option-capture = Fangen
option-capture-always = Immer
option-capture-facing = Wenn gegenüber Steine liegen
option-capture-off = Aus
option-capture-seed-stays = Stein bleibt
option-chain = Kettenreaktion
option-chain-off = Aus
option-chain-optional = Nach Wahl
option-chain-forced = Pflicht
option-empty-row = Leere Reihe
option-empty-row-ends = Beendet die Partie
option-empty-row-waits = Erst wenn am Zug
option-starvation = Eine Reihe ohne Steine
option-starvation-reap = Bekommt den Rest
option-starvation-feed = Wird gefüttert
option-grand-slam = Großschlag
option-grand-slam-captures = Erntet
option-grand-slam-no-capture = Erntet nichts
option-majority = Mehr als die Hälfte
option-majority-play-on = Weiterspielen
option-majority-ends = Beendet die Partie
option-leftover = Letzte Steine
option-leftover-nobody = Zählen nicht
option-leftover-own = Gehören ihrer Reihe
option-leftover-finisher = Gehören der leeren Reihe
option-direction = Richtung
option-direction-counter-clockwise = Gegen Uhrzeigersinn
option-direction-clockwise = Im Uhrzeigersinn
option-opening = Eröffnung
option-opening-together = Gleichzeitig
option-opening-alternate = Abwechselnd
option-mandarin = Ein Mandarin zählt
option-young = Junger Mandarin
option-young-open = Ist fangbar
option-young-safe = Ist sicher
option-gap = Fangen hinter
option-gap-any = Jeder leeren Mulde
option-gap-field = Nur leeren Feldern

## Players
player-you = Du
player-numbered = Spieler { $n }
player-computer = Computer
player-computer-numbered = Computer { $n }
player-friend = Dein Gegenüber
player-opponent = Gegner
player-sun = Sonne
player-moon = Mond
player-wins = { $n ->
    [one] { $n } Sieg
   *[other] { $n } Siege
}
level-numbered = Stufe { $n }
level-named = Stufe { $n } · { $name }
level-1 = Keimling
level-2 = Spross
level-3 = Bäumchen
level-4 = Gärtner
level-5 = Bauer
level-6 = Schnitter
level-7 = Ältester
level-8 = Baobab

## The board, for screen readers
board-name = Mancala-Brett. Die Taste B liest es vor.
board-owner = { $you ->
    [true] deine Seite
   *[false] { $name }
}
board-pit = Mulde { $pit }, { $owner }: { count-seeds }
board-store = Speicher, { $owner }: { count-seeds }
board-reserve = Vorrat, { $owner }: { count-seeds }
board-debt = Speicher, { $owner }: { count-seeds } Schulden
board-end = Endfeld: { count-seeds }
board-sow-left = Mulde { $pit } nach links säen
board-sow-right = Mulde { $pit } nach rechts säen
board-enter-left = Mit Mulde { $pit } fangen und vom linken Ende aus säen
board-enter-right = Mit Mulde { $pit } fangen und vom rechten Ende aus säen
board-house = Haus
board-blocked = Gesperrt
board-mandarin = Mit Mandarin
board-tuzdyk = { $you ->
    [true] Mulde { $pit } der anderen Reihe: dein Tuzdyk
   *[false] Mulde { $pit }: Tuzdyk, Besitzer: { $name }
}
spoken-tuzdyk = Tuzdyk
spoken-house = Haus
spoken-blocked = gesperrt
spoken-mandarin = und ein Mandarin
spoken-left = Nach links.
spoken-right = Nach rechts.
spoken-from-left = Vom linken Ende aus.
spoken-from-right = Vom rechten Ende aus.
spoken-adds-seed = { $you ->
    [true] Du legst einen Stein in Mulde { $pit }.
   *[false] { $name } legt einen Stein in Mulde { $pit }.
}
spoken-sows = { $you ->
    [true] Du säst { count-seeds } aus Mulde { $pit }.
   *[false] { $name } sät { count-seeds } aus Mulde { $pit }.
}
spoken-hint = Versuch Mulde { $pit }.
spoken-chain = Der letzte Stein liegt in Mulde { $pit }.
spoken-marked = Mulde { $pit } ist markiert.
spoken-score = Stand: { $south }, { $north }.
spoken-row = { $name }: { $counts }; { $store } im Speicher.
spoken-rows = { $name }, vordere Reihe: { $counts }. Hintere Reihe: { $back }.
spoken-reserve = { count-seeds } im Vorrat.
spoken-end = Das Endfeld nach dieser Reihe: { $text }.

## Play
turn-to-move = { $you ->
    [true] Du bist dran.
   *[false] { $name } ist dran.
}
turn-pick = Tippe auf eine deiner Mulden.
turn-must-feed = { $you ->
    [true] Du bist dran und musst die leere Reihe füttern.
   *[false] { $name } muss die leere Reihe füttern.
}
turn-must-capture = { $you ->
    [true] Du kannst fangen, also musst du.
   *[false] { $name } kann fangen und muss es auch.
}
turn-chooses-first = { $you ->
    [true] Beide säen gleichzeitig. Du wählst zuerst.
   *[false] Beide säen gleichzeitig. { $name } wählt zuerst.
}
turn-look-away = { $name }, schau weg!
turn-head-start = { $you ->
    [true] Du hast { count-seeds } Vorsprung.
   *[false] { $name } hat { count-seeds } Vorsprung.
}
caption-sows = { $you ->
    [true] Du säst { count-seeds }.
   *[false] { $name } sät { count-seeds }.
}
caption-chain = { $n ->
    [one] Kettenreaktion! Der letzte Stein fiel auf andere, die nun auch gesät werden.
   *[other] Kettenreaktion, schon { $n }-mal!
}
caption-chain-waits = { $you ->
    [true] { count-seeds } weitersäen oder aufhören?
   *[false] { $name } darf { count-seeds } weitersäen oder aufhören.
}
caption-stop-ends = Aufhören beendet die Partie.
caption-stops = { $you ->
    [true] Du beendest die Kette.
   *[false] { $name } beendet die Kette.
}
caption-skips-origin = Eine ganze Runde: Die Startmulde wird ausgelassen.
caption-captures = { $you ->
    [true] Letzter Stein in leerer Mulde: Du fängst { count-seeds }!
   *[false] Letzter Stein in leerer Mulde: { $name } fängt { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Letzter Stein in leerer Mulde: Du fängst ihn.
   *[false] Letzter Stein in leerer Mulde: { $name } fängt ihn.
}
caption-harvests = { $you ->
    [true] Zweier und Dreier: Du erntest { count-seeds }!
   *[false] Zweier und Dreier: { $name } erntet { count-seeds }!
}
caption-captures-even = { $you ->
    [true] Eine gerade Mulde: Du fängst { count-seeds }!
   *[false] Eine gerade Mulde: { $name } fängt { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Drei Steine: Diese Mulde ist jetzt dein Tuzdyk!
   *[false] Drei Steine: { $name } erobert einen Tuzdyk!
}
caption-grand-slam-again = { $you ->
    [true] Großschlag: Du ziehst noch einmal!
   *[false] Großschlag: { $name } zieht noch einmal!
}
caption-grand-slam = Großschlag: Die Reihe wäre leer, also wird nichts geerntet.
caption-free-turn = { $you ->
    [true] Letzter Stein in deinem Speicher: ein Extrazug!
   *[false] Letzter Stein im Speicher: { $name } zieht noch einmal!
}
caption-has-chosen = { $you ->
    [true] Du hast gewählt.
   *[false] { $name } hat geheim gewählt.
}
caption-both-sow = Beide Hände säen gleichzeitig!
caption-shot = { $you ->
    [true] Schuss aus leerer Mulde: Du fängst { count-seeds }!
   *[false] Schuss aus leerer Mulde: { $name } fängt { count-seeds }!
}
caption-no-shot = Kein Schuss: Diese Hand kam noch nicht an ihrem Speicher vorbei.
caption-clash = Beide Hände enden in einer Mulde. Es sät weiter, wem sie gehört.
caption-pass = { $you ->
    [true] Deine Reihe ist leer, du setzt aus.
   *[false] { $name } hat eine leere Reihe und setzt aus.
}
caption-adds-seed = { $you ->
    [true] Du legst einen Stein aus dem Vorrat dazu.
   *[false] { $name } legt einen Stein aus dem Vorrat dazu.
}
caption-captures-facing = { $you ->
    [true] Du fängst { count-seeds } zum Säen.
   *[false] { $name } fängt { count-seeds } zum Säen.
}
caption-captures-in-all = { $you ->
    [true] Du fängst insgesamt { count-seeds }!
   *[false] { $name } fängt insgesamt { count-seeds }!
}
caption-house = { $you ->
    [true] Du hast dein Haus verloren.
   *[false] { $name } hat das Haus verloren.
}
caption-house-waits = { $you ->
    [true] Dein Haus! Aufhören und es behalten oder { count-seeds } säen?
   *[false] { $name } darf im Haus aufhören oder { count-seeds } säen.
}
caption-house-kept = { $you ->
    [true] Du hältst in deinem Haus an.
   *[false] { $name } hält im Haus an.
}
caption-house-stops = Ein Zug ohne Fang endet im Haus.
caption-house-tax = Nur zwei Steine verlassen das Haus.
caption-blocked = { $you ->
    [true] Takasia: Du darfst die gesperrte Mulde nicht säen.
   *[false] Takasia: { $name } darf die gesperrte Mulde nicht säen.
}
caption-blocked-stops = In einer gesperrten Mulde endet der Zug.
caption-sows-next = Im nächsten Feld sind Bürger, die nun auch gesät werden.
caption-captures-beyond = { $you ->
    [true] Eine leere Mulde: Du fängst { $seeds } dahinter!
   *[false] Eine leere Mulde: { $name } fängt { $seeds } dahinter!
}
caption-mandarin = { $you ->
    [true] Du fängst einen Mandarin: { $seeds } Punkte!
   *[false] { $name } fängt einen Mandarin: { $seeds } Punkte!
}
caption-young-mandarin = Ein junger Mandarin lässt sich nicht fangen.
caption-refill = { $you ->
    [true] Deine Felder sind leer: Du zahlst je einen Bürger.
   *[false] { $name } hat leere Felder und zahlt je einen Bürger.
}
caption-owes = { $you ->
    [true] Du musstest leihen und schuldest { $seeds }.
   *[false] { $name } musste leihen und schuldet { $seeds }.
}
reward-again = Noch mal!
preview-sows = Dieser Zug sät { count-seeds }.
preview-banks = Dieser Zug bringt { count-seeds } in den Speicher.
preview-captures = Dieser Zug gewinnt { count-seeds }.
preview-takes = Dieser Zug fängt { count-seeds }.
preview-tuzdyk = Er erobert einen Tuzdyk.
preview-house = Er leert ein Haus.
preview-blocked = Er sperrt eine Mulde für einen Zug.
preview-mandarin = Er fängt einen Mandarin.
preview-gives = Der andere Tuzdyk bekommt { count-seeds }.
preview-chain = { $n ->
    [one] Eine Kette sät einmal weiter.
   *[other] Eine Kette sät { $n }-mal weiter.
}
preview-chain-waits = Eine Kette kann folgen.
preview-free-turn = Er bringt einen Extrazug.
preview-grand-slam = Ein Großschlag erntet nichts.
preview-ends = Er beendet die Partie.
preview-tap-again = Tippe noch einmal, um zu ziehen.
preview-pick-direction = In welche Richtung? Tippe auf einen Pfeil.
preview-pick-end = Von welchem Ende aus säst du den Fang? Tippe auf einen Pfeil.
refused-game-over = Die Partie ist zu Ende.
refused-not-own = Diese Mulde liegt in der anderen Reihe.
refused-empty = Diese Mulde ist leer.
refused-must-feed = Die andere Reihe ist leer: Wähle eine Mulde, deren Steine sie erreichen.
refused-single-seed = Ein einzelner Stein muss warten: Wähle eine vollere Mulde.
refused-tuzdyk = Diese Mulde ist der Tuzdyk der anderen Seite.
refused-must-capture = Das fängt nichts. Wenn du fangen kannst, musst du.
refused-nearer-end = Ein Fang an den zwei äußeren Mulden wird vom näheren Ende aus gesät.
refused-front-row-first = Die hintere Reihe muss warten, solange du die vordere spielen kannst.
refused-keep-house = Das Haus muss warten, solange du eine andere Mulde spielen kannst.
refused-too-few-seeds = Ein Zug braucht eine Mulde mit mindestens zwei Steinen.
refused-inwards = Deine vordere Reihe hat nur hier Steine, also musst du nach innen säen.
refused-blocked = Takasia: Diese Mulde ist für diesen Zug gesperrt.
refused-endless = Dieser Zug würde nie enden und ist darum nicht erlaubt.
refused-other-board = Diesen Zug gibt es auf diesem Brett nicht.
refused-chain-waits = Entscheide zuerst: weitersäen oder aufhören.
refused-no-chain = Gerade wartet keine Kette.
refused-computers-turn = Einen Moment: Du bist noch nicht dran.
play-undo = Zurück
play-redo = Vor
play-again = Nochmal ansehen
play-hint = Tipp
play-sow-on = Weitersäen
play-stop = Aufhören
hint-pit = Versuch die markierte Mulde.
hint-sow-on = Säe am besten weiter.
hint-stop = Hör am besten auf.
offer-end = Beenden und zählen
offer-made = { $you ->
    [true] Du bietest an, zu beenden und zu zählen.
   *[false] { $name } bietet an, zu beenden und zu zählen.
}
offer-undo = { $you ->
    [true] Du möchtest deinen Zug zurücknehmen.
   *[false] { $name } möchte den letzten Zug zurücknehmen.
}
offer-declined = { $name } möchte lieber weiterspielen.
offer-accept = Annehmen
offer-play-on = Weiterspielen
offer-majority = { $you ->
    [true] Du hast mehr als die Hälfte und gewinnst sicher. Aufhören oder weiterspielen?
   *[false] { $name } hat mehr als die Hälfte und gewinnt sicher. Aufhören oder weiterspielen?
}
offer-stop = Aufhören
engine-failed = Der Computer kann nicht spielen. { $cause }
engine-retry = Erneut versuchen
engine-take-over = Zu zweit
replay-first = Erster Zug
replay-back = Voriger Zug
replay-play = Züge abspielen
replay-pause = Pause
replay-next = Nächster Zug
replay-last = Letzter Zug

## The end
result-name = Ergebnis
result-wins = { $you ->
    [true] Du gewinnst!
   *[false] { $name } gewinnt!
}
result-draw = Unentschieden!
result-series = Siege: { $wins }
result-draws = { $n } Unentschieden
result-rematch = Revanche
result-next-opponent = Weiter: { $name }
result-consolation = Gut gespielt. Die nächste gehört vielleicht dir.
reason-empty-row = Eine Reihe ist leer.
reason-starvation = { $you ->
    [true] Du hattest keine Steine mehr und bekommst den Rest.
   *[false] { $name } hatte keine Steine mehr und bekommt den Rest.
}
reason-no-legal-move = Die leere Reihe lässt sich nicht füttern.
reason-majority = Ein Speicher hat mehr als die Hälfte.
reason-stalemate = Patt: Die Stellung hat sich wiederholt.
reason-empty-board = Das Brett ist leer.
reason-empty-ends = Beide Endfelder sind leer.
reason-cannot-pay = Es ist zu wenig übrig, um die leeren Felder zu füllen.
reason-empty-front-row = { $you ->
    [true] Du hast keine Steine mehr in der vorderen Reihe.
   *[false] { $name } hat keine Steine mehr in der vorderen Reihe.
}
reason-cannot-move = { $you ->
    [true] Du kannst nicht mehr ziehen.
   *[false] { $name } kann nicht mehr ziehen.
}
reason-agreed = Einvernehmlich beendet.
reason-resigned = { $you ->
    [true] Du hast aufgegeben.
   *[false] { $name } hat aufgegeben.
}
reason-timeout = { $you ->
    [true] Deine Zeit ist abgelaufen.
   *[false] { $name } hat keine Zeit mehr.
}
reason-cannot-win = { $you ->
    [true] Du konntest nicht mehr gewinnen.
   *[false] { $name } konnte nicht mehr gewinnen.
}
reason-leftover-own = Jede Seite nimmt ihre Reihe.
reason-leftover-other = Jede Seite bekommt die Reihe der anderen.
reason-leftover-nobody = Die letzten Steine zählen nicht.

## What each character says after losing, and after winning
level-1-beaten = Toll! Werde ich auch mal so gut wie du?
level-1-consoles = Ich hatte nur Glück. Spielen wir noch mal?
level-2-beaten = Meine Blätter zittern noch. Gut gemacht!
level-2-consoles = Das hat Spaß gemacht! Nächstes Mal kriegst du mich.
level-3-beaten = Du hast mir alle Früchte abgeschüttelt!
level-3-consoles = Gutes Spiel. Wir sind beide ein Stück gewachsen.
level-4-beaten = Du hast ja einen grünen Daumen!
level-4-consoles = Gut Ding will Weile haben. Versuch es noch mal!
level-5-beaten = Ich ziehe meinen Hut.
level-5-consoles = Jeder Hof hat mal ein mageres Jahr. Säe neu!
level-6-beaten = Das war meine Ernte! Gut gespielt.
level-6-consoles = Ich musste um jeden Stein kämpfen.
level-7-beaten = In all meinen Jahren ist das wenigen gelungen.
level-7-consoles = Dafür habe ich tausend Partien verloren.
level-8-beaten = Der älteste Baum verneigt sich vor dir.
level-8-consoles = Auch ich war einmal ein Same. Ruh dich aus und komm wieder.

## New game
new-title = Neue Partie
new-game = Spiel
new-opponent = Gegner
new-change = Ändern
new-friend = Zu zweit
new-by-link = Per Link
new-by-link-about = Spiele aus der Ferne: Nach jedem Zug schickst du einen Link und bekommst einen zurück.
new-players = Namen und wer beginnt
new-person = Ein Mensch
new-near-seat = Diese Seite
new-far-seat = Die andere Seite
new-others-name = Name der anderen Person
new-starter = Wer beginnt
new-starts = Beginnt: { $name }
new-by-lot = Münzwurf
new-customise = Anpassen
new-start = Aufstellung
new-even = Gleichmäßig
new-shuffled = Gemischt
new-play = Spielen
welcome-more-games = Mehr Spiele
app-loading = Wird geladen…
app-not-loaded = Dieser Teil des Spiels ließ sich nicht laden. { $cause }
ours-title = Unsere Regeln
ours-invitation = Spiele Mancala wie in deiner Familie.
ours-place = Wie bei uns zu Hause
ours-change = Regeln ändern
ours-about = Jede Familie spielt Mancala ein bisschen anders. Wie spielt ihr?
ours-from-link = Jemand hat dir eigene Mancala-Regeln geschickt. Du kannst sie auf diesem Gerät behalten.
ours-name = Ein Name für diese Regeln, wenn du magst
ours-seeds = Wie viele Steine liegen zu Beginn in jeder Mulde?
ours-free-turn = Bringt ein letzter Stein in deinem Speicher einen Extrazug?
ours-capture = Fängt ein letzter Stein in einer leeren Mulde deiner Reihe?
ours-chain = Säst du weiter, wenn der letzte Stein auf andere fällt?
ours-empty-row = Was bewirkt eine leere Reihe?
ours-leftover = Was wird aus den letzten Steinen?
ours-direction = In welche Richtung säst du?
ours-yes = Ja
ours-no = Nein
ours-link = Link zu diesen Regeln
ours-keep = Regeln behalten
ours-forget = Regeln löschen
ours-forgotten = Eure Regeln sind gelöscht. Mit „{ ours-keep }“ holst du sie zurück.
ours-replaces = Sie ersetzen „{ $name }“.

## Players of a device
players-title = Spieler
players-about = Teilt ihr euch dieses Gerät? Alle bekommen ein Bild und eigene Sterne, Lektionen und Ergebnisse. Wer zuerst eingetragen wird, behält alles bisher Gespielte.
players-unread = Die Spieler lassen sich gerade nicht lesen.
players-who = Wer spielt?
players-add = Neu
players-edit = Ändern
players-done = Fertig
players-remove = Entfernen
players-removed = Entfernt: { $name }
players-picture = Bild
players-colour = Farbe
players-name = Name, wenn du magst
players-hints = Tipps
players-undo = Züge zurücknehmen
players-against = Gegen
picture-fox = Fuchs
picture-owl = Eule
picture-frog = Frosch
picture-rabbit = Hase
picture-lion = Löwe
picture-elephant = Elefant
picture-cat = Katze
picture-bear = Bär
colour-green = Grün
colour-purple = Lila
colour-red = Rot
colour-blue = Blau
colour-pink = Rosa
colour-teal = Türkis
ladder-stars = { $n ->
    [one] { $n } Stern
   *[other] { $n } Sterne
}
ladder-without-help = Noch einer für einen Sieg ohne Tipp und Zurücknehmen.
ladder-without-head-start = Noch einer für einen Sieg ohne Vorsprung.

## Head starts, clocks and matches
head-start-title = Vorsprung
head-start-who = Wer mit Steinen im Speicher beginnt
head-start-nobody = Niemand
head-start-fewer = Ein Stein weniger
head-start-more = Ein Stein mehr
head-start-offer = { $you ->
    [true] Noch mal, dein Vorsprung: { count-seeds }
   *[false] Noch mal, { $name } bekommt { count-seeds }
}
head-start-drop = Noch mal, ohne Vorsprung
clock-title = Uhr
clock-none = Keine
clock-custom = Andere
clock-minutes = Minuten je Seite
clock-increment = Sekunden dazu je Zug
clock-in-minutes = { $n } min
clock-in-seconds = { $n } s
clock-left = Restzeit
clock-waits = Der erste Zug startet die Uhren.
clock-low = { $you ->
    [true] Deine Zeit ist fast um.
   *[false] { $name } hat kaum noch Zeit.
}
clock-pause = Pause
clock-paused = Pause. Die Uhren stehen.
match-title = Uhr und Match
match-length = Partien
match-single = Eine Partie
match-best-of = Best of { $n }
match-game = Partie { $n } von { $all }
match-fair-play = Fair Play
match-fair-play-about = Bis zum Ende keine Tipps, keine Vorschau, keine Analyse. Einen Zug gibt es nur zurück, wenn die andere Seite zustimmt.
match-no-analysis = Fair Play: Diese Partie lässt sich erst nach dem Ende analysieren.
match-hide-counts = Zahlen an den Mulden verbergen
match-counts-hidden = Ohne Zahlen
match-link = Link zu diesen Einstellungen
match-link-about = Scanne den Code oder schicke den Link, um andere Geräte genauso zu starten.
match-next = Nächste Partie
match-again = Neues Match
match-won = { $you ->
    [true] Du gewinnst das Match!
   *[false] { $name } gewinnt das Match!
}
match-drawn = Das Match endet unentschieden!

## Menu, settings and sharing
menu-title = Menü
menu-learn = Lernen
menu-train = Üben
menu-flip = Brett drehen
menu-resign = { $you ->
    [true] Aufgeben
   *[false] Aufgeben: { $name }
}
menu-update-waits = Eine neue Version ist da. Deine Partie bleibt erhalten.
menu-update = Aktualisieren
menu-offline-ready = Bereit zum Spielen ohne Netz.
menu-back-up = Deine Partien liegen nur auf diesem Gerät. In den Einstellungen kannst du sie sichern.
settings-title = Einstellungen
settings-speed = Tempo
settings-theme = Design
settings-seating = Wie ihr zu zweit sitzt
settings-confirm-taps = Einmal tippen zeigt, zweimal zieht
settings-large-and-clear = Groß und deutlich
settings-sound = Töne
settings-voice = Vorlesen
settings-set = Brett und Steine
settings-vibration = Vibration
settings-full-screen = Vollbild
settings-leave-full-screen = Vollbild beenden
settings-language = Sprache
settings-language-auto = Wie der Browser
settings-backups = Sicherungen
speed-slow = Ruhig
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
theme-auto = Automatisch
theme-light = Hell
theme-dark = Dunkel
set-glass = Glas auf Buche
set-nickernuts = Nüsse auf Schnitzholz
set-pebbles = Kiesel im Sand
set-kumalaks = Kumalaks auf Nussbaum
set-cowries = Kauris im Boot
set-chalk = Kreide und Kiesel
set-auto = Je nach Spiel
seating-side-by-side = Nebeneinander
seating-side-by-side-about = Alles bleibt aufrecht und an seinem Platz.
seating-hand-over = Weiterreichen
seating-hand-over-about = Das Brett dreht sich zu dem, der dran ist.
seating-face-to-face = Gegenüber
seating-face-to-face-about = Legt das Tablet hin: Jede Hälfte zeigt zu ihrer Seite.
share-title = Teilen
share-about-puzzle = Dieser Link öffnet das Rätsel.
share-about = Dieser Link öffnet die Partie, wie sie gerade steht.
share-to-friend = Um aus der Ferne zu spielen, zieh und schicke diesen Link. Dein Gegenüber spielt die andere Seite und schickt einen zurück.
share-not-hosted = Diese Kopie des Spiels ist eine Datei und hat keinen Link, den andere öffnen könnten. Sie können stattdessen diesen Code unter „Import“ einfügen.
share-too-long = Diese Partie ist zu lang für einen Link, der höchstens { $n } Züge fasst. Eine Sicherung in den Einstellungen bewahrt sie.
share-code = Code dieser Partie
share-link = Link zu dieser Partie
share-qr = QR-Code des Links
share-copy = Link kopieren
share-send = Senden …
share-copied = Kopiert.
share-not-copied = Der Browser hat abgelehnt. Markiere den Text und kopiere ihn.
link-own-name = Dein Name
link-friends-name = Name deines Gegenübers
link-send = Meinen Zug senden
link-invite = Einladung senden
link-send-to = Schicke jetzt den Link. { $name } wartet.
link-send-to-friend = Schicke den Link jetzt deinem Gegenüber.
link-awaits = { $name } ist dran. Der Link steht noch aus.
link-awaits-friend = Der Link deines Gegenübers steht noch aus.

## Pictures and snippets
embed-title = Einbetten
embed-preview = Vorschau
embed-carrier = Einfügen als
embed-element = Skript
embed-frame = Iframe
embed-snippet = HTML für deine Seite
embed-copy = HTML kopieren
embed-not-hosted = Diese Kopie des Spiels ist eine Datei. Ersetze example.org/mancala durch eine Adresse, unter der das Spiel liegt.
share-tab-link = Link
share-labels = Namen der Mulden zeigen
share-marks = Mulden hervorheben
share-picture = Bild
share-style = Stil
share-colour = Farbe
share-line-art = Strichzeichnung
share-save = Als { $text } speichern
share-not-saved = Das Bild konnte nicht gespeichert werden: { $cause }
share-alt = Alternativtext für alle, die es nicht sehen können
embed-kind = Einbetten als
embed-kind-game = Partie
embed-kind-replay = Nachspielen
embed-kind-diagram = Diagramm
embed-kind-puzzle = Rätsel
embed-opens = Beginnt
embed-at-start = Am Anfang
embed-here = In dieser Stellung
embed-solution = Lösung
embed-solution-about = Schreibe Züge und Antworten mit { $pits }. Bleibt es leer, beurteilt der Computer einen Zug.
embed-open = { $game }: Brett öffnen
embed-try-frame = Zeigt deine Seite nur einen Link, durfte das Skript nicht laden. Wähle dann Iframe.

## Paper
paper-print = Drucken
paper-worksheet = Arbeitsblatt
paper-name = Name:
paper-task = Dir gehört die untere Reihe. Schreibe auf, welche Mulde du spielst und wie es weitergeht.
paper-task-two-rows = Dir gehören die beiden unteren Reihen. Schreibe auf, welche Mulde du spielst und wie es weitergeht.
paper-task-directions = Schreibe L für links oder R für rechts dazu.
paper-answer = Lösung:
paper-answers = Lösungen
paper-answers-about = Die gesuchten Züge sind fett, dazwischen stehen die Antworten.
paper-seeds = Als Steine genügen Bohnen, Perlen oder Kiesel. Setzt euch an die Längsseiten und folgt den Pfeilen.

## An embedded board
embed-restart = Von vorn
embed-sound-on = Ton einschalten
embed-sound-off = Ton ausschalten
embed-bad-attribute = Ein Attribut dieses Bretts ist falsch. { $cause }
embed-not-a-move = „{ $text }“ ist kein Zug. Möglich sind { $pits }, r und s.
embed-illegal-move = { $text } ist nicht spielbar. { $cause }
embed-replaying = Beim Nachspielen ist kein Zug möglich.
embed-unreadable = Die gespeicherte Partie ist unlesbar und wurde beiseitegelegt. { $cause }
embed-cannot-save = Dieser Browser lässt das Brett seine Partie nicht speichern. Das Spiel geht weiter.
embed-ply = „{ $text }“ ist weder „end“ noch eine Zugzahl von 0 bis { $n }.
embed-not-a-pit = „{ $text }“ ist keine Mulde: Verwende { $pits }.
embed-bad-solution = Die Lösung dieses Rätsels lässt sich nicht spielen. { $cause }
embed-no-try = Das Rätsel nimmt gerade keinen Zug an.
embed-restarted = „Zurück“ holt die letzte Partie wieder.
embed-marked = Markiert in der Reihe von { $name }: { $pits }.
board-marked = Markiert.
quiz-find = Finde den besten Zug.
quiz-missed = ✗ Der nicht. Versuch es noch einmal.
quiz-go-on = ✓ Richtig. Weiter so!
quiz-solved = ✓ Richtig. Gelöst!
quiz-answer = Die Lösung: { $text }
quiz-reveal = Lösung zeigen

## My games
games-title = Meine Partien
games-none = Noch keine Partien. Alles, was du spielst, importierst oder aufbaust, wird hier aufbewahrt.
games-search = Spieler und Turniere suchen
games-searching = Suche …
games-count = { $n ->
    [one] { $n } Partie
   *[other] { $n } Partien
}
games-any-game = Jedes Spiel
games-any-result = Jedes Ergebnis
games-your-turn = Du bist dran
games-unsent = Noch nicht gesendet
games-their-turn = Wartet auf Antwort
games-superseded = Eine andere Fassung dieser Partie gilt
games-ongoing = Offen
games-south-won = Süd gewann
games-north-won = Nord gewann
games-all = Alle Partien
games-collection = Sammlung
games-collection-of = { $n ->
    [one] Eine Sammlung mit { $n } Partie
   *[other] Eine Sammlung mit { $n } Partien
}
games-incomplete = Unvollständig
games-incomplete-about = Dieser Import wurde abgebrochen. Importiere die Datei erneut, um den Rest zu ergänzen.
games-pasted = Eingefügt
games-last-analysis = Meine letzte Analyse
games-number = Partie { $n }
games-set-up = { $game }: meine Analyse
games-annotated = Mit Notizen
games-result = { $n ->
    [one] { $text } nach { $n } Zug
   *[other] { $text } nach { $n } Zügen
}
games-row = { $game }: { $one } – { $two }
games-players = { $one } – { $two }
games-unfinished = { $n ->
    [one] Offen, { $n } Zug
   *[other] Offen, { $n } Züge
}
games-unreadable = Eine Partie, die sich nicht öffnen lässt, unverändert aufbewahrt
games-resume = Fortsetzen
games-replay = Ansehen
games-other-actions = Mehr
games-delete = Löschen
games-deleted = { $n ->
    [one] Partie gelöscht.
   *[other] { $n } Partien gelöscht.
}
games-bin = Papierkorb
games-bin-about = Gelöschte Partien bleiben hier, bis du den Papierkorb leerst. Sie sind in keiner Sicherung.
games-bring-back = Zurücklegen
games-empty-bin = Papierkorb leeren
games-empty-bin-about = Alle Partien im Papierkorb sind dann für immer weg.
games-delete-for-good = Endgültig löschen
games-bin-emptied = Der Papierkorb ist leer.
games-results-changed = Sie zählt nicht mehr bei den Siegen und Niederlagen.
games-undelete = Zurückholen
games-undeleted = { $n ->
    [one] Die Partie ist wieder da.
   *[other] { $n } Partien sind wieder da.
}
games-more = Mehr zeigen
games-results = Ergebnisse gegen den Computer
games-level = Stufe
games-won = Sieg
games-drawn = Remis
games-lost = Verlust
games-saving = Speichern …
games-imported = { $n ->
    [0] Diese Partien waren schon da.
    [one] { $n } Partie importiert.
   *[other] { $n } Partien importiert.
}
games-export-all = Alle exportieren
games-export-collection = Sammlung exportieren
games-export-found = Diese Partien exportieren
games-exported = { $n ->
    [one] { $n } Partie liegt in deinen Downloads.
   *[other] { $n } Partien liegen in deinen Downloads.
}
games-left-out = { $n ->
    [one] { $n } ließ sich nicht öffnen und fehlt.
   *[other] { $n } ließen sich nicht öffnen und fehlen.
}
games-in-files = Für eine Datei sind es zu viele, darum sind es { $n } Dateien.
games-not-exported = Es konnte nichts exportiert werden. { $cause }
games-back-up = Sichern
games-backed-up = Die Sicherung liegt in deinen Downloads.
games-may-be-evicted = Dieser Browser kann gespeicherte Partien löschen, also sichere sie. Für den Wechsel zur installierten App: sichern, installieren, dort wiederherstellen.
games-restore = Wiederherstellen
games-restored = { $n ->
    [one] Wiederhergestellt: { $n } Partie hinzugefügt.
   *[other] Wiederhergestellt: { $n } Partien hinzugefügt.
}
games-restored-other = Wiederhergestellt.
games-restored-later = { $n ->
    [one] { $n } Partie aktualisiert.
   *[other] { $n } Partien aktualisiert.
}
games-restored-forked = { $n ->
    [one] { $n } Partie hatte hier andere Züge oder Notizen, beide Fassungen bleiben.
   *[other] { $n } Partien hatten hier andere Züge oder Notizen, beide Fassungen bleiben.
}
games-restored-unreadable = { $n ->
    [one] { $n } Partie lässt sich nicht öffnen und bleibt, wie sie ist.
   *[other] { $n } Partien lassen sich nicht öffnen und bleiben, wie sie sind.
}
games-restored-players = { $n } Spieler hinzugefügt.
games-restored-lessons = { $n ->
    [one] { $n } beendete Lektion hinzugefügt.
   *[other] { $n } beendete Lektionen hinzugefügt.
}
games-restored-puzzles = { $n ->
    [one] { $n } gelöstes Rätsel hinzugefügt.
   *[other] { $n } gelöste Rätsel hinzugefügt.
}
games-restore-cut-short = Eine Wiederherstellung wurde abgebrochen. Stelle die Sicherung erneut wieder her, um den Rest zu ergänzen.
games-restored-training = Wertungen und Training wurden hinzugefügt.
games-restored-renamed = Spätere Änderungen an Spielern oder Sammlungen wurden übernommen.
games-restored-settings = Jetzt gelten die Einstellungen der Sicherung.
games-restored-our-rules = Dazu gehört eine spätere Änderung an „Unsere Regeln“.
games-not-a-backup = Diese Datei lässt sich nicht wiederherstellen, nichts wurde geändert. { $cause }
games-failed = Speichern ist nicht möglich: { $cause }

## Notices and refusals
notice-bad-link = Dieser Link lässt sich nicht öffnen. { $cause }
notice-unknown-part = Der Teil „{ $text }“ des Links ist unbekannt und wurde ausgelassen.
notice-old-link = Das ist ein alter Link. Hier ist die Partie, wie sie jetzt steht.
notice-link-contradicts = Dieser Link hat andere Züge als deine Partie. Du siehst die aus dem Link, und unter „Meine Partien“ stehen beide.
notice-link-fits-several = Dieser Link passt zu mehreren deiner Partien und öffnet deshalb eine neue. Die anderen bleiben unverändert.
notice-link-moves-for-you = Dieser Link enthält einen Zug von dir, der nicht auf diesem Gerät gemacht wurde.
notice-code-copied = Code kopiert. Dein Gegenüber fügt ihn unter „Import“ ein.
notice-link-copied = Link kopiert. Füge ihn in eine Nachricht ein.
notice-no-page = Unter „{ $text }“ gibt es keine Seite.
notice-no-game = Diese Partie ist nicht auf diesem Gerät.
notice-hidden-move = Eine Mulde wurde geheim gewählt. Die Partie lässt sich analysieren, sobald beide gewählt haben.
notice-cannot-save = Diese Partie lässt sich nicht speichern ({ $cause }). Du kannst weiterspielen und sie mit „Teilen“ aufbewahren.
notice-cannot-read = Deine Partien und Einstellungen lassen sich gerade nicht lesen ({ $cause }). Nichts wurde gelöscht.
notice-written-back = Der Browser hat gespeicherte Daten verloren. Was dieser Tab noch hatte, wird neu gespeichert. Den Rest holt eine Sicherung zurück.
notice-game-aside = Deine letzte Partie lässt sich nicht öffnen und bleibt unverändert unter „Meine Partien“. { $cause }
notice-settings-aside = Deine Einstellungen sind unlesbar und wurden beiseitegelegt. { $cause }
notice-player-unreadable = Ein Spieler ist unlesbar und bleibt, wie er gespeichert ist. { $cause }
notice-no-language = Diese Sprache ließ sich nicht laden. { $cause }

## What is wrong with a link or a stored game
error-preset = Das Spiel „{ $text }“ gibt es nicht. Zur Wahl stehen { $choices }.
error-other = { $text }
error-option = „{ $text }“ ist keine Option von { $game }.
error-value = Die Option { $option } kann nicht „{ $text }“ sein. Zur Wahl stehen { $choices }.
error-contradiction = Die Option „{ $text }“ hat zwei verschiedene Werte.
error-position-parts = Eine Stellung besteht aus { $n } Mulden, 2 Speichern und der Seite am Zug, verbunden mit „-“.
error-position-reserves = Eine Stellung besteht aus { $n } Mulden, 2 Vorräten und der Seite am Zug, verbunden mit „-“.
error-position-count = „{ $text }“ in der Stellung ist keine Anzahl von Steinen.
error-position-side = Die Seite am Zug ist S, N oder X, nicht „{ $text }“.
error-position-seeds = Eine Stellung hat höchstens { $n } Steine.
error-position-chain = In der Stellung kann bei „{ $text }“ keine Kette warten.
error-position-tuzdyk = In der Stellung kann Mulde { $pit } kein Tuzdyk sein.
error-position-house = In der Stellung kann Mulde { $pit } kein Haus sein.
error-position-blocked = In der Stellung kann Mulde { $pit } nicht gesperrt sein.
error-position-mandarin = In der Stellung kann in { $pit } kein Mandarin liegen.
error-position-note = In der Stellung kann „{ $text }“ nicht auf die Seite am Zug folgen.
error-position-result = Eine beendete Partie Bao endet auf X-S, X-N oder X-D, je nach Sieger oder bei Unentschieden.
error-position-debt = Eine Seite hat höchstens { $n } Schulden.
error-position-unlent = Eine Seite kann nicht mehr schulden, als die andere gewonnen hat.
error-position-no-reserve = In diesem Spiel gibt es keinen Vorrat.
error-position-one-hand = Für zwei Hände gleichzeitig ist die Option opening=together nötig.
error-position-too-much-worth = Eine Stellung ist höchstens 105 wert, jeden Mandarin mitgezählt.
error-position-no-chains = In der Stellung wartet eine Kette, dafür ist die Option chain=optional nötig.
error-not-a-move = Zug { $n }, „{ $text }“, ist keiner von { $pits }, r und s.
error-illegal-move = Zug { $n }, { $text }, ist nicht erlaubt. { $cause }
error-too-many-moves = Ein Link fasst höchstens { $n } Züge.
error-seal = Der Teil „sealed“ ist beschädigt: „{ $text }“ steht für keinen Zug.
error-end = Das Ende „{ $text }“ ist nicht agreed, south-resigned, north-resigned, south-timeout oder north-timeout.
error-end-after-end = Ein Ende ist angegeben, aber die Züge haben die Partie schon beendet.
error-seat = Der Platz { $side } ist „human“ oder eine Stufe von 1 bis 8, nicht „{ $text }“.
error-view = Die Ansicht ist south oder north, nicht „{ $text }“.
error-long-id = Der Teil „game“ hat höchstens { $n } Zeichen.
error-clock = Eine Uhr hat 1 bis { $most } Sekunden je Seite und bis zu { $n } dazu je Zug, etwa 300+3, nicht „{ $text }“.
error-newer = Das stammt aus einer neueren Version des Spiels.
error-too-large = Es ist größer als { $n } MB.
error-damaged = Es ist beschädigt: { $text }

## The rules page
rules-title = Regeln
rules-own = Hausregeln
rules-seeds-each = { count-seeds } je Mulde
rules-goal = Jede Seite hat eine Reihe aus sechs Mulden und rechts ihren Speicher. Am Ende gewinnt der vollere Speicher.
rules-goal-kazan = Jede Seite hat eine Reihe aus { $n } Mulden, den Otaus, von links gezählt. Ihr Speicher, der Kasan, liegt daneben in der Brettmitte. Am Ende gewinnt der vollere Kasan.
rules-goal-mirrored = Jede Seite hat eine Reihe aus { $n } Mulden und links ihren Speicher. Am Ende gewinnt der vollere Speicher.
rules-goal-bao = Jede Seite hat zwei Reihen aus acht Mulden: die vordere in der Brettmitte und die hintere. Speicher gibt es nicht. Du gewinnst, wenn du die vordere Reihe der anderen Seite leerst oder ihr keinen Zug mehr lässt.
rules-goal-oanquan = Jede Seite hat fünf Mulden, die Felder, und die Steine darin heißen Bürger. Die beiden Endfelder gehören niemandem. In jedem liegt zu Beginn ein großer Stein, der Mandarin. Wer am Ende mehr hat, gewinnt.
rules-start = Jede Mulde enthält zu Beginn { count-seeds }.
rules-start-bao = Jede Seite beginnt mit 6 Steinen in der eckigen Mulde, dem Haus, und je 2 in den beiden Mulden rechts davon. Die übrigen 22 warten im Vorrat.
rules-start-uneven = Diese Partie beginnt mit einer eigenen Stellung: insgesamt { count-seeds }.
rules-shuffle = Ein gleichmäßiger Anfang begünstigt, wer beginnt. Mischt also zuerst: Verteilt die Steine einer Reihe ungleich und gebt der anderen Reihe dieselben Zahlen, jeweils von links gezählt.
rules-sowing = Säen
rules-direction-counter-clockwise = Wähle eine Mulde deiner Reihe. Ihre Steine fallen einzeln gegen den Uhrzeigersinn in die Mulden beider Reihen und in deinen Speicher, nie in den anderen.
rules-direction-clockwise = Wähle eine Mulde deiner Reihe. Ihre Steine fallen einzeln im Uhrzeigersinn in die Mulden beider Reihen und in deinen Speicher, nie in den anderen.
rules-free-turn-on = Fällt dein letzter Stein in deinen Speicher, ziehst du noch einmal.
rules-free-turn-off = Es gibt keine Extrazüge: Ein letzter Stein im Speicher beendet deinen Zug.
rules-capture-always = Fällt dein letzter Stein in eine leere Mulde deiner Reihe, kommt er mit allen Steinen gegenüber in deinen Speicher, auch wenn dort keine liegen.
rules-capture-facing = Fällt dein letzter Stein in eine leere Mulde deiner Reihe und liegen gegenüber Steine, kommen sie alle mit ihm in deinen Speicher.
rules-capture-off = Nichts wird gefangen: Ein letzter Stein in einer leeren Mulde beendet deinen Zug.
rules-capture-seed-stays = Fällt dein letzter Stein in eine leere Mulde deiner Reihe, kommen die Steine gegenüber in deinen Speicher. Dein eigener Stein bleibt liegen.
rules-chain-off = Es gibt keine Ketten: Fällt der letzte Stein auf andere, endet dein Zug.
rules-chain-optional = Fällt dein letzter Stein in einer der Reihen auf andere, hast du die Wahl: alle aufnehmen und weitersäen oder aufhören und den Zug beenden. Der letzte Stein einer Kette zählt wie jeder letzte Stein. Solange eine Kette wartet, ist der Zug nicht vorbei. Ist dann eine Reihe leer, kann Weitersäen sie wieder füllen, und Aufhören kann die Partie beenden.
rules-chain-forced = Fällt dein letzter Stein in einer der Reihen auf andere, nimmst du alle auf und säst weiter, bis ein letzter Stein in eine leere Mulde oder deinen Speicher fällt.
rules-end = Das Ende
rules-empty-row-ends = Die Partie endet, wenn nach einem Zug eine Reihe leer ist.
rules-empty-row-waits = Die Partie endet, wenn die Seite am Zug keine Steine hat. Bis dahin kann sich eine leere Reihe wieder füllen.
rules-store-leftover-own = Jede Seite legt die Steine ihrer Reihe in ihren Speicher.
rules-store-leftover-finisher = Wem die leere Reihe gehört, bekommt alle übrigen Steine.
rules-store-leftover-nobody = Die Steine, die auf dem Brett bleiben, zählen nicht.
rules-sow-harvest = Wähle eine Mulde deiner Reihe. Ihre Steine fallen einzeln gegen den Uhrzeigersinn in die Mulden beider Reihen. In die Speicher wird nicht gesät, und gezogen wird immer abwechselnd.
rules-lap = Eine ganze Runde
rules-skip-origin = Zwölf oder mehr Steine reichen ganz herum. Die Mulde, aus der sie stammen, wird jedes Mal ausgelassen.
rules-harvest = Ernte
rules-twos-and-threes = Bringt dein letzter Stein eine Mulde der anderen Reihe auf 2 oder 3, erntest du sie. Dann erntest du die Mulde davor, wenn sie 2 oder 3 enthält, und so weiter innerhalb dieser Reihe.
rules-grand-slam-captures = Eine Ernte darf die ganze Reihe leeren.
rules-grand-slam-no-capture = Ein Zug, der alle Steine dieser Reihe ernten würde, ist erlaubt, erntet aber nichts.
rules-starvation-reap = Niemand muss füttern. Wer aber mit leerer Reihe an den Zug kommt, nimmt alle Steine vom Brett, und die Partie endet.
rules-starvation-feed = Ist die andere Reihe leer, musst du einen Stein hineinsäen. Hat die Seite am Zug keinen erlaubten Zug, endet die Partie, und jede nimmt ihre Reihe.
rules-majority-play-on = Mehr als die Hälfte aller Steine sichert den Sieg. Ihr könnt dann aufhören oder weiterspielen.
rules-majority-ends = Die Partie endet, wenn ein Speicher mehr als die Hälfte aller Steine hat.
rules-stalemate = Wiederholt sich eine Stellung, während beide Reihen Steine haben, endet die Partie im Patt. Wenn wenige Steine nur noch kreisen, könnt ihr auch vereinbaren, zu beenden und zu zählen.
rules-leftover-nobody = Steine, die dann noch auf dem Brett liegen, zählen nicht.
rules-leftover-own = Danach nimmt jede Seite die Steine ihrer Reihe.
rules-sow-mangala = Wähle eine Mulde (Kuyu) deiner Reihe. Ein Stein bleibt darin, die übrigen fallen einzeln gegen den Uhrzeigersinn in die Mulden beider Reihen und in deinen Speicher (Hazine). Ein einzelner Stein rückt einfach weiter.
rules-even-title = Gerade Mulden
rules-even = Bringt dein letzter Stein eine Mulde der anderen Reihe auf eine gerade Zahl, fängst du alle ihre Steine.
rules-end-mangala = Die Partie endet, wenn eine Reihe leer ist. Wem die leere Reihe gehört, der nimmt alle übrigen Steine, auch wenn ein Fang der anderen Seite sie geleert hat.
rules-sow-kazan = Wähle eine Mulde deiner Reihe. Ein Stein bleibt darin, die übrigen fallen einzeln gegen den Uhrzeigersinn in die Mulden beider Reihen. Ein einzelner Stein rückt einfach weiter. In die Kasane wird nicht gesät, und gezogen wird immer abwechselnd.
rules-tuzdyk-title = Der Tuzdyk
rules-tuzdyk = Bringt dein letzter Stein eine Mulde der anderen Reihe auf 3, nimmst du diese Steine, und die Mulde ist für den Rest der Partie dein Tuzdyk.
rules-tuzdyk-limits = Du kannst nur einen haben. Er darf nicht Mulde 9 sein und nicht dieselbe Nummer haben wie der andere Tuzdyk. Dann bleiben die drei Steine liegen.
rules-toll-title = In einen Tuzdyk säen
rules-toll = Jeder Stein, der in einen Tuzdyk fällt, kommt in den Kasan des Besitzers, egal wer sät.
rules-end-kazan = Niemand muss füttern. Die Partie endet, wenn die Seite am Zug keine Steine hat.
rules-notation-title = Züge aufschreiben
rules-notation = Ein Zug besteht aus der Nummer seiner ersten und seiner letzten Mulde. Nach einem Fang folgt der neue Stand des Kasans, wie in 65(10). Ein X steht für einen Tuzdyk.
rules-sow-ouril = Wähle eine Mulde deiner Reihe. Ihre Steine fallen einzeln gegen den Uhrzeigersinn in die Mulden beider Reihen. In die Speicher wird nicht gesät.
rules-single-waits = Einen einzelnen Stein darfst du nicht spielen, solange du eine vollere Mulde spielen könntest. Füttern geht vor: Können nur einzelne Steine die andere Reihe füttern, darfst du sie spielen.
rules-slam-again = Erntest du alle Steine der anderen Reihe, ziehst du noch einmal und musst sie füttern.
rules-shot-title = Schießen
rules-shot = Fällt dein letzter Stein in eine leere Mulde deiner Reihe und liegen gegenüber Steine, schießt du: Sie kommen alle mit ihm in deinen Speicher. Endet deine Hand in irgendeiner leeren Mulde, „stirbt“ sie, und dein Zug ist vorbei.
rules-shot-after-store = Du darfst nur schießen, wenn du an deinem Speicher vorbeigekommen bist, seit du zuletzt eine Mulde gewählt hast.
rules-opening-together = Beide beginnen gleichzeitig. Jede Seite wählt geheim eine Mulde, dann säen beide Hände im selben Takt. Endet eine Hand in ihrem Speicher, wartet die andere, bis neu gewählt ist. Stirbt eine Hand, spielt die andere ihren Zug zu Ende. Dann ist die Seite dran, deren Hand zuerst starb, und von da an zieht ihr abwechselnd. Sterben beide zugleich, ist die erste Seite dran.
rules-opening-alternate = Gezogen wird von Anfang an abwechselnd.
rules-end-congkak = Wer eine leere Reihe hat, setzt aus. Die Partie endet, wenn alle Mulden leer sind.
rules-sources-title = Wo Quellen uneinig sind
rules-sources-congkak = Bei Turnieren in Malaysia darf nur schießen, wer am Speicher vorbeigekommen ist, so wie hier bei Congkak. Sungka verlangt das nicht. Viele Familien spielen mehrere Runden mit „verbrannten“ Mulden, aber Turniere beginnen jedes Mal neu, und dieses Spiel auch. Keine Quelle sagt, was gilt, wenn zwei Hände zusammenstoßen. Hier gilt: Enden beide in einer Mulde, sät die Seite weiter, der sie gehört, und die andere Hand stirbt. Schießen sie aufeinander, gewinnt jede einen Stein.
rules-words-congkak = Auf Malaiisch heißt die Mulde Kampung, der Speicher Rumah und der Stein Buah. Schießen heißt tembak und sterben mati.
rules-words-sungka = Auf Filipino heißt die Mulde Bahay und der Speicher Ulo. Auf Javanisch heißen sie Sawah und Lumbung.
rules-sow-bao = Wähle eine deiner Mulden mit mindestens zwei Steinen und eine Richtung. Die Steine fallen einzeln ringsum in deine beiden Reihen.
rules-relay-bao = Fällt dein letzter Stein auf andere und fängt nichts, nimmst du alle auf und säst weiter. Ein letzter Stein in einer leeren Mulde beendet deinen Zug.
rules-capture-bao = Endet deine erste Handvoll in deiner vorderen Reihe auf anderen Steinen und liegen gegenüber Steine, fängst du die von gegenüber. Du säst sie von einem Ende aus in deine vordere Reihe. Auch jede weitere Handvoll dieses Zugs kann fangen. Wer mehr als 15 Steine aufnimmt, beginnt damit nie einen Fang.
rules-nearer-end = Ein Fang an den zwei äußeren Mulden eines Endes wird von diesem Ende aus gesät. Jeden anderen säst du so, dass deine Hand ihre Richtung behält.
rules-must-capture = Gibt es einen Zug, der mit einem Fang beginnt, musst du einen solchen spielen.
rules-takasa-title = Ein Zug ohne Fang
rules-takasa = Ein Zug, der nicht mit einem Fang beginnt, heißt Takasa und fängt auch später nichts. Wenn es geht, muss er in der vorderen Reihe beginnen. Liegen alle Steine deiner vorderen Reihe in einer Mulde ganz am Ende, musst du sie nach innen säen.
rules-first-stage-title = Die erste Phase
rules-first-stage = Solange du einen Vorrat hast, legst du zu Beginn jedes Zugs einen Stein daraus in eine vordere Mulde, die nicht leer ist. Liegen ihr Steine gegenüber, fängst du sie. Bei den vier mittleren Mulden wählst du, von welchem Ende aus du sie säst.
rules-first-stage-takasa = Kann keine Mulde fangen, säst du die Mulde, in die du den Stein gelegt hast, nach links oder rechts. Ist dein Haus verloren, darfst du einen einzelnen Stein nur wählen, wenn es vorn keine vollere Mulde gibt.
rules-house-title = Das Haus
rules-house = Dein Haus gehört dir, bis es zum ersten Mal geleert wird, von dir oder durch einen Fang. In der ersten Phase hat es zwei Kräfte, solange mindestens sechs Steine darin liegen. Ein Takasa, der darin ankommt, hört dort auf. Kommt ein Fangzug darin an und gibt es nichts zu fangen, hast du die Wahl: aufhören oder das Haus säen und es verlieren.
rules-house-tax = Mit einem solchen Haus darf ein Takasa nur beginnen, wenn deine vordere Reihe sonst leer ist. Dann verlassen es nur zwei Steine.
rules-takasia-title = Takasia
rules-takasia = Sind beide Vorräte leer, kann ein Takasa eine Mulde sperren. Die andere Seite darf danach keinen Fang haben, und alle Fänge, mit denen du drohst, müssen zuerst dieselbe Mulde nehmen. Einen Zug lang darf die andere Seite diese Mulde nicht säen, und ein letzter Stein, der hineinfällt, bleibt liegen. Nie gesperrt werden ein Haus mit mindestens sechs Steinen, die einzige vordere Mulde mit Steinen und die einzige mit zwei oder mehr.
rules-end-bao = Du gewinnst, sobald die vordere Reihe der anderen Seite leer ist oder diese Seite nicht mehr ziehen kann.
rules-notation-bao = Ein Zug besteht aus Reihe, Mulde und Richtung, wie in A7L. A ist die vordere Reihe und B die hintere, für die zweite Seite kleingeschrieben. Mulden und Richtungen (L für links, R für rechts) gelten aus Sicht der Seite am Zug. Bei einem Fang aus dem Vorrat nennt der Buchstabe das Ende, von dem aus gesät wird. * steht für einen Takasa und ** für den Zug einer Seite mit gesperrter Mulde. > sät das Haus, und s hört darin auf.
rules-sources-bao = Das sind die Meisterschaftsregeln von Sansibar, wie Alex de Voogt und Jeroen Donkers sie aufgeschrieben haben. Andere Quellen weichen ab: beim Haus mit weniger als sechs Steinen, bei der Frage, ob das Haus das Säen auch bei leerem Vorrat stoppt, und bei der Frage, ob nach einem Takasia gefangen werden muss.
rules-sources-kujifunza = Das ist Bao ohne Vorrat, Haus und Takasia. Alles andere folgt den Meisterschaftsregeln von Sansibar.
rules-decisions-bao = Keine Quelle sagt, was gilt, wenn das Spiel nie enden würde. Hier endet die Partie unentschieden, wenn sich eine Stellung wiederholt, und ein Zug mit mehr als 1000 Handvoll ist nicht erlaubt.
rules-words-bao = Auf Swahili heißt der Stein Kete, die Mulde Shimo, die Mulde am Ende Kichwa und das Haus Nyumba. Fangen heißt kula. Die erste Phase heißt Namua, die zweite Mtaji.
rules-sow-oanquan = Wähle eines deiner Felder und eine Richtung. Seine Bürger fallen einzeln ringsum in die Mulden, auch in die Endfelder. Sieh dir dann die nächste Mulde an. Ist sie ein Feld mit Bürgern, egal auf welcher Seite, nimmst du diese auf und säst weiter. Ist sie ein Endfeld, in dem etwas liegt, ist dein Zug vorbei.
rules-capture-oanquan = Ist die nächste Mulde leer, fängst du alles in der Mulde dahinter. Solange wieder eine leere und eine volle folgen, fängst du weiter. Zwei leere Mulden hintereinander bringen nichts. Dann ist dein Zug vorbei.
rules-gap-any = Ein leeres Endfeld zählt als leere Mulde.
rules-gap-field = Nur ein leeres Feld führt zu einem Fang. Ein leeres Endfeld beendet deinen Zug.
rules-mandarin-title = Der Mandarin
rules-mandarin-10 = Ein Mandarin wird mit den Bürgern neben ihm gefangen und zählt zehn.
rules-mandarin-5 = Ein Mandarin wird mit den Bürgern neben ihm gefangen und zählt fünf.
rules-young-open = Er lässt sich fangen, egal wie wenige Bürger neben ihm liegen.
rules-young-safe = Mit weniger als fünf neben sich ist er jung und lässt sich nicht fangen.
rules-refill-title = Leere Felder
rules-refill = Kommst du an den Zug und alle deine Felder sind leer, nimmst du fünf Bürger aus deinem Gewinn und legst in jedes einen. Was dir fehlt, leihst du dir. Schulden zeigen sich als Stand unter null, und deine nächsten Fänge zahlen sie ab.
rules-end-oanquan = Die Partie endet, wenn beide Endfelder leer sind oder beide Seiten zusammen zu wenig haben, um die leeren Felder zu füllen. Dann nimmt jede Seite die Bürger ihrer Felder. Was in den Endfeldern bleibt, zählt nicht.
rules-sources-oanquan = Von Familie zu Familie ist verschieden, was ein Mandarin zählt, was für einen jungen Mandarin gilt und ob ein leeres Endfeld zu einem Fang führt. All das kannst du in „Neue Partie“ unter „Anpassen“ wählen. Keine Quelle sagt, was gilt, wenn das Spiel nie enden würde. Hier endet die Partie, wenn sich eine Stellung wiederholt oder die Schulden über 100 steigen würden.
rules-words-oanquan = Auf Vietnamesisch heißt der Bürger Dân, der Mandarin Quan und das Feld Ô. Säen heißt rải, fangen ăn und leihen vay.
rules-controls = Tippen, Maus und Tasten
rules-pointer = Tippe oder klicke auf eine Mulde, um sie zu spielen. Zeige darauf oder halte sie, um zu sehen, was sie bewirkt. Tippe aufs Brett, um eine Animation zu überspringen.
rules-directions = Kann eine Mulde in beide Richtungen säen, tippe auf sie und dann auf einen Pfeil, oder wische von ihr aus. Mit der Maus klickst du auf die Hälfte der Mulde, die in diese Richtung zeigt.
rules-keys = Tab und die Pfeiltasten wechseln die Mulde, die Eingabetaste spielt sie. Die Zifferntasten spielen deine Mulden der Reihe nach, R sät weiter, S hört auf, U nimmt zurück, Y wiederholt, L zeigt den letzten Zug noch einmal, und B liest das Brett im Screenreader vor. Geht eine Mulde in beide Richtungen, wählen danach die Pfeiltasten.

## Study: what its screens share
study-back = Zurück
study-done = Fertig
study-south = Süd
study-north = Nord
study-missed = Die nicht.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Tippe noch mal auf „Tipp“ für den Zug.
hint-wins-surely = Bei bestem Spiel gewinnt das.
hint-wins = Bei bestem Spiel gewinnt das um { count-seeds }.
hint-draws = Bei bestem Spiel endet es unentschieden.
hint-best = Auf lange Sicht ist das der beste Zug.
look-win = Du kannst die Partie von hier aus gewinnen.
look-capture = Suche einen Fang.
look-harvest = Suche einen Einer oder Zweier zum Ernten.
look-even = Suche eine ungerade Mulde, die du gerade machen kannst.
look-sweep = Du kannst mehrere Mulden auf einmal nehmen.
look-lap = Eine Mulde reicht ums Brett und kann fangen.
look-kroo = Es ist Zeit, deine große Mulde zu säen.
look-mandarin = Du kannst einen Mandarin fangen.
look-setup = Ein Extrazug kann zu einem Fang führen.
look-turn = Suche einen Extrazug.
look-turns = Die richtige Reihenfolge bringt mehrere Extrazüge.
look-clearing = Beginne deine Extrazüge nah am Speicher.
look-chain = Suche eine lange Kette.
look-tuzdyk = Du kannst auf einen Tuzdyk spielen.
look-combination = Ein stiller Zug bringt später Steine.
look-ending = Überlege, wer die letzten Steine bekommt.
look-starving = Überlege, wem die Züge ausgehen.
look-rescue = Steine sind in Gefahr. Rette sie.
look-overload = Steine sind in Gefahr. Störe die Mulde, die auf sie zielt.
look-denial = Die andere Seite erobert gleich einen Tuzdyk.
look-safety = Die meisten Züge gefährden Steine. Finde einen, der sicherer ist.
look-threat = Du kannst Steine bedrohen.
look-fork = Du kannst doppelt drohen.
look-building = Mach deine große Mulde größer.
look-hoarding = Behalte deine Steine auf deiner Seite.
look-waiting = Spare dir Züge auf, die keinen Stein abgeben.
look-squeeze = Nimm der anderen Seite die Wartezüge.
look-race = Wer zuerst nichts mehr hat, bekommt den Rest. Schnell!
look-house = Behalte dein Haus.
look-front = Halte deine vordere Reihe voll.
why-forced = Das ist dein einziger Zug.
why-win = Das gewinnt die Partie.
why-win-later = Das führt in wenigen Zügen zum Sieg.
why-capture = Das fängt { count-seeds }.
why-harvest = Das erntet { count-seeds }.
why-even = Das macht eine Mulde gerade und fängt { count-seeds }.
why-sweep = Das holt { count-seeds } aus mehreren Mulden auf einmal.
why-lap = Das reicht ums Brett und fängt { count-seeds }.
why-kroo = Die große Mulde reicht ganz herum und erntet { count-seeds }.
why-mandarin = Das fängt einen Mandarin: insgesamt { $seeds } Punkte.
why-setup = Das bringt einen Extrazug, und danach kannst du { count-seeds } fangen.
why-turn = Das bringt einen Extrazug.
why-turns = Damit beginnt eine Folge von Extrazügen, die dir { count-seeds } bringt.
why-clearing = Das leert zuerst die Mulde am Speicher. Die Extrazüge bringen dir dann { count-seeds }.
why-chain = Dieser Zug kann dir { count-seeds } bringen.
why-long-turn = Damit beginnt ein langer Zug, der dir mindestens { count-seeds } bringt.
why-tuzdyk = Damit kannst du einen Tuzdyk erobern.
why-combination = Nach den besten Antworten hast du einen Zug, der { count-seeds } bringt.
why-ending = Das führt zum Ende, und beim Auszählen bekommst du { count-seeds }.
why-starving = Bald gehen jemandem die Züge aus, und du bekommst { count-seeds } vom Brett.
why-rescue = Die andere Seite drohte, { count-seeds } zu nehmen. Das geht nun nicht mehr.
why-overload = Das füllt die Mulde, die auf { count-seeds } zielte. Nun trifft sie nicht mehr.
why-denial = So kann die andere Seite jetzt keinen Tuzdyk erobern.
why-safety = { $seeds ->
    [0] Das lässt der anderen Seite nichts zu holen.
   *[other] Danach kann die andere Seite nur { count-seeds } sofort nehmen.
}
why-threat = Das droht, im nächsten Zug { count-seeds } zu nehmen.
why-fork = Das droht doppelt. Nach jeder Antwort kannst du mindestens { count-seeds } nehmen.
why-building = So wächst deine große Mulde auf { count-seeds }.
why-hoarding = Das gibt keinen Stein an die andere Seite ab.
why-waiting = { $seeds ->
    [one] Dir bleibt { $seeds } Wartezug, der keinen Stein abgibt.
   *[other] Dir bleiben { $seeds } Wartezüge, die keinen Stein abgeben.
}
why-squeeze = { $seeds ->
    [0] Der anderen Seite bleibt kein Wartezug, bei dem sie alle Steine behält.
    [one] Der anderen Seite bleibt nur { $seeds } Wartezug.
   *[other] Der anderen Seite bleiben nur { $seeds } Wartezüge.
}
why-race = { $seeds ->
    [one] Ungestört kannst du deine Reihe dann in { $seeds } Zug leeren und den Rest nehmen.
   *[other] Ungestört kannst du deine Reihe dann in { $seeds } Zügen leeren und den Rest nehmen.
}
why-house = So behältst du dein Haus und darin { count-seeds }.
why-front = So behältst du { count-seeds } in der vorderen Reihe.

## What is wrong with a move. “It” is the move that was played.
allowed-win = So kann die andere Seite die Partie beenden und gewinnen.
allowed-capture = So kann die andere Seite { count-seeds } fangen.
allowed-harvest = So kann die andere Seite { count-seeds } ernten.
allowed-even = So kann die andere Seite eine Mulde gerade machen und { count-seeds } fangen.
allowed-sweep = So kann die andere Seite { count-seeds } aus mehreren Mulden auf einmal holen.
allowed-lap = So kann die andere Seite ums Brett säen und { count-seeds } fangen.
allowed-kroo = So kann die große Mulde der anderen Seite ganz herum säen und { count-seeds } ernten.
allowed-mandarin = So kann die andere Seite einen Mandarin fangen: insgesamt { $seeds } Punkte.
allowed-setup = So kann die andere Seite einen Extrazug holen und dann { count-seeds } fangen.
allowed-turn = Das schenkt der anderen Seite einen Extrazug.
allowed-turns = Das schenkt der anderen Seite eine Folge von Extrazügen, die { count-seeds } bringt.
allowed-clearing = Das schenkt der anderen Seite eine Folge von Extrazügen, die { count-seeds } bringt.
allowed-chain = Das schenkt der anderen Seite einen Zug, der { count-seeds } bringt.
allowed-long-turn = Das schenkt der anderen Seite einen Zug, der mindestens { count-seeds } bringt.
allowed-tuzdyk = So kann die andere Seite einen Tuzdyk erobern.
allowed-combination = Wenig später hat die andere Seite einen Zug, der { count-seeds } bringt.
allowed-ending = Das führt zum Ende, und beim Auszählen bekommt die andere Seite { count-seeds }.
allowed-starving = Bald gehen jemandem die Züge aus, und die andere Seite bekommt { count-seeds } vom Brett.
spent-hoarding = Das gibt { count-seeds } an die andere Seite ab.
spent-building = Das verbraucht deine große Mulde ({ count-seeds }) und erntet nichts.
spent-house = Das gibt dein Haus auf.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Einziger Zug
idea-win = Die Partie gewinnen
idea-capture = Fangen
idea-harvest = Einer und Zweier
idea-even = Gerade und ungerade
idea-sweep = Mehrere Mulden auf einmal
idea-lap = Fang nach einer Runde
idea-kroo = Wann die große Mulde sät
idea-mandarin = Der Mandarin
idea-setup = Erst Extrazug, dann Fang
idea-turn = Extrazüge
idea-turns = Reihenfolge der Extrazüge
idea-clearing = Die Mulde am Speicher
idea-chain = Lange Ketten
idea-tuzdyk = Tuzdyk erobern
idea-combination = Vorausdenken
idea-ending = Zur rechten Zeit beenden
idea-starving = Wenn die Züge ausgehen
idea-rescue = Steine retten
idea-overload = Eine Mulde überfüllen
idea-denial = Tuzdyk verhindern
idea-safety = Sichere Züge
idea-threat = Drohungen
idea-fork = Doppelt drohen
idea-building = Große Mulde aufbauen
idea-hoarding = Steine behalten
idea-waiting = Wartezüge
idea-squeeze = Wartezüge verderben
idea-race = Um die Wette leeren
idea-house = Das Haus
idea-front = Die vordere Reihe

## Lessons
lesson-title = Spielen lernen
lesson-offer = Zeig es mir
lesson-about = Wähle ein Spiel und lerne es beim Spielen, Schritt für Schritt. Jedes dauert etwa zwei Minuten.
lesson-step = Schritt { $n } von { $all }
lesson-skipped = Gut gemacht! Schritt { $n } hast du ausgelassen. Spiele ihn, um die Lektion abzuschließen.
lesson-go-to = Schritt { $n }
lesson-again = Noch mal
lesson-skip = Auslassen
lesson-next = Weiter
lesson-sow-to-store = Säen
lesson-sow-to-store-task = Deine Seite ist die rote mit der Sonne. Tippe auf die Mulde am Pfeil, um ihre Steine zu säen.
lesson-sow-to-store-done = In jede Mulde fiel ein Stein, auch in deinen Speicher. Der vollere Speicher gewinnt.
lesson-free-turn = Extrazug
lesson-free-turn-task = Finde die Mulde, deren letzter Stein genau in deinem Speicher landet.
lesson-free-turn-done = Ein letzter Stein im Speicher lässt dich noch einmal ziehen. Halte immer danach Ausschau!
lesson-no-free-turn = Kein Extrazug
lesson-no-free-turn-task = Spiele die markierte Mulde. Ihr letzter Stein landet genau in deinem Speicher.
lesson-no-free-turn-done = Nach diesen Regeln ist dein Zug trotzdem vorbei.
lesson-capture = Fangen
lesson-capture-task = Finde die Mulde, deren letzter Stein in deiner leeren Mulde landet, der 6 Steine gegenüberliegen.
lesson-capture-done = Dieser Stein und alle gegenüber kommen in deinen Speicher. Vorsicht: Die andere Seite kann das auch.
lesson-seed-stays-done = Die Steine gegenüber kommen in deinen Speicher, dein eigener bleibt liegen. Vorsicht: Die andere Seite kann das auch.
lesson-lone-capture = Einen Stein fangen
lesson-lone-capture-task = Die markierte Mulde endet in einer leeren, der nichts gegenüberliegt. Probier es aus.
lesson-lone-capture-done = In diesem Spiel wird der letzte Stein auch gefangen, wenn gegenüber nichts liegt.
lesson-forced-chain = Die Lawine
lesson-forced-chain-task = Spiele die markierte Mulde und sieh zu, wie ihr letzter Stein auf andere fällt.
lesson-forced-chain-done = Du nimmst alle auf und säst weiter, bis ein letzter Stein in eine leere Mulde oder deinen Speicher fällt.
lesson-optional-chain = Weitersäen oder aufhören
lesson-optional-chain-task = Spiele die markierte Mulde. Ihr letzter Stein fällt auf andere, also wähle „Weitersäen“.
lesson-optional-chain-done = Immer wenn ein letzter Stein auf andere fällt, darfst du alle weitersäen oder aufhören.
lesson-chain-to-store = Die Kette nutzen
lesson-chain-to-store-task = Finde eine Mulde, deren Kette in deinem Speicher endet.
lesson-chain-to-store-done = Auch eine Kette, die in deinem Speicher endet, bringt einen Extrazug.
lesson-empty-row = Das Ende
lesson-empty-row-task = Die Partie endet, wenn eine Reihe leer ist. Spiele deine letzte Mulde.
lesson-empty-row-done = Jede Seite legt ihre Reihe in ihren Speicher, und deiner ist voller. Du kannst losspielen!
lesson-waiting-row = Das Ende
lesson-waiting-row-task = Die Partie endet, wenn du dran bist und deine Reihe leer ist. Spiele deine letzte Mulde.
lesson-rest-for-nobody-done = Die übrigen Steine zählen nicht, und dein Speicher ist voller. Du kannst losspielen!
lesson-sow-round = Säen
lesson-sow-round-task = Deine Seite ist die rote mit der Sonne. Tippe auf die Mulde am Pfeil, um ihre Steine zu säen.
lesson-sow-round-done = In jede Mulde fiel ein Stein, in die Speicher keiner. Dort liegt die Ernte, und der vollere gewinnt.
lesson-harvest = Ernte
lesson-harvest-task = Finde die Mulde, deren letzter Stein eine Mulde der anderen Reihe auf 2 oder 3 bringt.
lesson-harvest-done = Diese Steine sind deine Ernte. Schütze deine Mulden mit 1 oder 2!
lesson-chained-harvest = Eine größere Ernte
lesson-chained-harvest-task = Auch die Mulden direkt davor zählen, solange sie 2 oder 3 enthalten. Ernte drei Mulden auf einmal.
lesson-chained-harvest-done = Die Ernte läuft rückwärts, bis eine Mulde zu wenige oder zu viele hat.
lesson-skip-origin = Eine ganze Runde
lesson-skip-origin-task = Zwölf oder mehr Steine reichen ganz herum. Spiele die markierte Mulde und behalte sie im Auge.
lesson-skip-origin-done = Deine Startmulde wird ausgelassen und bleibt leer.
lesson-starvation = Aushungern
lesson-starvation-task = Du liegst zurück. Gib deinen allerletzten Stein ab und sieh, was passiert.
lesson-starvation-done = Du kamst mit leerer Reihe dran und bekommst alle übrigen Steine. Lass die andere Seite nie ohne Steine!
lesson-feed = Füttern
lesson-feed-task = Die andere Reihe ist leer, du musst sie füttern. Finde die Mulde, deren Steine sie erreichen.
lesson-feed-done = Kann keine Mulde sie füttern, endet die Partie, und du behältst die Steine deiner Reihe.
lesson-grand-slam = Großschlag
lesson-grand-slam-task = Die markierte Mulde würde alle Steine der anderen Reihe ernten. Probier es aus.
lesson-grand-slam-done = Der Zug gilt, erntet aber nichts: Der anderen Seite muss etwas zum Spielen bleiben.
lesson-stalemate = Patt
lesson-stalemate-task = Diese beiden Steine haben einander ums Brett gejagt. Säe noch einmal.
lesson-stalemate-done = Die Stellung hat sich wiederholt, also endet die Partie, und die Speicher entscheiden. Du kannst losspielen!
lesson-single-waits = Einzelne Steine warten
lesson-single-waits-task = Ein einzelner Stein darf nicht ziehen, solange eine Mulde mehr hat. Finde die Mulde, die du spielen kannst.
lesson-single-waits-done = Einzelne Steine ziehen nur, wenn sonst nichts geht.
lesson-slam-again = Großschlag
lesson-slam-again-task = Die markierte Mulde erntet alle Steine der anderen Reihe. Spiele sie und füttere dann diese Reihe.
lesson-slam-again-done = Nach einem Großschlag ziehst du noch einmal, damit die andere Seite etwas zum Spielen hat.
lesson-leave-one = Säen
lesson-leave-one-task = Deine Seite ist die rote mit der Sonne. Tippe auf die Mulde am Pfeil, um ihre Steine zu säen.
lesson-leave-one-done = Ein Stein blieb liegen. Die übrigen fielen einzeln in die Mulden und deinen Speicher. Der vollere Speicher gewinnt.
lesson-even = Gerade Mulden
lesson-even-task = Finde die Mulde, deren letzter Stein eine Mulde der anderen Reihe gerade macht.
lesson-even-done = Du nimmst die ganze Mulde. Schütze deine ungeraden Mulden!
lesson-empty-takes-all = Das Ende
lesson-empty-takes-all-task = Du liegst zurück. Spiele deinen letzten Stein und sieh, was passiert.
lesson-empty-takes-all-done = Wer seine Reihe leert, bekommt alles, was übrig ist. Du kannst losspielen!
lesson-sow-kazan = Säen
lesson-sow-kazan-task = Deine Seite ist die rote mit der Sonne. Tippe auf die Mulde am Pfeil, um ihre Steine zu säen.
lesson-sow-kazan-done = Ein Stein blieb liegen, die übrigen fielen einzeln in die Mulden. In den langen Kasanen liegt, was ihr fangt.
lesson-single-moves = Ein einzelner Stein
lesson-single-moves-task = In der markierten Mulde liegt nur ein Stein. Spiele sie.
lesson-single-moves-done = Ein einzelner Stein bleibt nicht liegen. Er rückt weiter und kann auch fangen.
lesson-tuzdyk = Der Tuzdyk
lesson-tuzdyk-task = Finde die Mulde, deren letzter Stein eine Mulde der anderen Reihe auf genau 3 bringt.
lesson-tuzdyk-done = Diese Mulde ist jetzt dein Tuzdyk. Du kannst nur einen haben, und nie Mulde 9.
lesson-toll = Dein Tuzdyk zahlt sich aus
lesson-toll-task = Spiele die markierte Mulde und achte auf den Stein, der in deinen Tuzdyk fällt.
lesson-toll-done = Jeder Stein, der dort landet, kommt in deinen Kasan, egal wer sät.
lesson-majority = Das Ende
lesson-majority-task = Mehr als die Hälfte aller Steine gewinnt. Finde den Fang, der dich dorthin bringt.
lesson-majority-done = Dann legt jede Seite ihre Reihe in ihren Kasan. Du kannst losspielen!
lesson-sow-clockwise = Säen
lesson-sow-clockwise-task = Deine Seite ist die rote mit der Sonne. Tippe auf die Mulde am Pfeil, um ihre Steine zu säen.
lesson-sow-clockwise-done = Im Uhrzeigersinn fiel in jede Mulde ein Stein, auch in deinen Speicher. Der vollere Speicher gewinnt.
lesson-relay = Weitersäen
lesson-relay-task = Spiele die markierte Mulde und sieh zu, wie ihr letzter Stein auf andere fällt.
lesson-relay-done = Du nimmst alle auf und säst weiter, bis ein letzter Stein in eine leere Mulde fällt.
lesson-shot = Ein Schuss
lesson-shot-task = Die markierte Mulde endet in einer leeren deiner Reihe, und gegenüber liegen viele Steine. Spiele sie.
lesson-shot-done = Das ist ein Schuss: Dein Stein und alle gegenüber kommen in deinen Speicher.
lesson-shot-after-store-done = Ein Schuss: Beide Mulden kommen in deinen Speicher. Das gilt nur, wenn deine Hand schon an ihm vorbeikam.
lesson-both-hands = Gleichzeitig
lesson-both-hands-task = Die Partie beginnt mit einem Wettlauf: Beide wählen geheim eine Mulde. Nimm die markierte.
lesson-both-hands-done = Deine Hand endete zuerst in einer leeren Mulde, also bist du dran. Ab jetzt zieht ihr abwechselnd.
lesson-empty-board = Das Ende
lesson-empty-board-task = Wer eine leere Reihe hat, setzt aus. Gespielt wird, bis kein Stein mehr übrig ist. Spiele den letzten.
lesson-empty-board-done = Das Brett ist leer, und dein Speicher ist voller. Du kannst losspielen!
lesson-two-rows = Deine zwei Reihen
lesson-two-rows-task = Die beiden roten Reihen gehören dir. Tippe auf die markierte Mulde und dann auf den grünen Pfeil.
lesson-two-rows-done = Die Steine kreisen in deinen zwei Reihen, links- oder rechtsherum. Ein Zug braucht mindestens zwei Steine.
lesson-facing-capture = Fangen
lesson-facing-capture-task = Finde die Mulde, deren letzter Stein in deiner vorderen Reihe auf einen Stein fällt, dem 3 gegenüberliegen.
lesson-facing-capture-done = Du nimmst die Steine gegenüber und säst sie vom Ende aus in deine vordere Reihe. Wer fangen kann, muss.
lesson-nearer-end = Welches Ende?
lesson-nearer-end-task = Die markierte Mulde fängt nah am Ende deiner Reihe. Spiele sie und sieh zu, wo die Steine hereinkommen.
lesson-nearer-end-done = An den zwei äußeren Mulden kommen sie an diesem Ende herein. Sonst behält deine Hand ihre Richtung.
lesson-capture-again = Immer wieder
lesson-capture-again-task = Auch gefangene Steine können fangen. Spiele die markierte Mulde.
lesson-capture-again-done = Nur ein Zug, der mit einem Fang beginnt, kann weiter fangen. Jeder andere heißt Takasa.
lesson-clear-front-row = Gewinnen
lesson-clear-front-row-task = Die vordere Reihe gegenüber hat nur in einer Mulde Steine. Fange sie.
lesson-clear-front-row-done = Du gewinnst, wenn die andere Seite vorn keine Steine hat oder nicht ziehen kann. Das war schon Bao für Anfänger!
lesson-reserve = Der Vorrat
lesson-reserve-task = Im großen Bao hast du anfangs 22 Steine im Vorrat. Tippe auf die markierte Mulde und dann auf den grünen Pfeil.
lesson-reserve-done = Solange du Vorrat hast, legt jeder Zug einen Stein in eine vordere Mulde mit Steinen und beginnt dort.
lesson-reserve-capture = Sofort fangen
lesson-reserve-capture-task = Der markierten Mulde liegen Steine gegenüber. Lege einen hinein, um sie zu fangen. Der grüne Pfeil wählt das Ende.
lesson-reserve-capture-done = Bei den vier mittleren Mulden wählst du das Ende. Auch hier gilt: Wer fangen kann, muss.
lesson-house = Das Haus
lesson-house-task = Die eckige Mulde ist dein Haus. Säe die markierte Mulde dorthin.
lesson-house-done = Solange du Vorrat hast, endet ein Takasa in einem Haus mit sechs oder mehr Steinen. So wächst das Haus weiter.
lesson-sow-house = Das Haus säen
lesson-sow-house-task = Die markierte Mulde fängt, und der Zug endet in deinem Haus. Spiele sie und wähle „Weitersäen“.
lesson-sow-house-done = Nach einem Fang darfst du dort aufhören oder das Haus säen. Einmal geleert, ist es eine gewöhnliche Mulde.
lesson-takasia = Takasia
lesson-takasia-task = Die Vorräte sind leer, und niemand kann fangen. Säe die markierte Mulde, um genau eine Mulde zu bedrohen.
lesson-takasia-done = Diese Mulde ist für einen Zug gesperrt, ihre Steine können nicht fliehen. Du kannst losspielen!
lesson-either-way = Links oder rechts
lesson-either-way-task = Die roten Felder gehören dir, die Steine heißen Bürger. Tippe auf das markierte Feld und dann auf den grünen Pfeil.
lesson-either-way-done = Die Richtung wählst du. Dann zählt die nächste Mulde: Sie ist ein Endfeld mit Mandarin, also ist dein Zug vorbei.
lesson-next-field = Das nächste Feld
lesson-next-field-task = Säe das markierte Feld zum grünen Pfeil hin und achte auf das Feld nach deinem letzten Bürger.
lesson-next-field-done = Sind im nächsten Feld Bürger, egal auf welcher Seite, nimmst du diese auf und säst weiter.
lesson-gap = Fangen
lesson-gap-task = Diesmal wird das nächste Feld leer sein. Säe das markierte Feld zum grünen Pfeil hin.
lesson-gap-done = Du klopfst auf das leere Feld und fängst alles in der Mulde dahinter.
lesson-gap-chain = Fang um Fang
lesson-gap-chain-task = Sieh dir die andere Reihe an: leer, voll, leer, voll. Säe das markierte Feld dorthin.
lesson-gap-chain-done = Du fängst weiter, solange auf eine leere Mulde eine volle folgt.
lesson-mandarin = Der Mandarin
lesson-mandarin-task = Jeder große Stein ist ein Mandarin. Säe das markierte Feld zum grünen Pfeil hin, um einen zu fangen.
lesson-mandarin-done = Ein Mandarin zählt zehn, und die Bürger neben ihm bekommst du dazu.
lesson-refill = Leihen
lesson-refill-task = Du hast noch einen Bürger und erst 3 gewonnen. Säe ihn und sieh, was passiert.
lesson-refill-done = Sind deine Felder leer, zahlst du fünf, um sie zu füllen. 2 sind geliehen, deine nächsten Fänge zahlen sie ab.
lesson-empty-ends = Das Ende
lesson-empty-ends-task = Die Partie endet, wenn beide Endfelder leer sind. Fange den letzten Mandarin.
lesson-empty-ends-done = Jede Seite zählt die Bürger ihrer Felder dazu, und du hast mehr. Du kannst losspielen!

## Puzzles
puzzle-title = Rätsel
puzzle-loading = Rätsel werden geladen …
puzzle-not-loaded = Die Rätsel ließen sich nicht laden. { $cause }
puzzle-progress = { $n } von { $all } gelöst
puzzle-streak = { $n ->
    [one] { $n } Tag in Folge
   *[other] { $n } Tage in Folge
}
puzzle-of-the-day = Rätsel des Tages
puzzle-easy = Leicht
puzzle-medium = Mittel
puzzle-hard = Schwer
puzzle-numbered = Rätsel { $n }
puzzle-your-move = Dein Zug
puzzle-win = Nur eine Mulde gewinnt diese Partie. Finde sie.
puzzle-gain = Eine Mulde ist viel besser als die anderen. Finde sie.
puzzle-take = { $n ->
    [one] Fange { count-seeds } in { $n } Zug.
   *[other] Fange { count-seeds } in { $n } Zügen.
}
puzzle-harvest = { $n ->
    [one] Ernte { count-seeds } in { $n } Zug.
   *[other] Ernte { count-seeds } in { $n } Zügen.
}
puzzle-bank = { $n ->
    [one] Bringe in { $n } Zug { count-seeds } in deinen Speicher.
   *[other] Bringe in { $n } Zügen { count-seeds } in deinen Speicher.
}
puzzle-go-on = Genau. Weiter so!
puzzle-hint = Versuch die markierte Mulde, { $pit }.
puzzle-solved = Gelöst!
puzzle-won = Das war der einzige Weg zum Sieg.
puzzle-gained = Das war mit Abstand der beste Weg.
puzzle-also-wins = Das gewinnt auch, aber ein Zug war noch besser.
puzzle-good-try = Nicht schlecht, aber es geht besser.
puzzle-next = Weiter
puzzle-for-you = Ein Rätsel für dich
puzzle-for-you-about = Je mehr du löst, desto schwerer werden sie.
puzzle-rated = Wertung { $n }
puzzle-themes = Nach Thema
puzzle-all = Alle Rätsel

## The analysis board
analysis-title = Analyse
analysis-open = Analysieren
analysis-show = Anzeigen
analysis-moves = Züge
analysis-thinking = Rechnet …
analysis-engine = Tipps
analysis-engine-off = Die Tipps des Computers sind aus.
analysis-unseen = Beide wählen verdeckt. Diese Werte gelten, wenn die andere Seite die Wahl errät.
analysis-best = Beste Varianten
analysis-think-longer = Länger rechnen
analysis-stop = Aufhören: { $score }.
analysis-exact = { $you ->
    [true] Dein Vorsprung am Ende, bei bestem Spiel.
   *[false] { $name }: Vorsprung am Ende, bei bestem Spiel.
}
analysis-estimate = { $you ->
    [true] Dein wahrscheinlicher Vorsprung am Ende.
   *[false] { $name }: wahrscheinlicher Vorsprung am Ende.
}
analysis-chance = { $you ->
    [true] Deine Siegchance.
   *[false] { $name }: Siegchance.
}
analysis-pit-exact = Wert { $score }, bewiesen.
analysis-pit-estimate = Wert etwa { $score }.
analysis-pit-chance = Siegchance: { $score }.
analysis-list = Züge. Die Pfeile links und rechts gehen sie durch, oben und unten wechseln die Variante.
analysis-no-moves = Ziehe auf dem Brett für beide Seiten. Jede Mulde zeigt, mit wie vielen Steinen du am Ende vorn oder hinten lägest.
analysis-no-moves-chance = Ziehe auf dem Brett für beide Seiten. Jede Mulde zeigt deine Siegchance in ihrer besseren Richtung.
analysis-annotate = Kommentieren
analysis-comment = Kommentar
analysis-play = Ab hier spielen
analysis-promote = Zur Hauptvariante
analysis-remove = { $n ->
    [one] Zug löschen
   *[other] { $n } Züge löschen
}
analysis-removed = { $n ->
    [one] { $n } Zug wurde gelöscht.
   *[other] { $n } Züge wurden gelöscht.
}
analysis-left-played = Das ist nicht mehr die gespielte Partie. Sie bleibt unter „Meine Partien“.
analysis-restore-played = Zurückholen
analysis-mistake = Ein Fehler, der { count-seeds } kostete
analysis-refused = Das passt nicht aufs Analysebrett. { $cause }
analysis-failed = Der Computer kann nicht analysieren. { $cause }
mark-title = Zug bewerten
mark-brilliant = Glänzend
mark-good = Gut
mark-interesting = Interessant
mark-dubious = Zweifelhaft
mark-mistake = Fehler
mark-blunder = Grober Fehler
tags-title = Angaben
tags-event = Turnier
tags-site = Ort
tags-date = Datum
tags-round = Runde
tags-annotator = Kommentiert von

## The explorer: what was played from this position in My games
explorer-title = Explorer
explorer-about = Aus Sicht der Seite am Zug
explorer-move = Zug
explorer-games = Partien
explorer-results = Sieg · Remis · Verlust
explorer-value = Wert
explorer-none = Unter „Meine Partien“ geht keine Partie von dieser Stellung aus weiter.

## Playing a position out against the top level
playout-title = Ausspielen
playout-against = Gegen die höchste Stufe
playout-about = Du erfährst es, wenn ein Zug das Ergebnis verspielt.
playout-win-gone = Der Sieg ist verspielt
playout-draw-gone = Das Remis ist verspielt
playout-in-doubt = Das kostet vielleicht die Partie

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = Bei bestem Spiel gewinnst du um { count-seeds }.
outlook-draw = Bei bestem Spiel endet es unentschieden.
outlook-loss = Gegen bestes Spiel verlierst du um { count-seeds }.
outlook-ahead = Du gewinnst wohl um etwa { count-seeds }.
outlook-close = Es wird wohl knapp.
outlook-behind = Du verlierst wohl um etwa { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Bester Zug
best-barred = Fair Play: „Bester Zug“ gibt es erst, wenn deine Partie zu Ende ist.
best-how-many = Wie viele Steine liegen darin?
best-pit = { $you ->
    [true] Deine Mulde { $pit }
   *[false] Mulde { $pit } des Gegners
}
best-store = { $you ->
    [true] Dein Speicher
   *[false] Speicher des Gegners
}
best-reserve = { $you ->
    [true] Dein Vorrat
   *[false] Vorrat des Gegners
}
best-previous = Zurück
best-entered = Das ist das ganze Brett
best-total = Steine: { $n } von { $all }
best-mirrored = Beide Reihen sind gleich. Falls nicht, mach weiter.
best-wrong-total = Das ergibt { count-seeds }, aber dieses Spiel hat { $n }.
best-too-many = Zu viele Zahlen. Dieses Brett braucht { $n }.
best-unclear = Trenne die Zahlen mit Leerzeichen und schreibe 0 für eine leere Mulde.
best-typed = Zahlen eingeben oder einfügen
best-typed-about = Reihum wie beim Tastenfeld: deine Mulden und dein Speicher, dann die des Gegners. Trenne mit Leerzeichen oder Kommas.
best-play = Spiele Mulde { $pit }
best-step = { $n } von { $all }
best-banks = Die ganze Zugfolge bringt dir { count-seeds }.
best-their-move = Was hat dein Gegner gespielt?
best-their-move-about = Spiele den Zug auf diesem Brett nach.
best-next-board = Neues Brett

## The review
review-title = Rückblick
review-about = Der Computer geht die Partie durch und zeigt, wo sie gewonnen und verloren wurde.
review-start = Partie durchgehen
review-working = Die Partie wird geprüft …
review-done = Tippe auf die Kurve oder einen Zug, um den Moment zu sehen.
review-flawless = Kein teurer Zug gefunden. Gut gespielt!
review-costliest = Größte Fehler
review-played = { $you ->
    [true] Zug { $n }: Du spieltest { $move }
   *[false] Zug { $n }: { $name } spielte { $move }
}
review-cost = Das kostete { count-seeds }.
review-cost-about = Das kostete etwa { count-seeds }.
review-cost-chance = Die Siegchance fiel von { $from } auf { $to }.
review-turned = Hier kippte die Partie.
review-missed = Es gab etwas Besseres.
review-no-reason = Es gibt keinen einfachen Grund. Er zeigt sich erst viel später.
review-finest = Bester Zug der Partie
review-finest-own = Dein bester Zug
review-walk = Bessere Züge finden
review-find = Besser ziehen
walk-task = Hier wurde { $move } gespielt. Kannst du es besser?
walk-found = Das ist besser!
walk-found-best = Das ist der beste Zug!
walk-found-good = Das ist ein guter Zug.
walk-show = Zeigen
walk-mistake = Der Fehler: { $move }
walk-best = Der beste Zug: { $move }
walk-see-why = Sieh nun, wozu der Fehler führte.
walk-misses = Das verpasst die Chance, die du gleich siehst.
review-try-again = Ab hier neu versuchen
review-graph = Der Vorsprung im Verlauf der Partie: { $name }
review-ahead = { $you ->
    [true] Du liegst vorn
   *[false] { $name } liegt vorn
}
review-point = Gespielte Züge: { $n }. Vorsprung: { $score }
review-point-chance = Gespielte Züge: { $n }. Siegchance: { $score }

## The position editor
editor-title = Stellung aufbauen
editor-open = Aufbauen
editor-tap = Tippen auf eine Mulde
editor-add = Dazu
editor-remove = Weg
editor-empty = Leeren
editor-tuzdyk = Tuzdyk
editor-house = Haus
editor-mandarin = Mandarin
editor-store = Speicher: { $name }
editor-reserve = Vorrat: { $name }
editor-end = Endfeld nach { $pit }
editor-mover = Am Zug
editor-position = Stellung als Text
editor-clear = Brett leeren
editor-reset = Grundstellung
editor-total = Insgesamt { count-seeds }, höchstens { $n }.
editor-over = In dieser Stellung wäre die Partie sofort vorbei.

## Import and export
export-title = Export
export-text = Mitschrift der Partie
export-save = Als Datei speichern
export-copy = Kopieren
export-more = Unter „Meine Partien“ kannst du eine ganze Sammlung oder alles exportieren.
import-title = Import
import-about = Füge Partien, Züge, eine Stellung oder einen Link ein, oder zieh eine Datei hierher. Gelesen werden Oware Game Notation, Togyzkumalak-Mitschriften und Partien von PlayStrategy.
import-text = Partie, Züge oder Stellung
import-assume = Wenn kein Spiel genannt ist
import-open = Öffnen
import-file = Datei wählen
import-working = Import läuft …
import-unreadable = Die Datei lässt sich nicht lesen: { $cause }
import-at-line = Zeile { $n }: { $cause }
import-too-large = Eine Datei darf höchstens { $n } MB groß sein.
import-too-many-games = Eine Datei fasst höchstens { $n } Partien.
import-too-many-tags = Eine Partie hat höchstens { $n } Tags.
import-too-many-moves = Eine Partie fasst höchstens { $n } Züge, Varianten eingeschlossen.
import-no-game = Darin steht keine Partie, Zugliste oder Stellung.
import-bad-tag = Das Tag in „{ $text }“ ist unlesbar. Schreibe es als [Name "value"].
import-contradiction = Das Tag { $text } hat zwei verschiedene Werte.
import-which-game = „{ $text }“ heißen mehrere Spiele. Welches ist es?
import-numbers = Es ist unklar, was diese Zahlen bedeuten. Mulden schreibt man { $pits }, eine Stellung als { $text }.
import-not-a-move = „{ $text }“ ist kein Zug. Kommentare stehen in geschweiften Klammern.
import-not-a-bao-move = „{ $text }“ ist kein Zug. Eine Anmerkung steht nach einem Semikolon.
import-wrong-harvest = Zug { $n }, { $text }, erntet in Wahrheit { count-seeds }. Prüfe die Züge und den Namen des Spiels.
import-misfit = Zug { $n }, { $text }, lautet nach den Regeln { $played }. Prüfe die Züge davor.
import-unplayable = Zug { $n }, { $text }, ist nicht spielbar. Prüfe die Züge davor.
import-no-direction = Zug { $n }, { $text }, geht in beide Richtungen. Ergänze L oder R.
import-out-of-order = Zug { $n } steht an falscher Stelle: Davor fehlen Züge oder stehen doppelt.
import-unpaired = Zur Klammer „{ $text }“ fehlt das Gegenstück.
import-early-variation = Eine Variante muss auf den Zug folgen, den sie ersetzt.
import-one-or-several = Diese Zeilen können eine Partie sein oder mehrere. Füge sie zusammen oder beende jede Partie mit *.
import-not-text = Das ist kein reiner Text in einer lesbaren Kodierung. Speichere ihn als UTF-8-Text und versuche es noch einmal.
import-not-a-backup = Das ist JSON, aber keine Sicherung dieses Spiels.
import-backup-cut-off = Die Sicherung bricht vor ihrem Ende ab. Kopiere sie noch einmal oder lade sie erneut herunter.
import-backup-damaged = Die Sicherung ist beschädigt. Nimm eine unveränderte Kopie.
import-null-move = „--“ lässt einen Zug aus, was die Regeln nicht erlauben. Entferne diese Zugfolge oder setze sie in geschweifte Klammern.
import-markup = „{ $text }“ ist Quelltext einer Webseite. Kopiere die Partie so, wie die Seite sie zeigt, oder entferne den Quelltext.
import-diagram = Zwischen den Zügen steht ein Diagramm des Bretts. Entferne es oder setze es in geschweifte Klammern.
