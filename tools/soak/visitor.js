/* global window, document, addEventListener, Element, PointerEvent, innerWidth, innerHeight */
/* global setTimeout, clearTimeout, fetch, performance, CSSStyleSheet, Animation, URL */
/**
 * A stream of visitors, run inside the kiosk's page before its own scripts.
 * To save time, screens are laid out but not painted, animations end at once, and the long timers run out
 * as soon as a visitor walks away.
 */
(() => {
  const LONG_TIMER_MS = 15_000;
  const PATIENCE_MS = 60_000; // enough for the server to come back on a busy machine
  const MOST_MOVES = 2000;
  const CHOICES = '.board:not([data-showing$="sent"]) .middle :is(.move, .family, .member)';

  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason?.stack ?? event.reason)));

  Element.prototype.animate = () => {
    const animation = new Animation();
    animation.finish();
    return animation;
  };

  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync(`html { opacity: 0 } .flying { display: none !important }
    *, ::before, ::after { animation: none !important; transition: none !important }`);
  document.adoptedStyleSheets = [unpainted];

  const [after, cancel, ask] = [setTimeout, clearTimeout, fetch].map((each) => each.bind(window));
  const longTimers = new Map();
  window.setTimeout = (action, ms) => {
    const id = after(() => (longTimers.delete(id), action()), ms);
    if (ms >= LONG_TIMER_MS) longTimers.set(id, action);
    return id;
  };
  window.clearTimeout = (id) => (longTimers.delete(id), cancel(id));
  let asking = 0;
  window.fetch = (...given) => (asking++, ask(...given).finally(() => asking--));

  let seed = 1;
  const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const oneOf = (things) => things[Math.floor(chance() * things.length)];
  const has = (selector) => document.querySelector(selector);
  const usable = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => !each.disabled && !each.closest("[inert], [hidden]"),
    );

  async function until(what, isSo) {
    const began = performance.now();
    for (let tries = 0; ; tries++) {
      await new Promise((resume) => after(resume, Math.min(50, tries)));
      if (!asking && isSo()) return;
      if (performance.now() - began > PATIENCE_MS) throw new Error(`Stuck waiting for ${what}`);
    }
  }

  let tapTime = 0;
  function tapAt(clientX, clientY, target = document.elementFromPoint(clientX, clientY)) {
    tapTime += chance() < 0.1 ? 100 : 1500;
    for (const type of ["pointerdown", "pointerup", "click"]) {
      const how = { bubbles: true, clientX, clientY, pointerId: 1, pointerType: "touch", isPrimary: true };
      const event = new PointerEvent(type, { ...how, detail: 1 });
      target?.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: tapTime }));
    }
  }

  function tap(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    tapAt(x + width / 2, y + height / 2, element);
  }

  /** Press one of these, and again if the first press was half of a double tap. */
  async function press(selector, then) {
    await until(`${then} after pressing ${selector}`, () => {
      if (has(then)) return true;
      const found = usable(selector);
      if (found.length) tap(oneOf(found));
      return false;
    });
  }

  async function wander(taps) {
    for (; taps > 0; taps--) {
      await until("something to press", () => usable("button").length);
      if (chance() < 0.3) tapAt(chance() * innerWidth, chance() * innerHeight);
      else tap(oneOf(usable("button")));
    }
  }

  async function play(moves) {
    await press(".home .play-key", ".set-up");
    await press(".set-up .company.gold", ".board");
    for (; moves > 0; moves--) {
      await until("a turn", () => has(".result") || usable(CHOICES).length);
      if (has(".result")) return true;
      tap(oneOf(usable(CHOICES)));
    }
    return false;
  }

  function walkAway() {
    return until("the attract loop", () => {
      if (has(".attract") && !has(".veil")) return true;
      for (const [id, action] of [...longTimers]) if (longTimers.has(id)) (clearTimeout(id), action());
      return false;
    });
  }

  const VISITS = {
    async finished() {
      if (!(await play(MOST_MOVES))) throw new Error("Stuck in a game that does not end");
    },
    async abandoned() {
      await play(Math.floor(chance() * 5));
      await wander(Math.floor(chance() * 6));
    },
    wandering: () => wander(3 + Math.floor(chance() * 10)),
  };

  // Acting out each step is most of the cost. In six visits of seven the table catches up without it.
  let isActedOut = true;
  let paced = null;
  async function paceTables() {
    const { Pace } = await import(new URL("table/pace.js", has('script[src*="main.js"]').src));
    const { waitUntilResumed } = Pace.prototype;
    Pace.prototype.waitUntilResumed = function () {
      if (!isActedOut) this.skip();
      return waitUntilResumed.call(this);
    };
  }

  /** One whole visit, from the attract loop and back to it. */
  window.visit = async (kind, number) => {
    seed = 1 + ((number * 2654435761) % 2147483646);
    isActedOut = number % 7 === 2;
    try {
      await until("the attract loop", () => has(".attract"));
      await (paced ??= paceTables());
      await press(".attract-key", ".home");
      await VISITS[kind]();
      await walkAway();
      return { errors: errors.splice(0), stuck: "" };
    } catch (error) {
      return { errors, stuck: `${error.message}, at: ${document.body.innerText.slice(0, 300)}` };
    }
  };
})();
