// The start screen: makes a new file, and opens it.
import { fill } from "../dom.js";
import { choose } from "../session.js";
import { byId, element } from "./markup.js";
import { post, renewToken, STATUS } from "./requests.js";

const markup = await fetch("/editor/start.html");
document.body.insertAdjacentHTML("beforeend", await markup.text());

const dialog = byId("start");
const form = byId("start-form");
const remarks = byId("start-remarks");
const [nameInput, fileInput, gameList] = [byId("start-name"), byId("start-file"), byId("start-extends")];
const QUESTION = byId("start-title").textContent;
let isNeeded = false;
let isNameTyped = false;
let isCreating = false;

export function showStart({ needed, games }) {
  const isListed = games.some(({ id }) => id === gameList.value);
  const options = games.map(({ id, title }) => ({ value: id, words: title }));
  fill(gameList, options, isListed ? gameList.value : games[0]?.id);
  isNeeded = needed;
  dialog.classList.toggle("needed", needed);
  byId("start-cancel").hidden = needed;
  if (needed && !dialog.open) open();
}

function open() {
  byId("start-title").textContent = QUESTION;
  byId("start-fault").textContent = "";
  form.hidden = false;
  remarks.hidden = true;
  isNameTyped = false;
  showKind();
  dialog.showModal();
}

function suggestedName() {
  const kind = form.elements.kind.value;
  if (kind === "house-rules") return `our-${gameList.value}`;
  if (kind !== "import") return "My game";
  const words = (fileInput.files[0]?.name ?? "").replace(/\.[^.]*$/, "").replace(/[-_]/g, " ");
  return words === words.toLowerCase() ? words.replace(/(?<=^| )./gu, (letter) => letter.toUpperCase()) : words;
}

function showKind() {
  for (const box of form.querySelectorAll("[data-kind]")) {
    box.hidden = box.dataset.kind !== form.elements.kind.value;
    box.querySelector("input, select").disabled = box.hidden;
  }
  if (!isNameTyped) nameInput.value = suggestedName();
}

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} can’t be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

async function wish() {
  const common = { kind: form.elements.kind.value, name: nameInput.value.trim() };
  if (common.kind === "house-rules") return { ...common, extends: gameList.value };
  if (common.kind !== "import") return { ...common, kind: "game", starter: common.kind };
  const [file] = fileInput.files;
  return { ...common, file: { name: file.name, base64: await base64Of(file) } };
}

async function create() {
  const body = await wish();
  let answer = await post("/start", body);
  if (answer.status === STATUS.forbidden && (await renewToken())) answer = await post("/start", body);
  if (answer.status !== STATUS.ok) throw new Error(answer.body.message);
  isNeeded = false;
  await choose("game", answer.body.game);
  if (!answer.body.remarks.length) return dialog.close();
  byId("start-title").textContent = "Done, with some things to know";
  remarks.querySelector("ul").replaceChildren(...answer.body.remarks.map((remark) => element("li", {}, remark)));
  form.hidden = true;
  remarks.hidden = false;
  byId("start-done").focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isCreating) return;
  isCreating = true;
  byId("start-fault").textContent = "";
  await create().catch((error) => (byId("start-fault").textContent = error.message));
  isCreating = false;
});
form.addEventListener("change", showKind);
nameInput.addEventListener("input", () => (isNameTyped = true));
// With no game there is nothing behind the dialog to go back to.
dialog.addEventListener("close", () => {
  if (isNeeded) dialog.showModal();
});
byId("start-cancel").addEventListener("click", () => dialog.close());
byId("start-done").addEventListener("click", () => dialog.close());
byId("new").addEventListener("click", open);
