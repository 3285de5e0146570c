// A place is somewhere in a game that can be typed in: an address in the data of a rule, a translation, or the whole file.
import { address, request, STATUS } from "./requests.js";

/** @typedef {(string | number)[]} Address */
/**
 * @typedef {object} Place
 * @property {string} game
 * @property {string} [rule] Its path, or "" for the game itself. The whole file has neither this nor an address.
 * @property {Address} [address] With no rule, that of a translation: its language, its context and its source.
 * @property {string} label For people, like the rule's `title`.
 * @property {string} [title]
 */
/**
 * What a place held in one version of the file, and where it then was in the `data` of its rule.
 * @typedef {{value: string, version: string, address?: Address, data?: any}} Known
 */
/**
 * A change that was saved. `after.version` is that of the file with this change and no other.
 * @typedef {object} Step
 * @property {{game: string, rule?: string, version: string}} before
 * @property {{game: string, rule: string, version: string}} after
 * @property {{op: string, address?: Address, value?: any}} operation
 * @property {boolean} isAppend If it added an item after all that are shown, which moves none of them.
 * @property {{place: Place}} [draft] If it was typing.
 */

/** @type {(one: unknown, other: unknown) => boolean} */
const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Place} place */
export const isTranslation = (place) => place.rule === undefined && Boolean(place.address);

/** @type {(one: Place, other: Place) => boolean} */
export const isSamePlace = (one, other) =>
  one.game === other.game && one.rule === other.rule && isEqual(one.address, other.address);

/**
 * Whether two texts come to the same once they are saved.
 * @type {(place: Place, one: string, other: string) => boolean}
 */
export const isSameValue = (place, one, other) => (place.address ? one.trim() === other.trim() : one === other);

/**
 * A key that isn't given is empty. An item that a list doesn't have is null.
 * @param {any} data
 * @param {Address} keys
 */
export function valueAt(data, keys) {
  let value = data;
  for (const key of keys) {
    if (typeof key === "number" && !(Array.isArray(value) && key < value.length)) return null;
    value = value?.[key] ?? "";
  }
  return value;
}

/** @type {(data: any, keys: Address, value: any) => any} */
function withValue(data, [key, ...deeper], value) {
  if (key === undefined) return value;
  const copy = Array.isArray(data) ? [...data] : { ...(data instanceof Object ? data : {}) };
  copy[key] = withValue(copy[key], deeper, value);
  return copy;
}

/** @type {(data: any) => string[]} */
const wordsIn = (data) => (data instanceof Object ? Object.values(data).flatMap(wordsIn) : (String(data).match(/\S+/g) ?? []));

/**
 * The index that an item has once its list has changed, or null if it has gone.
 * @param {number} index
 * @param {any[]} before
 * @param {any[]} after
 */
export function indexAfter(index, before, after) {
  const fewest = Math.min(before.length, after.length);
  let start = 0;
  while (start < fewest && isEqual(before[start], after[start])) start++;
  let sameAtEnd = 0;
  while (start + sameAtEnd < fewest && isEqual(before.at(-1 - sameAtEnd), after.at(-1 - sameAtEnd))) sameAtEnd++;
  if (index < start || index >= before.length) return index;
  if (index >= before.length - sameAtEnd) return index + after.length - before.length;

  const changed = [...after.keys()].slice(start, after.length - sameAtEnd);
  changed.sort((one, other) => Math.abs(one - index) - Math.abs(other - index));
  const moved = changed.find((other) => isEqual(after[other], before[index]));
  if (moved !== undefined) return moved;

  // The item itself was changed: it is the new one that has most of its words.
  const oldItems = new Set(before.map((item) => JSON.stringify(item)));
  const fresh = changed.filter((other) => !oldItems.has(JSON.stringify(after[other])));
  const words = new Set(wordsIn(before[index]));
  /** @param {number} other */
  const likeness = (other) => new Set(wordsIn(after[other]).filter((word) => words.has(word))).size;
  const [likest] = fresh.toSorted((one, other) => likeness(other) - likeness(one));
  if (likest !== undefined && likeness(likest) > 0) return likest;
  return before.length === after.length && fresh.includes(index) ? index : null;
}

/**
 * Where a known place is in newer data of its rule, or null if it has gone.
 * @param {Known} known
 * @param {any} data
 */
export function addressIn({ address: keys = [], data: oldData }, data) {
  /** @type {Address} */
  const found = [];
  let [before, after] = [oldData, data];
  for (const key of keys) {
    const isItem = typeof key === "number" && Array.isArray(before) && Array.isArray(after);
    const newKey = isItem ? indexAfter(key, before, after) : key;
    if (newKey === null) return null;
    found.push(newKey);
    [before, after] = [before?.[key], after?.[newKey]];
  }
  const [was, is] = [valueAt(oldData, keys), valueAt(data, found)];
  return is === null || (typeof was === "string" && typeof is !== "string") ? null : found;
}

/**
 * What the file has there now, which is null for a place that has gone; or else the request that failed.
 * @param {Place} place
 * @param {Known} [known] By which the place is found again, if its row has moved.
 * @returns {Promise<{now?: Known | null, failure?: {status: number, body: any}}>}
 */
export async function readPlace(place, known) {
  if (isTranslation(place)) return readTranslation(place);
  const { game, rule } = place;
  const answer = await request(place.address ? address("/rule", game, { path: rule }) : address("/file", game));
  if (answer.status === STATUS.notFound && place.address) return { now: null };
  if (answer.status !== STATUS.ok) return { failure: answer };
  const { version, text, root } = answer.body;
  if (!place.address) return { now: { value: text, version } };
  const found = known ? addressIn(known, root.value) : place.address;
  const value = found && valueAt(root.value, found);
  return { now: found && typeof value === "string" ? { value, version, address: found, data: root.value } : null };
}

/** @param {Place} place */
async function readTranslation({ game, address: at = [] }) {
  const [language, context, source] = at;
  const answer = await request(address("/translation", game, { language }));
  if (answer.status !== STATUS.ok) return { failure: answer };
  const entry = answer.body.entries.find((/** @type {any} */ one) => one.context === context && one.source === source);
  if (!entry) return { failure: { status: STATUS.notFound, body: { message: "The game no longer has that text." } } };
  return { now: { value: entry.text, version: answer.body.version, address: at } };
}

/**
 * Where a place is after a saved step. A first change to a bundled game makes a new game of its house rules,
 * and a new title or a move changes the path of a rule and of those inside it.
 * @template {{game: string, rule?: string}} Somewhere
 * @param {Step} step
 * @param {Somewhere} place
 */
export function placeAfter(step, place) {
  if (place.game !== step.before.game) return place;
  const moved = { ...place, game: step.after.game };
  const oldPath = step.before.rule;
  if (oldPath && step.after.rule && place.rule && `${place.rule}/`.startsWith(`${oldPath}/`)) {
    moved.rule = step.after.rule + place.rule.slice(oldPath.length);
  }
  return moved;
}

/**
 * What is known of a place after a saved step. Typing in one field moves no other. Any other step may, so the place
 * stays with its older version, and the server merges; but a row that is shown before it is saved belongs to the newer.
 * @param {Step} step
 * @param {Place} place As it was before the step.
 * @param {Known} known
 * @returns {Known}
 */
export function knownAfter({ before, after, operation, isAppend, draft }, place, known) {
  const isOnSameVersion = place.game === before.game && known.version === before.version;
  if (!isOnSameVersion || !known.address || !operation.address) return known;
  if (!draft && !isAppend && valueAt(known.data, known.address) !== null) return known;
  const isTypedHere = draft && place.rule === before.rule;
  const data = isTypedHere ? withValue(known.data, operation.address, operation.value) : known.data;
  return { ...known, version: after.version, data };
}
