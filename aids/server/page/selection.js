// The outlines on the pages: of what the pointer is over, and of what is selected.
import { byId, element } from "./dom.js";
import { facing } from "./figures.js";
import { boxesOn, regionAt, regionsFor, regionsOf } from "./regions.js";
import { announce, listen } from "./session.js";

const stage = byId("stage");
const NOTHING = { path: "", cell: null };

/** From the last details. They serve for newer pictures of the same aid until those have their own. */
let regions = [];
/** It stays selected while it is missing from the page, so its outline returns with it. */
let selected = NOTHING;
let selectedRegions = [];
let hoveredRegion = null;
let isRevealOwed = false;

function drawOutlines(kind, outlined) {
  for (const old of stage.querySelectorAll(`.outline.${kind}`)) old.remove();
  for (const paper of stage.querySelectorAll(".paper")) {
    for (const region of outlined) {
      for (const box of boxesOn(facing(paper), region)) {
        const outline = element("div", { className: `outline ${kind}` });
        outline.classList.toggle("cell", Boolean(region.cell));
        for (const [side, share] of Object.entries(box)) outline.style[side] = `${100 * share}%`;
        paper.append(outline);
      }
    }
  }
}

function hover(region) {
  hoveredRegion = region;
  stage.classList.toggle("pointing", Boolean(region));
  drawOutlines("hovered", region ? regionsFor(regions, region) : []);
}

function scrollToSelected() {
  const showsIt = (picture) => selectedRegions.some((region) => boxesOn(picture, region).length);
  if (!stage.querySelector(".held")) {
    const faceDown = [...stage.querySelectorAll("img[aria-hidden=true]")].find(showsIt);
    faceDown?.closest("figure").querySelector(".turn").click();
  }
  stage.querySelector(".held")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Outlines a rule, or one cell of its table. `reveal` scrolls to it, and turns its piece over if need be. */
export function select(path, { cell = null, reveal = false } = {}) {
  selected = { path, cell };
  const found = regionsFor(regions, selected);
  // A rule that is being renamed has a path that the details don't know yet. Its old outline stands until they do.
  const mayBeRenamed = path && !found.length && !reveal;
  if (!mayBeRenamed) selectedRegions = found;
  drawOutlines("held", selectedRegions);
  isRevealOwed = reveal && !found.length;
  if (reveal) scrollToSelected();
}

export const selectedPath = () => selected.path;

function regionUnder({ target, clientX, clientY }) {
  const paper = target.closest(".paper");
  if (!paper) return null;
  const frame = paper.getBoundingClientRect();
  const isEditing = document.body.classList.contains("editing");
  const candidates = isEditing ? regions : regions.filter((region) => !region.cell);
  return regionAt(candidates, facing(paper), (clientX - frame.left) / frame.width, (clientY - frame.top) / frame.height);
}

function selectByHand({ path, cell }, byPointer) {
  select(path, { cell });
  announce("select", { path, cell, byPointer });
}

stage.addEventListener("pointermove", (event) => {
  const region = regionUnder(event);
  if (region !== hoveredRegion) hover(region);
});
stage.addEventListener("pointerleave", () => hover(null));
stage.addEventListener("click", (event) => {
  const region = regionUnder(event);
  if (region) selectByHand(region, true);
});
stage.addEventListener("keydown", (event) => {
  if (event.key === "Escape") selectByHand(NOTHING, false);
});

listen("drawn", ({ isSameAid }) => {
  if (!isSameAid) {
    regions = [];
    selectedRegions = [];
  }
  hover(null);
  drawOutlines("held", selectedRegions);
});

listen("details", (details) => {
  regions = regionsOf(details);
  selectedRegions = regionsFor(regions, selected);
  drawOutlines("held", selectedRegions);
  if (isRevealOwed) scrollToSelected();
  isRevealOwed = false;
});

listen("turned", () => {
  hover(null);
  drawOutlines("held", selectedRegions);
});
