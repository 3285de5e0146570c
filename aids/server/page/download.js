// The Download menu. It fetches a file itself, since a plain link can't tell of a wait or a failure.
import { byId, element } from "./dom.js";
import { selectedPath } from "./selection.js";
import { announce, choices, get, listen, savedState } from "./session.js";

const NAMES = {
  pdf: "the PDF",
  card: "the card",
  kit: "the kit",
  reprint: "the pieces to reprint",
  press: "the press file",
  screen: "the screen PDF",
  phone: "the phone page",
  website: "the files for a website",
};
const SUCCESS_SHOWN_MS = 4000;
const KEPT_FOR_SAVING_MS = 60_000;

const menu = byId("downloads");
let shown = null;
let isOnline = true;
let hiding;

function offerIfPossible() {
  const isPossible = isOnline && Boolean(shown);
  byId("download").disabled = !isPossible;
  if (isPossible) byId("download").title = "";
  else byId("download").title = isOnline ? "There is nothing to download yet" : "player-aids isn't running";
  if (!isPossible && menu.matches(":popover-open")) menu.hidePopover();
}

/** `outcome` is "working", "done" or "failed". */
function tell(outcome, words) {
  clearTimeout(hiding);
  byId("download-report").hidden = false;
  byId("download-report").className = outcome;
  byId("download-status").textContent = words;
  byId("download-dismiss").hidden = outcome !== "failed";
  if (outcome === "done") hiding = setTimeout(() => (byId("download-report").hidden = true), SUCCESS_SHOWN_MS);
}

function nameOf(response) {
  const [, encoded] = response.headers.get("Content-Disposition").split("filename*=UTF-8''");
  return decodeURIComponent(encoded);
}

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_SAVING_MS);
}

/** The button's `data-file` says which. */
export async function download(button) {
  const { file } = button.dataset;
  menu.hidePopover();
  byId("download").focus();
  button.disabled = true;
  tell("working", `Making ${NAMES[file]}…`);
  try {
    const { key } = (await savedState()).shown;
    const asked = new URLSearchParams(choices);
    if (file === "card") asked.set("card", selectedPath());
    const response = await get(file === "pdf" ? `/${key}/pdf` : `/download/${file}?${asked}`);
    const name = nameOf(response);
    save(await response.blob(), name);
    tell("done", `Downloaded ${name}`);
    announce("downloaded", file);
  } catch (error) {
    tell("failed", `Couldn't download ${NAMES[file]}.\n${error.message}`);
  }
  button.disabled = false;
}

function moveWithArrows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...menu.querySelectorAll("button:enabled:not([hidden])")];
  const next = buttons.indexOf(event.target) + step;
  buttons.at(next % buttons.length).focus();
}

for (const button of menu.querySelectorAll("button")) button.addEventListener("click", () => download(button));
menu.addEventListener("keydown", moveWithArrows);
menu.addEventListener("beforetoggle", () => {
  menu.querySelector("[data-file=card]").hidden = !shown?.cards.includes(selectedPath());
});
menu.addEventListener("toggle", ({ newState }) => {
  if (newState !== "open") return;
  byId("download-report").hidden = true;
  menu.querySelector("button:enabled")?.focus();
});

byId("download-dismiss").addEventListener("click", () => {
  byId("download-report").hidden = true;
  byId("download").focus();
});

listen("state", (state) => {
  shown = state.shown;
  offerIfPossible();
});
listen("offline", () => {
  isOnline = false;
  offerIfPossible();
});
listen("online", () => {
  isOnline = true;
});
