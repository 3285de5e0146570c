// Where the page opens, and where Back leads. A browser goes by pixels, which remembered choices and fonts make stale.

const searchField = document.getElementById("search");

function readersView() {
  return { hash: location.hash, place: readersPlace(), search: searchField.value };
}

function rememberView() {
  remember("view", readersView());
}

// A link to a rule leads there, unless the reader had already followed it and is only coming back.
function viewToRestore() {
  const left = recall("view");
  const [visit] = performance.getEntriesByType("navigation");
  const isBack = ["reload", "back_forward"].includes(visit?.type) && left?.hash === location.hash;
  return isBack || !location.hash ? left : null;
}

function restoreSearch(words) {
  if (!words) return;
  searchField.value = words;
  searchField.dispatchEvent(new Event("input"));
}

// The results close by a step back, after which the search returns to where the reader was.
async function clearSearch() {
  if (!searchField.value.trim()) return;
  const steppedBack = new Promise((done) => addEventListener("popstate", done, { once: true }));
  searchField.value = "";
  searchField.dispatchEvent(new Event("input"));
  await steppedBack;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

// Again as each thing comes that moves the text, unless the reader has taken over.
function settleOnOpening() {
  const left = viewToRestore();
  const hash = location.hash;
  let hasReaderActed = false;
  for (const type of ["pointerdown", "wheel", "keydown", "input"]) {
    addEventListener(type, () => (hasReaderActed = true), { once: true, capture: true, passive: true });
  }

  function settle() {
    if (hasReaderActed || location.hash !== hash) return;
    if (left) returnTo(left.place);
    else document.querySelector(".rule:target")?.scrollIntoView();
  }

  addEventListener("DOMContentLoaded", settle);
  addEventListener("load", () => {
    settle();
    document.fonts.ready.then(() => {
      settle();
      if (!hasReaderActed && location.hash === hash) restoreSearch(left?.search);
    });
  });
}

function notePlaceForBack(event) {
  const link = event.target.closest('a[href^="#"]:not(.rule-link)');
  // A link to the present address adds no step to go back from.
  if (!link || link.hash === location.hash || document.body.classList.contains("searching")) return;
  history.replaceState({ ...history.state, placeLeft: readersPlace() }, "");
}

// The note serves once: the reader may move on from there, and leave by Forward.
function returnAfterBack() {
  const { placeLeft, ...others } = history.state ?? {};
  if (!placeLeft) return;
  history.replaceState(others, "");
  // The browser restores its own idea of the place after this event.
  requestAnimationFrame(() => returnTo(placeLeft));
}

settleOnOpening();
// A tab that is closed in the background was not the last to be read.
addEventListener("pagehide", () => document.hidden || rememberView());
// A phone may discard a page in the background without a word.
document.addEventListener("visibilitychange", rememberView);
document.addEventListener("click", notePlaceForBack, { capture: true });
addEventListener("popstate", returnAfterBack);
