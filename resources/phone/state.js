// What the page remembers: the latest table, the input so far, and values that outlast a reload.

/** @import { EveningMessage, MoveRequest, TableMessage } from "./types.js" */

export const page = {
  table: /** @type {TableMessage | null} */ (null),
  evening: /** @type {EveningMessage | null} */ (null),
  // This is the move that was sent, until the table shows it.
  pending: /** @type {MoveRequest | null} */ (null),
  // `draft` is the input so far for the current decision, whose id is "game/step". `marked` holds the
  // positions of the selected cards, from 1.
  draft: { decision: "", amount: "", marked: /** @type {number[]} */ ([]) },
  // This updates or closes the open dialog after a new message.
  refreshDialog: /** @type {(() => void) | null} */ (null),
};

/** @type {Map<string, string>} These stand in for localStorage, which a browser may block. */
const savedValues = new Map(history.state?.saved);

/** @param {string} key */
export function load(key) {
  try {
    return savedValues.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return savedValues.get(key) ?? "";
  }
}

/** @param {string} key @param {string} value */
export function save(key, value) {
  savedValues.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // The tab's history outlasts a reload too.
    history.replaceState({ saved: [...savedValues] }, "");
  }
}

// localStorage belongs to one port, and a cookie to the whole address. So the cookie finds the seat
// again if the host comes back on another port. The start of the secret says whose token it is.
const COOKIE_SECONDS = 7 * 24 * 3600;

/** @param {string} secret */
function cookiePrefix(secret) {
  return `acey=${encodeURIComponent(secret.slice(0, 4))}.`;
}

/** @param {string} secret */
export function loadToken(secret) {
  const prefix = cookiePrefix(secret);
  const cookie = document.cookie.split("; ").find((each) => each.startsWith(prefix));
  return cookie?.slice(prefix.length) ?? load(`token ${secret}`);
}

/** @param {string} secret @param {string} token */
export function saveToken(secret, token) {
  save(`token ${secret}`, token);
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS.
  document.cookie = `${cookiePrefix(secret)}${token}; max-age=${COOKIE_SECONDS}; samesite=strict`;
}
