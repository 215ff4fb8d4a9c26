/** Requests from the desk's scripts. The header carries the CSRF token, and gets errors back as JSON. */

export const csrfHeader = {
  "X-CSRF-Token": document.querySelector("meta[name=csrf-token]")?.getAttribute("content") ?? "",
};

/**
 * Fetch JSON. An error response throws an Error whose message a curator can read.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function fetchJson(url, options = {}) {
  const response = await fetch(url, { ...options, headers: { ...csrfHeader, ...options.headers } }).catch(
    () => {
      throw new Error("The exhibit is not answering. Check that it is running, then try again.");
    },
  );
  const body = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(body.error ?? `The exhibit refused that (${response.status}).`);
  return body;
}
