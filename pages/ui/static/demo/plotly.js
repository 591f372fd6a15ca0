/** Plotly is most of the course's download, so it is fetched last, when a figure wants it. */

import { h } from "../dom.js";

const RETRY_MS = 3000;

/** @type {Promise<any> | undefined} */
let loading;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** Keeps the line free for a download that matters more. @param {Promise<unknown>} done */
export function fetchPlotlyAfter(done) {
  turn = done;
}

/** Never rejects: after a failure it tries again, and meanwhile the painter does the drawing. */
export function plotly() {
  return (loading ??= turn.then(() => new Promise(load)));
}

/** @param {(library: any) => void} resolve */
function load(resolve) {
  const src = new URL("../plotly.min.js", import.meta.url).href;
  const script = h("script", { src, fetchPriority: "low" });
  script.onload = () => resolve(/** @type {any} */ (window).Plotly);
  script.onerror = () => {
    script.remove();
    setTimeout(load, RETRY_MS, resolve);
  };
  document.head.append(script);
}
