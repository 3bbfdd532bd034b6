// The menu's sheets: the previous hands, the standings and the help. Each is fetched when it is opened.

import { send } from "./connection.js";
import { dialog, openDialog } from "./dialogs.js";
import { button, make, withLabel } from "./dom.js";
import { placeList } from "./results.js";
import { showdownParts, smallCards } from "./showdown.js";
import { load, page } from "./state.js";
import { words } from "./words.js";

/** @import { Example, RoundReport, SheetMessage, Topic } from "./types.js" */

/** @type {{name: string, body: HTMLElement, drawn: string} | null} */
let sheet = null;

/** Returns a button for each sheet of the game that is shown. */
export function sheetButtons() {
  const buttons = page.table?.sheets.map(([name, title]) => button(title, () => openSheet(name))) ?? [];
  return buttons.length ? [make("div", "sheet-buttons", ...buttons)] : [];
}

/** @param {string} name */
export function openSheet(name) {
  const title = page.table?.sheets.find(([each]) => each === name)?.[1];
  if (!title) return;
  const game = page.table?.game;
  const turn = make("span", "turn", words.yourTurn);
  const close = withLabel(button("×", () => dialog.close()), words.close);
  const body = make("div", `sheet ${name}`);
  body.tabIndex = 0;
  openDialog(title, make("header", "sheet-head", make("h2", "", title), turn, close), body);
  const opened = { name, body, drawn: "" };
  sheet = opened;
  let askedFor = "";
  page.refreshDialog = () => {
    const table = page.table;
    if (!table || table.game !== game) return dialog.close();
    turn.hidden = !table.offer;
    // The marked hand and the standings follow the game. The other sheets stay still to be read.
    const scores = [table.me, ...table.others].map((player) => player.score);
    const source = JSON.stringify(name === "ranking" ? [table.own, table.upper] : name === "standings" && scores);
    if (source !== askedFor || !opened.drawn) send({ type: "sheet", name });
    askedFor = source;
  };
  page.refreshDialog();
}

dialog.addEventListener("close", () => {
  if (dialog.open && sheet?.body.isConnected) return; // This event was for the dialog before the sheet.
  sheet?.body.replaceChildren();
  sheet = null;
});

/** @param {SheetMessage} message */
export function showSheet(message) {
  const { name, topics, places, rounds } = message;
  const key = JSON.stringify(message);
  if (sheet?.name !== name || sheet.drawn === key) return;
  const isFirst = !sheet.drawn;
  sheet.drawn = key;
  const parts = [...topics.flatMap(topicParts), ...rounds.map(roundArticle), ...(places.length ? [placeList(places)] : [])];
  sheet.body.replaceChildren(...(parts.length ? parts : [make("p", "muted", words.noHands)]));
  if (isFirst) sheet.body.querySelector(".own")?.scrollIntoView({ block: "nearest" });
}

/** @param {Topic} topic */
function topicParts({ title, paragraphs, examples }) {
  return [
    ...(title ? [make("h3", "", title)] : []),
    ...paragraphs.map((text) => make("p", "", text)),
    ...examples.map(exampleRow),
  ];
}

/** Returns whether the guest has hidden their cards from onlookers. */
function isCovered() {
  return Boolean(page.table?.own?.secret && load("covered"));
}

/** @param {Example} example */
function exampleRow({ cards, title, text, is_own }) {
  const isMarked = is_own && !isCovered();
  const about = make("div", "about", make("b", "", title), make("small", "", isMarked ? words.ownHand : text));
  return make("div", isMarked ? "example own" : "example", about, smallCards(cards));
}

/** @param {RoundReport} report */
function roundArticle({ round: { title, result, board, showdown }, log }) {
  const moves = make("details", "", make("summary", "", words.log), ...log.map((line) => make("p", "", line)));
  return make(
    "article",
    "",
    make("h3", "", make("span", "", title), result && make("span", result[1], result[0])),
    board.length > 0 && smallCards(board),
    make("div", "panels", ...showdownParts(showdown)),
    log.length > 0 && moves,
  );
}
