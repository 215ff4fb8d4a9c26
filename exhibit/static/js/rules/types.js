/** The interface of a rule set: all that the screens need to know about one kind of game. */

/** @import {SetUpForm} from "../screens/set_up.js" */
/** @import {Board} from "../table/board.js" */
/** @import {Game, Step, TableState, View} from "../types.js" */

/**
 * The server decides every move. A rule set's script only draws what it is sent and offers the moves listed.
 * @template {Board} [B=any] its board
 * @template {View} [V=any] its view
 * @template {Step} [S=any] its steps
 * @typedef {object} RuleSet
 * @property {string} name as the server gives it in `ruleSet`
 * @property {boolean} hasSecretHands if so, people who share a screen pass it on behind a curtain
 * @property {boolean} announcesMoves if so, a shared screen hides the hand before it sends a move
 * @property {boolean} [dealsAtOnce] if so, one tap on its tile deals a Quick game at the fewest seats, and the
 *   table has a button to the set-up screen
 * @property {(game: Game) => HTMLElement} [createEmblem] the picture on its button, on the tile of a pack that
 *   was made for another game. By default it is the game's cover.
 * @property {SetUpOption[]} setUpOptions shown under "Change players"
 * @property {(deck: any, state: TableState) => B} createBoard a subclass of `HandBoard`, or of `Board` if it
 *   has no hands
 * @property {Record<S["code"], StepHandler<B, S>>} steps by the code of each event that the server can send
 * @property {(board: B, view: V, turn: Turn<V["moves"][number]>) => void} offerMoves shows the viewer's moves
 * @property {string[]} [pointsAt] a selector for each kind of button that a hand points at, until the visitor
 *   has touched one. By default it is any `.move` or `.choice`.
 * @property {(board: B, view: V) => void} showWaiting shows that it is somebody else's turn
 * @property {(deck: any, board: B) => HelpPanel[]} createHelpPanels four fit the Help dialog
 * @property {(board: B) => HandLine[]} describeHand the viewer's cards, for "My cards" and speech
 * @property {(board: B) => string[]} describeTable a line for each seat and then any others, for "My cards"
 *   and speech
 * @property {(board: B, seat: number) => string} formatScore shown beside each player in the result
 * @property {(result: NonNullable<V["result"]>) => number | null} [findResultCard] the card that the loser is
 *   left with, shown in place of the scores
 */

/**
 * How one kind of event is shown.
 * @template {Board} B
 * @template {Step} S
 * @typedef {object} StepHandler
 * @property {(board: B, step: S) => Promise<unknown>} animate updates `board.position` as it goes. Every
 *   pause must go through `board.pace`.
 * @property {number[]} [tune] its sound, in semitones above middle C
 * @property {number} [sharedMs] how long it lasts at least when several screens must stay in step
 * @property {(board: B, step: S) => boolean} [setsOwnPrompt] whether `animate` shows `step.say` itself
 * @property {(board: B, step: S) => boolean} [leavesViewerOut] whether the viewer can now only watch, and so
 *   is offered Skip
 */

/**
 * What a rule set can do on the viewer's turn.
 * @template M its move
 * @typedef {object} Turn
 * @property {(move: M) => void} play sends one of `view.moves`, or the timed move
 * @property {{move: M, delayMs: number} | null} timedMove in a game against the clock, what to send if no
 *   person moves first. `view.moves` then has the moves of everyone at the screen, and may be empty.
 * @property {() => Promise<{move: M, reason: string} | null>} fetchHint gives null if the turn has passed
 */

/** @typedef {(form: SetUpForm) => HTMLElement | false} SetUpOption false if it does not apply just now */
/** @typedef {[picture: HTMLElement, text: string]} HelpPanel */
/** @typedef {[text: string, cards: number[]]} HandLine */

export {};
