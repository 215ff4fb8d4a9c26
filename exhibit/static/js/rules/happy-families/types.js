/** The server's JSON for `happy-families`. */

/** @import {HandStep} from "../../table/hand_animations.js" */
/** @import {HandPosition} from "../../table/hand_board.js" */
/** @import {Deck, View} from "../../types.js" */

/** @typedef {Deck & {counters: number}} FamiliesDeck `counters` is how many each player starts with */

/**
 * `item` is a card in part one, and a family in part two. `seat` is who is asked.
 * @typedef {[action: "ask" | "ask-family" | "give" | "refuse", item: number, seat: number]} FamiliesMove
 */

/** @typedef {HandPosition & {counters: number[], pool: number, part: number, isRace?: boolean}} FamiliesPosition */

/**
 * @typedef {object} FamiliesViewFields
 * @property {FamiliesMove[]} moves
 * @property {number | null} facing who waits for an answer
 * @property {number[]} wanted the cards that they have asked for
 * @property {string | null} question
 */
/** @typedef {Omit<View, "moves"> & FamiliesPosition & FamiliesViewFields} FamiliesView */

/**
 * @typedef {"staked" | "dealt" | "asked" | "gave" | "refused" | "completed" | "out" | "won-part-one"
 *   | "part-two" | "dropped-out" | "won-pool" | "race" | "won-race"} FamiliesCode
 */
/** @typedef {HandStep & {code: FamiliesCode, count: number, speech: string | null}} FamiliesStep */

export {};
