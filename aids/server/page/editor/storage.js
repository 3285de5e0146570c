// Typing that isn't in the file yet is also in the browser's storage, so it outlives the tab.
// Each draft has a key of its own, so that tabs don't write over each other's.
const PREFIX = "player-aids.draft.";

/** Storage may be full or forbidden. The typing is then still in its field, and the page warns before it closes. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function store(draft) {
  withStorage((storage) => storage.setItem(PREFIX + draft.id, JSON.stringify(draft)));
}

export function unstore(draft) {
  withStorage((storage) => storage.removeItem(PREFIX + draft.id));
}

/** Oldest first. */
export function storedDrafts() {
  const keys = withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX))) ?? [];
  const drafts = keys.map((key) => withStorage((storage) => JSON.parse(storage.getItem(key))));
  return drafts.filter((draft) => draft?.known).sort((one, other) => one.startedAt - other.startedAt);
}
