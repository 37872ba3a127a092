const board = document.querySelector("#workshop")?.querySelector("mancala-game");
const moves = document.querySelector("#moves");

document.querySelector("#undo")?.addEventListener("click", () => board?.undo());
document.querySelector("#redo")?.addEventListener("click", () => board?.redo());
board?.addEventListener("mancala-settled", ({ detail }) => moves?.replaceChildren(detail.state.moves));
