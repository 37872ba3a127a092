// The manual's React, Vue and Svelte components, in projects that have installed the package.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { movesOf, watchSeedsAfterMovesChange } from "../support/element.js";
import { example } from "../support/examples.js";
import { expect, test } from "../support/package.js";
import { ROOT, serve } from "../support/server.js";

const [REACT, VUE, SVELTE] = [0, 1, 2].map((number) => example("React, Vue and Svelte", number));

const PROJECTS = {
  React: {
    needs: ["react", "react-dom"],
    "Board.jsx": REACT,
    "main.jsx": `import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import Board from "./Board.jsx";
      createRoot(document.querySelector("main")).render(<StrictMode><Board /></StrictMode>);`,
    "tsconfig.json": '{ "compilerOptions": { "jsx": "react-jsx" } }',
    "vite.config.js": `export default ({ mode }) => ({ esbuild: { jsx: "automatic", jsxDev: mode === "development" } });`,
  },
  Vue: {
    needs: ["vue", "@vitejs/plugin-vue"],
    "Board.vue": VUE,
    "main.jsx": `import { createApp } from "vue";
      import Board from "./Board.vue";
      createApp(Board).mount("main");`,
    "vite.config.js": `import vue from "@vitejs/plugin-vue";
      const compilerOptions = { isCustomElement: (tag) => tag === "mancala-game" };
      export default { plugins: [vue({ template: { compilerOptions } })] };`,
  },
  Svelte: {
    needs: ["svelte", "@sveltejs/vite-plugin-svelte"],
    "Board.svelte": SVELTE,
    "main.jsx": `import { mount } from "svelte";
      import Board from "./Board.svelte";
      mount(Board, { target: document.querySelector("main") });`,
    "vite.config.js": `import { svelte } from "@sveltejs/vite-plugin-svelte";
      export default { plugins: [svelte()] };`,
  },
};

const program = (vite) => `${ROOT}/node_modules/${vite}/bin/vite.js`;

const HOSTS = {
  async development(project, vite) {
    const port = await findFreePort("127.0.0.1");
    const args = [program(vite), "--host=127.0.0.1", `--port=${port}`, "--strictPort"];
    const server = spawn(process.execPath, args, { cwd: project.folder, stdio: "ignore" });
    const [url, ended] = [`http://127.0.0.1:${port}/`, once(server, "exit")];
    await expect(() => fetch(url)).toPass({ intervals: [100] });
    return { url, close: () => server.kill() && ended };
  },
  production(project, vite) {
    project.node([program(vite), "build", "--base=./", "--logLevel=error"]);
    return serve({ folder: `${project.folder}/dist`, headers: () => ({}) });
  },
};

async function playsAGame(page) {
  const [board, output] = [page.locator("mancala-game"), page.locator("output")];
  const pit = board.locator('[data-pit="A"]');
  await pit.waitFor();
  await watchSeedsAfterMovesChange(board);
  await pit.click();
  expect(await page.evaluate(() => window.seedsInTheAir)).toBeGreaterThan(0);
  await expect(output).toHaveText(/^A[a-f]+$/);
  await board.evaluate(async (element) => {
    Object.assign(element, { north: "human", speed: "instant" });
    while (!element.state.result) {
      element.play(element.state.legal[0]);
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(output).toHaveText(await movesOf(board));
  await expect(board.getByRole("group", { name: "Result" })).toBeVisible();
  await board.getByRole("group", { name: "Result" }).getByRole("button").dispatchEvent("click");
  await expect(output).toHaveText("");
  await board.evaluate((element) => element.undo());
  await expect(output).not.toHaveText("");
  await page.getByRole("button", { name: "New game" }).click();
  await expect.poll(() => movesOf(board)).toBe("");
  await expect(board.getByRole("alert")).toHaveCount(0);
}

/** The versions of Vite differ in how they serve the package, which does not depend on the framework. */
const BUILDS = [
  ["React", "vite6", "development"],
  ["React", "vite7", "development"],
  ["Vue", "vite", "development"],
  ["Svelte", "vite", "production"],
];

function setUp(project, framework) {
  const { needs, ...files } = PROJECTS[framework];
  project.borrow(...needs);
  for (const file of Object.entries(files)) project.write(...file);
  project.write("index.html", '<main></main><script type="module" src="./main.jsx"></script>');
}

async function playsOn(host, page) {
  await page
    .goto(host.url)
    .then(() => playsAGame(page))
    .finally(host.close);
}

for (const [framework, vite, mode] of BUILDS) {
  test(`${framework} plays a game in ${mode} under ${vite}`, async ({ page, project }) => {
    setUp(project, framework);
    await playsOn(await HOSTS[mode](project, vite), page);
  });
}

test("React plays a game in a page that it hydrates", async ({ page, project }) => {
  setUp(project, "React");
  project.write(
    "render.jsx",
    `import { renderToString } from "react-dom/server";
    import Board from "./Board.jsx";
    console.log(renderToString(<Board />));`,
  );
  project.node([program("vite"), "build", "--ssr=render.jsx", "--outDir=server", "--logLevel=error"]);
  const rendered = project.node(["server/render.js"]).trim();
  project.write("index.html", `<main>${rendered}</main><script type="module" src="./main.jsx"></script>`);
  project.write(
    "main.jsx",
    `import { hydrateRoot } from "react-dom/client";
    import Board from "./Board.jsx";
    hydrateRoot(document.querySelector("main"), <Board />);`,
  );
  await playsOn(await HOSTS.production(project, "vite"), page);
});

test("a server renders the tag in Vue", ({ project }) => {
  project.borrow("vue");
  project.write(
    "server.js",
    `import "mancala-game/element";
    import { h } from "vue";
    import { renderToString } from "vue/server-renderer";
    console.log(await renderToString(h("mancala-game", { moves: "A" })));`,
  );
  expect(project.node(["server.js"])).toBe('<mancala-game moves="A"></mancala-game>\n');
});

test("the tag has its types in JSX", ({ project }) => {
  project.borrow("@types/react");
  project.write(
    "Board.jsx",
    `${REACT}
    export const styled = <mancala-game className="wide" southName="Red" labels ref={(board) => void board?.seek("end")} />;
    export const heard = <mancala-game onmancala-move={({ detail }) => detail.state.moves} />;
    // @ts-expect-error
    export const wrong = <mancala-game mode="watch" />;`,
  );
  expect(
    project.typeCheck("--jsx", "react-jsx", "--allowJs", "--checkJs", "--skipLibCheck", "Board.jsx"),
  ).toBe("");
});

test("svelte-check accepts the example, and refuses a wrong mode", ({ project }) => {
  project.borrow("svelte", "typescript");
  project.write("Board.svelte", `${SVELTE}<mancala-game class="wide" mode="watch"></mancala-game>`);
  project.write(
    "tsconfig.json",
    '{ "compilerOptions": { "strict": true, "module": "preserve", "target": "es2022", "skipLibCheck": true } }',
  );
  const args = [`${ROOT}/node_modules/svelte-check/bin/svelte-check`, "--output=machine"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: project.folder, encoding: "utf8" });
  expect(stdout.match(/ ERROR .*/g)).toEqual([expect.stringContaining("watch")]);
});
