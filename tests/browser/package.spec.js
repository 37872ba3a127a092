// The npm package, as a project that has installed it uses it.

import { readFileSync } from "node:fs";
import { movesOf } from "../support/element.js";
import { example } from "../support/examples.js";
import { expect, test } from "../support/package.js";
import { ROOT, serve } from "../support/server.js";

const PROGRAM = example("The npm package");
const VERDICT = /^north wins, \d+ to \d+$/m;

test.beforeEach(({ project }) => project.write("main.js", `import "mancala-game/element";\n${PROGRAM}`));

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

test("the manual's program plays a game in Node, and then ends", ({ project }) => {
  expect(project.node(["main.js"])).toMatch(VERDICT);
});

test("the engine plays whole games of other boards in Node", ({ project }) => {
  project.write(
    "boards.js",
    `import { Engine, Game } from "mancala-game";
    const engine = new Engine();
    for (const rules of ["congkak", "sungka", "bao", "kujifunza", "oanquan", "kalah,leftover=nobody"]) {
      const game = new Game({ rules });
      while (!game.result) game.play(await engine.bestMove(game, { level: 3 }));
      console.log(String(new Game({ rules, moves: game.moves }).position === game.position));
    }`,
  );
  expect(project.node(["boards.js"]).trim().split("\n")).toEqual(Array(6).fill("true"));
});

test("it plays in a plain page", async ({ page, project }) => {
  const home = "./node_modules/mancala-game";
  const imports = { "mancala-game": `${home}/index.js`, "mancala-game/element": `${home}/element.js` };
  project.write("index.html", `<script type="importmap">${JSON.stringify({ imports })}</script>${PAGE}`);
  await playsInPage(page, project.folder);
});

test("it plays in a production build of Vite 6, which refuses a top-level await", async ({
  page,
  project,
}) => {
  const program = PROGRAM.replace(/\n\n([^]*)/, "\n(async () => {$1})();");
  project.write("main.js", `import "mancala-game/element";\n${program}`);
  project.write("index.html", PAGE);
  project.node([`${ROOT}/node_modules/vite6/bin/vite.js`, "build", "--base=./", "--logLevel=warn"]);
  await playsInPage(page, `${project.folder}/dist`);
});

test("it plays in a Vite production build", async ({ page, project }) => {
  project.write("index.html", PAGE);
  project.node([`${ROOT}/node_modules/vite/bin/vite.js`, "build", "--base=./", "--logLevel=warn"]);
  await playsInPage(page, `${project.folder}/dist`);
});

test("its README has no relative link, and its lines work from a CDN", async ({ page, project, blog }) => {
  const home = `${project.folder}/node_modules/mancala-game`;
  const readme = readFileSync(`${home}/README.md`, "utf8");
  expect(readme).not.toMatch(/\]\((?!https:)/);
  const [lines, program] = [...readme.matchAll(/^```\w+\n(.*?)^```/gms)].map((block) => block[1]);
  project.write("readme.js", program);
  expect(project.node(["readme.js"])).toMatch(/^CF[a-f] /);

  blog.site.folder = home;
  await page.goto(blog.post(lines.replace("https://cdn.example.org/mancala-game/", blog.site.url)));
  const game = page.locator("mancala-game").first();
  await game.locator('[data-pit="A"]').click();
  await expect.poll(() => movesOf(game)).toHaveLength(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("its types accept the manual's program and refuse a move that is no string", ({ project }) => {
  project.write(
    "typed.ts",
    `import "mancala-game/element";
    ${PROGRAM}
    document.querySelector("mancala-game")?.addEventListener("mancala-move", ({ detail }) => game.play(detail.move));
    const late = new Game({ end: "south-timeout" });
    if (late.result?.reason === "south-timeout") await new Engine().scores(late);
    const wide = new Game({ rules: "togyzkumalak" });
    if (wide.legal.includes("I")) wide.play(await new Engine().bestMove(wide));
    // @ts-expect-error
    game.play(9);`,
  );
  expect(project.typeCheck("typed.ts")).toBe("");
});

test("bad calls and cancelled searches are errors with a cause, and the engine goes on", ({ project }) => {
  project.write(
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
  expect(project.node(["errors.js"]).trim().split("\n")).toEqual([...causes, "ABCDEF"]);
});

test("in Node the engine finds the weights of a later game", ({ project }) => {
  project.write(
    "later.js",
    `import { Engine, Game } from "mancala-game";
    const game = new Game({ rules: "togyzkumalak", moves: "I" });
    console.log(await new Engine().bestMove(game, { level: 7 }));`,
  );
  expect(project.node(["later.js"])).toMatch(/^[a-i]$/m);
  const script = "setoption name Rules value bestemshe\ngo depth 4\n";
  expect(project.node(["node_modules/mancala-game/uci.js"], script)).toMatch(/^bestmove [A-E]/m);
});

test("uci.js answers", ({ project }) => {
  const answers = project.node(
    ["node_modules/mancala-game/uci.js"],
    "uci\nnonsense\nposition startpos moves F\ngo depth 4\n",
  );
  expect(answers).toMatch(/uciok[^]*nonsense[^]*^bestmove [a-f]/m);
});
