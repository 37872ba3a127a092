// The entry point of index.html. Everything it loads comes from its own version's folder.

import { startApp } from "./app.js";
import { download } from "./download.js";
import { createHost } from "./host.js";
import { applyUpdate, watchOffline } from "./offline.js";

/** @param {string} path */
const locate = (path) => new URL(path, import.meta.url);

startApp({ ...createHost((path) => download(locate(path)), locate("worker.js")), watchOffline, applyUpdate });
