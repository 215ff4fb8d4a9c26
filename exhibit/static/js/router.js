/** Moves between the screens that screens/index.js declares. It knows nothing of any one screen, or of the DOM. */

/**
 * One row of the table of screens.
 * @typedef {object} Screen
 * @property {(params: any) => any} [load] fetches what `draw` needs. Without it, `draw` gets the params.
 * @property {(data: any) => string[]} [listImages] the URLs that a gallery screen waits for before it is drawn
 * @property {(data: any) => Promise<unknown>} [reload] fetches its data again, in place, in a new language
 * @property {(data: any, context: any) => HTMLElement} draw returns the screen's <main>. See `ScreenContext`.
 * @property {string | null} parent the screen that Back or Home leads to
 * @property {"attract" | "resting" | "menus" | "playing"} state what heartbeats report. A visit is timed, and
 *   the idle timer runs, while it is "menus" or "playing".
 * @property {boolean} [offersLanguages] whether the corner has the language button
 */

/**
 * What a screen is opened with: the argument of its `load`, or else the first of its `draw`.
 * @template {Screen} S
 * @typedef {S extends {load: (...params: infer P) => any} ? P
 *   : undefined extends Parameters<S["draw"]>[0] ? [params?: Parameters<S["draw"]>[0]]
 *   : [Parameters<S["draw"]>[0]]} ScreenParams
 */

/**
 * @typedef {object} RouterHooks
 * @property {(screen: Screen, data: unknown) => unknown} [prepare] awaited between loading and rendering
 * @property {(screen: Screen, data: unknown, isRedraw: boolean) => void} render puts a screen on the stage
 * @property {(error: unknown) => unknown} onError called when a navigation fails
 * @property {() => void} onSettled called after every navigation
 */

/** @template {Record<string, Screen>} Screens */
export class Router {
  /** The navigation under way, if any. @type {Promise<void> | null} */
  pending = null;
  /** @type {{name: string, data: unknown} | null} */
  #current = null;
  /** What each screen was last opened with, since the visitor left a screen with no parent. */
  #history = new Map();
  #screens;
  #hooks;

  /** @param {Screens} screens @param {RouterHooks} hooks */
  constructor(screens, hooks) {
    this.#screens = screens;
    this.#hooks = hooks;
  }

  /** The screen that `goBack` opens: the nearest ancestor that the visitor came through, or else the top one. */
  get parent() {
    let name = this.#current && this.#getScreen(this.#current.name).parent;
    while (name && !this.#history.has(name) && this.#getScreen(name).parent)
      name = this.#getScreen(name).parent;
    return name;
  }

  /**
   * Load and show a screen. This is what a button calls.
   * @template {keyof Screens & string} Name
   * @param {Name} name
   * @param {ScreenParams<Screens[Name]>} params
   */
  open(name, ...params) {
    return this.run(() => this.enter(name, params[0]));
  }

  goBack() {
    const { parent } = this;
    if (parent) this.run(() => this.enter(parent, this.#history.get(parent)));
  }

  /**
   * Run a navigation, unless one is under way, so that a second tap cannot start a second game.
   * @param {() => unknown} navigate
   */
  run(navigate) {
    return (this.pending ??= this.#attempt(navigate).finally(() => {
      this.pending = null;
      this.#hooks.onSettled();
    }));
  }

  /** Load and show a screen, from inside `run`. @param {keyof Screens & string} name @param {unknown} [params] */
  async enter(name, params) {
    const screen = this.#getScreen(name);
    const data = screen.load ? await screen.load(params) : params;
    await this.#hooks.prepare?.(screen, data);
    this.show(name, data);
    this.#history.set(name, params);
  }

  /** Show a screen without loading it, from inside `run`. @param {keyof Screens & string} name @param {unknown} [data] */
  show(name, data) {
    const screen = this.#getScreen(name);
    if (!screen.parent) this.#history.clear();
    this.#current = { name, data };
    this.#hooks.render(screen, data, false);
  }

  /** Draw the current screen again from the same data, from inside `run`. */
  redraw() {
    if (this.#current) this.#hooks.render(this.#getScreen(this.#current.name), this.#current.data, true);
  }

  /** Reload and redraw the current screen, from inside `run`. Return false if it has no `reload`. */
  async reload() {
    const reload = this.#current && this.#getScreen(this.#current.name).reload;
    if (!reload) return false;
    await reload(this.#current?.data);
    this.redraw();
    return true;
  }

  /** @param {() => unknown} navigate */
  async #attempt(navigate) {
    try {
      await navigate();
    } catch (error) {
      await this.#hooks.onError(error);
    }
  }

  /** @param {string} name @returns {Screen} */
  #getScreen(name) {
    if (!Object.hasOwn(this.#screens, name)) throw new Error(`No screen "${name}" is in screens/index.js.`);
    return this.#screens[name];
  }
}
