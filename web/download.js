// Fetches a file, or fails in a way that names the cause.

import { Failure, messageOf } from "./failure.js";

/** A slow download may take any time, but not this long without a new byte. */
const STALL_MS = 10_000;

/**
 * @param {URL} url
 * @param {RequestInit} [options]
 */
export async function download(url, options) {
  /** @type {(kind: import("./failure.js").Kind, detail: string) => Failure} */
  const failure = (kind, detail) => new Failure(kind, `could not load ${url.href} (${detail})`);
  const request = new AbortController();
  const { signal } = request;
  let timer = 0;
  const renewTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(failure("timeout", "the download has stalled")), STALL_MS);
  };
  // To `fetch`, a policy's refusal looks like a lost network. Only this event tells them apart.
  /** @param {SecurityPolicyViolationEvent} event */
  const onViolation = ({ blockedURI, disposition }) =>
    disposition === "enforce" &&
    blockedURI === url.href &&
    request.abort(failure("blocked", "the Content Security Policy's connect-src forbids it"));
  globalThis.addEventListener?.("securitypolicyviolation", onViolation, { signal });

  try {
    renewTimer();
    const response = await fetch(url, { ...options, signal });
    if (!response.ok) throw failure("missing", `HTTP ${response.status}`);
    const chunks = [];
    for (const reader = response.body?.getReader(); reader;) {
      renewTimer();
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    if (error instanceof Failure) throw error;
    // The event may come just after the rejection.
    await new Promise((resolve) => setTimeout(resolve, 50));
    throw signal.reason ?? failure("network", `${messageOf(error)}; check the network and CORS`);
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}
