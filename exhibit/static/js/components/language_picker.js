/** @import {Language} from "../core/settings.js" */
/**
 * The visitor's language. It changes without leaving the page, which a gallery screen must never risk.
 * The window is then sent `languageChanged`.
 */

import { el, fill } from "../core/dom.js";
import { drawnIcon } from "../core/icon.js";
import { read, recall, remember, write } from "../core/storage.js";
import { request } from "../core/api.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { openDialog } from "./dialog.js";
import { button, key } from "./buttons.js";

const MOST_NAMED = 2;
const GLOBE =
  "M0-20A20 20 0 1 0 0 20A20 20 0 1 0 0-20ZM-11-13L-2-15L1-10L-4-6L-6-1L1 2L3 7L-2 16L-5 8L-9 2L-14-3ZM7-15L14-9L17 0L13 10L10 2L5-2L8-7Z";

const { language, root, collection, title, zoomWords } = settings;
/** As the page's address asked for them. */
const usual = { language, root, collection, title, zoomWords, words: settings.words };

/** @type {(wanted: Language) => void} */
let choose;

/** @param {Partial<typeof settings>} worded */
function use(worded) {
  Object.assign(settings, worded);
  document.documentElement.lang = settings.language;
  document.title = settings.title;
  dispatchEvent(new Event("languageChanged"));
}

/** @param {Language} wanted */
export async function changeLanguage(wanted) {
  const earlierRoot = settings.root;
  settings.root = wanted.root;
  use(await request("GET", "/words").finally(() => (settings.root = earlierRoot)));
  if (settings.atKiosk) return write("language", wanted);
  // Online the address says the language, and a seat is remembered by the address.
  const sitting = recall();
  remember(null);
  history.replaceState(null, "", settings.root + location.pathname.slice(earlierRoot.length));
  remember(sitting);
}

/** A gallery screen that was reloaded in the middle of a game carries on in the same language. */
export async function recallLanguage() {
  const { tag } = (settings.isUnattended && read("language")) || {};
  const wanted = settings.languages.find((each) => each.tag === tag);
  if (wanted) await changeLanguage(wanted);
}

export function forgetLanguage() {
  write("language", null);
  use(usual);
}

/** A key for each language, named in its own words. */
export function languageKeys() {
  if (settings.languages.length < 2) return [];
  return settings.languages.map((each) => {
    const element = key(each.name, null, () => choose(each), ".language-key");
    return Object.assign(element, {
      lang: each.tag,
      ariaCurrent: each.tag === settings.language ? "true" : null,
    });
  });
}

/**
 * The key on the attract and home screens, which names the other languages for those who can read no English.
 * @param {() => Promise<void>} beginVisit leaves the attract loop
 * @param {typeof choose} readIn what choosing a language does, here or in the access panel
 */
export function addLanguagesKey(beginVisit, readIn) {
  choose = readIn;
  async function open() {
    await beginVisit();
    openDialog(".message", words("language"), (close) => ({
      choices: [...languageKeys(), key(words("close"), "cross", close)],
    }));
  }
  const corner = el("aside.languages.fixture");
  function draw() {
    const others = settings.languages.filter(({ tag }) => tag !== settings.language);
    const names = others
      .slice(0, MOST_NAMED)
      .map(({ tag, name }) => Object.assign(el("span", `${name} `), { lang: tag }));
    const label = [el("span.unseen", `${words("language")} `), el("span.other-languages", ...names)];
    fill(corner, others.length > 0 && button(".key.languages-key", open, drawnIcon(GLOBE), ...label));
    corner.ariaLabel = words("language");
  }
  draw();
  addEventListener("languageChanged", draw);
  stage.prepend(corner);
}

/** Take up the languages that are switched on now. @param {Language[]} languages */
export function offerLanguages(languages) {
  if (JSON.stringify(languages) !== JSON.stringify(settings.languages)) use({ languages });
}
