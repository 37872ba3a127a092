/** A move as its game spells it: a pit such as `A` or `f`, with a direction in Bao (`A6L`) and Ô ăn quan (`cR`), or where a chain waits `r` to sow on and `s` to stop. */
export type Move = string;

/** South moves first. */
export type Side = "south" | "north";

/** An end that the players chose. */
export type End = "agreed" | "south-resigned" | "north-resigned";

/** A loss on time. */
export type Timeout = "south-timeout" | "north-timeout";

export interface Result {
  /** `null` for a draw. */
  winner: Side | null;
  /** South's score after the final count. A debt in Ô ăn quan is negative, and Bao, which has no score, gives 0. */
  south: number;
  north: number;
  reason:
    | "empty-row"
    | "starvation"
    | "no-legal-move"
    | "majority"
    | "stalemate"
    | "empty-board"
    | "empty-ends"
    | "cannot-pay"
    | "already-over"
    | End
    | Timeout;
}

export interface State {
  /**
   * The rule set, such as `bantumi,seeds=4`: a preset and any options. The presets are `bantumi`, `kalah`, `avalanche`,
   * `awele`, `oware`, `ouril`, `mangala`, `togyzkumalak`, `bestemshe`, `congkak`, `sungka`, `bao`, `kujifunza` and `oanquan`.
   */
  readonly rules: string;
  /** In most games South's pits, North's, both stores and the side to move: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. */
  readonly position: string;
  /** The moves so far, with nothing between them. */
  readonly moves: string;
  readonly legal: Move[];
  /** `null` while the game goes on. */
  readonly result: Result | null;
}

export interface Game extends State {}

/** A game that accepts only legal moves. */
export class Game {
  /** @throws An `Error` whose `cause` is the name of the option at fault. */
  constructor(options?: { rules?: string; position?: string; moves?: string; end?: End | Timeout });
  /** Who is to move, or `null` once the game is over. */
  readonly turn: Side | null;
  /** @throws An `Error` with the cause `"move"`. The game is then unchanged. */
  play(move: Move): void;
  /** Takes back one move, and returns whether there was one. */
  undo(): boolean;
}

export interface MoveScore {
  move: Move;
  /** The expected final margin in seeds, for the side to move. In Bao, the expected result: a win is all the seeds. */
  score: number;
  /** Whether the score is proved rather than estimated. */
  exact: boolean;
  /** The move and the best play after it. */
  line: string;
}

/** The computer. It thinks in a worker, which starts with the first search. */
export class Engine {
  /** The move that a level from 1 to 8 plays. The default is 8. */
  bestMove(game: Game, options?: { level?: number; signal?: AbortSignal }): Promise<Move>;
  /** Every legal move, best first, after at most `time` milliseconds. The default is 1000. */
  scores(game: Game, options?: { time?: number; signal?: AbortSignal }): Promise<MoveScore[]>;
  /** Stops the worker and rejects running searches. A later search starts it again. */
  close(): void;
}
