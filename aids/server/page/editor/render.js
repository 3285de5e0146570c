// Draws a form from the server's description of it, and gives its widgets their way to the file.
import { colorWidget } from "./colors.js";
import { change } from "./commands.js";
import { Field } from "./field.js";
import { flowWidget } from "./flows.js";
import { eitherWidget, groupWidget, listWidget, partsOf } from "./holders.js";
import { choiceWidget, iconWidget, lineWidget, namedWidget, switchWidget, textWidget, themeWidget } from "./inputs.js";
import { imageWidget, pictureWidget } from "./pictures.js";
import { rulesWidget } from "./rule-ticks.js";
import { tableWidget } from "./tables.js";
import "./text-tools.js";
import { isFilled, make, newId } from "./widget.js";

/** @import {Address, Binding, Context, Control, Form, Widget, WidgetMaker} from "./widget.js" */

/** @type {Record<string, WidgetMaker>} */
export const WIDGETS = {
  words: textWidget,
  paragraphs: textWidget,
  word: lineWidget,
  number: lineWidget,
  named: namedWidget,
  switch: switchWidget,
  choice: choiceWidget,
  color: colorWidget,
  icon: iconWidget,
  picture: pictureWidget,
  file: pictureWidget,
  rules: rulesWidget,
  theme: themeWidget,
  group: groupWidget,
  list: listWidget,
  either: eitherWidget,
  table: tableWidget,
  flow: flowWidget,
  image: imageWidget,
};

const TYPED_IN = "textarea, input:not([type=hidden], [type=file])";
const FOCUSABLE = `${TYPED_IN}, select, button`;
/** A table sizes its own cells. */
const GROWN = "textarea:not(.cell)";
const GROWS_BY_ITSELF = CSS.supports("field-sizing", "content");

/** @param {Element} input */
function grow(input) {
  if (GROWS_BY_ITSELF || !input.matches(GROWN) || !(input instanceof HTMLElement) || !input.offsetParent) return;
  // While it is low, the pane is short, and may scroll back.
  const pane = /** @type {HTMLElement} */ (input.closest("aside"));
  const { scrollTop } = pane;
  input.style.height = "0";
  input.style.height = `${input.scrollHeight + input.offsetHeight - input.clientHeight}px`;
  pane.scrollTop = scrollTop;
}

// Text wraps anew in another width, and can't be measured until it is unfolded.
const widths = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(({ target }) => grow(target))));

/**
 * A widget with its label, its help, and the reason why it can't be changed.
 * @param {Widget} inner
 * @param {Context} context
 * @returns {Widget}
 */
function labelled(inner, context) {
  const label = make("span", { className: "label" });
  const help = make("p", { className: "note help", id: newId() });
  const reason = make("p", { className: "why" });
  const element = make("div", { className: "field" }, label, inner.element, help, reason);
  const target = () => /** @type {HTMLElement} */ (inner.element.querySelector(FOCUSABLE) ?? inner.element);
  label.addEventListener("click", () => target().focus());

  /** @param {Control} control */
  function update(control) {
    Object.assign(element.dataset, { control: control.control, key: control.key, address: JSON.stringify(control.address) });
    label.textContent = control.label;
    label.title = help.textContent = control.help;
    help.hidden = !control.help;
    element.classList.toggle("unfilled", !isFilled(control.value) && !control.parts?.length);
    reason.textContent = control.readOnly;
    // Where the reason is the same for all the parts, it is said once.
    const isSaidAbove = control.readOnly === context.form.readOnly;
    reason.hidden = !control.readOnly || isSaidAbove || Boolean(control.parts?.some((part) => part.readOnly === control.readOnly));
    inner.update(control);
    if (!control.parts) target().setAttribute("aria-describedby", help.id);
  }
  return { element, update };
}

/** @implements {Context} */
export class Renderer {
  /** @type {Map<HTMLInputElement | HTMLTextAreaElement, Field>} */
  #fields = new Map();
  #area;
  form = /** @type {Form} */ (/** @type {unknown} */ (null));

  /** @param {HTMLElement} area holds all that this draws */
  constructor(area) {
    this.#area = area;
  }

  /**
   * @param {Form} form
   * @param {() => void} updateWidgets
   */
  show(form, updateWidgets) {
    this.form = form;
    updateWidgets();
    for (const [input, field] of this.#fields) {
      if (input.isConnected) continue;
      field.dispose();
      widths.unobserve(input);
      this.#fields.delete(input);
    }
  }

  /** @type {Context["bind"]} */
  bind = (input, onChange = () => {}) => {
    const field = new Field(input, () => {
      onChange();
      grow(input);
    });
    this.#fields.set(input, field);
    if (!GROWS_BY_ITSELF && input.matches(GROWN)) widths.observe(input);
    /** @type {Binding} */
    const binding = {
      show: ({ address, value, label, readOnly }) => {
        const { game, path, version, root } = this.form;
        input.readOnly = Boolean(readOnly || this.form.readOnly);
        input.dataset.address = JSON.stringify(address);
        field.show({ game, rule: path, address, label, title: root.value.title ?? "" }, value ?? "", version);
      },
      enter(value) {
        field.endSpell();
        field.enter(value);
      },
    };
    return binding;
  };

  /** @type {Context["draw"]} */
  draw = (control) => labelled(WIDGETS[control.control](this), this);

  /** @type {Context["parts"]} */
  parts = () => partsOf(this);

  /** @type {Context["set"]} */
  set = (address, value) => change(this.form, { op: "set", address, value });

  /** @type {Context["insert"]} */
  insert = (address, value) => change(this.form, { op: "insert", address, value });

  /** @type {Context["remove"]} */
  remove = (address) => change(this.form, { op: "remove", address });

  /** @type {Context["move"]} */
  move = (address, to) => change(this.form, { op: "move", address, to });

  /**
   * Selects what the input holds, so that typing replaces it.
   * @type {Context["focus"]}
   */
  focus = (address) => {
    const target = this.inputAt(address);
    for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    target?.focus();
    if (target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) target.select();
    return Boolean(target);
  };

  /**
   * The first at or under an address. One to type in comes before a button.
   * @param {Address} address
   */
  inputAt(address) {
    const start = JSON.stringify(address).replace(/]$/, ",");
    const within = [...this.#area.querySelectorAll("[data-address]")].filter((one) =>
      one.getAttribute("data-address")?.replace(/]$/, ",").startsWith(start),
    );
    const inputs = within.flatMap((one) => (one.matches(FOCUSABLE) ? [one] : [...one.querySelectorAll(FOCUSABLE)]));
    const shown = /** @type {HTMLElement[]} */ (inputs.filter((input) => !input.closest("[hidden]")));
    return shown.find((input) => input.matches(TYPED_IN)) ?? shown[0];
  }
}
