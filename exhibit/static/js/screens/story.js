/** A story, a step at a time. Each kind of step draws its own scene, under story/. */

/** @import {Detail, Place, Scene, SceneHost, Story} from "../story/types.js" */
/** @import {Menu} from "../types.js" */
/** @import {ScreenContext} from "./index.js" */

import { focusFirst, isUsingKeys, listControls } from "../accessibility/focus.js";
import { announce, getText, speakFocus } from "../accessibility/narration.js";
import { speak } from "../accessibility/speech.js";
import { createButton } from "../components/buttons.js";
import { createParentButton, describeStandIns } from "../components/layout.js";
import { drawDots } from "../components/pager.js";
import { el, setChildren } from "../core/dom.js";
import { changeWhenLoaded } from "../core/image_cache.js";
import { translate } from "../core/messages.js";
import { observeSize } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { createEndingScene } from "../story/ending.js";
import { createFindScene } from "../story/find.js";
import { onSwipe } from "../story/gestures.js";
import { createInksScene } from "../story/inks.js";
import { createLookScene } from "../story/look.js";
import { PictureView } from "../story/picture_view.js";
import { listStepUrls, preloadStep } from "../story/preloads.js";
import { StepWords } from "../story/words.js";
import { fetchMenu, fetchWatched, leaveIfWithdrawn } from "./loaders.js";

/** @typedef {{story: Story, menu: Menu | null, place: Place}} StoryData */

const SCENES = {
  look: createLookScene,
  compare: createLookScene,
  find: createFindScene,
  inks: createInksScene,
};

/** @param {{path: string}} entry @returns {Promise<StoryData>} */
export async function loadStory({ path }) {
  const menu = await fetchMenu();
  return { menu, story: await fetchWatched(path), place: { index: 0, progress: {} } };
}

/** Load the story again, and keep the visitor at their step wherever it now is. @param {StoryData} data */
export async function reloadStory(data) {
  const { story, menu } = await loadStory(data.story);
  const { index, progress } = data.place;
  const step = data.story.steps[index];
  const moved = step ? story.steps.findIndex((each) => each.id === step.id) : story.steps.length;
  const place =
    moved < 0 ? { index: Math.min(index, story.steps.length), progress: {} } : { index: moved, progress };
  return Object.assign(data, { story, menu, place });
}

/** @param {StoryData} data @param {ScreenContext | null} context null in a curator's preview */
export function drawStory(data, context) {
  const screen = new StoryScreen(data, context);
  if (context) followChanges(data, screen, context);
  return screen.element;
}

/** @param {StoryData} data @param {StoryScreen} screen @param {ScreenContext} context */
function followChanges(data, screen, context) {
  const { router, signal } = context;
  leaveIfWithdrawn(data.story, context);
  async function reload() {
    await router.pending;
    if (!signal.aborted) await router.run(() => reloadStory(data).then(() => screen.refresh()));
  }
  addEventListener("replyChanged", reload, { signal });
}

export class StoryScreen {
  words = new StepWords();
  #data;
  #router;
  #signal;
  /** @type {Scene} */
  #scene = { pictures: [], listWords: () => [] };
  /** @type {PictureView[]} */
  #views = [];
  #drawnFrom = "";
  #pictures = el(".story-pictures");
  #credit = el("p.story-credit.told");
  #tools = el(".story-tools");
  #progress = el("span.dots.story-progress");
  #back = createButton(translate("back"), "back", () => this.#turn(-1), ".story-back");
  #next = createButton(translate("next"), "next", () => this.#turn(1), ".icon-last.story-next");

  /** @param {StoryData} data @param {ScreenContext | null} context */
  constructor(data, context) {
    this.#data = data;
    this.#router = context?.router;
    this.#signal = context?.signal;
    observeSize(this.words.element, () => this.#showPage(this.words.placeReplies() || this.words.page));
    this.element = el(
      "main.screen.cloth.rays.story",
      el("article.story-paper", this.words.element, this.#progress),
      el(".story-easel", this.#pictures, this.#credit),
      this.#tools,
      el("footer", el(".story-keys", this.#back, this.#next), context && createParentButton(context.router)),
    );
    onSwipe(this.element, (by) => this.#turn(by));
    this.#showStep();
  }

  /** Draw the step again if it has changed. An edit elsewhere must not disturb the visitor. */
  refresh() {
    const { story, place } = this.#data;
    drawDots(place.index, story.steps.length + 1, this.#progress);
    if (this.#describeStep() === this.#drawnFrom) return this.#showPage(this.words.page);
    this.#showStep();
    this.#keepFocus();
  }

  #describeStep() {
    const { story, menu, place } = this.#data;
    return JSON.stringify([story.title, story.steps[place.index] ?? [story, menu]]);
  }

  #showStep() {
    const { story, menu, place } = this.#data;
    const step = story.steps[place.index];
    this.#drawnFrom = this.#describeStep();
    this.#scene = step
      ? SCENES[step.kind](step, this.#createHost())
      : createEndingScene(story, menu, this.#router);
    this.element.dataset.kind = step?.kind ?? "ending";
    this.element.classList.toggle("first", place.index === 0);
    this.element.classList.toggle("words-only", !this.#scene.pictures.some(Boolean));
    this.words.title.textContent = story.title;
    setChildren(this.#pictures, ...this.#scene.pictures);
    setChildren(this.#tools, ...(this.#scene.tools ?? []));
    setChildren(this.#credit, describeOrigin(step?.details ?? story.cover.map((picture) => ({ picture }))));
    drawDots(place.index, story.steps.length + 1, this.#progress);
    this.#writeWords();
    preloadStep(story, place.index + 1);
  }

  /** @returns {SceneHost} */
  #createHost() {
    const spare = this.#views.splice(0);
    return {
      progress: this.#data.place.progress,
      getView: (detail) => {
        const same = spare.findIndex((view) => view.address === detail.picture.address);
        const view = same < 0 ? new PictureView(detail) : spare.splice(same, 1)[0];
        this.#views.push(view);
        return view;
      },
      reply: (said) => {
        this.#writeWords();
        if (said) announce(said);
        this.#keepFocus();
      },
    };
  }

  #writeWords() {
    this.words.write(this.#scene);
    this.#showPage(this.words.placeReplies());
  }

  /** @param {number} page */
  #showPage(page) {
    const { story, place } = this.#data;
    this.words.show(page);
    const hasMore = this.words.page + 1 < this.words.pages;
    this.#back.disabled = place.index === 0 && this.words.page === 0;
    this.#next.disabled = place.index === story.steps.length && !hasMore;
    this.#next.lastElementChild?.replaceChildren(translate(hasMore ? "readOn" : "next"));
    const isWaiting = place.index === story.steps.length || Boolean(this.#scene.isWaiting?.());
    this.#next.classList.toggle("gold", !isWaiting);
  }

  /** Turn a page of the words, or else go to the next or previous step. @param {1 | -1} by */
  #turn(by) {
    if ((by > 0 ? this.#next : this.#back).disabled) return;
    const page = this.words.page + by;
    if (page >= 0 && page < this.words.pages) {
      this.#showPage(page);
      speak(this.words.listRemainingBlocks().map(getText).join("\n"));
      this.#keepFocus();
    } else {
      const { story, place } = this.#data;
      changeWhenLoaded(listStepUrls(story, place.index + by), this.#signal, () => this.#turnStep(by));
    }
  }

  /** @param {1 | -1} by */
  #turnStep(by) {
    const { story, place } = this.#data;
    // A curator may have shortened the story while its pictures came.
    this.#data.place = { index: Math.max(0, Math.min(place.index + by, story.steps.length)), progress: {} };
    this.#showStep();
    const captions = [...this.#pictures.querySelectorAll(".told")].map(getText);
    announce([this.words.getStepText(), ...captions].join("\n"));
    if (by > 0 && listControls(this.#tools).length) this.#next.blur();
    this.#keepFocus();
  }

  /** If the focused button has gone, give a keyboard user the step's first tool, or else Next. */
  #keepFocus() {
    const hasFocus = listControls(stage).some((each) => each === document.activeElement);
    if (!isUsingKeys() || hasFocus || this.element.inert) return;
    if (listControls(this.#tools).length || this.#next.disabled) focusFirst(this.element);
    else this.#next.focus({ preventScroll: true });
    speakFocus();
  }
}

/** Say once that pictures are stand-ins, and credit them. @param {(Pick<Detail, "picture"> & Partial<Detail>)[]} details */
function describeOrigin(details) {
  const notice = describeStandIns(details.map(({ picture }) => picture));
  const credits = new Set(details.map(({ credit }) => credit));
  return [notice, ...credits].filter(Boolean).join(" · ");
}
