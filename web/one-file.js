// The entry point of mancala.html, which has nothing to cache or update.

import { startApp } from "./app.js";
import { createHost } from "./host.js";
import { loadInline } from "./inline.js";

startApp({ ...createHost(loadInline), watchOffline() {}, applyUpdate() {} });
