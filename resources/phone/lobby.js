// The screens before a phone has a seat.

import { send } from "./connection.js";
import { dialog, openDialog } from "./dialogs.js";
import { button, byId, make, render, withLabel } from "./dom.js";
import { onEnter } from "./keyboard.js";
import { badge, banner } from "./pictures.js";
import { page } from "./state.js";
import { words } from "./words.js";

/** @import { Lobby } from "./types.js" */

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {unknown} source
 * @param {() => (Node | false)[]} build
 */
export function showStartPage(title, subtitle, source, build) {
  if (page.table || page.evening) dialog.close();
  page.table = page.evening = page.pending = null;
  byId("table").hidden = byId("evening").hidden = true;
  byId("start").hidden = false;
  render("start", source, () => [banner(title, subtitle), make("div", "choices", ...build())]);
}

/** @param {string} text */
export function showStatus(text) {
  showStartPage("Acey", "", text, () => [make("p", "waiting", text)]);
}

/** @param {Lobby} lobby */
export function showLobby(lobby) {
  const seatButtons = () =>
    lobby.seats.map((seat) => {
      const { name, label, note } = seat;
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
  onEnter(name, () => name.value.trim() && join());
  const cancel = button(words.cancel, () => dialog.close());
  openDialog(words.yourName, name, make("div", "line", cancel, joinButton));
}
