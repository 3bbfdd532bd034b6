// Helpers that create and update the page's elements.

const NOTICE_MS = 4000;

/** @type {Map<string, string>} */
const renderedKeys = new Map();
let noticeTimer = 0;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Creates an element. Strings among its children become text, and never markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 * @param {(Node | string | null | false)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/** @param {string} label @param {() => void} onClick */
export function button(label, onClick, className = "") {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/** @template {Element} T @param {T} element @param {string} name */
export function withLabel(element, name) {
  element.setAttribute("aria-label", name);
  return element;
}

/**
 * Rebuilds an element only if `source` has changed, to keep the focus and a screen reader's place.
 * @param {string} id
 * @param {unknown} source
 * @param {() => (Node | string | null | false)[]} build
 */
export function render(id, source, build) {
  const key = JSON.stringify(source);
  if (renderedKeys.get(id) !== key) {
    renderedKeys.set(id, key);
    byId(id).replaceChildren(...make("div", "", ...build()).childNodes);
  }
}

/** @param {string} text */
export function notify(text, lasting = false) {
  clearTimeout(noticeTimer);
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
  byId("notice").hidden = !text;
  if (text && !lasting) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}
