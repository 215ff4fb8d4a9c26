/** The table of screens. Routing, Back and Home, the idle reset, heartbeats and style sheets follow from it. */

/** @import {Router, Screen} from "../router.js" */
/** @import {RuleSet} from "../rules/types.js" */

import { RULE_SETS } from "../rules/index.js";
import { loadTable } from "../table/session.js";
import { drawAttract, loadAttract } from "./attract.js";
import { drawError } from "./error.js";
import { drawAbout, drawHome, drawMore, loadHome } from "./home.js";
import { drawIntroduction } from "./introduction.js";
import { drawLabel } from "./label.js";
import { loadPack } from "./loaders.js";
import { drawPack } from "./pack.js";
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
    styles: ["screens/attract.css"],
    offersLanguages: true,
  },
  resting: {
    load: loadResting,
    draw: drawResting,
    parent: null,
    state: "resting",
    styles: ["screens/resting.css"],
  },
  home: {
    load: loadHome,
    draw: drawHome,
    parent: null,
    state: "menus",
    styles: ["screens/home.css", "screens/panels.css"],
    offersLanguages: true,
  },
  more: { draw: drawMore, parent: "home", state: "menus" },
  about: { draw: drawAbout, parent: "home", state: "menus" },
  panel: { draw: drawMore, parent: "more", state: "menus" },
  choices: { draw: drawMore, parent: "panel", state: "menus" },
  introduction: { draw: drawIntroduction, parent: "home", state: "menus" },
  error: { draw: drawError, parent: "home", state: "menus" },
  setUp: { load: loadSetUp, draw: drawSetUp, parent: "home", state: "menus", styles: ["screens/set_up.css"] },
  pack: { load: loadPack, draw: drawPack, parent: "home", state: "menus", styles: ["screens/pack.css"] },
  label: { load: loadPack, draw: drawLabel, parent: "home", state: "menus", styles: ["screens/label.css"] },
  story: {
    load: loadStory,
    reload: reloadStory,
    draw: drawStory,
    parent: "home",
    state: "menus",
    styles: ["screens/story.css", "screens/story_picture.css", "screens/story_press.css"],
    offersLanguages: true,
  },
  table: {
    load: loadTable,
    draw: drawTable,
    parent: "home",
    state: "playing",
    styles: [
      "screens/table.css",
      "screens/table_upright.css",
      "screens/table_scenes.css",
      "screens/table_lines.css",
      "screens/table_result.css",
      "screens/table_help.css",
      "screens/table_pointing.css",
      "screens/table_my_cards.css",
    ],
  },
});

/**
 * List the style sheets of every screen and rule set. All are loaded at the start, so that a visit can go on
 * while the server is unreachable.
 */
export function listStyleSheets() {
  /** @type {(Screen | RuleSet)[]} */
  const owners = [...Object.values(SCREENS), ...RULE_SETS];
  return owners.flatMap((owner) => owner.styles ?? []);
}
