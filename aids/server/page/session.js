// What the player has chosen, and the newest state that the server gave for it.

/** The choices live in the address, so they survive a reload too. */
export const choices = new URLSearchParams(location.search);

/**
 * How the parts of the page hear of each other. Each event, and its detail:
 *
 *   state     each new state              details   those of the picture that is up
 *   fetching  whether a state is awaited  failure   the words of a request that was refused
 *   offline   the server has stopped      online    it is back
 *   view      another view was chosen     drawn     {isSameAid}, once the pictures are swapped
 *   zoomed    the pages changed size      turned    the figure that was turned over
 *   chosen    the name of a menu that was changed
 *   downloaded  which file, as the Download menu names it
 *   select    {path, cell, byPointer}, chosen on the page; the path "" is nothing
 */
export const events = new EventTarget();

/** A save made by this page is also reported as a change of file. Building again at once would delay the next key. */
const QUIET_AFTER_EDIT_MS = 400;
const CHOICES_WITHIN_A_GAME = ["aid", "players", "language"];

let isOnline = true;
let fetching = null; // a promise, while states are being fetched
let isFetchWanted = false;
let newestState = null;
let saves = { next: async () => {}, all: async () => {} };
let lastEditAt = -Infinity;
let laterRefresh;

export function announce(name, detail = null) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

export function listen(name, listener) {
  events.addEventListener(name, (event) => listener(event.detail));
}

export function setOnline(isNowOnline) {
  if (isNowOnline === isOnline) return;
  isOnline = isNowOnline;
  announce(isOnline ? "online" : "offline");
}

/** The server didn't answer at all. */
export class Unreachable extends Error {}

/** Gives the response. A refusal is thrown, with the server's words as its message. */
export async function get(address) {
  let response;
  try {
    response = await fetch(address);
  } catch {
    throw new Unreachable("player-aids isn't running.");
  }
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function report(error) {
  if (error instanceof Unreachable) setOnline(false);
  else if (isOnline) announce("failure", error.message);
}

/** Keeps a choice that needs no new build, such as the view. */
export function remember(name, value) {
  choices.set(name, value);
  history.replaceState(null, "", `?${choices}`);
}

export function choose(name, value) {
  if (name === "game") {
    for (const other of CHOICES_WITHIN_A_GAME) choices.delete(other);
  }
  remember(name, value);
  announce("chosen", name);
  return refresh();
}

/** Redraws. One build runs at a time; however many are asked for meanwhile, one more follows. */
export function refresh() {
  isFetchWanted = true;
  fetching ??= fetchStates();
  return fetching;
}

export const isBuilding = () => fetching !== null;

/** For the editor: `next()` resolves once the save that is due is made, and `all()` once none is left, or throws. */
export function deferTo(editorsSaves) {
  saves = editorsSaves;
}

/** The state of the game with everything that has been typed. Throws if there is none, with words for the player. */
export async function savedState() {
  await saves.all();
  await refresh();
  if (!isOnline) throw new Unreachable("player-aids isn't running.");
  if (!newestState?.shown) throw new Error(newestState?.faults[0]?.text ?? "There is nothing to download yet.");
  if (newestState.shown.unfinished) throw new Error(`Its translation isn't finished: ${newestState.shown.unfinished}.`);
  return newestState;
}

/** When an edit is sent, as its save is reported before its answer comes, and again with that answer. */
export function noteEdit() {
  lastEditAt = performance.now();
}

export const msSinceEdit = () => performance.now() - lastEditAt;

export function noteChangeOfFile() {
  clearTimeout(laterRefresh);
  const waitMs = QUIET_AFTER_EDIT_MS - msSinceEdit();
  if (waitMs > 0) laterRefresh = setTimeout(noteChangeOfFile, waitMs);
  else refresh();
}

async function fetchStates() {
  announce("fetching", true);
  while (isFetchWanted) {
    isFetchWanted = false;
    await fetchState().catch(report);
    await saves.next(); // or the next picture would be out of date from its start
  }
  fetching = null;
  announce("fetching", false);
}

async function fetchState() {
  const asked = String(choices);
  const response = await get(`/state?${asked}`);
  const state = await response.json();
  setOnline(true);
  if (asked !== String(choices)) {
    isFetchWanted = true;
  } else {
    newestState = state;
    announce("state", state);
  }
}
