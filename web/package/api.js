// The package's headless API. public/index.d.ts documents it.

import { Client, Game } from "built/headless.js";
import { createHost } from "../host.js";
import { isNode, load } from "./load.js";
import { startThread } from "./thread.js";

export { Game };

export class Engine {
  /** @type {Client | undefined} */
  #client;
  /** How to abandon each search that is running. @type {Set<(error: unknown) => void>} */
  #running = new Set();

  /**
   * @param {Game} game
   * @param {{ level?: number, signal?: AbortSignal }} [options]
   */
  async bestMove(game, { level = 8, signal } = {}) {
    const [best] = await this.#search("play", game, level, signal);
    return best.move;
  }

  /**
   * @param {Game} game
   * @param {{ time?: number, signal?: AbortSignal }} [options]
   */
  async scores(game, { time = 1000, signal } = {}) {
    return this.#search("analyse", game, time, signal);
  }

  close() {
    for (const abandon of this.#running) abandon(new Error("the engine was closed", { cause: "engine" }));
    this.#client?.free();
    this.#client = undefined;
  }

  /**
   * @param {"play" | "analyse"} task
   * @param {Game} game
   * @param {number} effort
   * @param {AbortSignal} [signal]
   * @returns {Promise<import("./public/index.js").MoveScore[]>}
   */
  #search(task, game, effort, signal) {
    if (!(game instanceof Game)) throw new TypeError("the first argument must be a Game", { cause: "game" });
    signal?.throwIfAborted();
    const client = (this.#client ??= new Client(
      isNode ? { load, startWorker: startThread } : createHost(load),
    ));
    return new Promise((resolve, reject) => {
      const abort = () => settle(signal?.reason);
      /** @type {import("built/headless.js").Settle} */
      const settle = (error, lines) => {
        this.#running.delete(settle);
        signal?.removeEventListener("abort", abort);
        search.free();
        if (lines && !error) resolve(lines);
        else reject(error);
      };
      const search = client[task](game, effort, settle);
      this.#running.add(settle);
      signal?.addEventListener("abort", abort);
    });
  }
}
