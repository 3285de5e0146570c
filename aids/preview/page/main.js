import { byId, element, fill } from "./dom.js";
import { inspect } from "./inspector.js";
import { announce, choices, listen, noteChangeOfFile, refresh, report, setOnline } from "./session.js";
import { draw } from "./stage.js";

const form = byId("controls");
let shown = null;

async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function showFaults(faults) {
  byId("faults").replaceChildren(
    ...faults.map(({ severity, text }) => {
      const [first, ...rest] = text.split("\n");
      const lines = rest.length ? [element("pre", {}, rest.join("\n"))] : [];
      return element("div", { className: severity }, element("p", {}, first), ...lines);
    }),
  );
  byId("faults").tabIndex = faults.length ? 0 : -1;
}

function showFits(aids) {
  byId("fits").replaceChildren(
    ...aids.map(({ id, fit }) => {
      const words = fit ? `${fit[0]} pt, ${Math.round(100 * fit[1])} % full` : "has a fault";
      const meter = element("meter", { value: fit ? fit[1] : 1, ariaLabel: `How full ${id} is` });
      return element("li", { className: fit ? "" : "over" }, element("b", {}, id), element("span", {}, words), meter);
    }),
  );
}

async function build(state) {
  for (const [name, values] of Object.entries(state.lists)) {
    if (!form[name]) continue;
    const { usual } = form[name].dataset;
    fill(form[name], [...(usual ? [["", usual]] : []), ...values.map((one) => [one, one])], state.chosen[name]);
  }
  byId("players").hidden = !state.lists.players.length;
  byId("stage").classList.toggle("stale", !state.shown);
  byId("download").hidden = !state.shown;
  if (!state.shown) return showFaults(state.faults);
  await draw(state.shown, form.view.value);
  shown = state.shown;
  document.title = byId("title").textContent = shown.title;
  byId("command").textContent = shown.command;
  byId("download").href = `/${shown.key}/pdf`;
  const details = await get(`/${shown.key}/details`);
  inspect(details);
  announce("details", details);
  showFits(details.aids);
  showFaults(details.faults);
  byId("advice").textContent = details.advice;
}

let drawing = Promise.resolve();
listen("state", (state) => {
  drawing = drawing.then(async () => {
    byId("stage").ariaBusy = "true";
    await build(state).catch(report);
    byId("stage").ariaBusy = "false";
  });
});
listen("offline", showEnd);

function showEnd() {
  showFaults([{ severity: "warning", text: "The preview has ended. Start it again, and this page will carry on." }]);
}

form.addEventListener("change", ({ target }) => {
  choices.set(target.name, target.type === "checkbox" && !target.checked ? "" : target.value);
  if (target.name === "game") for (const name of ["aid", "players"]) choices.delete(name);
  history.replaceState(null, "", `?${choices}`);
  if (target.name === "view" && shown && byId("stage").classList.contains("stale")) draw(shown, target.value);
  else refresh();
});

for (const button of document.querySelectorAll("[data-copies]")) {
  const words = button.textContent;
  button.addEventListener("click", async () => {
    const source = byId(button.dataset.copies);
    getSelection().selectAllChildren(source);
    button.textContent = await navigator.clipboard.writeText(source.textContent).then(() => "Copied", () => "Press Ctrl-C");
    setTimeout(() => (button.textContent = words), 1500);
  });
}

let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(refresh, 200);
});

form.ink.checked = Boolean(choices.get("ink"));
form.view.value = choices.get("view") || "pieces";
if (document.querySelector("meta[name=token]")) await import("/editor/editor.js");
Object.assign(new EventSource("/events"), { onmessage: noteChangeOfFile, onerror: () => setOnline(false) });
