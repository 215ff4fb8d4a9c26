/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Create an element from a selector such as "p.note". Strings become text, never markup.
 * @param {string} selector
 * @param {...Child} children
 */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  return setChildren(element, ...children);
}

/** @param {HTMLElement} element @param {...Child} children */
export function setChildren(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** @type {WeakMap<HTMLElement, string>} */
const renderedStates = new WeakMap();

/**
 * Replace an element's children only if `state` has changed, which saves a layout and a paint.
 * @param {HTMLElement} element
 * @param {unknown} state all that `draw` depends on
 * @param {() => Child[]} draw
 */
export function renderIfChanged(element, state, draw) {
  const now = JSON.stringify(state);
  if (renderedStates.get(element) !== now) setChildren(element, ...draw());
  renderedStates.set(element, now);
}

/**
 * Set CSS variables.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} variables
 */
export function setCssVariables(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @param {string} url @param {string} [alt] */
export function createImage(url, alt = "") {
  return Object.assign(new Image(), { src: url, alt, draggable: false });
}

/** @template T @param {number} count @param {(index: number) => T} make */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
