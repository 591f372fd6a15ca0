/** "Try this": one task at a time above the picture. It notices when the scene achieves it. */

/** @import {Task} from "./types.js" */
/** @import {Card} from "./card.js" */
import { button, h, update } from "../dom.js";
import { achieve, isAchieved, onAchievedChange } from "../progress/tasks.js";
import { explainTerms } from "../terms/marking.js";

/** @param {Task[]} tasks @param {Card} card */
export function taskBar(tasks, { session, folding, signal }) {
  const { name } = session.demo;
  const isDone = (/** @type {number} */ k) => isAchieved(name, tasks[k].id);
  /** The next task still to do, going round, or -1. @param {number} from */
  const nextFrom = (from) =>
    tasks.map((_, k) => (from + k) % tasks.length).find((k) => !isDone(k)) ?? -1;
  let [current, explaining] = [0, false];

  const tabs = tasks.map((_, k) => button("", () => choose(k)));
  const prompts = tasks.map(({ prompt }) => h("div", { innerHTML: prompt }));
  const explanation = h("div", { className: "why" });
  const explain = button("", () => {
    explaining = !explaining;
    show();
  });
  const next = button("Next task", () => {
    choose(nextFrom(current));
    tabs[current].focus();
  });
  next.className = "primary";
  const kicker = h("span", { className: "kicker", role: "status" });
  const element = h(
    "div",
    { className: "tasks", role: "group", ariaLabel: "Tasks" },
    h("div", { className: "row tabs" }, kicker, ...tabs),
    h("div", { className: "prompts" }, ...prompts),
    h("div", { className: "row after" }, explain, next),
    explanation,
  );

  /** @param {number} k */
  function choose(k) {
    [current, explaining] = [k, false];
    explanation.innerHTML = tasks[k].why;
    explainTerms([prompts[k], explanation]);
    folding.bringOut(tasks[k].needs);
    show();
  }

  function show() {
    for (const [k, tab] of tabs.entries()) {
      tab.textContent = isDone(k) ? "✓" : String(k + 1);
      tab.ariaLabel = `Task ${k + 1}${isDone(k) ? ", done" : ""}`;
      tab.ariaCurrent = prompts[k].ariaCurrent = k === current ? "step" : null;
      tab.classList.toggle("done", isDone(k));
    }
    element.classList.toggle("achieved", isDone(current));
    update(kicker, { textContent: isDone(current) ? "Done" : "Try this" });
    explain.textContent = isDone(current) ? "See why" : "Stuck?";
    explain.ariaExpanded = String(explaining);
    explanation.hidden = !explaining;
    next.hidden = !isDone(current) || nextFrom(current) < 0;
  }

  session.on("rest", () => {
    for (const id of session.frame?.achieved ?? []) achieve(name, id);
  });
  onAchievedChange(show, signal);
  choose(Math.max(nextFrom(0), 0));
  return element;
}
