/** The hall's answers on the projector, one round or two side by side. */

/** @import {Answer, Key, Question, Value} from "./types.js" */
import { h } from "../../../ui/static/dom.js";
import { accepts, isRight, letter, separates, tally, written } from "./marking.js";
import { lineLayer, picture, placed, svg } from "./picture.js";

/**
 * @typedef {{name: string, values: Value[]}} Shown a round; it has no name if it is the only one
 * @typedef {(question: Question, rounds: Shown[], answer: Answer | null) => HTMLElement[]} Chart
 */

const COLUMNS = 40;

/** @param {Question} question @param {Shown} round @param {Answer | null} answer */
function caption(question, { name, values }, answer) {
  const count = (/** @type {(value: Value) => unknown} */ test) =>
    `${values.filter(test).length} of ${values.length}`;
  let words = `${values.length} ${values.length === 1 ? "answer" : "answers"}`;
  if (question.form === "boundary")
    words = `${count((line) => separates(question.spots, line))} separate the classes`;
  else if (answer?.right || answer?.numbers)
    words = `${count((value) => isRight(answer, value))} right`;
  return h("p", { className: "caption" }, name && h("b", {}, `${name}: `), words);
}

/** @param {(question: Question, values: Value[], answer: Answer | null) => Element[]} draw */
function panels(draw) {
  /** @type {Chart} */
  const chart = (question, rounds, answer) =>
    rounds.map((round) =>
      h(
        "div",
        { className: "panel" },
        ...draw(question, round.values, answer),
        caption(question, round, answer),
      ),
    );
  return chart;
}

const lines = panels((question, values, answer) => {
  const { element, area } = picture(answer?.picture ?? question.picture);
  lineLayer(area).show(values);
  return [element];
});

const taps = panels(({ spots, picture: html }, values, answer) => {
  const { element, area } = picture(answer?.picture ?? html);
  const counts = tally(values, spots.length);
  // The most chosen go last, so that they lie on top.
  for (const k of [...counts.keys()].sort((a, b) => counts[a] - counts[b])) {
    if (!counts[k]) continue;
    const halo = placed(h("span", { className: "halo" }), spots[k].at);
    halo.style.setProperty("--share", String(counts[k] / values.length));
    area.querySelector(".marks")?.before(halo);
    const count = h("span", { className: "taps", title: spots[k].name }, String(counts[k]));
    count.classList.toggle("few", counts[k] < values.length / 5);
    area.append(placed(count, spots[k].at));
  }
  return [element];
});

/** The axis leaves out wild guesses, which would squeeze the rest into one column. */
function axisFor(/** @type {number[]} */ numbers, /** @type {Key | undefined} */ key) {
  const sorted = [...numbers].sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const fence = 3 * Math.max(at(0.75) - at(0.25), Math.abs(at(0.5)) / 2) || 10;
  const usual = sorted.filter((value) => at(0.25) - fence <= value && value <= at(0.75) + fence);
  const held = [...usual, ...(key ? [key.value] : []), at(0.5)];
  const [least, most] = [Math.min(...held), Math.max(...held)];
  const rough = Math.max(most - least, Math.abs(most) / 1000) / 5 || 1;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((multiple) => multiple * decade >= rough) ?? 10);
  const [first, last] = [Math.ceil(least / step - 1), Math.floor(most / step + 1)];
  const ticks = Array.from({ length: last - first + 1 }, (_, k) => (first + k) * step);
  return { low: first * step, high: last * step, ticks };
}

/** @param {number[]} numbers @param {ReturnType<typeof axisFor>} axis @param {Key} [key] */
function dotPlot(numbers, { low, high, ticks }, key) {
  const across = (/** @type {number} */ value) => (100 * (value - low)) / (high - low);
  const within = numbers.filter((value) => low <= value && value <= high);
  /** @type {Map<number, number[]>} */ const columns = new Map();
  for (const value of within.sort((a, b) => a - b)) {
    const column = Math.round((across(value) * COLUMNS) / 100);
    columns.set(column, [...(columns.get(column) ?? []), value]);
  }
  const rise = 88 / Math.max(10, ...[...columns.values()].map(({ length }) => length));
  const plot = svg("svg", { class: "dots" }, svg("line", { x2: "100%", y1: "100%", y2: "100%" }));
  for (const tick of ticks)
    plot.append(svg("text", { x: `${across(tick)}%`, y: "100%", dy: "1.2em" }, written(tick)));
  if (key) {
    const x = `${across(key.value)}%`;
    plot.append(svg("line", { class: "right", x1: x, x2: x, y2: "100%" }));
  }
  for (const column of columns.values()) {
    for (const [k, value] of column.entries()) {
      const place = { cx: `${across(value)}%`, cy: `${95 - k * rise}%`, r: "0.36em" };
      plot.append(svg("circle", { ...place, class: key && accepts(key, value) ? "right" : "" }));
    }
  }
  return { plot, beyond: numbers.length - within.length };
}

/** @type {Chart} */
function dots(question, rounds, answer) {
  const everyone = rounds.flatMap(({ values }) => values);
  return panels(({ blanks }, values) =>
    blanks.map((label, k) => {
      const [key, kth] = [answer?.numbers?.[k], (/** @type {Value} */ value) => value[k]];
      const { plot, beyond } = dotPlot(values.map(kth), axisFor(everyone.map(kth), key), key);
      const heading = h(
        "p",
        {},
        h("span", { innerHTML: blanks.length > 1 || key ? `${label}: ` : "" }),
        h("strong", { className: "key", innerHTML: key?.html ?? "" }),
        h("small", {}, beyond ? `${beyond} off the scale` : ""),
      );
      return h("div", { className: "dot-plot" }, heading, plot);
    }),
  )(question, rounds, answer);
}

/** With no rounds, it is the list of options. @type {Chart} */
function bars(question, rounds, answer) {
  const counts = rounds.map(({ values }) => tally(values, question.options.length));
  const rows = question.options.map((innerHTML, k) => {
    const right = !!answer?.right?.includes(k);
    const text = h("div", { className: "text" }, h("b", {}, letter(k)), h("span", { innerHTML }));
    if (right) text.append(h("strong", { className: "key" }, "✓"));
    const cells = rounds.map(({ values }, r) => {
      const share = counts[r][k] / (values.length || 1);
      const bar = h("div", { className: "bar" }, h("i"), String(counts[r][k]));
      bar.style.setProperty("--share", String(share));
      return bar;
    });
    return h("div", { className: `choice${right ? " right" : ""}` }, text, ...cells);
  });
  const captions = rounds.map((round) => caption(question, round, answer));
  const table = h("div", { className: "bars" }, ...rows);
  if (rounds.length) table.append(h("div", { className: "choice" }, h("span"), ...captions));
  return [table];
}

export const CHARTS = { options: bars, number: dots, boundary: lines, "support vectors": taps };
