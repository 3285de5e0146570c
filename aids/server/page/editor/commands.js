// What the buttons do to the rules.
import { chooseRule, current, currentEntry, load } from "./current.js";
import { byId } from "./markup.js";
import { tell } from "./notices.js";
import { address, request, STATUS } from "./requests.js";
import { command } from "./saving.js";

/** Resolves to the server's answer, or to null after saying why it wasn't done. */
async function run(operationAt, place = { game: current.game, rule: current.path }, version = current.editing.version) {
  const { status, body } = await command(place, version, operationAt);
  tell(body.message ?? "");
  if (status === STATUS.ok) return body;
  await load();
  return null;
}

/** Does an operation to the subject of a form. Resolves, once the new form is drawn, to whether it was done. */
export async function change({ game, path, version }, operation) {
  if (!(await run(({ rule }) => ({ rule, ...operation }), { game, rule: path }, version))) return false;
  await load();
  return true;
}

function unusedTitle(stem) {
  const titles = new Set(current.outline.map((entry) => entry.title));
  let title = stem;
  for (let number = 2; titles.has(title); number++) title = `${stem} ${number}`;
  return title;
}

async function add(operationAt) {
  const answer = await run(operationAt);
  return answer !== null && chooseRule(answer.rule, { reveal: true });
}

export const addRule = (position) => add(({ rule }) => ({ op: "add-rule", anchor: rule, position, title: unusedTitle("New rule") }));
export const addSection = () => add(() => ({ op: "add-rule", anchor: "", position: "inside", title: unusedTitle("New section") }));

export async function moveRule(direction) {
  const answer = await run(async ({ game, rule }) => {
    // An earlier move may be saved and not yet shown, so the form's own moves won't do.
    const { body } = await request(address("/rule", game, { path: rule }));
    const destination = body.moves?.[direction];
    return destination ? { op: "move-rule", rule, ...destination } : null;
  });
  if (answer) await chooseRule(answer.rule, { reveal: true });
}

export async function removeRule() {
  const title = currentEntry()?.title;
  const struck = !byId("strike-choice").hidden && byId("strike").checked;
  if (!(await run(({ rule }) => ({ op: "remove-rule", rule, struck })))) return;
  await load();
  if (!currentEntry()) tell(`${title ? `“${title}”` : "The rule"} was removed. Undo brings it back.`, "plain");
}

export async function revertRule() {
  const answer = await run(({ rule }) => ({ op: "revert-rule", rule }));
  if (answer) await chooseRule(answer.rule, { reveal: true });
}

/** `op` is "undo" or "redo". */
export async function travel(op) {
  const answer = await run(() => ({ op }));
  if (answer?.rule) await chooseRule(answer.rule, { reveal: true });
  else if (answer) await load();
}
