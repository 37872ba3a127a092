// What wasm-bindgen generates. The bundler finds `built/` in Trunk's staging folder.

declare module "built/app.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function start(root: HTMLElement, host: import("./app.js").AppHost): void;
}
