// In the editor the header's menus are kept: the theme in the game's file, and the printer's choices on this computer.
import { choices, listen } from "../session.js";
import { current, load } from "./current.js";
import { tell } from "./notices.js";
import { postToAnyServer, STATUS } from "./requests.js";
import { command } from "./saving.js";

const OF_THE_PRINTER = ["paper", "flip", "method", "ink"];
const themeMenu = /** @type {HTMLSelectElement} */ (document.querySelector("#controls [name=theme]"));
/** Choices are sent one after another, so that the last is the one that stays. */
let keeping = Promise.resolve();

/** @param {Event} event */
async function saveTheme(event) {
  const { game, editing } = /** @type {any} */ (current);
  if (!editing) return;
  event.stopPropagation();
  const operation = { op: "set", rule: "", address: ["theme", "extends"], value: themeMenu.value };
  const { status, body } = await command({ game, rule: "" }, editing.version, () => operation);
  if (status !== STATUS.ok) tell(`The theme isn’t saved. ${body.message}`);
  await load();
}

/** @param {string} name */
async function keepChoice(name) {
  const { status, body } = await postToAnyServer("/printer", { name, value: choices.get(name) });
  if (status !== STATUS.ok) tell(`That choice won’t be remembered. ${body.message}`);
}

choices.delete("theme");
themeMenu.addEventListener("change", saveTheme);
listen("chosen", (/** @type {string} */ name) => {
  if (OF_THE_PRINTER.includes(name)) keeping = keeping.then(() => keepChoice(name));
});
