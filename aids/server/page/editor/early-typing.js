// People type as soon as they have clicked, before the server has sent the form. An unseen field takes those keys meanwhile.
import { element } from "./markup.js";
import { tell } from "./notices.js";

/**
 * `opening` resolves to a function that focuses the field to type in, or to null if there is none after all.
 * What was typed until then goes in at that field's caret.
 */
export async function typeOnceOpen(opening) {
  const focusedBefore = document.activeElement;
  const standIn = element("input", { className: "unseen early-typing", ariaLabel: "Opening the rule", tabIndex: -1 });
  document.body.append(standIn);
  standIn.focus({ preventScroll: true });
  try {
    const focusTarget = await opening;
    const hasMovedOn = document.activeElement !== standIn;
    const focusedNow = hasMovedOn ? document.activeElement : null;
    if (focusTarget && (standIn.value || !hasMovedOn)) {
      focusTarget();
      insert(standIn.value, document.activeElement);
      focusedNow?.focus({ preventScroll: true });
    } else {
      refuse(standIn.value);
    }
  } finally {
    if (document.activeElement === standIn) focusedBefore.focus({ preventScroll: true });
    standIn.remove();
  }
}

function insert(words, input) {
  if (!words || !input.setRangeText || input.readOnly || input.matches(".early-typing")) return refuse(words);
  input.setRangeText(words, input.selectionStart, input.selectionEnd, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function refuse(words) {
  if (words) tell(`There was no field to type in, so this wasn’t saved: “${words}”`);
}
