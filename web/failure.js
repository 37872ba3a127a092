// The one way in which a file or a worker fails to arrive or to start.

/**
 * @typedef {"network" | "timeout" | "missing" | "blocked" | "broken"} Kind
 * `network`: offline, refused or CORS. `missing`: an HTTP error, or not in a one-file page.
 * `blocked`: by a policy, or WebAssembly is off. `broken`: it arrived, but does not run.
 */

/** Players are told its `kind` in their own language. Its message is for developers. */
export class Failure extends Error {
  /**
   * @param {Kind} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error What a module threw as it was compiled or started. */
export const wasmFailure = (error) =>
  /CSP|Content.Security.Policy/i.test(messageOf(error))
    ? new Failure("blocked", "the Content Security Policy's script-src lacks 'wasm-unsafe-eval'")
    : new Failure("broken", `WebAssembly could not start (${messageOf(error)})`);
