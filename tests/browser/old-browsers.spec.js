// The built styles and scripts against the oldest browsers that the README names.

import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { OLDEST, tooNewInScript, tooNewInStyles } from "../support/browser-data.js";
import { DIST, ROOT } from "../support/server.js";

/** A browser that drops one of these loses nothing that matters. */
const NICETIES = [
  "@page",
  "content-visibility",
  "cursor",
  "forced-color-adjust",
  "print-color-adjust",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
];

/** The code looks for each of these before it uses it. */
const LOOKED_FOR = [
  ...["hasBeenActive", "released", "share", "userActivation", "vibrate", "wakeLock"],
  // By wasm-bindgen.
  ...["detached", "dispose"],
  // By Fluent.
  ...["Instant", "PlainDate", "PlainDateTime", "PlainMonthDay", "PlainTime", "PlainYearMonth", "Temporal"],
];

/** Members of our own objects, which some newer interface has too. */
const NAMESAKES = ["capture", "memory", "retry", "seek"];

function filesIn(folder, ending) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(ending));
  expect(paths).not.toEqual([]);
  return paths.map((path) => [path, readFileSync(`${folder}/${path}`, "utf8")]);
}

test("the styles need nothing newer", () => {
  for (const [path, css] of [...filesIn(`${ROOT}/styles`, ".css"), ...filesIn(`${ROOT}/web`, ".css")]) {
    const needed = tooNewInStyles(css).filter((name) => !NICETIES.includes(name.split(": ")[0]));
    expect.soft(needed, path).toEqual([]);
  }
});

test("the scripts need nothing newer", () => {
  for (const [path, script] of filesIn(DIST, ".js")) {
    const needed = tooNewInScript(script).filter((name) => ![...LOOKED_FOR, ...NAMESAKES].includes(name));
    expect.soft(needed, path).toEqual([]);
  }
});

test("the bundler's targets are those browsers", () => {
  const { chrome, firefox, safari } = OLDEST;
  const builder = readFileSync(`${ROOT}/crates/xtask/src/built.rs`, "utf8");
  expect(builder).toContain(`--target=chrome${chrome},firefox${firefox},safari${safari}`);
});

test("the check finds what is too new", () => {
  const css = `@container (width > 1px), (height > 1px) { a { top: 0 } }
    a:has(b) { content: "!" / ""; user-select: none; color: light-dark(red, blue); height: 1lh; & b { top: 0 } }
    b { -webkit-user-select: none; user-select: none; height: 1dvh }`;
  expect(tooNewInStyles(css)).toEqual([
    "(width > 1px), (height > 1px)",
    ":has",
    "content with /",
    "lh",
    "light-dark()",
    "nesting",
    "user-select",
  ]);
  expect(tooNewInScript("Promise.withResolvers(); list.at(-1); tip.showPopover()")).toEqual([
    "showPopover",
    "withResolvers",
  ]);
  expect(() => tooNewInScript("using file = open();")).toThrow();
});
