// What wasm-bindgen generates. The bundler finds `built/` in Trunk's staging folder.

declare module "built/app.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<WebAssembly.Exports>;
  export function start(
    root: HTMLElement,
    host: import("./app.js").PageHost & { loadLater(): Promise<void> },
  ): Promise<void>;
}

declare module "built/element.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export class Runtime {
    constructor(host: import("./host.js").Host);
    prepare(element: HTMLElement): Promise<void>;
    open(
      element: HTMLElement,
      root: ShadowRoot,
      emit: import("./element/define.js").Emit,
      allows: (move: string) => boolean,
      kept?: string,
    ): import("./element/define.js").Board;
  }
}

declare module "built/headless.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function initSync(options: { module: BufferSource }): unknown;
  export type Settle = (error: unknown, lines?: import("./package/public/index.js").MoveScore[]) => void;
  export class Game {}
  export class Client {
    constructor(host: import("./host.js").Host);
    play(game: Game, level: number, settle: Settle): { free(): void };
    analyse(game: Game, time: number, settle: Settle): { free(): void };
    free(): void;
  }
}

/** Each of the package's files: its address, written so that bundlers find it, or a module that holds it. */
declare module "built/files.js" {
  const files: Record<string, URL | (() => Promise<{ default: string }>) | undefined>;
  export default files;
}

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "built/mancala-worker.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export class UciSession {
    constructor(seed: number);
    pushLine(line: string): void;
    endInput(): void;
    isBusy(): boolean;
    isOver(): boolean;
    work(readFile: (path: string) => Uint8Array): string;
  }
}
