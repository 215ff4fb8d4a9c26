/** Holds a form back if the server cannot be reached, since the browser's error page would replace it. */

const NO_ANSWER = [0, 502, 503, 504]; // from the network, or from a proxy with no server behind it
const healthUrl = document.querySelector("meta[name=health]")?.getAttribute("content") ?? "";

/** The request is synchronous, because a submit event can be cancelled only while it is being handled. */
function isServerAnswering() {
  const probe = new XMLHttpRequest();
  probe.open("GET", `${healthUrl}?at=${Date.now()}`, false);
  try {
    probe.send();
  } catch {
    return false;
  }
  return !NO_ANSWER.includes(probe.status);
}

function showNotice() {
  const notice = Object.assign(document.createElement("div"), {
    className: "notice problem not-sent",
    role: "alert",
  });
  const close = Object.assign(document.createElement("button"), { className: "key plain small" });
  close.append("Close");
  close.addEventListener("click", () => notice.remove());
  notice.append(
    "Nothing was sent, because the exhibit is not answering. What you typed is still here." +
      " Keep this page open, and try again when the connection is back.",
    close,
  );
  document.querySelector("main")?.append(notice);
}

addEventListener("submit", (event) => {
  const method =
    event.submitter?.getAttribute("formmethod") ??
    /** @type {Element} */ (event.target).getAttribute("method");
  // A preview opens elsewhere, so its failure loses nothing.
  if (event.defaultPrevented || method !== "post" || event.submitter?.hasAttribute("formtarget")) return;
  document.querySelector(".not-sent")?.remove();
  if (isServerAnswering()) return;
  event.preventDefault();
  showNotice();
});
