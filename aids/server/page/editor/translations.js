// The tab Languages: each text of the game beside its translation into the language that the page is in.
import { select } from "../selection.js";
import { choose, listen } from "../session.js";
import { wordsFor } from "../words.js";
import { current, load, onLoad } from "./current.js";
import { showDifference } from "./difference.js";
import { textWidget } from "./inputs.js";
import { onPress } from "./markup.js";
import { tell } from "./notices.js";
import { Renderer } from "./render.js";
import { address, request, STATUS } from "./requests.js";
import { command, saving, settled, versionAfter } from "./saving.js";
import { onTab, shownTab } from "./tabs.js";
import { arrange, make, newId, part } from "./widget.js";

/** @import {Control, Form} from "./widget.js" */
/**
 * @typedef {object} Entry
 * @property {string} rule its path, or "" for the game's own texts and its aids'
 * @property {string} heading
 * @property {string} part
 * @property {string} context
 * @property {string} source
 * @property {string} previous the source as it was when it was translated, if it has changed since
 * @property {string} text
 * @property {"missing" | "changed" | "faulty" | "optional" | "done"} state
 * @property {{severity: string, words: string}[]} faults
 */

const STATES = { missing: "missing", changed: "to check", faulty: "to mend" };

const renderer = new Renderer(part("translation"));
const onlyUnfinished = /** @type {HTMLInputElement} */ (part("only-unfinished"));
const newLanguage = /** @type {HTMLInputElement} */ (part("new-language"));
/** @type {Map<string, ReturnType<typeof makeRow>>} by address, in the order of the game */
let rows = new Map();
/** @type {Map<string, HTMLElement>} */
const headings = new Map();
/** Of the page: "" is the game's own. */
let language = "";
let isPageUnfinished = false;
/** Counts what makes an answer that is on its way out of date. */
let changes = 0;

/** @param {object} operation */
async function run(operation, version = /** @type {any} */ (current.editing).version) {
  const { status, body } = await command({ game: current.game }, version, () => operation);
  tell(body.message ?? "");
  return status === STATUS.ok;
}

/** @param {string[]} at */
function makeRow(at) {
  const widget = textWidget(renderer);
  const input = /** @type {HTMLTextAreaElement} */ (widget.element);
  const [name, source, was] = [make("span", { className: "note" }), make("p", { id: newId() }), make("span")];
  const confirm = make("button", { onclick: confirmText }, "It’s right");
  const question = make("div", { className: "question" }, make("p", {}, was), confirm);
  const faults = make("div", { className: "entry-faults", id: newId() });
  const element = make("div", { className: "entry" }, make("div", { className: "source" }, source, name), make("div", {}, input), question, faults);
  const row = { element, input, update, entry: /** @type {Entry} */ ({}) };
  input.lang = at[0];
  input.dir = "auto";
  input.setAttribute("aria-describedby", `${source.id} ${faults.id}`);
  input.addEventListener("focus", () => select(row.entry.rule, { reveal: true }));
  input.addEventListener("entered", () => focusAfter(row.element));

  async function confirmText() {
    focusAfter(element);
    await run({ op: "translate", address: at, value: input.value }, renderer.form.version);
    await load();
  }

  /** @param {Entry} entry */
  function update(entry) {
    const label = `${wordsFor("language", at[0])} for “${entry.source}”`;
    const control = entry.source.includes("\n") ? "paragraphs" : "words";
    widget.update(/** @type {Control} */ ({ control, label, address: at, value: entry.text }));
    if (JSON.stringify(entry) === JSON.stringify(row.entry)) return;
    // The first key settles a changed text, but what changed is needed until the last.
    const isMending = document.activeElement === input && !question.hidden && Boolean(row.entry.state);
    row.entry = entry;
    element.dataset.state = entry.state;
    input.ariaInvalid = String(entry.state === "faulty");
    name.textContent = entry.part === "text" ? "" : entry.part;
    confirm.hidden = entry.state !== "changed";
    faults.replaceChildren(...entry.faults.map(({ severity, words }) => make("p", { className: severity }, words)));
    if (isMending) return;
    question.hidden = entry.state !== "changed";
    source.textContent = entry.source;
    was.textContent = "Marked as needing work.";
    if (!entry.previous) return;
    showDifference(source, entry.source, entry.previous);
    showDifference(was, entry.previous, entry.source);
    was.prepend("It was: ");
  }
  return row;
}

/** @param {HTMLElement} element */
function focusAfter(element) {
  const shown = [...rows.values()].filter((row) => !row.element.hidden);
  const index = shown.findIndex((row) => row.element === element);
  (shown[index + 1] ?? shown[index]).input.focus();
}

/** @param {Entry[]} all */
function showCount(all) {
  const entries = all.filter((entry) => entry.state !== "optional");
  const counts = Object.entries(STATES).flatMap(([state, words]) => {
    const count = entries.filter((entry) => entry.state === state).length;
    return count ? `${count} ${words}` : [];
  });
  part("translation-count").textContent = counts.length ? `${entries.length} texts: ${counts.join(", ")}` : `All ${entries.length} texts are translated`;
  const done = entries.filter((entry) => entry.state === "done").length;
  Object.assign(part("translation-progress"), { max: entries.length, value: done });
}

/** A row that is finished stays in sight until the tick is changed, so that none slips from under the caret. */
function showRows({ isAfresh = false } = {}) {
  const elements = [];
  let lastHeading = null;
  for (const [key, { element, entry }] of rows) {
    const isWanted = !onlyUnfinished.checked || entry.state in STATES || entry.faults.length > 0;
    if (isWanted || isAfresh || !element.isConnected) element.hidden = !isWanted;
    const heading = JSON.stringify([entry.rule, entry.heading]);
    if (!element.hidden && heading !== lastHeading) {
      const title = headings.get(key) ?? make("h3");
      headings.set(key, title);
      title.textContent = entry.heading;
      elements.push(title);
      lastHeading = heading;
    }
    elements.push(element);
  }
  arrange(part("entries"), elements);
}

/** @type {(game: any, version: string, entries: Entry[]) => void} */
function showEntries(game, version, entries) {
  const typedIn = [...rows.values()].find((row) => row.input === document.activeElement);
  renderer.show(/** @type {Form} */ ({ game, version, root: { value: {} } }), () => {
    const oldRows = rows;
    rows = new Map();
    for (const entry of entries) {
      const at = [language, entry.context, entry.source];
      const row = oldRows.get(JSON.stringify(at)) ?? makeRow(at);
      rows.set(JSON.stringify(at), row);
      row.update(entry);
    }
    showRows();
  });
  // If its source has been changed elsewhere, the text that has the caret is in a new row.
  if (typedIn && !typedIn.element.isConnected) {
    const { context, source, previous } = typedIn.entry;
    const heir = [...rows.values()].find(({ entry }) => entry.context === context && entry.previous === (previous || source));
    heir?.input.focus();
  }
  showCount(entries);
}

async function loadEntries() {
  if (shownTab() !== "languages") return;
  const [number, { game }] = [++changes, current];
  const answer = language ? await request(address("/translation", game, { language })) : null;
  await settled();
  if (number !== changes) return;
  if (answer?.status === STATUS.unreachable && renderer.form?.game === game) return; // typing goes on, and is kept
  const isListed = answer?.status === STATUS.ok;
  part("translation").hidden = !isListed;
  part("no-translation").hidden = isListed;
  part("no-translation").textContent = answer?.body.message ?? "Choose a language to translate into, or add one.";
  part("unsaved-translations").hidden = !(answer?.body.mayBeUnsaved && isPageUnfinished);
  if (isListed) showEntries(game, answer.body.version, answer.body.entries);
}

/** @param {string} code */
async function addLanguage(code) {
  if (!(await run({ op: "add-language", language: code }))) return;
  newLanguage.value = "";
  await choose("language", code);
}

/** Its code, from that or from its name in English or in itself. */
function typedLanguage() {
  const typed = newLanguage.value.trim();
  const isCalled = (/** @type {string} */ code) =>
    ["en", code].some((speech) => new Intl.DisplayNames(speech, { type: "language" }).of(code)?.toLowerCase() === typed.toLowerCase());
  const [code, ...regions] = typed.split(/[-_]/);
  return knownLanguages().find(isCalled) ?? [code.toLowerCase(), ...regions].join("-");
}

/** All with a code of two letters that the browser has a name for. */
function knownLanguages() {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return codes.filter((code) => wordsFor("language", code) !== code && Intl.getCanonicalLocales(code)[0] === code);
}

/** @param {{lists: {language?: string[]}, chosen: {language: string}, shown: {unfinished: string} | null}} state */
function showLanguages({ lists, chosen, shown }) {
  if (chosen.language !== language) {
    part("translation").hidden = true;
    changes += 1;
  }
  language = chosen.language;
  isPageUnfinished = Boolean(shown?.unfinished);
  part("languages-tab").classList.toggle("has-faults", isPageUnfinished);
  const list = part("language-list");
  const codes = lists.language?.length ? ["", ...lists.language] : [];
  const listed = String(codes.map((code) => wordsFor("language", code)));
  if (list.dataset.listed !== listed) {
    list.dataset.listed = listed;
    list.replaceChildren(...codes.map((code) => make("button", { value: code, onclick: () => choose("language", code) }, wordsFor("language", code))));
  }
  for (const button of list.querySelectorAll("button")) button.ariaPressed = String(button.value === language);
}

/**
 * For a click on the page. Gives a function that focuses the rule's translation, or null if that isn't being worked on.
 * @param {string} path
 */
export function translationOf(path) {
  if (shownTab() !== "languages" || part("translation").hidden) return null;
  const ofRule = [...rows.values()].filter(({ entry }) => entry.rule === path);
  const row = ofRule.find(({ entry }) => entry.state in STATES) ?? ofRule.at(1) ?? ofRule.at(0);
  if (!row) return null;
  row.element.hidden = false;
  showRows();
  return () => {
    row.input.focus();
    row.input.setSelectionRange(row.input.value.length, row.input.value.length);
  };
}

onlyUnfinished.addEventListener("change", () => showRows({ isAfresh: true }));
newLanguage.addEventListener(
  "focus",
  () => {
    const names = knownLanguages().map((code) => wordsFor("language", code));
    part("language-names").replaceChildren(...names.sort().map((value) => make("option", { value })));
  },
  { once: true },
);
newLanguage.addEventListener("keydown", ({ key }) => key === "Enter" && part("add-language").click());
onPress(part("add-language"), () => (newLanguage.value.trim() ? addLanguage(typedLanguage()) : newLanguage.focus()));
onPress(part("save-translations"), () => addLanguage(language));
saving.addEventListener("saved", (event) => {
  changes += 1;
  const { form } = renderer;
  if (form) form.version = versionAfter(/** @type {CustomEvent} */ (event).detail, form.game, form.version);
});
onTab(() => {
  document.body.classList.toggle("translating", shownTab() === "languages");
  loadEntries();
});
listen("state", showLanguages);
onLoad(loadEntries);
