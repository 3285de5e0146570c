// The start screen: makes a new file, and opens it.
import { fill } from "../dom.js";
import { choose } from "../session.js";
import { current } from "./current.js";
import { chosenFiles, documentsAmong, gather, picturesFor, transferredFiles, withoutLines } from "./gathering.js";
import "./markup.js";
import { postToAnyServer, STATUS } from "./requests.js";
import { make, part } from "./widget.js";

/** @import {Accepted, Brought} from "./gathering.js" */
/** @typedef {Accepted & {needed: boolean, games: {id: string, title: string}[], languages: string[]}} Offers */

const markup = await fetch("/editor/start.html");
document.body.insertAdjacentHTML("beforeend", await markup.text());

const dialog = /** @type {HTMLDialogElement} */ (part("start"));
const form = /** @type {HTMLFormElement} */ (part("start-form"));
const kinds = /** @type {RadioNodeList} */ (form.elements.namedItem("kind"));
const nameInput = /** @type {HTMLInputElement} */ (part("start-name"));
const [gameList, documentList, languageList] = ["start-extends", "start-document", "start-language"].map(
  (id) => /** @type {HTMLSelectElement} */ (part(id)),
);
const [remarks, fault, progress] = [part("start-remarks"), part("start-fault"), part("start-progress")];
const QUESTION = part("start-title").textContent;

/** @type {Offers} */
let offers = { needed: false, games: [], languages: [], documentSuffixes: [], pictureSuffixes: [], mostBytes: 0, mostFiles: 0 };
/** @type {Brought[]} */
let files = [];
let isNameTyped = false;
let isCreating = false;

/** @param {Offers} newOffers */
export function showStart(newOffers) {
  offers = newOffers;
  dialog.classList.toggle("needed", offers.needed);
  part("start-cancel").hidden = offers.needed;
  if (dialog.open) listGames(gameList.value);
  else if (offers.needed) open();
}

/** @param {string | null | undefined} wanted */
function listGames(wanted) {
  const options = offers.games.map(({ id, title }) => ({ value: id, words: title }));
  fill(gameList, options, (options.find(({ value }) => value === wanted) ?? options[0])?.value);
}

/** Those that the program has labels in, and the player's own. */
function listLanguages() {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const own = navigator.languages.flatMap((tag) => tag.match(/^[a-z]{2,3}\b/) ?? []);
  const options = [...new Set([...offers.languages, ...own])].map((value) => ({ value, words: names.of(value) ?? value }));
  options.sort((one, other) => one.words.localeCompare(other.words));
  fill(languageList, options, languageList.value || own[0] || "en");
}

function open() {
  part("start-title").textContent = QUESTION;
  form.hidden = false;
  remarks.hidden = true;
  isNameTyped = false;
  // If house rules are open, the game is the one that they extend.
  const extended = /** @type {{extends: string | null} | null} */ (current.editing)?.extends;
  listGames(offers.games.find(({ id }) => id === current.game)?.id ?? offers.games.find(({ title }) => title === extended)?.id);
  listLanguages();
  take([]);
  dialog.showModal();
}

const chosenDocument = () => files.find(({ name }) => name === documentList.value);

/** @param {Brought[]} brought */
function take(brought) {
  const options = documentsAmong(brought, offers).map(({ name }) => ({ value: name, words: name }));
  files = options.length ? brought : [];
  fill(documentList, options, options[0]?.value ?? "");
  documentList.hidden = options.length < 2;
  fault.textContent = brought.length && !options.length ? "There is no document or spreadsheet among those files." : "";
  if (brought.length) kinds.value = "import";
  showKind();
}

function showBrought() {
  const chosen = chosenDocument();
  const count = chosen ? picturesFor(chosen, files, offers).length : 0;
  const pictures = count === 1 ? "With one picture, which is kept if it is used." : `With ${count} pictures. Only those that are used are kept.`;
  part("start-brought").textContent = documentList.hidden ? (chosen?.name ?? "Drop files or a folder, or paste") : "Which one should it start from?";
  part("start-brought-note").textContent = count ? pictures : chosen ? "" : "Bring the pictures too, if your notes or cards name any.";
}

function showKind() {
  const kind = kinds.value;
  part("start-house-rules").hidden = kind !== "house-rules";
  part("start-language-field").hidden = kind === "house-rules";
  part("start-import").hidden = kind !== "import";
  nameInput.required = kind !== "import";
  nameInput.placeholder = kind === "import" ? "The document’s own title" : "";
  if (!isNameTyped) nameInput.value = { "house-rules": `our-${gameList.value}`, import: "" }[kind] ?? "My game";
  showBrought();
}

async function wish() {
  const common = { kind: kinds.value, name: nameInput.value.trim(), language: languageList.value };
  if (common.kind === "house-rules") return { ...common, extends: gameList.value };
  if (common.kind !== "import") return { ...common, kind: "game", starter: common.kind };
  const chosen = chosenDocument();
  if (!chosen) throw new Error("Drop, paste or choose something to start from.");
  const batch = await gather(chosen, files, offers, (share) => (progress.textContent = `Copying… ${Math.round(share * 100)} %`));
  progress.textContent = `Reading ${chosen.name}…`;
  return { ...common, batch, document: chosen.name };
}

/** One that starts with a space belongs to the one above. @param {string} remark */
function remarkItem(remark) {
  const isPasted = !(chosenDocument()?.file instanceof File);
  return make("li", { className: remark.startsWith(" ") ? "detail" : "" }, isPasted ? withoutLines(remark.trim()) : remark.trim());
}

async function create() {
  const { status, body } = await postToAnyServer("/start", await wish());
  if (status !== STATUS.ok) throw new Error(body.message);
  offers.needed = false;
  await choose("game", body.game);
  if (!body.remarks.length) return dialog.close();
  part("start-title").textContent = "Done, with some things to know";
  remarks.querySelector("ul")?.replaceChildren(...body.remarks.map(remarkItem));
  form.hidden = true;
  remarks.hidden = false;
  part("start-done").focus();
}

/** @param {DataTransfer | null} transfer */
async function takeTransferred(transfer) {
  if (!transfer || form.hidden || isCreating) return;
  try {
    take(await transferredFiles(transfer));
    (documentList.hidden ? nameInput : documentList).focus();
  } catch {
    fault.textContent = "Those files can’t be read. Try choosing them.";
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isCreating) return;
  isCreating = true;
  fault.textContent = "";
  await create().catch((error) => (fault.textContent = error.message));
  progress.textContent = "";
  isCreating = false;
});
form.addEventListener("change", showKind);
nameInput.addEventListener("input", () => (isNameTyped = nameInput.value !== ""));

for (const what of ["files", "folder"]) {
  const input = /** @type {HTMLInputElement} */ (part(`start-${what}`));
  part(`start-choose-${what}`).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    take(chosenFiles(input.files ?? []));
    input.value = "";
  });
}
dialog.addEventListener("dragover", (event) => {
  event.preventDefault();
  dialog.classList.toggle("dropping", !form.hidden);
});
dialog.addEventListener("dragleave", () => dialog.classList.remove("dropping"));
dialog.addEventListener("drop", (event) => {
  event.preventDefault();
  dialog.classList.remove("dropping");
  takeTransferred(event.dataTransfer);
});
document.addEventListener("paste", (event) => {
  const transfer = event.clipboardData;
  if (!dialog.open || !transfer) return;
  const isName = event.target === nameInput && !transfer.files.length && !transfer.getData("text/plain").trim().includes("\n");
  if (isName) return;
  event.preventDefault();
  takeTransferred(transfer);
});

// With no game there is nothing behind the dialog to go back to.
dialog.addEventListener("close", () => {
  if (offers.needed) dialog.showModal();
});
part("start-cancel").addEventListener("click", () => dialog.close());
part("start-done").addEventListener("click", () => dialog.close());
part("new").addEventListener("click", open);
