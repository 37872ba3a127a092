// Finds what styles and scripts use that the oldest browsers of the README lack, by MDN's data.

import { readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data" with { type: "json" };
import { parse as parseScript } from "acorn";
import { simple as walkScript } from "acorn-walk";
import { parse as parseStyles, walk as walkStyles } from "css-tree";
import { ROOT } from "./server.js";

const [, chrome, firefox, safari] = readFileSync(`${ROOT}/README.md`, "utf8").match(
  /Chrome ([\d.]+), Firefox ([\d.]+) or Safari (\d+\.\d+)/,
);

export const OLDEST = { chrome, firefox, safari, safari_ios: safari };

/** The newest syntax that all of them read. */
const ECMASCRIPT = 2022;

function hasVersion({ version_added: added, version_removed: removed, flags }, version) {
  const isReached = (milestone) => parseFloat(String(milestone).replace("≤", "")) <= Number(version);
  return !flags && isReached(added) && !isReached(removed);
}

/** The browsers that lack a feature. A prefixed form counts if `isAlsoWritten` with that prefix. */
function lacking(feature, isAlsoWritten = () => false) {
  const counts = ({ prefix, alternative_name: name }) => !name && (!prefix || isAlsoWritten(prefix));
  return Object.keys(OLDEST).filter((browser) => {
    const statements = [feature.__compat.support[browser] ?? []].flat().filter(counts);
    return !statements.some((statement) => hasVersion(statement, OLDEST[browser]));
  });
}

/** Each name in these parts of the data, down to a depth, with the features that bear it. */
function byName(parts, depth, found = new Map()) {
  for (const [key, feature] of parts.flatMap(Object.entries)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}

const FUNCTIONS = byName([data.css.types], 3);
const SCRIPT_NAMES = byName(
  [data.api, data.javascript.builtins, data.javascript.builtins.Intl, data.webassembly.api],
  2,
);

function unitFeature(unit) {
  const { length } = data.css.types;
  const sizeOfViewport = { d: "dynamic", l: "large", s: "small" }[unit.match(/^([dls])v/)?.[1]];
  if (sizeOfViewport) return length[`viewport_percentage_units_${sizeOfViewport}`];
  return unit.startsWith("cq") ? length.container_query_length_units : length[unit];
}

/** The names of what `css` uses and one of the browsers lacks. */
export function tooNewInStyles(css) {
  const found = new Set();
  function check(name, feature, isAlsoWritten) {
    if (feature?.__compat && lacking(feature, isAlsoWritten).length > 0) found.add(name);
  }
  walkStyles(parseStyles(css, { parseCustomProperty: true }), function (node) {
    const { type, name, property } = node;
    const ofProperty = data.css.properties[this.declaration?.property];
    if (type === "Declaration" && !property.startsWith("-")) {
      const siblings = this.block?.children.toArray() ?? [];
      const isAlsoWritten = (prefix) => siblings.some((other) => other.property === prefix + property);
      check(property, data.css.properties[property], isAlsoWritten);
    }
    if (type === "Identifier") check(`${this.declaration?.property}: ${name}`, ofProperty?.[name]);
    if (type === "Operator" && node.value === "/") check("content with /", ofProperty?.alt_text);
    if (type === "Function") check(`${name}()`, FUNCTIONS.get(name)?.[0] ?? ofProperty?.[name]);
    if (type === "Dimension") check(node.unit, unitFeature(node.unit));
    if (/^Pseudo/.test(type)) check(`:${name}`, data.css.selectors[name]);
    if (type === "Feature") check(`(${name})`, data.css["at-rules"].media[name]);
    if (type === "Atrule") check(`@${name}`, data.css["at-rules"][name]);
    const isNested = this.rule && ["Rule", "Atrule", "NestingSelector"].includes(type);
    if (isNested) check("nesting", data.css.selectors.nesting);
    // Such as `@container A, B`, which the data does not list.
    if (type === "Raw" && !this.declaration) found.add(node.value);
  });
  return [...found].sort();
}

/**
 * The same for a script. Types are not known, so a global or a member counts if every feature of its
 * name is too new. Syntax that is too new is thrown as an error.
 */
export function tooNewInScript(script) {
  const used = new Set();
  walkScript(parseScript(script, { ecmaVersion: ECMASCRIPT, sourceType: "module" }), {
    Identifier: ({ name }) => used.add(name),
    MemberExpression: ({ computed, property }) => computed || used.add(property.name),
  });
  const isTooNew = (name) => SCRIPT_NAMES.get(name)?.every((feature) => lacking(feature).length > 0);
  const isMinified = (name) => name.length <= 2;
  return [...used].filter((name) => !isMinified(name) && isTooNew(name)).sort();
}
