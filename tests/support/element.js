// Helpers for pages that hold `<mancala-game>`.

import { SCRIPT } from "./examples.js";

/** Opens a blog post with the script and `body`, and waits until each board is ready or has failed. */
export async function openPost(page, blog, body, policy) {
  await page.addInitScript(() => {
    window.heard = [];
    for (const name of ["before-move", "move", "end", "settled", "solved", "error"]) {
      const type = `mancala-${name}`;
      document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    }
  });
  await page.goto(blog.post(body.includes("embed.js") ? body : SCRIPT + body, policy));
  await page.evaluate(() =>
    Promise.allSettled([...document.querySelectorAll("mancala-game")].map((board) => board.ready)),
  );
  return page.locator("mancala-game");
}

export const stateOf = (board) => board.evaluate((element) => element.state);
export const movesOf = async (board) => (await stateOf(board)).moves;

/** The events of one type that have reached the document. */
export const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter((event) => event.type === type), type);

export const setAttributes = (board, attributes) =>
  board.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);

/** Sets `seedsInTheAir` to a promise of their number, once some fly between the next two changes of `moves`. */
export const watchSeedsAfterMovesChange = (board) =>
  board.evaluate((element) => {
    let changes = 0;
    new MutationObserver(() => changes++).observe(element, { attributeFilter: ["moves"] });
    const count = () => element.shadowRoot.querySelectorAll(".flight [data-seed]").length;
    window.seedsInTheAir = (async () => {
      while (changes === 0 || (changes === 1 && count() === 0)) await new Promise(requestAnimationFrame);
      return changes === 1 ? count() : 0;
    })();
  });

/** In the page: adds a board, sets the computer thinking and removes the board, `rounds` times. */
export async function addAndRemove(rounds) {
  for (let round = 0; round < rounds; round++) {
    const board = document.body.appendChild(document.createElement("mancala-game"));
    await board.ready;
    board.play("A");
    board.remove();
  }
  await new Promise((resolve) => setTimeout(resolve, 500));
}
