import type { AnyMove, Move, State } from "./index.js";

export interface MancalaGameElement extends HTMLElement {
  /** Resolves once the element is in the page and its board is there. Rejects if the game cannot load. */
  readonly ready: Promise<void>;
  /** `null` until `ready`. */
  readonly state: State | null;
  /** Plays for whoever is to move. A refused move gives `false`, a message and `mancala-error`. */
  play(move: AnyMove): boolean;
  /** Goes back to a person's last decision, or one step in a replay. */
  undo(): void;
  /** Goes back to the game that the attributes describe. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "mancala-game": MancalaGameElement;
  }
  interface GlobalEventHandlersEventMap {
    "mancala-move": CustomEvent<{ move: Move; state: State }>;
    "mancala-end": CustomEvent<{ state: State }>;
    "mancala-error": CustomEvent<{ message: string }>;
  }
}
