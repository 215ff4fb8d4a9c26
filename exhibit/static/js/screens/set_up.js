/** @import {Game, Go, SetUp, Sitter} from "../types.js" */
/** Choosing a game's length, and if wanted its players. The first tap here deals. */

import { introduce, tellFocus } from "../accessibility/narration.js";
import { isAdapted } from "../accessibility/preferences.js";
import { keepCurrent } from "../core/live_updates.js";
import { el, fill } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { settings, words } from "../core/settings.js";
import { adapt } from "../components/adapted_layout.js";
import { portrait } from "../components/portraits.js";
import { clothScreen, heading, homeKey } from "../components/layout.js";
import { button, icon, key } from "../components/buttons.js";
import { option, stepper } from "../components/form_controls.js";

const LEVELS = ["forgetful", "deducer", "expert"];

/** @param {Game} game */
export function firstChoices(game) {
  return {
    people: settings.characters.slice(0, settings.fewestSeats).map((_, place) => place === 0),
    apart: !settings.atKiosk,
    level: LEVELS[0],
    stake: game.stake,
  };
}

/** @param {Game} game @param {ReturnType<typeof firstChoices>} choices @param {Go} go */
export function setUpScreen(game, choices, go) {
  const screen = clothScreen(isAdapted() ? "" : ".set-up", game.colour);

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

  /** @param {() => void} show */
  const turnTo = (show) => () => {
    show();
    introduce(screen);
  };

  function showLengths() {
    const { isBusyDay } = settings.conduct;
    const cards = game.quickCards[choices.people.length];
    const shortening = cards < game.cards ? words("quickFewer", { cards }) : words("quickAll");
    const head = heading(game.title, isBusyDay ? words("quickOnly") : game.tagline);
    const sitters = el(".sitters", ...choices.people.map((_, place) => sitter(place)));
    const lengths = [
      length(true, words("quick"), words("quickTime"), shortening),
      !isBusyDay &&
        length(
          false,
          words("full"),
          words(game.hasOldRules ? "fullTime" : "fullPack"),
          words("fullNote", { cards: game.cards }),
        ),
    ];
    const change = key(words("changePlayers"), "people", turnTo(showPlayers));
    screen.classList.remove("players");
    if (isAdapted())
      adapt(screen, { text: [head, sitters], choices: [...lengths, change], bar: [homeKey(go.home)] });
    else fill(screen, head, sitters, el(".lengths", ...lengths), el("footer", homeKey(go.home), change));
  }

  /** @param {boolean} quick @param {string} name @param {string} time @param {string} note */
  function length(quick, name, time, note) {
    return button(
      quick ? ".key.length.gold" : ".key.length",
      () => go.deal(setUp(quick)),
      el("strong", icon(quick ? "play" : "cards"), name),
      el("span.length-time", time),
      el("small", note),
    );
  }

  /** @param {number} place @param {HTMLElement} [control] */
  function sitter(place, control) {
    const { character, name } = settings.characters[place];
    const isPerson = choices.people[place];
    const alone = isPerson && choices.people.filter(Boolean).length === 1;
    const element = el(
      ".sitter",
      portrait(character, isPerson ? "glad" : "calm"),
      el("strong", fitted(alone ? words("you") : name, "display")),
      control ?? el("small", alone ? "\u00a0" : words(isPerson ? "person" : "computer")),
    );
    return control ? Object.assign(element, { role: "group", ariaLabel: name }) : element;
  }

  function showPlayers() {
    const { people } = choices;
    const persons = people.filter(Boolean).length;
    const head = heading(words("whoPlays"), words("whoPlaysNote"));
    const sitters = people.map((_, place) => sitter(place, sitterKey(place)));
    const options = [
      stepper("players", people.length, settings.fewestSeats, settings.characters.length, (count) =>
        change("players-" + (count > people.length ? "more" : "fewer"), {
          people: [...people, false].slice(0, count),
        }),
      ),
      game.highestStake > 0 &&
        stepper("stake", choices.stake, 1, game.highestStake, (stake) => {
          choices.stake = stake;
          tellFocus();
        }),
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
    ];
    const bar = [homeKey(go.home), key(words("done"), "tick", turnTo(showLengths), ".gold")];
    head.classList.add("told");
    screen.classList.add("players");
    if (isAdapted())
      adapt(screen, { text: [head], choices: [options[0], ...sitters.slice(1), ...options.slice(1)], bar });
    else fill(screen, head, el(".sitters", ...sitters), el(".options", ...options), el("footer", ...bar));
  }

  /** Redraw after a change, with the focus, and so the page, where it was. @param {string} name @param {object} changes */
  function change(name, changes) {
    Object.assign(choices, changes);
    showPlayers();
    /** @type {HTMLElement | null} */ (screen.querySelector(`[data-choice="${name}"]`))?.focus({
      preventScroll: true,
    });
    tellFocus();
  }

  /** @param {string} name @param {HTMLButtonElement} element */
  function named(name, element) {
    element.dataset.choice = name;
    return element;
  }

  /** @param {number} place */
  function sitterKey(place) {
    const { people } = choices;
    const name = `sitter-${place}`;
    const kind = people[place] ? "person" : "computer";
    const swap = () =>
      change(name, { people: people.map((isPerson, each) => isPerson !== (each === place)) });
    const element = key(words(kind), kind, swap, people[place] ? ".gold" : "");
    element.disabled = place === 0;
    return named(name, element);
  }

  /** @param {string} name @param {"computer" | "phone" | null} symbol @param {boolean} chosen @param {object} changes */
  function choice(name, symbol, chosen, changes) {
    const element = key(
      words(name),
      chosen ? "tick" : symbol,
      () => change(name, changes),
      chosen ? ".gold" : "",
    );
    element.ariaPressed = String(chosen);
    return named(name, element);
  }

  // If the game is withdrawn meanwhile, the refusal of a deal takes the visitor home and says why.
  keepCurrent(game.path, null);
  screen.addEventListener(
    "withdrawn",
    (/** @type {any} */ { detail }) => detail === game.path && go.deal(setUp(true)),
  );
  showLengths();
  return screen;
}
