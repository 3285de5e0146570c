// Bold, italic, pasting and what "{" offers, for whichever field with `data-markup` has the caret.
import { change } from "./commands.js";
import { current } from "./current.js";
import { withoutLines } from "./gathering.js";
import { iconAddress, pickIcon } from "./icon-picker.js";
import { tell } from "./notices.js";
import { address, postToAnyServer, request, STATUS } from "./requests.js";
import { settled } from "./saving.js";
import { BOLD, ITALIC, nameAt, withEmphasisToggled } from "./text-edits.js";
import { make } from "./widget.js";

/** @import {Form} from "./widget.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Input */
/** @typedef {{kind: "icon" | "value" | "reference" | "references", name: string, detail: string}} Completion */

const MODIFIER = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";
const SIGNS = { value: "=", reference: "→", references: "→" };
const GAP_PIXELS = 4;

const list = make("div", { id: "completions", role: "listbox", ariaLabel: "Icons, values and references", tabIndex: 0, hidden: true });
const bar = make(
  "div",
  { className: "text-tools" },
  barButton(make("b", {}, "B"), "Bold", `${MODIFIER}B`, (input) => toggle(input, BOLD)),
  barButton(make("i", {}, "I"), "Italic", `${MODIFIER}I`, (input) => toggle(input, ITALIC)),
  barButton("{ }", "Insert a value or a reference", "{", openBrace),
  barButton("Icon…", "Insert an icon", "{", insertIcon),
);

/** @type {Input | null} */
let focused = null;
/** @type {Completion[]} */
let offered = [];
let chosen = 0;
/** Counts the requests, so that only the newest is shown. */
let asked = 0;
let asking = Promise.resolve();

/** @param {EventTarget | null} target */
function inputOf(target) {
  const isInput = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isInput && target.matches("[data-markup]:read-write") ? target : null;
}

/**
 * Each has a key, so Tab passes them by.
 * @type {(face: Node | string, words: string, key: string, action: (input: Input) => unknown) => HTMLElement}
 */
function barButton(face, words, key, action) {
  const properties = { className: "quiet", ariaLabel: words, title: `${words} (${key})`, tabIndex: -1 };
  return make("button", { ...properties, onclick: () => focused && action(focused) }, face);
}

/** Over the field's top right corner; or over that of the grid or list that it is in, so as to cover no other. @param {Input} input */
function showBar(input) {
  const anchor = /** @type {HTMLElement} */ (input.closest(".cell-grid, .callouts") ?? input);
  if (bar.previousSibling !== anchor) anchor.after(bar);
  bar.style.top = `${anchor.offsetTop}px`;
  bar.style.left = `${anchor.offsetLeft + anchor.offsetWidth}px`;
}

/**
 * As if the words were typed, by default over the selection.
 * @param {Input} input
 * @param {string} words
 */
export function typeIn(input, words, start = input.selectionStart, end = input.selectionEnd) {
  if (input.readOnly) return;
  input.setRangeText(words, start ?? 0, end ?? 0, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {(input: Input, stars: number) => void} */
function toggle(input, stars) {
  const selected = { text: input.value, start: input.selectionStart ?? 0, end: input.selectionEnd ?? 0 };
  const { text, start, end } = withEmphasisToggled(selected, stars);
  input.setRangeText(text, 0, input.value.length);
  input.setSelectionRange(start, end);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Input} input */
function openBrace(input) {
  if (nameAtCaret(input)) offer(input);
  else typeIn(input, "{", input.selectionEnd);
}

/** @param {Input} input */
async function insertIcon(input) {
  const name = await pickIcon({ canClear: false });
  input.focus();
  if (name) typeIn(input, `{${name}}`);
}

// Pasting from a web page or a word processor into a rule's text.

/** An item of a list must have its line to itself. @type {(before: string, text: string, after: string) => string} */
function setOff(before, text, after) {
  const isItem = (/** @type {string} */ line) => /^ *(-|\d+\.) /.test(line);
  const opening = isItem(text) && /[^\n]$/.test(before) ? "\n" : "";
  const closing = isItem(text.slice(text.lastIndexOf("\n") + 1)) && /^[^\n]/.test(after) ? "\n\n" : "";
  return opening + text + closing;
}

/** @type {(input: Input, html: string, plain: string) => Promise<void>} */
async function pasteHtml(input, html, plain) {
  const { path } = current;
  const { status, body } = await postToAnyServer("/pasted", { html });
  const form = /** @type {Form | null} */ (current.form);
  if (status !== STATUS.ok) return tell(`That wasn’t pasted. ${body.message}`);
  if (form?.path !== path || !input.isConnected) return tell("That wasn’t pasted, as another rule was chosen.");
  const [before, after] = [input.value.slice(0, input.selectionStart ?? 0), input.value.slice(input.selectionEnd ?? 0)];
  const { blocks, rules, leftOut } = body;
  const isAllText = !blocks.length && !rules.length;
  if (isAllText || form.root.parts?.find(({ key }) => key === "body")?.isFixed) {
    const [spaceBefore, spaceAfter] = [/^[ \xa0]/, /[ \xa0]$/].map((edge) => (edge.test(plain) ? " " : ""));
    const text = isAllText ? body.text : body.asText;
    typeIn(input, setOff(before, text.includes("\n") ? text : spaceBefore + text + spaceAfter, after));
    await settled();
  } else {
    const [, index] = JSON.parse(input.dataset.address ?? "");
    const paragraphs = [before, body.text];
    if (blocks.length && after.trim()) blocks.push({ text: after.trim() });
    else paragraphs.push(after);
    const text = paragraphs.flatMap((words) => words.trim() || []).join("\n\n");
    if (!(await change(form, { op: "paste", index, text, blocks, rules }))) return;
  }
  if (leftOut.length) tell(`Left out of what you pasted: ${leftOut.map(withoutLines).join("; ")}.`, "plain");
}

/** Text that has no HTML, as from another field, is left to the browser, and so keeps its markup. @param {ClipboardEvent} event */
function paste(event) {
  const [input, html] = [inputOf(event.target), event.clipboardData?.getData("text/html")];
  if (!input || !html || !/^\["body",\d+,"text"]$/.test(input.dataset.address ?? "")) return;
  event.preventDefault();
  pasteHtml(input, html, event.clipboardData?.getData("text/plain") ?? "");
}

// The list of completions.

/** @param {Input} input */
const nameAtCaret = (input) => nameAt(input.value, input.selectionEnd ?? 0);

function closeList() {
  asked += 1;
  list.hidden = true;
  for (const name of ["aria-controls", "aria-activedescendant"]) focused?.removeAttribute(name);
}

/** @param {Input} input */
function offer(input) {
  const name = nameAtCaret(input);
  if (name) asking = ask(input, name.typed);
  else closeList();
}

/** @type {(input: Input, typed: string) => Promise<void>} */
async function ask(input, typed) {
  const number = ++asked;
  const { body } = await request(address("/completions", current.game, { q: typed }));
  if (number !== asked) return;
  offered = body.completions ?? [];
  if (!offered.length) return closeList();
  list.replaceChildren(...offered.map(option));
  list.hidden = false;
  input.setAttribute("aria-controls", list.id);
  placeList();
  choose(0);
}

/** @type {(completion: Completion, index: number) => HTMLElement} */
function option({ kind, name, detail }, index) {
  const picture =
    kind === "icon"
      ? make("img", { src: iconAddress(name), alt: "", loading: "lazy" })
      : make("span", { className: "sign", ariaHidden: "true" }, SIGNS[kind]);
  const properties = { id: `completion-${index}`, role: "option", onclick: () => focused && accept(focused, index) };
  return make("div", properties, picture, make("span", {}, name), make("span", { className: "note" }, detail));
}

/** Under the field, or over it where there is no room. */
function placeList() {
  if (!focused || list.hidden) return;
  const { left, top, bottom } = focused.getBoundingClientRect();
  const isRoomBelow = bottom + GAP_PIXELS + list.offsetHeight <= innerHeight;
  list.style.top = `${Math.max(isRoomBelow ? bottom + GAP_PIXELS : top - GAP_PIXELS - list.offsetHeight, 0)}px`;
  list.style.left = `${Math.min(left, innerWidth - list.offsetWidth - GAP_PIXELS)}px`;
}

/** @param {number} index */
function choose(index) {
  chosen = (index + offered.length) % offered.length;
  [...list.children].forEach((child, at) => (child.ariaSelected = String(at === chosen)));
  list.children[chosen].scrollIntoView({ block: "nearest" });
  focused?.setAttribute("aria-activedescendant", list.children[chosen].id);
}

/** @type {(input: Input, index: number) => void} */
function accept(input, index) {
  const [at, { kind, name }] = [nameAtCaret(input), offered[index]];
  if (at) typeIn(input, kind === "references" ? `{${name}` : `{${name}}`, at.start, at.end);
}

/** Says whether the key was the list's. @type {(input: Input, key: string) => boolean} */
function steerList(input, key) {
  if (key === "ArrowDown") choose(chosen + 1);
  else if (key === "ArrowUp") choose(chosen - 1);
  else if (key === "Escape") closeList();
  // What is on show may be for fewer letters than have been typed.
  else if (key === "Enter" || key === "Tab") asking.then(() => list.hidden || accept(input, chosen));
  else {
    if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) closeList();
    return false;
  }
  return true;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const input = inputOf(event.target);
  if (!input || event.isComposing) return;
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
  const stars = isShortcut && { b: BOLD, i: ITALIC }[event.key.toLowerCase()];
  if (stars) toggle(input, stars);
  else if (list.hidden || !steerList(input, event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}

document.body.append(list);
document.addEventListener("keydown", pressKey, { capture: true });
document.addEventListener("paste", paste);
document.addEventListener("focusin", ({ target }) => {
  focused = inputOf(target);
  if (!focused) return;
  focused.ariaAutoComplete = "list";
  showBar(focused);
});
document.addEventListener("focusout", () => {
  closeList();
  bar.remove();
});
document.addEventListener("input", ({ target }) => {
  if (!focused || target !== focused) return;
  showBar(focused);
  offer(focused);
});
document.addEventListener("pointerdown", ({ target }) => target === focused && closeList());
document.addEventListener("scroll", placeList, { capture: true });
// The caret stays in the field.
for (const part of [bar, list]) part.addEventListener("mousedown", (event) => event.preventDefault());
