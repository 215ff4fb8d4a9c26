/** The settings that the server puts in the page. */

/** @import {Story} from "../story/types.js" */
/** @import {Character, Exhibit, KioskSettings, Pack} from "../types.js" */
/** @import {Words} from "../zoom/viewer.js" */

/** @typedef {{tag: string, name: string, root: string}} Language */

/**
 * @type {{
 *   atKiosk: boolean, root: string, collection: string, invitation?: string, canInvite: boolean,
 *   characters: Character[], pictureSizes: number[], words: Record<string, string>,
 *   isUnattended: boolean, isResting: boolean, conduct: KioskSettings, script: string, zoomWords: Words,
 *   exhibition: string | null, language: string, languages: Language[], title: string,
 *   edition: string, needsKey: boolean, keepsLook?: boolean, trial?: {game: string, proof: string},
 *   preview?: {exhibit: Exhibit, pack: Pack} | {story: Story, step: number},
 *   previewShape?: "wide" | "tall"
 * }}
 */
export const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");
