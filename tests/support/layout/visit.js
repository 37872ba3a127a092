// In the page: brings the game into a state within a frame, and inspects it at each size.
// A frame is quicker to resize than a window, and can be smaller.

import { inspect } from "./inspect.js";

const PATIENCE_MS = 20_000;

const nextFrame = () => new Promise(requestAnimationFrame);

async function until(find, wanted) {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await nextFrame()) {
    const found = find();
    if (found) return found;
  }
  const { URL: address, body } = document.querySelector("iframe").contentDocument;
  throw new Error(`nothing came of waiting for ${wanted} at ${address}, which says: ${body.innerText}`);
}

async function store(entries) {
  sessionStorage.clear();
  const request = indexedDB.open("mancala");
  request.onupgradeneeded = () => request.result.createObjectStore("entries");
  await new Promise((opened) => (request.onsuccess = opened));
  const transaction = request.result.transaction("entries", "readwrite");
  const objects = transaction.objectStore("entries");
  objects.clear();
  for (const [key, value] of Object.entries(entries)) objects.put(value, key);
  await new Promise((stored) => (transaction.oncomplete = stored));
  request.result.close();
}

/** A step is a selector or `{ label }` to click, or `{ wait }` for a selector. */
async function take(step, root) {
  const find = () => {
    if (!step.label) return root()?.querySelector(step.wait ?? step);
    const scope = root()?.querySelector("dialog[open]") ?? root();
    const controls = [...(scope?.querySelectorAll("button:not([aria-disabled]), label") ?? [])];
    return controls.find((control) => control.textContent.trim() === step.label);
  };
  const element = await until(find, JSON.stringify(step));
  if (!step.wait)
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, composed: true }));
  await nextFrame();
}

/** Waits until the elements of a window have been told their sizes. */
function nextMeasuring(view) {
  return new Promise((resolve) => {
    const observer = new view.ResizeObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(view.document.documentElement);
  });
}

/** Gives the frame a size, and waits until the board has followed. */
export async function resize(frame, [width, height]) {
  const view = frame.contentWindow;
  // Yew puts drawing off whenever 16 ms have passed, as they can on a busy machine.
  const { now } = view.Date;
  const stoppedAt = now();
  view.Date.now = () => stoppedAt;
  // What it has put off already comes before this timer.
  await new Promise((resolve) => view.setTimeout(resolve));
  Object.assign(frame, { width, height });
  await nextMeasuring(view);
  await nextFrame();
  view.Date.now = now;
}

/** Gives the frame in which `state` is on screen, and the document or shadow root that holds the game. */
export async function open({ address, entries, steps, shows }) {
  document.querySelector("iframe")?.remove();
  await store(entries);
  const frame = Object.assign(document.createElement("iframe"), { src: address, width: 1024, height: 768 });
  frame.style.border = "0";
  document.body.append(frame);
  const root = () =>
    frame.contentDocument?.querySelector("mancala-game")?.shadowRoot ?? frame.contentDocument;
  for (const step of [...steps, { wait: shows }]) await take(step, root);
  return { frame, root: root() };
}

/** Gives each problem once, with the sizes at which it shows. */
export async function visit(state, sizes) {
  const { frame, root } = await open(state);
  for (const folded of root.querySelectorAll("details")) folded.open = true;
  const found = new Map();
  for (const size of sizes) {
    await resize(frame, size);
    for (const animation of root.getAnimations()) animation.cancel();
    for (const problem of inspect(root)) found.set(problem, [...(found.get(problem) ?? []), size.join("x")]);
  }
  return [...found].map(([problem, where]) => `${problem} at ${where.join(", ")}`);
}
