/** "Print it yourself": the visitor prints one ink at a time, and then nudges one out of register. */

/** @import {Ink, Slip} from "./press.js" */
/** @import {Scene, SceneHost, StoryStep} from "./types.js" */

import { playTune } from "../accessibility/sounds.js";
import { createButton } from "../components/buttons.js";
import { createCard, createFan } from "../components/cards.js";
import { el, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { onDrag, onTouch } from "./gestures.js";
import { createDescription } from "./look.js";
import { WHOLE_HEIGHT } from "./picture_view.js";
import { Press, fetchSeparation, formatColour } from "./press.js";
import { createBlocks } from "./words.js";

// In fractions of the card's width.
const NUDGE = 0.02;
const MAX_SLIP = 0.1;
/** Each button's message, and how it moves an ink. @type {[string, Slip][]} */
const NUDGES = [
  ["nudgeLeft", [-NUDGE, 0]],
  ["nudgeUp", [0, -NUDGE]],
  ["nudgeDown", [0, NUDGE]],
  ["nudgeRight", [NUDGE, 0]],
];
const SCALE = [0, 2, 4, 7, 9];

/** @typedef {{printed?: number, chosen?: number, slips?: Slip[]}} Progress */

/** @param {StoryStep} step @param {SceneHost} host @returns {Scene} */
export function createInksScene(step, host) {
  const [detail] = step.details;
  /** @type {Progress} */
  const progress = host.progress;
  const press = new Press(detail.picture, detail.title);
  /** @type {Ink[]} */
  let inks = [];
  let hasFailed = false;
  const printButton = createButton(translate("print"), "drop", print, ".gold.repeats.print-key");
  const colourButton = createButton("", "drop", () => choose(getChosen() + 1), ".repeats.colour-key");
  const nudgeButtons = NUDGES.map(([name, by]) =>
    createButton(translate(name), "next", () => nudge(by), `.repeats.icon-only.nudge-key.${name}`),
  );
  const againButton = createButton(translate("startAgain"), "turn", startAgain, ".again-key");

  const getPrinted = () => Math.min(progress.printed ?? 0, inks.length);
  const isPrinted = () => inks.length > 0 && getPrinted() === inks.length;
  // At first it is a middling colour, which shows best against both the paper and the black lines.
  const getChosen = () => (progress.chosen ?? Math.floor((inks.length - 1) / 2)) % inks.length;
  const getSlip = () => progress.slips?.[getChosen()] ?? [0, 0];
  /** @param {string} message @param {number} index */
  const describeInk = (message, index) => translate(message, { colour: translate(inks[index].name) });

  function update() {
    const current = isPrinted() ? getChosen() : getPrinted();
    press.show(getPrinted(), current, progress.slips ?? []);
    press.card.classList.toggle("draggable", isPrinted());
    printButton.hidden = isPrinted() || hasFailed;
    for (const button of [colourButton, ...nudgeButtons, againButton]) button.hidden = !isPrinted();
    if (!inks.length) return;
    const button = isPrinted() ? colourButton : printButton;
    button.lastElementChild?.replaceChildren(describeInk(isPrinted() ? "inkToMove" : "printInk", current));
    setCssVariables(button, { colour: formatColour(inks[current].colour) });
  }

  /** @param {string} [said] */
  function reply(said) {
    update();
    host.reply(said);
  }

  async function print() {
    await loading;
    if (hasFailed || isPrinted()) return;
    const index = getPrinted();
    progress.printed = index + 1;
    press.roll(index, inks[index]);
    playTune([SCALE[index % SCALE.length]]);
    const next = isPrinted() ? getPrompt() : describeInk("printInk", index + 1);
    reply(`${describeInk("inkPrinted", index)}\n${next}`);
  }

  /** @param {number} index */
  function choose(index) {
    progress.chosen = index;
    reply(describeInk("inkToMove", getChosen()));
  }

  /** Move the chosen ink, which snaps into register when it is close. @param {Slip} from @param {Slip} by */
  function move(from, by) {
    const [across, down] = from.map((each, axis) => Math.max(-MAX_SLIP, Math.min(MAX_SLIP, each + by[axis])));
    progress.slips ??= [];
    progress.slips[getChosen()] = Math.hypot(across, down) < NUDGE * 0.75 ? [0, 0] : [across, down];
    update();
  }

  /** @param {Slip} by */
  function nudge(by) {
    move(getSlip(), by);
    reply(getPrompt());
  }

  function startAgain() {
    Object.assign(progress, { printed: 0, chosen: undefined, slips: undefined });
    reply(getPrompt());
  }

  function getPrompt() {
    if (hasFailed) return translate("noInks");
    if (!isPrinted()) return translate(getPrinted() ? "printNext" : "blankCard");
    const slip = progress.slips?.[getChosen()];
    if (!slip) return describeInk("nowNudge", getChosen());
    return describeInk(slip.some(Boolean) ? "outOfRegister" : "inRegister", getChosen());
  }

  const loading = fetchSeparation(detail.picture).then((separation) => {
    hasFailed = !separation;
    if (separation) {
      inks = separation.inks;
      press.load(separation);
      press.plates.forEach((plate, index) => onTouch(plate, () => (isPrinted() ? choose(index) : print())));
    } else press.element.replaceWith(createFan([createCard(detail, WHOLE_HEIGHT)]));
    // Leave the visitor on the page that they are reading, unless there is something to tell them.
    if (hasFailed || progress.printed) reply();
    else update();
  });

  onTouch(press.card, print);
  onDrag(press.card, () => {
    const from = getSlip();
    return { move: (across, down) => move(from, [across, down]), drop: () => reply(getPrompt()) };
  });
  update();
  return {
    pictures: [el("figure.story-figure", press.element, el("figcaption.told", translate("simulation")))],
    listWords: () => [el("h2", step.title), ...createBlocks(step.html), createDescription(detail)],
    listReplies: () => [(hasFailed || progress.printed !== undefined) && getPrompt()],
    listReminder: () => [el("h2", step.title)],
    tools: [printButton, ...nudgeButtons, colourButton, againButton],
    isWaiting: () => !isPrinted() && !hasFailed,
  };
}
