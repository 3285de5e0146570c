// The form of the chosen rule.
import { change, removeRule, revertRule } from "./commands.js";
import { current, currentEntry, onLoad } from "./current.js";
import { onPress, setAvailable } from "./markup.js";
import { Renderer } from "./render.js";
import { focusCell } from "./tables.js";
import { arrange, isFilled, make, part } from "./widget.js";

/** @import {Address, Control, Form} from "./widget.js" */

const renderer = new Renderer(part("rule-form"));
const fields = renderer.parts();
const [briefOnPage, staleBrief, shownOn] = [part("brief-on-page"), part("stale-brief"), part("shown-on")];
/** @type {Map<string, {brief: string, body: string, isConfirmed: boolean}>} each rule as it was when its short form last fitted it */
const briefsSeen = new Map();
/** @type {Map<string, HTMLLabelElement>} by the aid's id */
const aidTicks = new Map();

const shownForm = () => /** @type {Form | null} */ (current.form);
const isBriefOnPage = () => current.isAidBrief && Boolean(shownForm()?.root.value.brief);

/** @param {Address} address */
function putCaretAtEnd(address) {
  const input = renderer.inputAt(address);
  input?.focus();
  if (input instanceof HTMLTextAreaElement) input.setSelectionRange(input.value.length, input.value.length);
}

function focusText() {
  /** @type {object[]} */
  const body = shownForm()?.root.value.body ?? [];
  const index = body.findIndex((block) => "text" in block);
  putCaretAtEnd(["body", Math.max(index, 0)]);
}

export const selectTitle = () => renderer.focus(["title"]);

/** The words that the player sees on the page: a card may have the short form in place of the text. */
export function focusShownWords() {
  if (isBriefOnPage()) putCaretAtEnd(["brief"]);
  else focusText();
}

/** @param {{table: number, row: number, column: number} | null} cell */
export function focusClicked(cell) {
  if (!(cell && focusCell(cell))) focusShownWords();
}

export function showWhetherOnPage() {
  const paths = /** @type {string[] | null} */ (current.pathsOnPage);
  part("off-page").hidden = paths?.some((shown) => `${shown}/`.startsWith(`${current.path}/`)) ?? true;
  briefOnPage.hidden = !part("off-page").hidden || !isBriefOnPage() || !isFilled(shownForm()?.root.value.body);
}

/** @param {Form} form */
function seenBrief({ game, path, root }) {
  const now = { brief: root.value.brief ?? "", body: JSON.stringify(root.value.body), isConfirmed: false };
  const key = JSON.stringify([game, path]);
  const seen = briefsSeen.get(key);
  if (seen?.brief !== now.brief) briefsSeen.set(key, now);
  return { now, seen: briefsSeen.get(key) ?? now };
}

/**
 * The server knows of house rules that have left a short form behind, and this page of what was changed in it.
 * @param {Form} form
 */
function askAboutBrief(form) {
  const { now, seen } = seenBrief(form);
  const isStale = now.body !== seen.body || (form.isBriefStale && !seen.isConfirmed);
  const dropped = form.droppedBrief;
  staleBrief.hidden = dropped ? seen.isConfirmed && now.body === seen.body : !now.brief || !isStale;
  part("brief-question").textContent = dropped
    ? `The rule has changed, so small cards print it in full. Is its short form, “${dropped}”, still right?`
    : "The rule has changed. Is its short form still right? Small cards print that.";
  const field = part("rule-fields").querySelector("[data-key=brief]");
  if (field && staleBrief.parentElement !== field) field.append(briefOnPage, staleBrief);
}

/** @param {string} brief */
function confirmBrief(brief) {
  const { game, path, root } = renderer.form;
  briefsSeen.set(JSON.stringify([game, path]), { brief, body: JSON.stringify(root.value.body), isConfirmed: true });
  staleBrief.hidden = true;
}

/** One that house rules have left behind comes back first. */
async function takeUpBrief() {
  const { droppedBrief } = renderer.form;
  if (!droppedBrief || (await renderer.set(["brief"], droppedBrief))) putCaretAtEnd(["brief"]);
}

/** @param {string} aid */
function addAidTick(aid) {
  const box = make("input", { type: "checkbox" });
  box.addEventListener("change", () => change(renderer.form, { op: "show-rule", aid, isShown: box.checked }));
  const tick = make("label", { className: "tick" }, box, make("span"));
  aidTicks.set(aid, tick);
  return tick;
}

/** @param {Form} form */
function showAids({ aids }) {
  const ticks = aids.map(({ id, title, isShown }) => {
    const tick = aidTicks.get(id) ?? addAidTick(id);
    Object.assign(tick.children[0], { checked: isShown });
    tick.children[1].textContent = title;
    return tick;
  });
  arrange(part("aid-ticks"), ticks);
  shownOn.hidden = !aids.length;
}

/** @param {Form} form */
function showReadOnly(form) {
  const { readOnly, offers = [] } = form;
  const note = part("read-only");
  note.hidden = !readOnly && !offers.length;
  const said = JSON.stringify([readOnly, offers]);
  if (note.dataset.said === said) return;
  note.dataset.said = said;
  const buttons = offers.map(({ label, command }) => make("button", { className: "link", onclick: () => change(renderer.form, command) }, label));
  note.replaceChildren(readOnly ?? "", " ", ...buttons);
}

/**
 * What a rule says comes straight after its title.
 * @param {Control[]} parts
 */
function inOrder(parts) {
  const first = ["title", "body", "brief", "tags", "icon"].flatMap((key) => parts.filter((one) => one.key === key));
  return [...first, ...parts.filter((one) => !first.includes(one))];
}

function showForm({ isStale = false } = {}) {
  const form = shownForm();
  const entry = /** @type {{title: string, isRemoved: boolean} | undefined} */ (currentEntry());
  const isRemoved = Boolean(entry?.isRemoved);
  const hadFocus = document.activeElement?.closest("#rule-form, #removed-rule");
  part("rule-form").hidden = !form || isRemoved;
  part("removed-rule").hidden = !isRemoved;
  part("removed-title").textContent = entry?.title ?? "";
  part("no-rule").hidden = Boolean(form) || isRemoved || !current.isReadable;
  if (hadFocus?.hasAttribute("hidden")) part("rule-tree").focus();
  if (!form || isStale) return;
  renderer.show(form, () => fields.update(inOrder(form.root.parts ?? [])));
  showWhetherOnPage();
  askAboutBrief(form);
  showAids(form);
  showReadOnly(form);
  const isHouseRules = Boolean(/** @type {any} */ (current.editing)?.extends);
  part("strike-choice").hidden = !isHouseRules;
  setAvailable(part("revert"), form.isChanged);
}

part("rule-fields").append(fields.element);
part("rule-fields").addEventListener("entered", ({ target }) => target === renderer.inputAt(["title"]) && focusText());
onPress(part("change-brief"), takeUpBrief);
onPress(part("drop-brief"), async () => {
  if (renderer.form.droppedBrief) confirmBrief("");
  else if (!(await renderer.set(["brief"], ""))) return;
  focusText();
});
onPress(part("keep-brief"), () => {
  confirmBrief(renderer.form.droppedBrief || renderer.form.root.value.brief);
  takeUpBrief();
});
onPress(part("remove"), removeRule);
onPress(part("revert"), revertRule);
onPress(part("bring-back"), revertRule);
onLoad(showForm);
