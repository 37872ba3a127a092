// The packed tarball, installed in a fresh folder outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test } from "@playwright/test";
import { example } from "../support/examples.js";
import { ROOT, serve } from "../support/server.js";

test.describe.configure({ mode: "default" });

const PROGRAM = example("The npm package");
const VERDICT = /^north wins, \d+ to \d+$/m;
let folder;

const write = (name, text) => writeFileSync(`${folder}/${name}`, text);
const node = (args, input) =>
  execFileSync(process.execPath, args, { cwd: folder, input, encoding: "utf8", timeout: 60_000 });

test.beforeAll(() => {
  folder = mkdtempSync(`${tmpdir()}/mancala-package-`);
  write("package.json", '{ "type": "module" }');
  const tarball = execSync(`npm pack --silent "${ROOT}/pkg"`, { cwd: folder }).toString().trim();
  execSync(`npm install --silent --offline --no-audit ./${tarball}`, { cwd: folder });
  write("main.js", `import "mancala-game/element";\n${PROGRAM}`);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

async function playsInPage(page, served) {
  const site = await serve({ folder: served, headers: () => ({}) });
  const verdict = page.waitForEvent("console", (message) => VERDICT.test(message.text()));
  await page.goto(site.url);
  await page.locator('[data-pit="A"]').click();
  await expect.poll(() => page.locator("mancala-game").evaluate(({ state }) => state.moves)).toHaveLength(2);
  await verdict.finally(site.close);
}

const PAGE =
  '<script type="module" src="./main.js"></script><mancala-game rules="oware" north="2"></mancala-game>';

test("the manual's program plays a game in Node, and then ends", () => {
  expect(node(["main.js"])).toMatch(VERDICT);
});

test("it plays in a plain page", async ({ page }) => {
  const home = "./node_modules/mancala-game";
  const imports = { "mancala-game": `${home}/index.js`, "mancala-game/element": `${home}/element.js` };
  write("index.html", `<script type="importmap">${JSON.stringify({ imports })}</script>${PAGE}`);
  await playsInPage(page, folder);
});

test("it plays in a Vite production build", async ({ page }) => {
  write("index.html", PAGE);
  node([`${ROOT}/node_modules/vite/bin/vite.js`, "build", "--base=./", "--logLevel=warn"]);
  await playsInPage(page, `${folder}/dist`);
});

test("its types accept the manual's program and refuse a wrong move", () => {
  write(
    "typed.ts",
    `import "mancala-game/element";
    ${PROGRAM}
    document.querySelector("mancala-game")?.addEventListener("mancala-move", ({ detail }) => game.play(detail.move));
    // @ts-expect-error
    game.play("G");`,
  );
  const options = "--strict --noEmit --target es2022 --module nodenext".split(" ");
  expect(node([`${ROOT}/node_modules/typescript/bin/tsc`, ...options, "typed.ts"])).toBe("");
});

test("bad calls and cancelled searches are errors with a cause, and the engine goes on", () => {
  write(
    "errors.js",
    `import { Engine, Game } from "mancala-game";
    const [engine, game] = [new Engine(), new Game({ rules: "oware" })];
    for (const call of [
      () => new Game({ rules: "chess" }),
      () => game.play(3),
      () => engine.bestMove("oware"),
      () => engine.bestMove(new Game({ end: "agreed" })),
      () => engine.bestMove(game, { level: 2.5 }),
      () => engine.scores(game, { time: NaN }),
      () => engine.scores(game, { time: 3_600_000, signal: AbortSignal.timeout(300) }),
      () => Promise.all([engine.scores(game, { time: 3_600_000 }), engine.close()]),
      async () => (await engine.scores(game, { time: 50 })).map(({ move }) => move).sort().join(""),
    ]) {
      console.log(await Promise.resolve().then(call).catch((error) => error.cause ?? error.name));
    }`,
  );
  const causes = ["rules", "move", "game", "game", "level", "time", "TimeoutError", "engine"];
  expect(node(["errors.js"]).trim().split("\n")).toEqual([...causes, "ABCDEF"]);
});

test("uci.js answers", () => {
  const answers = node(
    ["node_modules/mancala-game/uci.js"],
    "uci\nnonsense\nposition startpos moves F\ngo depth 4\n",
  );
  expect(answers).toMatch(/uciok[^]*nonsense[^]*^bestmove [a-f]/m);
});
