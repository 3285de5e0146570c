// Turns the preview into the editor. main.js imports this only if the server allows editing.
import { choices, listen, noteEdit, refresh, remember } from "../session.js";
import { chooseRule, current, load, loadSoon } from "./current.js";
import { typeOnceOpen } from "./early-typing.js";
import "./expansions.js";
import { focusClicked, showWhetherOnPage } from "./form.js";
import "./game-tabs.js";
import { byId } from "./markup.js";
import "./menus.js";
import { showOverwritten } from "./notices.js";
import "./outline.js";
import "./reprints.js";
import { isSaving, saving, serve } from "./saving.js";
import { showStart } from "./start.js";
import { shownTab, showTab } from "./tabs.js";
import { showTools } from "./toolbar.js";
import { translationOf } from "./translations.js";
import { openYaml, showFaults } from "./yaml-pane.js";

let typedVersion = null; // of the file, if typing in this page was the last thing to change it
let shownVersion; // in the last state
let shownKey; // of the build in the last state
let isPictureCurrent = false;

function showState(state) {
  const isOtherGame = state.chosen.game !== current.game;
  // The server may tell of new house rules before it answers the change that made them.
  if (isOtherGame && isSaving() && state.editing?.file === current.editing?.file) return;
  if (state.editing?.exists && state.chosen.game !== choices.get("game")) remember("game", state.chosen.game);
  const hasFileChanged = isOtherGame || state.editing?.version !== shownVersion;
  const isSameBuild = Boolean(state.shown) && state.shown.key === shownKey;
  shownVersion = state.editing?.version;
  shownKey = state.shown?.key;
  Object.assign(current, { game: state.chosen.game, editing: state.editing, faults: state.faults });
  isPictureCurrent = Boolean(state.shown);
  if (state.shown) current.isAidBrief = state.shown.isBrief;
  if (isOtherGame) {
    Object.assign(current, { gameForm: null, outline: [], pathsOnPage: null });
    chooseRule("");
  } else if (state.editing?.version === typedVersion) {
    if (!isSameBuild) loadSoon(); // the watcher's news of our own save brings the same again
  } else {
    load();
  }
  serve(state.folder, [...state.lists.game, state.chosen.game], { hasFileChanged });
  byId("editor").hidden = !state.editing;
  showStart(state.start);
  showFaults();
  showOverwritten();
  showTools();
}

function showDetails({ faults, regions }) {
  // Under a fault the details are those of the last good picture.
  if (!isPictureCurrent) return;
  current.faults = faults;
  current.pathsOnPage = regions.flat().map(([path]) => path);
  showFaults();
  showWhetherOnPage();
}

function showStep({ before, after, draft }) {
  typedVersion = draft ? after.version : null;
  // The first change to a bundled game has made house rules for it, which are shown from now on.
  if (after.game === current.game && choices.get("game") === before.game) remember("game", after.game);
  showOverwritten();
  showTools();
  noteEdit();
  refresh();
}

/** Resolves to a function that focuses what was clicked, or to null if that has no field. */
async function openClicked({ path, cell }) {
  const focusTranslation = translationOf(path);
  if (focusTranslation) return focusTranslation;
  if (!(await chooseRule(path, { cell })) || !current.form) return null;
  if (shownTab() === "yaml" && current.form.line) {
    await openYaml(current.form.line);
    return null;
  }
  showTab("rules");
  return () => focusClicked(cell);
}

document.body.classList.add("editing");
byId("inspector").hidden = true;
listen("state", showState);
listen("details", showDetails);
listen("select", (clicked) => typeOnceOpen(openClicked(clicked)));
saving.addEventListener("saved", ({ detail }) => showStep(detail));
