// The phone page's search, without a browser. For each line {page, query} that it reads, it writes the
// title and anchor of each rule found.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { createContext, runInContext } from "node:vm";

const ROOT = new URL("../../../", import.meta.url);
const SCRIPTS = ["elements", "search-words", "search-index", "search-ranking"];
const { parseHTML } = createRequire(new URL(".venv/", ROOT))("linkedom");

function searchOf(page) {
  const { document, Element, SVGElement, Text } = parseHTML(readFileSync(page, "utf8"));
  const scope = createContext({ document, Element, SVGElement, Text });
  for (const name of SCRIPTS) {
    runInContext(readFileSync(new URL(`templates/phone/scripts/${name}.js`, ROOT), "utf8"), scope);
  }
  const index = scope.buildSearchIndex(document.getElementById("results").dataset);
  return (query) => scope.findRules(index, query).map(({ entry }) => ({ title: entry.title?.text ?? null, anchor: entry.anchor }));
}

const searches = {};
for await (const line of createInterface({ input: process.stdin })) {
  const { page, query } = JSON.parse(line);
  searches[page] ??= searchOf(page);
  console.log(JSON.stringify(searches[page](query)));
}
