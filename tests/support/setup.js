// Serves the built site for the whole test run. Playwright's workers learn its address from the environment.

import { existsSync } from "node:fs";
import { DIST, serve } from "./server.js";

export default async function setup() {
  if (!existsSync(`${DIST}/index.html`)) throw new Error(`${DIST} holds no site: run \`cargo xtask dist\``);
  const site = await serve();
  process.env.MANCALA_URL = site.url;
  return site.close;
}
