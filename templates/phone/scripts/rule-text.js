// A rule in plain words, in full and with the rules under it, as it would be pasted into a message.

const NOT_QUOTED = "[data-no-search]:not(tr), [aria-hidden], [inert], .brief, .gutter .icon, h2 > .icon:first-child";
const QUOTED_AS_LINE = "h2, p, li, tr, br, dl, .own, .note, .example, .flavor, .flow-way";

function ruleAsText(rule) {
  const lines = quotedWords(rule).replaceAll("\u2060", "").split("\n");
  const tidy = (line) => line.replace(/\s+/g, " ").replace(/ ([.,)])/g, "$1").trim();
  return lines.map(tidy).filter(Boolean).join("\n");
}

function quotedWords(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.replaceAll("\n", " ");
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches(NOT_QUOTED)) return "";
  if (node.matches("[role=img]")) return ` [${node.getAttribute("aria-label")}] `;
  const words = writtenIn(node) || [...node.childNodes].map(quotedWords).join("");
  if (node.matches(".tag")) return `(${words})`;
  if (node.matches(".lead")) return `${words}\n`;
  if (node.matches(":is(th, td):not(:last-child)")) return `${words} | `;
  if (node.matches(".text > ul > li, .text li > ul > li")) return `\n• ${words}\n`;
  if (node.matches("li[value]")) return `\n${node.value}. ${words}\n`;
  if (node.matches("dt")) return `\n${words}: `;
  if (node.matches(".text > p:first-child")) return `${words}\n`;
  return node.matches(QUOTED_AS_LINE) ? `\n${words}\n` : words;
}
