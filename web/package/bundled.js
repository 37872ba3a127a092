// The headless API for bundlers. Some refuse a top-level await, so this carries its wasm and starts it at once.

import { initSync } from "built/headless.js";
import module from "built/headless_bg.wasm";

initSync({ module });

export * from "./api.js";
