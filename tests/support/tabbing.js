// Walks a page with the Tab key, in any browser.

/**
 * In the page: focuses the first control, or the last, and from then on strikes each control off
 * `window.unreached` that has the focus when a key comes up.
 */
function beginWalk(backwards) {
  const board = document.querySelector("mancala-game")?.shadowRoot;
  const within = board ?? document.querySelector("dialog[open]") ?? document;
  const isShown = (control) =>
    control.getClientRects().length > 0 &&
    getComputedStyle(control).visibility === "visible" &&
    !control.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *");
  // The arrow keys reach the rest of a board and of a list of moves, as well as other radio buttons.
  const isForArrows = (control) => control.matches("[tabindex='-1'], [type=radio]:not(:checked)");
  const controls = [
    ...within.querySelectorAll("a[href], button, input, select, textarea, summary, [data-pit]"),
  ]
    .filter(isShown)
    .filter((control) => !control.disabled && !isForArrows(control));

  const boards = [...within.querySelectorAll("[data-position]:has([data-pit])")];
  if (boards.some((board) => !board.querySelector("[tabindex='0']")))
    throw new Error("A board has no tab stop");

  const start = controls.at(backwards ? -1 : 0);
  start.focus();
  window.unreached = new Set(controls.filter((control) => control !== start));
  window.strikeOff ??= (event) => window.unreached.delete(event.composedPath()[0]);
  addEventListener("keyup", window.strikeOff, true);
  return controls.length;
}

const namesOfUnreached = () =>
  [...window.unreached].map((control) => control.ariaLabel || control.textContent || control.outerHTML);

/** A browser may also stop at a box that scrolls. */
const SPARE_PRESSES = 4;

/**
 * The names of the controls that Tab misses from the first one on, and Shift+Tab from the last one back.
 *
 * @param {(script: Function, argument?: unknown) => Promise<any>} run Runs a function in the page.
 * @param {(backwards: boolean) => Promise<unknown>} pressTab
 */
export async function missedByTab(run, pressTab) {
  const missed = [];
  for (const backwards of [false, true]) {
    const controls = await run(beginWalk, backwards);
    for (let press = 1; press < controls; press++) await pressTab(backwards);
    let names = await run(namesOfUnreached);
    for (let press = 0; press < SPARE_PRESSES && names.length > 0; press++) {
      await pressTab(backwards);
      names = await run(namesOfUnreached);
    }
    missed.push(...names.map((name) => `${backwards ? "Shift+Tab" : "Tab"}: ${name}`));
  }
  return missed;
}
