// A tick for each of the game's expansions.
import { listen } from "../session.js";
import { current, load } from "./current.js";
import "./markup.js";
import { tell } from "./notices.js";
import { address, request, STATUS } from "./requests.js";
import { command } from "./saving.js";
import { arrange, make, part } from "./widget.js";

/** @typedef {{id: string, label: string, color: string | null, isTicked: boolean, neededBy: string}} Expansion */

/** @type {Map<string, HTMLLabelElement>} by id: a tick that is drawn again keeps the keyboard's focus */
const rows = new Map();
let newestRequest = 0;
let ticksUnsaved = 0;

/**
 * @param {string} expansion
 * @param {boolean} isTicked
 */
async function saveTick(expansion, isTicked) {
  const { game, editing } = /** @type {any} */ (current);
  ticksUnsaved += 1;
  const { status, body } = await command({ game, rule: "" }, editing.version, () => ({ op: "tick-expansion", expansion, isTicked }));
  ticksUnsaved -= 1;
  if (status !== STATUS.ok) tell(`That choice isn’t saved. ${body.message}`);
  else if (editing.extends || body.game === game) tell("");
  else tell(`You are now in your house rules, ${body.editing.file}. To change the game itself, choose “${game}” under Game.`, "plain");
  await Promise.all([showTicks(), load()]);
}

/** @param {Expansion} expansion */
function rowOf({ id, label, color, isTicked, neededBy }) {
  const row = rows.get(id) ?? make("label", { className: "tick" }, make("input", { type: "checkbox" }), make("span"));
  rows.set(id, row);
  const box = /** @type {HTMLInputElement} */ (row.children[0]);
  Object.assign(box, { checked: isTicked, disabled: Boolean(neededBy), onchange: () => saveTick(id, box.checked) });
  box.style.accentColor = color ?? "";
  row.children[1].textContent = label;
  row.title = neededBy && `Needed by ${neededBy}`;
  return row;
}

async function showTicks() {
  const number = ++newestRequest;
  const { status, body } = await request(address("/expansions", current.game));
  if (number !== newestRequest || ticksUnsaved || status !== STATUS.ok) return;
  part("expansions").hidden = body.expansions.length === 0;
  arrange(part("expansion-ticks"), body.expansions.map(rowOf));
}

// The details come once the picture is up and typing has paused. Under a fault none come.
listen("details", showTicks);
listen("state", (/** @type {{shown: object | null, editing: object | null}} */ { shown, editing }) => {
  if (editing && !shown) queueMicrotask(showTicks); // by when `current` has the state's game
});
