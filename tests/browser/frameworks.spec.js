// The manual's React and Vue components, in projects that have installed the package.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { movesOf, watchSeedsAfterMovesChange } from "../support/element.js";
import { example } from "../support/examples.js";
import { expect, test } from "../support/package.js";
import { ROOT, serve } from "../support/server.js";

const [REACT, VUE] = [0, 1].map((number) => example("React and Vue", number));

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

const BUILDS = ["vite6", "vite"].flatMap((vite) => Object.keys(HOSTS).map((mode) => [vite, mode]));

for (const [name, { needs, ...files }] of Object.entries(PROJECTS)) {
  for (const [vite, mode] of name === "React" ? [...BUILDS, ["vite7", "development"]] : BUILDS) {
    test(`${name} plays a game in ${mode} under ${vite}`, async ({ page, project }) => {
      project.borrow(...needs);
      for (const file of Object.entries(files)) project.write(...file);
      project.write("index.html", '<main></main><script type="module" src="./main.jsx"></script>');
      const host = await HOSTS[mode](project, vite);
      await page
        .goto(host.url)
        .then(() => playsAGame(page))
        .finally(host.close);
    });
  }
}

test("a server renders the tag in both", ({ project }) => {
  project.borrow("react", "react-dom", "vue");
  project.write(
    "server.js",
    `import "mancala-game/element";
    import { createElement } from "react";
    import * as react from "react-dom/server";
    import { h } from "vue";
    import * as vue from "vue/server-renderer";
    console.log(react.renderToString(createElement("mancala-game", { moves: "A" })));
    console.log(await vue.renderToString(h("mancala-game", { moves: "A" })));`,
  );
  expect(project.node(["server.js"])).toBe('<mancala-game moves="A"></mancala-game>\n'.repeat(2));
});

test("the tag has its types in TSX", ({ project }) => {
  project.borrow("@types/react");
  project.write(
    "Board.tsx",
    `${REACT}
    export const styled = <mancala-game className="wide" southName="Red" labels ref={(board) => void board?.seek("end")} />;
    // @ts-expect-error
    export const wrong = <mancala-game mode="watch" />;`,
  );
  expect(project.typeCheck("--jsx", "react-jsx", "Board.tsx")).toBe("");
});
