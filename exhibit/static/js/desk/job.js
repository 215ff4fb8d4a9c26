/** Keeps a job's progress bar moving, and moves on when the job ends. */

import { fetchJson } from "./api.js";

const POLL_MILLISECONDS = 300;
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const doing = /** @type {HTMLElement} */ (document.getElementById("doing"));

async function poll() {
  try {
    const job = await fetchJson(location.href);
    if (job.finished) return location.replace(location.href);
    if (job.doing) doing.textContent = job.doing;
    if (job.total) Object.assign(bar, { max: job.total, value: job.done });
    else bar.removeAttribute("value");
  } catch (error) {
    doing.textContent = /** @type {Error} */ (error).message;
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

poll();
