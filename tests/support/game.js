// What a player sees and does on the play screen.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();

export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.locator("[data-position]");
    this.message = page.locator(".near .message");
    this.result = page.getByRole("group", { name: "Result" });
    this.spoken = page.getByRole("log");
    this.dialog = page.getByRole("dialog");
    this.playable = page.locator('[data-pit][aria-disabled="false"]');
  }

  /** Follows a link, and waits until its game is stored. */
  async open(fragment) {
    await this.page.goto(`./#${fragment}`);
    await expect(this.page).not.toHaveURL(/#/);
    await this.page.locator("[data-pit]").first().waitFor();
  }

  pit(letter) {
    return this.page.locator(`[data-pit="${letter}"]`);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async menu(name) {
    await this.button("Menu").click();
    await this.button(name, this.dialog).click();
  }

  /** Opens the lessons or the puzzles. */
  async train(name) {
    await this.menu("Train");
    await this.button(name).click();
  }

  /** Unfolds the numbers of one grade in the list of puzzles. */
  async unfold(grade) {
    await this.page.locator("summary", { hasText: grade }).click();
  }

  /** Asks for a hint, and again if that brings only the idea. */
  async hintAtPit() {
    await this.button("Hint").click();
    const pit = this.page.locator(".pit.suggested");
    const idea = this.page.locator("main").getByText("Tap Hint again").first();
    await pit.or(idea).first().waitFor();
    if (await idea.isVisible()) await this.button("Hint").click();
    return pit.getAttribute("data-pit");
  }

  /** Opens the new-game form of a first visit. */
  async moreGames() {
    await this.page.goto("./");
    await this.button("More games").click();
    await this.page.locator(".game-card").first().waitFor();
  }

  /** The new-game form's answer to "Game" or "Play against". */
  answer(question) {
    return this.dialog.locator(".answer").filter({ has: this.page.getByText(question, { exact: true }) });
  }

  /** Gives it the answer whose name begins with `name`. */
  async choose(question, name) {
    const answer = this.answer(question);
    if ((await answer.getAttribute("aria-expanded")) === "false") await answer.click();
    const others = this.dialog.getByRole("group", { name: question, exact: true });
    await others.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }

  /** One of the actions that a row of My games folds away. */
  async otherAction(name, row = this.dialog.getByRole("listitem").first()) {
    const more = this.button("More", row);
    if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
    return this.button(name, row);
  }

  async openImport() {
    await this.menu("My games");
    await this.button("Import", this.dialog).click();
  }

  /** Changes one setting, given the label of its switch or choice. */
  async set(label, on = true) {
    await this.menu("Settings");
    await this.dialog.getByLabel(label, { exact: true }).setChecked(on);
    await this.button("Close").click();
  }

  /** Waits until a person can act, or the result is shown. */
  async rest() {
    const atRest = () => document.querySelector('[data-pit][aria-disabled="false"], .result:not(.counting)');
    await this.page.waitForFunction(atRest, null, { polling: 30 });
  }

  async play(moves) {
    for (const move of moves) {
      await this.rest();
      const before = await this.position();
      await ({ r: this.button("Sow on"), s: this.button("Stop") }[move] ?? this.pit(move)).click();
      const isPlayed = (before) => document.querySelector("[data-position]").dataset.position !== before;
      await this.page.waitForFunction(isPlayed, before, { polling: 10 });
    }
  }

  async centre(letter) {
    const { x, y, width, height } = await this.pit(letter).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  position() {
    return this.board.getAttribute("data-position");
  }

  async expectPosition(position) {
    await expect(this.board).toHaveAttribute("data-position", position);
  }

  /** The moves played, as the share dialog gives them. */
  async moves() {
    await this.menu("Share");
    const link = await this.page.getByLabel("Link to this game").inputValue();
    await this.button("Close").click();
    return new URLSearchParams(link.split("#")[1]).get("moves") ?? "";
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
  }
}

/** Dates each tap two seconds after the last, so that a test's speed does not make it a double tap. */
function pauseBetweenTaps() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let pauses = 0;
  addEventListener("pointerdown", () => (pauses += 2000), true);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return get.call(this) + pauses;
    },
  });
}

/** Gives tests a `game`, skips animation unless they ask for it, and fails them on an uncaught error. */
export const test = base.extend({
  reducedMotion: "reduce",
  serviceWorkers: "block",
  impatient: [false, { option: true }],
  context: async ({ context, impatient }, use) => {
    if (!impatient) await context.addInitScript(pauseBetweenTaps);
    await use(context);
  },
  game: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
