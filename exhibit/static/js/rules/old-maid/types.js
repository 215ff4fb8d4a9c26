/** The server's JSON for `old-maid`. */

/** @import {HandStep} from "../../table/hand_animations.js" */
/** @import {HandPosition} from "../../table/hand_board.js" */
/** @import {Deck, Result, View} from "../../types.js" */

/** @typedef {Deck & {oddSet: number, oddName: string}} OldMaidDeck */
/** @typedef {[action: "draw", place: number, unused: number]} OldMaidMove */
/** @typedef {HandStep & {code: "dealt" | "drew" | "paired" | "out"}} OldMaidStep */

/**
 * @typedef {object} OldMaidViewFields
 * @property {OldMaidMove[]} moves
 * @property {number | null} facing who offers their cards
 * @property {(Result & {oddCard: number | null}) | null} result
 */
/** @typedef {Omit<View, "moves" | "result"> & HandPosition & OldMaidViewFields} OldMaidView */

export {};
