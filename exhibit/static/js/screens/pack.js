/** @import {Exhibit, Go, Pack, Part} from "../types.js" */
/** Looking through a pack, or at the sides of an object: one picture large, and the rest to choose from. */

import { announce, textOf } from "../accessibility/narration.js";
import { isAdapted } from "../accessibility/preferences.js";
import { el, fill, styled } from "../core/dom.js";
import { fitted, fittedGrid } from "../core/sizing.js";
import { words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { adapt, layOutAgain } from "../components/adapted_layout.js";
import { USUAL_SHAPE, card } from "../components/cards.js";
import { clothScreen, homeKey, phoneKey } from "../components/layout.js";
import { button, key } from "../components/buttons.js";
import { Pager } from "../components/pager.js";
import { count } from "../kiosk/heartbeat.js";
import { enlarge } from "../components/zoom_dialog.js";

// Whole pairs and whole families fit on a page, and on a row of it.
const PARTS_A_PAGE = 16;
const LARGE_HEIGHT = 900;

/** @param {Exhibit} exhibit @param {Pack} pack @param {Go} go */
export function packScreen(exhibit, { parts }, go) {
  const perPage = stage.dataset.layout === "phone" ? PARTS_A_PAGE / 2 : PARTS_A_PAGE;
  let chosen = 0;
  const easel = el(".easel");
  const caption = el(".pack-caption.told");
  const choices = el(".pack-choices");
  const pager = new Pager((page) => choose(page * perPage));
  const turnKey = key(words("turnOver"), "turn", turnOver, ".gold.repeats");
  const enlargeKey = key(words("enlarge"), "lens", () => enlarge(parts, chosen, show));
  const box = parts.findIndex((part) => part.kind === "box");
  const boxKey = box >= 0 && key(words("theBox"), "box", () => choose(box));
  turnKey.hidden = !parts.some((part) => part.back);
  onTap(easel, turnOver);

  /** @param {number} index */
  function show(index) {
    const page = Math.floor(index / perPage);
    const part = parts[(chosen = index)];
    if (page !== pager.page || !choices.firstChild) showPage(page);
    choices.querySelectorAll("button").forEach((each, place) => {
      each.ariaPressed = String(page * perPage + place === index);
    });
    fill(easel, twoSided(part));
    turnKey.ariaDisabled = String(!part.back);
    fill(
      caption,
      el("p.pack-name", fitted(exhibit.title)),
      el("h1", fitted(part.title, "display")),
      el("p.pack-notes", part.notes.join(" ")),
      el("p.unseen", part.picture?.alt),
      el("p.pack-origin", origin(part)),
    );
    layOutAgain();
  }

  /** @param {number} index */
  function choose(index) {
    show((index + parts.length) % parts.length);
    const { id, kind } = parts[chosen];
    if (id && kind === "card") count("card", id);
    announce([...caption.children].slice(1).map(textOf).join(""));
  }

  function turnOver() {
    const { back, title } = parts[chosen];
    const isTurned = back && easel.firstElementChild?.classList.toggle("turned");
    announce(isTurned ? back.alt || words("theBack") : title);
  }

  /** @param {Part} part */
  function origin(part) {
    if (exhibit.isReconstruction) return words("reconstruction");
    return part.picture?.standIn ? words("standInPicture") : "";
  }

  /** @param {number} page */
  function showPage(page) {
    const first = page * perPage;
    const keys = parts.slice(first, first + perPage).map((part, place) => {
      const picture = Object.assign(card(part), { ariaHidden: "true" });
      return button(".pick", () => choose(first + place), picture, fitted(part.title));
    });
    fill(choices, fittedGrid(keys, { shape: 0.57, widest: 0.9, tallest: 262, gap: 12, inFours: true }));
    pager.show(page, Math.ceil(parts.length / perPage));
  }

  show(0);
  if (isAdapted()) {
    const steps = [
      key(words("previous"), "back", () => choose(chosen - 1), ".repeats"),
      key(words("next"), "next", () => choose(chosen + 1), ".repeats.icon-last"),
    ];
    return adapt(clothScreen(".looking", exhibit.colour), {
      picture: easel,
      text: [caption],
      choices: [
        ...(parts.length > 1 ? steps : []),
        !turnKey.hidden && turnKey,
        enlargeKey,
        boxKey,
        phoneKey(exhibit),
      ],
      bar: [homeKey(go.home)],
    });
  }
  return clothScreen(
    parts.length > 1 ? ".pack" : ".pack.single",
    exhibit.colour,
    easel,
    caption,
    el(".pack-keys", turnKey, enlargeKey),
    parts.length > 1 && choices,
    pager.element,
    el("footer", homeKey(go.home), boxKey, phoneKey(exhibit)),
  );
}

/** @param {Part} part */
function twoSided(part) {
  const front = card(part, LARGE_HEIGHT);
  const back = part.back && card({ title: "", picture: part.back }, LARGE_HEIGHT);
  const element = el(`.two-sided.is-${part.kind}`, front, back);
  return styled(element, { shape: part.picture?.shape ?? USUAL_SHAPE });
}
