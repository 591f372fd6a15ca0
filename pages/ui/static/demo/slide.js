/** A figure as a file for slides. */

/** @import {Figure} from "./types.js" */
import { download } from "../dom.js";
import { keyed } from "./key.js";
import { colour, dressLayout, dressTraces } from "./look.js";
import { plotly } from "./plotly.js";

const [WIDTH, HEIGHT, SCALE] = [1200, 900, 2];
// A file cannot reach the page's fonts, and text laid out for one font overprints in another.
const FONT = "Arial, Helvetica, sans-serif";

/** The figure with the same key as on the screen. @param {Figure} figure @returns {Figure} */
export function forSlide({ data, layout }) {
  const traces = dressTraces(data, SCALE);
  const entries = keyed(traces).map(({ type, mode, name, line, marker, fill, fillcolor }) => {
    // Plotly leaves an empty trace out of its legend, but not one that holds only a gap.
    return { type, mode, name, line, marker, fill, fillcolor, x: [null], y: [null] };
  });
  const dressed = dressLayout(layout, SCALE);
  return {
    data: [...traces.map((trace) => ({ ...trace, showlegend: false })), ...entries],
    layout: {
      ...dressed,
      font: { ...dressed.font, family: FONT },
      paper_bgcolor: colour("var(--paper)"),
      showlegend: entries.length > 0,
      legend: {
        orientation: "h",
        traceorder: "normal",
        itemwidth: 44,
        x: 0.5,
        xanchor: "center",
        y: 1.01,
        yanchor: "bottom",
      },
    },
  };
}

/** @param {Figure} figure @param {"png" | "svg"} format @param {string} name */
export async function saveSlide(figure, format, name) {
  const options = { format, width: WIDTH, height: HEIGHT, scale: format === "png" ? 2 : 1 };
  // The copy drops what is undefined, which Plotly would trip over.
  const slide = JSON.parse(JSON.stringify(forSlide(figure)));
  download(`${name}.${format}`, await (await plotly()).toImage(slide, options));
}
