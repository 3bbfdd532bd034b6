// One seat at an Acey table. It knows no rules: each message is all that this seat may see and do.
// The shapes below are those of acey_qt/phones/messages.py and acey_qt/games/common/api/.

/**
 * @typedef {{code: string, label: string}} Face
 * @typedef {{cards: Face[], caption: string, secret: boolean}} Row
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
 *   turn: boolean}} Plate
 * @typedef {{verdict: string, places: Plate[], payments: string[]}} Results
 * @typedef {{type: "table", game: number, step: number, money: [string, string],
 *   title: string, progress: string, me: Plate,
 *   others: Plate[], pot: number | null, own: Row | null, rival: Row | null, news: string,
 *   question: string, offer: Decision | null, coach: string, log: string[], results: Results | null,
 *   menu: PhoneMove[]}} Table
 * @typedef {{type: "lobby", title: string, subtitle: string, may_join: boolean, note: string,
 *   chairs: {seat: number, name: string, label: string, note: string}[]}} Lobby
 * @typedef {{type: "waiting", title: string, subtitle: string, text: string,
 *   leave: string}} Waiting
 * @typedef {{type: "ticket", token: string, text: string}} Ticket
 * @typedef {Table | Lobby | Waiting | Ticket | {type: "refusal", text: string}} Message
 * @typedef {{type: "move", game: number, step: number, name: string,
 *   argument?: number | number[] | null}} MoveRequest
 */

const NO_INVITATION = 4001;
const HEARTBEAT = "ping";
const HEARTBEAT_MS = 3000;
const RETRY_MS = 1000;
const DOWNLOAD_MS = 60_000; // as long as the server allows
const NOTICE_MS = 4000;
// The same rules against unmeant moves as at the computer.
const HOLD_MS = 500;
const RUN_MS = 550;
const SPOT_PX = 40;
const SEAT_COLOURS = [
  ..."#ebbf5c #7cc0ff #f59bc2 #9be0a2 #c4a6ff".split(" "),
  ..."#ffab76 #6fdcd6 #dfe37a #ff9494 #c3cedb".split(" "),
];

/** @type {Record<string, Record<string, string>>} By language. */
const catalogues = await download("words.json", (response) => response.json());
const language =
  navigator.languages
    .map((own) => Object.keys(catalogues).find((code) => code.split("_")[0] === own.split("-")[0]))
    .find(Boolean) ?? "en";
const words = catalogues[language];
document.documentElement.lang = language.replace("_", "-");
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @type {WebSocket | null} */
let socket = null;
let answered = true;
/** @type {Table | null} */
let table = null;
/** @type {MoveRequest | null} Made here, and not yet seen on the table. */
let pending = null;
/** @type {MoveRequest | null} After a break, it is sent again if the table still waits for it. */
let unsure = null;
/** @type {EventTarget | null} */
let tapped = null;
let draft = { decision: "", amount: "", marked: /** @type {number[]} */ ([]), held: false };
let tap = { time: -RUN_MS, x: 0, y: 0, decision: "", meant: true };
let noticeTimer = 0;
/** @type {(() => void) | null} Keeps the open sheet true to the latest message, or closes it. */
let refreshSheet = null;

// Small helpers

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Strings become text, and never markup.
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

/** @param {string} label @param {() => void} act */
function button(label, act, className = "") {
  const made = make("button", className, label);
  made.type = "button";
  made.addEventListener("click", act);
  return made;
}

/** @template {Element} T @param {T} element @param {string} name */
function named(element, name) {
  element.setAttribute("aria-label", name);
  return element;
}

/** @type {Map<string, string>} */
const shown = new Map();

/**
 * Only if it would differ, so that the focus and a screen reader's place are kept.
 * @param {string} id
 * @param {unknown} source
 * @param {() => (Node | string | null | false)[]} build
 */
function fill(id, source, build) {
  const key = JSON.stringify(source);
  if (shown.get(id) !== key) {
    shown.set(id, key);
    byId(id).replaceChildren(...make("div", "", ...build()).childNodes);
  }
}

/** @param {string} template @param {Record<string, string>} values */
function format(template, values) {
  return template.replace(/{(\w+)}/g, (whole, key) => values[key] ?? whole);
}

/** @param {number} amount */
function money(amount) {
  const [seven, group] = table?.money ?? ["7", ","];
  return seven.replace("7", () => amount.toLocaleString("en-US").replaceAll(",", group));
}

/** @type {Map<string, string>} In place of the browser's storage, where that is shut. */
const memory = new Map();

/** @param {string} key @param {string} [value] */
function kept(key, value) {
  if (value !== undefined) memory.set(key, value);
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return memory.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return memory.get(key) ?? "";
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
  return new Promise((wake) => setTimeout(wake, RETRY_MS));
}

/**
 * Tries until the whole file has come.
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

/** A browser never asks again for a style sheet's picture that failed, so the script loads it. */
async function loadCards() {
  const cards = await download("cards.webp", (response) => response.blob());
  document.documentElement.style.setProperty("--cards", `url("${URL.createObjectURL(cards)}")`);
}

async function reloadMissingStyle() {
  while (!getComputedStyle(document.documentElement).getPropertyValue("--felt")) {
    await pauseBeforeRetry();
    const link = Object.assign(make("link"), { id: "style", rel: "stylesheet", href: "phone.css" });
    await new Promise((settled) => {
      link.onload = link.onerror = settled;
      byId("style").replaceWith(link);
    });
  }
}

// The connection

function connect() {
  const old = socket;
  const own = new WebSocket(`ws://${location.host}/socket`);
  const secret = location.hash.slice(1);
  socket = own;
  answered = true;
  old?.close();
  own.onopen = () => {
    send({ type: "hello", secret, language, token: kept(`token ${secret}`) });
    unsure = pending;
  };
  own.onmessage = (event) => {
    if (socket !== own) return;
    answered = true;
    if (byId("notice").textContent === words.lost) notify("");
    if (event.data !== HEARTBEAT) take(JSON.parse(event.data), secret);
  };
  own.onclose = (event) => {
    if (socket !== own) return;
    socket = null;
    if (event.code === NO_INVITATION) {
      notify("");
      showDoor("Acey", "", words.noInvitation, () => [make("p", "waiting", words.noInvitation)]);
      return;
    }
    notify(words.lost, true);
    setTimeout(() => socket || connect(), RETRY_MS);
  };
}

/** A dead connection can look open for minutes. */
function checkPulse() {
  if (!socket) return;
  if (answered) {
    answered = false;
    if (socket.readyState === WebSocket.OPEN) socket.send(HEARTBEAT);
  } else {
    notify(words.lost, true);
    connect();
  }
}

/** @param {object} message */
function send(message) {
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket?.send(JSON.stringify(message));
  else notify(words.lost, true);
}

/** @param {Message} message @param {string} secret */
function take(message, secret) {
  if (message.type === "ticket") {
    kept(`token ${secret}`, message.token);
    notify(message.text);
  } else if (message.type === "refusal") {
    notify(message.text);
    pending = null;
  } else if (message.type === "table") {
    showTable(message);
    if (pending && pending === unsure) send(pending);
    unsure = null;
  } else if (message.type === "lobby") {
    showLobby(message);
  } else {
    showDoor(message.title, message.subtitle, message, () => [
      make("p", "waiting", message.text),
      button(message.leave, () => send({ type: "release" })),
    ]);
    byId("spoken").textContent = message.text;
  }
}

// Before the table

/** @param {string} title @param {string} subtitle */
function poster(title, subtitle) {
  const cards = ["back", "As", "back"].map((code) => picture(make("div"), code));
  return make("div", "poster", make("div", "fan", ...cards), make("h1", "", title), make("p", "", subtitle));
}

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {unknown} source
 * @param {() => (Node | false)[]} build
 */
function showDoor(title, subtitle, source, build) {
  if (table) sheet.close();
  table = pending = null;
  byId("table").hidden = true;
  byId("door").hidden = false;
  fill("door", source, () => [poster(title, subtitle), make("div", "choices", ...build())]);
}

/** @param {Lobby} lobby */
function showLobby(lobby) {
  const chairs = () =>
    lobby.chairs.map(({ seat, name, label, note }) => {
      const chair = button("", () => send({ type: "ask", name }), note ? "chair taken" : "chair");
      chair.append(badge(seat), make("span", "name", label), make("span", "", note));
      return named(chair, note ? `${label} (${note})` : label);
    });
  showDoor(lobby.title, lobby.subtitle, lobby, () => [
    make("h2", "", words.whichSeat),
    ...chairs(),
    lobby.may_join && button(words.anotherName, askForName),
    make("p", "muted", lobby.note),
  ]);
}

function askForName() {
  const name = named(make("input"), words.yourName);
  name.placeholder = words.yourName;
  name.maxLength = 100;
  const join = () => {
    send({ type: "ask", name: name.value, new: true });
    sheet.close();
  };
  name.addEventListener("keyup", (event) => event.key === "Enter" && name.value && join());
  const cancel = button(words.cancel, () => sheet.close());
  openSheet(words.yourName, name, make("div", "line", cancel, button(words.join, join, "main")));
}

/** @param {string} name @param {Node[]} parts */
function openSheet(name, ...parts) {
  sheet.close();
  refreshSheet = null;
  named(sheet, name).replaceChildren(...parts);
  sheet.showModal();
}

/**
 * Asks before a move is made, and keeps the question true for as long as it is open.
 * @param {() => Confirmation | null | undefined} current The question, while it still applies.
 * @param {() => void} then
 */
function confirmFirst(current, then) {
  const question = current();
  if (!question) return sheet.close();
  const agree = () => {
    sheet.close();
    if (tap.meant) then();
  };
  const confirm = button(question.yes, agree, "main");
  confirm.disabled = true;
  setTimeout(() => (confirm.disabled = false), HOLD_MS);
  const cancel = button(words.cancel, () => sheet.close());
  openSheet(question.text, make("p", "", question.text), make("div", "line", cancel, confirm));
  refreshSheet = () => current()?.text === question.text || confirmFirst(current, then);
}

// The table

/** @param {number} seat */
function badge(seat, mark = String(seat)) {
  const disc = make("span", "badge", mark);
  disc.ariaHidden = "true";
  return coloured(disc, seat);
}

/** @param {HTMLElement} element @param {number} seat */
function coloured(element, seat) {
  element.style.setProperty("--seat", SEAT_COLOURS[(seat - 1) % SEAT_COLOURS.length]);
  return element;
}

/** @param {HTMLElement} element @param {string} code */
function picture(element, code) {
  const back = code === "back";
  element.className = "card";
  element.style.setProperty("--column", String(back ? 0 : "A23456789TJQK".indexOf(code[0])));
  element.style.setProperty("--row", String(back ? 4 : "shdc".indexOf(code[1])));
  return element;
}

/** @param {Table} news */
function showTable(news) {
  const decision = news.offer ? `${news.game}/${news.step}` : "";
  if (pending && decision !== `${pending.game}/${pending.step}`) pending = null;
  if (decision && decision !== draft.decision) beginDecision(decision, news);
  if (!table) sheet.close();
  table = news;
  if (sheet.open) refreshSheet?.();
  byId("door").hidden = true;
  byId("table").hidden = false;
  byId("felt").hidden = byId("bar").hidden = Boolean(news.results);
  byId("results").hidden = !news.results;
  document.title = news.offer ? `● ${words.yourTurn}` : "Acey";
  const said = news.results?.verdict ?? `${news.news} ${news.question}`;
  fill("spoken", said, () => [said]);
  drawTable(news);
}

/** @param {string} decision @param {Table} news */
function beginDecision(decision, news) {
  const own = { decision, amount: String(amountChoice(news)?.least ?? ""), marked: [], held: true };
  draft = own;
  setTimeout(() => {
    own.held = false;
    refreshOffer();
  }, HOLD_MS);
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
}

/** @param {Table} news */
function drawTable(news) {
  const { me, own, rival, offer, pot, results } = news;
  const covered = Boolean(own?.secret && kept("covered"));
  fill("head", [me, news.title, news.progress, Boolean(offer), Boolean(results)], () => head(news));
  fill("others", news.others, () => news.others.map(plate));
  fill("pot", [pot, news.money], () => (pot === null ? [] : potParts(pot)));
  fill("news", news.news, () => [news.news || null]);
  fill("rival", rival, () => (rival ? hand(rival, false, false) : []));
  const marking = Boolean(cardChoice(news));
  fill("own", [own, covered, marking], () => (own ? hand(own, covered, marking) : []));
  fill("coach", [news.coach, covered], () => [(!covered && news.coach) || null]);
  const status = pending ? words.sending : news.question;
  fill("offer", offer && !pending ? [draft.decision, offer] : status, () =>
    offer && !pending ? offerParts(offer) : [make("p", "status", status)],
  );
  fill("results", results, () => (results ? resultParts(results, news.title) : []));
  refreshOffer();
}

/** @param {Table} news */
function head({ me, title, progress, offer, results }) {
  const who = make("div", "who", make("div", "name", me.name), make("div", "score", me.score));
  const state = offer ? make("span", "turn", words.yourTurn) : make("span", `tag ${me.tone}`, results ? "" : me.tag);
  const where = make("div", "where", make("span", "", title), make("span", "", progress));
  return [badge(me.seat), who, state, where, named(button("☰", openMenu), words.menu)];
}

/** @param {Plate} player */
function plate({ seat, name, score, tag, tone, turn }) {
  const top = make("div", "top", make("span", "name", name), make("span", "score", score));
  const item = make("li", turn ? "turn" : "", badge(seat), make("div", "", top, make("div", `tag ${tone}`, tag)));
  return named(coloured(item, seat), [name, score, tag].filter(Boolean).join(", "));
}

/** @param {number} pot */
function potParts(pot) {
  const figure = make("div", "", make("small", "", words.pot), make("b", "", money(pot)));
  figure.role = "img";
  return [make("div", "chips"), named(figure, format(words.potName, { amount: money(pot) }))];
}

/** @param {Row} row @param {boolean} covered @param {boolean} marking */
function hand(row, covered, marking) {
  const cards = row.cards.map(({ code, label }, index) => {
    if (code === "slot") return make("div", "card slot", label);
    const card = marking ? button("", () => mark(index + 1)) : make("div");
    if (!marking) card.role = "img";
    return named(picture(card, covered ? "back" : code), covered ? words.back : label);
  });
  const cover = () => {
    kept("covered", covered ? "" : "yes");
    if (table) drawTable(table);
    byId("own").querySelector(/** @type {"button"} */ (".caption button"))?.focus();
  };
  const toggle = row.secret && button(covered ? words.show : words.hide, cover);
  const caption = make("p", "caption", make("span", "", covered ? "" : row.caption), toggle);
  return [make("div", cards.length > 3 ? "cards five" : "cards", ...cards), caption];
}

/** @param {Results} results @param {string} title */
function resultParts({ verdict, places, payments }, title) {
  const lines = places.map(({ seat, name, score, tag, tone, turn }) => {
    const parts = [make("span", "muted", tag), badge(seat, [...name][0]), make("span", "name", name)];
    return make("li", turn ? "turn" : "", ...parts, make("b", tone, score));
  });
  return [
    poster(verdict, title),
    make("ol", "", ...lines),
    payments.length > 0 && make("h2", "", words.settle),
    make("ul", "", ...payments.map((payment) => make("li", "", payment))),
  ];
}

function openMenu() {
  if (!table) return;
  const { game, step, menu, log } = table;
  const entries = menu.map(({ name, label, question }) => {
    const act = () => send(name === "release" ? { type: name } : { type: "move", game, step, name });
    const current = () => (table?.game === game ? moveNamed(table.menu, name)?.question : null);
    return button(label, () => {
      sheet.close();
      if (question) confirmFirst(current, act);
      else if (tap.meant) act();
    });
  });
  const lines = named(make("ol", "", ...log.map((line) => make("li", "", line)).reverse()), words.log);
  openSheet(words.menu, lines, ...entries, button(words.close, () => sheet.close(), "main"));
  const choices = () => [table?.game, table?.menu.map((each) => each.name)].join();
  const offered = choices();
  refreshSheet = () => choices() === offered || sheet.close();
}

// Making a move

/** @param {PhoneMove[]} moves @param {string} name */
function moveNamed(moves, name) {
  return moves.find((move) => move.name === name);
}

/** @param {Table | null} news */
function amountChoice(news) {
  return news?.offer?.moves.find((move) => move.amount)?.amount ?? null;
}

/** @param {Table | null} news */
function cardChoice(news) {
  return news?.offer?.moves.find((move) => move.cards)?.cards ?? null;
}

/** @param {Decision} offer */
function offerParts({ moves }) {
  const buttons = moves.map((move) => button("", () => press(move), move.is_primary ? "main" : ""));
  const choice = amountChoice(table);
  const sizing = choice && choice.least < choice.most ? sizingParts(choice) : [];
  return [make("p", "hint"), ...sizing, make("div", "line keys", ...buttons)];
}

/** @param {AmountChoice} choice */
function sizingParts({ least, most, quick }) {
  /** @param {string} type @param {string} name */
  const field = (type, name) => {
    const input = Object.assign(named(make("input"), name), { type, min: least, max: most });
    input.addEventListener("input", () => setAmount(input.value));
    input.addEventListener("focus", () => type === "number" && input.select());
    return input;
  };
  const box = Object.assign(field("number", words.amount), { inputMode: "numeric" });
  /** @param {number} by */
  const step = (by) => () => setAmount(String(Math.max(least, Math.min(most, (amount() ?? least) + by))));
  const less = named(button("−", step(-1)), words.less);
  const more = named(button("+", step(1)), words.more);
  const picks = quick.map(([label, sum]) => button(label, () => setAmount(String(sum))));
  return [make("div", "line amount", less, box, more), field("range", words.slider), make("div", "line quick", ...picks)];
}

/** Null unless it is legal. */
function amount() {
  const sizing = amountChoice(table);
  const value = /^\d+$/.test(draft.amount) ? Number(draft.amount) : Number.NaN;
  return sizing && value >= sizing.least && value <= sizing.most ? value : null;
}

/** @param {string} text */
function setAmount(text) {
  draft.amount = text;
  refreshOffer();
}

/** @param {number} place */
function mark(place) {
  const { marked } = draft;
  const most = cardChoice(table)?.labels.length ?? 0;
  draft.marked = marked.includes(place)
    ? marked.filter((each) => each !== place)
    : [...marked, place].slice(-most);
  refreshOffer();
}

function refreshOffer() {
  const offer = table?.offer;
  if (!offer || pending) return;
  const sum = amount();
  const count = draft.marked.length;
  byId("own").querySelectorAll("button.card").forEach((card, index) => {
    card.setAttribute("aria-pressed", String(draft.marked.includes(index + 1)));
  });
  const buttons = byId("offer").querySelectorAll(/** @type {"button"} */ (".keys button"));
  // While cards are marked, the move that takes them replaces the other move of its place.
  const markedPlace = count ? offer.moves.find((move) => move.cards)?.place : null;
  offer.moves.forEach((move, index) => {
    const label = move.cards?.labels[count - 1] ?? move.amount?.label ?? move.label;
    buttons[index].textContent = format(label, { amount: sum === null ? "…" : money(sum) });
    buttons[index].hidden = move.cards ? !count : move.place === markedPlace;
    buttons[index].disabled = draft.held || (sum === null && move.amount !== null);
  });
  refreshSizing(offer, sum);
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
  const figures = Object.entries(choice.figures).map(([name, [by, cap]]) => [name, money(Math.min(sum * by, cap))]);
  return hint ? [format(hint.text, Object.fromEntries(figures)), hint.is_warning] : [offer.hint, false];
}

/** @param {Decision} offer @param {number | null} sum */
function refreshSizing(offer, sum) {
  const line = /** @type {HTMLElement} */ (byId("offer").querySelector(".hint"));
  const sizing = amountChoice(table);
  const wrong = sizing !== null && sum === null;
  const [hint, isWarning] = hintFor(offer, sum);
  line.className = isWarning ? "hint bad" : "hint";
  line.textContent = hint;
  for (const input of byId("offer").querySelectorAll("input")) {
    if (input.value !== draft.amount) input.value = draft.amount;
    input.ariaInvalid = String(wrong);
  }
  const chosen = sizing?.quick.findIndex(([, each]) => each === sum);
  byId("offer").querySelectorAll(".quick button").forEach((pick, index) => {
    pick.classList.toggle("chosen", index === chosen);
  });
}

/** @param {PhoneMove} move */
function press(move) {
  if (!table?.offer || !tap.meant || tap.decision !== draft.decision) return;
  const { game, step } = table;
  const { name, question } = move;
  const argument = move.cards ? draft.marked : move.amount && amount();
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
 * A tap counts only for the decision that was open when it began. In a run of taps on one spot,
 * none counts once the first has done its work.
 * @param {PointerEvent} event
 */
function noteTap({ clientX, clientY, target }) {
  const timeStamp = performance.now();
  const inRun = timeStamp - tap.time < RUN_MS && Math.hypot(clientX - tap.x, clientY - tap.y) < SPOT_PX;
  const decision = table?.offer ? draft.decision : "";
  const meant = !inRun || (tap.meant && tap.decision === decision && target === tapped);
  tapped = target;
  tap = { time: timeStamp, x: clientX, y: clientY, decision, meant };
}

addEventListener("pointerdown", noteTap, true);
// A keyboard or a screen reader clicks with no tap before it.
addEventListener(
  "click",
  (event) => {
    if (!event.detail || performance.now() - tap.time > 10 * RUN_MS) {
      tap = { ...tap, decision: draft.decision, meant: true };
    }
  },
  true,
);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
addEventListener("hashchange", connect);
addEventListener("online", connect);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  answered = true;
  checkPulse();
});
setInterval(checkPulse, HEARTBEAT_MS);
loadCards();
reloadMissingStyle();
showDoor("Acey", "", words.connecting, () => [make("p", "waiting", words.connecting)]);
connect();
