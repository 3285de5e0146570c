import { formAt, onNewForms } from "./current.js";
import { addressIn, indexAfter, isSamePlace, isSameValue, knownAfter, placeAfter } from "./places.js";
import { draftAt, saving, type } from "./saving.js";

/** @import { Known, Place, Step } from "./places.js" */

/** @type {Set<Field>} */
const fields = new Set();

/** Keeps one input and one place in the file in step, without ever disturbing someone who is typing. */
export class Field {
  /** @type {Place | null} */
  place = null;
  /** @type {Known} */
  #known = { value: "", version: "" };
  /** The file's version, if this field's typing was the last thing to change it. */
  #typedVersion = "";
  #spell = crypto.randomUUID();
  #isComposing = false;
  #onChange;

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {() => void} onChange Called whenever the input has a new value, from either side.
   */
  constructor(input, onChange = () => {}) {
    this.input = input;
    this.#onChange = onChange;
    input.addEventListener("input", () => this.#send());
    input.addEventListener("blur", () => this.endSpell());
    input.addEventListener("compositionstart", () => (this.#isComposing = true));
    input.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#send();
    });
    fields.add(this);
  }

  /**
   * The file has `value` in `place` at `version`.
   * @param {Place} place
   * @param {string} value
   * @param {string} version
   */
  show(place, value, version) {
    const isElsewhere = !this.place || !isSamePlace(this.place, place);
    if (this.#isComposing && !isElsewhere) return;
    // The file may give typing back a little tidied, such as without its last space. The field is then left as it is.
    const isOwnTyping = !isElsewhere && (version === this.#typedVersion || isSameValue(place, value, this.input.value));
    const draft = draftAt(place);
    if (isElsewhere) this.endSpell();
    if (version !== this.#typedVersion) this.#typedVersion = "";
    if (draft) this.#display(draft.value);
    else if (!isOwnTyping || document.activeElement !== this.input) this.#display(value);
    this.place = place;
    this.#known = { value, version, address: place.address, data: formAt(place)?.root.value };
  }

  /**
   * For a value that is chosen, not typed.
   * @param {string} value
   */
  enter(value) {
    this.input.value = value;
    this.#send();
  }

  /** What is typed from now on is another step of undo. */
  endSpell() {
    this.#spell = crypto.randomUUID();
  }

  dispose() {
    fields.delete(this);
  }

  /** @param {string} value */
  #display(value) {
    const { input } = this;
    if (input.value !== value) {
      const { selectionStart, selectionEnd, scrollTop, value: old } = input;
      input.value = value;
      if (document.activeElement === input && selectionStart !== null && selectionEnd !== null) {
        input.setSelectionRange(caretAfter(selectionStart, old, value), caretAfter(selectionEnd, old, value));
      }
      input.scrollTop = scrollTop;
    }
    this.#onChange();
  }

  #send() {
    this.#typedVersion = "";
    this.#onChange();
    if (this.place && !this.#isComposing) type(this.place, this.input.value, this.#known, this.#spell);
  }

  /** @param {Step & {draft?: {known: Known}}} step */
  #follow(step) {
    if (!this.place) return;
    this.#known = knownAfter(step, this.place, this.#known);
    this.place = placeAfter(step, this.place);
    const { draft } = step;
    const isOwn = draft && isSamePlace(draft.place, this.place);
    if (isOwn) this.#known = draft.known;
    this.#typedVersion = isOwn ? step.after.version : "";
  }

  /** If the new forms have this field's row somewhere else, the caret goes there once they are drawn. */
  #keepCaretInRow() {
    const { input, place } = this;
    const form = place?.address && formAt(place);
    if (!place || !form) return;
    const address = addressIn(this.#known, form.root.value);
    const { value, selectionStart, selectionEnd } = input;
    queueMicrotask(() => {
      if (document.activeElement !== input && document.activeElement !== document.body) return;
      // The input now shows another row, which the next key must not land in.
      if (!address) return draftAt(place) || input.blur();
      const moved = { ...place, address };
      const heir = [...fields].find((field) => field.place && isSamePlace(field.place, moved) && field.input.isConnected);
      if (!heir || heir === this) return;
      if (isSameValue(moved, heir.input.value, value)) heir.input.value = value;
      heir.input.focus();
      if (selectionStart !== null) heir.input.setSelectionRange(selectionStart, selectionEnd);
    });
  }

  static {
    saving.addEventListener("saved", (event) => {
      for (const field of fields) field.#follow(/** @type {CustomEvent} */ (event).detail);
    });
    onNewForms(() => {
      const focused = [...fields].find((field) => field.input === document.activeElement);
      if (focused) focused.#keepCaretInRow();
    });
  }
}

/**
 * A caret stays in its line when lines come or go above it.
 * @param {number} caret
 * @param {string} before
 * @param {string} after
 */
function caretAfter(caret, before, after) {
  const linesToCaret = before.slice(0, caret).split("\n");
  const column = linesToCaret[linesToCaret.length - 1].length;
  const lines = after.split("\n");
  const index = indexAfter(linesToCaret.length - 1, before.split("\n"), lines);
  if (index === null) return caret;
  const lineStart = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  return lineStart + Math.min(column, lines[index].length);
}
