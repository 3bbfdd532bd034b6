// The switches for moves set ahead, for the chime and for keeping the screen on.

import { isKeptOn, renewKeptOn, setKeptOn } from "./awake.js";
import { isChimeOn, setChime, unlockChime } from "./chime.js";
import { send } from "./connection.js";
import { button, byId, make, render, withLabel } from "./dom.js";
import { words } from "./words.js";

/** @import { TableMessage } from "./types.js" */

/** @type {Record<string, [() => boolean, (on: boolean) => void]>} Each key is also that of the title. */
const SETTINGS = { chime: [isChimeOn, setChime], keepOn: [isKeptOn, setKeptOn] };

export function startSettings() {
  addEventListener("click", unlockChime);
  addEventListener("click", renewKeptOn);
  document.addEventListener("visibilitychange", renewKeptOn);
}

/** @param {string} title @param {string} note @param {boolean} isOn @param {(on: boolean) => void} set */
function makeSwitch(title, note, isOn, set) {
  const element = button("", () => set(element.getAttribute("aria-checked") !== "true"), "switch");
  element.append(make("span", "", title, note !== "" && make("small", "", note)), make("span", "track"));
  element.setAttribute("role", "switch");
  element.setAttribute("aria-checked", String(isOn));
  return withLabel(element, title);
}

/** Creates the settings' switches, which the bar and the menu both have. */
export function settingSwitches() {
  const switches = Object.entries(SETTINGS).map(([key, [isOn, set]]) => {
    const element = makeSwitch(words[key], "", isOn(), (on) => {
      set(on);
      for (const each of document.querySelectorAll(`[data-setting=${key}]`)) each.setAttribute("aria-checked", String(on));
    });
    element.dataset.setting = key;
    return element;
  });
  return make("div", "line switches", ...switches);
}

/** @param {TableMessage} state */
export function drawSwitches({ game, ahead, offer, showdown }) {
  const place = byId("ahead");
  render("ahead", [game, ahead.map(({ label, meaning }) => [label, meaning])], () =>
    ahead.map(({ label, note, meaning }) => {
      const element = makeSwitch(label, note, false, (on) => send({ type: "ahead", game, meaning: on ? meaning : "" }));
      element.dataset.meaning = meaning;
      return element;
    }),
  );
  // A switch shows only what the host has confirmed, because the host makes the move.
  for (const [index, { is_set }] of ahead.entries()) place.children[index].setAttribute("aria-checked", String(is_set));
  render("settings", true, () => [settingSwitches()]);
  byId("settings").hidden = Boolean(offer || showdown);
}
