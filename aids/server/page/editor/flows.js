// A flow: its steps and questions, one under another. The server keeps each jump on its step.
import { typeOnceOpen } from "./early-typing.js";
import { arrange, isFilled, make, symbol, toolButton } from "./widget.js";

/** @import {Control} from "./widget.js" */

/** The keys that come first, in this order. */
const OF_STEP = ["title", "text", "next"];
const OF_QUESTION = ["ask", "yes", "no"];
const JUMPS = ["next", "yes", "no"];
/** The rule has a title too, and the step's heading says "Question". @type {Record<string, string | undefined>} */
const LABELS = { title: "Name", ask: "Ask" };

/** @type {import("./widget.js").WidgetMaker} */
export function flowWidget(context) {
  /** @type {Control} */
  let flow;
  /** @type {ReturnType<typeof stepCard>[]} */
  const cards = [];
  const list = make("ol", { className: "steps" });
  const adds = make(
    "div",
    { className: "widget-buttons" },
    make("button", { className: "add", onclick: () => add("title", "New step") }, symbol("add"), "Add a step"),
    make("button", { className: "add", onclick: () => add("ask", "Is it so?") }, symbol("add"), "Add a question"),
  );

  /** @type {(key: string, words: string) => void} */
  function add(key, words) {
    const address = [...flow.address, cards.length];
    const adding = context.insert(address, { [key]: words });
    typeOnceOpen(adding.then((isDone) => (isDone ? () => context.focus([...address, key]) : null)));
  }

  /** The focus goes with the step, so that it can be moved on. @type {(index: number, way: "up" | "down") => Promise<void>} */
  async function move(index, way) {
    const to = way === "up" ? index - 1 : index + 1;
    if (await context.move([...flow.address, index], to)) cards[to]?.buttons[way].focus();
  }

  /** @param {number} index */
  async function remove(index) {
    if (!(await context.remove([...flow.address, index]))) return;
    (cards[Math.min(index, cards.length - 1)]?.buttons.remove ?? adds.querySelector("button")).focus();
  }

  /** @param {number} index */
  function stepCard(index) {
    const buttons = {
      up: toolButton("up", `Move step ${index + 1} up`, () => move(index, "up")),
      down: toolButton("down", `Move step ${index + 1} down`, () => move(index, "down")),
      remove: toolButton("remove", `Remove step ${index + 1}`, () => remove(index)),
    };
    const kind = make("span", { className: "label" });
    const tools = make("span", {}, ...Object.values(buttons));
    const head = make("div", { className: "step-head" }, make("span", { className: "badge" }, String(index + 1)), kind, tools);
    const fields = context.parts();
    const group = make("div", { role: "group", ariaLabel: `Step ${index + 1}` }, head, fields.element);
    const element = make("li", {}, group);
    let isQuestion = false;

    /** @param {Control} step */
    function update({ value, parts = [] }) {
      // A question that is being typed anew is empty for a moment, and its fields must not move.
      if (!fields.element.querySelector("textarea:focus")) isQuestion = OF_QUESTION.some((key) => isFilled(value[key]));
      const first = isQuestion ? OF_QUESTION : OF_STEP;
      const ownJumps = value.ask ? OF_QUESTION : first;
      /** @param {Control} part */
      const rank = ({ key }) => (first.includes(key) ? first.indexOf(key) : first.length);
      const shown = parts.filter(({ key }) => !JUMPS.includes(key) || ownJumps.includes(key) || isFilled(value[key]));
      const ranked = shown.map((part) => ({
        ...part,
        label: LABELS[part.key] ?? part.label,
        isCommon: first.includes(part.key) || JUMPS.includes(part.key),
      }));
      fields.update(ranked.sort((one, other) => rank(one) - rank(other)));
      kind.textContent = isQuestion ? "Question" : "Step";
      element.classList.toggle("question", isQuestion);
      tools.hidden = Boolean(flow.readOnly);
      buttons.up.ariaDisabled = String(index === 0);
      buttons.down.ariaDisabled = String(index === cards.length - 1);
    }
    return { element, buttons, update };
  }

  /** @param {Control} control */
  function update(control) {
    flow = control;
    const steps = control.parts ?? [];
    cards.splice(steps.length);
    while (cards.length < steps.length) cards.push(stepCard(cards.length));
    arrange(list, cards.map((card) => card.element));
    steps.forEach((step, index) => cards[index].update(step));
    adds.hidden = Boolean(control.readOnly);
  }
  return { element: make("div", { className: "widget" }, list, adds), update };
}
