// The widgets that hold others: groups of keys, lists, and values that take one of several forms.
import { typeOnceOpen } from "./early-typing.js";
import { arrange, isFilled, make, symbol, toolButton } from "./widget.js";

/** @import {Context, Control, Widget, WidgetMaker} from "./widget.js" */

/** More than this many things to add are offered only when asked for. */
const MOST_ADDS_IN_SIGHT = 2;
/** Those that a player has least need of. */
const LAST_KEYS = ["id", "format"];

/** @param {Control} control */
const isGiven = ({ value }) => (Array.isArray(value) ? value.length > 0 : isFilled(value));

/**
 * Room for one control, whose widget is made anew only when it is of another kind.
 * @param {Context} context
 */
function slot(context) {
  /** @type {Widget} */
  let widget;
  let kind = "";
  /** @param {Control} control */
  return (control) => {
    if (kind !== control.control) widget = context.draw(control);
    kind = control.control;
    return { element: widget.element, fill: () => widget.update(control) };
  };
}

/**
 * The common controls and those that have a value; then the rest, folded away, and drawn only when they are unfolded.
 * @param {Context} context
 */
export function partsOf(context) {
  const main = make("div", { className: "fields" });
  const rest = make("div", { className: "fields" });
  const summary = make("summary", {}, "More options");
  const fold = make("details", { className: "fold", hidden: true }, summary, rest);
  const element = make("div", { className: "parts" }, main, fold);
  /** @type {Map<string, {draw: ReturnType<typeof slot>, element?: HTMLElement}>} */
  const drawn = new Map();
  /** @type {Control[]} */
  let shown = [];

  /**
   * Nothing moves while it is being used.
   * @param {Control} part
   */
  function isInSight(part) {
    const old = drawn.get(part.key)?.element;
    if (part.isCommon || (old?.parentElement === main && old.contains(document.activeElement))) return true;
    return isGiven(part) && !(fold.open && old?.parentElement === rest);
  }

  /** @param {Control} part */
  function drawPart(part) {
    const entry = drawn.get(part.key) ?? { draw: slot(context) };
    const made = entry.draw(part);
    drawn.set(part.key, { ...entry, element: made.element });
    return made;
  }

  /** @param {Control[]} given */
  function update(given) {
    const parts = given.toSorted((one, other) => Number(LAST_KEYS.includes(one.key)) - Number(LAST_KEYS.includes(other.key)));
    shown = parts;
    const inSight = parts.filter(isInSight).sort((one, other) => Number(other.isCommon) - Number(one.isCommon));
    const folded = parts.filter((part) => !inSight.includes(part) && !part.readOnly);
    const [upper, lower] = [inSight.map(drawPart), fold.open ? folded.map(drawPart) : []];
    arrange(main, upper.map((made) => made.element));
    arrange(rest, lower.map((made) => made.element));
    for (const [key, entry] of drawn) {
      if (!element.contains(entry.element ?? null)) drawn.delete(key);
    }
    for (const made of [...upper, ...lower]) made.fill();
    fold.hidden = !folded.length;
    summary.dataset.holds = folded.map((part) => part.label).join(", ");
  }

  fold.addEventListener("toggle", () => update(shown));
  return { element, update };
}

/** @type {WidgetMaker} */
export function groupWidget(context) {
  const parts = context.parts();
  return { element: parts.element, update: (control) => parts.update((control.parts ?? []).flatMap(besideItsName)) };
}

/**
 * The keys of a thing that the player has named stand beside its name.
 * @param {Control} part
 */
const besideItsName = (part) => (part.key === "value" && part.control === "group" ? (part.parts ?? []) : [part]);

/**
 * Buttons that add things. Many are folded behind one.
 * @param {(value: any) => void} add
 */
function adder(add) {
  const opener = make("button", { className: "add", ariaExpanded: "false" });
  const offers = make("div", { className: "offers" });
  const element = make("div", { className: "adder" }, opener, offers);
  let listed = "";

  /** @param {boolean} isOpen */
  function open(isOpen) {
    if (!isOpen && offers.contains(document.activeElement) && !opener.hidden) opener.focus();
    opener.ariaExpanded = String(isOpen);
    offers.hidden = !isOpen && !opener.hidden;
  }

  /**
   * @param {NonNullable<Control["adds"]>} adds
   * @param {string} words for the button that unfolds them
   */
  function update(adds, words) {
    if (listed === JSON.stringify([adds, words])) return;
    listed = JSON.stringify([adds, words]);
    element.hidden = !adds.length;
    opener.hidden = adds.length <= MOST_ADDS_IN_SIGHT;
    opener.replaceChildren(symbol("add"), words);
    const buttons = adds.map(({ label, value }) => {
      const button = opener.hidden ? make("button", { className: "add" }, symbol("add"), addingWords(label)) : make("button", {}, label);
      button.addEventListener("click", () => {
        open(false);
        add(value);
      });
      return button;
    });
    offers.replaceChildren(...buttons);
    open(false);
  }

  opener.addEventListener("click", () => open(opener.ariaExpanded !== "true"));
  element.addEventListener("keydown", ({ key }) => key === "Escape" && open(false));
  return { element, update, focus: () => (opener.hidden ? offers.querySelector("button") : opener)?.focus() };
}

/** @param {string} label */
const addingWords = (label) => `Add ${/^[aeiou]/i.test(label) ? "an" : "a"} ${label.toLowerCase()}`;

/**
 * A single value is a line, and a name with a single value is a pair. Anything larger is a card.
 * @param {Control} item
 */
function shapeOf({ parts }) {
  if (!parts) return "line";
  const [name, value] = parts;
  const isSingle = (/** @type {Control} */ one) => !(one.control === "either" ? one.parts?.[0] : one)?.parts;
  return parts.length === 2 && name.key === "name" && isSingle(value) ? "pair" : "card";
}

/**
 * One item of a list, with the buttons that move and remove it.
 * @param {Context} context
 * @param {{move: (by: number) => void, remove: () => void}} actions
 */
function itemRow(context, actions) {
  const draw = slot(context);
  const buttons = {
    up: toolButton("up", "Move up", () => actions.move(-1)),
    down: toolButton("down", "Move down", () => actions.move(1)),
    remove: toolButton("remove", "Remove", actions.remove),
  };
  const tools = make("div", { className: "item-tools" }, ...Object.values(buttons));
  const element = make("div", { className: "item" });

  /**
   * @param {Control} part
   * @param {number} index
   * @param {Control} list
   */
  function update(part, index, list) {
    const count = list.parts?.length ?? 0;
    const isBlock = typeof part.address.at(-1) === "string";
    const made = draw(part);
    arrange(element, [made.element, tools]);
    made.fill();
    element.dataset.shape = isBlock ? "block" : shapeOf(part);
    const kind = part.label.toLowerCase();
    const name = part.value?.name || (isBlock ? kind : `${kind} ${index + 1}`);
    buttons.up.ariaLabel = `Move ${name} up`;
    buttons.down.ariaLabel = `Move ${name} down`;
    buttons.remove.ariaLabel = `Remove ${name}`;
    buttons.up.ariaDisabled = String(index === 0);
    buttons.down.ariaDisabled = String(index === count - 1);
    buttons.up.hidden = buttons.down.hidden = count === 1;
    // A rule always has a text to type in.
    const isOnlyText = part.key === "text" && list.parts?.filter(({ key }) => key === "text").length === 1 && (count === 1 || !part.value);
    tools.hidden = Boolean(list.readOnly || list.isFixed || context.form.readOnly) || isOnlyText;
  }
  return { element, update, buttons };
}

/**
 * An item is offered no name that another has.
 * @type {(item: Control, items: Control[]) => Control}
 */
function withFreeNames(item, items) {
  const [name, ...rest] = item.parts ?? [];
  if (name?.key !== "name" || !name.choices) return item;
  const taken = items.filter((other) => other !== item).map((other) => other.parts?.[0].value);
  return { ...item, parts: [{ ...name, choices: name.choices.filter(({ value }) => !taken.includes(value)) }, ...rest] };
}

/** @type {WidgetMaker} */
export function listWidget(context) {
  /** @type {Control} */
  let list;
  let isRearranging = false;
  /** @type {ReturnType<typeof itemRow>[]} */
  const rows = [];
  const items = make("div", { className: "items" });
  const adding = adder(add);
  const element = make("div", { className: "list", role: "group" }, items, adding.element);

  /** @param {any} value */
  function add(value) {
    const address = [...list.address, rows.length];
    typeOnceOpen(context.insert(address, value).then((isDone) => (isDone ? () => context.focus(address) : null)));
  }

  /**
   * Until the list is drawn anew, its buttons stand by items that are no longer there.
   * @param {() => Promise<boolean>} operation
   */
  async function rearrange(operation) {
    if (isRearranging) return false;
    isRearranging = true;
    return operation().finally(() => (isRearranging = false));
  }

  /** @param {number} index */
  function actionsAt(index) {
    return {
      /** @param {number} by */
      async move(by) {
        const isMoved = await rearrange(() => context.move([...list.address, index], index + by));
        if (isMoved) rows[index + by]?.buttons[by < 0 ? "up" : "down"].focus();
      },
      async remove() {
        await rearrange(() => context.remove([...list.address, index]));
        if (document.activeElement === document.body) adding.focus();
      },
    };
  }

  /** @param {Control} control */
  function update(control) {
    list = control;
    const parts = control.parts ?? [];
    rows.splice(parts.length);
    while (rows.length < parts.length) rows.push(itemRow(context, actionsAt(rows.length)));
    arrange(items, rows.map((row) => row.element));
    parts.forEach((part, index) => rows[index].update(withFreeNames(part, parts), index, control));
    element.ariaLabel = control.label;
    const adds = control.readOnly || context.form.readOnly ? [] : (control.adds ?? []);
    adding.update(adds, adds.some(({ value }) => value?.table) ? "Add a table, a picture, a note…" : "Add…");
  }
  return { element, update };
}

/** @type {WidgetMaker} */
export function eitherWidget(context) {
  const draw = slot(context);
  const others = make("p", { className: "note other-forms" });
  const element = make("div", { className: "either" });
  let listed = "";

  /** @param {Control} control */
  function update(control) {
    const made = (control.parts ?? []).slice(0, 1).map((part) => draw({ ...part, label: control.label, isCommon: true }));
    arrange(element, [...made.map((one) => one.element), others]);
    for (const one of made) one.fill();
    const { address, adds = [] } = control;
    others.hidden = Boolean(control.readOnly || context.form.readOnly) || !adds.length;
    if (listed === JSON.stringify([address, adds])) return;
    listed = JSON.stringify([address, adds]);
    const buttons = adds.map(({ label, value }) => {
      const onclick = () => typeOnceOpen(context.set(address, value).then((isDone) => (isDone ? () => context.focus(address) : null)));
      return make("button", { className: "link", onclick }, label);
    });
    others.replaceChildren("Or:", ...buttons);
  }
  return { element, update };
}
