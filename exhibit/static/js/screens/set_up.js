/** The set-up screen: who is playing and, optionally, how. Choosing the company deals. */

/** @import {Game, SeatKind, SetUp} from "../types.js" */
/** @import {Company} from "./company.js" */
/** @import {ScreenContext} from "./index.js" */

import { introduce, speakFocus } from "../accessibility/narration.js";
import { isAdapted } from "../accessibility/preferences.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createButton } from "../components/buttons.js";
import { createCard, createFan } from "../components/cards.js";
import { createOptionGroup, createStepper } from "../components/form_controls.js";
import { createClothScreen, createHeading, createParentButton } from "../components/layout.js";
import { LEVELS } from "../components/level_option.js";
import { createPortrait } from "../components/portraits.js";
import { el, setChildren, times } from "../core/dom.js";
import { watchResponse } from "../core/live_updates.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";
import { getRuleSet } from "../rules/index.js";
import { createCompanyButton } from "./company.js";

const MIN_GROUP = 2;

/**
 * What the visitor has chosen so far.
 * @typedef {object} Choices
 * @property {boolean} isChanging whether "Change players" is open
 * @property {number} group how many people "Together here" and "On our phones" are for
 * @property {boolean} quick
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
    isChanging: false,
    group: MIN_GROUP,
    quick: true,
    people: seatPeople(game, 1),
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

/**
 * Seat some people, and as few computers as the game allows.
 * @param {Game} game @param {number} persons
 */
function seatPeople(game, persons) {
  return times(Math.max(persons, game.fewestSeats), (place) => place < persons);
}

/** @param {{game: Game, choices: Choices}} data @param {ScreenContext} context */
export function drawSetUp({ game, choices }, { router }) {
  const { setUpOptions } = getRuleSet(game.ruleSet);
  const screen = createClothScreen(isAdapted() ? "" : ".set-up", game.colour);
  const canInvite = settings.canInvite && game.allowsPhones;

  /** @param {number} seats */
  const hasTwoLengths = (seats) => !settings.conduct.isBusyDay && game.seatsWithTwoLengths.includes(seats);

  /** @param {Partial<Choices>} [changes] */
  function deal(changes) {
    const chosen = { ...choices, ...changes };
    const quick = chosen.quick || !hasTwoLengths(chosen.people.length);
    router.open("table", { deal: buildSetUp(game, chosen, quick) });
  }

  const show = () => (choices.isChanging ? showPlayers() : showCompanies());

  /** @param {Partial<Choices>} changes */
  function turnPage(changes) {
    Object.assign(choices, changes);
    show();
    introduce(screen);
  }

  function showCompanies() {
    const { group } = choices;
    const head = createHeading(
      game.title,
      settings.conduct.isBusyDay ? translate("quickOnly") : game.tagline,
    );
    /** @param {Company} company @param {number} persons */
    const offer = (company, persons) =>
      createCompanyButton(company, game, persons, () =>
        deal({ people: seatPeople(game, persons), apart: company === "apart" }),
      );
    const companies = [offer("alone", 1), offer("together", group), canInvite && offer("apart", group)];
    const options = [
      createStepper("group", group, MIN_GROUP, game.mostSeats, (count) =>
        change(count > group ? "group-more" : "group-fewer", { group: count }),
      ),
      [1, group].some((persons) => hasTwoLengths(seatPeople(game, persons).length)) && createLengthOption(),
    ];
    const more = createButton(translate("changePlayers"), "people", () => turnPage({ isChanging: true }));
    if (game.isOurWay) head.append(el("small", translate("ourWay")));
    head.classList.add("told");
    screen.classList.remove("players");
    if (isAdapted())
      fillAdaptedLayout(screen, {
        picture: createCover(),
        text: [head],
        choices: [...companies, ...options, more],
        bar: [createParentButton(router)],
      });
    else
      setChildren(
        screen,
        el(".set-up-head", head, createCover()),
        el(".companies", ...companies),
        el(".options", ...options),
        el("footer", createParentButton(router), more),
      );
  }

  function createCover() {
    return Object.assign(createFan(game.cover.map((card) => createCard(card))), { ariaHidden: "true" });
  }

  function createLengthOption() {
    return createOptionGroup(
      "length",
      createChoiceButton("quick", null, choices.quick, { quick: true }),
      createChoiceButton("full", null, !choices.quick, { quick: false }),
    );
  }

  /** @param {number} place */
  function createSitter(place) {
    const { character, name } = settings.characters[place];
    const isPerson = choices.people[place];
    const alone = isPerson && choices.people.filter(Boolean).length === 1;
    const element = el(
      ".sitter",
      createPortrait(character, isPerson ? "glad" : "calm"),
      el("strong", createFittedText(alone ? translate("you") : name, "display")),
      createSitterButton(place),
    );
    return Object.assign(element, { role: "group", ariaLabel: name });
  }

  function showPlayers() {
    const { people } = choices;
    const persons = people.filter(Boolean).length;
    const head = createHeading(translate("whoPlays"), translate("whoPlaysNote"));
    const sitters = people.map((_, place) => createSitter(place));
    const options = [
      createStepper("players", people.length, game.fewestSeats, game.mostSeats, (count) =>
        change("players-" + (count > people.length ? "more" : "fewer"), {
          people: [...people, false].slice(0, count),
        }),
      ),
      ...setUpOptions.map((createOption) => createOption({ game, choices, createChoiceButton })),
      persons > 1 &&
        canInvite &&
        createOptionGroup(
          "hands",
          createChoiceButton("oneScreen", "computer", !choices.apart, { apart: false }),
          createChoiceButton(settings.atKiosk ? "phones" : "byLink", "phone", choices.apart, { apart: true }),
        ),
      hasTwoLengths(people.length) && createLengthOption(),
    ];
    const bar = [
      createButton(translate("back"), "back", () => turnPage({ isChanging: false })),
      createButton(translate("play"), "play", () => deal(), ".gold.deal-key"),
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
    show();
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
  screen.addEventListener("withdrawn", (/** @type {any} */ { detail }) => detail === game.path && deal());
  show();
  return screen;
}
