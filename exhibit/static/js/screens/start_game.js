/** The ways from a menu to a game's table, and from a table to its set-up screen. */

/** @import {Game, Menu} from "../types.js" */
/** @import {KioskRouter} from "./index.js" */

import { request } from "../core/api.js";
import { getRuleSet } from "../rules/index.js";
import { buildSetUp, loadSetUp } from "./set_up.js";

/** Open the set-up screen, or deal a Quick game if the rule set `dealsAtOnce`. @param {Game} game @param {KioskRouter} router */
export function startGame(game, router) {
  return router.run(() => enterGame(game, router));
}

/** Like `startGame`, from inside a navigation. @param {Game} game @param {KioskRouter} router */
export function enterGame(game, router) {
  if (!getRuleSet(game.ruleSet).dealsAtOnce) return router.enter("setUp", game);
  return router.enter("table", { deal: buildSetUp(game, loadSetUp(game).choices, true) });
}

/** Open the set-up screen of a game that is known only by its slug. @param {string} slug @param {KioskRouter} router */
export function openSetUp(slug, router) {
  return router.run(async () => {
    /** @type {Menu} */
    const { games } = await request("GET", `/games?game=${encodeURIComponent(slug)}`);
    await (games.length ? router.enter("setUp", games[0]) : router.enter("home"));
  });
}
