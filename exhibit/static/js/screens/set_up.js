/** The set-up screen: a game's length and, optionally, its players. Choosing a length deals. */

/** @import {Game, SeatKind, SetUp} from "../types.js" */
/** @import {ScreenContext} from "./index.js" */

import { introduce, speakFocus } from "../accessibility/narration.js";
import { isAdapted } from "../accessibility/preferences.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createBareButton, createButton, createIcon } from "../components/buttons.js";
import { createOptionGroup, createStepper } from "../components/form_controls.js";
import { createClothScreen, createHeading, createParentButton } from "../components/layout.js";
import { LEVELS } from "../components/level_option.js";
import { createPortrait } from "../components/portraits.js";
import { el, setChildren } from "../core/dom.js";
import { watchResponse } from "../core/live_updates.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";
import { getRuleSet } from "../rules/index.js";

/**
 * What the visitor has chosen so far.
 * @typedef {object} Choices
 * @property {boolean[]} people for each seat, whether a person sits there
 * @property {boolean} apart whether each person has a screen of their own
 * @property {string} level
 * @property {number} stake
 */

/**
 * What a rule set's options are built from.
 * @typedef {object} SetUpForm
 * @property {Game} game
 * @property {Choices} choices
 * @property {(name: string, icon: null, isChosen: boolean, changes: Partial<Choices>) => HTMLElement}
 *   createChoiceButton a button labelled with the message `name`, which applies `changes`
 */

/** Start from the default choices. They are kept if the screen is redrawn. @param {Game} game */
export function loadSetUp(game) {
  /** @type {Choices} */
  const choices = {
    people: settings.characters.slice(0, game.fewestSeats).map((_, place) => place === 0),
    apart: !settings.atKiosk && game.allowsPhones,
    level: LEVELS[0],
    stake: game.stake,
  };
  return { game, choices };
}

/**
 * Build the request for a new table.
 * @param {Game} game @param {Choices} choices @param {boolean} quick
 * @returns {SetUp}
 */
export function buildSetUp(game, choices, quick) {
  const apart = choices.apart && choices.people.filter(Boolean).length > 1;
  /** @type {SeatKind[]} */
  const sitters = choices.people.map((isPerson, place) => {
    if (!isPerson) return "computer";
    // The kiosk is in public view, so when phones hold the hands it holds none.
    return apart && (settings.atKiosk || place > 0) ? "invited" : "here";
  });
  return { game: game.slug, sitters, quick, level: choices.level, stake: choices.stake };
}

/** @param {{game: Game, choices: Choices}} data @param {ScreenContext} context */
export function drawSetUp({ game, choices }, { router }) {
  const { setUpOptions } = getRuleSet(game.ruleSet);
  const screen = createClothScreen(isAdapted() ? "" : ".set-up", game.colour);
  /** @param {boolean} quick */
  const deal = (quick) => router.open("table", { deal: buildSetUp(game, choices, quick) });

  /** @param {() => void} show */
  const turnTo = (show) => () => {
    show();
    introduce(screen);
  };

  function showLengths() {
    const { isBusyDay } = settings.conduct;
    const cards = game.quickCards[choices.people.length];
    const shortening = cards < game.cards ? translate("quickFewer", { cards }) : translate("quickAll");
    const head = createHeading(game.title, isBusyDay ? translate("quickOnly") : game.tagline);
    const sitters = el(".sitters", ...choices.people.map((_, place) => createSitter(place)));
    const lengths = [
      createLengthButton(true, translate("quick"), translate("quickTime"), shortening),
      !isBusyDay &&
        createLengthButton(
          false,
          translate("full"),
          translate(game.isOurWay ? "ourWay" : game.hasOldRules ? "fullTime" : "fullPack"),
          translate("fullNote", { cards: game.cards }),
        ),
    ];
    const change = createButton(translate("changePlayers"), "people", turnTo(showPlayers));
    screen.classList.remove("players");
    if (isAdapted())
      fillAdaptedLayout(screen, {
        text: [head, sitters],
        choices: [...lengths, change],
        bar: [createParentButton(router)],
      });
    else
      setChildren(
        screen,
        head,
        sitters,
        el(".lengths", ...lengths),
        el("footer", createParentButton(router), change),
      );
  }

  /** @param {boolean} quick @param {string} name @param {string} time @param {string} note */
  function createLengthButton(quick, name, time, note) {
    return createBareButton(
      quick ? ".key.length.gold" : ".key.length",
      () => deal(quick),
      el("strong", createIcon(quick ? "play" : "cards"), name),
      el("span.length-time", time),
      el("small", note),
    );
  }

  /** @param {number} place @param {HTMLElement} [control] */
  function createSitter(place, control) {
    const { character, name } = settings.characters[place];
    const isPerson = choices.people[place];
    const alone = isPerson && choices.people.filter(Boolean).length === 1;
    const element = el(
      ".sitter",
      createPortrait(character, isPerson ? "glad" : "calm"),
      el("strong", createFittedText(alone ? translate("you") : name, "display")),
      control ?? el("small", alone ? "\u00a0" : translate(isPerson ? "person" : "computer")),
    );
    return control ? Object.assign(element, { role: "group", ariaLabel: name }) : element;
  }

  function showPlayers() {
    const { people } = choices;
    const persons = people.filter(Boolean).length;
    const head = createHeading(translate("whoPlays"), translate("whoPlaysNote"));
    const sitters = people.map((_, place) => createSitter(place, createSitterButton(place)));
    const options = [
      createStepper("players", people.length, game.fewestSeats, game.mostSeats, (count) =>
        change("players-" + (count > people.length ? "more" : "fewer"), {
          people: [...people, false].slice(0, count),
        }),
      ),
      ...setUpOptions.map((createOption) => createOption({ game, choices, createChoiceButton })),
      persons > 1 &&
        settings.canInvite &&
        game.allowsPhones &&
        createOptionGroup(
          "hands",
          createChoiceButton("oneScreen", "computer", !choices.apart, { apart: false }),
          createChoiceButton(settings.atKiosk ? "phones" : "byLink", "phone", choices.apart, { apart: true }),
        ),
    ];
    const bar = [
      createParentButton(router),
      createButton(translate("done"), "tick", turnTo(showLengths), ".gold"),
    ];
    head.classList.add("told");
    screen.classList.add("players");
    if (isAdapted())
      fillAdaptedLayout(screen, {
        text: [head],
        choices: [options[0], ...sitters.slice(1), ...options.slice(1)],
        bar,
      });
    else
      setChildren(screen, head, el(".sitters", ...sitters), el(".options", ...options), el("footer", ...bar));
  }

  /**
   * Apply a change and redraw, keeping the focus, and so the page, where it was.
   * @param {string} name
   * @param {object} changes
   */
  function change(name, changes) {
    Object.assign(choices, changes);
    showPlayers();
    /** @type {HTMLElement | null} */ (screen.querySelector(`[data-choice="${name}"]`))?.focus({
      preventScroll: true,
    });
    speakFocus();
  }

  /** @param {string} name @param {HTMLButtonElement} element */
  function nameControl(name, element) {
    element.dataset.choice = name;
    return element;
  }

  /** @param {number} place */
  function createSitterButton(place) {
    const { people } = choices;
    const name = `sitter-${place}`;
    const kind = people[place] ? "person" : "computer";
    const swap = () =>
      change(name, { people: people.map((isPerson, each) => isPerson !== (each === place)) });
    const element = createButton(translate(kind), kind, swap, people[place] ? ".gold" : "");
    element.disabled = place === 0;
    return nameControl(name, element);
  }

  /** @param {string} name @param {"computer" | "phone" | null} icon @param {boolean} chosen @param {object} changes */
  function createChoiceButton(name, icon, chosen, changes) {
    const element = createButton(
      translate(name),
      chosen ? "tick" : icon,
      () => change(name, changes),
      chosen ? ".gold" : "",
    );
    element.ariaPressed = String(chosen);
    return nameControl(name, element);
  }

  // If the game is withdrawn meanwhile, try to deal: the error takes the visitor home and says why.
  watchResponse(game.path, null);
  screen.addEventListener("withdrawn", (/** @type {any} */ { detail }) => detail === game.path && deal(true));
  showLengths();
  return screen;
}
