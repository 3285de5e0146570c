import { byId, element, fill } from "./dom.js";
import { announce } from "./session.js";
import { layouts } from "./stage.js";

const stage = byId("stage");
let rules = new Map();
let regions = [];
let current = "";
let isHeld = false;

/** A box on a face, as it lies on the page where that face is placed and turned clockwise. */
function placed([x, y, width, height], [left, top, across, down], turn) {
  if (turn === 90) return [left + across - y - height, top + x, height, width];
  if (turn === 180) return [left + across - x - width, top + down - y - height, width, height];
  if (turn === 270) return [left + y, top + down - x - width, height, width];
  return [left + x, top + y, width, height];
}

/** The rules on a picture, each with its box as shares of the picture's size. */
function rulesOn(picture) {
  const { size, faces } = layouts.get(picture);
  return faces.flatMap(([face, slot, turn]) =>
    (regions[face] ?? []).map(([path, box]) => [path, placed(box, slot, turn).map((length, at) => length / size[at % 2])]),
  );
}

const facing = (paper) => paper.querySelector("img:not([aria-hidden=true])");

function ruleAt({ target, clientX, clientY }) {
  const paper = target.closest(".paper");
  if (!paper) return "";
  const frame = paper.getBoundingClientRect();
  const [x, y] = [(clientX - frame.left) / frame.width, (clientY - frame.top) / frame.height];
  const holds = ([, [left, top, width, height]]) => x >= left && x <= left + width && y >= top && y <= top + height;
  return rulesOn(facing(paper)).findLast(holds)?.[0] ?? "";
}

function show(path) {
  const rule = rules.get(path);
  current = byId("rules").value = rule ? path : "";
  byId("rule").hidden = !rule;
  byId("prompt").hidden = Boolean(rule);
  byId("rule-id").textContent = rule?.id ?? "";
  byId("rule-place").textContent = rule?.place ?? "";
  byId("snippet").textContent = rule?.snippet ?? "";
  for (const old of stage.querySelectorAll(".outline")) old.remove();
  for (const paper of rule ? stage.querySelectorAll(".paper") : []) {
    for (const [, box] of rulesOn(facing(paper)).filter(([other]) => other === path)) {
      const outline = element("div", { className: isHeld ? "outline held" : "outline" });
      ["left", "top", "width", "height"].forEach((side, at) => (outline.style[side] = `${100 * box[at]}%`));
      paper.append(outline);
    }
  }
}

export function outline(path) {
  isHeld = Boolean(path);
  show(path);
}

export function inspect(details) {
  rules = new Map(details.rules);
  regions = details.regions;
  isHeld &&= rules.has(current);
  fill(byId("rules"), [["", "Choose…"], ...details.rules.map(([path, rule]) => [path, rule.title || rule.id])], current);
  show(current);
}

stage.addEventListener("pointermove", (event) => {
  const path = isHeld ? "" : ruleAt(event);
  if (path && path !== current) show(path);
});
stage.addEventListener("click", (event) => {
  const path = ruleAt(event);
  isHeld = Boolean(path) && !(isHeld && path === current);
  show(path || current);
  announce("select", { path, cell: null, byPointer: true });
});
byId("rules").addEventListener("change", ({ target }) => {
  isHeld = Boolean(target.value);
  show(target.value);
});
