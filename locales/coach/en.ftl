### The coach's words, which load with its screens. crates/text/src/lib.rs describes the variables.

## Train
train-today = Today’s five minutes
train-start = Start
train-go-on = Go on
train-done = That is all for today. Well done!
train-mistakes = Your own mistakes
train-count = { $n } of { $all }
train-rating = Your rating
train-unrated = Play a new game against the computer to its end, with no head start, hint or undo, to get a rating.
train-rating-guess = This is a first guess. It settles as you play.
train-like = You play about as well as { $name }.
train-play = Play { $name }
# From the first of these games to the last.
train-trend = Your rating after each game, from { $from } to { $to }
train-puzzle-rating = Your rating at puzzles is { $n }.
train-commonest = Your commonest mistake
train-commonest-about = { $n ->
    [one] It came up { $n } time in your last reviews.
   *[other] It came up { $n } times in your last reviews.
}
train-no-mistakes = Review a game, and your mistakes come back here as puzzles the next day.
train-course = How to win
train-drill = One of your mistakes

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Now use it in a game.
unit-play = Use it
unit-turn = When your last seed lands in your store, you play again, and that seed is yours for nothing. Before each move, count: from which pit would your last seed end exactly there?
unit-capture = An empty pit on your side is a trap for the pit that faces it. Find the fullest pit that faces one of your empty ones. Then count back: can your last seed land in that empty pit?
unit-harvest = A pit with one or two seeds is open: one more seed makes it a harvest. Find the open pits in your opponent’s row. Then count: can one of your pits end exactly there?
unit-even = An odd pit in your opponent’s row is open: one more seed makes it even, and you take it all. Find the fullest odd pits. Then count: can one of your pits end exactly there?
unit-rescue = Before you move, ask what your opponent could take if you did nothing. To save those seeds, sow them away, change the pit that they lie in, or spoil the count of the pit that aims at them.
unit-clearing = The pit by your store gives a free turn only while it holds one seed. Every other move that reaches your store drops a seed in it. So play it first, and it can give you another free turn later.
unit-turns = Each free turn drops seeds in the pits after it, and so changes their counts. Play the pit nearest your store first, since it leaves the others as they are. Then count again: a new free turn may have appeared.
unit-setup = A free turn empties a pit and changes others, and your opponent cannot answer in between. So look one step further: after the free turn, is there a capture that was not there before?
unit-lap = A pit with just enough seeds goes right round the board and ends in an empty pit of your own. It drops a seed in each of your opponent’s pits on the way, so there is always something to capture. Count your fuller pits all the way round.
unit-combination = The best move often takes nothing yet. It gets your counts ready, or leaves your opponent only bad replies. Think three steps: I play here, they answer there, and then what can I take?
unit-hoarding = When the game ends, the seeds left in your row are yours. A seed that you send across helps your opponent to keep going. When nothing can be captured, look for a small move that keeps every seed at home.
unit-ending = The game ends when a row is empty, and the last seeds often decide it. When few are left, count who will run out first and who gets what remains. Then choose the move that ends the game when it suits you.
unit-sweep = A harvest runs backwards from your last seed, for as long as the pits then hold two or three. So open pits that lie side by side fall together. Aim at the last of them, not the first.
unit-fork = Your opponent can usually answer one threat. Aim at two different pits at once, and one move may not save both. Look for a move that brings two of your pits to just the right counts.
unit-building = A pit of more than eleven goes right round the board. Players call it a kroo. Its first lap turns empty pits into ones, and its second lap can harvest them. Grow it with small moves, and do not sow it too soon.
unit-kroo = A big pit drops a seed in each of your opponent’s pits, and then comes round again. Their empty pits become twos, and their ones become threes. Count where its last seed falls, and remember that it skips its own pit.
unit-overload = A big pit is dangerous only at exactly the right count. If your opponent’s is aimed at you, drop one more seed in it. It then goes too far, and misses.
unit-waiting = A waiting move keeps all its seeds in your own row. Whoever has more such moves can wait, until the other player has to give seeds away or runs out. Move the seeds that are furthest along first, so that they do not pile up.
unit-starving = Near the end, it matters who runs out of moves, because that decides who gets the seeds on the board. Count each side’s moves. Think twice about each seed that you send across: it gives your opponent more moves.
unit-tuzdyk = A tuzdyk wins every seed that falls in it for the rest of the game, so it is worth far more than its first three. Watch your opponent’s pits of two: if your last seed lands in one, it may become yours.
unit-denial = A pit of two in your row may become your opponent’s tuzdyk. When one of their pits is aimed at it, act at once: sow the two away, add a seed to it, or spoil their count.
