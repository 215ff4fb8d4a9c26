/** The shapes of the server's JSON. What is particular to one rule set is in its own folder under rules/. */

/** @import {Scan} from "./zoom/viewer.js" */

/** @typedef {{address: string, shape: number, cardShape?: string, alt: string, standIn: boolean, slot: string, zoom?: Scan}} Picture */
/** @typedef {{title: string, picture: Picture | null, mark?: string}} Face */
/** @typedef {Face & {id: number | null, kind: string, set: string | null, notes: string[], back: Picture | null, line?: string}} Part */
/** @typedef {{character: string, name: string}} Character */
/** @typedef {Character & {isPerson: boolean, isOpen: boolean, covered: boolean}} Seat */
/** @typedef {unknown[]} Move only its rule set knows what it means */
/** @typedef {{label: string, paragraphs: string[], supplied: boolean}} Fact */
/** @typedef {{title: string, facts: Fact[], pictures: (Picture | null)[]}} Chapter */
/** @typedef {{parts: Part[], deck?: Deck, chapters: Chapter[]}} Pack */
/** @typedef {{slug: string, path: string, title: string, summary: string, objects: string[], cover: Picture[]}} StoryEntry */
/** @typedef {{winners: number[], loser: number | null, lines: string[]}} Result */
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
 * @property {boolean | null} staysAwake null if staff cannot keep this screen awake
 */

/**
 * @typedef {object} Menu
 * @property {Game[]} games
 * @property {StoryEntry[]} stories
 * @property {Exhibit[]} objects
 * @property {{paths: string[], featured: boolean}[]} tiles
 * @property {Face[]} cover
 * @property {string} notice
 * @property {import("./core/look.js").Look} look
 * @property {{name: string, logo: string | null}} museum
 * @property {KioskSettings} conduct
 * @property {string} script its URL changes at an upgrade
 * @property {string} title
 * @property {string} subtitle
 * @property {string} introduction as HTML
 * @property {string} touchToStart
 */

/**
 * A game, or an object that is shown for its own sake.
 * @typedef {object} Exhibit
 * @property {string} slug
 * @property {string} object the slug of its pack
 * @property {string} path the path of its pack
 * @property {string} title
 * @property {string} tagline
 * @property {string} colour
 * @property {boolean} isReconstruction
 * @property {boolean} hasCards
 * @property {string} page
 * @property {string | null} code a QR code of its page
 * @property {Part[]} cover
 */

/** @typedef {Exhibit & GameFields} Game */

/**
 * @typedef {object} GameFields
 * @property {number} fewestSeats
 * @property {number} mostSeats
 * @property {boolean} allowsPhones
 * @property {boolean} isOurWay whether it is our way to play with its pack, which was made for another game
 * @property {string} ruleSet
 * @property {number} stake
 * @property {number} highestStake
 * @property {number[]} seatsWithTwoLengths the numbers of seats at which Quick is shorter than Full
 */

/**
 * @typedef {object} Deck
 * @property {string} slug
 * @property {string} title
 * @property {string} tagline
 * @property {string} ruleSet
 * @property {boolean} isOurWay
 * @property {string} colour
 * @property {number} shape that of most of its cards
 * @property {string} [cardShape] "square", "rounded", "oval", "round" or blank
 * @property {(Face & {set: number, part: number})[]} cards
 * @property {string[]} setNames
 * @property {string[]} setLines the curators' line for each set, or blank
 * @property {Picture | null} back
 */

/**
 * What one seat may know of the game. Each rule set adds its own position.
 * @typedef {object} View
 * @property {number | null} turn
 * @property {Move[]} moves the viewer's legal moves
 * @property {string} prompt
 * @property {Result | null} result
 */

/**
 * An event to animate. Each rule set has its own codes, and adds its own fields.
 * @typedef {object} Step
 * @property {string} code
 * @property {string} say what happened, in words
 * @property {number[]} madeSet the pair or family that it makes, if this screen may see it
 */

/**
 * @typedef {object} TableState
 * @property {number} stamp changes whenever anything at the table does
 * @property {number} version changes with each move
 * @property {Deck | null} deck
 * @property {string | null} invitation
 * @property {number | null} you the seat whose view this is
 * @property {number[]} holds the seats that this screen plays
 * @property {boolean} isHost
 * @property {boolean} isShared whether other screens are at the table
 * @property {boolean} isQuick
 * @property {Seat[]} seats
 * @property {string[]} recap what the viewer saw between their last move and these steps
 * @property {Step[]} steps
 * @property {View | null} view
 * @property {{move: Move, delayMs: number} | null} timedMove in a game against the clock, what to send if
 *   no person moves first
 * @property {number[][]} ownSets at the end, the sets that this screen's people made
 */

/**
 * What the end of a game says about its pack.
 * @typedef {object} Ending
 * @property {Game} game
 * @property {string} title
 * @property {string[]} origin who made it, and where it is on display
 * @property {Part[]} parts
 * @property {StoryEntry | null} story
 */

export {};
