// Marks the words that were found: in a result, and in the rule that it opens.

// What was done to the opened rule, as functions that undo it.
let openedRuleUndos = [];

function hitsOnPiece(passage, piece, hits) {
  return hits.filter((hit) => hit.passage === passage && hit.start < piece.end && piece.start < hit.end);
}

// The passage's text from `start` to `end`, as strings and marks. Hits with only a space between them share a mark.
function markedText(passage, start, end, hits) {
  const nodes = [];
  let at = start;
  for (const hit of hitsOnPiece(passage, { start, end }, hits).sort((one, other) => one.start - other.start)) {
    const stop = Math.min(hit.end, end);
    if (stop <= at) continue;
    const before = passage.text.slice(at, hit.start);
    if (before.trim() || !nodes.length) {
      nodes.push(before, elementWith("mark", "found"));
      at += before.length;
    }
    nodes.at(-1).append(passage.text.slice(at, stop));
    at = stop;
  }
  return [...nodes, passage.text.slice(at, end)];
}

function addClassToOpenedRule(element, className) {
  element.classList.add(className);
  openedRuleUndos.push(() => element.classList.remove(className));
}

function markPiece(passage, piece, hits) {
  if (!(piece.node instanceof Text)) return addClassToOpenedRule(piece.node, "found");
  const marked = elementWith("span", "", ...markedText(passage, piece.start, piece.end, hits));
  piece.node.replaceWith(marked);
  openedRuleUndos.push(() => {
    // The players' picker may have set the span aside, to put it back later.
    if (marked.parentNode) marked.replaceWith(piece.node);
    else marked.replaceChildren(piece.node);
  });
}

// The Brief switch hides one form of a rule. That form shows too if it alone has one of the words.
function revealHiddenHits(hits) {
  const formOf = (hit) => hit.passage.element.closest(".text.full, .text.brief");
  const isHidden = (hit) => formOf(hit) && getComputedStyle(formOf(hit)).display === "none";
  const termsSeen = new Set(hits.filter((hit) => !isHidden(hit)).map((hit) => hit.term));
  for (const form of new Set(hits.filter((hit) => !termsSeen.has(hit.term)).map(formOf))) addClassToOpenedRule(form, "revealed");
}

function markOpenedRule({ entry, hits }) {
  revealHiddenHits(hits.filter((hit) => hit.passage.element));
  for (const passage of entry.passages) {
    for (const piece of passage.pieces) {
      if (hitsOnPiece(passage, piece, hits).length) markPiece(passage, piece, hits);
    }
  }
  // After the link has led to the rule's start, which in a long rule may be far above the words.
  requestAnimationFrame(() => {
    const marks = [...entry.element.querySelectorAll(".found")];
    const shown = marks.find((mark) => mark.getClientRects().length);
    shown?.closest("th, td")?.scrollIntoView({ block: "nearest", inline: "center" });
    shown?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

function unmarkOpenedRule() {
  for (const undo of openedRuleUndos) undo();
  openedRuleUndos = [];
}
