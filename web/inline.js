// Files that a one-file page carries inside itself, as base64 in data blocks after its script.

import { Failure } from "./failure.js";

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @type {import("./host.js").Load} */
export async function loadInline(path) {
  const find = () => document.getElementById(`file:${path}`);
  // A block is whole once the next has begun, so the board can show while the engine still arrives.
  while (document.readyState === "loading" && !find()?.nextElementSibling) {
    await Promise.race([parsed, new Promise((resolve) => setTimeout(resolve, 20))]);
  }
  const base64 = find()?.textContent;
  if (!base64) throw new Failure("missing", `this page does not hold ${path}`);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
