/** A figure's opening picture, from the page's HTML. See pages/ui/demo/poster.py. */

/** @import {Figure} from "./types.js" */

export class Poster {
  /** @param {HTMLElement} element @param {Figure} figure what it shows */
  constructor(element, figure) {
    this.element = element;
    this.figure = figure;
  }

  /** @param {Figure} figure */
  shows({ data }) {
    return (
      data.length === this.figure.data.length && data.every((t, k) => t === this.figure.data[k])
    );
  }

  /** Its axes, in the form of Plotly's, so that a drag need not wait. @param {HTMLElement} surface */
  axesWithin(surface) {
    const outer = surface.getBoundingClientRect();
    const area = /** @type {Element} */ (this.element.firstChild).getBoundingClientRect();
    if (!area.width) return undefined;
    const { xaxis, yaxis } = this.figure.layout;
    return {
      x: axis(area.left - outer.left, area.width, xaxis.range),
      y: axis(area.top - outer.top, area.height, yaxis.range.toReversed()),
      width: surface.clientWidth,
      height: surface.clientHeight,
    };
  }
}

/** @param {number} offset @param {number} length in pixels @param {number[]} ends in data */
function axis(offset, length, [first, last]) {
  return {
    _offset: offset,
    _length: length,
    l2p: (/** @type {number} */ value) => ((value - first) / (last - first)) * length,
    p2l: (/** @type {number} */ pixel) => first + (pixel / length) * (last - first),
  };
}
