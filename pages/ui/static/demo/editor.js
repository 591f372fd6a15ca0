/** The bar under the main figure: add, flip and remove points, and type coordinates. */

/** @import {Control} from "./types.js" */
/** @import {Movables} from "./movables.js" */
import { button, h, update } from "../dom.js";
import { CLASS_NAMES } from "./movables.js";
import { readNumber, showNumber, undoInBox } from "./numbers.js";

// Enough to tell apart points that are close together and far from the origin.
const COORDINATE_DIGITS = 9;

/** @param {Movables} movables @param {() => void} refresh */
function keepFresh(movables, refresh) {
  movables.addEventListener("change", refresh);
  movables.session.on("text", refresh);
}

/** @param {Movables} movables @param {1 | -1} label */
function addButton(movables, label) {
  const control = /** @type {Control} */ (movables.editor);
  const element = button(`Add ${control.labelled ? CLASS_NAMES[label] : "a point"}`, (event) => {
    if (event.detail > 0) return movables.startAdding(movables.adding === label ? null : label);
    // Pressed by keyboard, so no click on the plot can follow: add one in the middle.
    const [left, right, bottom, top] = movables.bounds(control);
    movables.add(movables.allowed(control, [(left + right) / 2, (bottom + top) / 2], true), label);
    movables.session.release();
  });
  if (control.labelled) element.className = label > 0 ? "positive" : "negative";
  element.title = "Then click on the plot";
  keepFresh(movables, () => update(element, { ariaPressed: String(movables.adding === label) }));
  return element;
}

/** @param {Movables} movables @param {0 | 1} axis */
function coordinateBox(movables, axis) {
  const name = h("span");
  const box = h("input", { type: "text", autocomplete: "off" });
  box.onfocus = () => box.select();
  const element = h("label", { className: "coordinate" }, name, box);
  let typing = false;
  box.oninput = () => (typing = true);
  box.onblur = () => (typing = false);
  const current = () => {
    const at = movables.selected?.at;
    return at ? showNumber(at[axis], COORDINATE_DIGITS) : "";
  };
  undoInBox(box, movables.session, () => {
    typing = false;
    return current();
  });
  const refresh = () => {
    if (typing) return;
    const { at, control } = movables.selected ?? {};
    update(name, { textContent: (control?.axes ?? ["x₁", "x₂"])[axis] });
    update(box, { value: current(), disabled: !at });
    const fixed = !!control?.within && control.within[2 * axis] === control.within[2 * axis + 1];
    update(element, { hidden: fixed });
  };
  box.onchange = async () => {
    // The click that ends the typing may select something else before the reply comes.
    const { index } = movables;
    const value = await readNumber(movables.session, box.value, "coordinate");
    typing = false;
    if (!Number.isNaN(value)) movables.place(index, axis, value);
    refresh();
  };
  keepFresh(movables, refresh);
  return element;
}

/** @param {Movables} movables */
function selector(movables) {
  const select = h("select", { ariaLabel: "Selected item" });
  select.onchange = () => movables.select(select.selectedIndex);
  let listed = "";
  keepFresh(movables, () => {
    const names = movables.all.map(({ name }) => name);
    if (names.join() !== listed) select.replaceChildren(...names.map((name) => new Option(name)));
    listed = names.join();
    update(select, { selectedIndex: movables.index });
  });
  return select;
}

/** A whole problem at once, such as one from a homework sheet. @param {Movables} movables */
function listEditor(movables) {
  const { limit, labelled, axes } = /** @type {Control} */ (movables.editor);
  const cells = labelled ? `${axes.join(", ")} and the label` : axes.join(" and ");
  const text = h("textarea", { rows: 10, spellcheck: false });
  const notice = h("p", { className: "notice", role: "alert" });
  const use = button("Use these points", async () => {
    const { channel, signal } = movables.session;
    try {
      const rows = await channel.ask("points", { text: text.value, limit, labelled }, signal);
      if (dialog.open) movables.replace(rows, "type");
      dialog.close();
    } catch (error) {
      notice.textContent = /** @type {Error} */ (error).message;
    }
  });
  use.className = "primary";
  const dialog = h(
    "dialog",
    { ariaLabel: "Type the points" },
    h("label", {}, `One point on each line: ${cells}. Numbers such as 3/2 and √2 work.`, text),
    notice,
    h(
      "div",
      { className: "row" },
      use,
      button("Cancel", () => dialog.close()),
    ),
  );
  const open = button("Type points", () => {
    text.value = movables.rows
      .map(([x, y, label]) => (labelled ? [x, y, CLASS_NAMES[label]] : [x, y]).join(", "))
      .join("\n");
    notice.textContent = "";
    dialog.showModal();
  });
  return [open, dialog];
}

/** @param {Movables} movables */
export function editorBar(movables) {
  const [only, ...others] = movables.handles;
  const chooser = movables.editor || others.length ? selector(movables) : h("b", {}, only.label);
  const selection = h("div", { className: "row selection" }, chooser);
  selection.append(coordinateBox(movables, 0), coordinateBox(movables, 1));
  const snap = h("input", { type: "checkbox", checked: true });
  snap.onchange = () => (movables.snapping = snap.checked);
  const snaps = [movables.editor, ...movables.handles].some((c) => c?.snap && !c.jumps);
  const snapToggle = h("label", { className: "toggle", hidden: !snaps }, snap, "Snap to grid");
  if (!movables.canAdd) {
    selection.append(snapToggle);
    return h("div", { className: "editor fixed-set" }, selection);
  }
  const forPoints = [
    ...(movables.canFlip ? [button("Flip", () => movables.flip())] : []),
    button("Remove", () => movables.remove()),
  ];
  keepFresh(movables, () => {
    for (const element of forPoints)
      update(element, { disabled: movables.selected?.point == null });
  });
  selection.append(h("div", { className: "row" }, ...forPoints));
  const labels = /** @type {(1 | -1)[]} */ (movables.canFlip ? [1, -1] : [1]);
  const adding = [...labels.map((label) => addButton(movables, label)), ...listEditor(movables)];
  return h(
    "div",
    { className: "editor" },
    selection,
    h("div", { className: "row" }, ...adding, snapToggle),
  );
}
