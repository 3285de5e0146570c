// The widgets for one value: typed, chosen or ticked.
import { iconAddress, pickIcon } from "./icon-picker.js";
import { address } from "./requests.js";
import { make, newId } from "./widget.js";

/** @import {Context, Control, WidgetMaker} from "./widget.js" */

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Control} control
 */
function describe(input, control) {
  input.ariaLabel = control.label;
  input.placeholder = control.placeholder || (control.isCommon && control.key ? control.help : "");
}

/**
 * Printed words. Even those of one line wrap, so that none is out of sight.
 * @type {WidgetMaker}
 */
export function textWidget(context) {
  const input = make("textarea", { rows: 1 });
  const binding = context.bind(input);
  let isOneLine = false;
  input.dataset.markup = "";
  // Not at keydown, so that a list of completions has had the key first.
  input.addEventListener("beforeinput", (event) => {
    if (!isOneLine || event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    input.dispatchEvent(new CustomEvent("entered", { bubbles: true }));
  });
  return {
    element: input,
    update(control) {
      isOneLine = control.control === "words";
      describe(input, control);
      binding.show(control);
    },
  };
}

/**
 * A word or a number. A number may have a unit, or be a word such as "auto".
 * @type {WidgetMaker}
 */
export function lineWidget(context) {
  const input = make("input", { autocomplete: "off", spellcheck: false });
  const binding = context.bind(input);
  const suggestions = make("datalist", { id: newId() });
  input.setAttribute("list", suggestions.id);
  return {
    element: make("div", {}, input, suggestions),
    update(control) {
      describe(input, control);
      if (control.least !== undefined) input.placeholder = control.placeholder || `${control.least} to ${control.most}`;
      // A heading that is half typed stops its spreadsheet being read. The last suggestions stand meanwhile.
      if (control.choices) fillOptions(suggestions, control.choices);
      binding.show(control);
    },
  };
}

/**
 * An unchanged list is left alone, in case it is open.
 * @param {HTMLElement} menu
 * @param {{value: string, label: string}[]} choices
 */
function fillOptions(menu, choices) {
  const listed = JSON.stringify(choices);
  if (menu.dataset.listed !== listed) menu.replaceChildren(...choices.map(({ value, label }) => make("option", { value }, label)));
  menu.dataset.listed = listed;
}

/**
 * For a value that is chosen. It is saved as typing is, so it is kept while the editor is stopped.
 * @param {Context} context
 * @param {(value: string) => void} show
 */
export function chosenValue(context, show) {
  const input = make("input", { type: "hidden" });
  return { input, ...context.bind(input, () => show(input.value)) };
}

/**
 * The choices, with one for leaving the key out. The default stands for that, where it is among them. An item's name can't be left out.
 * @param {Control} control
 * @param {string} value
 */
function menuOf({ key, choices = [], placeholder }, value) {
  if (key === "name" || choices.some((choice) => choice.value === "")) return choices;
  const usual = choices.find((choice) => [choice.value, choice.label].includes(placeholder) && choice.value !== value);
  return [{ value: "", label: usual?.label ?? (value ? "As usual" : placeholder || "As usual") }, ...choices.filter((choice) => choice !== usual)];
}

/** @type {WidgetMaker} */
export function choiceWidget(context) {
  /** @type {Control} */
  let shown;
  const menu = make("select");
  const chosen = chosenValue(context, (value) => {
    const choices = menuOf(shown, value);
    fillOptions(menu, choices.some((choice) => choice.value === value) ? choices : [...choices, { value, label: value }]);
    menu.value = value;
  });
  menu.addEventListener("change", () => chosen.enter(menu.value));
  return {
    element: make("div", {}, menu, chosen.input),
    update(control) {
      shown = control;
      menu.ariaLabel = control.label;
      chosen.show(control);
      menu.disabled = chosen.input.readOnly;
    },
  };
}

const OTHER = "\0";

/**
 * A menu, whose last choice is to type something else.
 * @type {WidgetMaker}
 */
export function namedWidget(context) {
  /** @type {Control} */
  let shown;
  const menu = make("select");
  const input = make("input", { autocomplete: "off", spellcheck: false });
  const binding = context.bind(input, () => {
    const choices = menuOf(shown, input.value);
    const isTyping = document.activeElement === input || (document.activeElement === menu && menu.value === OTHER);
    input.hidden = !isTyping && choices.some((choice) => choice.value === input.value);
    fillOptions(menu, [...choices, { value: OTHER, label: "Something else…" }]);
    menu.value = input.hidden ? input.value : OTHER;
  });
  menu.addEventListener("change", () => {
    if (menu.value === OTHER) input.hidden = false;
    else binding.enter(menu.value);
  });
  return {
    element: make("div", { className: "named" }, menu, input),
    update(control) {
      shown = control;
      menu.ariaLabel = control.label;
      input.ariaLabel = `${control.label}, typed`;
      input.title = control.help;
      binding.show(control);
      menu.disabled = input.readOnly;
    },
  };
}

/** @type {WidgetMaker} */
export function switchWidget(context) {
  let isUsuallyOn = false;
  const box = make("input", { type: "checkbox" });
  const words = make("span");
  const chosen = chosenValue(context, (value) => (box.checked = value ? value === "true" : isUsuallyOn));
  box.addEventListener("change", () => chosen.enter(box.checked === isUsuallyOn ? "" : String(box.checked)));
  return {
    element: make("div", {}, make("label", { className: "tick" }, box, words), chosen.input),
    update(control) {
      isUsuallyOn = control.placeholder === "true";
      words.textContent = control.label;
      chosen.show(control);
      box.disabled = chosen.input.readOnly;
    },
  };
}

/** @type {WidgetMaker} */
export function iconWidget(context) {
  let label = "";
  const picture = make("img", { alt: "", hidden: true, onerror: () => (picture.hidden = true) });
  const name = make("span");
  const button = make("button", { className: "chooser" }, picture, name);
  const chosen = chosenValue(context, (value) => {
    name.textContent = value || "Choose…";
    button.ariaLabel = `${label}: ${name.textContent}`;
    const source = value && iconAddress(value);
    if ((picture.getAttribute("src") ?? "") === source) return;
    picture.hidden = !value;
    picture.src = source;
  });
  button.addEventListener("click", async () => {
    const picked = await pickIcon({ canClear: Boolean(chosen.input.value) });
    if (picked !== null) chosen.enter(picked);
  });
  return {
    element: make("div", {}, button, chosen.input),
    update(control) {
      label = control.label;
      chosen.show(control);
      button.disabled = chosen.input.readOnly;
    },
  };
}

/**
 * The themes as pictures, and under them what may be changed in the chosen one.
 * @type {WidgetMaker}
 */
export function themeWidget(context) {
  const name = newId();
  let usual = "";
  const rest = context.parts();
  const gallery = make("div", { className: "themes", role: "radiogroup" });
  const chosen = chosenValue(context, (value) => {
    for (const radio of gallery.querySelectorAll("input")) radio.checked = radio.value === (value || usual);
  });
  gallery.addEventListener("change", ({ target }) => chosen.enter(/** @type {HTMLInputElement} */ (target).value));

  /** @param {{value: string, label: string}} choice */
  function tile({ value, label }) {
    const picture = value ? make("img", { alt: "", loading: "lazy", src: address("/theme", context.form.game, { name: value }) }) : "";
    return make("label", {}, picture, make("span", {}, make("input", { type: "radio", name, value }), label));
  }
  return {
    element: make("div", { className: "theme" }, gallery, chosen.input, rest.element),
    update({ label, parts = [] }) {
      const base = /** @type {Control} */ (parts.find((part) => part.key === "extends"));
      // A game that names no theme is plain, and an aid has that of its game.
      usual = base.address.length === 2 ? "plain" : "";
      const choices = [...(usual ? [] : [{ value: "", label: "The game’s own" }]), ...(base.choices ?? [])];
      const isBundled = choices.some((choice) => choice.value === base.value);
      if (gallery.dataset.listed !== JSON.stringify(choices)) gallery.replaceChildren(...choices.map(tile));
      gallery.dataset.listed = JSON.stringify(choices);
      gallery.ariaLabel = label;
      chosen.show(base);
      const file = { control: "word", label: "Theme file", help: "A theme of your own.", choices: [], placeholder: "", isCommon: false };
      const colors = (parts.find((part) => part.key === "colors")?.parts ?? []).map((color) => ({
        ...color,
        label: `${color.label} colour`,
        isCommon: color.isCommon && base.address.length === 2,
      }));
      const others = parts.filter((part) => part !== base && part.key !== "colors");
      rest.update([...colors, ...others, { ...base, ...file, value: isBundled ? "" : base.value }]);
    },
  };
}
