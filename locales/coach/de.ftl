### German, model-translated from coach/en.ftl.

## Train
train-today = Fünf Minuten für heute
train-start = Los
train-go-on = Weiter
train-done = Das war’s für heute. Gut gemacht!
train-mistakes = Deine eigenen Fehler
train-count = { $n } von { $all }
train-rating = Deine Wertung
train-unrated = Spiele eine neue Partie gegen den Computer ohne Vorsprung, Tipp und Zurücknehmen zu Ende. Dann bekommst du eine Wertung.
train-rating-guess = Das ist nur geschätzt. Beim Spielen wird es genauer.
train-like = Du spielst etwa so gut wie { $name }.
train-play = Spielen: { $name }
train-trend = Deine Wertung nach jeder Partie, von { $from } bis { $to }
train-puzzle-rating = Deine Rätsel-Wertung ist { $n }.
train-commonest = Dein häufigster Fehler
train-commonest-about = Er kam in deinen letzten Rückblicken { $n }-mal vor.
train-no-mistakes = Geh eine Partie durch, dann kommen deine Fehler am nächsten Tag hier als Rätsel wieder.
train-course = So gewinnst du
train-drill = Einer deiner Fehler

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Nutze das jetzt in einer Partie.
unit-play = Anwenden
unit-turn = Fällt dein letzter Stein in deinen Speicher, ziehst du noch einmal, und den Stein bekommst du geschenkt. Zähle vor jedem Zug: Aus welcher Mulde landet dein letzter Stein genau dort?
unit-capture = Eine leere Mulde auf deiner Seite ist eine Falle für die Mulde gegenüber. Finde die vollste Mulde gegenüber einer deiner leeren. Zähle dann zurück: Endet eine deiner Mulden genau in dieser leeren?
unit-harvest = Eine Mulde mit ein oder zwei Steinen ist offen: Ein Stein mehr macht sie zur Ernte. Finde die offenen Mulden der anderen Reihe. Zähle dann: Endet eine deiner Mulden genau dort?
unit-even = Eine ungerade Mulde der anderen Reihe ist offen: Ein Stein mehr macht sie gerade, und du nimmst alles. Finde die vollsten ungeraden Mulden. Zähle dann: Endet eine deiner Mulden genau dort?
unit-rescue = Frag dich vor dem Zug: Was könnte die andere Seite nehmen, wenn du nichts tust? So rettest du diese Steine: Säe sie weg, verändere ihre Mulde oder ändere die Zahl in der Mulde, die auf sie zielt.
unit-clearing = Die Mulde am Speicher bringt nur mit genau einem Stein einen Extrazug. Jeder andere Zug bis zum Speicher legt einen Stein hinein. Spiele sie also zuerst, dann kann sie später noch einen Extrazug bringen.
unit-turns = Jeder Extrazug legt Steine in die folgenden Mulden und ändert so ihre Zahlen. Spiele zuerst die Mulde, die dem Speicher am nächsten ist: Sie lässt die anderen, wie sie sind. Zähle dann neu: Vielleicht gibt es einen neuen Extrazug.
unit-setup = Ein Extrazug leert eine Mulde und verändert andere, und die andere Seite kann dazwischen nicht antworten. Schau also einen Schritt weiter: Gibt es nach dem Extrazug einen neuen Fang?
unit-lap = Eine volle Mulde kann ums ganze Brett reichen und in einer deiner leeren enden. Unterwegs fällt in jede Mulde gegenüber ein Stein, also gibt es immer etwas zu fangen. Zähle deine vollen Mulden ganz herum.
unit-combination = Der beste Zug nimmt oft noch nichts. Er macht deine Zahlen passend oder lässt der anderen Seite nur schlechte Antworten. Denke drei Schritte: Ich spiele hier, sie antwortet dort, und was kann ich dann nehmen?
unit-hoarding = Am Ende gehören dir die Steine in deiner Reihe. Jeder Stein, den du abgibst, hilft der anderen Seite weiterzuspielen. Gibt es nichts zu fangen, suche einen kleinen Zug, bei dem alle Steine bei dir bleiben.
unit-ending = Die Partie endet, wenn eine Reihe leer ist, und oft entscheiden die letzten Steine. Sind nur wenige übrig, zähle: Wer hat zuerst keine mehr, und wer bekommt den Rest? Wähle dann den Zug, der die Partie beendet, wenn es dir passt.
unit-sweep = Eine Ernte läuft von deinem letzten Stein rückwärts, solange die Mulden zwei oder drei enthalten. Offene Mulden nebeneinander erntest du also zusammen. Ziele auf die letzte, nicht auf die erste.
unit-fork = Eine Drohung kann die andere Seite meist abwehren. Zielst du auf zwei Mulden zugleich, rettet ein Zug vielleicht nicht beide. Suche einen Zug, der zwei deiner Mulden auf genau die richtige Zahl bringt.
unit-building = Eine Mulde mit zwölf oder mehr Steinen reicht ums ganze Brett. Man nennt sie Kroo. Die erste Runde macht leere Mulden zu Einern, die zweite kann sie ernten. Füttere sie mit kleinen Zügen und säe sie nicht zu früh.
unit-kroo = Eine große Mulde legt in jede Mulde gegenüber einen Stein und kommt dann noch einmal vorbei. Leere Mulden werden zu Zweiern, Einer zu Dreiern. Zähle, wo der letzte Stein fällt, und denk daran: Die Startmulde wird ausgelassen.
unit-overload = Eine große Mulde ist nur mit genau der richtigen Zahl gefährlich. Zielt eine auf dich, säe noch einen Stein hinein. Dann reicht sie zu weit und trifft nicht.
unit-waiting = Bei einem Wartezug bleiben alle Steine in deiner Reihe. Wer mehr Wartezüge hat, kann warten, bis die andere Seite Steine abgeben muss oder keine mehr hat. Ziehe einzelne Steine, beginne nah am Ende deiner Reihe und lass keine Haufen entstehen.
unit-starving = Gegen Ende ist wichtig, wem die Züge ausgehen, denn das entscheidet, wer die Steine auf dem Brett bekommt. Zähle die Züge beider Seiten. Überlege gut, bevor du einen Stein abgibst: Er schenkt der anderen Seite Züge.
unit-tuzdyk = Ein Tuzdyk gewinnt bis zum Ende jeden Stein, der hineinfällt. Er ist also viel mehr wert als seine ersten drei. Achte auf die Zweier der anderen Reihe: Fällt dein letzter Stein in einen, kann er dein Tuzdyk werden.
unit-denial = Ein Zweier in deiner Reihe kann zum Tuzdyk der anderen Seite werden. Zielt eine ihrer Mulden darauf, handle sofort: Säe den Zweier, lege einen Stein dazu oder ändere die Zahl in ihrer Mulde.
