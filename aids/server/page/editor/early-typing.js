// People type as soon as they have clicked, before the server has sent the form. An unseen field takes those keys meanwhile.
import { element } from "./markup.js";
import { tell } from "./notices.js";

/**
 * `opening` resolves to a function that focuses the field to type in, or to null if there is none after all.
 * What was typed until then goes in at that field's caret, and what followed a Tab goes into the next field.
 */
export async function typeOnceOpen(opening) {
  const focusedBefore = document.activeElement;
  const standIn = element("input", { className: "unseen early-typing", ariaLabel: "Opening the rule", tabIndex: -1 });
  const beforeTabs = [];
  standIn.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || event.shiftKey) return;
    event.preventDefault();
    beforeTabs.push(standIn.value);
    standIn.value = "";
  });
  document.body.append(standIn);
  standIn.focus({ preventScroll: true });
  try {
    const focusTarget = await opening;
    const typed = [...beforeTabs, standIn.value];
    const hasMovedOn = document.activeElement !== standIn;
    const focusedNow = hasMovedOn ? document.activeElement : null;
    if (focusTarget && (typed.some(Boolean) || !hasMovedOn)) {
      focusTarget();
      const [first, ...others] = typed;
      insert(first, document.activeElement);
      for (const words of others) insert(words, focusNext());
      focusedNow?.focus({ preventScroll: true });
    } else {
      refuse(typed.join(" "));
    }
  } finally {
    if (document.activeElement === standIn) focusedBefore.focus({ preventScroll: true });
    standIn.remove();
  }
}

/** As Tab does, which a script can't press. */
function focusNext() {
  const controls = [...document.querySelectorAll("input, textarea, select, button, summary")];
  const later = controls.slice(controls.indexOf(document.activeElement) + 1);
  const next = later.find((control) => control.tabIndex >= 0 && !control.disabled && control.checkVisibility());
  next?.focus();
  next?.select?.();
  return document.activeElement;
}

function insert(words, input) {
  if (!words || !input.setRangeText || input.readOnly || input.matches(".early-typing")) return refuse(words);
  input.setRangeText(words, input.selectionStart, input.selectionEnd, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function refuse(words) {
  if (words.trim()) tell(`There was no field to type in, so this wasn’t saved: “${words}”`);
}
