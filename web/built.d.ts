// What wasm-bindgen generates. The bundler finds `built/` in Trunk's staging folder.

declare module "built/app.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function start(root: HTMLElement, host: import("./app.js").AppHost): Promise<void>;
}

declare module "built/decoder.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function text(bytes: Uint8Array): string;
}

declare module "built/element.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export class Page {
    constructor(host: import("./host.js").Host);
    prepare(element: HTMLElement): Promise<void>;
    open(
      element: HTMLElement,
      root: ShadowRoot,
      emit: import("./element/define.js").Emit,
      kept?: string,
    ): import("./element/define.js").Board;
  }
}

declare module "built/headless.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export type Settle = (error: unknown, lines?: import("./package/public/index.js").MoveScore[]) => void;
  export class Game {}
  export class Client {
    constructor(host: import("./host.js").Host);
    play(game: Game, level: number, settle: Settle): { free(): void };
    analyse(game: Game, time: number, settle: Settle): { free(): void };
    free(): void;
  }
}

/** The address of each of the package's files, written so that bundlers find them. */
declare module "built/files.js" {
  const files: Record<string, URL | undefined>;
  export default files;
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
