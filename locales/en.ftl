### English, which is built in. crates/text/src/lib.rs describes the variables.
### An embedded board carries only the sections that say so.

## Everywhere (embedded too)
app-back = Back to the game
app-close = Close
app-cancel = Cancel
app-dismiss = Dismiss
failure-network = Check your connection.
failure-timeout = It took too long.
failure-missing = A file of the game is missing.
failure-blocked = The browser does not allow it.
failure-broken = Something went wrong.
decimal-mark = {"."}
percent = { $n }%
count-seeds = { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}

## Games and their options
game-bantumi = Mancala (Bantumi)
game-bantumi-about = Quick and simple: sow, capture, go again.
game-bantumi-place = Played all over the world
game-bantumi-names = Old Nokia phones called it Bantumi.
game-kalah = Kalah
game-kalah-about = The boxed game from the toy shop, and the “Capture” mode on phones.
game-kalah-place = North America and Europe
game-kalah-names = Also called Mancala or Kalaha.
game-avalanche = Avalanche
game-avalanche-about = Sow on and on, until an empty pit.
game-avalanche-place = On phones, between friends
game-avalanche-names = Also called relay sowing.
game-awele = Awélé
game-awele-about = Harvest twos and threes. A starved player, with no seeds, reaps the rest.
game-awele-place = Côte d’Ivoire and France
game-awele-names = Also called Awalé.
game-oware = Oware (Abapa)
game-oware-about = The harvest game by tournament rules.
game-oware-place = Ghana and the Caribbean
game-oware-names = Also called Warri or Awari.
game-mangala = Mangala
game-mangala-about = Capture even pits, and race to empty your row.
game-mangala-place = Turkey
game-mangala-names = Also called Türk mangalası.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Nine pits of nine. Capture even pits, and claim one for good.
game-togyzkumalak-place = Kazakhstan and Kyrgyzstan
game-togyzkumalak-names = Also called Toguz korgool.
game-bestemshe = Bestemshe
game-bestemshe-about = Five pits of five. Capture even pits.
game-bestemshe-place = Kazakhstan
game-bestemshe-names = Children learn it before Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Harvest twos and threes. Single seeds have to wait.
game-ouril-place = Cape Verde and Portugal
game-ouril-names = Also called Ouri or Uril.
game-congkak = Congkak
game-congkak-about = Long chains, and both players open at once.
game-congkak-place = Malaysia, Brunei and Singapore
game-congkak-names = Also written Chongkak.
game-sungka = Sungka
game-sungka-about = Like Congkak, but a shot counts before you pass your store.
game-sungka-place = The Philippines and Indonesia
game-sungka-names = Also called Congklak or Dakon.
game-bao = Bao
game-bao-about = The masters’ game, with a reserve and a house.
game-bao-place = Tanzania, Kenya and Malawi
game-bao-names = Also called Bao la Kiswahili.
game-kujifunza = Bao for beginners
game-kujifunza-about = Sow what you capture, and clear the other front row.
game-kujifunza-place = Tanzania and Kenya
game-kujifunza-names = Also called Bao la Kujifunza.
game-oanquan = Ô ăn quan
game-oanquan-about = Sow either way, and capture beyond an empty field.
game-oanquan-place = Vietnam
game-oanquan-names = Also called Mandarin Square Capturing.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = bantumi awele
family-store = Sow into your store
family-harvest = Harvest twos and threes
family-even-pits = Capture even pits
family-long-chains = Long chains
family-four-rows = Four rows
option-changed = { $option }: { $value }
option-seeds = Seeds in each pit
option-free-turn = Free turn
option-free-turn-on = On
option-free-turn-off = Off
option-capture = Capture
option-capture-always = Always
option-capture-facing = If seeds face it
option-capture-off = Off
option-capture-seed-stays = Seed stays
option-chain = Chain reaction
option-chain-off = Off
option-chain-optional = Your choice
option-chain-forced = Forced
option-empty-row = An empty row
option-empty-row-ends = Ends the game
option-empty-row-waits = Ends it on its turn
option-starvation = A row with no seeds
option-starvation-reap = Takes the rest
option-starvation-feed = Must be fed
option-grand-slam = Grand slam
option-grand-slam-captures = Harvests
option-grand-slam-no-capture = Harvests nothing
option-majority = More than half
option-majority-play-on = Play on
option-majority-ends = Ends the game
option-leftover = Last seeds
option-leftover-nobody = Count for nobody
option-leftover-own = Go to their row
option-leftover-finisher = Go to the empty row
option-direction = Direction
option-direction-counter-clockwise = Counter-clockwise
option-direction-clockwise = Clockwise
option-opening = The opening
option-opening-together = Both at once
option-opening-alternate = In turn
option-mandarin = A mandarin is worth
option-young = A young mandarin
option-young-open = Can be captured
option-young-safe = Is safe
option-gap = Capture beyond
option-gap-any = An empty field or end
option-gap-field = An empty field only

## Players (embedded too)
player-you = You
player-numbered = Player { $n }
player-computer = Computer
player-computer-numbered = Computer { $n }
player-friend = Your friend
player-opponent = Opponent
player-sun = Sun
player-moon = Moon
player-wins = { $n ->
    [one] { $n } win
   *[other] { $n } wins
}
level-numbered = Level { $n }
level-named = Level { $n } · { $name }
level-1 = Seedling
level-2 = Sprout
level-3 = Sapling
level-4 = Gardener
level-5 = Farmer
level-6 = Harvester
level-7 = Elder
level-8 = Baobab

## The board, for screen readers (embedded too)
board-name = Mancala board. The B key reads it out.
board-owner = { $you ->
    [true] yours
   *[false] { $name }
}
board-pit = Pit { $pit }, { $owner }: { count-seeds }
board-store = Store, { $owner }: { count-seeds }
board-reserve = Reserve, { $owner }: { count-seeds }
board-debt = Store, { $owner }: a debt of { count-seeds }
board-end = End: { count-seeds }
board-sow-left = Sow pit { $pit } to the left
board-sow-right = Sow pit { $pit } to the right
board-enter-left = Capture with pit { $pit }, and sow from the left end
board-enter-right = Capture with pit { $pit }, and sow from the right end
board-house = House
board-blocked = Blocked
board-mandarin = With a mandarin
board-tuzdyk = { $you ->
    [true] Pit { $pit } of the other row: your tuzdyk
   *[false] Pit { $pit }: the tuzdyk of { $name }
}
spoken-tuzdyk = tuzdyk
spoken-house = house
spoken-blocked = blocked
spoken-mandarin = and a mandarin
spoken-left = To the left.
spoken-right = To the right.
spoken-from-left = From the left end.
spoken-from-right = From the right end.
spoken-adds-seed = { $you ->
    [true] You add a seed to pit { $pit }.
   *[false] { $name } adds a seed to pit { $pit }.
}
spoken-sows = { $you ->
    [true] You sow { count-seeds } from pit { $pit }.
   *[false] { $name } sows { count-seeds } from pit { $pit }.
}
spoken-hint = Try pit { $pit }.
spoken-chain = The last seed is in pit { $pit }.
spoken-marked = Pit { $pit } is marked.
spoken-score = Score: { $south }, { $north }.
spoken-row = { $name }: { $counts }; { $store } in the store.
spoken-rows = { $name }, front row: { $counts }. Back row: { $back }.
spoken-reserve = { count-seeds } in reserve.
spoken-end = The end after that row: { $text }.

## Play (embedded too)
turn-to-move = { $you ->
    [true] Your turn.
   *[false] { $name } to move.
}
turn-pick = Tap one of your pits.
turn-must-feed = { $you ->
    [true] Your turn. You must feed the empty row.
   *[false] { $name } must feed the empty row.
}
turn-must-capture = { $you ->
    [true] You can capture, so you must.
   *[false] { $name } can capture, and so must.
}
turn-chooses-first = { $you ->
    [true] Both sow at once. You choose first.
   *[false] Both sow at once. { $name } chooses first.
}
turn-look-away = { $name }, look away!
turn-head-start = { $you ->
    [true] You have a head start of { count-seeds }.
   *[false] { $name } has a head start of { count-seeds }.
}
caption-sows = { $you ->
    [true] You sow { count-seeds }.
   *[false] { $name } sows { count-seeds }.
}
caption-chain = { $n ->
    [one] Chain reaction! The last seed fell on others, so they are sown too.
   *[other] Chain reaction, { $n } times over!
}
caption-chain-waits = { $you ->
    [true] Sow on with { count-seeds }, or stop?
   *[false] { $name } may sow on with { count-seeds }, or stop.
}
caption-stop-ends = Stopping ends the game.
caption-stops = { $you ->
    [true] You stop the chain.
   *[false] { $name } stops the chain.
}
caption-skips-origin = A full lap: the starting pit is skipped.
caption-captures = { $you ->
    [true] Last seed in an empty pit: you capture { count-seeds }!
   *[false] Last seed in an empty pit: { $name } captures { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Last seed in an empty pit: you capture it.
   *[false] Last seed in an empty pit: { $name } captures it.
}
caption-harvests = { $you ->
    [true] Twos and threes: you harvest { count-seeds }!
   *[false] Twos and threes: { $name } harvests { count-seeds }!
}
caption-captures-even = { $you ->
    [true] An even pit: you capture { count-seeds }!
   *[false] An even pit: { $name } captures { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Three seeds: that pit is now your tuzdyk!
   *[false] Three seeds: { $name } claims a tuzdyk!
}
caption-grand-slam-again = { $you ->
    [true] Grand slam: you move again!
   *[false] Grand slam: { $name } moves again!
}
caption-grand-slam = Grand slam: that would empty the row, so nothing is harvested.
caption-free-turn = { $you ->
    [true] Last seed in your store: a free turn!
   *[false] Last seed in the store: a free turn for { $name }!
}
caption-has-chosen = { $you ->
    [true] You have chosen.
   *[false] { $name } has chosen in secret.
}
caption-both-sow = Both hands sow at once!
caption-shot = { $you ->
    [true] A shot from an empty pit: you capture { count-seeds }!
   *[false] A shot from an empty pit: { $name } captures { count-seeds }!
}
caption-no-shot = No shot: this hand has not passed its store.
caption-clash = Both hands end in one pit, and its owner sows on.
caption-pass = { $you ->
    [true] Your row is empty, so you pass.
   *[false] { $name } has an empty row, and passes.
}
caption-adds-seed = { $you ->
    [true] You add a seed from your reserve.
   *[false] { $name } adds a seed from the reserve.
}
caption-captures-facing = { $you ->
    [true] You capture { count-seeds } to sow.
   *[false] { $name } captures { count-seeds } to sow.
}
caption-captures-in-all = { $you ->
    [true] You capture { count-seeds } in all!
   *[false] { $name } captures { count-seeds } in all!
}
caption-house = { $you ->
    [true] You have lost your house.
   *[false] { $name } has lost the house.
}
caption-house-waits = { $you ->
    [true] Your house! Stop and keep it, or sow its { count-seeds }?
   *[false] { $name } may stop in the house, or sow its { count-seeds }.
}
caption-house-kept = { $you ->
    [true] You stop in your house.
   *[false] { $name } stops in the house.
}
caption-house-stops = A move with no capture stops in the house.
caption-house-tax = Only two seeds leave the house.
caption-blocked = { $you ->
    [true] Takasia: you may not sow the blocked pit.
   *[false] Takasia: { $name } may not sow the blocked pit.
}
caption-blocked-stops = A move stops in a blocked pit.
caption-sows-next = The next field has citizens, so they are sown too.
caption-captures-beyond = { $you ->
    [true] An empty hole: you capture the { $seeds } beyond it!
   *[false] An empty hole: { $name } captures the { $seeds } beyond it!
}
caption-mandarin = { $you ->
    [true] You capture a mandarin, and score { $seeds }!
   *[false] { $name } captures a mandarin, and scores { $seeds }!
}
caption-young-mandarin = A young mandarin cannot be captured.
caption-refill = { $you ->
    [true] Your fields are all empty, so you pay a citizen into each.
   *[false] { $name } has only empty fields, and pays a citizen into each.
}
caption-owes = { $you ->
    [true] You have had to borrow, and owe { $seeds }.
   *[false] { $name } has had to borrow, and owes { $seeds }.
}
reward-again = Again!
preview-sows = This move sows { count-seeds }.
preview-banks = This move adds { count-seeds } to the store.
preview-captures = This move wins { count-seeds }.
preview-takes = This move captures { count-seeds }.
preview-tuzdyk = It claims a tuzdyk.
preview-house = It empties a house.
preview-blocked = It blocks a pit for one move.
preview-mandarin = It captures a mandarin.
preview-gives = The other player’s tuzdyk gets { count-seeds }.
preview-chain = { $n ->
    [one] A chain sows on once.
   *[other] A chain sows on { $n } times.
}
preview-chain-waits = A chain may follow.
preview-free-turn = It earns a free turn.
preview-grand-slam = A grand slam harvests nothing.
preview-ends = It ends the game.
preview-tap-again = Tap again to play it.
preview-pick-direction = Which way? Tap an arrow.
preview-pick-end = Which end do the captured seeds enter? Tap an arrow.
refused-game-over = The game is over.
refused-not-own = That pit is in the other player’s row.
refused-empty = That pit is empty.
refused-must-feed = The other row is empty: pick a pit whose seeds reach it.
refused-single-seed = A single seed has to wait: pick a pit that holds more.
refused-tuzdyk = That pit is the other player’s tuzdyk.
refused-must-capture = That captures nothing. When you can capture, you must.
refused-nearer-end = A capture at the two outer pits has to enter the nearer end.
refused-front-row-first = The back row has to wait while the front row can be played.
refused-keep-house = The house has to wait while another pit can be played.
refused-too-few-seeds = A move needs a pit with two seeds or more.
refused-inwards = That pit is all that your front row has, so it must be sown inwards.
refused-blocked = Takasia: that pit is blocked for this move.
refused-endless = That sowing would never end, so it is not allowed.
refused-other-board = This board has no such move.
refused-chain-waits = First choose whether to sow on or stop.
refused-no-chain = There is no chain to sow on or stop.
refused-computers-turn = Wait a moment: it is not your turn yet.
play-undo = Undo
play-redo = Redo
play-again = Show that again
play-hint = Hint
play-sow-on = Sow on
play-stop = Stop
hint-pit = Try the marked pit.
hint-sow-on = Try sowing on.
hint-stop = Try stopping.
offer-end = End and count
offer-made = { $you ->
    [true] You offer to end and count.
   *[false] { $name } offers to end and count.
}
offer-undo = { $you ->
    [true] You ask to take back your move.
   *[false] { $name } asks to take back the last move.
}
offer-declined = { $name } would rather play on.
offer-accept = Agree
offer-play-on = Play on
offer-majority = { $you ->
    [true] You have more than half and are sure to win. Stop, or play on?
   *[false] { $name } has more than half and is sure to win. Stop, or play on?
}
offer-stop = Stop
engine-failed = The computer cannot play. { $cause }
engine-retry = Try again
engine-take-over = Two players
replay-first = First move
replay-back = Previous move
replay-play = Play the moves
replay-pause = Pause
replay-next = Next move
replay-last = Last move

## The end (embedded too)
result-name = Result
result-wins = { $you ->
    [true] You win!
   *[false] { $name } wins!
}
result-draw = A draw!
result-series = Games won: { $wins }
result-draws = { $n ->
    [one] { $n } draw
   *[other] { $n } draws
}
result-rematch = Rematch
result-next-opponent = Play { $name }
result-consolation = Well played. The next one may be yours.
reason-empty-row = A row is empty.
reason-starvation = { $you ->
    [true] You had no seeds left, so you take the rest.
   *[false] { $name } had no seeds left, and so takes the rest.
}
reason-no-legal-move = The empty row cannot be fed.
reason-majority = One store has more than half.
reason-stalemate = Stalemate: the position came back.
reason-empty-board = The board is empty.
reason-empty-ends = Both ends are empty.
reason-cannot-pay = There is too little left to fill the empty fields.
reason-empty-front-row = { $you ->
    [true] You have no seeds left in the front row.
   *[false] { $name } has no seeds left in the front row.
}
reason-cannot-move = { $you ->
    [true] You have no move left.
   *[false] { $name } has no move left.
}
reason-agreed = Ended by agreement.
reason-resigned = { $you ->
    [true] You resigned.
   *[false] { $name } resigned.
}
reason-timeout = { $you ->
    [true] You ran out of time.
   *[false] { $name } ran out of time.
}
reason-cannot-win = { $you ->
    [true] You could no longer win.
   *[false] { $name } could no longer win.
}
reason-leftover-own = Each player takes their own row.
reason-leftover-other = Each player takes the other’s row.
reason-leftover-nobody = The last seeds count for nobody.

## What each character says after losing, and after winning
level-1-beaten = Wow! Can I grow up to be like you?
level-1-consoles = I only got lucky. Shall we play again?
level-2-beaten = My leaves are still shaking. Well done!
level-2-consoles = That was fun! You’ll get me next time.
level-3-beaten = You shook all the fruit off me!
level-3-consoles = Good game. We both grew a little.
level-4-beaten = What green fingers you have!
level-4-consoles = Good things take time to grow. Try again!
level-5-beaten = I take my hat off to you.
level-5-consoles = Every farmer has a lean year. Sow again!
level-6-beaten = That was my harvest! Well played.
level-6-consoles = You made me work for every seed.
level-7-beaten = In all my years, few have done that.
level-7-consoles = I lost a thousand games to learn that one.
level-8-beaten = The oldest tree bows to you.
level-8-consoles = I was a seed once too. Rest, and come back.

## New game
new-title = New game
new-game = Game
new-opponent = Play against
new-change = Change
new-friend = Two players
new-by-link = By link
new-by-link-about = Play someone far away: after each turn you send a link, and they send one back.
new-players = Names and who starts
new-person = A person
new-near-seat = This side
new-far-seat = The other side
new-others-name = The other player’s name
new-starter = Who starts
new-starts = Starts: { $name }
new-by-lot = Toss a coin
new-customise = Customise
new-start = Start
new-even = Even
new-shuffled = Shuffled
new-play = Play
welcome-more-games = More games
app-loading = Loading…
app-not-loaded = This part of the game could not be loaded. { $cause }
ours-title = Our rules
ours-invitation = Play Mancala as your family does.
ours-place = As we play it at home
ours-change = Change our rules
ours-about = Every home plays Mancala a little differently. How do you play it?
ours-from-link = Someone has sent you their way of playing Mancala. You can keep it on this device.
ours-name = A name for these rules, if you like
ours-seeds = How many seeds does each pit start with?
ours-free-turn = Does a last seed in your store earn a free turn?
ours-capture = Does a last seed in an empty pit of yours capture?
ours-chain = Do you sow on when the last seed lands on others?
ours-empty-row = What does an empty row do to the game?
ours-leftover = What becomes of the last seeds?
ours-direction = Which way round do you sow?
ours-yes = Yes
ours-no = No
ours-link = Link to these rules
ours-keep = Keep these rules
ours-forget = Forget our rules
ours-forgotten = Your rules are forgotten. To undo that, tap “{ ours-keep }”.
ours-replaces = They will take the place of “{ $name }”.

## Players of a device
players-title = Players
players-about = Sharing this device? Each player gets a picture, and their own stars, lessons and results. The first one keeps all that has been played so far.
players-unread = The players cannot be read just now.
players-who = Who is playing?
players-add = Add
players-edit = Change
players-done = Done
players-remove = Remove
players-removed = Removed: { $name }
players-picture = Picture
players-colour = Colour
players-name = Name, if you like
players-hints = Hints
players-undo = Taking moves back
players-against = Against
picture-fox = Fox
picture-owl = Owl
picture-frog = Frog
picture-rabbit = Rabbit
picture-lion = Lion
picture-elephant = Elephant
picture-cat = Cat
picture-bear = Bear
colour-green = Green
colour-purple = Purple
colour-red = Red
colour-blue = Blue
colour-pink = Pink
colour-teal = Turquoise
ladder-stars = { $n ->
    [one] { $n } star
   *[other] { $n } stars
}
ladder-without-help = One more for a win with no hint or undo.
ladder-without-head-start = One more for a win with no head start.

## Head starts, clocks and matches
head-start-title = Head start
head-start-who = Who begins with seeds in the store
head-start-nobody = Nobody
head-start-fewer = One seed fewer
head-start-more = One seed more
head-start-offer = { $you ->
    [true] Again, with a head start of { count-seeds }
   *[false] Again, with { count-seeds } for { $name }
}
head-start-drop = Again, with no head start
clock-title = Clock
clock-none = None
clock-custom = Other
clock-minutes = Minutes each
clock-increment = Seconds added each turn
clock-in-minutes = { $n } min
clock-in-seconds = { $n } s
clock-left = Time left
clock-waits = The first move starts the clocks.
clock-low = { $you ->
    [true] Your time is nearly up.
   *[false] { $name } is nearly out of time.
}
clock-pause = Pause
clock-paused = Paused. The clocks are stopped.
match-title = Clock and match
match-length = Games
match-single = One game
match-best-of = Best of { $n }
match-game = Game { $n } of { $all }
match-fair-play = Fair play
match-fair-play-about = No hints, previews or analysis until the end. To take a move back, the other person must agree.
match-no-analysis = Fair play: this game can be studied once it has ended.
match-hide-counts = Hide the pits’ numbers
match-counts-hidden = No numbers
match-link = Link to this set-up
match-link-about = Scan the code or send the link to start other devices alike.
match-next = Next game
match-again = New match
match-won = { $you ->
    [true] You win the match!
   *[false] { $name } wins the match!
}
match-drawn = The match is drawn!

## Menu, settings and sharing
menu-title = Menu
menu-learn = Learn
menu-train = Train
menu-flip = Flip the board
menu-resign = { $you ->
    [true] Resign
   *[false] Resign as { $name }
}
menu-update-waits = A new version is ready. Your game is kept.
menu-update = Update
menu-offline-ready = Ready to play offline.
menu-back-up = Your games are on this device only. You can back them up in Settings.
settings-title = Settings
settings-speed = Speed
settings-theme = Theme
settings-seating = How two players sit
settings-confirm-taps = Tap once to preview, again to play
settings-large-and-clear = Large and clear
settings-sound = Sounds
settings-voice = Read aloud
settings-set = Board and seeds
settings-vibration = Vibration
settings-full-screen = Full screen
settings-leave-full-screen = Leave full screen
settings-language = Language
settings-language-auto = Same as the browser
settings-backups = Backups
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
set-glass = Glass on beech
set-nickernuts = Nuts on carved wood
set-pebbles = Pebbles in sand
set-kumalaks = Kumalaks on walnut
set-cowries = Cowries in a boat
set-chalk = Chalk and pebbles
set-auto = Each game’s own
seating-side-by-side = Side by side
seating-side-by-side-about = Everything stays upright and in its place.
seating-hand-over = Hand over
seating-hand-over-about = The board turns to whoever moves.
seating-face-to-face = Face to face
seating-face-to-face-about = Lay the tablet flat: each half faces its player.
share-title = Share
share-about-puzzle = This link opens the puzzle.
share-about = This link opens the game as it stands.
share-to-friend = To play with someone far away, make your move and send this link. They play the other side, and send one back.
share-not-hosted = This copy of the game is a file, so it has no link that others could open. They can paste this code into Import instead.
share-too-long = This game is too long for a link, which holds at most { $n } moves. A backup from Settings keeps it.
share-code = Code of this game
share-link = Link to this game
share-qr = QR code of the link
share-copy = Copy link
share-send = Send…
share-copied = Copied.
share-not-copied = The browser refused. Select the text and copy it.
link-own-name = Your name
link-friends-name = Your friend’s name
link-send = Send my move
link-invite = Send the invitation
link-send-to = Now send the link to { $name }.
link-send-to-friend = Now send the link to your friend.
link-awaits = Waiting for a link from { $name }.
link-awaits-friend = Waiting for a link from your friend.

## Pictures and snippets
embed-title = Embed
embed-preview = Preview
embed-carrier = Put it in as
embed-element = Script
embed-frame = Iframe
embed-snippet = HTML to paste into your page
embed-copy = Copy HTML
embed-not-hosted = This copy of the game is a file. Replace example.org/mancala with an address where the game is hosted.
share-tab-link = Link
share-labels = Show the pits’ names
share-marks = Highlight pits
share-picture = Picture
share-style = Style
share-colour = Colour
share-line-art = Line art
share-save = Save as { $text }
share-not-saved = The picture could not be saved: { $cause }
share-alt = Alternative text, for those who cannot see it
embed-kind = Embed as
embed-kind-game = Game
embed-kind-replay = Replay
embed-kind-diagram = Diagram
embed-kind-puzzle = Puzzle
embed-opens = It opens at
embed-at-start = The start
embed-here = This position
embed-solution = Solution
embed-solution-about = Write the moves and replies with { $pits }. Left empty, the computer judges one move.
embed-open = { $game }: open the board
embed-try-frame = If your page shows only a link, the script was not allowed to load. Choose Iframe instead.

## Paper
paper-print = Print
paper-worksheet = Worksheet
paper-name = Name:
paper-task = You have the bottom row. Write down the pit to play, and how you would go on.
paper-task-two-rows = You have the two bottom rows. Write down the pit to play, and how you would go on.
paper-task-directions = Add L or R for the direction.
paper-answer = Answer:
paper-answers = Answers
paper-answers-about = The moves to find are in bold, and the replies stand between them.
paper-seeds = Beans, beads or small stones will do as seeds. Sit on either side of the board, and follow the arrows.

## An embedded board (embedded too)
embed-restart = Start again
embed-sound-on = Turn sound on
embed-sound-off = Turn sound off
embed-bad-attribute = An attribute of this board is wrong. { $cause }
embed-not-a-move = “{ $text }” is not a move: use one of { $pits }, r and s.
embed-illegal-move = { $text } cannot be played. { $cause }
embed-replaying = No move can be made in a replay.
embed-unreadable = The saved game cannot be read, and has been set aside. { $cause }
embed-cannot-save = This browser does not let the board save its game. Play goes on.
embed-ply = “{ $text }” is not “end” or a number of moves from 0 to { $n }.
embed-not-a-pit = “{ $text }” is not a pit: use { $pits }.
embed-bad-solution = The solution of this puzzle cannot be played. { $cause }
embed-no-try = The puzzle takes no move just now.
embed-restarted = Undo brings the last game back.
embed-marked = Marked in the row of { $name }: { $pits }.
board-marked = Marked.
quiz-find = Find the best move.
quiz-missed = ✗ Not that one. Try again.
quiz-go-on = ✓ Right. Keep going!
quiz-solved = ✓ Right. Solved!
quiz-answer = The answer: { $text }
quiz-reveal = Show the answer

## My games
games-title = My games
games-none = No games yet. Every game that you play, import or set up is kept here.
games-search = Search players and events
games-searching = Searching…
games-count = { $n ->
    [one] { $n } game
   *[other] { $n } games
}
games-any-game = Any game
games-any-result = Any result
games-your-turn = Your turn
games-unsent = Not sent yet
games-their-turn = Waiting for a reply
games-superseded = Another version of this game counts
games-ongoing = Unfinished
games-south-won = South won
games-north-won = North won
games-all = All games
games-collection = Collection
games-collection-of = { $n ->
    [one] A collection of { $n } game
   *[other] A collection of { $n } games
}
games-incomplete = Incomplete
games-incomplete-about = This import was cut short. Import the file again to add the rest.
games-pasted = Pasted
games-last-analysis = My last analysis
games-number = Game { $n }
games-set-up = { $game }: my analysis
games-annotated = With notes
games-result = { $n ->
    [one] { $text } after { $n } move
   *[other] { $text } after { $n } moves
}
games-row = { $game }: { $one } against { $two }
games-players = { $one } against { $two }
games-unfinished = { $n ->
    [one] Unfinished, { $n } move
   *[other] Unfinished, { $n } moves
}
games-unreadable = A game that cannot be opened, kept as it is
games-resume = Resume
games-replay = Replay
games-other-actions = More
games-delete = Delete
games-deleted = { $n ->
    [one] Game deleted.
   *[other] { $n } games deleted.
}
games-bin = Bin
games-bin-about = Deleted games stay here until you empty the bin. They are in no backup.
games-bring-back = Bring back
games-empty-bin = Empty the bin
games-empty-bin-about = All games in the bin will be gone for good.
games-delete-for-good = Delete for good
games-bin-emptied = The bin is empty.
games-results-changed = It no longer counts in the wins and losses.
games-undelete = Undo delete
games-undeleted = { $n ->
    [one] The game is back.
   *[other] { $n } games are back.
}
games-more = Show more
games-results = Results against the computer
games-level = Level
games-won = Won
games-drawn = Drawn
games-lost = Lost
games-saving = Saving…
games-imported = { $n ->
    [0] These games were here already.
    [one] { $n } game imported.
   *[other] { $n } games imported.
}
games-export-all = Export all
games-export-collection = Export the collection
games-export-found = Export these games
games-exported = { $n ->
    [one] { $n } game is in your downloads.
   *[other] { $n } games are in your downloads.
}
games-left-out = { $n ->
    [one] { $n } that cannot be opened was left out.
   *[other] { $n } that cannot be opened were left out.
}
games-in-files = They are too many for one file, so there are { $n }.
games-not-exported = Nothing could be exported. { $cause }
games-back-up = Back up
games-backed-up = The backup is in your downloads.
games-may-be-evicted = This browser may clear saved games, so back them up. To move to the installed app: back up, install, then restore there.
games-restore = Restore
games-restored = { $n ->
    [one] Restored: { $n } game added.
   *[other] Restored: { $n } games added.
}
games-restored-other = Restored.
games-restored-later = { $n ->
    [one] { $n } game brought up to date.
   *[other] { $n } games brought up to date.
}
games-restored-forked = { $n ->
    [one] { $n } game had other moves or notes here, so both versions are kept.
   *[other] { $n } games had other moves or notes here, so both versions are kept.
}
games-restored-unreadable = { $n ->
    [one] { $n } game cannot be opened, and is kept as it is.
   *[other] { $n } games cannot be opened, and are kept as they are.
}
games-restored-players = { $n ->
    [one] { $n } player added.
   *[other] { $n } players added.
}
games-restored-lessons = { $n ->
    [one] { $n } finished lesson added.
   *[other] { $n } finished lessons added.
}
games-restored-puzzles = { $n ->
    [one] { $n } solved puzzle added.
   *[other] { $n } solved puzzles added.
}
games-restore-cut-short = A restore was cut short. Restore the backup again to add the rest.
games-restored-training = Ratings and training were added.
games-restored-renamed = Later changes to players or collections were taken over.
games-restored-settings = Settings from the backup now apply.
games-restored-our-rules = That includes a later change to Our rules.
games-not-a-backup = That file cannot be restored, and nothing has changed. { $cause }
games-failed = Storage is not available: { $cause }

## Notices and refusals
notice-bad-link = This link cannot be opened. { $cause }
notice-unknown-part = The link’s part “{ $text }” is unknown and was left out.
notice-old-link = That link is an old one. Here is the game as it stands now.
notice-link-contradicts = This link has other moves than your game had. You see the link’s game, and My games keeps both.
notice-link-fits-several = This link could belong to several of your games, so it opens as a new one. They are unchanged.
notice-link-moves-for-you = This link has a move of yours that was not made on this device.
notice-code-copied = Code copied. Send it to your friend, to paste into Import.
notice-link-copied = Link copied. Paste it into a message to your friend.
notice-no-page = There is no page at “{ $text }”.
notice-no-game = That game is not on this device.
notice-hidden-move = A pit has been chosen in secret. The game can be studied once both have chosen.
notice-cannot-save = This game cannot be saved ({ $cause }). You can play on, and keep it with Share.
notice-cannot-read = Your games and settings cannot be read just now ({ $cause }). Nothing has been erased.
notice-written-back = The browser has lost stored data. What this tab still had is being stored again. A backup brings back the rest.
notice-game-aside = Your last game cannot be opened, and is kept as it is in My games. { $cause }
notice-settings-aside = Your settings cannot be read, and were set aside. { $cause }
notice-player-unreadable = A player cannot be read, and is kept as stored. { $cause }
notice-no-language = That language could not be loaded. { $cause }

## What is wrong with a link or a stored game (embedded too)
error-preset = There is no game “{ $text }”: choose from { $choices }.
error-other = { $text }
error-option = “{ $text }” is not an option of { $game }.
error-value = The option { $option } cannot be “{ $text }”: choose from { $choices }.
error-contradiction = The option “{ $text }” is given two different values.
error-position-parts = A position is { $n } pits, 2 stores and the side to move, joined by “-”.
error-position-reserves = A position is { $n } pits, 2 reserves and the side to move, joined by “-”.
error-position-count = In the position, “{ $text }” is not a number of seeds.
error-position-side = In a position the side to move is S, N or X, not “{ $text }”.
error-position-seeds = A position holds at most { $n } seeds.
error-position-chain = In the position, no chain can be waiting at “{ $text }”.
error-position-tuzdyk = In the position, pit { $pit } cannot be a tuzdyk.
error-position-house = In the position, pit { $pit } cannot be a house.
error-position-blocked = In the position, pit { $pit } cannot be blocked.
error-position-mandarin = In the position, { $pit } cannot hold a mandarin.
error-position-note = In the position, “{ $text }” cannot follow the side to move.
error-position-result = A finished game of Bao ends in X-S, X-N or X-D, for its winner or a draw.
error-position-debt = A player owes at most { $n }.
error-position-unlent = A player cannot owe more than the other has won.
error-position-no-reserve = This game has no seeds in reserve.
error-position-one-hand = Two hands at once need the option opening=together.
error-position-too-much-worth = A position is worth at most 105, mandarins included.
error-position-no-chains = The position has a waiting chain, which needs the option chain=optional.
error-not-a-move = Move { $n }, “{ $text }”, is not one of { $pits }, r and s.
error-illegal-move = Move { $n }, { $text }, is illegal. { $cause }
error-too-many-moves = A link holds at most { $n } moves.
error-seal = The part “sealed” is damaged: “{ $text }” stands for no move.
error-end = The end “{ $text }” is not agreed, south-resigned, north-resigned, south-timeout or north-timeout.
error-end-after-end = An end is given, but the moves have already ended the game.
error-seat = The { $side } seat is “human” or a level from 1 to 8, not “{ $text }”.
error-view = The view is south or north, not “{ $text }”.
error-long-id = The part “game” has at most { $n } characters.
error-clock = A clock is 1 to { $most } seconds each and up to { $n } added a turn, such as 300+3, not “{ $text }”.
error-newer = It was written by a newer version of the game.
error-too-large = It is larger than { $n } MB.
error-damaged = It is damaged: { $text }

## The rules page
rules-title = Rules
rules-own = House rules
rules-seeds-each = { count-seeds } a pit
rules-goal = Each player has a row of six pits and the store on their right. When the game ends, the fuller store wins.
rules-goal-kazan = Each player has a row of { $n } pits, called otaus and numbered from their left. Their store, the kazan, lies beside it in the middle of the board. When the game ends, the fuller kazan wins.
rules-goal-mirrored = Each player has a row of { $n } pits and the store on their left. When the game ends, the fuller store wins.
rules-goal-bao = Each player has two rows of eight pits: a front row, in the middle of the board, and a back row. There are no stores. You win by emptying the other front row, or by leaving your opponent with no move.
rules-goal-oanquan = Each player has five pits, called fields, and their seeds are called citizens. The two ends of the board belong to nobody, and each starts with a big stone, the mandarin. Whoever has won more at the end wins.
rules-start = Every pit starts with { count-seeds }.
rules-start-bao = Each player starts with 6 seeds in the square pit, the house, and 2 in each of the two pits to its right. The other 22 wait in reserve.
rules-start-uneven = This game starts from a position of its own, with { count-seeds } in all.
rules-shuffle = An even start favours whoever begins, so shuffle first: spread the seeds of one row unevenly, and give the other row the same numbers, each counted from its player’s left.
rules-sowing = Sowing
rules-direction-counter-clockwise = Pick a pit of your row. Its seeds are dropped one by one, counter-clockwise, into the pits of both rows and your own store, but never the other store.
rules-direction-clockwise = Pick a pit of your row. Its seeds are dropped one by one, clockwise, into the pits of both rows and your own store, but never the other store.
rules-free-turn-on = If your last seed lands in your store, you move again.
rules-free-turn-off = There are no free turns: a last seed in your store ends your turn.
rules-capture-always = If your last seed lands in an empty pit of your row, it goes to your store with all the seeds that face it, even if there are none.
rules-capture-facing = If your last seed lands in an empty pit of your row and the facing pit has seeds, they all go to your store with it.
rules-capture-off = Nothing is captured: a last seed in an empty pit ends your turn.
rules-capture-seed-stays = If your last seed lands in an empty pit of your row, the seeds that face it go to your store. Your own seed stays where it is.
rules-chain-off = There are no chains: a last seed that lands on other seeds ends your turn.
rules-chain-optional = If your last seed lands on other seeds, in either row, you choose: pick them all up and sow on, or stop and end your turn. The last seed of a chain counts like any last seed. A move is not over while its chain waits. So if a row is empty then, sowing on may refill it, and stopping may end the game.
rules-chain-forced = If your last seed lands on other seeds, in either row, you pick them all up and sow on, until a last seed lands in an empty pit or your store.
rules-end = The end
rules-empty-row-ends = The game ends when a move leaves either row empty.
rules-empty-row-waits = The game ends when the player to move has no seeds. Until then, an empty row can be filled again.
rules-store-leftover-own = Each player adds the seeds of their own row to their store.
rules-store-leftover-finisher = The owner of the empty row takes all the seeds that are left.
rules-store-leftover-nobody = The seeds that are left on the board count for nobody.
rules-sow-harvest = Pick a pit of your row. Its seeds are dropped one by one, counter-clockwise, into the pits of both rows. Nothing is sown into the stores, and turns always alternate.
rules-lap = A full lap
rules-skip-origin = Twelve seeds or more go all the way round. The pit that they came from is skipped each time.
rules-harvest = Harvest
rules-twos-and-threes = If your last seed brings a pit of the other row to 2 or 3, you harvest it. Then you harvest the pit before it if that holds 2 or 3, and so on, within that row.
rules-grand-slam-captures = A harvest may empty the whole row.
rules-grand-slam-no-capture = A move that would harvest every seed of that row is allowed, but harvests nothing.
rules-starvation-reap = Nobody has to feed the other. But a player whose turn comes with an empty row takes all the seeds left on the board, and the game ends.
rules-starvation-feed = If the other row is empty, you must put a seed in it. When the player to move has no legal move, the game ends and each takes their own row.
rules-majority-play-on = More than half of all seeds assures the win. You may stop there, or play on.
rules-majority-ends = The game ends when a store has more than half of all seeds.
rules-stalemate = If a position comes back while both rows have seeds, the game ends in stalemate. When a few seeds only circle, you may also agree to end and count.
rules-leftover-nobody = Seeds left on the board after these endings count for nobody.
rules-leftover-own = After these endings each player takes the seeds of their own row.
rules-sow-mangala = Pick a pit (kuyu) of your row. One seed stays in it, and the rest are dropped one by one, counter-clockwise, into the pits of both rows and your own store (hazine). A single seed just moves on.
rules-even-title = Even pits
rules-even = If your last seed makes a pit of the other row even, you capture all the seeds of that pit.
rules-end-mangala = The game ends when either row is empty. The owner of the empty row takes all the seeds that are left, even if the other player’s capture emptied it.
rules-sow-kazan = Pick a pit of your row. One seed stays in it, and the rest are dropped one by one, counter-clockwise, into the pits of both rows. A single seed just moves on. Nothing is sown into the kazans, and turns always alternate.
rules-tuzdyk-title = The tuzdyk
rules-tuzdyk = If your last seed brings a pit of the other row to 3, you take those seeds, and the pit becomes your tuzdyk for the rest of the game.
rules-tuzdyk-limits = You can have only one. It cannot be pit 9, or have the same number as the other player’s tuzdyk. Then the three seeds stay.
rules-toll-title = Sowing into a tuzdyk
rules-toll = Every seed that falls in a tuzdyk goes to its owner’s kazan, whoever sows it.
rules-end-kazan = Nobody has to feed the other. The game ends when the player to move has no seeds.
rules-notation-title = Writing moves
rules-notation = A move is the number of its first pit and of its last. After a capture comes the kazan’s new total, as in 65(10). An X marks a tuzdyk.
rules-sow-ouril = Pick a pit of your row. Its seeds are dropped one by one, counter-clockwise, into the pits of both rows. Nothing is sown into the stores.
rules-single-waits = You may not play a single seed while you could play a pit that holds more. Feeding comes first: if only single seeds can feed the other row, you may play them.
rules-slam-again = If you harvest every seed of the other row, you move again, and so have to feed it.
rules-shot-title = Shooting
rules-shot = If your last seed lands in an empty pit of your row and the facing pit has seeds, you shoot: they all go to your store with it. In any empty pit your hand dies, which ends your turn.
rules-shot-after-store = You may shoot only if you have passed your store since you last picked a pit.
rules-opening-together = Both players open at once. Each picks a pit in secret, and the two hands then drop their seeds in step. A hand that ends in its store holds up the other until it has picked again. When one hand dies, the other finishes its turn. The player whose hand died first moves next, or the first player if both died together. From then on you take turns.
rules-opening-alternate = The players take turns from the start.
rules-end-congkak = A player whose row is empty passes. The game ends when no pit has a seed.
rules-sources-title = Where sources differ
rules-sources-congkak = Malaysian tournaments allow a shot only after the store has been passed, as Congkak does here. Sungka does not ask for that. Many homes play on in rounds, closing the pits that the loser cannot refill, but tournaments use a fresh board, and so does this game. No source settles a clash of two hands. Here, if both end in one pit, its owner sows on and the other hand dies. If they shoot at each other, each wins one seed.
rules-words-congkak = In Malay a pit is a kampung, a store a rumah and a seed a buah. To shoot is tembak, and to die is mati.
rules-words-sungka = In Filipino a pit is a bahay and a store an ulo. In Javanese they are a sawah and a lumbung.
rules-sow-bao = Pick a pit of yours with two seeds or more, and a direction. Its seeds are dropped one by one round your own two rows.
rules-relay-bao = If your last seed lands on others and captures nothing, you pick them all up and sow on. A last seed in an empty pit ends your turn.
rules-capture-bao = If your first handful ends on other seeds in your front row, and the facing pit has seeds, you capture those. You sow them along your own front row, starting in an end pit. Each later handful of that move can capture too. Picking up more than 15 seeds never starts a capture.
rules-nearer-end = A capture at the two outer pits of either end enters at that end. Any other enters so that your hand keeps its direction.
rules-must-capture = If any move starts with a capture, you must play such a move.
rules-takasa-title = A move with no capture
rules-takasa = A move that does not start with a capture is a takasa, and captures nothing later either. It must start in the front row if it can. If all your front row’s seeds are in one end pit, they must go inwards.
rules-first-stage-title = The first stage
rules-first-stage = While you have a reserve, every move starts by adding one seed from it to a front pit that has some. If that pit faces seeds, you capture them. At the four middle pits you choose the end that they enter.
rules-first-stage-takasa = If no pit can capture, you sow the pit that you added to, either way. Once your house is lost, you may pick a single seed only if no front pit has more.
rules-house-title = The house
rules-house = Your house is yours until it is first emptied, by you or by a capture. In the first stage it has two powers while it holds six seeds or more. A takasa that ends in it stops there. A capturing move that ends in it, with nothing to capture, lets you choose: stop, or sow the house and lose it.
rules-house-tax = Such a house may start a takasa only if the rest of your front row is empty. Then just two seeds leave it.
rules-takasia-title = Takasia
rules-takasia = Once both reserves are empty, a takasa can block a pit. Your opponent must be left with no capture, and all the captures that you threaten must start by taking the same pit. For one move they may not sow that pit, and a last seed that lands in it stays. A house of six or more is never blocked. Nor is the only front pit with seeds, or the only front pit with two or more.
rules-end-bao = You win as soon as the other front row is empty, or when your opponent has no move.
rules-notation-bao = A move is its row, its pit and a direction, as in A7L. A is the front row and B the back row, in small letters for the second player. Pits and directions go by the mover’s own left and right. In a capture from the reserve, the letter names the end that the seeds enter. * marks a takasa, and ** the move of a player with a blocked pit. > sows the house, and s stops in it.
rules-sources-bao = These are the championship rules of Zanzibar, as Alex de Voogt and Jeroen Donkers wrote them down. Others differ on a house with fewer than six seeds, on whether the house also stops a sowing once the reserve is empty, and on whether a takasia obliges its player to capture.
rules-sources-kujifunza = This is Bao with no reserve, no house and no takasia. The rest follows the championship rules of Zanzibar.
rules-decisions-bao = No source says what to do when play would never end. Here a position that comes back is a draw, and a move of more than 1,000 handfuls is not allowed.
rules-words-bao = In Swahili a seed is a kete, a pit a shimo, an end pit a kichwa and the house a nyumba. To capture is kula. The first stage is namua, and the second mtaji.
rules-sow-oanquan = Pick a field of yours and a direction. Its citizens are dropped one by one round the board, into the ends too. Then look at the next hole. If it is a field with citizens, on either side, you pick them up and sow on. If it is an end that holds anything, your turn is over.
rules-capture-oanquan = If the next hole is empty, you capture everything in the hole beyond it. While an empty hole and a full one follow again, you capture that too. Two empty holes in a row win nothing. Then your turn is over.
rules-gap-any = An empty end counts as an empty hole.
rules-gap-field = Only an empty field leads to a capture. An empty end ends your turn.
rules-mandarin-title = The mandarins
rules-mandarin-10 = A mandarin is captured with the citizens in its end, and counts for ten.
rules-mandarin-5 = A mandarin is captured with the citizens in its end, and counts for five.
rules-young-open = It can be captured however few citizens are with it.
rules-young-safe = With fewer than five citizens, it is young and cannot be captured.
rules-refill-title = Empty fields
rules-refill = If your turn comes and all your fields are empty, you take five citizens from your winnings and put one in each. What you lack, you borrow. A debt shows as a score below zero, and your next captures pay it off.
rules-end-oanquan = The game ends when both ends are empty, or when both players together have too little to fill the empty fields. Each then takes the citizens of their own fields. What is left in the ends counts for nobody.
rules-sources-oanquan = Homes differ on what a mandarin is worth, on young mandarins, and on whether an empty end leads to a capture. You can choose each under Customise in New game. No source says what to do when play would never end. Here the game ends if a position comes back, or if a debt would pass 100.
rules-words-oanquan = In Vietnamese a citizen is a dân, a mandarin a quan and a field an ô. To sow is rải, to capture is ăn, and to borrow is vay.
rules-controls = Touch, mouse and keys
rules-pointer = Tap or click a pit to play it. Hover or hold to see what it would do. Tap the board to skip an animation.
rules-directions = Where a pit can go either way, tap it and then an arrow, or swipe from it. With a mouse, click the half of the pit that lies that way.
rules-keys = Tab and the arrow keys move between pits, and Enter plays one. The number keys play your pits in order, R sows on, S stops, U undoes, Y redoes, L shows the last turn again, and B reads the board to a screen reader. Where a pit can go either way, the arrow keys then choose.

## Study: what its screens share (embedded too)
study-back = Back
study-done = Done
study-south = South
study-north = North
study-missed = Not that one.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Tap Hint again for the move.
hint-wins-surely = With best play it wins.
hint-wins = With best play it wins by { count-seeds }.
hint-draws = With best play it draws.
hint-best = It is the best move for the long run.
look-win = You can win the game from here.
look-capture = Look for a capture.
look-harvest = Look for a one or a two to harvest.
look-even = Look for an odd pit that you can make even.
look-sweep = You can take more than one pit at once.
look-lap = A pit can go round the board and capture.
look-kroo = It is time to sow your big pit.
look-mandarin = You can capture a mandarin.
look-setup = A free turn can lead to a capture.
look-turn = Look for a free turn.
look-turns = In the right order, you get several free turns.
look-clearing = Start your free turns close to your store.
look-chain = Look for a long chain.
look-tuzdyk = You can play for a tuzdyk.
look-combination = A quiet move now wins seeds later.
look-ending = Think about who gets the last seeds.
look-starving = Think about who will run out of moves.
look-rescue = Some seeds are in danger. Save them.
look-overload = Some seeds are in danger. Spoil the count of the pit that aims at them.
look-denial = Your opponent is about to claim a tuzdyk.
look-safety = Most moves leave seeds open. Find a safer move.
look-threat = You can take aim at some seeds.
look-fork = You can make two threats at once.
look-building = Make your big pit bigger.
look-hoarding = Keep your seeds on your own side.
look-waiting = Save up moves that send no seed across.
look-squeeze = Take away your opponent’s waiting moves.
look-race = Whoever empties their row first gets the rest.
look-house = Hold on to your house.
look-front = Keep your front row full.
why-forced = It is your only move.
why-win = It wins the game.
why-win-later = It leads to a win within a few moves.
why-capture = It captures { count-seeds }.
why-harvest = It harvests { count-seeds }.
why-even = It makes a pit even, and captures { count-seeds }.
why-sweep = It takes { count-seeds } from several pits at once.
why-lap = It goes round the board and captures { count-seeds }.
why-kroo = The big pit goes all the way round, and harvests { count-seeds }.
why-mandarin = It captures a mandarin, and scores { $seeds } in all.
why-setup = It earns a free turn, and you can go on to capture { count-seeds }.
why-turn = It earns a free turn.
why-turns = It begins a run of free turns that brings you { count-seeds }.
why-clearing = It clears the pit by your store first. The free turns then bring you { count-seeds }.
why-chain = This turn can bring you { count-seeds }.
why-long-turn = It begins a long turn that brings you at least { count-seeds }.
why-tuzdyk = With it you can claim a tuzdyk.
why-combination = After the best replies, you have a turn that wins { count-seeds }.
why-ending = It leads to the end, where the final count gives you { count-seeds }.
why-starving = Someone soon runs out of moves, and you then get { count-seeds } from the board.
why-rescue = Your opponent was about to take { count-seeds }, and now cannot.
why-overload = It adds to the pit that was about to take { count-seeds }, so that pit now misses.
why-denial = It stops your opponent from claiming a tuzdyk now.
why-safety = { $seeds ->
    [0] It leaves your opponent nothing to take.
   *[other] After it, your opponent can take only { count-seeds } right away.
}
why-threat = It threatens to take { count-seeds } next turn.
why-fork = It makes two threats. Whatever the reply, you can take at least { count-seeds }.
why-building = It builds your big pit up to { count-seeds }.
why-hoarding = It sends no seed across to your opponent.
# In these three, $seeds counts moves.
why-waiting = { $seeds ->
    [one] It leaves you { $seeds } waiting move, which sends no seed across.
   *[other] It leaves you { $seeds } waiting moves, which send no seed across.
}
why-squeeze = { $seeds ->
    [0] It leaves your opponent no waiting move that keeps all their seeds at home.
    [one] It leaves your opponent only { $seeds } waiting move.
   *[other] It leaves your opponent only { $seeds } waiting moves.
}
why-race = { $seeds ->
    [one] Left alone, you can then empty your row in { $seeds } move, and take the rest.
   *[other] Left alone, you can then empty your row in { $seeds } moves, and take the rest.
}
why-house = It keeps your house, with { count-seeds }.
why-front = It keeps { count-seeds } in your front row.

## What is wrong with a move. “It” is the move that was played.
allowed-win = It lets your opponent finish the game and win.
allowed-capture = It lets your opponent capture { count-seeds }.
allowed-harvest = It lets your opponent harvest { count-seeds }.
allowed-even = It lets your opponent make a pit even, and capture { count-seeds }.
allowed-sweep = It lets your opponent take { count-seeds } from several pits at once.
allowed-lap = It lets your opponent go round the board and capture { count-seeds }.
allowed-kroo = It lets your opponent’s big pit go all the way round, and harvest { count-seeds }.
allowed-mandarin = It lets your opponent capture a mandarin, and score { $seeds } in all.
allowed-setup = It lets your opponent take a free turn, and go on to capture { count-seeds }.
allowed-turn = It gives your opponent a free turn.
allowed-turns = It gives your opponent a run of free turns that brings { count-seeds }.
allowed-clearing = It gives your opponent a run of free turns that brings { count-seeds }.
allowed-chain = It gives your opponent a turn that brings { count-seeds }.
allowed-long-turn = It gives your opponent a turn that brings at least { count-seeds }.
allowed-tuzdyk = It lets your opponent claim a tuzdyk.
allowed-combination = A little later, your opponent has a turn that wins { count-seeds }.
allowed-ending = It leads to the end, where the final count gives your opponent { count-seeds }.
allowed-starving = Someone soon runs out of moves, and your opponent then gets { count-seeds } from the board.
spent-hoarding = It sends { count-seeds } across to your opponent.
spent-building = It spends your big pit of { count-seeds }, and harvests nothing.
spent-house = It gives up your house.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Only move
idea-win = Winning the game
idea-capture = Captures
idea-harvest = Ones and twos
idea-even = Odd and even
idea-sweep = Several pits at once
idea-lap = A capture after a lap
idea-kroo = Timing a big pit
idea-mandarin = Mandarins
idea-setup = A free turn, then a capture
idea-turn = Free turns
idea-turns = The order of free turns
idea-clearing = The pit by the store
idea-chain = Long chains
idea-tuzdyk = Claiming a tuzdyk
idea-combination = Thinking ahead
idea-ending = Ending at the right time
idea-starving = Running out of moves
idea-rescue = Saving your seeds
idea-overload = Overloading a pit
idea-denial = Denying a tuzdyk
idea-safety = Safe moves
idea-threat = Threats
idea-fork = Two threats at once
idea-building = Building a big pit
idea-hoarding = Keeping your seeds
idea-waiting = Waiting moves
idea-squeeze = Spoiling waiting moves
idea-race = The race to empty
idea-house = The house
idea-front = The front row

## Lessons
lesson-title = Learn to play
lesson-offer = Teach me
lesson-about = Pick a game and learn it by playing, one idea at a time. Each takes about two minutes.
lesson-step = Step { $n } of { $all }
lesson-skipped = Well done! You skipped step { $n }. Play it to finish the lesson.
lesson-go-to = Step { $n }
lesson-again = Again
lesson-skip = Skip
lesson-next = Next
lesson-sow-to-store = Sowing
lesson-sow-to-store-task = Your side is the red one, with the sun. Tap the pit at the arrow to sow its seeds.
lesson-sow-to-store-done = One seed fell in each hole, your store included. The fuller store wins the game.
lesson-free-turn = A free turn
lesson-free-turn-task = Find the pit whose last seed lands exactly in your store.
lesson-free-turn-done = A last seed in your store lets you move again. Always look for one!
lesson-no-free-turn = No free turn
lesson-no-free-turn-task = Play the marked pit. Its last seed lands exactly in your store.
lesson-no-free-turn-done = By these rules your turn is over all the same.
lesson-capture = A capture
lesson-capture-task = Find the pit whose last seed lands in your empty pit, across from 6 seeds.
lesson-capture-done = That seed and all the seeds facing it go to your store. Beware: your opponent can do it too.
lesson-seed-stays-done = The seeds facing it go to your store, and your own seed stays. Beware: your opponent can do it too.
lesson-lone-capture = Capturing one seed
lesson-lone-capture-task = The marked pit ends in an empty pit that faces nothing. Try it.
lesson-lone-capture-done = In this game the last seed is captured even when nothing faces it.
lesson-forced-chain = The avalanche
lesson-forced-chain-task = Play the marked pit, and watch its last seed land on others.
lesson-forced-chain-done = You pick them all up and sow on, until a last seed lands in an empty pit or your store.
lesson-optional-chain = Sow on, or stop
lesson-optional-chain-task = Play the marked pit. Its last seed lands on others, so choose Sow on.
lesson-optional-chain-done = Whenever a last seed lands on others, you may sow them all on, or stop.
lesson-chain-to-store = Ride the chain
lesson-chain-to-store-task = Find a pit that starts a chain which ends in your store.
lesson-chain-to-store-done = A chain that ends in your store earns a free turn too.
lesson-empty-row = The end
lesson-empty-row-task = The game ends when a row is empty. Play your last pit.
lesson-empty-row-done = Each player adds their own row to their store, and yours is fuller. You are ready to play!
lesson-waiting-row = The end
lesson-waiting-row-task = The game ends when your turn comes and your row is empty. Play your last pit.
lesson-rest-for-nobody-done = The seeds that are left count for nobody, and your store is fuller. You are ready to play!
lesson-sow-round = Sowing
lesson-sow-round-task = Your side is the red one, with the sun. Tap the pit at the arrow to sow its seeds.
lesson-sow-round-done = One seed fell in each pit, and none in a store. Stores hold the harvest, and the fuller one wins.
lesson-harvest = The harvest
lesson-harvest-task = Find the pit whose last seed brings a pit of the other row to 2 or 3.
lesson-harvest-done = Those seeds are your harvest. Guard your own pits of 1 or 2!
lesson-chained-harvest = A bigger harvest
lesson-chained-harvest-task = The pits just before the last one count too, while they hold 2 or 3. Harvest three pits at once.
lesson-chained-harvest-done = The harvest runs backwards until a pit has too few or too many.
lesson-skip-origin = A full lap
lesson-skip-origin-task = Twelve seeds or more go all the way round. Play the marked pit, and keep your eye on it.
lesson-skip-origin-done = The pit that you started from is skipped, so it stays empty.
lesson-starvation = Starvation
lesson-starvation-task = You are behind. Give away your very last seed, and see what happens.
lesson-starvation-done = Your turn came with an empty row, so you take all the seeds left. Never leave your opponent with none!
lesson-feed = Feeding
lesson-feed-task = The other row is empty, so you must feed it. Find the pit whose seeds reach it.
lesson-feed-done = If no pit can feed it, the game ends and you keep the seeds of your row.
lesson-grand-slam = The grand slam
lesson-grand-slam-task = The marked pit would harvest every seed of the other row. Try it.
lesson-grand-slam-done = The move stands, but it harvests nothing: your opponent must be left something to play.
lesson-stalemate = Stalemate
lesson-stalemate-task = These two seeds have chased each other round the board. Sow once more.
lesson-stalemate-done = The same position came back, so the game ends and the stores decide. You are ready to play!
lesson-single-waits = Single seeds wait
lesson-single-waits-task = A single seed may not move while a pit holds more. Find the pit that you can play.
lesson-single-waits-done = Single seeds move only when nothing else can.
lesson-slam-again = The grand slam
lesson-slam-again-task = The marked pit harvests every seed of the other row. Play it, and then feed that row.
lesson-slam-again-done = After a grand slam you move again, to give the other player something to play.
lesson-leave-one = Sowing
lesson-leave-one-task = Your side is the red one, with the sun. Tap the pit at the arrow to sow its seeds.
lesson-leave-one-done = One seed stayed behind. The rest fell one in each hole, your store included. The fuller store wins.
lesson-even = Even pits
lesson-even-task = Find the pit whose last seed makes a pit of the other row even.
lesson-even-done = You take that whole pit. Guard your own odd pits!
lesson-empty-takes-all = The end
lesson-empty-takes-all-task = You are behind. Play your last seed, and see what happens.
lesson-empty-takes-all-done = Whoever empties their row takes all that is left. You are ready to play!
lesson-sow-kazan = Sowing
lesson-sow-kazan-task = Your side is the red one, with the sun. Tap the pit at the arrow to sow its seeds.
lesson-sow-kazan-done = One seed stayed behind, and the rest fell one in each pit. The long kazans hold what you capture.
lesson-single-moves = A single seed
lesson-single-moves-task = The marked pit holds just one seed. Play it.
lesson-single-moves-done = A single seed does not stay behind. It moves on, and it can capture too.
lesson-tuzdyk = The tuzdyk
lesson-tuzdyk-task = Find the pit whose last seed brings a pit of the other row to exactly 3.
lesson-tuzdyk-done = That pit is now your tuzdyk. You can have only one, and never pit 9.
lesson-toll = Your tuzdyk pays
lesson-toll-task = Play the marked pit, and watch the seed that falls in your tuzdyk.
lesson-toll-done = Every seed that falls there goes to your kazan, whoever sows it.
lesson-majority = The end
lesson-majority-task = More than half of all seeds wins the game. Find the capture that gets you there.
lesson-majority-done = Each player then adds their own row to their kazan. You are ready to play!
lesson-sow-clockwise = Sowing
lesson-sow-clockwise-task = Your side is the red one, with the sun. Tap the pit at the arrow to sow its seeds.
lesson-sow-clockwise-done = One seed fell in each hole, clockwise, your store included. The fuller store wins the game.
lesson-relay = Sowing on
lesson-relay-task = Play the marked pit, and watch its last seed land on others.
lesson-relay-done = You pick them all up and sow on, until a last seed lands in an empty pit.
lesson-shot = A shot
lesson-shot-task = The marked pit ends in an empty pit of your row, across from many seeds. Play it.
lesson-shot-done = That is a shot: your seed and all the seeds facing it go to your store.
lesson-shot-after-store-done = That is a shot: both pits go to your store. It counts only once your hand has passed your store.
lesson-both-hands = Both at once
lesson-both-hands-task = A game opens with a race: both players pick a pit in secret. Pick the marked one.
lesson-both-hands-done = Your hand was the first to end in an empty pit, so you move next. From now on you take turns.
lesson-empty-board = The end
lesson-empty-board-task = A player with an empty row passes, and play goes on until no seed is left. Play the last one.
lesson-empty-board-done = The board is empty, and your store is fuller. You are ready to play!
lesson-two-rows = Your two rows
lesson-two-rows-task = The two red rows are yours. Tap the marked pit, and then the green arrow.
lesson-two-rows-done = Seeds go round your own two rows, either way. A pit needs two seeds or more to move.
lesson-facing-capture = A capture
lesson-facing-capture-task = Find the pit whose last seed lands on a seed in your front row, across from 3 seeds.
lesson-facing-capture-done = You take the facing seeds, and sow them along your front row from its end. If you can capture, you must.
lesson-nearer-end = Which end?
lesson-nearer-end-task = The marked pit captures near the end of your row. Play it, and watch where the seeds come in.
lesson-nearer-end-done = At the two outer pits, they come in at that end. Elsewhere your hand keeps its direction.
lesson-capture-again = Again and again
lesson-capture-again-task = The captured seeds can capture too. Play the marked pit.
lesson-capture-again-done = Only a move that starts with a capture can capture again. Any other is called a takasa.
lesson-clear-front-row = Winning
lesson-clear-front-row-task = The other front row has seeds in only one pit. Capture them.
lesson-clear-front-row-done = You win when the other front row is empty, or your opponent cannot move. That is all of Bao for beginners!
lesson-reserve = The reserve
lesson-reserve-task = In full Bao, 22 of your seeds start in reserve. Tap the marked pit, and then the green arrow.
lesson-reserve-done = While you have a reserve, each move adds one seed to a front pit that has some, and starts from there.
lesson-reserve-capture = Capturing at once
lesson-reserve-capture-task = The marked pit faces seeds, so adding a seed captures them. The green arrow picks the end that they enter.
lesson-reserve-capture-done = At the four middle pits you choose the end. Here too, if you can capture, you must.
lesson-house = The house
lesson-house-task = The square pit is your house. Sow the marked pit towards it.
lesson-house-done = While you have a reserve, a takasa stops in a house of six or more. So the house keeps growing.
lesson-sow-house = Sowing the house
lesson-sow-house-task = The marked pit captures, and the move ends in your house. Play it, and choose Sow on.
lesson-sow-house-done = After a capture you may stop there, or sow the house. Once it has been emptied, it is an ordinary pit.
lesson-takasia = Takasia
lesson-takasia-task = The reserves are empty, and nobody can capture. Sow the marked pit to threaten just one pit.
lesson-takasia-done = That pit is blocked for one move, so its seeds cannot run away. You are ready to play!
lesson-either-way = Either way
lesson-either-way-task = The red fields are yours, and the seeds are called citizens. Tap the marked field, and then the green arrow.
lesson-either-way-done = You may sow either way. Then look at the next hole. It is an end with a mandarin, so your turn is over.
lesson-next-field = The next field
lesson-next-field-task = Sow the marked field towards the green arrow, and watch the field after your last citizen.
lesson-next-field-done = If the next field has citizens, on either side, you pick them up and sow on.
lesson-gap = A capture
lesson-gap-task = This time the next field will be empty. Sow the marked field towards the green arrow.
lesson-gap-done = You pat the empty field, and capture everything in the hole beyond it.
lesson-gap-chain = A chain of captures
lesson-gap-chain-task = Look at the other row: empty, full, empty, full. Sow the marked field towards it.
lesson-gap-chain-done = You go on capturing for as long as an empty hole and a full one follow.
lesson-mandarin = The mandarin
lesson-mandarin-task = The big stones are mandarins. Sow the marked field towards the green arrow to capture one.
lesson-mandarin-done = A mandarin counts for ten, and the citizens beside it come too.
lesson-refill = Borrowing
lesson-refill-task = You have one citizen left, and have won only 3. Sow it, and see what happens.
lesson-refill-done = When all your fields are empty, you pay five to fill them. You borrowed 2, which your next captures pay back.
lesson-empty-ends = The end
lesson-empty-ends-task = The game ends when both ends are empty. Capture the last mandarin.
lesson-empty-ends-done = Each player adds the citizens of their own fields, and you have more. You are ready to play!

## Puzzles
puzzle-title = Puzzles
puzzle-loading = Loading the puzzles…
puzzle-not-loaded = The puzzles could not be loaded. { $cause }
puzzle-progress = { $n } of { $all } solved
puzzle-streak = { $n ->
    [one] { $n } day in a row
   *[other] { $n } days in a row
}
puzzle-of-the-day = Puzzle of the day
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-numbered = Puzzle { $n }
puzzle-your-move = Your move
puzzle-win = Only one pit wins this game. Find it.
puzzle-gain = One pit is far better than the rest. Find it.
puzzle-take = { $n ->
    [one] Capture { count-seeds } in { $n } move.
   *[other] Capture { count-seeds } in { $n } moves.
}
puzzle-harvest = { $n ->
    [one] Harvest { count-seeds } in { $n } move.
   *[other] Harvest { count-seeds } in { $n } moves.
}
puzzle-bank = { $n ->
    [one] Get { count-seeds } into your store in { $n } move.
   *[other] Get { count-seeds } into your store in { $n } moves.
}
puzzle-go-on = That’s it. Keep going!
puzzle-hint = Try the marked pit, { $pit }.
puzzle-solved = Solved!
puzzle-won = That was the only way to win.
puzzle-gained = That was the best line by far.
puzzle-also-wins = That wins too, though one pit was better still.
puzzle-good-try = Not bad, but you can do better.
puzzle-next = Next
puzzle-for-you = A puzzle for you
puzzle-for-you-about = They get harder as you solve them.
puzzle-rated = Rated { $n }
puzzle-themes = By theme
puzzle-all = All puzzles

## The analysis board
analysis-title = Analysis
analysis-open = Analyse
analysis-show = Show
analysis-moves = Moves
analysis-thinking = Thinking…
analysis-engine = Advice
analysis-engine-off = The computer’s advice is off.
analysis-unseen = Both choose unseen. These scores assume that the other player guesses the choice.
analysis-best = Best lines
analysis-think-longer = Think longer
analysis-stop = Stopping: { $score }.
analysis-exact = { $you ->
    [true] Your lead at the end, with best play.
   *[false] The lead of { $name } at the end, with best play.
}
analysis-estimate = { $you ->
    [true] Your likely lead at the end.
   *[false] The likely lead of { $name } at the end.
}
analysis-chance = { $you ->
    [true] Your chance of winning.
   *[false] The chance that { $name } wins.
}
analysis-pit-exact = Score { $score }, proved.
analysis-pit-estimate = Score about { $score }.
analysis-pit-chance = Chance of winning: { $score }.
analysis-list = Moves. The left and right arrow keys step through them, and up and down change variation.
analysis-no-moves = Play moves for both sides on the board. Each pit shows how many seeds ahead or behind it would leave you at the end.
analysis-no-moves-chance = Play moves for both sides on the board. Each pit shows your chance of winning after its better direction.
analysis-annotate = Annotate
analysis-comment = Comment
analysis-play = Play from here
analysis-promote = Make main line
analysis-remove = { $n ->
    [one] Delete move
   *[other] Delete { $n } moves
}
analysis-removed = { $n ->
    [one] { $n } move was deleted.
   *[other] { $n } moves were deleted.
}
analysis-left-played = This is no longer the game as it was played. My games keeps that too.
analysis-restore-played = Bring it back
analysis-mistake = A mistake that cost { count-seeds }
analysis-refused = That cannot go on the analysis board. { $cause }
analysis-failed = The computer cannot analyse. { $cause }
mark-title = Mark the move
mark-brilliant = Brilliant
mark-good = Good
mark-interesting = Interesting
mark-dubious = Dubious
mark-mistake = Mistake
mark-blunder = Blunder
tags-title = Details
tags-event = Event
tags-site = Place
tags-date = Date
tags-round = Round
tags-annotator = Annotator

## The explorer: what was played from this position in My games
explorer-title = Explorer
explorer-about = Results are for whoever makes the move.
explorer-move = Move
explorer-games = Games
explorer-results = Won · drawn · lost
# The heading of a narrow column, with the move's exact score.
explorer-value = Value
explorer-none = No game in My games goes on from this position.

## Playing a position out against the top level
playout-title = Play it out
playout-against = Against the top level
playout-about = You will be told if a move spoils the result.
playout-win-gone = The win has slipped away
playout-draw-gone = The draw has slipped away
playout-in-doubt = That may have cost you the game

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = With best play you win by { count-seeds }.
outlook-draw = With best play it is a draw.
outlook-loss = Against best play you lose by { count-seeds }.
outlook-ahead = You should win by about { count-seeds }.
outlook-close = It should be close.
outlook-behind = You will probably lose by about { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Best move
best-barred = Fair play: Best move opens once your game has ended.
best-how-many = How many seeds are in it?
best-pit = { $you ->
    [true] Your pit { $pit }
   *[false] Opponent’s pit { $pit }
}
best-store = { $you ->
    [true] Your store
   *[false] Opponent’s store
}
best-reserve = { $you ->
    [true] Your reserve
   *[false] Opponent’s reserve
}
best-previous = Previous
best-entered = That is the whole board
best-total = Seeds: { $n } of { $all }
best-mirrored = Both rows are alike. If yours differ, keep entering.
best-wrong-total = That makes { count-seeds }, but this game has { $n }.
best-too-many = Too many numbers. This board takes { $n }.
best-unclear = Put spaces between the counts, and write 0 for an empty pit.
best-typed = Type or paste the counts
best-typed-about = Give them in the order of sowing: your pits and store, then your opponent’s. Put spaces or commas between them.
best-play = Play pit { $pit }
best-step = { $n } of { $all }
best-banks = The whole turn brings you { count-seeds }.
best-their-move = What did your opponent play?
best-their-move-about = Play that move on this board.
best-next-board = New board

## The review
review-title = Review
review-about = The computer goes through the game and shows where it was won and lost.
review-start = Review the game
review-working = Reviewing the game…
review-done = Tap the graph or a move to see that moment.
review-flawless = No costly move was found. Well played!
review-costliest = Biggest mistakes
review-played = { $you ->
    [true] Move { $n }: you played { $move }
   *[false] Move { $n }: { $name } played { $move }
}
review-cost = It cost { count-seeds }.
review-cost-about = It cost about { count-seeds }.
review-cost-chance = The chance of winning fell from { $from } to { $to }.
review-turned = The game turned here.
review-missed = There was something better.
review-no-reason = There is no simple reason. The loss comes much later.
review-finest = Best move of the game
review-finest-own = Your best move
review-walk = Find better moves
review-find = Find a better move
walk-task = { $move } was played here. Can you do better?
walk-found = That is better!
walk-found-best = That is the best move!
walk-found-good = That is a good move.
walk-show = Show me
walk-mistake = The mistake: { $move }
walk-best = The best move: { $move }
walk-see-why = Now see what the mistake did.
walk-misses = It misses the chance that you will see next.
review-try-again = Try again from here
review-graph = The lead through the game: { $name }
review-ahead = { $you ->
    [true] Better for you
   *[false] Better for { $name }
}
review-point = Moves played: { $n }. Lead: { $score }
review-point-chance = Moves played: { $n }. Chance of winning: { $score }

## The position editor
editor-title = Set up a position
editor-open = Set up
editor-tap = Tap a pit to
editor-add = Add a seed
editor-remove = Take one
editor-empty = Empty it
editor-tuzdyk = Tuzdyk
editor-house = House
editor-mandarin = Mandarin
editor-store = Store of { $name }
editor-reserve = Reserve of { $name }
editor-end = The end after { $pit }
editor-mover = To move
editor-position = Position as text
editor-clear = Clear the board
editor-reset = Usual start
editor-total = { count-seeds } in all, of at most { $n }.
editor-over = The game would be over at once in this position.

## Import and export
export-title = Export
export-text = Record of the game
export-save = Save as a file
export-copy = Copy
export-more = My games exports a whole collection, or everything.
import-title = Import
import-about = Paste games, moves, a position or a friend’s link, or drop a file here. Oware Game Notation, Togyzkumalak records and PlayStrategy games are understood.
import-text = Game, moves or position
import-assume = If it does not name its game, it is
import-open = Open
import-file = Choose a file
import-working = Importing…
import-unreadable = The file cannot be read: { $cause }
import-at-line = Line { $n }: { $cause }
import-too-large = A file holds at most { $n } MB.
import-too-many-games = A file holds at most { $n } games.
import-too-many-tags = A game has at most { $n } tags.
import-too-many-moves = A game holds at most { $n } moves, variations included.
import-no-game = There is no game, list of moves or position in it.
import-bad-tag = The tag in “{ $text }” cannot be read. Write it as [Name "value"].
import-contradiction = The tag { $text } is given two different values.
import-which-game = “{ $text }” is a name for several games. Which one is this?
import-numbers = It is not clear what these numbers mean. Pits are written { $pits }, and a position as { $text }.
import-not-a-move = “{ $text }” is not a move. Comments go in curly braces.
import-not-a-bao-move = “{ $text }” is not a move. A remark goes after a semicolon.
import-wrong-harvest = Move { $n }, { $text }, really harvests { count-seeds }. Check the moves and the game’s name.
import-misfit = Move { $n }, { $text }, is { $played } by the rules. Check the moves before it.
import-unplayable = Move { $n }, { $text }, cannot be played. Check the moves before it.
import-no-direction = Move { $n }, { $text }, can go either way. Add L or R.
import-out-of-order = Move { $n } is out of order: moves are missing or repeated before it.
import-unpaired = The bracket “{ $text }” has no partner.
import-early-variation = A variation must follow the move that it replaces.
import-one-or-several = These lines could be one game or several. Join them, or end each game with *.
import-not-text = This is not plain text in an encoding that can be read. Save it as UTF-8 text and try again.
import-not-a-backup = This is JSON, but not a backup of this game.
import-backup-cut-off = The backup is cut off before its end. Copy or download it again.
import-backup-damaged = The backup is damaged. Use a copy that has not been changed.
import-null-move = “--” skips a turn, which the rules do not allow. Remove that line of play, or put it in curly braces.
import-markup = “{ $text }” is the markup of a web page. Copy the game as the page shows it, or remove the markup.
import-diagram = A diagram of the board stands among the moves. Remove it, or put it in curly braces.
