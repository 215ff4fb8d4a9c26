/** The exhibition's introduction. Long text flows onto further pages. */

/** @import {Menu} from "../types.js" */
/** @import {ScreenContext} from "./index.js" */

import { getText } from "../accessibility/narration.js";
import { isAdapted } from "../accessibility/preferences.js";
import { speak } from "../accessibility/speech.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createParentButton } from "../components/layout.js";
import { PagedText } from "../components/paged_text.js";
import { Pager } from "../components/pager.js";
import { el } from "../core/dom.js";
import { createFittedLines, observeSize } from "../core/sizing.js";
import { createBlocks } from "../story/words.js";
import { createCover, describeTile } from "./panels.js";
import { listFeatured, listTiles } from "./tiles.js";

/** @param {Menu} menu @param {ScreenContext} context */
export function drawIntroduction(menu, { router }) {
  const blocks = createBlocks(menu.introduction);
  const back = createParentButton(router);
  if (isAdapted())
    return fillAdaptedLayout(el("main.screen.home"), {
      text: [el("h1", menu.title), ...blocks],
      bar: [back],
    });

  const reader = new PagedText("introduction");
  const pager = new Pager((page) => {
    showPage(page);
    speak(reader.listRemainingBlocks().map(getText).join("\n"));
  });
  /** @param {number} page */
  function showPage(page) {
    reader.show(page);
    pager.show(reader.page, reader.pages);
  }
  reader.setContent(...blocks);
  observeSize(reader.element, () => showPage(pager.page));
  const offers = listFeatured(listTiles(menu)).map((tile) => describeTile(tile, router));
  const cover = menu.cover.length ? menu.cover : offers.flatMap((offer) => offer.cover.slice(-1)).slice(0, 3);
  return el(
    "main.screen.home.more",
    el(".bunting"),
    el("header", el("h1", createFittedLines(menu.title, "display"))),
    el(".introduction", cover.length > 0 && createCover({ cover }, 0.6), reader.element),
    el("footer", back, el(".home-notes", el("p", menu.notice)), pager.element),
  );
}
