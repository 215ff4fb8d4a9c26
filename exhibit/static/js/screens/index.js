/** The table of screens. Routing, Back and Home, the idle reset and heartbeats follow from it. */

/** @import {Router} from "../router.js" */
/** @import {Story} from "../story/types.js" */
/** @import {Menu, Pack} from "../types.js" */

import { listStepUrls } from "../story/preloads.js";
import { loadTable } from "../table/session.js";
import { drawAttract, loadAttract } from "./attract.js";
import { drawError } from "./error.js";
import { drawAbout, drawHome, drawMore, listHomeUrls, listMoreUrls, loadHome } from "./home.js";
import { drawIntroduction } from "./introduction.js";
import { drawLabel, listChapterUrls } from "./label.js";
import { loadPack } from "./loaders.js";
import { drawPack, listPageUrls } from "./pack.js";
import { listCoverUrls } from "./panels.js";
import { drawResting, loadResting } from "./resting.js";
import { drawSetUp, loadSetUp } from "./set_up.js";
import { drawStory, loadStory, reloadStory } from "./story.js";
import { drawTable } from "./table.js";

/** @typedef {Router<typeof SCREENS>} KioskRouter */

/**
 * The second argument of a screen's `draw`.
 * @typedef {object} ScreenContext
 * @property {KioskRouter} router
 * @property {AbortSignal} signal aborts when the screen is replaced
 * @property {boolean} isRedraw whether it is being drawn again, in another layout or language
 */

/** By name. `Screen`, in router.js, describes a row. */
export const SCREENS = /** @type {const} */ ({
  attract: {
    load: loadAttract,
    draw: drawAttract,
    parent: null,
    state: "attract",
    offersLanguages: true,
  },
  resting: {
    load: loadResting,
    draw: drawResting,
    parent: null,
    state: "resting",
  },
  home: {
    load: loadHome,
    listImages: listHomeUrls,
    draw: drawHome,
    parent: null,
    state: "menus",
    offersLanguages: true,
  },
  more: { listImages: listMoreUrls, draw: drawMore, parent: "home", state: "menus" },
  about: { draw: drawAbout, parent: "home", state: "menus" },
  panel: { draw: drawMore, parent: "more", state: "menus" },
  choices: { listImages: listMoreUrls, draw: drawMore, parent: "panel", state: "menus" },
  introduction: {
    listImages: (/** @type {Menu} */ menu) => listCoverUrls([menu]),
    draw: drawIntroduction,
    parent: "home",
    state: "menus",
  },
  error: { draw: drawError, parent: "home", state: "menus" },
  setUp: { load: loadSetUp, draw: drawSetUp, parent: "home", state: "menus" },
  pack: {
    load: loadPack,
    listImages: (/** @type {{pack: Pack}} */ { pack }) => listPageUrls(pack.parts, 0),
    draw: drawPack,
    parent: "home",
    state: "menus",
  },
  label: {
    load: loadPack,
    listImages: (/** @type {{pack: Pack}} */ { pack }) => listChapterUrls(pack.chapters.slice(0, 1)),
    draw: drawLabel,
    parent: "home",
    state: "menus",
  },
  story: {
    load: loadStory,
    listImages: (/** @type {{story: Story}} */ { story }) => listStepUrls(story, 0),
    reload: reloadStory,
    draw: drawStory,
    parent: "home",
    state: "menus",
    offersLanguages: true,
  },
  table: {
    load: loadTable,
    draw: drawTable,
    parent: "home",
    state: "playing",
  },
});
