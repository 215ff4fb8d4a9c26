/** The shapes of a story's JSON, and of the scenes that draw its steps. */

/** @import {Child} from "../core/dom.js" */
/** @import {Picture} from "../types.js" */
/** @import {PictureView} from "./picture_view.js" */

/** @typedef {[x: number, y: number, width: number, height: number]} Region in fractions of a picture */
/** @typedef {{title: string, picture: Picture, region: Region | null, credit: string}} Detail */

/**
 * @typedef {object} StoryStep
 * @property {number} id
 * @property {"look" | "compare" | "find" | "inks"} kind
 * @property {string} title
 * @property {string} html its words, which the server has made safe
 * @property {string} hint
 * @property {string} answer
 * @property {Detail[]} details
 */

/**
 * @typedef {object} Story
 * @property {string} slug
 * @property {string} path
 * @property {string} title
 * @property {string[]} objects their slugs
 * @property {Picture[]} cover
 * @property {StoryStep[]} steps
 * @property {string} sources as HTML
 * @property {string[]} credits
 * @property {string} notice
 */

/**
 * Where the visitor is. It outlives a redraw, so that a change of language or layout loses nothing.
 * @typedef {object} Place
 * @property {number} index of the step, or one past the last for the ending
 * @property {Record<string, any>} progress what the visitor has done in this step
 */

/**
 * What one step puts on the screen.
 * @typedef {object} Scene
 * @property {Child[]} pictures
 * @property {() => Child[]} listWords
 * @property {() => (string | false | undefined)[]} [listReplies] to what the visitor has done
 * @property {() => Child[]} [listReminder] shown above the replies when they have a page of their own
 * @property {HTMLElement[]} [tools] its own buttons
 * @property {() => boolean} [isWaiting] whether the visitor has something to do before Next
 */

/**
 * What the screen gives to a scene.
 * @typedef {object} SceneHost
 * @property {Place["progress"]} progress
 * @property {(detail: Detail) => PictureView} getView gives the last step's view, if it has the same picture
 * @property {(said?: string) => void} reply redraws the scene's words, and says this
 */

export {};
