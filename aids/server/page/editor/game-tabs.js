// The tabs Aids and Game: two views of the game's own form.
import { choices, choose, listen } from "../session.js";
import { wordsFor } from "../words.js";
import { current, load, onLoad } from "./current.js";
import { typeOnceOpen } from "./early-typing.js";
import { onPress, setAvailable } from "./markup.js";
import { Renderer } from "./render.js";
import { onTab, shownTab } from "./tabs.js";
import { arrange, isFilled, make, part } from "./widget.js";

/** @import {Control, Form} from "./widget.js" */

/** An aid chooses its rules by one of these sets of keys. */
const WAYS_TO_CHOOSE_RULES = [["each"], ["front", "back"], ["show"]];
const KEYS_OF_A_DECK = ["backs", "fit", "art", "corners"];
const FIRST_KEYS = ["title", "size", "copies", "brief", "show", "front", "back", "each", "hide"];
const COPIES = [..."123456"].map((value) => ({ value, label: value })).concat({ value: "players", label: "One for each player" });

const game = new Renderer(part("game-form"));
const gameFields = game.parts();
const aids = new Renderer(part("aids-form"));
const aidFields = aids.parts();
/** @type {HTMLLabelElement[]} */
const aidRows = [];
/** @type {string[]} the ids of the game's aids, as it was last built */
let builtAids = [];
/** The aid being edited is known by its place in the list, since its id follows its title. */
let chosenIndex = 0;
let isChoiceOwed = false;

const aidList = () => /** @type {Control} */ (aids.form.root.parts?.find((one) => one.key === "aids"));

/** @param {number} index */
function chooseAid(index) {
  chosenIndex = index;
  isChoiceOwed = true;
  showAids(aids.form);
  putAidOnPage();
}

/** A new aid can be shown only once the game has been built with it. */
function putAidOnPage() {
  if (!isChoiceOwed || builtAids.length !== aidList().parts?.length) return;
  isChoiceOwed = false;
  if (choices.get("aid") !== builtAids[chosenIndex]) choose("aid", builtAids[chosenIndex]);
}

/** @param {Control} method */
function inWordsOfMenu(method) {
  return { ...method, choices: method.choices?.map(({ value }) => ({ value, label: wordsFor("method", value) })) };
}

/**
 * The way of choosing rules that the aid has is in sight, and the others are folded away.
 * @param {Control} aid
 */
function partsOfAid({ parts = [], value }) {
  const inUse = WAYS_TO_CHOOSE_RULES.find((keys) => keys.some((key) => isFilled(value[key]))) ?? ["show"];
  const suited = parts.filter((one) => !KEYS_OF_A_DECK.includes(one.key) || inUse.includes("each") || isFilled(one.value));
  const rank = (/** @type {Control} */ { key }) => (FIRST_KEYS.includes(key) ? FIRST_KEYS.indexOf(key) : FIRST_KEYS.length);
  return suited
    .toSorted((one, other) => rank(one) - rank(other))
    .map((one) => {
      if (one.key === "methods") return { ...one, parts: one.parts?.map(inWordsOfMenu) };
      if (one.key === "copies") return { ...one, control: "named", choices: COPIES };
      return WAYS_TO_CHOOSE_RULES.flat().includes(one.key) ? { ...one, isCommon: inUse.includes(one.key) } : one;
    });
}

/** @param {number} index */
function addAidRow(index) {
  const radio = make("input", { type: "radio", name: "aid-being-edited", className: "unseen", onchange: () => chooseAid(index) });
  return make("label", {}, radio, make("span", { className: "name" }), make("span", { className: "note" }));
}

/** @param {Control} aid */
function sizeInWords({ parts = [], value }) {
  const size = parts.find((one) => one.key === "size");
  const words = size?.choices?.find((choice) => choice.value === size.value)?.label ?? (size?.value || size?.placeholder);
  const kind = isFilled(value.each) ? "Deck" : Number(value.panels) > 1 ? "Folded" : "";
  return [kind, words].filter(Boolean).join(" · ");
}

/** @param {Control} list */
function showAidList({ parts = [], adds = [] }) {
  aidRows.splice(parts.length);
  parts.forEach((aid, index) => {
    const [radio, name, size] = (aidRows[index] ??= addAidRow(index)).children;
    Object.assign(radio, { checked: index === chosenIndex });
    name.textContent = aid.value.title || aid.value.id || "Summary";
    size.textContent = sizeInWords(aid);
  });
  arrange(part("aid-list"), aidRows);
  const labels = adds.map(({ label }) => label);
  if (part("aid-adds").dataset.listed === String(labels)) return;
  part("aid-adds").dataset.listed = String(labels);
  const buttons = labels.map((label, index) => make("button", { ariaLabel: `Add: ${label}`, onclick: () => typeOnceOpen(addAid(index)) }, label));
  part("aid-adds").replaceChildren(make("span", { ariaHidden: "true" }, "Add"), ...buttons);
}

/** @param {Form} form */
function showAids(form) {
  aids.show(form, () => {
    const list = aidList();
    const parts = list.parts ?? [];
    chosenIndex = Math.max(Math.min(chosenIndex, parts.length - 1), 0);
    showAidList(list);
    aidFields.update(parts.length ? partsOfAid(parts[chosenIndex]) : []);
    setAvailable(part("aid-up"), chosenIndex > 0);
    setAvailable(part("aid-down"), chosenIndex < parts.length - 1);
    setAvailable(part("remove-aid"), parts.length > 1);
  });
}

/** @param {number} kind an index among the list's `adds` */
async function addAid(kind) {
  const { address, parts = [], adds = [] } = aidList();
  if (!(await aids.insert([...address, parts.length], adds[kind].value))) return null;
  chooseAid(parts.length);
  return () => aids.focus([...address, parts.length, "title"]);
}

/** @param {number} by */
async function moveAid(by) {
  const to = chosenIndex + by;
  if (!(await aids.move(["aids", chosenIndex], to))) return;
  chosenIndex = to;
  showAids(aids.form);
}

/**
 * All but its aids, with the lists last, as they may be long. Languages go by their names.
 * @param {Control} root
 */
function partsOfGame({ parts = [] }) {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const named = (/** @type {{value: string}} */ { value }) => ({ value, label: names.of(value) ?? value });
  const rank = (/** @type {Control} */ one) => Number(one.control === "list");
  const ownParts = parts.filter((one) => one.key !== "aids").sort((one, other) => rank(one) - rank(other));
  return ownParts.map((one) => (one.key === "language" ? { ...one, control: "named", choices: one.choices?.map(named) } : one));
}

function showGameTabs({ isStale = false } = {}) {
  const form = /** @type {Form | null} */ (current.gameForm);
  for (const note of document.querySelectorAll(".no-game")) note.toggleAttribute("hidden", Boolean(form) || current.isReadable);
  part("aids-form").hidden = part("game-form").hidden = !form;
  if (!form || isStale) return;
  if (shownTab() === "aids") showAids(form);
  if (shownTab() === "game") game.show(form, () => gameFields.update(partsOfGame(form.root)));
}

/** @param {{lists: {aid?: string[]}, chosen: {aid?: string}}} state */
function followPage({ lists, chosen }) {
  if (!lists.aid) return;
  const wasRenamed = lists.aid.length === builtAids.length && !lists.aid.includes(choices.get("aid") ?? lists.aid[0]);
  builtAids = lists.aid;
  isChoiceOwed ||= wasRenamed && Boolean(aids.form);
  if (isChoiceOwed) return putAidOnPage();
  const index = builtAids.indexOf(chosen.aid ?? "");
  if (index < 0 || index === chosenIndex) return;
  chosenIndex = index;
  if (aids.form && shownTab() === "aids") showAids(aids.form);
}

part("game-form").append(gameFields.element);
part("aid-fields").append(aidFields.element);
onPress(part("aid-up"), () => moveAid(-1));
onPress(part("aid-down"), () => moveAid(1));
onPress(part("remove-aid"), async () => (await aids.remove(["aids", chosenIndex])) && chooseAid(chosenIndex));
onTab(() => {
  current.wantsGameForm = ["aids", "game"].includes(shownTab());
  if (current.wantsGameForm) load();
});
listen("state", followPage);
onLoad(showGameTabs);
