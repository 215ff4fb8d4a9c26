/** Connects the router to the page, and starts, begins and resets a visit. */

/** @import {Language} from "./core/settings.js" */
/** @import {Screen} from "./router.js" */
/** @import {KioskRouter} from "./screens/index.js" */

import { introduce } from "./accessibility/narration.js";
import { isAdapted } from "./accessibility/preferences.js";
import { closeDialogs, showMessage } from "./components/dialog.js";
import { setIdleAction } from "./components/idle_timer.js";
import { changeLanguage, restoreLanguage } from "./components/language_picker.js";
import { ApiError } from "./core/api.js";
import { waitIfMissing } from "./core/image_cache.js";
import { settings } from "./core/settings.js";
import { loadFonts } from "./core/sizing.js";
import { getScreenState, isInVisit, showScreen, stage } from "./core/stage.js";
import { loadTableSession } from "./core/storage.js";
import { reportState } from "./kiosk/heartbeat.js";
import { Router } from "./router.js";
import { SCREENS } from "./screens/index.js";
import { fetchMenu } from "./screens/loaders.js";
import { enterGame } from "./screens/start_game.js";

/** @type {KioskRouter} */
const router = new Router(SCREENS, { prepare, render, onError: showError, onSettled: settle });

/** @param {Screen} screen @param {unknown} data */
function prepare(screen, data) {
  return waitIfMissing(screen.listImages?.(data) ?? []);
}

/** @param {Screen} screen @param {unknown} data @param {boolean} isRedraw */
function render(screen, data, isRedraw) {
  const element = showScreen(screen, (signal) => screen.draw(data, { router, signal, isRedraw }));
  closeDialogs(); // afterwards, or the old screen would be styled again for nothing
  // The adapted layout has no room for the button. It offers the languages in the accessibility panel.
  stage.classList.toggle("offers-languages", Boolean(screen.offersLanguages) && !isAdapted());
  reportState(screen.state);
  if (isInVisit()) introduce(element);
}

/** Go home, and show the server's message there. @param {unknown} error */
async function showError(error) {
  if (!(error instanceof ApiError)) throw error;
  await router.enter("home").catch(() => router.show("error"));
  showMessage(error.message);
}

function settle() {
  setIdleAction(settings.isUnattended && isInVisit() ? resetVisit : null);
  restOrWake();
}

const getIdleScreen = () => (settings.isResting ? "resting" : "attract");

/** Rest or wake if the server says so. A visit is left to finish, and ends at the right screen. */
export function restOrWake() {
  if (!isInVisit() && getScreenState() !== getIdleScreen()) resetVisit();
}

async function enterFirstScreen() {
  await Promise.all([loadFonts(), restoreLanguage()]);
  const query = new URLSearchParams(location.search);
  const [slug, story] = [query.get("game"), query.get("story")];
  if (story && !settings.isUnattended)
    return router.enter("story", { path: `/stories/${encodeURIComponent(story)}` });
  const session = loadTableSession();
  // A link to one game asks for that game, whatever was played before.
  if (session && !slug) return router.enter("table", { resume: session });
  if (settings.invitation) return router.enter("table", { join: settings.invitation });
  if (settings.isUnattended) return router.enter(getIdleScreen());
  const game = slug && (await fetchMenu(slug)).games[0];
  return game ? enterGame(game, router) : router.show("home", await fetchMenu());
}

/** Show the first screen, which depends on the URL and on any game in progress. */
export const startRouter = () => router.run(enterFirstScreen);

/** End the visit, and return to the attract loop or to rest. */
export const resetVisit = () => router.open(getIdleScreen());

export const isNavigating = () => Boolean(router.pending);

export const redrawScreen = () => router.run(() => router.redraw());

/** Leave the attract loop, if it is running. */
export async function beginVisit() {
  await router.pending;
  if (getScreenState() === "attract") await router.open("home");
}

/** Switch language. A game or a story carries on, and any other screen gives way to home. @param {Language} language */
export function switchLanguage(language) {
  return router.run(async () => {
    await changeLanguage(language);
    if (await router.reload()) return;
    if (loadTableSession()) router.redraw();
    else await router.enter("home");
  });
}
