// Everything that changes the file waits in one queue, and goes to the server in order, one request at a time.
//
// A draft is typing that the file doesn't have yet:
//   {place, value, known, sent, spell, folder, problem}
// `place` is where the page shows it, and `known` what it was typed over; `sent` is a value whose answer may have been
// lost; `problem` is null, or {kind: "conflict", theirs}, {kind: "gone"}, {kind: "refused" or "failed", message}.
// A command is anything else. It is sent once, or not at all.
import { deferTo, isBuilding, refresh } from "../session.js";
import { addressIn, isSamePlace, isSameValue, isTranslation, knownAfter, placeAfter, readPlace, valueAt } from "./places.js";
import { address, post, postToAnyServer, renewToken, STATUS } from "./requests.js";
import { store, storedDrafts, unstore } from "./storage.js";

const RETRY_MS = 1500;
/** While a picture is being made, keys are saved together this often, so that saves don't take all the server's time. */
const GATHERING_MS = 250;
const CHANGED_ELSEWHERE = "The file has just been changed somewhere else, so that wasn’t done. Have a look, and try again.";

/** "change" whenever the queue does, and "saved" with a step, as places.js has it, and the new `editing`. */
export const saving = new EventTarget();
export const drafts = [];

const queue = [];
let served = null; // {folder, games} of the server that last answered
let working = null; // a promise, while the queue is being sent
let lastRun = null; // {spell, run, rule, version} of the last step, if it was typing
let shownForms = [];
let retrying;
let lastSentAt = -Infinity;
let endGathering = () => {};

const announce = (name, detail) => saving.dispatchEvent(new CustomEvent(name, { detail }));
const isFailure = ({ status }) => [STATUS.unreachable, STATUS.forbidden].includes(status) || status >= STATUS.serverError;
const isServed = (draft) => draft.folder === served.folder && served.games.includes(draft.place.game);

export const draftAt = (place) => drafts.find((draft) => isSamePlace(draft.place, place));
export const isSaving = () => working !== null;

export async function settled() {
  while (working) await working;
}

/** Takes up the typing that an earlier visit left unsaved, and tries again whatever the server couldn't take. */
export function serve(folder, games, { hasFileChanged }) {
  const isFirst = served === null;
  served = { folder, games };
  if (isFirst) drafts.push(...storedDrafts().filter(isServed));
  for (const draft of drafts) {
    const kind = draft.problem?.kind;
    if (isFirst || (kind && hasFileChanged)) enqueue(draft);
  }
}

/** Typing that isn't saved is shown in its own row, wherever a new form has that. */
export function noteForms(forms) {
  shownForms = forms;
  for (const draft of drafts) {
    const address = shownData(draft.place) && addressIn(draft.known, shownData(draft.place));
    if (address) draft.place = { ...draft.place, address };
  }
}

const shownData = ({ game, rule }) => shownForms.find((form) => form.game === game && form.path === rule)?.root.value;

/** `known` is from before this typing. One `spell` of typing is one step of undo. */
export function type(place, value, known, spell) {
  let draft = draftAt(place);
  if (!draft) {
    const origin = { id: crypto.randomUUID(), startedAt: Date.now(), folder: served.folder };
    draft = { ...origin, place, known, sent: null, problem: null };
    drafts.push(draft);
  }
  Object.assign(draft, { value, spell });
  store(draft);
  if (["conflict", "gone"].includes(draft.problem?.kind)) announce("change");
  else enqueue(draft);
}

/** Sends a draft over what the user has seen to be there. */
export function insist(draft, known, place = draft.place) {
  Object.assign(draft, { place, known, sent: null, problem: null });
  store(draft);
  enqueue(draft);
}

export function discard(draft) {
  for (const list of [drafts, queue]) {
    if (list.includes(draft)) list.splice(list.indexOf(draft), 1);
  }
  unstore(draft);
  announce("change");
}

/**
 * `place` is {game, rule}, and `version` the one that the user was looking at. `operationAt(place)` gives the
 * operation when its turn comes, as the rule may have moved by then. Resolves to the answer, {status, body}.
 */
export function command(place, version, operationAt) {
  return new Promise((resolve) => enqueue({ place, version, operationAt, resolve }));
}

function enqueue(entry) {
  if (!queue.includes(entry)) queue.push(entry);
  working ??= Promise.resolve().then(sendQueue);
  announce("change");
}

async function sendQueue() {
  while (queue.length) {
    if (isBuilding() && queue.length === 1 && !queue[0].operationAt) await gatherKeys();
    const [entry] = queue;
    lastSentAt = performance.now();
    if (entry?.operationAt) await sendCommand(entry);
    else if (entry) await sendDraft(entry);
  }
  working = null;
  announce("change");
}

function gatherKeys() {
  return new Promise((resolve) => {
    endGathering = resolve;
    setTimeout(resolve, lastSentAt + GATHERING_MS - performance.now());
  });
}

async function sendCommand(entry) {
  const operation = await entry.operationAt(entry.place);
  const body = { ...operation, version: entry.version, run: "" };
  const answer = operation ? await postToAnyServer(address("/edit", entry.place.game), body) : { status: null, body: {} };
  queue.shift();
  lastRun = null;
  if (answer.status === STATUS.conflict) answer.body.message = CHANGED_ELSEWHERE;
  if (answer.status === STATUS.ok) {
    const before = { game: entry.place.game, rule: operation.rule, version: entry.version };
    follow(before, operation, answer.body);
  }
  entry.resolve(answer);
}

/** Leaves the draft at the head of the queue if it should be sent again at once. */
async function sendDraft(draft) {
  if (!isServed(draft)) return fail(draft, "The editor is now running without this game. Start it again where it was.");
  const { place, value, known, spell } = draft;
  const { version } = known;
  const continues = lastRun?.spell === spell && lastRun.version === version;
  const { run, rule } = continues ? lastRun : { run: crypto.randomUUID(), rule: place.rule };
  const op = isTranslation(place) ? "translate" : "set";
  const operation = known.address ? { op, rule, address: known.address, value } : { op: "file", text: value };
  const answer = await post(address("/edit", place.game), { ...operation, version, run });
  if (answer.status === STATUS.ok) {
    lastRun = { spell, run, rule, version: answer.body.version };
    follow({ game: place.game, rule: place.rule, version }, operation, answer.body, draft);
  } else if (answer.status === STATUS.conflict) {
    lastRun = null;
    await reconcile(draft);
  } else if (isFailure(answer)) {
    lastRun = null;
    if (answer.status === STATUS.unreachable) draft.sent ??= value;
    // A new token means a new server, which may have been started in another folder: its state says.
    if (answer.status === STATUS.forbidden && (await renewToken())) await refresh();
    else fail(draft, answer.body.message);
  } else if (draft.value === value) {
    setAside(draft, { kind: "refused", message: answer.body.message });
  }
}

/** The server couldn't merge it with what has happened to the file. That matters only if the place itself has changed. */
async function reconcile(draft) {
  const { now, failure } = await readPlace(draft.place, draft.known);
  if (failure && isFailure(failure)) return fail(draft, failure.body.message);
  if (failure) return setAside(draft, { kind: "refused", message: failure.body.message });
  if (!now) return setAside(draft, { kind: "gone" });
  const ours = [draft.known.value, draft.sent, draft.value];
  const isOurs = ours.some((own) => own !== null && isSameValue(draft.place, own, now.value));
  if (!isOurs) return setAside(draft, { kind: "conflict", theirs: now });
  // The file changed and changed back. Trying again at once could go round for ever.
  if (now.version === draft.known.version) return fail(draft, "Something else is writing to the file.");
  Object.assign(draft, { known: now, sent: null });
}

/** The version for a command that was meant for `version`. A step that may have moved rows leaves it to be merged. */
export function versionAfter({ before, after, operation, isAppend }, game, version) {
  const mayMoveRows = !isAppend && ["insert", "remove", "move", "paste", "file", "undo", "redo"].includes(operation.op);
  return game === before.game && version === before.version && !mayMoveRows ? after.version : version;
}

/** Brings everything that waits up to date with a step that was saved. */
function follow(before, operation, { game, rule, version, editing }, draft) {
  const data = shownData(before);
  const isAppend = operation.op === "insert" && Boolean(data) && valueAt(data, operation.address) === null;
  const step = { before, after: { game, rule, version }, operation, isAppend, draft, editing };
  for (const entry of new Set([...drafts, ...queue])) {
    if (entry.operationAt) entry.version = versionAfter(step, entry.place.game, entry.version);
    else entry.known = knownAfter(step, entry.place, entry.known);
    entry.place = placeAfter(step, entry.place);
  }
  if (!served.games.includes(game)) served.games.push(game);
  const value = operation.value ?? operation.text;
  if (draft) Object.assign(draft, { known: { ...draft.known, value, version }, sent: null, problem: null });
  drafts.forEach(store);
  if (draft && draft.value === value) discard(draft);
  announce("saved", step);
}

function setAside(draft, problem) {
  if (queue[0] === draft) queue.shift();
  draft.problem = problem;
  if (drafts.includes(draft)) store(draft);
  announce("change");
}

function fail(draft, message) {
  setAside(draft, { kind: "failed", message });
  retrying ??= setTimeout(() => {
    retrying = null;
    drafts.filter((one) => one.problem?.kind === "failed").forEach(enqueue);
  }, RETRY_MS);
}

async function nextSave() {
  if (!working) return;
  endGathering();
  await new Promise((resolve) => {
    saving.addEventListener("saved", resolve, { once: true });
    working.then(resolve);
    setTimeout(resolve, GATHERING_MS); // the queue may itself be waiting for a state
  });
}

async function allSaves() {
  await settled();
  if (drafts.length) throw new Error("Some of your typing isn’t saved yet, and would be missing from it.");
}

deferTo({ next: nextSave, all: allSaves });

addEventListener("beforeunload", (event) => {
  if (drafts.length) event.preventDefault();
});
