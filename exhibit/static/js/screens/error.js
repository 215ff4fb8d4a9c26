/** The blank screen behind an error message, for when even the home screen cannot be loaded. */

/** @import {ScreenContext} from "./index.js" */

import { createParentButton } from "../components/layout.js";
import { el } from "../core/dom.js";

/** @param {undefined} _ @param {ScreenContext} context */
export function drawError(_, { router }) {
  return el("main.screen.home", el("footer", createParentButton(router)));
}
