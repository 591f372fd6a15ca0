/** "Try this" tasks, which notice when the scene achieves them and then explain why. */

/** @import {Task} from "./types.js" */
/** @import {Card} from "./card.js" */
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";

/** @param {Task[]} tasks @param {Card} card */
export function taskList(tasks, { session, status }) {
  const key = `tasks ${session.demo.name}`;
  const done = new Set(recall(key) ?? []);
  const items = tasks.map(({ prompt, why }) => {
    const summary = h("summary");
    const explanation = h("details", {}, summary, h("div", { innerHTML: why }));
    return {
      element: h("li", {}, h("div", { innerHTML: prompt }), explanation),
      explanation,
      summary,
    };
  });

  function show() {
    for (const [k, { element, explanation, summary }] of items.entries()) {
      const achieved = done.has(tasks[k].id);
      if (achieved && !element.classList.contains("done")) explanation.open = true;
      element.classList.toggle("done", achieved);
      summary.textContent = achieved ? "Done. Here is why" : "Stuck? Show the explanation";
    }
  }

  session.on("rest", () => {
    const fresh = tasks.filter(({ id }) => !done.has(id) && session.frame?.achieved.includes(id));
    if (fresh.length === 0) return;
    for (const { id } of fresh) done.add(id);
    remember(key, [...done]);
    show();
    // The list can be below the edge of the screen.
    const cheer = h(
      "b",
      {},
      `✓ Task ${fresh.map((task) => tasks.indexOf(task) + 1).join(", ")} done`,
    );
    status.replaceChildren(cheer);
    setTimeout(() => cheer.remove(), 5000);
  });
  show();
  const list = h("ol", {}, ...items.map(({ element }) => element));
  return h(
    "div",
    { className: "tasks", hidden: !tasks.length },
    h("p", { className: "kicker" }, "Try this"),
    list,
  );
}
