// Where the page opens, and where Back leads. A browser goes by pixels, which remembered choices and fonts make stale.

function placeAfterReload() {
  const [visit] = performance.getEntriesByType("navigation");
  if (!["reload", "back_forward"].includes(visit?.type)) return null;
  const left = JSON.parse(recall("place", "sessionStorage"));
  return left?.hash === location.hash ? left : null;
}

function rememberPlace() {
  remember("place", JSON.stringify({ hash: location.hash, place: readersPlace() }), "sessionStorage");
}

// Again as each thing comes that moves the text, unless the reader has taken over.
function settleOnOpening() {
  const left = placeAfterReload();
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
    document.fonts.ready.then(settle);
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
addEventListener("pagehide", rememberPlace);
// A phone may discard a page in the background without a word.
document.addEventListener("visibilitychange", rememberPlace);
document.addEventListener("click", notePlaceForBack, { capture: true });
addEventListener("popstate", returnAfterBack);
