// The on-screen keyboard, and its Enter key.

const COMPOSING_KEY_CODE = 229; // Safari ends a composition before the key's event, and gives this code.

/**
 * Calls `then` for Enter, unless that key confirms a character in an input method.
 * @param {HTMLInputElement} input
 * @param {() => void} then
 */
export function onEnter(input, then) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    event.preventDefault(); // Otherwise the key would press the button that gets the focus next.
    then();
  });
}

/** Keeps the box that is typed in, and the buttons under it, above the keyboard, which covers the page. */
export function followKeyboard() {
  const viewport = window.visualViewport;
  viewport?.addEventListener("resize", () => {
    const box = document.activeElement;
    const offer = box instanceof HTMLInputElement ? box.closest("#offer") : null;
    const covered = offer ? Math.max(0, innerHeight - viewport.height * viewport.scale) : 0;
    document.body.style.paddingBottom = covered ? `${covered}px` : "";
    if (!(box && offer && covered)) return;
    const hidden = offer.getBoundingClientRect().bottom - viewport.offsetTop - viewport.height;
    scrollBy(0, Math.min(hidden, box.getBoundingClientRect().top - viewport.offsetTop));
  });
}
