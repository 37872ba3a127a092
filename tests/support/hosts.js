// Playwright's `test` with servers of a test's own, which it may change or shut down.

import { test as base } from "@playwright/test";
import { serveBlog } from "./examples.js";
import { serve } from "./server.js";

const fixture =
  (start) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const server = await start();
    await use(server);
    server.close();
  };

export const test = base.extend({ site: fixture(serve), blog: fixture(serveBlog) });
export { expect } from "@playwright/test";
