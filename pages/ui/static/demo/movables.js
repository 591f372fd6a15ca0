/** What can be moved in a demo (its handles and its points), and which of them is selected. */

/** @import {Control, Position, View} from "./types.js" */
/** @import {Session} from "./session.js" */
import { clamp, roundTo, showNumber } from "./numbers.js";

/**
 * @typedef {object} Movable
 * @property {string} name
 * @property {Position} at
 * @property {Control} control
 * @property {number | null} point its row, or null for a handle
 */

/** @typedef {"drag" | "place" | "add" | "remove" | "flip" | "type"} Edit see edits.py */

export const CLASS_NAMES = { [1]: "+1", [-1]: "−1" };

/** Fires "change" when the selection or the adding mode changes. */
export class Movables extends EventTarget {
  snapping = true;
  /** @type {1 | -1 | null} The label that a click on the plot adds. */
  adding = null;
  #selected = 0;
  /** @type {{state?: object, all: Movable[]}} */
  #listed = { all: [] };

  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.handles = session.demo.controls.filter(({ kind }) => kind === "Handle");
    this.editor = session.demo.controls.find(({ kind }) => kind === "PointEditor");
    session.on("restored", () => this.startAdding(null));
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape" || !this.adding) return;
      event.stopPropagation();
      this.startAdding(null);
    };
    addEventListener("keydown", onKey, { signal: session.signal, capture: true });
  }

  /** @returns {[number, number, 1 | -1][]} */
  get rows() {
    return this.editor ? this.session.state[this.editor.field].rows : [];
  }

  get canAdd() {
    return !!this.editor && !this.editor.fixed_set;
  }

  get canFlip() {
    return this.canAdd && !!this.editor?.labelled;
  }

  /** @returns {Movable[]} */
  get all() {
    const { state } = this.session;
    if (state === this.#listed.state) return this.#listed.all;
    const control = /** @type {Control} */ (this.editor);
    const all = [
      ...this.handles.map((c) => ({ name: c.label, at: state[c.field], control: c, point: null })),
      ...this.rows.map(([x, y, label], point) => ({
        name: `Point ${point + 1}${control.labelled ? ` (${CLASS_NAMES[label]})` : ""}`,
        at: /** @type {Position} */ ([x, y]),
        control,
        point,
      })),
    ];
    this.#listed = { state, all };
    return all;
  }

  get index() {
    return Math.min(this.#selected, this.handles.length + this.rows.length - 1);
  }

  /** @returns {Movable | undefined} */
  get selected() {
    return this.all[this.index];
  }

  /** @param {number} index wraps round */
  select(index) {
    const count = this.handles.length + this.rows.length;
    this.#selected = count ? (index + count) % count : 0;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {1 | -1 | null} label */
  startAdding(label) {
    this.adding = label;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Control} control @returns {View} */
  bounds(control) {
    return control.within ?? this.session.state[/** @type {Control} */ (this.editor).field].view;
  }

  /** The grid, which on the points' view is scaled by Python's `View.unit`. @param {Control} control */
  #grid(control) {
    const [left, right, bottom, top] = this.bounds(control);
    const size = Math.max(right - left, top - bottom);
    return control.snap * (control.within ? 1 : 10 ** Math.floor(Math.log10(size / 3)));
  }

  /** The distance of one arrow key, or with `fine` the resolution of a drag. */
  step(/** @type {Control} */ control, fine = false) {
    const [left, right, bottom, top] = this.bounds(control);
    const resolution = 10 ** Math.floor(Math.log10((right - left || top - bottom) / 300));
    return fine ? resolution : (this.snapping && this.#grid(control)) || 10 * resolution;
  }

  /** The nearest allowed position. @param {Control} control @param {Position} at @returns {Position} */
  allowed(control, [x, y], onGrid = false) {
    const [left, right, bottom, top] = this.bounds(control);
    const step = this.step(control, !(onGrid && this.snapping && control.snap));
    return [clamp(roundTo(x, step), left, right), clamp(roundTo(y, step), bottom, top)];
  }

  /** One step of a gesture that moves the selected thing. @param {Position} to */
  move(to) {
    this.#move(/** @type {Movable} */ (this.selected), to, "drag");
  }

  /** A typed coordinate. @param {number} index @param {0 | 1} axis @param {number} value */
  place(index, axis, value) {
    const movable = this.all[index];
    if (!movable) return;
    const [low, high] = this.bounds(movable.control).slice(2 * axis);
    if (movable.point === null && (value < low || value > high)) {
      const range = `from ${showNumber(low)} to ${showNumber(high)}`;
      return this.session.complain(
        `${movable.name}: ${movable.control.axes[axis]} must be ${range}.`,
      );
    }
    this.#move(movable, /** @type {Position} */ (movable.at.with(axis, value)), "place");
    this.session.release();
  }

  /** @param {Movable} movable @param {Position} to @param {Edit} edit */
  #move({ control, point, at }, to, edit) {
    if (to[0] === at[0] && to[1] === at[1]) return;
    if (point === null) this.session.change({ [control.field]: to });
    else this.#change(this.rows.with(point, [...to, this.rows[point][2]]), edit);
  }

  /** Begins a gesture with a new point. @param {Position} at @param {1 | -1} label */
  add(at, label) {
    const { limit } = /** @type {Control} */ (this.editor);
    if (this.rows.length >= limit) {
      this.session.complain(`This demo takes at most ${limit} points.`);
      return false;
    }
    this.#change([...this.rows, [...at, label]], "add");
    this.select(-1);
    return true;
  }

  remove() {
    const point = this.selected?.point;
    if (this.canAdd && point != null) this.replace(this.rows.toSpliced(point, 1), "remove");
  }

  flip() {
    const point = this.selected?.point;
    if (!this.canFlip || point == null) return;
    const [x, y, label] = this.rows[point];
    this.replace(this.rows.with(point, [x, y, label > 0 ? -1 : 1]), "flip");
  }

  /** @param {number[][]} rows @param {Edit} edit */
  replace(rows, edit) {
    this.#change(rows, edit);
    this.session.release();
  }

  /** @param {number[][]} rows @param {Edit} edit */
  #change(rows, edit) {
    const { field, remembers } = /** @type {Control} */ (this.editor);
    const points = this.session.state[field];
    const kept = remembers && !this.session.inGesture ? { [remembers]: points } : {};
    this.session.change({ [field]: { ...points, rows }, ...kept }, edit);
  }
}
