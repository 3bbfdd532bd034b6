// Starts the page, and shows each message from the server on its screen.

import { disconnect, resendPendingMove, send, stayConnected } from "./connection.js";
import { button, byId, make, notify } from "./dom.js";
import { showEvening } from "./evening.js";
import { followKeyboard } from "./keyboard.js";
import { showLobby, showStartPage, showStatus } from "./lobby.js";
import { pauseBeforeRetry } from "./phone.js";
import { loadCards } from "./pictures.js";
import { showSheet } from "./sheets.js";
import { load, page, save, saveToken } from "./state.js";
import { startSettings } from "./switches.js";
import { showTable } from "./table.js";
import { watchTaps } from "./taps.js";
import { loadWords, words } from "./words.js";

/** @import { Message } from "./types.js" */

export async function start() {
  loadCards();
  reloadMissingStyle();
  await loadWords();
  watchTaps();
  followKeyboard();
  startSettings();
  showStatus(words.connecting);
  stayConnected(onMessage, onNoInvitation);
}

/** Shows the final payments of this invitation's evening, if it ended with them. */
function onNoInvitation() {
  const settled = load(`settled ${location.hash.slice(1)}`);
  if (settled) showEvening(JSON.parse(settled));
  else showStatus(words.noInvitation);
}

/** @param {Message} message @param {string} secret */
function onMessage(message, secret) {
  if (message.type === "token") {
    saveToken(secret, message.token);
    notify(message.text);
  } else if (message.type === "refusal") {
    notify(message.text);
    page.pending = null;
  } else if (message.type === "table") {
    showTable(message);
    resendPendingMove();
  } else if (message.type === "evening") {
    showEvening(message);
    if (message.final_text) {
      save(`settled ${secret}`, JSON.stringify(message));
      send({ type: "release" }); // The host waits until every phone has the payments.
      disconnect(secret);
    }
  } else if (message.type === "sheet") {
    showSheet(message);
  } else if (message.type === "lobby") {
    showLobby(message);
  } else {
    showStartPage(message.title, message.subtitle, message, () => [
      make("p", "waiting", message.text),
      button(message.leave, () => send({ type: "release" })),
    ]);
    byId("spoken").textContent = message.text;
  }
}

async function reloadMissingStyle() {
  while (!getComputedStyle(document.documentElement).getPropertyValue("--felt")) {
    await pauseBeforeRetry();
    const link = Object.assign(make("link"), { id: "style", rel: "stylesheet", href: "phone.css" });
    await new Promise((resolve) => {
      link.onload = link.onerror = resolve;
      byId("style").replaceWith(link);
    });
  }
}
