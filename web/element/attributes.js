// The element's attributes, and the properties that reflect them.

export const ATTRIBUTES = [
  ..."rules position moves end south north mode ply autoplay solution storage-key".split(" "),
  ..."south-name north-name view controls labels marks speed set theme lang".split(" "),
];

/** By the name of its property. Every element has `lang` already. */
const REFLECTED = new Map(
  ATTRIBUTES.filter((name) => name !== "lang").map((name) => [
    name.replace(/-./g, (joint) => joint[1].toUpperCase()),
    name,
  ]),
);

/** @param {HTMLElement} prototype */
export function reflectAttributes(prototype) {
  for (const [property, name] of REFLECTED) {
    const isSwitch = name === "labels" || name === "autoplay";
    Object.defineProperty(prototype, property, {
      configurable: true,
      enumerable: true,
      /** @this {HTMLElement} */
      get() {
        const value = this.getAttribute(name);
        return isSwitch ? value !== null && value !== "false" : (value ?? "");
      },
      /** @this {HTMLElement} @param {unknown} value */
      set(value) {
        if (value === null || value === undefined || value === false) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? "" : String(value));
      },
    });
  }
}

/**
 * A property that was set before the element was defined hides the one that reflects.
 * @param {HTMLElement} element
 */
export function adoptEarlyProperties(element) {
  for (const [property, value] of Object.entries(element)) {
    if (!REFLECTED.has(property)) continue;
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}
