// `<mancala-game>` as the page sees it: attributes, members, events and its life in the DOM.
//
// This file is part of embed.js, which a browser may keep cached while the site moves on. So `Boards`
// and `Board` below, which the site's current version supplies, must stay compatible.

import { messageOf } from "../failure.js";
import { ATTRIBUTES, adoptEarlyProperties, reflectAttributes } from "./attributes.js";
import hostStyle from "./host.css";

/**
 * @typedef {object} Board
 * @property {() => import("../package/public/index.js").State} state
 * @property {(move: string) => boolean} play
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(ply: string) => void} seek
 * @property {() => void} reset
 * @property {() => void} update Reads the attributes again.
 * @property {() => string | undefined} close Frees everything, and returns what `open` needs to resume the game.
 *
 * @typedef {(type: string, detail: object) => void} Emit
 *
 * @typedef {object} Boards
 * @property {(element: HTMLElement) => Promise<void>} prepare Loads what the attributes call for.
 * @property {(element: HTMLElement, emit: Emit, kept?: string) => Board} open
 * @property {(element: HTMLElement) => Promise<void>} drawn
 */

/** @param {() => Promise<Boards>} startBoards Called when the first element needs it. */
export function defineElement(startBoards) {
  if (customElements.get("mancala-game")) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(hostStyle);
  /** @type {Promise<Boards> | undefined} */
  let starting;

  class MancalaGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #root = this.attachShadow({ mode: "open" });
    /** @type {Board | undefined} */
    #board;
    /** The game while the element is out of the page. @type {{ game?: string, state: object } | undefined} */
    #kept;
    #attributesChanged = false;
    /** @type {CustomEvent[]} */
    #events = [];
    #dispatching = false;
    #ready = deferred();

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      adoptEarlyProperties(this);
    }

    get ready() {
      return this.#ready.promise;
    }

    get state() {
      return this.#call((board) => board.state()) ?? this.#kept?.state ?? null;
    }

    /** @param {unknown} move */
    play(move) {
      return this.#command("play", (board) => board.play(String(move))) ?? false;
    }

    undo() {
      this.#command("undo", (board) => board.undo());
    }

    redo() {
      this.#command("redo", (board) => board.redo());
    }

    /** @param {unknown} ply */
    seek(ply) {
      this.#command("seek", (board) => board.seek(String(ply)));
    }

    reset() {
      this.#command("reset", (board) => board.reset());
    }

    connectedCallback() {
      this.#refresh();
    }

    disconnectedCallback() {
      // A move within the page removes and inserts in one go, and should not disturb the game.
      queueMicrotask(() => {
        if (this.isConnected) return;
        if (this.#board) this.#kept = { state: this.#board.state(), game: this.#board.close() };
        if (this.#board || this.#ready.failed) this.#ready = deferred();
        this.#board = undefined;
      });
    }

    attributeChangedCallback() {
      if (!this.#board) return;
      // Attributes that are set together take effect together: new moves may not fit the old rules.
      this.#attributesChanged = true;
      queueMicrotask(() => this.#call(() => {}));
      this.#refresh();
    }

    async #refresh() {
      try {
        const boards = await (starting ??= startBoards());
        let lang;
        while (lang !== this.lang) {
          lang = this.lang;
          await boards.prepare(this);
        }
        if (!this.isConnected) return;
        if (this.#board) return this.#board.update();
        this.#board = boards.open(this, this.#emit, this.#kept?.game);
        const ready = this.#ready;
        await boards.drawn(this);
        ready.resolve();
      } catch (error) {
        // The next element to enter the page tries again.
        starting = undefined;
        this.#fail(error);
      }
    }

    /** @param {unknown} error */
    #fail(error) {
      const message = `Mancala cannot start: ${messageOf(error)}.`;
      const alert = Object.assign(document.createElement("p"), {
        className: "failure",
        textContent: message,
      });
      alert.setAttribute("role", "alert");
      alert.setAttribute("part", "error");
      // The slot shows what the page has put inside the element, such as a link to the game.
      this.#root.replaceChildren(alert, document.createElement("slot"));
      this.#ready.reject(error);
      this.#ready.failed = true;
      this.#emit("mancala-error", { message });
    }

    /**
     * @template T
     * @param {string} name
     * @param {(board: Board) => T} action
     */
    #command(name, action) {
      if (!this.#board)
        this.#emit("mancala-error", { message: `${name}() needs the board: await ready first.` });
      return this.#call(action);
    }

    /**
     * @template T
     * @param {(board: Board) => T} action
     */
    #call(action) {
      if (this.#attributesChanged) this.#board?.update();
      this.#attributesChanged = false;
      const result = this.#board && action(this.#board);
      this.#dispatch();
      return result;
    }

    /** Events wait until the game has finished its step, so a listener may call any member. @type {Emit} */
    #emit = (type, detail) => {
      this.#events.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      queueMicrotask(() => this.#dispatch());
    };

    #dispatch() {
      if (this.#dispatching) return;
      this.#dispatching = true;
      for (let event; (event = this.#events.shift());) this.dispatchEvent(event);
      this.#dispatching = false;
    }
  }

  reflectAttributes(MancalaGame.prototype);
  customElements.define("mancala-game", MancalaGame);
}

function deferred() {
  let resolve = () => {};
  /** @type {(error: unknown) => void} */
  let reject = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((...settle) => ([resolve, reject] = settle));
  // A failure is shown and sent as an event, so a page need not handle the promise.
  promise.catch(() => {});
  return { promise, resolve, reject, failed: false };
}
