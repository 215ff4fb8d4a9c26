/** @import {Exhibit, Go, Pack, Part} from "../types.js" */
/** Looking through a pack: one card large, and the rest to choose from. */

import { el, fill, styled } from "../core/dom.js";
import { fitted, fittedGrid } from "../core/fit.js";
import { words } from "../core/settings.js";
import { onTap } from "../core/taps.js";
import { USUAL_SHAPE, card } from "../parts/cards.js";
import { openDialog } from "../parts/dialog.js";
import { clothScreen, homeKey, phoneKey } from "../parts/furniture.js";
import { button, key } from "../parts/keys.js";
import { Pager } from "../parts/pager.js";

// Whole pairs and whole families fit on a page, and on a row of it.
const PARTS_A_PAGE = 16;
const LARGE_HEIGHT = 900;
const MAGNIFICATION = 2.2;

/** @param {Exhibit} game @param {Pack} pack @param {Go} go */
export function packScreen(game, { parts }, go) {
  let chosen = 0;
  const easel = el(".easel");
  const caption = el(".pack-caption");
  const choices = el(".pack-choices");
  const pager = new Pager((page) => choose(page * PARTS_A_PAGE));
  const turnKey = key(words("turnOver"), "turn", () => turnOver(easel), ".gold.repeats");
  const box = parts.findIndex((part) => part.kind === "box");
  caption.ariaLive = "polite";
  onTap(easel, () => turnOver(easel));

  /** @param {number} index */
  function choose(index) {
    const page = Math.floor(index / PARTS_A_PAGE);
    const part = parts[(chosen = index)];
    if (page !== pager.page || !choices.firstChild) showPage(page);
    choices.querySelectorAll("button").forEach((each, place) => {
      each.ariaPressed = String(page * PARTS_A_PAGE + place === index);
    });
    fill(easel, twoSided(part, LARGE_HEIGHT));
    turnKey.disabled = !part.back;
    fill(
      caption,
      el("p.pack-name", fitted(game.title)),
      el("h1", fitted(part.title, "display")),
      el("p.pack-notes", part.notes.join(" ")),
      el("p.pack-origin", origin(part)),
    );
  }

  /** @param {Part} part */
  function origin(part) {
    if (game.isReconstruction) return words("reconstruction");
    return part.picture?.standIn ? words("standInPicture") : "";
  }

  /** @param {number} page */
  function showPage(page) {
    const first = page * PARTS_A_PAGE;
    const keys = parts
      .slice(first, first + PARTS_A_PAGE)
      .map((part, place) => button(".pick", () => choose(first + place), card(part), fitted(part.title)));
    fill(choices, fittedGrid(keys, { shape: 0.57, widest: 0.9, tallest: 262, gap: 12, inFours: true }));
    pager.show(page, Math.ceil(parts.length / PARTS_A_PAGE));
  }

  function enlarge() {
    openDialog(".enlarged", words("enlarge"), (close) => {
      const glass = el(".easel");
      const turn = key(words("turnOver"), "turn", () => turnOver(glass), ".repeats");
      /** @param {number} by */
      const move = (by) => {
        choose((chosen + by + parts.length) % parts.length);
        fill(glass, magnifiable(twoSided(parts[chosen], LARGE_HEIGHT * MAGNIFICATION)));
        turn.disabled = !parts[chosen].back;
      };
      move(0);
      return [
        glass,
        el(
          ".enlarged-keys",
          key(words("previous"), "back", () => move(-1), ".repeats"),
          turn,
        ),
        el(
          ".enlarged-keys",
          el("p", words("magnify")),
          key(words("next"), "next", () => move(1), ".repeats.icon-last"),
          key(words("close"), "cross", close, ".gold"),
        ),
      ];
    });
  }

  choose(0);
  return clothScreen(
    ".pack",
    game.colour,
    easel,
    caption,
    choices,
    el(".pack-keys", turnKey, key(words("enlarge"), "lens", enlarge)),
    el(
      "footer",
      homeKey(go.home),
      box >= 0 && key(words("theBox"), "box", () => choose(box)),
      phoneKey(game),
    ),
    pager.element,
  );
}

/** @param {Part} part @param {number} height */
function twoSided(part, height) {
  const front = card(part, height);
  front.ariaLabel = `${part.title}. ${part.picture?.alt ?? ""}`;
  const back = part.back && card({ title: "", picture: part.back }, height);
  const element = el(`.two-sided.is-${part.kind}`, front, back);
  return styled(element, { shape: part.picture?.shape ?? USUAL_SHAPE });
}

/** @param {HTMLElement} easel */
function turnOver(easel) {
  easel.querySelector(".two-sided:has(.card + .card)")?.classList.toggle("turned");
}

/** Touch to look closer at a spot, slide to look around, and touch again to step back. @param {HTMLElement} content */
function magnifiable(content) {
  const lens = styled(el(".lens", content), { magnification: MAGNIFICATION });
  const frame = el(".lens-frame", lens);
  let from = { x: 0, y: 0, wasClose: false };
  /** @param {PointerEvent} event */
  const aim = ({ clientX, clientY }) => {
    const { left, top, width, height } = frame.getBoundingClientRect();
    lens.style.transformOrigin = `${((clientX - left) / width) * 100}% ${((clientY - top) / height) * 100}%`;
  };
  frame.addEventListener("pointerdown", (event) => {
    from = { x: event.clientX, y: event.clientY, wasClose: lens.classList.contains("close") };
    if (!from.wasClose) aim(event);
    lens.classList.add("close");
  });
  /** @param {PointerEvent} event */
  const hasSlid = (event) => Math.hypot(event.clientX - from.x, event.clientY - from.y) > 20;
  frame.addEventListener("pointermove", (event) => event.buttons && hasSlid(event) && aim(event));
  frame.addEventListener(
    "pointerup",
    (event) => from.wasClose && !hasSlid(event) && lens.classList.remove("close"),
  );
  return frame;
}
