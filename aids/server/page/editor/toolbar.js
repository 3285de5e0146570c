// In the header: whether all is saved, undo and redo.
import { travel } from "./commands.js";
import { current } from "./current.js";
import { byId, element, onPress, setAvailable } from "./markup.js";
import { drafts, isSaving, saving } from "./saving.js";

const status = byId("save-status");

function saveStatus() {
  const { editing } = current;
  if (drafts.some((draft) => draft.problem)) return { tone: "unsaved", words: "Not saved" };
  if (isSaving()) return { tone: "saving", words: "Saving…" };
  if (!editing) return { tone: "none", words: "" };
  if (!editing.exists) return { tone: "none", words: "Unchanged", more: `: changes will go in ${editing.file}` };
  return { tone: "saved", words: "Saved", more: ` in ${editing.savedIn}` };
}

export function showTools() {
  const { tone, words, more = "" } = saveStatus();
  status.dataset.tone = tone;
  status.title = words + more;
  status.replaceChildren(words, element("span", {}, more));
  setAvailable(byId("undo"), Boolean(current.editing?.canUndo));
  setAvailable(byId("redo"), Boolean(current.editing?.canRedo));
}

function travelFor(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return null;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : null;
}

document.addEventListener("keydown", (event) => {
  const op = travelFor(event);
  // The browser's own undo serves better in the YAML, where it is finer, and for typing that the file doesn't have.
  const isBrowsers = event.target.closest("dialog, #yaml-text") || drafts.some((draft) => draft.problem);
  if (!op || isBrowsers || !current.editing) return;
  event.preventDefault();
  if (isSaving() || byId(op).ariaDisabled !== "true") travel(op);
});

onPress(byId("undo"), () => travel("undo"));
onPress(byId("redo"), () => travel("redo"));
saving.addEventListener("change", showTools);
