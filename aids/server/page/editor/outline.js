// The list of all the rules, and the buttons that add and move them.
import { addRule, addSection, moveRule, removeRule, revertRule } from "./commands.js";
import { chooseRule, current, currentEntry, onLoad } from "./current.js";
import { typeOnceOpen } from "./early-typing.js";
import { focusShownWords, selectTitle } from "./form.js";
import { byId, element, onPress, setAvailable } from "./markup.js";

const MOVE_KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "out", ArrowRight: "in" };
const tree = byId("rule-tree");
const moveButtons = document.querySelectorAll("[data-move]");
let listed = "";
let markedPath = "";

function item(entry, index, topDepth) {
  const depth = entry.depth - topDepth;
  const title = element("span", { className: "name" }, entry.title || entry.path.split("/").at(-1));
  const made = element("div", { id: `rule-entry-${index}`, role: "treeitem", ariaLevel: depth + 1 }, title);
  made.style.setProperty("--depth", depth);
  made.classList.toggle("removed", entry.isRemoved);
  if (entry.isRemoved || entry.isChanged) {
    made.append(" ", element("span", { className: "mark" }, entry.isRemoved ? "removed" : "changed"));
  }
  made.addEventListener("click", () => choose(entry));
  return made;
}

function choose(entry) {
  chooseRule(entry.path, { reveal: true });
  markChosen();
}

function markChosen() {
  const chosen = tree.children[current.outline.indexOf(currentEntry())];
  for (const one of tree.children) one.ariaSelected = String(one === chosen);
  if (!chosen) return tree.removeAttribute("aria-activedescendant");
  tree.setAttribute("aria-activedescendant", chosen.id);
  if (markedPath !== current.path) scrollToChosen();
  markedPath = current.path;
}

/** Not by scrollIntoView, which would also scroll the panel away from the field being typed in. */
function scrollToChosen() {
  const chosen = tree.querySelector("[aria-selected=true]");
  if (!chosen) return;
  const atFoot = chosen.offsetTop + chosen.offsetHeight - tree.clientHeight;
  const isInSight = tree.scrollTop >= atFoot && tree.scrollTop <= chosen.offsetTop;
  if (!isInSight) tree.scrollTop = (atFoot + chosen.offsetTop) / 2;
}

function showOutline() {
  const { outline, form, isReadable } = current;
  if (listed !== JSON.stringify(outline)) {
    listed = JSON.stringify(outline);
    tree.replaceChildren(...outline.map((entry, index) => item(entry, index, outline[0].depth)));
    markedPath = "";
  }
  tree.hidden = !outline.length;
  byId("outline-column").hidden = !isReadable && !outline.length;
  byId("unreadable").hidden = isReadable;
  markChosen();
  for (const id of ["add-after", "add-inside"]) setAvailable(byId(id), Boolean(form));
  for (const button of moveButtons) setAvailable(button, Boolean(form?.moves[button.dataset.move]));
}

/** The entry that a key leads to: a neighbour, an end of the list, or the next whose title starts with that letter. */
function entryFor(key) {
  const { outline } = current;
  const index = outline.indexOf(currentEntry());
  const indexes = { ArrowDown: index + 1, ArrowUp: Math.max(index - 1, 0), Home: 0, End: outline.length - 1 };
  if (key in indexes) return outline[indexes[key]];
  if (key.length !== 1) return undefined;
  const fromHere = [...outline.slice(index + 1), ...outline.slice(0, index + 1)];
  return fromHere.find((entry) => entry.title.toLowerCase().startsWith(key.toLowerCase()));
}

async function enterChosen() {
  if (currentEntry()?.isRemoved) await revertRule();
  else await typeOnceOpen(chooseRule(current.path).then((isChosen) => (isChosen ? focusShownWords : null)));
}

tree.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey) return;
  const entry = entryFor(event.key);
  if (event.altKey && event.key in MOVE_KEYS && current.path) moveRule(MOVE_KEYS[event.key]);
  else if (event.key === "Enter" && current.path) enterChosen();
  else if (event.key === "Delete" && current.form) removeRule();
  else if (entry && !event.altKey) choose(entry);
  else return;
  event.preventDefault();
});

function nameOnceAdded(adding) {
  typeOnceOpen(adding.then((isAdded) => (isAdded ? selectTitle : null)));
}

onPress(byId("add-after"), () => nameOnceAdded(addRule("after")));
onPress(byId("add-inside"), () => nameOnceAdded(addRule("inside")));
onPress(byId("add-section"), () => nameOnceAdded(addSection()));
for (const button of moveButtons) onPress(button, () => moveRule(button.dataset.move));
new ResizeObserver(scrollToChosen).observe(tree);
onLoad(showOutline);
