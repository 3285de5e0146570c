// The reader's place on the page.

// In CSS pixels. With less than this of it left at the top of the window, a rule has been read.
const LAST_LINES_HEIGHT = 48;

const ownPartOf = (rule) => rule.querySelector(":scope > .own") ?? rule;

// A rule, and how far below the top of the window it starts. Null above the first section.
function readersPlace() {
  const rule = markedRuleInView() ?? ruleAtTop();
  if (!rule) return null;
  const own = ownPartOf(rule);
  return { id: rule.id, top: boxOf(rule).top, height: boxOf(own).height, block: blockAtTop(own) };
}

// Near the end of the page, the rule that a link led to can't reach the top.
function markedRuleInView() {
  const rule = document.querySelector(".rule:target");
  if (!rule || !isBeingRead(rule)) return null;
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  return isAtEnd && boxOf(rule).top >= 0 ? rule : null;
}

function ruleAtTop() {
  if (boxOf(document.querySelector("main")).top > 0) return null;
  const rules = [...document.querySelectorAll("main .rule[id], #changes")];
  return rules.find((rule) => isBeingRead(ownPartOf(rule))) ?? null;
}

function isBeingRead(element) {
  const box = boxOf(element);
  return box.bottom > 0 && (box.top >= 0 || box.bottom > LAST_LINES_HEIGHT);
}

// The table, picture or stretch of text that the reader has come to within a rule.
function blockAtTop(own) {
  const isBlock = (child) => child.matches("div, figure, dl, ol, ul, p, svg");
  const index = [...own.children].findIndex((child) => isBlock(child) && isBeingRead(child));
  if (index < 0) return null;
  const { top, height } = boxOf(own.children[index]);
  return { index, top, height };
}

// If the words that the reader was in the middle of have given way to others, their rule shows from its start.
function returnTo(place) {
  const rule = place && document.getElementById(place.id);
  if (!rule) return;
  const own = ownPartOf(rule);
  const block = place.block && own.children[place.block.index];
  if (place.top >= 0 || hasHeight(own, place.height)) {
    scrollBy(0, boxOf(rule).top - place.top);
  } else if (block && hasHeight(block, place.block.height)) {
    scrollBy(0, boxOf(block).top - place.block.top);
  } else {
    rule.scrollIntoView();
  }
}

function hasHeight(element, height) {
  return Math.abs(boxOf(element).height - height) < 1;
}
