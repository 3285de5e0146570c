// The edited file as text.
import { current, load, onLoad } from "./current.js";
import { Field } from "./field.js";
import { byId, element } from "./markup.js";
import { readPlace } from "./places.js";
import { saving, settled } from "./saving.js";
import { showTab } from "./tabs.js";

const LINES_ABOVE_CARET = 3;
const yamlTab = byId("yaml-tab");
const pane = byId("yaml-pane");
const text = byId("yaml-text");
const gutter = byId("yaml-lines");
const field = new Field(text, numberLines);
let stepsSaved = 0;
let listedFaults = "";

const faultsHere = () => current.faults.filter((fault) => fault.isInEditedFile);

function numberLines() {
  const count = text.value.split("\n").length;
  while (gutter.children.length > count) gutter.lastChild.remove();
  for (let number = gutter.children.length + 1; number <= count; number++) {
    gutter.append(element("div", {}, element("span", {}, String(number))));
  }
  for (const marked of gutter.querySelectorAll("[data-severity]")) delete marked.dataset.severity;
  for (const { line, severity } of faultsHere()) {
    const row = gutter.children[line - 1];
    if (row && row.dataset.severity !== "error") row.dataset.severity = severity;
  }
  gutter.scrollTop = text.scrollTop;
}

function goTo(line, column = 1) {
  const lines = text.value.split("\n");
  const index = Math.min(line, lines.length) - 1;
  const start = lines.slice(0, index).reduce((sum, one) => sum + one.length + 1, 0);
  const caret = start + [...lines[index]].slice(0, column - 1).join("").length;
  text.focus();
  text.setSelectionRange(caret, caret);
  text.scrollTop = gutter.children[Math.max(index - LINES_ABOVE_CARET, 0)].offsetTop - gutter.firstChild.offsetTop;
}

function faultItem({ line, column, severity, text: message }) {
  // The pane itself shows the file, the line and its text, so only the words of the message are left.
  const words = message.split("\n")[0].replace(/^.*?\b(error|warning): /, "");
  const button = element("button", {}, element("b", {}, `Line ${line || 1}`), " ", words);
  button.addEventListener("click", () => goTo(line || 1, column || 1));
  button.dataset.severity = severity;
  return element("li", {}, button);
}

export function showFaults() {
  const faults = faultsHere();
  yamlTab.classList.toggle("has-faults", faults.length > 0);
  if (listedFaults === JSON.stringify(faults)) return;
  listedFaults = JSON.stringify(faults);
  const list = byId("yaml-faults");
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
  list.replaceChildren(...faults.map(faultItem));
  // A reader who is stepping through the faults by keyboard keeps their place in the list.
  if (focused >= 0) (list.children[focused]?.firstChild ?? text).focus();
  numberLines();
}

async function loadText() {
  if (pane.hidden || !current.editing) return;
  await settled();
  const place = { game: current.game, label: current.editing.file };
  const stepsBefore = stepsSaved;
  const { now } = await readPlace(place);
  await settled();
  if (stepsBefore !== stepsSaved || place.game !== current.game) return loadText();
  byId("yaml-name").textContent = place.label;
  if (now) field.show(place, now.value, now.version);
  text.readOnly = field.place?.game !== current.game;
}

/** With the caret at `line`; without one, at the first fault, or else at the end, where a new change would go. */
export async function openYaml(line) {
  showTab("yaml");
  await loadText();
  if (!pane.hidden && field.place) goTo(line || faultsHere()[0]?.line || Infinity);
}

async function openAtChosenRule() {
  await load();
  await openYaml(current.isReadable ? current.form?.line : null);
}

yamlTab.addEventListener("click", openAtChosenRule);
byId("mend").addEventListener("click", () => openYaml(null));

// Tab is left to move the focus, so Enter keeps the indent.
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || text.readOnly) return;
  const lineSoFar = text.value.slice(0, text.selectionStart).split("\n").at(-1);
  const [indent] = lineSoFar.match(/^ *(- +)?/);
  // Of the ways to insert text, only this one is kept in the browser's undo.
  if (document.execCommand("insertText", false, `\n${" ".repeat(indent.length)}`)) event.preventDefault();
});
text.addEventListener("scroll", () => (gutter.scrollTop = text.scrollTop));
saving.addEventListener("saved", () => (stepsSaved += 1));
onLoad(loadText);
