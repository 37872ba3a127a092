// The headless API for Node and for a plain page.

import init from "built/headless.js";
import { startWasm } from "../host.js";
import { load } from "./load.js";

await startWasm(init, load("headless_bg.wasm"));

export * from "./api.js";
