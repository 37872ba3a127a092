import type { End, Move, Side, State, Timeout } from "./index.js";

/** The attributes, as a template gives them. */
export interface MancalaGameAttributes {
  /** A rule set, such as `kalah` or `bantumi,seeds=4`. */
  rules?: string;
  /** The start position. */
  position?: string;
  /** Moves from the start. More of them are animated. */
  moves?: string;
  /** How the players ended the game. */
  end?: End | Timeout;
  /** A person, or a level from 1 to 8. */
  south?: "human" | number | `${number}`;
  /** A person, or a level from 1 to 8. */
  north?: "human" | number | `${number}`;
  /** A replay without moves is a diagram. */
  mode?: "play" | "replay" | "puzzle";
  /** Where a replay opens. */
  ply?: "end" | number | `${number}`;
  /** Has a replay play itself. */
  autoplay?: boolean;
  /** A puzzle's moves, with the replies. */
  solution?: string;
  /** South's name. */
  "south-name"?: string;
  /** North's name. */
  "north-name"?: string;
  /** Who sits at the bottom. */
  view?: Side;
  /** With `none`, the board stands alone. */
  controls?: "all" | "none";
  /** Shows the pits' names. */
  labels?: boolean;
  /** Pits to highlight, such as `Dc`. */
  marks?: string;
  /** How fast the seeds move. */
  speed?: "slow" | "normal" | "fast" | "instant";
  /** What the board and its seeds are made of. */
  set?: "glass" | "nickernuts" | "pebbles" | "kumalaks" | "cowries" | "chalk";
  /** The colours around the board. */
  theme?: "auto" | "light" | "dark";
  /** The language. */
  lang?: string;
  /** A name under which the game is kept in `localStorage`. */
  "storage-key"?: string;
}

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<Rest>}` : Name;
type Properties = { [Name in keyof MancalaGameAttributes as CamelCase<Name>]: MancalaGameAttributes[Name] };

/** Each attribute is a property too, which reads as `""` while the attribute is absent. */
export interface MancalaGameElement
  extends HTMLElement, Record<Exclude<keyof Properties, "autoplay" | "labels" | "lang">, string> {
  autoplay: boolean;
  labels: boolean;
  /** Resolves once the element is in the page and its board is there. Rejects if the game cannot load. */
  readonly ready: Promise<void>;
  /** `null` until `ready`. */
  readonly state: State | null;
  /** Plays for whoever is to move. A refused move gives `false`, a message and `mancala-error`. */
  play(move: Move): boolean;
  /** Goes back to a person's last decision, or one step in a replay. */
  undo(): void;
  /** Goes forward again. */
  redo(): void;
  /** Goes to where this many moves are on the board, or as near as there are. */
  seek(ply: number | "end"): void;
  /** Goes back to the game that the attributes describe. */
  reset(): void;
}

export interface MancalaGameEvents {
  /** A visitor is about to move. Cancel it to refuse the move. */
  "mancala-before-move": CustomEvent<{ move: Move }>;
  /** A new move is made, by anyone. */
  "mancala-move": CustomEvent<{ move: Move; state: State }>;
  /** The game has ended. */
  "mancala-end": CustomEvent<{ state: State }>;
  /** The animation has caught up. */
  "mancala-settled": CustomEvent<{ state: State }>;
  /** The visitor has solved the puzzle. */
  "mancala-solved": CustomEvent<{ state: State }>;
  /** Something is wrong. */
  "mancala-error": CustomEvent<{ message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "mancala-game": MancalaGameElement;
  }
  interface GlobalEventHandlersEventMap extends MancalaGameEvents {}
}

type Listeners = {
  [Type in keyof MancalaGameEvents as `on${Type}`]?: (event: MancalaGameEvents[Type]) => void;
};
type GameRef = { current: MancalaGameElement | null } | ((element: MancalaGameElement | null) => void) | null;

// It names nothing of React's, so that it does no harm in a project without React.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "mancala-game": MancalaGameAttributes &
        Properties &
        Listeners & { ref?: GameRef } & (this extends { div: infer Div } ? Omit<Div, "ref"> : unknown);
    }
  }
}

// The same for Svelte.
declare module "svelte/elements" {
  interface SvelteHTMLElements {
    "mancala-game": MancalaGameAttributes & Listeners & (this extends { div: infer Div } ? Div : unknown);
  }
}
