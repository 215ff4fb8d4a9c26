/** Uploads dropped or chosen files in small chunks, so that an upload never blocks visitors' requests. */

import { fetchJson, csrfHeader } from "../api.js";

const PIECE = { least: 250_000, milliseconds: 1000 };
const PAUSES_BEFORE_RETRYING = [500, 2000, 5000, 15_000];
const CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

const form = /** @type {HTMLFormElement} */ (document.getElementById("drop"));
const chooser = /** @type {HTMLInputElement} */ (document.getElementById("files"));
const panel = /** @type {HTMLElement} */ (document.getElementById("sending"));
const [status, list] = panel.children;
const largestPiece = Number(form.dataset.largestPiece);
const maxFiles = Number(form.dataset.mostFiles);
const maxGigabytes = Number(form.dataset.mostGigabytes);

/** @type {{file: File, row: HTMLElement, bar: HTMLProgressElement}[]} */
const queue = [];
/** @type {WeakMap<File, string>} Dropped files' paths, because a folder's name may say that they are backs. */
const paths = new WeakMap();
let pieceBytes = PIECE.least;

/** Queue files for upload. Those added during an upload join the same batch. @param {File[]} files */
function addFiles(files) {
  const wasIdle = !queue.length;
  panel.hidden = false;
  if (queue.length + files.length > maxFiles) {
    status.textContent = `That is too many files. Add up to ${maxFiles.toLocaleString("en-GB")} at a time.`;
    return;
  }
  if (wasIdle) list.replaceChildren();
  for (const file of files) {
    const row = document.createElement("li");
    const bar = Object.assign(document.createElement("progress"), { max: file.size || 1, value: 0 });
    bar.ariaLabel = file.name;
    row.append(Object.assign(document.createElement("span"), { textContent: file.name }), bar);
    list.append(row);
    queue.push({ file, row, bar });
  }
  if (!queue.length) status.textContent = "There were no files in that.";
  else if (wasIdle) sendAll();
}

async function sendAll() {
  const random = crypto.getRandomValues(new Uint8Array(16));
  const batch = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const sent = [];
  for (const [number, { file, row, bar }] of queue.entries()) {
    status.textContent = `Sending ${number + 1} of ${queue.length}. Keep this page open.`;
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
    const problem = await send(file, `${form.dataset.pieces}?batch=${batch}&file=${number}`, bar);
    if (problem)
      bar.replaceWith(
        Object.assign(document.createElement("span"), { className: "error", textContent: problem }),
      );
    sent.push([paths.get(file) ?? file.name, file.size, problem]);
  }
  const body = new FormData(form);
  body.delete("files");
  body.set("batch", batch);
  body.set("sent", JSON.stringify(sent));
  queue.length = 0;
  try {
    location.assign((await fetchJson(form.action, { method: "POST", body })).address);
  } catch (error) {
    status.textContent = /** @type {Error} */ (error).message;
  }
}

/**
 * Upload one file. Returns an error message, or "" on success.
 * @param {File} file
 * @param {string} url
 * @param {HTMLProgressElement} bar
 */
async function send(file, url, bar) {
  if (file.size > maxGigabytes * 1e9) return `It is larger than ${maxGigabytes} GB.`;
  let offset = 0;
  do {
    const piece = await file
      .slice(offset, offset + pieceBytes)
      .arrayBuffer()
      .catch(() => null);
    if (!piece) return "It could not be read from this computer.";
    const started = performance.now();
    const response = await post(`${url}&offset=${offset}`, new Blob([piece]));
    if (!response) return "The exhibit did not answer.";
    if (!response.ok) return (await response.json().catch(() => ({}))).error ?? "The exhibit refused it.";
    if (piece.byteLength === pieceBytes) {
      const fitting = pieceBytes * Math.min(2, PIECE.milliseconds / (performance.now() - started));
      pieceBytes = Math.round(Math.max(PIECE.least, Math.min(largestPiece, fitting)));
    }
    offset += piece.byteLength;
    bar.value = offset || 1;
  } while (offset < file.size);
  return "";
}

/** @param {string} url @param {Blob} body */
async function post(url, body) {
  const attempt = () => fetch(url, { method: "POST", headers: csrfHeader, body }).catch(() => null);
  let response = await attempt();
  for (const pause of PAUSES_BEFORE_RETRYING) {
    if (response) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    response = await attempt();
  }
  return response;
}

/** @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function listFiles(entry) {
  if (CLUTTER.test(entry.name)) return [];
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    paths.set(file, entry.fullPath);
    return [file];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return files;
    for (const each of some) files.push(...(await listFiles(each)));
  }
}

chooser.addEventListener("change", () => {
  addFiles([...(chooser.files ?? [])]);
  chooser.value = "";
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("ready");
});
addEventListener("dragleave", () => form.classList.remove("ready"));
// Chromium offers a dragged thumbnail as a file, and it must not come back as a scan.
addEventListener("dragstart", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.remove("ready");
  const found = [...event.dataTransfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? listFiles(entry) : file ? [file] : [];
  });
  form.scrollIntoView({ block: "nearest" });
  addFiles((await Promise.all(found)).flat());
});
addEventListener("beforeunload", (event) => {
  if (queue.length) event.preventDefault();
});

form.classList.add("scripted");
for (const each of form.querySelectorAll("[data-with-script]")) each.removeAttribute("hidden");
