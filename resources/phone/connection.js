// The WebSocket to the host, which reconnects by itself.

import { byId, notify } from "./dom.js";
import { RETRY_MS } from "./phone.js";
import { loadToken, page } from "./state.js";
import { holdPressed } from "./taps.js";
import { language, words } from "./words.js";

/** @import { Message, MoveRequest } from "./types.js" */

const NO_INVITATION = 4001; // This WebSocket close code means that the link's secret is wrong.
const HEARTBEAT = "ping";
const HEARTBEAT_MS = 3000;

/** @type {WebSocket | null} */
let socket = null;
let pingAnswered = true;
/** @type {string | null} */
let endedSecret = null;
/** @type {MoveRequest | null} The move that was pending at a reconnection, to be sent again. */
let toResend = null;
/** @type {(message: Message, secret: string) => void} */
let receive;
/** @type {() => void} */
let onNoInvitation;

/**
 * @param {typeof receive} messageHandler
 * @param {typeof onNoInvitation} noInvitationHandler
 */
export function stayConnected(messageHandler, noInvitationHandler) {
  receive = messageHandler;
  onNoInvitation = noInvitationHandler;
  addEventListener("hashchange", connect);
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    pingAnswered = true;
    checkConnection();
  });
  setInterval(checkConnection, HEARTBEAT_MS);
  connect();
}

/** Stops reconnecting to this invitation, which has ended. @param {string} secret */
export function disconnect(secret) {
  const oldSocket = socket;
  endedSecret = secret;
  socket = null;
  oldSocket?.close();
}

function connect() {
  if (location.hash.slice(1) === endedSecret) return;
  const oldSocket = socket;
  const newSocket = new WebSocket(`ws://${location.host}/socket?heartbeat`);
  const secret = location.hash.slice(1);
  socket = newSocket;
  pingAnswered = true;
  oldSocket?.close();
  newSocket.onopen = () => {
    send({ type: "hello", secret, language, token: loadToken(secret) });
    toResend = page.pending;
  };
  newSocket.onmessage = (event) => {
    if (socket !== newSocket) return;
    pingAnswered = true;
    if (byId("notice").textContent === words.lost) notify("");
    if (event.data !== HEARTBEAT) receive(JSON.parse(event.data), secret);
  };
  newSocket.onclose = (event) => {
    if (socket !== newSocket) return;
    socket = null;
    if (event.code === NO_INVITATION) {
      notify("");
      onNoInvitation();
      return;
    }
    notify(words.lost, true);
    setTimeout(() => socket || connect(), RETRY_MS);
  };
}

/** Reconnects if the last ping got no answer, because a dead connection can look open for minutes. */
function checkConnection() {
  if (!socket) return;
  if (pingAnswered) {
    pingAnswered = false;
    if (socket.readyState === WebSocket.OPEN) socket.send(HEARTBEAT);
  } else {
    notify(words.lost, true);
    connect();
  }
}

/** @param {object} message */
export function send(message) {
  holdPressed();
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  else notify(words.lost, true);
}

export function resendPendingMove() {
  if (page.pending && page.pending === toResend) send(page.pending);
  toResend = null;
}
