// The widget for a list of rules, which are ticked in their outline.
import { arrange, make } from "./widget.js";

/** @import {Control, WidgetMaker} from "./widget.js" */
/** @typedef {{value: string, label: string, path: string, depth: number}} Rule its `value` is its id */

/** The keys by which an aid shows rules, with all that is inside them. */
const SHOWING_KEYS = ["show", "front", "back"];

/**
 * @param {string} path
 * @param {string} outer
 */
const isWithin = (path, outer) => `${path}/`.startsWith(`${outer}/`);

/**
 * On an aid, a rule brings along those inside it, and one of those that is unticked goes among its hidden rules.
 * @type {WidgetMaker}
 */
export function rulesWidget(context) {
  /** @type {Control} */
  let shown;
  const summary = make("summary");
  const ticks = make("div", { className: "rule-ticks", role: "group" });
  const element = make("details", { className: "rules" }, summary, ticks);
  /** @type {Map<string, {row: HTMLElement, box: HTMLInputElement, words: HTMLElement, waiting: number}>} */
  const rows = new Map();
  let saving = Promise.resolve();
  /** An aid that names no rule shows them all. So its last stays in the file, though unticked, until another is ticked. */
  let isLastUnticked = false;

  /** All the rules, those that are named, and the aid's key for hiding some, if it has a bearing. */
  function state() {
    const [list, index] = shown.address;
    const aid = context.form.root.parts?.find((part) => part.key === list)?.parts?.[Number(index)];
    const hide = SHOWING_KEYS.includes(shown.key) ? aid?.parts?.find((part) => part.key === "hide") : undefined;
    const named = isLastUnticked ? [] : rulesNamedBy(shown);
    const known = /** @type {Rule[]} */ (shown.choices ?? []);
    const rules = [...known, ...named.filter((rule) => !known.includes(rule))];
    const isEveryRule = shown.key === "show" && !named.length && !isLastUnticked;
    return { rules, named, hide, hidden: hide ? rulesNamedBy(hide) : [], isEveryRule };
  }

  /**
   * @param {string} path
   * @param {boolean} isTicked
   */
  async function tick(path, isTicked) {
    const { rules, named, hide, hidden, isEveryRule } = state();
    const rule = rules.find((one) => one.path === path);
    if (!rule) return;
    const stillHidden = hidden.filter((one) => !isWithin(one.path, path) && !(isTicked && isWithin(path, one.path)));
    const isBroughtAlong = hide && (isEveryRule || named.some((one) => one.path !== path && isWithin(path, one.path)));
    const toHide = isBroughtAlong && !isTicked ? [...stillHidden, rule] : stillHidden;
    if (hide && String(idsOf(toHide)) !== String(idsOf(hidden))) await context.set(hide.address, idsOf(toHide));
    if (isBroughtAlong) return;
    const kept = shown.most === 1 ? [] : named.filter((one) => (hide ? !isWithin(one.path, path) : one !== rule));
    const next = kept.findIndex((one) => rules.indexOf(one) > rules.indexOf(rule));
    if (isTicked) kept.splice(next < 0 ? kept.length : next, 0, rule);
    isLastUnticked = shown.key === "show" && !kept.length;
    if (!isLastUnticked) await context.set(shown.address, idsOf(kept));
  }

  /** @param {string} path */
  function addRow(path) {
    const [box, words] = [make("input", { type: "checkbox" }), make("span")];
    const made = { row: make("label", { className: "tick" }, box, words), box, words, waiting: 0 };
    // Each tick is worked out from the form that the one before has left.
    box.addEventListener("change", () => {
      const isTicked = box.checked;
      made.waiting += 1;
      saving = saving.then(async () => {
        await tick(path, isTicked);
        made.waiting -= 1;
        update(shown);
      });
    });
    rows.set(path, made);
    return made;
  }

  /** @param {Control} control */
  function update(control) {
    if (!shown) element.open = control.isCommon;
    isLastUnticked &&= String([shown.address, shown.value]) === String([control.address, control.value]);
    shown = control;
    const { rules, named, hide, hidden, isEveryRule } = state();
    summary.textContent = named.map((rule) => rule.label).join(", ") || (isEveryRule ? "Every rule" : "None");
    if (isEveryRule && hidden.length) summary.append(" but those left out");
    if (isLastUnticked) summary.textContent = "Tick a rule. Until then, it shows what it did.";
    ticks.ariaLabel = control.label;
    const drawn = (element.open ? rules : []).map((rule) => {
      const { row, box, words, waiting } = rows.get(rule.path) ?? addRow(rule.path);
      const isIn = (/** @type {Rule[]} */ outers) => outers.some((outer) => isWithin(rule.path, outer.path));
      if (!waiting) box.checked = hide ? (isEveryRule || isIn(named)) && !isIn(hidden) : named.includes(rule);
      box.disabled = Boolean(control.readOnly);
      words.textContent = rule.label;
      row.style.setProperty("--depth", String(rule.depth - rules[0].depth));
      row.classList.toggle("section", rule.depth === rules[0].depth);
      return row;
    });
    arrange(ticks, drawn);
  }

  element.addEventListener("toggle", () => update(shown));
  return { element, update };
}

/** @param {Rule[]} rules */
const idsOf = (rules) => rules.map((rule) => rule.value);

/**
 * An id that means no rule is listed too, so that it can be unticked.
 * @param {Control} control
 * @returns {Rule[]}
 */
function rulesNamedBy({ value, choices }) {
  const known = /** @type {Rule[]} */ (choices ?? []);
  const missing = (/** @type {string} */ id) => ({ value: id, label: `${id} (no such rule)`, path: id, depth: known[0]?.depth ?? 0 });
  return [value || []].flat().map((id) => known.find((rule) => rule.value === id) ?? missing(id));
}
