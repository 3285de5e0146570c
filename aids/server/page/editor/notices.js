// Says why typing isn't in the file, and lets the user settle it.
import { travel } from "./commands.js";
import { chooseRule, current, load, onLoad } from "./current.js";
import { showDifference } from "./difference.js";
import { byId, element } from "./markup.js";
import { readPlace } from "./places.js";
import { address, request, STATUS } from "./requests.js";
import { command, discard, drafts, insist, saving } from "./saving.js";

const area = byId("notices");
const remark = element("div", { hidden: true });
const cards = new Map(); // of each draft with a problem: {card, problem, fill}
const unopened = element("div", { className: "editor-notice", hidden: true });
const overwritten = element("div", { className: "editor-notice", hidden: true });
let dismissedVersion = "";
area.append(remark, unopened, overwritten);

const button = (words, onclick, className = "") => element("button", { onclick, className }, words);

/** One passing message, until the next or until something is typed. */
export function tell(message, tone = "fault") {
  remark.hidden = !message;
  remark.className = `editor-notice ${tone}`;
  remark.replaceChildren(element("p", {}, message));
  if (message) remark.scrollIntoView({ block: "nearest" });
}

/** With no form, there would be nothing to show that keys go nowhere. */
function showUnopened({ failure = "" } = {}) {
  const isWanting = (current.path && !current.form) || (current.wantsGameForm && !current.gameForm);
  unopened.hidden = !(failure && isWanting);
  if (!unopened.hidden) unopened.replaceChildren(element("p", {}, `That can’t be opened, so you can’t type in it yet. ${failure}`));
}

export function showOverwritten() {
  const { overwritten: file, version: shownVersion } = current.editing ?? {};
  const wasHidden = overwritten.hidden;
  overwritten.hidden = !file || shownVersion === dismissedVersion;
  if (overwritten.hidden || !wasHidden) return;
  function dismiss() {
    dismissedVersion = current.editing.version;
    showOverwritten();
  }
  const buttons = [button("Bring my changes back", () => travel("undo"), "primary"), button("Leave it", dismiss)];
  const words = `Another program has saved an older copy of ${file}, without your latest changes.`;
  overwritten.replaceChildren(element("p", {}, words), element("p", { className: "answers" }, ...buttons));
}

function version(heading) {
  const text = element("pre", { tabIndex: 0 });
  return { text, box: element("div", {}, element("b", {}, heading), text) };
}

async function useTheirs(draft) {
  discard(draft);
  await load();
}

/** Brings the rule back if the file has only removed it. Typing whose place is still missing becomes a new rule's text. */
async function restore(draft) {
  const { game, rule, title } = draft.place;
  const outline = await request(address("/outline", game));
  if (outline.status !== STATUS.ok) return tell(outline.body.message);
  const isRemoved = outline.body.rules.some((entry) => entry.path === rule && entry.isRemoved);
  const addition = { op: "add-rule", anchor: "", position: "inside", title: title || "Kept rule" };
  const operation = isRemoved ? { op: "revert-rule", rule } : addition;
  const answer = await command({ game, rule }, outline.body.version, () => operation);
  if (answer.status !== STATUS.ok) return tell(answer.body.message);
  let place = { ...draft.place, rule: answer.body.rule };
  let read = await readPlace(place, isRemoved ? draft.known : undefined);
  if (!read.now) {
    place = { ...place, label: "Text", address: ["body", 0, "text"] };
    read = await readPlace(place);
  }
  if (!read.now) return tell(read.failure?.body.message ?? "It has no place in that rule. Copy it from here.");
  insist(draft, read.now, place);
  await chooseRule(place.rule, { reveal: true });
}

/** What to say of each kind of problem: its words, and its buttons. */
function explain(draft) {
  const { problem, place } = draft;
  const where = place.rule ? `${place.label} of “${place.title || place.rule}”` : place.label;
  const theirs = button("Use theirs", () => useTheirs(draft));
  if (problem.kind === "conflict") {
    const keep = () => insist(draft, draft.problem.theirs);
    const words = `${where} was changed somewhere else while you typed.`;
    return { words, buttons: [button("Keep mine", keep, "primary"), theirs] };
  }
  if (problem.kind === "gone") {
    const words = `${where} is no longer in the file: it was removed or renamed somewhere else.`;
    return { words, buttons: [button("Keep mine", () => restore(draft), "primary"), theirs] };
  }
  const buttons = [button("Discard my typing", () => useTheirs(draft))];
  if (problem.kind === "refused") return { words: `${where} isn’t saved. ${problem.message}`, buttons };
  return { words: `${where} isn’t saved yet, but this browser keeps it. ${problem.message}`, buttons };
}

function cardFor(draft) {
  const { words, buttons } = explain(draft);
  const isConflict = draft.problem.kind === "conflict";
  const [mine, theirs] = [version("Mine"), version("Theirs")];
  const versions = element("div", { className: "versions", ariaLive: "off" }, mine.box, ...(isConflict ? [theirs.box] : []));
  const answers = element("p", { className: "answers" }, ...buttons);
  const card = element("div", { className: "editor-notice" }, element("p", {}, words), versions, answers);
  function fill() {
    const other = (draft.problem.theirs ?? draft.known).value;
    showDifference(mine.text, draft.value, other);
    showDifference(theirs.text, other, draft.value);
  }
  return { card, problem: JSON.stringify(draft.problem), fill };
}

function showProblems() {
  const hadFocus = area.contains(document.activeElement);
  for (const [draft, { card, problem }] of cards) {
    if (drafts.includes(draft) && JSON.stringify(draft.problem) === problem) continue;
    card.remove();
    cards.delete(draft);
  }
  for (const draft of drafts.filter((one) => one.problem)) {
    if (!cards.has(draft)) {
      cards.set(draft, cardFor(draft));
      area.append(cards.get(draft).card);
    }
    cards.get(draft).fill();
  }
  if (hadFocus && !area.contains(document.activeElement)) document.querySelector(".editor-tabs [aria-selected=true]").focus();
}

onLoad(showUnopened);
saving.addEventListener("change", showProblems);
saving.addEventListener("saved", () => tell(""));
