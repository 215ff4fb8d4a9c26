/* global window, document, addEventListener, Element, PointerEvent, innerWidth, innerHeight */
/* global setTimeout, clearTimeout, fetch, performance, CSSStyleSheet, Animation, requestAnimationFrame */
/**
 * A stream of visitors, run inside the kiosk's page before its own scripts.
 * The idle timers run out as soon as a visitor walks away. Nothing else is changed unless `soak.hurry` is called.
 */
(() => {
  const LONG_TIMER_MS = 15_000;
  const PATIENCE_MS = 60_000; // enough for the server to come back on a busy machine
  const MAX_VISIT_MS = 900_000;
  const BETWEEN_TAPS_MS = 450; // or the second is taken for half of a double tap
  const CHOICES = '.board:not([data-showing$="sent"]) .middle :is(.move, .family, .member):not(.snap-pass)';
  const MENU_BUTTONS = "main.home button:not(.unneeded *)";

  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason?.stack ?? event.reason)));

  const [after, cancel, ask] = [setTimeout, clearTimeout, fetch].map((each) => each.bind(window));
  const longTimers = new Map();
  window.setTimeout = (action, ms) => {
    const id = after(() => (longTimers.delete(id), action()), ms);
    if (ms >= LONG_TIMER_MS) longTimers.set(id, action);
    return id;
  };
  window.clearTimeout = (id) => (longTimers.delete(id), cancel(id));
  let asking = 0;
  let lastDealt = "";
  window.fetch = (url, options) => {
    if (/\/tables(\?|$)/.test(url)) lastDealt = JSON.parse(options.body).game;
    asking++;
    return ask(url, options).finally(() => asking--);
  };

  let isHurried = false;
  let seed = 1;
  const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const oneOf = (things) => things[Math.floor(chance() * things.length)];
  const has = (selector) => document.querySelector(selector);
  const usable = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => !each.disabled && !each.closest("[inert], [hidden]"),
    );

  const pause = (ms) => new Promise((resume) => after(resume, ms));

  async function until(what, isSo) {
    const began = performance.now();
    for (let tries = 0; ; tries++) {
      await pause(isHurried ? Math.min(50, tries) : 50);
      if (!asking && isSo()) return;
      if (performance.now() - began > PATIENCE_MS) throw new Error(`Stuck waiting for ${what}`);
    }
  }

  let tapTime = 0;
  let deadline = Infinity;
  /** Let time pass between two taps. In a hurry, only the taps' own clock moves on. */
  async function hesitate(ms = BETWEEN_TAPS_MS) {
    if (performance.now() > deadline) throw new Error("Stuck in a visit that does not end");
    if (isHurried) tapTime += ms;
    else await pause(tapTime + ms - performance.now());
  }

  function tapAt(clientX, clientY, target = document.elementFromPoint(clientX, clientY)) {
    for (const type of ["pointerdown", "pointerup", "click"]) {
      const how = { bubbles: true, clientX, clientY, pointerId: 1, pointerType: "touch", isPrimary: true };
      const event = new PointerEvent(type, { ...how, detail: 1 });
      if (isHurried) Object.defineProperty(event, "timeStamp", { value: tapTime });
      target?.dispatchEvent(event);
    }
    if (!isHurried) tapTime = performance.now();
  }

  function tap(element, across = 0.5, down = 0.5) {
    if (!element) return; // it went while the visitor hesitated
    const { x, y, width, height } = element.getBoundingClientRect();
    tapAt(x + width * across, y + height * down, element);
  }

  /** Wait for one of these, and press it. */
  async function press(selector, choose = oneOf) {
    await hesitate();
    await until(selector, () => choose(usable(selector)));
    tap(choose(usable(selector)));
  }

  async function wander(taps) {
    for (; taps > 0; taps--) {
      await hesitate(chance() < 0.1 ? 100 : BETWEEN_TAPS_MS);
      await until("something to press", () => usable("button").length);
      if (chance() < 0.3) tapAt(chance() * innerWidth, chance() * innerHeight);
      else tap(oneOf(usable("button")));
    }
  }

  async function arrive() {
    deadline = performance.now() + MAX_VISIT_MS;
    await press(".attract-key");
    await until("the home screen", () => has("main.home"));
  }

  function walkAway() {
    return until("the attract loop", () => {
      if (has(".attract") && !has(".veil")) return true;
      for (const [id, action] of [...longTimers]) if (longTimers.has(id)) (clearTimeout(id), action());
      return false;
    });
  }

  /**
   * Press the menus' buttons by their places, and deal if that leads to a game.
   * Return the game or story that is then on screen, or else null.
   */
  async function follow(route) {
    for (const place of route) {
      const [screen, words] = [has("main"), has("main").textContent];
      await press(MENU_BUTTONS, (buttons) => buttons[place]);
      await until("another screen", () => has("main") !== screen || screen.textContent !== words);
      // A pager knows whether it is needed only once its text has been laid out.
      if (has("main.home .pager")) await new Promise((resume) => requestAnimationFrame(() => after(resume)));
    }
    if (has("main.story")) return `story ${has(".story h1").textContent}`;
    if (has("main.set-up")) await press(".set-up .company.gold");
    else if (!has("main.table")) return null;
    await until("the table", () => has(".board"));
    return `game ${lastDealt}`;
  }

  /** Try the menus' buttons, nearest first, until these games and stories are found. Return the routes to them. */
  async function survey(wanted) {
    const [routes, untried, menus] = [{}, [[]], new Set()];
    while (untried.length && wanted.some((goal) => !routes[goal])) {
      const route = untried.shift();
      await arrive();
      const goal = await follow(route);
      if (goal) routes[goal] ??= route;
      const menu = has("main.home")?.textContent;
      if (menu && !menus.has(menu)) {
        menus.add(menu);
        untried.push(...usable(MENU_BUTTONS).map((_, place) => [...route, place]));
      }
      await walkAway();
    }
    return routes;
  }

  /** Make one move, or return true at the result. */
  async function playOn() {
    await hesitate();
    await until("a turn", () => has(".result") || usable(CHOICES).length);
    if (has(".result")) return true;
    // A wrong call is rare, and the game goes on without one.
    if (has(".snap-call:not(.due)") && chance() > 0.03) await pause(isHurried ? 0 : 200);
    else tap(oneOf(usable(CHOICES)));
    return false;
  }

  /** What the visitor has done in a story's steps. */
  const activities = [];

  /** Touch the picture until the detail is found, with the hint that three misses bring. */
  async function find() {
    for (let misses = 0; !has(".find-stars"); misses++) {
      await hesitate();
      const glow = usable(".find-glow")[0];
      if (glow && misses > 4) await press(".story-tools button", (buttons) => buttons[0]);
      else tap(glow ?? has(".story-figure").firstElementChild, chance(), chance());
      await pause(0);
    }
    activities.push("details found");
  }

  async function printInks() {
    while (!usable(".nudge-key").length) {
      await hesitate();
      await pause(20);
      if (has(".story-next.gold") && !usable(".nudge-key").length) return; // the server was away
      tap(usable(".print-key")[0]);
    }
    for (const selector of [".nudge-key", ".colour-key", ".nudge-key"]) await press(selector);
    activities.push("cards printed");
  }

  /** Do what the step asks and turn one page, or return true on the last. */
  async function readOn() {
    const { kind } = has("main.story").dataset;
    if (kind === "ending" && has(".story-next").disabled) return true;
    if (!has(".story-next.gold")) await { find, inks: printInks }[kind]?.();
    await press(".story-next");
    return false;
  }

  /** Go to a game or story and take so many steps. Return which it was if that was enough to finish it. */
  async function pursue(route, steps) {
    const goal = await follow(route);
    if (!goal) throw new Error("The menus have changed");
    for (; steps > 0; steps--) if (await (has("main.story") ? readOn() : playOn())) return goal;
  }

  const VISITS = {
    finished: (route) => pursue(route, Infinity),
    async abandoned(route) {
      await pursue(route, Math.floor(chance() * 5));
      await wander(Math.floor(chance() * 6));
    },
    wandering: () => wander(3 + Math.floor(chance() * 10)),
  };

  let isActedOut = false;

  /** Lay screens out without painting them, and end animations at once. */
  async function hurry() {
    isHurried = true;
    Element.prototype.animate = () => {
      const animation = new Animation();
      animation.finish();
      return animation;
    };
    const unpainted = new CSSStyleSheet();
    unpainted.replaceSync(`html { opacity: 0 } .flying { display: none !important }
      *, ::before, ::after { animation: none !important; transition: none !important }`);
    document.adoptedStyleSheets = [unpainted];

    // Acting out each step is most of the cost. In six visits of seven the table catches up without it.
    const { modules } = await import(has('script[src*="main.js"]').src);
    const { Pace } = modules["js/table/pace.js"];
    const { waitUntilResumed } = Pace.prototype;
    Pace.prototype.waitUntilResumed = function () {
      if (!isActedOut) this.skip();
      return waitUntilResumed.call(this);
    };
  }

  /** One whole visit, from the attract loop and back to it. */
  async function visit(kind, number, route) {
    seed = 1 + ((number * 2654435761) % 2147483646);
    isActedOut = number % 7 === 2;
    let [finished, stuck] = [null, ""];
    try {
      await arrive();
      finished = await VISITS[kind](route);
      await walkAway();
    } catch (error) {
      stuck = `${error.message}, at: ${document.body.innerText.slice(0, 300)}`;
    }
    return { finished, stuck, errors: errors.splice(0), activities: activities.splice(0) };
  }

  window.soak = {
    waitForStart: () => until("the attract loop", () => has(".attract")),
    hurry,
    survey,
    visit,
  };
})();
