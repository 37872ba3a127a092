// Runs only if index.html could not load its script. Some hosts serve that page as `/mancala` without
// adding the slash, and every relative address then points one folder too high.
// Hosts have copied this script's hash into their policies, so its code must stay as it is.

const { pathname, search, hash } = location;
if (!/(\/|\.html)$/.test(pathname)) {
  history.replaceState(null, "", `${location.origin}${pathname}/${search}${hash}`);
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // Only a page loaded with the slash is served offline. But a host that redirects may take it off again.
  if (!visit.redirectCount) location.reload();
  else {
    for (const link of document.querySelectorAll("link")) link.replaceWith(link.cloneNode());
    import(/** @type {HTMLScriptElement} */ (document.querySelector("script[onerror]")).src);
  }
}

export {};
