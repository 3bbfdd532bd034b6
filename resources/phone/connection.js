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
const PROBE_MS = 5000;
const SUSPECT_SOCKETS = 3; // After this many in a row, the fault seems to be the browser's.

/** @type {WebSocket | null} */
let socket = null;
let pingAnswered = true;
let isProbing = false;
let silentSockets = 0; // These were opened while the host answered, and brought no message.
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

/** Returns whether the host answers an ordinary request. */
async function probe() {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), PROBE_MS);
  const response = await fetch("modules.json", { cache: "no-store", signal: attempt.signal }).catch(() => null);
  clearTimeout(timer);
  return Boolean(response?.ok);
}

function reportLost() {
  notify(silentSockets >= SUSPECT_SOCKETS ? words.noSocket : words.lost, true);
}

function retry() {
  reportLost();
  setTimeout(() => socket || connect(), RETRY_MS);
}

/** Opens a socket only once the host answers, because Firefox delays one after each that fails. */
async function connect() {
  if (isProbing || location.hash.slice(1) === endedSecret) return;
  const oldSocket = socket;
  socket = null;
  oldSocket?.close();
  isProbing = true;
  const isInReach = await probe();
  isProbing = false;
  silentSockets = isInReach ? silentSockets + 1 : 0;
  if (isInReach) openSocket();
  else retry();
}

function openSocket() {
  const newSocket = new WebSocket(`ws://${location.host}/socket?heartbeat`);
  const secret = location.hash.slice(1);
  socket = newSocket;
  pingAnswered = true;
  newSocket.onopen = () => {
    send({ type: "hello", secret, language, token: loadToken(secret) });
    toResend = page.pending;
  };
  newSocket.onmessage = (event) => {
    if (socket !== newSocket) return;
    pingAnswered = true;
    silentSockets = 0;
    if ([words.lost, words.noSocket].includes(byId("notice").textContent ?? "")) notify("");
    if (event.data !== HEARTBEAT) receive(JSON.parse(event.data), secret);
  };
  newSocket.onclose = (event) => {
    if (socket !== newSocket) return;
    socket = null;
    if (event.code === NO_INVITATION) {
      silentSockets = 0;
      notify("");
      onNoInvitation();
      return;
    }
    retry();
  };
}

/** Reconnects if the last ping got no answer, because a dead connection can look open for minutes. */
function checkConnection() {
  if (!socket) return;
  if (pingAnswered) {
    pingAnswered = false;
    if (socket.readyState === WebSocket.OPEN) socket.send(HEARTBEAT);
  } else {
    reportLost();
    connect();
  }
}

/** @param {object} message */
export function send(message) {
  holdPressed();
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  else reportLost();
}

export function resendPendingMove() {
  if (page.pending && page.pending === toResend) send(page.pending);
  toResend = null;
}
