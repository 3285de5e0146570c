// Files that are dropped in or chosen, and a picture's callouts and focus, which are placed on the picture itself.
import { typeOnceOpen } from "./early-typing.js";
import { address, STATUS, upload } from "./requests.js";
import { arrange, make, symbol, toolButton } from "./widget.js";

/** @import {Context, Control, WidgetMaker} from "./widget.js" */
/** In % of the picture, across and down. @typedef {[number, number]} Point */

const PICTURES = "image/*,.heic,.heif,.avif,.jp2,.tga,.ppm";
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP_WITH_SHIFT = 5;
/** A press that moves less is a click. */
const LEAST_DRAG_PIXELS = 3;

/**
 * Copies a file beside the game, and gives its name to `use`. Its element says how that is going.
 * @param {Context} context
 * @param {(name: string) => unknown} use
 */
export function fileChooser(context, use) {
  const input = make("input", { type: "file", accept: PICTURES, hidden: true });
  const status = make("p", { className: "note upload-status", role: "status" });

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    const { form } = context;
    say(`Copying “${file.name}”…`);
    const answer = await upload(form.game, file);
    if (answer.status !== STATUS.ok) return say(answer.body.message, { isError: true });
    if (context.form.path !== form.path) return say(`“${file.name}” wasn’t put in, as another rule was chosen.`, { isError: true });
    say("");
    use(answer.body.file);
  }

  /** @param {string} words */
  function say(words, { isError = false } = {}) {
    status.textContent = words;
    status.classList.toggle("refused", isError);
    if (isError) status.scrollIntoView({ block: "nearest" });
  }

  /** @type {(zone: HTMLElement, isOpen: () => boolean) => void} */
  function takeDropsOn(zone, isOpen) {
    zone.addEventListener("dragover", (event) => {
      if (!isOpen() || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.add("dropping");
    });
    zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
    zone.addEventListener("drop", (event) => {
      zone.classList.remove("dropping");
      if (!isOpen() || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      take(event.dataTransfer.files[0]);
    });
  }

  input.addEventListener("change", () => {
    take(input.files?.[0]);
    input.value = "";
  });
  return { element: make("div", { className: "chooser" }, input, status), input, open: () => input.click(), takeDropsOn };
}

/**
 * It is hidden until there is something to see.
 * @type {(picture: HTMLImageElement, game: string, file: string) => void}
 */
function showFile(picture, game, file) {
  if (picture.dataset.shown === `${game}/${file}`) return;
  picture.dataset.shown = `${game}/${file}`;
  picture.onload = () => (picture.hidden = false);
  picture.onerror = () => (picture.hidden = true);
  if (file) picture.src = address("/picture", game, { file });
  else picture.hidden = true;
}

/** For a picture, or any other file. Its name may also be typed. @type {WidgetMaker} */
export function pictureWidget(context) {
  const name = make("input", { autocomplete: "off", spellcheck: false, placeholder: "Drop a file here" });
  const binding = context.bind(name);
  const chooser = fileChooser(context, binding.enter);
  const thumbnail = make("img", { alt: "", hidden: true });
  const choose = make("button", { onclick: chooser.open }, "Choose…");
  const row = make("div", { className: "file-row" }, thumbnail, name, choose);
  chooser.takeDropsOn(row, () => !name.readOnly);

  /** @param {Control} control */
  function update(control) {
    const isPicture = control.control === "picture";
    name.ariaLabel = control.label;
    binding.show(control);
    choose.hidden = name.readOnly;
    chooser.input.accept = isPicture ? PICTURES : "";
    showFile(thumbnail, context.form.game, isPicture ? control.value : "");
  }
  return { element: make("div", {}, row, chooser.element), update };
}

/** @type {(across: number, down: number) => Point} */
const pointAt = (across, down) => [withinPicture(across), withinPicture(down)];

/** @param {number} share */
const withinPicture = (share) => Math.min(Math.max(Math.round(share) || 0, 0), 100);

/** @type {(event: MouseEvent, picture: HTMLElement) => Point} */
function pointUnder({ clientX, clientY }, picture) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return pointAt((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
}

/**
 * A dot on the picture, which is dragged, or moved with the arrow keys. It is saved when it is let go.
 * @param {{name: string, sign: string}} dot
 * @param {HTMLElement} picture
 * @param {{save: (point: Point) => Promise<unknown>, press: () => void}} actions
 */
function movableDot({ name, sign }, picture, actions) {
  const element = make("button", { className: "badge dot", title: "Drag it, or move it with the arrow keys" }, sign);
  let point = pointAt(0, 0);
  let saved = point;
  let isMoving = false;
  let savesUnderWay = 0;
  /** @type {PointerEvent | null} */
  let grip = null;

  /** @param {Point} to */
  function place(to) {
    point = to;
    Object.assign(element.style, { left: `${to[0]}%`, top: `${to[1]}%` });
    element.ariaLabel = `${name}: ${to[0]} % across, ${to[1]} % down`;
  }

  /** @param {Point} to */
  function move(to) {
    if (element.ariaDisabled === "true") return;
    isMoving = true;
    place(to);
  }

  async function letGo() {
    grip = null;
    if (!isMoving) return;
    isMoving = false;
    savesUnderWay += 1;
    await actions.save(point);
    savesUnderWay -= 1;
    show(saved);
  }

  /** @param {Point} inFile */
  function show(inFile) {
    saved = inFile;
    if (!isMoving && !savesUnderWay) place(inFile);
  }

  element.addEventListener("pointerdown", (event) => {
    grip = event;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const distance = grip ? Math.hypot(event.clientX - grip.clientX, event.clientY - grip.clientY) : 0;
    if (grip && (isMoving || distance >= LEAST_DRAG_PIXELS)) move(pointUnder(event, picture));
  });
  element.addEventListener("keydown", (event) => {
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? STEP_WITH_SHIFT : 1];
    if (arrow) move(pointAt(point[0] + step * arrow[0], point[1] + step * arrow[1]));
    else if (event.key === "Enter") actions.press();
    else return;
    event.preventDefault();
  });
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) element.addEventListener(type, letGo);
  return { element, show };
}

/** @type {WidgetMaker} */
export function imageWidget(context) {
  /** @type {Control} */
  let image;
  /** @type {ReturnType<typeof callout>[]} */
  const callouts = [];
  const isOpen = () => !image.readOnly && !context.form.readOnly;
  const takesCallouts = () => (image.parts ?? []).some((part) => part.key === "callouts");
  const picture = make("img", { alt: "", hidden: true, draggable: false });
  const dots = make("div");
  const chooser = fileChooser(context, (name) => context.set([...image.address, "file"], name));
  const invitation = make("button", { className: "drop-here", onclick: chooser.open }, "Drop or choose a picture…");
  const stage = make("div", { className: "picture-stage" }, make("div", { className: "pinboard" }, picture, dots), invitation);
  const list = make("div", { className: "callouts" });
  const add = make("button", { className: "add", onclick: () => addCallout(pointAt(50, 50)) }, symbol("add"), "Add a callout");
  const focusDot = movableDot({ name: "Focus", sign: "+" }, picture, {
    save: (point) => context.set([...image.address, "focus"], point.map(String)),
    press: () => focusing.focus(),
  });
  const focusing = make("button", {
    title: "The place that is kept when a card crops the picture",
    onclick: () => context.set([...image.address, "focus"], image.value.focus ? [] : ["50", "50"]),
  });
  const orClick = make("span", { className: "note" }, "or click the picture");
  const adding = make("div", { className: "widget-buttons" }, add, orClick, focusing);
  const rest = context.parts();
  chooser.takeDropsOn(stage, isOpen);
  picture.addEventListener("click", (event) => isOpen() && takesCallouts() && addCallout(pointUnder(event, picture)));

  /** @param {number} index */
  const addressOf = (index) => [...image.address, "callouts", index];

  /** @param {Point} point */
  function addCallout(point) {
    const at = addressOf(callouts.length);
    const inserting = context.insert(at, { text: "Label", at: point.map(String) });
    typeOnceOpen(inserting.then((isDone) => (isDone ? () => context.focus([...at, "text"]) : null)));
  }

  /** @param {number} index */
  function callout(index) {
    const label = `Callout ${index + 1}`;
    const input = make("textarea", { rows: 1, ariaLabel: label });
    const binding = context.bind(input);
    const dot = movableDot({ name: `Dot of callout ${index + 1}`, sign: String(index + 1) }, picture, {
      save: (point) => context.set([...addressOf(index), "at"], point.map(String)),
      press: () => (input.hidden ? step : input).focus(),
    });
    const remove = toolButton("remove", `Remove callout ${index + 1}`, async () => {
      if (await context.remove(addressOf(index))) add.focus();
    });
    const step = make("select", { ariaLabel: `What callout ${index + 1} shows` });
    const row = make("div", {}, make("span", { className: "badge" }, String(index + 1)), input, step, remove);
    step.addEventListener("change", () => {
      const { at } = image.value.callouts[index];
      context.set(addressOf(index), step.value ? { rule: step.value, at } : { text: "Label", at });
    });
    input.dataset.markup = "";

    /** @param {{text?: string, rule?: string, at?: string[]}} value */
    function update({ text = "", rule = "", at = [] }) {
      const choices = [{ value: "", label: "Words" }, ...(image.choices ?? [])];
      if (!choices.some(({ value }) => value === rule)) choices.push({ value: rule, label: rule });
      step.replaceChildren(...choices.map((choice) => new Option(choice.label, choice.value)));
      Object.assign(step, { value: rule, hidden: choices.length === 1, disabled: !isOpen() });
      input.hidden = Boolean(rule) && !text;
      binding.show({ address: [...addressOf(index), "text"], value: text, label, readOnly: image.readOnly });
      dot.show(pointAt(parseFloat(at[0]), parseFloat(at[1])));
      dot.element.ariaDisabled = String(!isOpen());
      remove.hidden = !isOpen();
    }
    return { row, dot, update };
  }

  /** @param {Control} control */
  function update(control) {
    image = control;
    const { file = "", callouts: values = [], focus } = control.value;
    showFile(picture, context.form.game, file);
    callouts.splice(values.length);
    while (callouts.length < values.length) callouts.push(callout(callouts.length));
    arrange(list, callouts.map(({ row }) => row));
    arrange(dots, [...callouts.map(({ dot }) => dot.element), ...(focus ? [focusDot.element] : [])]);
    if (focus) focusDot.show(pointAt(parseFloat(focus[0]), parseFloat(focus[1])));
    focusDot.element.ariaDisabled = String(!isOpen());
    focusing.textContent = focus ? "Remove the focus" : "Set a focus";
    callouts.forEach((each, index) => each.update(values[index]));
    invitation.disabled = !isOpen();
    add.hidden = orClick.hidden = !takesCallouts();
    adding.hidden = !isOpen() || !file;
    const others = (control.parts ?? []).filter((part) => part.key !== "callouts" && part.key !== "focus");
    rest.update(others.map((part) => (part.key === "file" ? { ...part, label: "File" } : part)));
  }
  return { element: make("div", { className: "widget image-widget" }, stage, chooser.element, list, adding, rest.element), update };
}
