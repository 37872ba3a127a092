// Every screen and every state of the table, and how to get there. `label` is a message's id.

const NAMES = "south-name=Wilhelmina&north-name=Maximilian";
const AGAINST = "rules=kalah&north=6";
/** South's F earns a free turn, and C then captures. */
const OPEN = "position=4-4-1-0-4-1-4-4-9-4-4-4-3-2-S";
/** South's F loses a game that is won. */
const SLIP = "position=0-1-0-5-0-3-1-2-0-9-0-0-10-17-S";
const CHAIN = "rules=bantumi,seeds=4,chain=optional";
const WON = "position=0-0-0-0-0-1-0-0-0-0-0-1-30-16-S";
const LOST = "position=0-0-0-0-0-1-0-0-0-0-0-1-4-42-S";
const MAJORITY = "rules=awele&position=2-2-2-2-2-2-1-1-1-1-1-1-27-3-S";
const STRICT = "clock=600+10&aids=off&best-of=3";
const FACING = `seating=face-to-face&${NAMES}`;
const LARGE = { large_and_clear: true };

const PLAYABLE = '[data-pit][aria-disabled="false"]';
const RESULT = ".result:not(.counting)";
const pit = (name) => `[data-pit="${name}"][aria-disabled="false"]`;
const label = (id) => ({ label: id });
const fromMenu = (id) => [{ wait: PLAYABLE }, label("menu-title"), label(id)];

const state = (address, shows = PLAYABLE, steps = [], more = {}) => ({ address, shows, steps, ...more });
const game = (link, ...rest) => state(`./#${link}`, ...rest);
/** With players, a collection, stars and games of every kind. */
const used = (route, shows, steps) => state(`./#${route}`, shows, steps, { hasLibrary: true });
const embedded = (attributes, ...rest) => state(`guest.html#${attributes}`, ...rest);

export const STATES = {
  "the welcome": game("", ".welcome .layers"),
  "a game against the computer": game(AGAINST),
  "a hint": game(`rules=kalah&${OPEN}&north=6`, ".pointer", [
    label("play-hint"),
    { wait: ".pit .mark" },
    label("play-hint"),
  ]),
  "a free turn": game(`rules=kalah&${OPEN}&north=6`, ".reward", [pit("F"), { wait: PLAYABLE }]),
  "a capture": game(`rules=kalah&${OPEN}&${NAMES}`, pit("a"), [pit("C")]),
  "a waiting chain, with Redo": game(`${CHAIN}&moves=Ar&${NAMES}`, ".asking .redo", [label("play-undo")]),
  "a question, with Redo": game(`${MAJORITY}&moves=A&${NAMES}`, ".asking .redo", [label("play-undo")]),
  "a timed match": game(`${CHAIN}&${STRICT}&${NAMES}`, pit("a"), [pit("B"), label("play-stop")]),
  "a paused game": game(`${AGAINST}&clock=600+10`, ".resume", [pit("C"), label("clock-pause")]),
  "face to face": game(`rules=oware&moves=Aa&${FACING}`),
  "face to face, at a question": game(`${MAJORITY}&${FACING}`, ".asking"),
  "face to face, on the clock": game(`rules=oware&${STRICT}&${FACING}`, pit("a"), [pit("A")]),
  "a game by link": game(`rules=oware&game=g&view=south&${NAMES}`, ".send", [pit("A")]),
  "a notice": game(`${AGAINST}&colour=red`, ".notice"),
  "a win": game(`rules=kalah&${WON}&north=6`, RESULT, [pit("F")]),
  "a heavy loss": game(`rules=kalah&north=1&moves=DaCDcBeBbeCfDcEdBfeDaFbAdBfEefaFCceEbAaBbF`, ".fairer"),
  "a game of a match": game(`rules=kalah&${LOST}&${STRICT}&${FACING}`, RESULT, [pit("F")]),
  "nine pits": game(`rules=togyzkumalak&moves=Fa&${NAMES}`),
  "nine pits, on the clock": game(`rules=togyzkumalak&clock=300&${NAMES}`, pit("a"), [pit("A")]),
  "a result on a deep board": game(`rules=bao&moves=A6L&end=south-resigned&${NAMES}`, RESULT),
  "two hands, face to face": game(`rules=congkak&${FACING}`),
  "Bao, at a direction": game(`rules=bao&moves=A6L&${NAMES}`, ".direction", [pit("a5")]),
  "Bao, at the house": game(`rules=bao&moves=A6La5RA3Ra5LA8R&${NAMES}`, ".asking"),
  "a debt": game(`rules=oanquan&position=0-0-0-0-0-3Q-0-0-3-1-2-4Q-3-34-N&moves=dR&${NAMES}`),
  "large and clear": game(`rules=kalah&${OPEN}&${NAMES}`, pit("a"), [pit("C")], { aids: LARGE }),
  "large and clear, face to face": game(`rules=kalah&clock=300&${FACING}`, pit("a"), [pit("A")], {
    aids: LARGE,
  }),
  "a replay": used("/games", ".progress", [label("games-replay")]),

  "the menu": game(`${MAJORITY}&moves=Aa&${NAMES}`, ".commands", [label("menu-title")]),
  "New game": used("/new", ".answer"),
  "New game, with its games": used("/new", ".game-card", [".answer"]),
  "New game, with its opponents": used("/new", ".others .opponent", ["li + li > .answer"]),
  "the rules": game("rules=awele", ".prose .layers", [label("rules-title")]),
  "Our rules": game("/our-rules/Wilhelmina/kalah,chain=optional", ".example .layers"),
  Settings: used("/settings", ".backups"),
  "My games": used("/games", ".games .row", [label("games-other-actions")]),
  Players: used("/players", ".head-to-head"),
  "a player's choices": used("/players", ".swatches", [label("players-edit")]),
  Import: game("/import", ".fault:not(:empty)", [label("import-open")]),
  "a link to share": game("rules=oware&moves=Aa", ".qr", fromMenu("share-title")),
  "a picture": game("rules=togyzkumalak", ".figure", [...fromMenu("share-title"), label("share-picture")]),
  "a snippet": game("rules=oware&moves=Aa", ".embed-preview .layers", [
    ...fromMenu("share-title"),
    label("embed-title"),
  ]),

  "the lessons": used("/learn", ".game-card"),
  "a lesson": game("/learn/awele/5", ".card"),
  "a lesson's step that is done": game("/learn/kalah/1", ".card.solved", [".suggested"]),
  "a lesson of Bao": game("/learn/bao/8", ".card"),
  Train: used("/train/kalah", ".units"),
  "a unit of the course": game("/train/oware/waiting/1", ".card"),
  "the puzzles": used("/puzzles", ".daily"),
  "a puzzle": game("/puzzles/togyzkumalak/17", ".card"),
  Analysis: game(`rules=oware&moves=AaBb&${NAMES}`, ".note", fromMenu("analysis-title")),
  "Analysis of nine pits": game("rules=togyzkumalak&moves=Fa", ".note", fromMenu("analysis-title")),
  "Analysis of Bao": game("rules=bao&moves=A6L", ".note", fromMenu("analysis-title")),
  "Analysis, large and clear": game("rules=kalah", ".note", fromMenu("analysis-title"), { aids: LARGE }),
  "a review": game("rules=bantumi&moves=AaBb&end=south-resigned", ".mistake", [label("review-title")]),
  "a mistake that is gone through": game(`rules=kalah&${OPEN}&moves=A&end=south-resigned`, ".card.missed", [
    label("review-title"),
    label("review-walk"),
    label("walk-show"),
  ]),
  "the explorer": used("/analysis", ".explorer", [label("replay-first"), label("explorer-title")]),
  "a playout": game(`rules=kalah&${SLIP}`, ".card.missed", [
    ...fromMenu("analysis-title"),
    label("playout-title"),
    pit("F"),
  ]),
  "Best move": game("/best/kalah", ".amiss", Array(14).fill(".keypad .button:nth-child(2)")),
  "Best move in Bao": game("/best/bao", ".keypad"),
  "the answer of Best move": game("/best/bantumi", ".suggested", [".pad .primary"]),
  "a record's details": game("/analysis", ".panel-body .field", [label("tags-title")]),
  Export: game("/analysis/export", "dialog textarea"),
  "the editor": game("/editor", ".editing .layers"),
  "a worksheet": game("/print/puzzles/kalah/easy", ".paper"),

  "an embedded game": embedded(`rules=kalah&moves=A&${NAMES}`),
  "an embedded question": embedded(`${CHAIN}&moves=A`, ".asking"),
  "an embedded result": embedded(`rules=kalah&${WON}&moves=F&${NAMES}`, RESULT),
  "an embedded replay": embedded(`rules=oware&mode=replay&moves=AaBb&labels&${NAMES}`, ".progress"),
  "an embedded puzzle": embedded("rules=kalah&mode=puzzle&solution=C", ".wrong", [pit("A")]),
};
