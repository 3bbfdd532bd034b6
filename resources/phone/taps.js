// Guards every button of the page against taps that were meant for something else.
//
// A tap counts only for what was under the thumb when the guest last could have looked. After each
// change to the page, a button that is new in its place is therefore disabled for a moment. Other
// modules need do nothing for this. They can set `data-meaning` on a button, or around it, to say
// that it is a new one although its name is the same.

const REACTION_MS = 500; // A guest needs this long to notice a change that they did not make.
const REPEAT_MS = 1100; // A second tap on one spot may come this late without a look.
const LONGEST_HOLD_MS = 1150;
const CLICK_MS = 400; // A click that comes later after a tap is from a keyboard or a screen reader.
export const THUMB_PX = 20; // A second tap lands this near to the first.

/**
 * A button that can be reached. It is held, which means disabled, from `heldAt` until `readyAt`.
 * @typedef {{name: string, meaning: string, box: DOMRect, heldAt: number, readyAt: number}} Target
 */

/** @type {Map<HTMLButtonElement, Target>} */
let targets = new Map();
/** @type {Map<HTMLButtonElement, {isDisabled: boolean, hadFocus: boolean}>} Their state without the hold. */
const heldButtons = new Map();
/** @type {{x: number, y: number, downAt: number, upAt: number} | null} */
let tap = null;
/** @type {Event[]} The guest's latest input, of which some may still be being handled. */
let inputs = [];
/** @type {{button: HTMLButtonElement, box: DOMRect, click: Event} | null} */
let pressed = null;
let releaseTimer = 0;

/** Returns where the button that was pressed last lay at that moment. */
export function pressedBox() {
  return pressed?.box ?? null;
}

/** Holds the button whose click is being handled, so that its request is not sent twice. */
export function holdPressed() {
  const target = pressed?.click.eventPhase && !pressed.button.matches("[role=switch]") && targets.get(pressed.button);
  if (!target) return;
  target.heldAt = performance.now();
  target.readyAt = target.heldAt + REPEAT_MS;
  queueMicrotask(() => update(changes.takeRecords()));
}

/** @param {DOMRect} box @param {{x: number, y: number}} point */
function contains(box, { x, y }, margin = 0) {
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

/** Returns how the button stood before this change, even if it has been rebuilt since. */
function earlierTarget(/** @type {HTMLButtonElement} */ button, /** @type {Target} */ { name, box }) {
  const centre = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  const rebuilt = [...targets].filter(([old, each]) => !old.isConnected && each.name === name).map(([, each]) => each);
  return targets.get(button) ?? rebuilt.find((each) => contains(each.box, centre)) ?? rebuilt[0];
}

/**
 * Returns the time until which a button must be held, or 0 if the guest knows that it is there.
 * @param {Target} target
 * @param {Target | undefined} before
 * @param {number} now
 */
function holdUntil({ meaning, box }, before, now) {
  const centre = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  const known = before?.meaning === meaning ? before.box : null;
  const isOwnChange = inputs.some((event) => event.eventPhase !== Event.NONE);
  const noticedAt = isOwnChange || (known && contains(known, centre)) ? 0 : now + REACTION_MS;
  if (!tap) return noticedAt;
  const cameUnderThumb = known ? contains(box, tap) && !contains(known, tap) : contains(box, tap, THUMB_PX);
  return Math.max(noticedAt, cameUnderThumb ? Math.min(now, tap.upAt) + REPEAT_MS : 0);
}

/** Finds the buttons that can be reached, and holds those that are new in their place. */
function findTargets() {
  const now = performance.now();
  /** @type {typeof targets} */
  const found = new Map();
  for (const button of (document.querySelector("dialog[open]") ?? document).querySelectorAll("button")) {
    const box = button.getBoundingClientRect();
    if (!box.width) continue;
    const name = button.getAttribute("aria-label") ?? button.textContent ?? "";
    const meaning = button.closest("[data-meaning]")?.getAttribute("data-meaning") ?? "";
    const target = { name, meaning, box, heldAt: now, readyAt: 0 };
    const before = earlierTarget(button, target);
    if (before && before.readyAt > now) target.heldAt = before.heldAt;
    const until = holdUntil(target, before, now);
    target.readyAt = Math.max(before?.readyAt ?? 0, until > now ? Math.min(until, target.heldAt + LONGEST_HOLD_MS) : 0);
    found.set(button, target);
  }
  targets = found;
}

/** Disables the buttons that are held, and gives the others their own state back. */
function applyHolds() {
  const now = performance.now();
  const waiting = [...targets].filter(([, target]) => target.readyAt > now);
  for (const [button, { isDisabled, hadFocus }] of heldButtons) {
    if (waiting.some(([each]) => each === button)) continue;
    heldButtons.delete(button);
    button.disabled = isDisabled;
    if (hadFocus && document.activeElement === document.body) button.focus({ preventScroll: true });
  }
  for (const [button] of waiting) {
    const own = { isDisabled: button.disabled, hadFocus: button === document.activeElement };
    if (!heldButtons.has(button)) heldButtons.set(button, own);
    button.disabled = true;
  }
  changes.takeRecords(); // These are the changes that were just made here.
  clearTimeout(releaseTimer);
  if (waiting.length) releaseTimer = setTimeout(applyHolds, Math.min(...waiting.map(([, each]) => each.readyAt)) - now);
}

/** @param {MutationRecord[]} records */
function update(records) {
  for (const { target, attributeName } of records) {
    const button = /** @type {HTMLButtonElement} */ (target);
    const own = attributeName === "disabled" && heldButtons.get(button);
    if (own) own.isDisabled = button.disabled;
  }
  findTargets();
  applyHolds();
}

const changes = new MutationObserver(update);

/** Notes where the buttons are after the guest has scrolled or turned the page, and holds none. */
function followButtons() {
  for (const [button, target] of targets) target.box = button.getBoundingClientRect();
}

/** @param {MouseEvent} event */
function checkClick(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!event.detail || (tap && performance.now() - tap.upAt > CLICK_MS)) tap = null;
  if (!button) return;
  if (tap && tap.downAt < (targets.get(button)?.readyAt ?? 0)) {
    // The thumb came down before this button was taking taps.
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    pressed = { button, box: button.getBoundingClientRect(), click: event };
  }
}

export function watchTaps() {
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  /** @param {PointerEvent} event */
  const press = ({ clientX, clientY }) => {
    tap = { x: clientX, y: clientY, downAt: performance.now(), upAt: Number.POSITIVE_INFINITY };
  };
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", () => tap && Object.assign(tap, { upAt: performance.now() }), true);
  addEventListener("pointercancel", () => (tap = null), true); // The thumb is scrolling.
  for (const type of ["click", "input", "keydown"]) {
    addEventListener(type, (event) => (inputs = [...inputs.filter((each) => each.eventPhase), event]), true);
  }
  addEventListener("click", checkClick, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
  addEventListener("scroll", followButtons, true);
  addEventListener("resize", followButtons);
}
