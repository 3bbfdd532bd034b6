// The screen of a game in play.

import { dialog } from "./dialogs.js";
import { button, byId, make, render, withLabel } from "./dom.js";
import { levelClock, setLevelClock } from "./level.js";
import { openMenu, seatMoveButton } from "./menu.js";
import { beginDecision, cardChoice, offerParts, refreshOffer, toggleMark } from "./offer.js";
import { asCard, badge, cardPicture, withSeatColour } from "./pictures.js";
import { holdsLastHand, passLastHand, resultParts } from "./results.js";
import { payoutPanel, showdownParts } from "./showdown.js";
import { load, page, save } from "./state.js";
import { drawSwitches } from "./switches.js";
import { drawWaits } from "./waits.js";
import { format, money, words } from "./words.js";

/** @import { CardRow, PlayerSummary, SeatMarker, TableMessage } from "./types.js" */

const RECENT_LINES = 12;
const CROWD = 5; // This many other players need the most compact layout.

/** @param {TableMessage} state */
export function showTable(state) {
  const decision = state.offer ? `${state.game}/${state.step}` : "";
  if (page.pending && decision !== `${page.pending.game}/${page.pending.step}`) page.pending = null;
  const isNewTurn = decision !== "" && decision !== page.draft.decision;
  if (isNewTurn) beginDecision(decision, state);
  if (!page.table) dialog.close();
  page.table = state;
  page.evening = null;
  if (dialog.open) page.refreshDialog?.();
  byId("start").hidden = byId("evening").hidden = true;
  byId("table").hidden = false;
  setLevelClock(state.level_clock);
  document.title = state.offer ? `● ${words.yourTurn}` : "Acey";
  const news = state.showdown?.payouts.map((payout) => payout.text).join(" ") ?? `${state.outcome?.text ?? ""} ${state.news}`;
  const announcement = state.results?.verdict ?? `${news} ${state.question}`;
  render("spoken", announcement, () => [announcement]);
  drawTable(state);
  if (isNewTurn) scrollToMoves();
}

/** Scrolls a page that is too long towards its buttons, as far as the cards stay in view. */
function scrollToMoves() {
  const cards = byId("felt").querySelector(".cards");
  if (cards) scrollBy(0, Math.min(cards.getBoundingClientRect().top, byId("bar").getBoundingClientRect().bottom - innerHeight));
}

/** @param {TableMessage} state */
export function drawTable(state) {
  const { me, own, upper, showdown, outcome, offer, pot } = state;
  const redraw = () => page.table && drawTable(page.table);
  const isLastHand = holdsLastHand(state, redraw);
  const results = isLastHand ? null : state.results;
  byId("felt").hidden = Boolean(results);
  byId("bar").hidden = Boolean(results) && state.waits.buttons.length + state.waits.notices.length === 0;
  byId("results").hidden = !results;
  byId("table").classList.toggle("over", Boolean(results));
  const covered = Boolean(own?.secret && load("covered"));
  render("head", [me, state.result, state.title, state.progress, Boolean(offer), Boolean(results)], () => headerParts({ ...state, results }));
  byId("felt").classList.toggle("showdown", Boolean(showdown));
  byId("felt").classList.toggle("roomy", !own && !upper && state.others.length < 3);
  byId("felt").classList.toggle("crowded", state.others.length >= CROWD);
  render("terms", [state.terms, !state.level_clock], () => [...phrases(state.terms), state.level_clock && levelClock]);
  render("others", state.others, () => state.others.map(playerItem));
  render("pot", [pot, state.money], () => (pot === null ? [] : potParts(pot)));
  render("news", state.news, () => [state.news || null]);
  render("pot-parts", state.pot_parts, () => phrases(state.pot_parts));
  render("upper", upper, () => (upper ? handParts(upper, false, false) : []));
  render("showdown", [showdown, state.money], () => (showdown ? showdownParts(showdown) : []));
  render("outcome", outcome, () => [outcome && payoutPanel(outcome)]);
  // Without cards of their own, a guest has room for the latest moves.
  const recent = own ? [] : state.log.slice(-RECENT_LINES).reverse();
  render("recent", recent, () => recent.map((line) => make("li", "", line)));
  const marking = Boolean(cardChoice(state));
  render("own", [own, covered, marking], () => (own ? handParts(own, covered, marking) : []));
  render("coach", [state.coach, state.note, covered], () => [state.note || (!covered && state.coach) || null]);
  const status = page.pending ? words.sending : (state.results?.verdict ?? state.question);
  render("offer", offer && !page.pending ? [page.draft.decision, offer] : status, () =>
    offer && !page.pending ? offerParts(offer) : [status ? make("p", "status", status) : null],
  );
  render("buttons", [state.buttons, state.game, state.round, isLastHand], () =>
    isLastHand
      ? [button(words.results, () => passLastHand(redraw), "main")]
      : state.buttons.map((move) => seatMoveButton(move, state)),
  );
  render("results", [results, state.note], () => (results ? resultParts(results, state.title, state.note) : []));
  drawWaits(state, isLastHand);
  drawSwitches(state);
  refreshOffer();
}

/** @param {TableMessage} state */
function headerParts({ me, title, progress, offer, result, results }) {
  const top = make("div", "top", make("span", "name", me.name), ...(results ? [] : me.markers.map(markerDisc)));
  const who = make("div", "who", top, make("div", "score", me.score));
  const state = offer ? make("span", "turn", words.yourTurn) : make("span", `tag ${me.tone}`, results ? "" : me.tag);
  const where = make("div", "where", make("span", "", title), make("span", "", progress));
  return [badge(me), who, result && !results ? make("span", `result ${result[1]}`, result[0]) : state, where, withLabel(button("☰", openMenu), words.menu)];
}

/** @param {PlayerSummary} player */
function playerItem(player) {
  const { colour, name, score, tag, tone, turn, markers, is_idle } = player;
  const who = make("span", "who", make("span", "name", name), ...markers.map(markerDisc));
  const top = make("div", "top", who, make("span", "score", score));
  const item = make("li", turn ? "turn" : "", badge(player), make("div", "", top, make("div", `tag ${tone}`, tag)));
  item.classList.toggle("idle", is_idle);
  const spoken = [name, score, tag, ...markers.map((marker) => marker.label)];
  return withLabel(withSeatColour(item, colour), spoken.filter(Boolean).join(", "));
}

/** @param {SeatMarker} marker */
function markerDisc({ text, label, is_prominent }) {
  const disc = make("span", is_prominent ? "marker prominent" : "marker", text);
  disc.setAttribute("role", "img");
  return withLabel(disc, label);
}

/** @param {string[]} texts */
function phrases(texts) {
  return texts.map((text) => make("span", "", text));
}

/** @param {number} pot */
function potParts(pot) {
  const figure = make("div", "", make("small", "", words.pot), make("b", "", money(pot)));
  figure.setAttribute("role", "img");
  return [make("div", "chips"), withLabel(figure, format(words.potName, { amount: money(pot) }))];
}

/**
 * @param {CardRow} row
 * @param {boolean} covered Whether the player has hidden the cards from onlookers.
 * @param {boolean} marking Whether the cards can be tapped to select them for a move.
 */
function handParts(row, covered, marking) {
  const cards = row.cards.map((card) => {
    if (card.code === "slot") return make("div", "card slot", card.label);
    const face = covered ? { code: "back", label: words.back, look: "plain", place: 0 } : card;
    if (!marking) return cardPicture(face);
    const choice = asCard(button("", () => toggleMark(card.place)), face.code);
    choice.dataset.place = String(card.place);
    return withLabel(choice, face.label);
  });
  const cover = () => {
    save("covered", covered ? "" : "yes");
    if (page.table) drawTable(page.table);
    byId("own").querySelector(/** @type {"button"} */ (".caption button"))?.focus();
  };
  const toggle = row.secret && button(covered ? words.show : words.hide, cover);
  const caption = make("p", "caption", make("span", "", covered ? "" : row.caption), toggle);
  const hand = make("div", cards.length > 3 ? "cards five" : "cards", ...cards);
  hand.classList.toggle("two", cards.length === 2 && row.caption !== "");
  return [hand, caption];
}
