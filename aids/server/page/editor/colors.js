// A colour: left as it would be, one of the named ones, or any at all.
import { chosenValue } from "./inputs.js";
import { address, request } from "./requests.js";
import { make, newId } from "./widget.js";

/** @import {Control, WidgetMaker} from "./widget.js" */

/** @type {Promise<{name: string, hex: string}[]> | null} */
let named = null;

/**
 * @param {string} game
 * @returns {Promise<{name: string, hex: string}[]>}
 */
async function loadNamed(game) {
  const { body } = await request(address("/icons", game, { q: "" }));
  if (!body.colors) named = null;
  return body.colors ?? [];
}

/**
 * As #rrggbb, which is all that the browser's own picker takes.
 * @param {string} color
 */
function hexOf(color) {
  const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  pen.fillStyle = color;
  return String(pen.fillStyle);
}

/**
 * A rule's or an aid's own colour has its swatches in sight. Elsewhere, where there may be many, a button unfolds them.
 * @type {WidgetMaker}
 */
export function colorWidget(context) {
  /** @type {Control} */
  let shown;
  const name = newId();
  const usual = swatch("", "Inherited");
  const radios = make("div", { role: "radiogroup" }, usual);
  const anyColor = make("input", { type: "color", ariaLabel: "Any colour", title: "Any colour" });
  const swatches = make("div", { className: "swatches" }, radios, anyColor);
  const [sample, words] = [make("i"), make("span")];
  const opener = make("button", { className: "chooser", ariaExpanded: "false" }, sample, words);
  const chosen = chosenValue(context, showChosen);

  /**
   * @param {string} value
   * @param {string} title
   */
  function swatch(value, title) {
    const radio = make("input", { type: "radio", name, value, ariaLabel: title, title });
    radio.style.setProperty("--swatch", value);
    return radio;
  }

  function showChosen() {
    const { value, readOnly } = chosen.input;
    const inherited = shown.address.length === 1 && context.form.path ? context.form.inheritedColor : shown.placeholder;
    const usualColor = CSS.supports("color", inherited ?? "") ? inherited : "";
    usual.style.setProperty("--swatch", usualColor || "var(--edge)");
    for (const radio of radios.querySelectorAll("input")) radio.checked = radio.value === value;
    for (const input of [opener, ...swatches.querySelectorAll("input")]) input.disabled = readOnly;
    anyColor.classList.toggle("chosen", !radios.querySelector(":checked"));
    if (document.activeElement !== anyColor) anyColor.value = hexOf(value || usualColor);
    sample.style.background = value || usualColor;
    words.textContent = value || "As usual";
    opener.ariaLabel = `${shown.label}: ${words.textContent}`;
    swatches.hidden = !opener.hidden && opener.ariaExpanded !== "true";
  }

  opener.addEventListener("click", () => {
    opener.ariaExpanded = String(opener.ariaExpanded !== "true");
    showChosen();
  });
  radios.addEventListener("change", ({ target }) => chosen.enter(/** @type {HTMLInputElement} */ (target).value));
  // All the colours passed on the way to one are a single step of undo.
  anyColor.addEventListener("click", () => chosen.input.dispatchEvent(new Event("blur")));
  anyColor.addEventListener("input", () => {
    chosen.input.value = anyColor.value;
    chosen.input.dispatchEvent(new Event("input"));
  });
  (named ??= loadNamed(context.form.game)).then((colors) => {
    radios.append(...colors.map((color) => swatch(color.name, color.name)));
    if (shown) showChosen();
  });

  return {
    element: make("div", { className: "color" }, opener, swatches, chosen.input),
    update(control) {
      shown = control;
      const ownerDepth = control.address[0] === "aids" ? 2 : 0;
      opener.hidden = control.key === "color" && control.address.length === ownerDepth + 1;
      radios.ariaLabel = control.label;
      chosen.show(control);
    },
  };
}
