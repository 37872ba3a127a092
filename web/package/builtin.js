/**
 * One of Node's modules. A bundler would try to follow an import. In a browser this is undefined.
 * @type {(name: string) => any}
 */
export const builtin = /** @type {any} */ (globalThis).process?.getBuiltinModule;
