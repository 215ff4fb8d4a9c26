/** The server's JSON for `pairs`. */

/** @import {Result, Step, View} from "../../types.js" */

/** @typedef {[action: "first-card" | "second-card", place: number, unused: number]} PairsMove */

/**
 * @typedef {object} PairsPosition
 * @property {number} placeCount
 * @property {number[]} remaining the places that still have a card
 * @property {[place: number, card: number][]} faceUp
 * @property {number[][][]} found each seat's pairs
 * @property {number} turns
 * @property {number | null} turn
 */

/** @typedef {Omit<View, "moves" | "result"> & PairsPosition & {moves: PairsMove[], result: Result | null}} PairsView */

/**
 * @typedef {object} PairsStepFields
 * @property {"spread" | "shown" | "found" | "missed"} code
 * @property {number} seat
 * @property {number} other whose turn it is after a miss
 * @property {number} count of the cards that are spread
 * @property {number[]} cards
 * @property {number[]} places
 */
/** @typedef {Step & PairsStepFields} PairsStep */

export {};
