// The app's database, reached from a page of the same origin.

/** Writes `entries`, pairs of key and value, and returns all that is stored as an object. */
export function storage(page, entries = []) {
  return page.evaluate(async (entries) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("mancala"));
    const transaction = database.transaction("entries", "readwrite");
    const store = transaction.objectStore("entries");
    for (const [key, value] of entries) store.put(value, key);
    const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll()), committed]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, entries);
}

/** The moves of every stored game that is not in the bin, sorted. */
export async function storedMoves(page) {
  const entries = Object.entries(await storage(page));
  const deleted = entries.filter(([key]) => key.startsWith("bin/")).flatMap(([, keys]) => JSON.parse(keys));
  const games = entries.filter(([key]) => key.startsWith("game/") && !deleted.includes(key));
  return games.map(([, text]) => JSON.parse(text).moves).sort();
}

/** Gives the page the database and the tab storage of a profile fixture. */
export async function installProfile(page, profile) {
  // A document of the app's origin that runs none of its code.
  await page.goto("./icons/icon.svg");
  await page.evaluate(async ({ indexedDB: { name, version, store, entries }, sessionStorage: ofTab }) => {
    Object.assign(sessionStorage, ofTab);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const created = request.result.createObjectStore(store);
      for (const [key, value] of Object.entries(entries)) created.put(value, key);
    };
    await new Promise((opened) => (request.onsuccess = opened));
    request.result.close();
  }, profile);
}
