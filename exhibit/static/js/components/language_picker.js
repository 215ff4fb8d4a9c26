/**
 * The language buttons, and switching language without a page load, which a gallery screen must not risk.
 * A switch dispatches `languageChanged` on the window.
 */

/** @import {Language} from "../core/settings.js" */

import { request } from "../core/api.js";
import { el, setChildren } from "../core/dom.js";
import { createSvgIcon } from "../core/icon.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { loadTableSession, readStored, saveTableSession, writeStored } from "../core/storage.js";
import { createBareButton, createButton } from "./buttons.js";
import { openDialog } from "./dialog.js";

const MAX_NAMED_LANGUAGES = 2;
const GLOBE =
  "M0-20A20 20 0 1 0 0 20A20 20 0 1 0 0-20ZM-11-13L-2-15L1-10L-4-6L-6-1L1 2L3 7L-2 16L-5 8L-9 2L-14-3ZM7-15L14-9L17 0L13 10L10 2L5-2L8-7Z";

const { language, root, collection, title, zoomWords } = settings;
/** The settings for the language in the page's URL. */
const defaults = { language, root, collection, title, zoomWords, words: settings.words };

/** @type {(wanted: Language) => void} */
let onChoose;

/** @param {Partial<typeof settings>} changes */
function applySettings(changes) {
  Object.assign(settings, changes);
  document.documentElement.lang = settings.language;
  document.title = settings.title;
  dispatchEvent(new Event("languageChanged"));
}

/** @param {Language} wanted */
export async function changeLanguage(wanted) {
  const previousRoot = settings.root;
  settings.root = wanted.root;
  applySettings(await request("GET", "/words").finally(() => (settings.root = previousRoot)));
  if (settings.atKiosk) return writeStored("language", wanted);
  // Online, the URL holds the language, and the table session is stored under the URL.
  const session = loadTableSession();
  saveTableSession(null);
  history.replaceState(null, "", settings.root + location.pathname.slice(previousRoot.length));
  saveTableSession(session);
}

/** Restore the language on a gallery screen that was reloaded in the middle of a game. */
export async function restoreLanguage() {
  const { tag } = (settings.isUnattended && readStored("language")) || {};
  const wanted = settings.languages.find((each) => each.tag === tag);
  if (wanted) await changeLanguage(wanted);
}

/** The root of the URLs in the language that the screen was opened in. */
export const startingRoot = root;

/**
 * Show the words of the language that the screen was opened in until `task` ends. The visitor's requests keep
 * their language. Return whether the visitor's words had to be put back.
 * @param {() => Promise<void>} task
 */
export async function runInStartingLanguage(task) {
  const visitors = { language: settings.language, words: settings.words };
  applySettings({ language, words: defaults.words });
  await task();
  // A reset meanwhile has ended the visit.
  if (settings.root === root) return false;
  applySettings(visitors);
  return true;
}

export function resetLanguage() {
  writeStored("language", null);
  applySettings(defaults);
}

/** Create a button for each language, labelled in that language. */
export function createLanguageButtons() {
  if (settings.languages.length < 2) return [];
  return settings.languages.map((each) => {
    const element = createButton(each.name, null, () => onChoose(each), ".language-key");
    return Object.assign(element, {
      lang: each.tag,
      ariaCurrent: each.tag === settings.language ? "true" : null,
    });
  });
}

/**
 * Add the corner button that names the other languages, for visitors who read no English.
 * @param {() => Promise<void>} beginVisit leaves the attract loop
 * @param {typeof onChoose} switchLanguage what choosing a language does, here or in the access panel
 */
export function addLanguagePicker(beginVisit, switchLanguage) {
  onChoose = switchLanguage;
  async function open() {
    await beginVisit();
    openDialog("message", translate("language"), (close) => ({
      choices: [...createLanguageButtons(), createButton(translate("close"), "cross", close)],
    }));
  }
  const corner = el("aside.languages.fixture");
  function draw() {
    const others = settings.languages.filter(({ tag }) => tag !== settings.language);
    const names = others
      .slice(0, MAX_NAMED_LANGUAGES)
      .map(({ tag, name }) => Object.assign(el("span", `${name} `), { lang: tag }));
    const label = [el("span.unseen", `${translate("language")} `), el("span.other-languages", ...names)];
    setChildren(
      corner,
      others.length > 0 && createBareButton(".key.languages-key", open, createSvgIcon(GLOBE), ...label),
    );
    corner.ariaLabel = translate("language");
    stage.classList.toggle("has-languages", others.length > 0);
  }
  draw();
  addEventListener("languageChanged", draw);
  stage.prepend(corner);
}

/** Update the list of languages that are switched on. @param {Language[]} languages */
export function setLanguages(languages) {
  if (JSON.stringify(languages) !== JSON.stringify(settings.languages)) applySettings({ languages });
}
