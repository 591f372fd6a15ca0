/** Dresses a figure in the theme's colours and the room's size, for Plotly and the painter alike. */

/** @import {Figure, Trace} from "./types.js" */
import { unpacked } from "./packing.js";

export const FONT = '"Source Sans", "Source Sans Pro", Arial, sans-serif';
const TOKEN = /^var\(--([a-z]+)(?:-(\d+))?\)$/;
const LENGTHS = new Set(["size", "width"]);

/** @type {Map<string, string>} */
const resolved = new Map();
addEventListener("svm-theme", () => resolved.clear());

/** `var(--ink)`, or `var(--ink-20)` for 20% opacity, as a colour. @param {string} token */
export function colour(token) {
  const match = TOKEN.exec(token);
  if (!match) return token;
  if (!resolved.has(token)) {
    const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${match[1]}`);
    const [r, g, b] = [1, 3, 5].map((at) => parseInt(hex.trim().slice(at, at + 2), 16) || 0);
    resolved.set(token, `rgba(${r},${g},${b},${Number(match[2] ?? 100) / 100})`);
  }
  return /** @type {string} */ (resolved.get(token));
}

/** @param {any} value @param {number} scale @param {string} [key] @returns {any} */
function restyle(value, scale, key = "") {
  if (typeof value === "string") return key.includes("color") ? colour(value) : value;
  if (typeof value === "number") return LENGTHS.has(key) ? value * scale : value;
  if (Array.isArray(value)) {
    return key.includes("color") ? value.map((item) => restyle(item, scale, key)) : value;
  }
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, restyle(v, scale, k)]));
}

/** @param {Trace[]} traces @param {number} scale @returns {Trace[]} */
export function dressTraces(traces, scale) {
  return traces.map((trace) => {
    const dressed = restyle(unpacked(trace), scale);
    // A bar's width is in data units.
    return trace.type === "bar" ? { ...dressed, width: trace.width } : dressed;
  });
}

/** @param {Figure["layout"]} layout @param {number} scale */
export function dressLayout(layout, scale) {
  const axis = {
    gridcolor: colour("var(--ink-7)"),
    zerolinecolor: colour("var(--ink-22)"),
    tickfont: { color: colour("var(--muted)"), size: 12 * scale },
    title: { standoff: 7 * scale, font: { size: 14 * scale } },
    ticklabelstandoff: 3,
    ticklabeloverflow: "allow",
    fixedrange: true,
    automargin: true,
  };
  const edge = layout.xaxis.visible === false ? 4 : 44;
  return {
    template: { layout: { xaxis: axis, yaxis: axis } },
    font: { family: FONT, color: colour("var(--ink)"), size: 13 * scale },
    margin: { l: edge * scale, r: 16 * scale, t: 8 * scale, b: edge * scale },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    barmode: "overlay",
    dragmode: false,
    hovermode: "closest",
    hoverdistance: 10,
    showlegend: false,
    ...restyle(structuredClone(layout), scale),
  };
}
