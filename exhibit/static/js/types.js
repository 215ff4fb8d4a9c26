/** The shapes of the server's replies. */

/** @import {Scan} from "./zoom/viewer.js" */

/** @typedef {{address: string, shape: number, alt: string, standIn: boolean, slot: string, zoom?: Scan}} Picture */
/** @typedef {{title: string, picture: Picture | null, mark?: string}} Face */
/** @typedef {Face & {id: number | null, kind: string, set: string | null, notes: string[], back: Picture | null}} Part */
/** @typedef {"old-maid" | "happy-families"} RuleSet */
/** @typedef {{character: string, name: string}} Character */
/** @typedef {Character & {isPerson: boolean, isOpen: boolean, covered: boolean}} Seat */
/** @typedef {[action: string, item: number, seat: number]} Move */
/** @typedef {{label: string, paragraphs: string[], supplied: boolean}} Fact */
/** @typedef {{title: string, facts: Fact[], pictures: (Picture | null)[]}} Chapter */
/** @typedef {{parts: Part[], deck?: Deck, story: Chapter[]}} Pack */
/** @typedef {{winner: number | null, loser: number | null, oddCard: number | null, lines: string[]}} Result */
/** @typedef {"here" | "invited" | "computer"} SeatKind */
/** @typedef {{game: string, sitters: SeatKind[], quick: boolean, level: string, stake: number}} SetUp */

/**
 * @typedef {object} KioskSettings
 * @property {number} quietSeconds
 * @property {boolean} sounds
 * @property {number} volume
 * @property {number} loudest
 * @property {Record<string, string[]>} keypad
 * @property {boolean} serverSpeaks
 * @property {boolean} isBusyDay
 */

/**
 * @typedef {object} Menu
 * @property {Game[]} games
 * @property {Exhibit[]} objects
 * @property {string} notice
 * @property {{name: string, logo: string | null}} museum
 * @property {KioskSettings} conduct
 * @property {string} script its address changes at an upgrade
 * @property {string} welcome
 * @property {string} chooseGame
 * @property {string} touchToStart
 */

/**
 * A game, or an object that is shown for its own sake.
 * @typedef {object} Exhibit
 * @property {string} slug
 * @property {string} path where its pack is to be had
 * @property {string} title
 * @property {string} tagline
 * @property {string} colour
 * @property {boolean} isReconstruction
 * @property {boolean} hasCards
 * @property {string} page
 * @property {string | null} code a QR code of its page
 * @property {Part[]} cover
 */

/** @typedef {Exhibit & Rules} Game */

/**
 * @typedef {object} Rules
 * @property {boolean} featured
 * @property {boolean} hasOldRules
 * @property {RuleSet} ruleSet
 * @property {number} stake
 * @property {number} highestStake
 * @property {number} cards
 * @property {Record<number, number>} quickCards by number of seats
 */

/**
 * @typedef {object} Deck
 * @property {string} slug
 * @property {string} title
 * @property {string} tagline
 * @property {RuleSet} ruleSet
 * @property {string} colour
 * @property {number} counters
 * @property {number} shape that of most of its cards
 * @property {(Face & {set: number})[]} cards
 * @property {string[]} setNames
 * @property {number | null} oddSet
 * @property {string} oddName
 * @property {Picture | null} back
 */

/**
 * What lies on the table. Steps change it a little at a time, on the way to the next view.
 * @typedef {object} Position
 * @property {number[]} hand
 * @property {number[]} handSizes
 * @property {number[][]} laid
 * @property {number[]} laidCounts
 * @property {number[]} counters
 * @property {number} pool
 * @property {number} part
 */

/**
 * @typedef {Position & {
 *   turn: number | null, facing: number | null, wanted: number[], moves: Move[],
 *   prompt: string, question: string | null, result: Result | null
 * }} View
 */

/**
 * @typedef {object} Step
 * @property {string} code
 * @property {number} seat
 * @property {number} other
 * @property {number[]} cards empty unless this screen may see them
 * @property {number} count
 * @property {string} say
 * @property {string | null} speech
 * @property {number[]} [order] for the deal, the seat that each card goes to
 */

/**
 * @typedef {object} TableState
 * @property {number} stamp
 * @property {number} version
 * @property {Deck | null} deck
 * @property {string | null} invitation
 * @property {number | null} you
 * @property {number[]} holds
 * @property {boolean} isHost
 * @property {boolean} isShared
 * @property {boolean} isQuick
 * @property {Seat[]} seats
 * @property {string[]} recap what the viewer saw between their last move and these steps
 * @property {Step[]} steps
 * @property {View | null} view
 */

export {};
