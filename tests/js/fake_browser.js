/**
 * Just enough of a page for the kiosk's modules to load in node. Import it before them.
 * It lays nothing out: whatever depends on real rendering is tested in tests/browser.
 */

import { webcrypto } from "node:crypto";

export class FakeElement extends EventTarget {
  children = [];
  dataset = {};
  style = { setProperty() {} };
  #classes = new Set();
  classList = {
    add: (...names) => names.forEach((name) => this.#classes.add(name)),
    remove: (name) => this.#classes.delete(name),
    toggle: (name, isOn) => (isOn ? this.#classes.add(name) : this.#classes.delete(name)),
    contains: (name) => this.#classes.has(name),
  };

  get textContent() {
    return this.children.map((child) => child.textContent ?? child).join("");
  }

  set textContent(text) {
    this.children = [text];
  }

  toggleAttribute() {}

  replaceChildren(...children) {
    this.children = children;
  }

  append(...children) {
    this.children.push(...children);
  }

  appendChild(child) {
    this.append(child);
    return child;
  }

  /** Understands only one class, such as ".gold". */
  matches(selector) {
    return this.#classes.has(selector.slice(1));
  }

  /** Return the descendants that have a class. */
  findAll(selector) {
    const elements = this.children.filter((child) => child instanceof FakeElement);
    return elements.flatMap((child) => [
      ...(child.matches(selector) ? [child] : []),
      ...child.findAll(selector),
    ]);
  }

  /** Click as a keyboard does. */
  click() {
    this.dispatchEvent(Object.assign(new Event("click"), { detail: 0 }));
  }

  setAttribute() {}
  querySelector = () => null;
  querySelectorAll = () => [];
  contains = () => false;
  getContext = () => ({ measureText: (text) => ({ width: text.length * 50 }) });
}

const SETTINGS = {
  atKiosk: true,
  characters: ["Kit", "Sam", "Mina"].map((name) => ({ name, character: name.toLowerCase() })),
  conduct: {},
};

const page = {
  settings: { textContent: JSON.stringify(SETTINGS) },
  stage: Object.assign(new FakeElement(), { parentElement: { clientWidth: 1920, clientHeight: 1080 } }),
};
const events = new EventTarget();

globalThis.crypto ??= webcrypto;
Object.assign(globalThis, {
  window: globalThis,
  top: globalThis,
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  matchMedia: () => ({ matches: false }),
  HTMLElement: FakeElement,
  Image: FakeElement,
  ResizeObserver: class {
    observe() {}
  },
  document: {
    body: new FakeElement(),
    documentElement: Object.assign(new FakeElement(), { lang: "en-GB" }),
    getElementById: (id) => page[id],
    createElement: () => new FakeElement(),
    createElementNS: () => new FakeElement(),
  },
});
