// Keeps the page's words following the game under a browser's translator.
//
// A translator puts `<font>` elements in the place of text nodes, while Yew goes on changing and
// removing those nodes. So each is put back, empty, and its translation goes when Yew touches it.

/** @type {WeakMap<Node, { font: Element, words: string }>} */
const translations = new WeakMap();
/** @type {WeakMap<Node, Text>} */
const originals = new WeakMap();

/**
 * Made on first use: a server that renders a page imports this file too, and has no such class.
 * @type {MutationObserver}
 */
let observer;

/** @param {Node} root */
export function followTranslation(root) {
  observer ??= new MutationObserver(follow);
  observer.observe(root, { childList: true, subtree: true });
}

/** @param {MutationRecord[]} records */
function follow(records) {
  for (const { type, target, removedNodes } of records) {
    if (type === "characterData") dropTranslation(target);
    removedNodes.forEach(followRemoval);
  }
  for (const record of records) keepOriginal(record, records);
  // What has just been done here is no news.
  observer.takeRecords();
}

/**
 * @param {MutationRecord} record
 * @param {MutationRecord[]} records
 */
function keepOriginal({ removedNodes: [text], addedNodes, previousSibling, nextSibling }, records) {
  if (!(text instanceof Text) || text.parentNode) return;
  const isNew = (/** @type {Node} */ node) => records.some((record) => [...record.addedNodes].includes(node));
  const font = [...addedNodes, previousSibling, nextSibling].find(
    (node) => node?.nodeName === "FONT" && !originals.has(node) && isNew(node),
  );
  if (!(font instanceof Element)) return;
  translations.set(text, { font, words: text.data });
  originals.set(font, text);
  text.data = "";
  font.before(text);
  observer.observe(text, { characterData: true });
}

/**
 * Yew has removed or moved a text, or the reader has asked for the original again.
 * @param {Node} node
 */
function followRemoval(node) {
  const text = originals.get(node) ?? node;
  const words = translations.get(text)?.words;
  if (words === undefined) return;
  dropTranslation(text);
  text.nodeValue ||= words;
}

/** @param {Node} text */
function dropTranslation(text) {
  const font = translations.get(text)?.font;
  if (!font) return;
  font.remove();
  originals.delete(font);
  translations.delete(text);
}
