// The entry point of embed.html: one element, set up by the address and heard by the parent page.

import { loadInline } from "../inline.js";
import { ATTRIBUTES } from "./attributes.js";
import { startBoards } from "./boards.js";
import { defineElement } from "./define.js";

defineElement(() => startBoards(loadInline));
const game = /** @type {HTMLElement} */ (document.querySelector("mancala-game"));

function followAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  for (const name of ATTRIBUTES) {
    const value = parts.get(name);
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
}
followAddress();
addEventListener("hashchange", followAddress);

for (const type of /** @type {const} */ ([
  "mancala-move",
  "mancala-end",
  "mancala-settled",
  "mancala-solved",
  "mancala-error",
])) {
  // Any page may frame the game, and the events hold nothing but that game.
  game.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, "*"));
}
