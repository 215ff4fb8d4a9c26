/**
 * JSON requests to the server. A request that gets no response is retried until it does.
 * Meanwhile `serverAway` is dispatched on the window, and afterwards `serverBack`.
 */

import { settings } from "./settings.js";

const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;

let stalledRequests = 0;

export const isOffline = () => stalledRequests > 0;

/** An error response. Its message can be shown to the visitor. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, signal?: AbortSignal, root?: string}} [options] `root` asks in another language
 * @returns {Promise<any>} null for an empty response, or if the signal ends the wait
 */
export async function request(method, path, { body, signal, root } = {}) {
  let failures = 0;
  try {
    while (!signal?.aborted) {
      const response = await requestOnce(method, path, body, root);
      if (response && response.status >= 400)
        throw new ApiError(response.content?.error ?? "", response.status);
      if (response) return response.content;
      // Show the offline notice only after a second failure.
      if (++failures === 2 && stalledRequests++ === 0) dispatchEvent(new Event("serverAway"));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return null;
  } finally {
    if (failures >= 2 && --stalledRequests === 0) dispatchEvent(new Event("serverBack"));
  }
}

/**
 * Send a request without retrying. Returns null if there is no response.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {string} [root]
 */
export async function requestOnce(method, path, body, root = settings.root) {
  const url = new URL(root + path, location.href);
  if (settings.exhibition) url.searchParams.set("exhibition", settings.exhibition);
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(settings.trial && { "X-CSRF-Token": settings.trial.proof }),
      },
      body: body && JSON.stringify(body),
      priority: "high",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // A proxy answers with these while the server behind it restarts.
    if (response.status > 501) return null;
    const text = await response.text();
    return { status: response.status, content: text ? JSON.parse(text) : null };
  } catch {
    return null;
  }
}
