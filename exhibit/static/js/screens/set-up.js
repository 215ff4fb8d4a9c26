/** @import {Game, Go, SetUp, Sitter} from "../types.js" */
/** Choosing a game's length, and if wanted its players. The first tap here deals. */

import { el, fill } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { settings, words } from "../core/settings.js";
import { portrait } from "../parts/faces.js";
import { clothScreen, heading, homeKey } from "../parts/furniture.js";
import { button, icon, key } from "../parts/keys.js";

const LEVELS = ["forgetful", "deducer", "expert"];

/** @param {Game} game @param {Go} go */
export function setUpScreen(game, go) {
  const choices = {
    people: settings.characters.slice(0, settings.fewestSeats).map((_, place) => place === 0),
    apart: !settings.atKiosk,
    level: LEVELS[0],
    stake: game.stake,
  };
  const screen = clothScreen(".set-up", game.colour);

  /** @param {boolean} quick @returns {SetUp} */
  function setUp(quick) {
    const apart = choices.apart && choices.people.filter(Boolean).length > 1;
    /** @type {Sitter[]} */
    const sitters = choices.people.map((isPerson, place) => {
      if (!isPerson) return "computer";
      // The kiosk is in public view, so when phones hold the hands it holds none.
      return apart && (settings.atKiosk || place > 0) ? "invited" : "here";
    });
    return { game: game.slug, sitters, quick, level: choices.level, stake: choices.stake };
  }

  function showLengths() {
    const cards = game.quickCards[choices.people.length];
    const shortening = cards < game.cards ? words("quickFewer", { cards }) : words("quickAll");
    screen.classList.remove("players");
    fill(
      screen,
      heading(game.title, game.tagline),
      el(".sitters", ...choices.people.map((_, place) => sitter(place))),
      el(
        ".lengths",
        length(".gold", "play", words("quick"), words("quickTime"), shortening, true),
        length(
          "",
          "cards",
          words("full"),
          words("fullTime"),
          words("fullNote", { cards: game.cards }),
          false,
        ),
      ),
      el("footer", homeKey(go.home), key(words("changePlayers"), "people", showPlayers)),
    );
  }

  /**
   * @param {string} classes @param {"play" | "cards"} symbol @param {string} name
   * @param {string} time @param {string} note @param {boolean} quick
   */
  function length(classes, symbol, name, time, note, quick) {
    const title = el("strong", icon(symbol), name);
    const deal = () => go.deal(setUp(quick));
    return button(`.key.length${classes}`, deal, title, el("span.length-time", time), el("small", note));
  }

  /** @param {number} place @param {HTMLElement} [control] */
  function sitter(place, control) {
    const { character, name } = settings.characters[place];
    const isPerson = choices.people[place];
    const alone = isPerson && choices.people.filter(Boolean).length === 1;
    return el(
      ".sitter",
      portrait(character, isPerson ? "glad" : "calm"),
      el("strong", fitted(alone ? words("you") : name, "display")),
      control ?? el("small", alone ? "\u00a0" : words(isPerson ? "person" : "computer")),
    );
  }

  function showPlayers() {
    const { people } = choices;
    const persons = people.filter(Boolean).length;
    screen.classList.add("players");
    fill(
      screen,
      heading(words("whoPlays"), words("whoPlaysNote")),
      el(".sitters", ...people.map((_, place) => sitter(place, sitterKey(place)))),
      el(
        ".options",
        stepper("players", people.length, settings.fewestSeats, settings.characters.length, (count) => {
          choices.people = [...people, false].slice(0, count);
        }),
        game.highestStake > 0 &&
          stepper("stake", choices.stake, 1, game.highestStake, (stake) => (choices.stake = stake)),
        // Every level draws at random, so there is nothing to choose in a drawing game.
        game.ruleSet === "happy-families" &&
          persons < people.length &&
          option("level", ...LEVELS.map((level) => choice(level, null, choices.level === level, { level }))),
        persons > 1 &&
          settings.canInvite &&
          option(
            "hands",
            choice("oneScreen", "computer", !choices.apart, { apart: false }),
            choice(settings.atKiosk ? "phones" : "byLink", "phone", choices.apart, { apart: true }),
          ),
      ),
      el("footer", homeKey(go.home), key(words("done"), "tick", showLengths, ".gold")),
    );
  }

  /** Redraw after a change, and leave the keyboard where it was. @param {() => unknown} change */
  function changing(change) {
    return () => {
      const keys = () => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll("[data-choice]")]);
      const focused = /** @type {HTMLElement} */ (document.activeElement).dataset.choice;
      change();
      showPlayers();
      keys()
        .find((each) => each.dataset.choice === focused)
        ?.focus();
    };
  }

  /** @param {string} name @param {HTMLButtonElement} element */
  function named(name, element) {
    element.dataset.choice = name;
    return element;
  }

  /** @param {number} place */
  function sitterKey(place) {
    const kind = choices.people[place] ? "person" : "computer";
    const swap = changing(() => (choices.people[place] = !choices.people[place]));
    const element = key(words(kind), kind, swap, choices.people[place] ? ".gold" : "");
    element.disabled = place === 0;
    return named(`sitter-${place}`, element);
  }

  /** @param {string} name @param {...HTMLElement} controls */
  function option(name, ...controls) {
    const element = el(`.option.${name}-option`, el("h2", words(name)), el(".key-row", ...controls));
    return Object.assign(element, { role: "group", ariaLabel: words(name) });
  }

  /** @param {string} name @param {"computer" | "phone" | null} symbol @param {boolean} chosen @param {object} change */
  function choice(name, symbol, chosen, change) {
    const choose = changing(() => Object.assign(choices, change));
    const element = key(words(name), chosen ? "tick" : symbol, choose, chosen ? ".gold" : "");
    element.ariaPressed = String(chosen);
    return named(name, element);
  }

  /**
   * @param {string} name @param {number} value @param {number} least @param {number} most
   * @param {(value: number) => unknown} set
   */
  function stepper(name, value, least, most, set) {
    /** @param {"fewer" | "more"} way @param {"minus" | "plus"} symbol @param {number} to */
    const step = (way, symbol, to) => {
      const element = key(
        words(way),
        symbol,
        changing(() => set(to)),
        ".icon-only.repeats",
      );
      element.disabled = to < least || to > most;
      return named(`${name}-${way}`, element);
    };
    return option(
      name,
      step("fewer", "minus", value - 1),
      el("output", String(value)),
      step("more", "plus", value + 1),
    );
  }

  showLengths();
  return screen;
}
