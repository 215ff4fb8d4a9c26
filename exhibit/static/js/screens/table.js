/** The table screen. It animates each state that the server sends, then offers whatever comes next. */

/** @import {ApiError} from "../core/api.js" */
/** @import {RuleSet} from "../rules/types.js" */
/** @import {Board} from "../table/board.js" */
/** @import {Seating} from "../table/session.js" */
/** @import {Deck, TableState, View} from "../types.js" */
/** @import {ScreenContext} from "./index.js" */

import { focusFirst } from "../accessibility/focus.js";
import { announce, clearNarration, introduce, speakFocus } from "../accessibility/narration.js";
import { playTune } from "../accessibility/sounds.js";
import { stopSpeaking } from "../accessibility/speech.js";
import { createButton } from "../components/buttons.js";
import { listPictureUrls } from "../components/cards.js";
import { isDialogOpen, openDialog, waitForDialogs } from "../components/dialog.js";
import { noteActivity } from "../components/idle_timer.js";
import { createParentButton } from "../components/layout.js";
import { el, setChildren, setCssVariables } from "../core/dom.js";
import { waitForImages } from "../core/image_cache.js";
import { watchResponse } from "../core/live_updates.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { saveTableSession } from "../core/storage.js";
import { countUsage } from "../kiosk/heartbeat.js";
import { getRuleSet } from "../rules/index.js";
import { animateStep, getStepHandler, showSpotlight } from "../table/animations.js";
import { TableConnection } from "../table/connection.js";
import { showHelp } from "../table/help.js";
import { createLobby } from "../table/lobby.js";
import { showMyCards } from "../table/my_cards.js";
import { Offers, isAway } from "../table/offers.js";
import { isGoodNews } from "../table/podium.js";
import { PointingHand } from "../table/pointing_hand.js";
import { fetchEnding } from "../table/result.js";
import { formatHand, formatTable } from "../table/summary.js";
import { openSetUp } from "./start_game.js";

// Longer than the server waits for anyone, so that the kiosk does not reset under a game on phones.
const SHARED_IDLE_SECONDS = 300;
const MAX_RECENT_EVENTS = 20;
const WIN_TUNE = [0, 4, 7, 12, 7, 12, 16, 19, 24];
const END_TUNE = [7, 4, 0];

/** @typedef {{ruleSet: RuleSet, board: Board, offers: Offers, pointer: PointingHand}} GameInPlay */

/** The token of the table at which Faster is on, so that a redraw keeps it on. */
let hurriedToken = "";

/** @param {Seating} seating @param {ScreenContext} context */
export function drawTable(seating, context) {
  return new TableScreen(seating, context).element;
}

class TableScreen {
  element = el("main.screen.table");
  /** @type {TableState[]} */
  #queue = [];
  #isAnimating = false;
  #hasLoaded = false;
  /** What has happened since the viewer last moved, in words. @type {string[]} */
  #events = [];
  #closeSummary = () => {};
  /** @type {GameInPlay | undefined} */
  #game;
  #seating;
  #router;
  #signal;
  #connection;

  /** @param {Seating} seating @param {ScreenContext} context */
  constructor(seating, { router, signal, isRedraw }) {
    this.#seating = seating;
    this.#router = router;
    this.#signal = signal;
    this.#connection = new TableConnection(
      { token: seating.token, fromTheDeal: seating.fromTheDeal && !isRedraw, signal },
      {
        onState: (state) => this.#receive(state),
        onMissed: () => this.#isAnimating && this.#game?.board.pace.skip(),
        onEnded: (error) => router.run(() => this.#handleEnd(error)),
      },
    );
    signal.addEventListener("abort", () => {
      this.#game?.board.pace.skip();
      this.#game?.board.pinnedLine.clear(); // or its timer keeps the table in memory
      // After a redraw, a shared screen comes back behind its curtain, so no hand may stay in the log.
      clearNarration();
    });
    const hold = (/** @type {any} */ { detail }) => this.#game?.board.pace.hold(detail);
    addEventListener("dialogOpened", hold, { signal });
    const announceTable = () => this.#game && announce(formatTable(this.#game.ruleSet, this.#game.board));
    addEventListener("handWanted", announceTable, { signal });
    addEventListener("withdrawn", () => this.#connection.refresh(), { signal });
    this.#connection.open(isRedraw ? undefined : seating.state);
  }

  /** Leave a table that no longer exists. Throwing takes the visitor home and says why. @param {ApiError} error */
  #handleEnd(error) {
    saveTableSession(null);
    const wasExpected = this.#seating.fromTheDeal || settings.invitation || this.#hasLoaded;
    if (wasExpected) throw error;
    // Someone who comes back to /play another day need not hear about an old game.
    return this.#router.enter(settings.isUnattended ? "attract" : "home");
  }

  /** Return what Play again does, or null for a guest. */
  #getDealAgain() {
    const { setUp } = this.#seating;
    if (!setUp) return null;
    return () =>
      this.#router.open("table", { deal: { ...setUp, quick: setUp.quick || settings.conduct.isBusyDay } });
  }

  /** @param {TableState} state */
  async #receive(state) {
    this.#queue.push(state);
    if (this.#isAnimating) {
      // Someone on another screen has moved already, so this one catches up.
      if (state.steps.length) this.#game?.board.pace.skip();
      return;
    }
    this.#isAnimating = true;
    for (let next; (next = this.#queue.shift()) && !this.#signal.aborted;) await this.#show(next);
    this.#isAnimating = false;
  }

  /** @param {TableState} state */
  async #show(state) {
    const { deck, view } = state;
    this.#keepAwake(state);
    if (deck) {
      this.#hasLoaded = true;
      watchResponse(`/tables/${this.#seating.token}/deck`, deck);
      setCssVariables(this.element, { cloth: deck.colour });
      const pictures = waitForImages(listPictureUrls([deck.back, ...deck.cards.map((each) => each.picture)]));
      this.element.classList.toggle("with-board", Boolean(view));
      if (!view) {
        const lobby = createLobby(deck, state, this.#connection, createParentButton(this.#router));
        return introduce(setChildren(this.element, lobby));
      }
      if (state.steps.length) countUsage("started", deck.slug);
      this.#createBoard(deck, state);
      if (state.steps.length) await pictures;
    }
    if (!this.#game || !view || this.#signal.aborted) return;

    const { ruleSet, board, offers, pointer } = this.#game;
    if (state.steps.length) offers.withdraw();
    if (state.steps.length || state.you !== board.you) pointer.hide();
    const [ending] = await Promise.all([
      view.result && fetchEnding(board.deck.slug, this.#signal),
      this.#animateSteps(this.#game, state, view),
    ]);
    if (this.#signal.aborted) return;
    board.position = structuredClone(view);
    // Where people share a screen, a hand is read out only when its owner asks.
    if (deck && state.holds.length === 1 && !view.result) announce(formatHand(ruleSet, board));
    offers.make(state, view, ending);
    // Before the first move and after the last, nothing is lost by leaving for the set-up screen.
    if (ruleSet.dealsAtOnce && !state.isShared && (state.version === 1 || view.result)) {
      const change = () => openSetUp(board.deck.slug, this.#router);
      setChildren(board.extraButton, createButton(translate("players"), "people", change, ".players-key"));
    }
    board.draw();
    if (view.moves.length) pointer.show(state.holds.indexOf(state.you ?? -1));
    if (view.result) noteActivity();
    if (view.result && state.steps.length) {
      playTune(isGoodNews(board, view.result) ? WIN_TUNE : END_TUNE);
      countUsage("finished", board.deck.slug);
    }
  }

  /** @param {GameInPlay} game @param {TableState} state @param {View} view */
  async #animateSteps({ ruleSet, board }, state, view) {
    const handIsPutAway = ruleSet.hasSecretHands && board.you !== null && state.you !== board.you;
    if (handIsPutAway) this.#forgetViewer();
    this.#events = state.recap;
    board.seatPlayers(state);
    // Nobody wants to sit through what they missed while they were away.
    const wasMissed = () => state.version <= this.#connection.missedUpTo || isAway(state);
    board.pace.skipping = wasMissed() || this.#queue.some((later) => later.steps.length > 0);
    if (handIsPutAway && state.steps.length) {
      board.setPrompt(translate("allLook"));
      board.draw();
      announce(translate("allLook"));
      await showSpotlight(board, el(".placard", el("h2", translate("allLook"))));
    }
    let isListening = true;
    const skip = () => {
      isListening = false;
      stopSpeaking();
      board.pace.skip();
    };
    for (const step of state.steps) {
      await board.pace.waitUntilResumed();
      this.#events = [...this.#events, step.say].slice(-MAX_RECENT_EVENTS);
      if (board.pace.skipping) {
        // A listener still hears the steps that are skipped in order to catch up.
        if (isListening && !wasMissed() && !this.#signal.aborted) announce(step.say, { fast: true });
        continue;
      }
      const handler = getStepHandler(ruleSet, step);
      await animateStep(board, handler, step, state.isShared);
      if (handler.leavesViewerOut?.(board, step)) {
        const label = translate(view.result ? "skipToResult" : "skipAhead");
        setChildren(board.extraButton, createButton(label, "skip", skip, ".gold.skip"));
        focusFirst(board.extraButton);
        speakFocus();
      }
      this.#keepAwake(state);
    }
    board.pace.skipping = false;
  }

  /** On a shared screen, leave nothing of one person's turn for the next to read or hear. */
  #forgetViewer() {
    this.#closeSummary();
    this.#game?.board.pinnedLine.clear();
    clearNarration();
  }

  /** @param {TableState} state */
  #keepAwake({ isShared, timedMove }) {
    if (timedMove) return; // such a game goes on by itself, so it is no sign that anyone is here
    if (!this.#signal.aborted) noteActivity(isShared ? SHARED_IDLE_SECONDS : undefined);
  }

  /** @param {Deck} deck @param {TableState} state */
  #createBoard(deck, state) {
    const ruleSet = getRuleSet(deck.ruleSet);
    const board = ruleSet.createBoard(deck, state);
    const hurry = createButton(translate("faster"), "faster", () => {
      board.pace.setHurried(!board.pace.hurried);
      hurriedToken = board.pace.hurried ? this.#seating.token : "";
      hurry.ariaPressed = String(board.pace.hurried);
      speakFocus();
    });
    // A change of language redraws the table behind the Access panel.
    if (isDialogOpen()) board.pace.hold(waitForDialogs());
    board.pace.setHurried(hurriedToken === this.#seating.token);
    hurry.ariaPressed = String(board.pace.hurried);
    hurry.classList.add("hurry-key");
    const help = createButton(translate("help"), "help", () => showHelp(ruleSet, board));
    const summarise = () => (this.#closeSummary = showMyCards(ruleSet, board, this.#events));
    const hand = createButton(translate("myCards"), "cards", summarise, ".hand-key");
    const home = createParentButton(this.#router, () => this.#confirmLeave(board, state));
    // A shared table has no Faster, which would cut the other screens' animations short.
    board.buttons.append(
      el(".left-keys", home, state.holds.length > 0 && hand, board.extraButton),
      el(".right-keys", help, !state.isShared && hurry),
    );
    setChildren(this.element, board.element);
    board.seatPlayers(state);
    board.draw();
    board.setPrompt(translate("shuffling"));
    const offers = new Offers(ruleSet, board, this.#connection, this.#getDealAgain(), this.#router);
    this.#game = { ruleSet, board, offers, pointer: new PointingHand(board.element, ruleSet) };
  }

  /** @param {Board} board @param {TableState} state */
  #confirmLeave(board, { isShared, holds }) {
    if (board.element.dataset.showing === "result") return this.#router.goBack();
    const othersGoOn = isShared && holds.length > 0;
    openDialog("message", translate(othersGoOn ? "leaveGame" : "endGame"), (close) => ({
      choices: [
        createButton(translate("keepPlaying"), "play", close, ".gold"),
        createButton(translate(othersGoOn ? "yesLeave" : "yesEnd"), "home", () => this.#router.goBack()),
      ],
    }));
  }
}
