// The page's pure functions, without a browser. For each line [script, function, arguments] it writes the result.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const FOLDER = new URL("../../aids/server/page/editor/", import.meta.url);

// By its file's name, Node would not know a script for a module.
const load = (script) => import(`data:text/javascript;base64,${readFileSync(new URL(script, FOLDER), "base64")}`);

const modules = {};
for await (const line of createInterface({ input: process.stdin })) {
  const [script, name, given] = JSON.parse(line);
  modules[script] ??= await load(script);
  console.log(JSON.stringify(modules[script][name](...given)));
}
