/** Requests from the desk's scripts. The header proves that they are ours, and asks for JSON in reply. */

export const proof = {
  "X-CSRF-Token": document.querySelector("meta[name=csrf-token]")?.getAttribute("content") ?? "",
};

/**
 * The JSON reply. A refusal is thrown as an Error whose message a curator can read.
 * @param {string} address
 * @param {RequestInit} [options]
 */
export async function ask(address, options = {}) {
  const reply = await fetch(address, { ...options, headers: { ...proof, ...options.headers } }).catch(() => {
    throw new Error("The exhibit is not answering. Check that it is running, then try again.");
  });
  const body = await reply.json().catch(() => ({}));
  if (!reply.ok) throw new Error(body.error ?? `The exhibit refused that (${reply.status}).`);
  return body;
}
