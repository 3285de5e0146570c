// The game and the rule that are being edited, as the server last described them.
import { select } from "../selection.js";
import { isBuilding } from "../session.js";
import { placeAfter } from "./places.js";
import { address, request, STATUS } from "./requests.js";
import { isSaving, noteForms, saving, settled, versionAfter } from "./saving.js";

/** While keys are coming, the server's time goes to the picture; the outline and the form catch up after this pause. */
const PAUSE_IN_TYPING_MS = 250;

export const current = {
  game: null,
  editing: null, // as in the state
  faults: [],
  pathsOnPage: null, // of the rules on the aid that is shown, once they are known
  isAidBrief: false, // whether that aid prints short forms
  path: "",
  form: null, // of the rule at `path`; null if there is none, or it has been removed
  gameForm: null, // of the game itself
  wantsGameForm: false, // it is loaded only while a tab shows it
  outline: [],
  isReadable: true,
};

const loadListeners = [];
const newFormListeners = [];
let newestLoad = 0;
let stepsSaved = 0;
let laterLoad;
let loading = Promise.resolve();

/** A listener gets {isStale: true} if the server had nothing newer to give, and its `failure` if it gave a reason. */
export const onLoad = (listener) => loadListeners.push(listener);
/** For when the forms are loaded, and not yet drawn. */
export const onNewForms = (listener) => newFormListeners.push(listener);
/** @type {(place: {game: string, rule?: string}) => any} */
export const formAt = (place) => forms().find((form) => form.game === place.game && form.path === place.rule);
const forms = () => [current.form, current.gameForm].filter(Boolean);
export const currentEntry = () => current.outline.find((entry) => entry.path === current.path);

/** Resolves to false if another rule was chosen meanwhile. */
export async function chooseRule(path, options = {}) {
  current.path = path;
  select(path, options);
  await load();
  return current.path === path;
}

export function loadSoon() {
  clearTimeout(laterLoad);
  laterLoad = setTimeout(() => (isSaving() || isBuilding() ? loadSoon() : load()), PAUSE_IN_TYPING_MS);
}

/** Resolves once the newest load is done. */
export async function load() {
  clearTimeout(laterLoad);
  loading = loadOnce(++newestLoad);
  let awaited;
  while (awaited !== loading) {
    awaited = loading;
    await awaited;
  }
}

async function loadOnce(number) {
  await settled();
  if (number !== newestLoad || !current.editing) return;
  const { game, path } = current;
  const stepsBefore = stepsSaved;
  const [outline, rule, ofGame] = await Promise.all([
    request(address("/outline", game)),
    path ? request(address("/rule", game, { path })) : null,
    current.wantsGameForm ? request(address("/rule", game, { path: "" })) : null,
  ]);
  await settled();
  if (number !== newestLoad) return;
  // These answers may be from before that step, or from after it.
  if (stepsBefore !== stepsSaved) return loadOnce(number);
  const failed = outline.status === STATUS.ok ? [rule, ofGame].find((one) => one?.status === STATUS.unreachable) : outline;
  if (failed) return showUnloaded(failed.body.message);

  const rules = outline.body.rules;
  current.isReadable = outline.body.isReadable;
  if (!current.isReadable) return showUnloaded();
  const renamed = renamedTo(path, current.outline, rules);
  current.outline = rules;
  if (renamed) {
    current.path = renamed;
    select(renamed, {});
    return loadOnce(number);
  }
  current.form = rule?.status === STATUS.ok ? { ...rule.body, game } : null;
  current.gameForm = ofGame?.status === STATUS.ok ? { ...ofGame.body, game } : null;
  noteForms(forms());
  for (const listener of [...newFormListeners, ...loadListeners]) listener();
}

/** The form stays as it is, so that typing can go on, unless it is of another rule than the one now chosen. */
function showUnloaded(failure = "") {
  if (current.form?.game !== current.game || current.form.path !== current.path) current.form = null;
  if (current.gameForm?.game !== current.game) current.gameForm = null;
  for (const listener of loadListeners) listener({ isStale: true, failure });
}

/** A title that is undone, or changed in the YAML, changes a path. The rule is still at the same spot in the outline. */
function renamedTo(path, oldRules, newRules) {
  const index = oldRules.findIndex((entry) => entry.path === path);
  if (index < 0 || oldRules.length !== newRules.length || newRules.some((entry) => entry.path === path)) return null;
  const candidate = newRules[index].path;
  return oldRules.some((entry) => entry.path === candidate) ? null : candidate;
}

saving.addEventListener("saved", ({ detail: step }) => {
  stepsSaved += 1;
  if (step.before.game !== current.game) return;
  const { rule } = placeAfter(step, { game: current.game, rule: current.path });
  for (const form of forms()) {
    const moved = placeAfter(step, { game: form.game, rule: form.path });
    Object.assign(form, { version: versionAfter(step, form.game, form.version), game: moved.game, path: moved.rule });
  }
  current.editing = { ...current.editing, ...step.editing };
  current.game = step.after.game;
  if (rule === current.path) return;
  current.path = rule;
  current.pathsOnPage = null;
  select(rule, {});
});
