// The web page on which one player plays from a phone. It contains no game rules: each message
// from the server holds all that the player may see and do.
// The shapes below are those of acey_qt/phones/messages.py and acey_qt/games/common/api/.

/**
 * @typedef {{code: string, label: string, look: string}} CardFace
 * @typedef {{cards: CardFace[], caption: string, secret: boolean}} CardRow
 * @typedef {{text: string, label: string, is_prominent: boolean}} SeatMarker
 * @typedef {{title: string, amount: number, text: string, hands: CardFace[][]}} Payout
 * @typedef {{payouts: Payout[], beaten: {player: string, title: string, cards: CardFace[]}[]}} Showdown
 * @typedef {{text: string, yes: string, only_at: number | null}} Confirmation
 * @typedef {{least: number, most: number, label: string, quick: [string, number][],
 *   hints: {least: number, text: string, is_warning: boolean}[],
 *   figures: Record<string, [number, number]>}} AmountChoice
 * @typedef {{labels: string[], tap_hint: string}} CardChoice
 * @typedef {{name: string, label: string, place: string, is_primary: boolean,
 *   question: Confirmation | null, amount: AmountChoice | null,
 *   cards: CardChoice | null}} PhoneMove
 * @typedef {{hint: string, moves: PhoneMove[]}} Decision
 * @typedef {{seat: number, name: string, score: string, tag: string, tone: string,
 *   turn: boolean, markers: SeatMarker[], is_idle: boolean, character: string | null}} PlayerSummary
 * @typedef {{verdict: string, places: PlayerSummary[], payments: string[]}} Results
 * @typedef {{type: "table", game: number, step: number, round: number, money: [string, string],
 *   title: string, progress: string, terms: string[], me: PlayerSummary, others: PlayerSummary[],
 *   pot: number | null, pot_parts: string[], own: CardRow | null, upper: CardRow | null,
 *   showdown: Showdown | null, news: string, question: string, offer: Decision | null, coach: string,
 *   log: string[], results: Results | null, buttons: PhoneMove[], menu: PhoneMove[]}} TableMessage
 * @typedef {{type: "lobby", title: string, subtitle: string, may_join: boolean, note: string,
 *   seats: {seat: number, name: string, label: string, note: string}[]}} Lobby
 * @typedef {{type: "waiting", title: string, subtitle: string, text: string,
 *   leave: string}} Waiting
 * @typedef {{type: "token", token: string, text: string}} TokenMessage
 * @typedef {TableMessage | Lobby | Waiting | TokenMessage | {type: "refusal", text: string}} Message
 * @typedef {{type: "move", game: number, step: number, name: string,
 *   argument?: number | number[] | null, round?: number}} MoveRequest
 */

const NO_INVITATION = 4001; // This WebSocket close code means that the link's secret is wrong.
const HEARTBEAT = "ping";
const HEARTBEAT_MS = 3000;
const RETRY_MS = 1000;
const DOWNLOAD_MS = 60_000; // as long as the server allows
const NOTICE_MS = 4000;
// These guard against accidental moves, as in the window.
const HOLD_MS = 500; // New buttons are disabled for this long.
const REPEAT_MS = 550; // A tap that comes this soon can be a repeat of the last.
const REPEAT_PX = 40; // A repeat also lands this near to the last tap.
const CROWD = 5; // This many other players need the most compact layout.
const SEAT_COLOURS = [
  ..."#ebbf5c #7cc0ff #f59bc2 #9be0a2 #c4a6ff".split(" "),
  ..."#ffab76 #6fdcd6 #dfe37a #ff9494 #c3cedb".split(" "),
];

/** @type {Record<string, Record<string, string>>} The page's texts, by language. */
const catalogues = await download("words.json", (response) => response.json());
const language =
  navigator.languages
    .map((tag) => Object.keys(catalogues).find((code) => code.split("_")[0] === tag.split("-")[0]))
    .find(Boolean) ?? "en";
const words = catalogues[language];
document.documentElement.lang = language.replace("_", "-");
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @type {WebSocket | null} */
let socket = null;
let pingAnswered = true;
/** @type {TableMessage | null} */
let table = null;
/** @type {MoveRequest | null} The move that was sent, until the table shows it. */
let pending = null;
/** @type {MoveRequest | null} The move that was pending at a reconnection, to be sent again. */
let toResend = null;
/** @type {EventTarget | null} */
let lastTapTarget = null;
// `draft` is the input so far for the current decision, whose id is "game/step". `marked` holds the
// positions of the selected cards, from 1. `held` is true while the new buttons are disabled.
let draft = { decision: "", amount: "", marked: /** @type {number[]} */ ([]), held: false };
// `tap` is the latest tap. `intended` is false if it seems an accidental repeat (see recordTap).
let tap = { time: -REPEAT_MS, x: 0, y: 0, decision: "", intended: true };
let noticeTimer = 0;
/** @type {(() => void) | null} Updates or closes the open dialog after a new message. */
let refreshDialog = null;

// Small helpers

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Creates an element. Strings among its children become text, and never markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 * @param {(Node | string | null | false)[]} children
 */
function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/** @param {string} label @param {() => void} onClick */
function button(label, onClick, className = "") {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/** Disables a new button for a moment. @param {HTMLButtonElement} element */
function held(element) {
  element.disabled = true;
  setTimeout(() => (element.disabled = false), HOLD_MS);
  return element;
}

/** @template {Element} T @param {T} element @param {string} name */
function withLabel(element, name) {
  element.setAttribute("aria-label", name);
  return element;
}

/** @type {Map<string, string>} */
const renderedKeys = new Map();

/**
 * Rebuilds an element only if `source` has changed, to keep the focus and a screen reader's place.
 * @param {string} id
 * @param {unknown} source
 * @param {() => (Node | string | null | false)[]} build
 */
function render(id, source, build) {
  const key = JSON.stringify(source);
  if (renderedKeys.get(id) !== key) {
    renderedKeys.set(id, key);
    byId(id).replaceChildren(...make("div", "", ...build()).childNodes);
  }
}

/** @param {string} template @param {Record<string, string>} values */
function format(template, values) {
  return template.replace(/{(\w+)}/g, (whole, key) => values[key] ?? whole);
}

/** @param {number} amount */
function money(amount) {
  // The server sends how it writes the amount 7, such as "$7", and its thousands separator.
  const [seven, group] = table?.money ?? ["7", ","];
  return seven.replace("7", () => amount.toLocaleString("en-US").replaceAll(",", group));
}

/** @type {Map<string, string>} These stand in for localStorage, which a browser may block. */
const savedValues = new Map();

/** @param {string} key */
function load(key) {
  try {
    return savedValues.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
function save(key, value) {
  savedValues.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // The value then lasts only until the page is reloaded.
  }
}

/** @param {string} text */
function notify(text, lasting = false) {
  clearTimeout(noticeTimer);
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
  byId("notice").hidden = !text;
  if (text && !lasting) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}

function pauseBeforeRetry() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/**
 * Downloads a file, and retries until all of it has arrived.
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 */
async function download(path, read) {
  for (;;) {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), DOWNLOAD_MS);
    try {
      const response = await fetch(path, { signal: attempt.signal });
      if (response.ok) return await read(response);
    } catch {
      // The connection failed, or was cut short.
    } finally {
      clearTimeout(timer);
    }
    await pauseBeforeRetry();
  }
}

/** Loads the picture of all cards. A browser would not retry it if the style sheet loaded it. */
async function loadCards() {
  const cards = await download("cards.webp", (response) => response.blob());
  document.documentElement.style.setProperty("--cards", `url("${URL.createObjectURL(cards)}")`);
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

// The connection

function connect() {
  const oldSocket = socket;
  const newSocket = new WebSocket(`ws://${location.host}/socket`);
  const secret = location.hash.slice(1);
  socket = newSocket;
  pingAnswered = true;
  oldSocket?.close();
  newSocket.onopen = () => {
    send({ type: "hello", secret, language, token: load(`token ${secret}`) });
    toResend = pending;
  };
  newSocket.onmessage = (event) => {
    if (socket !== newSocket) return;
    pingAnswered = true;
    if (byId("notice").textContent === words.lost) notify("");
    if (event.data !== HEARTBEAT) onMessage(JSON.parse(event.data), secret);
  };
  newSocket.onclose = (event) => {
    if (socket !== newSocket) return;
    socket = null;
    if (event.code === NO_INVITATION) {
      notify("");
      showStatus(words.noInvitation);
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
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  else notify(words.lost, true);
}

/** @param {Message} message @param {string} secret */
function onMessage(message, secret) {
  if (message.type === "token") {
    save(`token ${secret}`, message.token);
    notify(message.text);
  } else if (message.type === "refusal") {
    notify(message.text);
    pending = null;
  } else if (message.type === "table") {
    showTable(message);
    if (pending && pending === toResend) send(pending);
    toResend = null;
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

// The lobby

/** @param {string} title @param {string} subtitle */
function banner(title, subtitle) {
  const cards = ["back", "As", "back"].map((code) => asCard(make("div"), code));
  return make("div", "banner", make("div", "fan", ...cards), make("h1", "", title), make("p", "", subtitle));
}

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {unknown} source
 * @param {() => (Node | false)[]} build
 */
function showStartPage(title, subtitle, source, build) {
  if (table) dialog.close();
  table = pending = null;
  byId("table").hidden = true;
  byId("start").hidden = false;
  render("start", source, () => [banner(title, subtitle), make("div", "choices", ...build())]);
}

/** @param {string} text */
function showStatus(text) {
  showStartPage("Acey", "", text, () => [make("p", "waiting", text)]);
}

/** @param {Lobby} lobby */
function showLobby(lobby) {
  const seatButtons = () =>
    lobby.seats.map(({ seat, name, label, note }) => {
      const seatButton = button("", () => send({ type: "ask", name }), note ? "seat taken" : "seat");
      seatButton.append(badge(seat), make("span", "name", label), make("span", "", note));
      return withLabel(seatButton, note ? `${label} (${note})` : label);
    });
  showStartPage(lobby.title, lobby.subtitle, lobby, () => [
    make("h2", "", words.whichSeat),
    ...seatButtons(),
    lobby.may_join && button(words.anotherName, askForName),
    make("p", "muted", lobby.note),
  ]);
}

function askForName() {
  const name = withLabel(make("input"), words.yourName);
  name.placeholder = words.yourName;
  name.maxLength = 100;
  const join = () => {
    send({ type: "ask", name: name.value, new: true });
    dialog.close();
  };
  const joinButton = Object.assign(button(words.join, join, "main"), { disabled: true });
  name.addEventListener("input", () => (joinButton.disabled = !name.value.trim()));
  name.addEventListener("keyup", (event) => event.key === "Enter" && joinButton.click());
  const cancel = button(words.cancel, () => dialog.close());
  openDialog(words.yourName, name, make("div", "line", cancel, joinButton));
}

/** @param {string} name @param {Node[]} parts */
function openDialog(name, ...parts) {
  dialog.close();
  refreshDialog = null;
  withLabel(dialog, name).replaceChildren(...parts);
  dialog.showModal();
}

/**
 * Asks before a move is made, and keeps the question up to date while it is open.
 * @param {() => Confirmation | null | undefined} current The question, while it still applies.
 * @param {() => void} then
 */
function confirmFirst(current, then) {
  const question = current();
  if (!question) return dialog.close();
  const agree = () => {
    dialog.close();
    if (tap.intended) then();
  };
  const confirm = held(button(question.yes, agree, "main"));
  const cancel = button(words.cancel, () => dialog.close());
  openDialog(question.text, make("p", "", question.text), make("div", "line", cancel, confirm));
  refreshDialog = () => current()?.text === question.text || confirmFirst(current, then);
}

// The table

/** @param {number} seat @param {string | null} character */
function badge(seat, character = null, mark = String(seat)) {
  const disc = make("span", "badge", character ? "" : mark);
  if (character) disc.style.backgroundImage = `url(/portraits/${character}.svg)`;
  disc.ariaHidden = "true";
  return withSeatColour(disc, seat);
}

/** @param {HTMLElement} element @param {number} seat */
function withSeatColour(element, seat) {
  element.style.setProperty("--seat", SEAT_COLOURS[(seat - 1) % SEAT_COLOURS.length]);
  return element;
}

/**
 * Makes an element show one card from cards.webp, which has a row per suit and a column per rank.
 * @param {HTMLElement} element
 * @param {string} code A rank and a suit, such as "As" for the ace of spades, or "back".
 */
function asCard(element, code) {
  const back = code === "back";
  element.className = "card";
  element.style.setProperty("--column", String(back ? 0 : "A23456789TJQK".indexOf(code[0])));
  element.style.setProperty("--row", String(back ? 4 : "shdc".indexOf(code[1])));
  return element;
}

/** @param {TableMessage} state */
function showTable(state) {
  const decision = state.offer ? `${state.game}/${state.step}` : "";
  if (pending && decision !== `${pending.game}/${pending.step}`) pending = null;
  if (decision && decision !== draft.decision) beginDecision(decision, state);
  if (!table) dialog.close();
  table = state;
  if (dialog.open) refreshDialog?.();
  byId("start").hidden = true;
  byId("table").hidden = false;
  byId("felt").hidden = byId("bar").hidden = Boolean(state.results);
  byId("results").hidden = !state.results;
  document.title = state.offer ? `● ${words.yourTurn}` : "Acey";
  const news = state.showdown?.payouts.map((payout) => payout.text).join(" ") ?? state.news;
  const announcement = state.results?.verdict ?? `${news} ${state.question}`;
  render("spoken", announcement, () => [announcement]);
  drawTable(state);
}

/** @param {string} decision @param {TableMessage} state */
function beginDecision(decision, state) {
  const newDraft = { decision, amount: String(amountChoice(state)?.least ?? ""), marked: [], held: true };
  draft = newDraft;
  setTimeout(() => {
    newDraft.held = false;
    refreshOffer();
  }, HOLD_MS);
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
}

/** @param {TableMessage} state */
function drawTable(state) {
  const { me, own, upper, showdown, offer, pot, results } = state;
  const covered = Boolean(own?.secret && load("covered"));
  render("head", [me, state.title, state.progress, Boolean(offer), Boolean(results)], () => headerParts(state));
  byId("felt").classList.toggle("showdown", Boolean(showdown));
  byId("felt").classList.toggle("crowded", state.others.length >= CROWD);
  render("terms", state.terms, () => phrases(state.terms));
  render("others", state.others, () => state.others.map(playerItem));
  render("pot", [pot, state.money], () => (pot === null ? [] : potParts(pot)));
  render("news", state.news, () => [state.news || null]);
  render("pot-parts", state.pot_parts, () => phrases(state.pot_parts));
  render("upper", upper, () => (upper ? handParts(upper, false, false) : []));
  render("showdown", [showdown, state.money], () => (showdown ? showdownParts(showdown) : []));
  const marking = Boolean(cardChoice(state));
  render("own", [own, covered, marking], () => (own ? handParts(own, covered, marking) : []));
  render("coach", [state.coach, covered], () => [(!covered && state.coach) || null]);
  const status = pending ? words.sending : state.question;
  render("offer", offer && !pending ? [draft.decision, offer] : status, () =>
    offer && !pending ? offerParts(offer) : [make("p", "status", status)],
  );
  render("buttons", [state.buttons, state.game, state.round], () =>
    state.buttons.map((move) => held(seatMoveButton(move, state))),
  );
  render("results", results, () => (results ? resultParts(results, state.title) : []));
  refreshOffer();
}

/** @param {TableMessage} state */
function headerParts({ me, title, progress, offer, results }) {
  const top = make("div", "top", make("span", "name", me.name), ...(results ? [] : me.markers.map(markerDisc)));
  const who = make("div", "who", top, make("div", "score", me.score));
  const state = offer ? make("span", "turn", words.yourTurn) : make("span", `tag ${me.tone}`, results ? "" : me.tag);
  const where = make("div", "where", make("span", "", title), make("span", "", progress));
  return [badge(me.seat), who, state, where, withLabel(button("☰", openMenu), words.menu)];
}

/** @param {PlayerSummary} player */
function playerItem({ seat, name, score, tag, tone, turn, markers, is_idle, character }) {
  const who = make("span", "who", make("span", "name", name), ...markers.map(markerDisc));
  const top = make("div", "top", who, make("span", "score", score));
  const item = make("li", turn ? "turn" : "", badge(seat, character), make("div", "", top, make("div", `tag ${tone}`, tag)));
  item.classList.toggle("idle", is_idle);
  const spoken = [name, score, tag, ...markers.map((marker) => marker.label)];
  return withLabel(withSeatColour(item, seat), spoken.filter(Boolean).join(", "));
}

/** @param {SeatMarker} marker */
function markerDisc({ text, label, is_prominent }) {
  const disc = make("span", is_prominent ? "marker prominent" : "marker", text);
  disc.role = "img";
  return withLabel(disc, label);
}

/** @param {string[]} texts */
function phrases(texts) {
  return texts.map((text) => make("span", "", text));
}

/** @param {CardFace} face */
function cardPicture({ code, label, look }) {
  const card = asCard(make("div"), code);
  card.classList.add(look);
  card.role = "img";
  return withLabel(card, label);
}

/** @param {Showdown} showdown */
function showdownParts({ payouts, beaten }) {
  /** @param {CardFace[]} cards */
  const hand = (cards) => make("div", cards.length > 3 ? "shown five" : "shown", ...cards.map(cardPicture));
  const won = payouts.map(({ title, amount, text, hands }) => {
    const heading = make("div", "top", make("small", "muted", title), make("b", "", money(amount)));
    return make("section", "payout", ...hands.map(hand), make("div", "story", heading, make("p", "", text)));
  });
  const lost = beaten.map(({ player, title, cards }) =>
    make("section", "beaten", hand(cards), make("div", "", make("div", "name", player), title)),
  );
  return [...won, ...lost];
}

/** @param {number} pot */
function potParts(pot) {
  const figure = make("div", "", make("small", "", words.pot), make("b", "", money(pot)));
  figure.role = "img";
  return [make("div", "chips"), withLabel(figure, format(words.potName, { amount: money(pot) }))];
}

/**
 * @param {CardRow} row
 * @param {boolean} covered Whether the player has hidden the cards from onlookers.
 * @param {boolean} marking Whether the cards can be tapped to select them for a move.
 */
function handParts(row, covered, marking) {
  const cards = row.cards.map((card, index) => {
    if (card.code === "slot") return make("div", "card slot", card.label);
    const face = covered ? { code: "back", label: words.back, look: "plain" } : card;
    if (!marking) return cardPicture(face);
    return withLabel(asCard(button("", () => toggleMark(index + 1)), face.code), face.label);
  });
  const cover = () => {
    save("covered", covered ? "" : "yes");
    if (table) drawTable(table);
    byId("own").querySelector(/** @type {"button"} */ (".caption button"))?.focus();
  };
  const toggle = row.secret && button(covered ? words.show : words.hide, cover);
  const caption = make("p", "caption", make("span", "", covered ? "" : row.caption), toggle);
  const hand = make("div", cards.length > 3 ? "cards five" : "cards", ...cards);
  hand.classList.toggle("two", cards.length === 2 && row.caption !== "");
  return [hand, caption];
}

/** @param {Results} results @param {string} title */
function resultParts({ verdict, places, payments }, title) {
  const lines = places.map(({ seat, name, score, tag, tone, turn, character }) => {
    const parts = [make("span", "muted", tag), badge(seat, character, [...name][0]), make("span", "name", name)];
    return make("li", turn ? "turn" : "", ...parts, make("b", tone, score));
  });
  return [
    banner(verdict, title),
    make("ol", "", ...lines),
    payments.length > 0 && make("h2", "", words.settle),
    make("ul", "", ...payments.map((payment) => make("li", "", payment))),
  ];
}

/**
 * Creates the button of a move that needs no turn.
 * @param {PhoneMove} move
 * @param {TableMessage} state The message that offered it.
 */
function seatMoveButton({ name, label, question }, { game, step, round }) {
  const sendMove = () => send(name === "release" ? { type: name } : { type: "move", game, step, round, name });
  const current = () => (table?.game === game ? moveNamed([...table.menu, ...table.buttons], name)?.question : null);
  return button(label, () => {
    dialog.close();
    if (question) confirmFirst(current, sendMove);
    else if (tap.intended) sendMove();
  });
}

function openMenu() {
  if (!table) return;
  const state = table;
  const entries = state.menu.map((move) => seatMoveButton(move, state));
  const lines = withLabel(make("ol", "", ...state.log.map((line) => make("li", "", line)).reverse()), words.log);
  openDialog(words.menu, lines, ...entries, button(words.close, () => dialog.close(), "main"));
  const choices = () => [table?.game, table?.menu.map((each) => each.name)].join();
  const offered = choices();
  refreshDialog = () => choices() === offered || dialog.close();
}

// Making a move

/** @param {PhoneMove[]} moves @param {string} name */
function moveNamed(moves, name) {
  return moves.find((move) => move.name === name);
}

/** @param {TableMessage | null} state */
function amountChoice(state) {
  return state?.offer?.moves.find((move) => move.amount)?.amount ?? null;
}

/** @param {TableMessage | null} state */
function cardChoice(state) {
  return state?.offer?.moves.find((move) => move.cards)?.cards ?? null;
}

/** @param {Decision} offer */
function offerParts({ moves }) {
  const buttons = moves.map((move) => button("", () => press(move), move.is_primary ? "main" : ""));
  const choice = amountChoice(table);
  const amountControls = choice && choice.least < choice.most ? amountParts(choice) : [];
  return [make("p", "hint"), ...amountControls, make("div", "line keys", ...buttons)];
}

/** @param {AmountChoice} choice */
function amountParts({ least, most, quick }) {
  /** @param {string} type @param {string} name */
  const field = (type, name) => {
    const input = Object.assign(withLabel(make("input"), name), { type, min: least, max: most });
    input.addEventListener("input", () => setAmount(input.value));
    input.addEventListener("focus", () => type === "number" && input.select());
    return input;
  };
  const box = Object.assign(field("number", words.amount), { inputMode: "numeric" });
  /** @param {number} by */
  const step = (by) => () => setAmount(String(Math.max(least, Math.min(most, (chosenAmount() ?? least) + by))));
  const less = withLabel(button("−", step(-1)), words.less);
  const more = withLabel(button("+", step(1)), words.more);
  const picks = quick.map(([label, sum]) => button(label, () => setAmount(String(sum))));
  return [make("div", "line amount", field("range", words.slider), less, box, more), make("div", "line quick", ...picks)];
}

/** Returns the chosen amount, or null if it is not legal. */
function chosenAmount() {
  const choice = amountChoice(table);
  const value = /^\d+$/.test(draft.amount) ? Number(draft.amount) : Number.NaN;
  return choice && value >= choice.least && value <= choice.most ? value : null;
}

/** @param {string} text */
function setAmount(text) {
  draft.amount = text;
  refreshOffer();
}

/** @param {number} position The card's position in the hand, from 1. */
function toggleMark(position) {
  const { marked } = draft;
  const most = cardChoice(table)?.labels.length ?? 0;
  draft.marked = marked.includes(position)
    ? marked.filter((each) => each !== position)
    : [...marked, position].slice(-most);
  refreshOffer();
}

function refreshOffer() {
  const offer = table?.offer;
  if (!offer || pending) return;
  const sum = chosenAmount();
  const count = draft.marked.length;
  byId("own").querySelectorAll("button.card").forEach((card, index) => {
    card.setAttribute("aria-pressed", String(draft.marked.includes(index + 1)));
  });
  const buttons = byId("offer").querySelectorAll(/** @type {"button"} */ (".keys button"));
  // Moves with the same `place` share one button position. While cards are marked, the move that
  // uses them is shown there.
  const markedPlace = count ? offer.moves.find((move) => move.cards)?.place : null;
  offer.moves.forEach((move, index) => {
    const label = move.cards?.labels[count - 1] ?? move.amount?.label ?? move.label;
    buttons[index].textContent = format(label, { amount: sum === null ? "…" : money(sum) });
    buttons[index].hidden = move.cards ? !count : move.place === markedPlace;
    buttons[index].disabled = draft.held || (sum === null && move.amount !== null);
  });
  refreshHintAndAmount(offer, sum);
}

/**
 * Returns the hint for the decision, and whether it is a warning.
 * @param {Decision} offer
 * @param {number | null} sum
 * @returns {[string, boolean]}
 */
function hintFor(offer, sum) {
  const choice = amountChoice(table);
  if (!choice) return [cardChoice(table)?.tap_hint ?? offer.hint, false];
  if (sum === null) return [format(words.range, { least: money(choice.least), most: money(choice.most) }), true];
  const hint = choice.hints.filter((each) => each.least <= sum).pop();
  // Each figure in the hint's text is the chosen amount times `by`, up to `cap`.
  const figures = Object.entries(choice.figures).map(([name, [by, cap]]) => [name, money(Math.min(sum * by, cap))]);
  return hint ? [format(hint.text, Object.fromEntries(figures)), hint.is_warning] : [offer.hint, false];
}

/** @param {Decision} offer @param {number | null} sum */
function refreshHintAndAmount(offer, sum) {
  const line = /** @type {HTMLElement} */ (byId("offer").querySelector(".hint"));
  const choice = amountChoice(table);
  const wrong = choice !== null && sum === null;
  const [hint, isWarning] = hintFor(offer, sum);
  line.className = isWarning ? "hint bad" : "hint";
  line.textContent = hint;
  for (const input of byId("offer").querySelectorAll("input")) {
    if (input.value !== draft.amount) input.value = draft.amount;
    input.ariaInvalid = String(wrong);
  }
  const chosen = choice?.quick.findIndex(([, each]) => each === sum);
  byId("offer").querySelectorAll(".quick button").forEach((pick, index) => {
    pick.classList.toggle("chosen", index === chosen);
  });
}

/** @param {PhoneMove} move */
function press(move) {
  if (!table?.offer || !tap.intended || tap.decision !== draft.decision) return;
  const { game, step } = table;
  const { name, question } = move;
  const argument = move.cards ? draft.marked : move.amount && chosenAmount();
  const play = () => {
    pending = { type: "move", game, step, name, argument };
    send(pending);
    if (table) drawTable(table);
  };
  const current = () =>
    table?.offer && table.game === game && table.step === step ? moveNamed(table.offer.moves, name)?.question : null;
  if (question && (question.only_at === null || question.only_at === argument)) confirmFirst(current, play);
  else play();
}

/**
 * A tap counts only for the decision that was open when it began. Repeated taps on one spot
 * are ignored once the first has changed what is there.
 * @param {PointerEvent} event
 */
function recordTap({ clientX, clientY, target }) {
  const timeStamp = performance.now();
  const isRepeat = timeStamp - tap.time < REPEAT_MS && Math.hypot(clientX - tap.x, clientY - tap.y) < REPEAT_PX;
  const decision = table?.offer ? draft.decision : "";
  const intended = !isRepeat || (tap.intended && tap.decision === decision && target === lastTapTarget);
  lastTapTarget = target;
  tap = { time: timeStamp, x: clientX, y: clientY, decision, intended };
}

addEventListener("pointerdown", recordTap, true);
// A keyboard or a screen reader clicks with no tap before it.
addEventListener(
  "click",
  (event) => {
    if (!event.detail || performance.now() - tap.time > 10 * REPEAT_MS) {
      tap = { ...tap, decision: draft.decision, intended: true };
    }
  },
  true,
);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
addEventListener("hashchange", connect);
addEventListener("online", connect);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  pingAnswered = true;
  checkConnection();
});
setInterval(checkConnection, HEARTBEAT_MS);
loadCards();
reloadMissingStyle();
showStatus(words.connecting);
connect();
