// The menus in the header, and the notes that explain their effect.
import { byId, element, fill } from "./dom.js";
import { announce, choices, choose, listen, remember } from "./session.js";
import { nameAids, wordsFor } from "./words.js";

const form = byId("controls");
const MENUS = ["game", "aid", "players", "language", "paper", "method", "flip", "theme"];
const MAY_BE_LEFT_TO_THE_GAME = ["players", "language", "method", "theme"];

let state = null;
/** Why other methods than the chosen one don't suit. That comes with the details, and holds until the next ones. */
let otherReasons = {};

function reasonsByMethod() {
  const others = Object.entries(otherReasons).filter(([method]) => method !== state.chosen.method);
  return { ...Object.fromEntries(others), ...state.unsuitable };
}

export const chosenView = () => byId("views").querySelector(":checked").value;

function option(name, value) {
  const words = wordsFor(name, value);
  const reason = name === "method" && reasonsByMethod()[value];
  if (reason) return { value, words: `${words} — ${reason}`, disabled: true };
  return { value, words, disabled: false };
}

function showMenu(name) {
  const menu = form.elements[name];
  const listed = state.lists[name];
  if (!listed) {
    // A game that can't be read has no list of aids. Its last one is still of use; another game's isn't.
    if (menu.dataset.game !== state.chosen.game) fill(menu, [], "");
  } else {
    const values = MAY_BE_LEFT_TO_THE_GAME.includes(name) ? ["", ...listed] : listed;
    fill(menu, values.map((value) => option(name, value)), state.chosen[name] ?? "");
    menu.dataset.game = state.chosen.game;
  }
  menu.disabled = menu.options.length === 0;
}

function showUnsuitable() {
  const { unsuitable } = state;
  const reasons = Object.entries(reasonsByMethod());
  byId("unsuitable").hidden = reasons.length === 0;
  byId("reasons").replaceChildren(
    ...reasons.flatMap(([method, reason]) => [element("dt", {}, wordsFor("method", method)), element("dd", {}, reason)]),
  );
  const asked = state.askedMethod;
  const isRefused = Object.hasOwn(unsuitable, asked);
  byId("method-note").hidden = !isRefused;
  if (isRefused) {
    const method = wordsFor("method", asked);
    byId("method-reason").textContent = `“${method}” doesn't suit this aid, so its usual method is shown. ${unsuitable[asked]}`;
  }
}

function showOffsetNote() {
  const note = chosenView() === "light" ? state?.offsetNote : "";
  byId("offset-note").textContent = note ?? "";
  byId("offset-note").hidden = !note;
}

listen("state", (newState) => {
  if (["game", "aid"].some((name) => newState.chosen[name] !== state?.chosen[name])) otherReasons = {};
  state = newState;
  nameAids(state.aidTitles);
  MENUS.forEach(showMenu);
  form.elements.ink.checked = Boolean(state.chosen.ink);
  if (state.shown || state.lists.aid) byId("players").hidden = !state.lists.players?.length;
  byId("language").hidden = !state.lists.language?.length;
  showUnsuitable();
  showOffsetNote();
});

listen("details", ({ unsuitable }) => {
  otherReasons = unsuitable;
  showMenu("method");
  showUnsuitable();
});

form.addEventListener("change", ({ target }) => {
  const isSwitchedOff = target.type === "checkbox" && !target.checked;
  choose(target.name, isSwitchedOff ? "" : target.value);
});

byId("views").addEventListener("change", () => {
  remember("view", chosenView());
  showOffsetNote();
  announce("view");
});

byId("method-usual").addEventListener("click", () => {
  choose("method", "");
  byId("stage").focus();
});

byId("more").addEventListener("click", () => {
  byId("more").ariaExpanded = String(form.classList.toggle("unfolded"));
});

for (const view of byId("views").elements) {
  if (view.value === choices.get("view")) view.checked = true;
}
