// Programs written against the first release of the npm package.

import { released } from "../support/examples.js";
import { expect, test } from "../support/package.js";

for (const [name, printed] of [
  ["manual.js", /^[A-F] is worth -?[\d.]+ seeds\n\w+ wins, \d+ to \d+\n$/],
  ["api.js", /^done\n$/],
]) {
  test(`${name} runs in Node`, ({ project }) => {
    project.write(name, released(name));
    expect(project.node([name])).toMatch(printed);
  });
}

test("types.ts compiles", ({ project }) => {
  project.write("types.ts", released("types.ts"));
  expect(project.typeCheck("types.ts")).toBe("");
});

test("uci.js plays a move", ({ project }) => {
  const script = "setoption name Rules value kalah\nisready\ngo movetime 500\n";
  expect(project.node(["node_modules/mancala-game/uci.js"], script)).toMatch(/^readyok[^]*^bestmove [A-F]/m);
});
