/** Reads the curves that pages/ui/demo/packing.py has made small. */

/** @import {Trace} from "./types.js" */

const [GAP, FIRST] = ["!".charCodeAt(0), "#".charCodeAt(0)];

/** @param {{from: number, unit: number, steps: string}} packed */
function coordinates({ from, unit, steps }) {
  let place = 0;
  return Array.from(steps, (character) => {
    const code = character.charCodeAt(0);
    if (code === GAP) return null;
    const number = code - FIRST;
    place += number % 2 ? -(number + 1) / 2 : number / 2;
    return from + unit * place;
  });
}

/** @param {Trace} trace @returns {Trace} */
export function unpacked(trace) {
  const [x, y] = [trace.x, trace.y].map((values) => (values?.steps ? coordinates(values) : values));
  return { ...trace, x, y };
}
