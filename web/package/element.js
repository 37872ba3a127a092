// The package's `<mancala-game>`. A server that renders pages can import it, and gets nothing.

import { startBoards } from "../element/boards.js";
import { defineElement } from "../element/define.js";
import { load } from "./load.js";

if (globalThis.customElements) defineElement(() => startBoards(load));
