/** What "Show me" puts into a quiz question; see show_me.py. */

import { h } from "../../ui/static/dom.js";
import { Figures } from "./figures.js";
import { folded } from "./working.js";

/** A question has no signal of its own, so its plots are let go when it leaves the page. */
function whileOnPage(/** @type {HTMLElement} */ element) {
  const controller = new AbortController();
  const resizes = new ResizeObserver(() => {
    if (element.isConnected) return;
    resizes.disconnect();
    controller.abort();
  });
  resizes.observe(element);
  return controller.signal;
}

/** @param {string[][]} rows of HTML */
function comparisonTable(rows) {
  const labelled = rows.some(([label]) => label);
  const head = [
    h("th", { scope: "col" }, "Your answer"),
    h("th", { scope: "col" }, "Right answer"),
  ];
  const body = rows.map(([label, ...cells]) =>
    h(
      "tr",
      {},
      ...(labelled ? [h("th", { scope: "row", innerHTML: label })] : []),
      ...cells.map((innerHTML) => h("td", { innerHTML })),
    ),
  );
  const headings = h("thead", {}, h("tr", {}, ...(labelled ? [h("td")] : []), ...head));
  return h("table", { className: "comparison" }, headings, h("tbody", {}, ...body));
}

/** @param {any} scene @param {AbortSignal} signal @param {boolean} alone */
function sceneParts(scene, signal, alone) {
  const { title, reading, obstacle, fault, answer, steps, link } = scene;
  const figures = new Figures(signal);
  figures.show(scene.figures);
  // With no answer to sum them up, the steps themselves are the numbers to see.
  const parts = steps.map((/** @type {any} */ step) => folded(step, alone && !answer));
  const working = h("details", {}, h("summary", {}, "Each step with these numbers"), ...parts);
  return [
    title && h("p", {}, h("strong", {}, `Line ${title}`)),
    fault && h("p", { className: "judgement", innerHTML: fault }),
    figures.element,
    reading && h("p", { className: "aside", innerHTML: reading }),
    obstacle && h("p", {}, obstacle),
    h("div", { className: "answer worked", innerHTML: answer }),
    ...(alone && !answer ? parts : [working]),
    link && h("p", {}, h("a", { href: link }, "Try these points in Check a problem")),
  ].filter(Boolean);
}

/** @param {{comparison: string[][], scenes: any[]}} reply */
export function shownNumbers({ comparison, scenes }) {
  const element = h("section", { className: "shown worked", tabIndex: -1 });
  element.ariaLabel = "This question's numbers";
  const signal = whileOnPage(element);
  element.append(
    comparisonTable(comparison),
    ...scenes.flatMap((scene) => sceneParts(scene, signal, scenes.length === 1)),
  );
  return element;
}
