// The examples of docs/embedding.md, and pages of another origin to put them in.

import { readFileSync } from "node:fs";
import { ROOT, serve } from "./server.js";

const manual = readFileSync(`${ROOT}/docs/embedding.md`, "utf8").replaceAll("\r", "");

/** The code block of this number after a heading. */
export function example(heading, number = 0) {
  const section = manual.slice(manual.indexOf(`# ${heading}\n`));
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)][number][1];
}

/** A page or program of `tests/released/`, which stays as it is while the manual moves on. */
export const released = (name) => readFileSync(`${ROOT}/tests/released/${name}`, "utf8");

/** A header line of the manual, as an object. */
function header(number) {
  const [, name, value] = example("What hosts need", number).match(/(.*?): (.*)/);
  return { [name]: value };
}

export const CORS = header(0);
export const STRICTEST_CSP = header(1)["Content-Security-Policy"];
export const SCRIPT = example("The element").split("\n")[0];

/** Serves the site with the manual's CORS header, and beside it a blog on another origin. */
export async function serveBlog() {
  const site = await serve({ headers: (path) => (path === "embed.html" ? {} : CORS) });
  const local = (text) =>
    text
      .replaceAll("https://example.org/mancala/", site.url)
      .replaceAll("https://example.org", new URL(site.url).origin);
  const policies = {};
  const blog = await serve({ folder: `${ROOT}/tests/support`, headers: (path) => policies[path] ?? {} });
  return {
    site,
    /** Publishes a page, and returns its address. */
    post(body, policy) {
      const path = `post-${Object.keys(blog.pages).length}.html`;
      blog.pages[path] =
        `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Post</title><main><h1>Post</h1>${local(body)}</main>`;
      if (policy) policies[path] = { "content-security-policy": local(policy) };
      return blog.url + path;
    },
    close() {
      site.close();
      blog.close();
    },
  };
}
