const search = document.getElementById("search");
const status = document.getElementById("status");
const menu = document.querySelector("nav details");

// One letter for each letter, without case, accent or curl, so that places in the text stay where they are.
const fold = (text) =>
  text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"').replace(/[–−]/g, "-").replace(/\u00a0/g, " ")
    .replace(/[^\0-@[-\x7f]/g, (letter) => letter.toLowerCase().normalize("NFD")[0]);

function read(element) {
  const own = [...element.querySelectorAll(":scope > h2, :scope > .own")];
  const nodes = [];
  let words = "";
  for (const part of own) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest(".brief")) nodes.push(walker.currentNode);
    }
    for (const icon of part.querySelectorAll(".text:not(.brief) .icon")) words += " " + icon.getAttribute("aria-label");
  }
  const title = element.querySelector(":scope > h2, :scope > .own > .lead");
  return {
    element,
    nodes,
    title: fold(title ? title.textContent : ""),
    words: fold(nodes.map((node) => node.data).join("") + words),
    rules: [...element.querySelectorAll(":scope > .rules > .rule")].map(read),
  };
}

const sections = [...document.querySelectorAll("main > .rule")].map(read);

// A rule shows if it holds every word, if the title of a rule above it does, or if a rule below it shows.
function filter(rule, words, ranges, inFound, above) {
  const titles = above + " " + rule.title;
  const has = (text) => words.every((word) => text.includes(word));
  const isFound = inFound || (has(above + " " + rule.words) && words.some((word) => rule.words.includes(word)));
  const below = rule.rules.filter((child) => filter(child, words, ranges, inFound || has(titles), titles));
  rule.element.hidden = !isFound && !below.length;
  for (const node of isFound ? rule.nodes : []) {
    const text = fold(node.data);
    for (const word of words) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + word.length);
        ranges.push(range);
      }
    }
  }
  return !rule.element.hidden;
}

function update() {
  const words = fold(search.value.normalize("NFC")).split(/\s+/).filter(Boolean);
  const ranges = [];
  const shown = sections.filter((section) => filter(section, words, ranges, !words.length, ""));
  document.body.classList.toggle("searching", words.length > 0);
  status.textContent = shown.length ? "" : status.dataset.nothing;
  if (window.Highlight) CSS.highlights.set("found", new Highlight(...ranges.slice(0, 5000)));
}

search.hidden = false;
search.addEventListener("input", () => {
  update();
  scrollTo(0, 0);
});
document.addEventListener("click", (event) => {
  // The search may be hiding the rule that a link leads to.
  if (event.target.closest("a")) {
    search.value = "";
    update();
  }
  if (!event.target.closest("summary")) menu.open = false;
});
