/** The server's JSON for `snap`. */

/** @import {Step, View} from "../../types.js" */

/** @typedef {[action: "turn" | "call" | "count", turn: number, seat: number]} SnapMove */

/**
 * @typedef {object} SnapStepFields
 * @property {"dealt" | "restocked" | "turned" | "called" | "matched" | "took" | "miscalled" | "out"} code
 * @property {number} seat
 * @property {number[]} cards
 * @property {number} count
 * @property {number[]} seats the piles that match, or the players who are paid
 * @property {number[]} [order] for the deal, the seat that each card goes to
 */
/** @typedef {Omit<Step, "code"> & SnapStepFields} SnapStep */

/**
 * @typedef {object} SnapPosition
 * @property {(number | null)[]} tops each seat's face-up card
 * @property {number[]} pileSizes
 * @property {number[]} stockSizes
 * @property {number} turnsLeft
 * @property {number} turnLimit 0 until the deal has been shown
 */
/** @typedef {Omit<View, "moves"> & SnapPosition & {moves: SnapMove[], matching: number[]}} SnapView */

export {};
