// Keeps the reader's place when the phone is turned. By then the text has flowed anew, so the place is noted beforehand.

const SCROLLING_PAUSE_MS = 80;

// The row, item or paragraph at the top of the window; failing that, its rule.
function pieceAtTop() {
  const rule = ruleAtTop();
  if (!rule) return null;
  const own = ownPartOf(rule);
  const pieces = boxOf(rule).top < 0 ? [...own.querySelectorAll("tbody tr, li, p")] : [];
  const element = pieces.find((piece) => boxOf(piece).bottom > 0) ?? rule;
  return { element, top: boxOf(element).top, height: boxOf(element).height };
}

// One that had partly passed the top has passed it by the same share.
function returnToPiece({ element, top, height }) {
  if (!element.getClientRects().length) return;
  const box = boxOf(element);
  scrollBy(0, box.top - (top < 0 ? (top * box.height) / height : top));
}

function keepPlaceThroughTurns() {
  const pageWidth = () => document.documentElement.clientWidth;
  let width = pageWidth();
  let piece = null;
  let timer = 0;

  function noteSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (pageWidth() === width) piece = pieceAtTop();
    }, SCROLLING_PAUSE_MS);
  }

  addEventListener("scroll", noteSoon, { passive: true });
  addEventListener("change", noteSoon);
  addEventListener("resize", () => {
    if (pageWidth() === width) return;
    width = pageWidth();
    if (piece) returnToPiece(piece);
  });
}

keepPlaceThroughTurns();
