// In the page: finds what is wrong with the layout of a document as it stands.

const LEAST_TEXT = 12;
const LEAST_CONTROL = 44;
/** More pits than six cannot each have 44 px of a screen that is under 360 px one way. */
const CROWDED = { pits: 12, screen: 360, leastWidth: 30 };
/** Browsers round boxes and glyphs differently. */
const SLACK = 1;

const CONTROLS =
  "button, select, textarea, summary, label, input:not(label *), .pit > .target, .direction > .target";
/** A board that is too small to be read, and a printed page that is scaled to fit. */
const PICTURES = ".miniature, .paper, .figure";
/** What lies over what on purpose. */
const OVERLAYS = [
  [".result", ".board, .player"],
  [".resume, .signs, .preview, .hand", ".holes"],
  [".target", ".board"],
  [".graph input", ".graph"],
];

const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const parentOf = (element) => element.parentElement ?? element.getRootNode().host;

function* ancestors(element) {
  for (; element; element = parentOf(element)) {
    yield element;
    if (element.matches("dialog")) return;
  }
}

function isShown(element) {
  if (styleOf(element).visibility !== "visible" || element.getClientRects().length === 0) return false;
  if (element.closest("details:not([open]) > :not(summary)")) return false;
  // WebKit gives a box to a part of a drawing that is not displayed.
  const hides = ({ clipPath, display }) => clipPath === "inset(50%)" || display === "none";
  return ![...ancestors(element)].map(styleOf).some(hides);
}

const describe = (element) =>
  `${element.closest("[class]")?.classList[0]} “${(element.textContent || element.ariaLabel || "").trim().slice(0, 24)}”`;

const holdsAcross = (outer, inner) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
const holdsDown = (outer, inner) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;

const common = (one, other) => ({
  left: Math.max(one.left, other.left),
  right: Math.min(one.right, other.right),
  top: Math.max(one.top, other.top),
  bottom: Math.min(one.bottom, other.bottom),
});

function overlap(one, other) {
  const { left, right, top, bottom } = common(one, other);
  return right - left > SLACK && bottom - top > SLACK;
}

/** The part of a box that is in view, and whether any other part cannot be scrolled to. */
function clip(box, element) {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView;
  let inView = box;
  const mayScroll = { across: false, down: false };
  let isCut = false;
  const clipBy = (frame, across, down) => {
    if (/auto|scroll/.test(across)) mayScroll.across = true;
    if (/auto|scroll/.test(down)) mayScroll.down = true;
    if (across !== "visible" && !mayScroll.across && !holdsAcross(frame, box)) isCut = true;
    if (down !== "visible" && !mayScroll.down && !holdsDown(frame, box)) isCut = true;
    if (across !== "visible" || down !== "visible") inView = common(inView, frame);
  };
  for (const around of ancestors(element)) {
    const { overflowX, overflowY, display } = styleOf(around);
    if (around.matches("html, body, svg *") || /inline$|contents/.test(display)) continue;
    // What scrolls down can scroll across too, but nobody would think of trying.
    const across = /auto|scroll/.test(overflowY) ? "hidden" : overflowX;
    clipBy(around.getBoundingClientRect(), across, overflowY);
  }
  clipBy({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, "hidden", "hidden");
  return { inView, isCut };
}

/** The box that a text is seen to belong to. */
function plateOf(element) {
  if (element.matches("svg text")) {
    const plate = element.parentElement.querySelector(":scope > .plate");
    return plate && styleOf(plate).fill !== "none" ? plate : null;
  }
  const hasFill = (around) => styleOf(around).backgroundColor !== "rgba(0, 0, 0, 0)";
  const plate = [...ancestors(element)].find((around) => around.matches("button") || hasFill(around));
  return plate?.matches(".mancala, dialog, .bench-panel, .moves") ? null : plate;
}

function fontSize(element) {
  const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
  return parseFloat(styleOf(element).fontSize) * Math.hypot(a, b);
}

/** The lines of a text, without the room that its font leaves above and below the letters. */
function linesOf(node) {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  const boxes = node.parentElement.matches("svg text")
    ? [node.parentElement.getBoundingClientRect()]
    : [...range.getClientRects()];
  return boxes
    .filter(({ width }) => width > 0)
    .map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 5,
      bottom: bottom - height / 5,
    }));
}

function textsOf(scope, problems) {
  const texts = [];
  const walker = scope.ownerDocument.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("select, textarea") || !isShown(element)) continue;
    if (!element.closest(PICTURES) && fontSize(element) < LEAST_TEXT - 0.05) {
      problems.push(`text of ${fontSize(element).toFixed(1)} px: ${describe(element)}`);
    }
    const plate = plateOf(element)?.getBoundingClientRect();
    for (const line of linesOf(node)) {
      const { inView, isCut } = clip(line, element);
      if (isCut) problems.push(`text is cut: ${describe(element)}`);
      else if (plate && !(holdsAcross(plate, line) && holdsDown(plate, inView))) {
        problems.push(`text spills: ${describe(element)}`);
      }
      texts.push({ element, box: inView });
    }
  }
  return texts;
}

/** A crowded pit makes up in length what it lacks in width. */
function isLargeEnough(control, { width, height }) {
  const { innerWidth, innerHeight } = control.ownerDocument.defaultView;
  const pits = control.closest(".board")?.querySelectorAll("[data-pit]").length;
  const isCrowded = pits > CROWDED.pits && Math.min(innerWidth, innerHeight) < CROWDED.screen;
  const leastWidth = isCrowded ? CROWDED.leastWidth : LEAST_CONTROL;
  return (
    Math.round(Math.min(width, height)) >= leastWidth &&
    Math.round(width) * Math.round(height) >= LEAST_CONTROL ** 2
  );
}

function controlsOf(scope, problems) {
  const controls = [];
  for (const element of scope.querySelectorAll(CONTROLS)) {
    if (!isShown(element)) continue;
    const box = element.getBoundingClientRect();
    const { inView, isCut } = clip(box, element);
    const name = describe(element.closest("[data-pit]") ?? element);
    if (isCut) problems.push(`control is off screen: ${name}`);
    if (!isLargeEnough(element, box)) {
      problems.push(`control of ${Math.round(box.width)} × ${Math.round(box.height)} px: ${name}`);
    }
    controls.push({ element, box: inView });
  }
  return controls;
}

function findOverlaps(items, problems) {
  items.forEach((one, index) => {
    for (const other of items.slice(index + 1)) {
      if (!overlap(one.box, other.box)) continue;
      const [first, second] = [one.element, other.element];
      if (first.contains(second) || second.contains(first)) continue;
      const liesOver = (top, under) =>
        OVERLAYS.some((kinds) => top.closest(kinds[0]) && under.closest(kinds[1]));
      if (liesOver(first, second) || liesOver(second, first)) continue;
      problems.push(`overlap: ${describe(first)} and ${describe(second)}`);
    }
  });
}

/** `root` is a document or a shadow root. */
export function inspect(root) {
  const scope = root.querySelector("dialog[open]") ?? root.querySelector(".mancala");
  const problems = [];
  findOverlaps([...textsOf(scope, problems), ...controlsOf(scope, problems)], problems);
  const main = scope.querySelector("main");
  if (main?.querySelector(".table.filling, .welcome") && main.scrollHeight > main.clientHeight + SLACK) {
    problems.push(`the table scrolls by ${main.scrollHeight - main.clientHeight} px`);
  }
  return [...new Set(problems)];
}
