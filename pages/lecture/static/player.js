/** Steps through a lecture's scenes in presenter mode. */

/** @import {Description, State} from "../../ui/static/demo/types.js" */
/** @import {Channel} from "../../ui/static/channel-type.js" */
import { Card } from "../../ui/static/demo/card.js";
import { STEP_KEYS } from "../../ui/static/demo/derivation.js";
import { recall, remember, setQuery } from "../../ui/static/memory.js";
import { isTyping, Presenter } from "../../ui/static/demo/presenter.js";
import { Session } from "../../ui/static/demo/session.js";
import { button, h } from "../../ui/static/dom.js";

/**
 * All the text is HTML that Python has made safe.
 * @typedef {{title: string, question: string, notes: string, minutes: number, demo: Description,
 *   steps: string, state: State}} Scene
 * @typedef {{title: string, scenes: Scene[]}} Lecture
 */

export class Player {
  element = h("div");
  /** @type {{index: number, presenter: Presenter, life: AbortController} | undefined} */
  #current;
  /** @type {HTMLDialogElement | undefined} */ #notes;

  /** @param {Lecture} lecture @param {Channel} channel */
  constructor(lecture, channel) {
    this.lecture = lecture;
    this.channel = channel;
  }

  /** From the first scene, with nothing left over from a rehearsal. */
  start() {
    for (const index of this.lecture.scenes.keys()) remember(`scene ${index}`, null);
    this.show(0);
  }

  /** @param {number} index @param {boolean} [hidden] by default, if it has a question */
  show(index, hidden = !!this.lecture.scenes[index].question) {
    this.close();
    const scene = this.lecture.scenes[index];
    const life = new AbortController();
    const session = new Session(scene.demo, { state: scene.state }, this.channel, life.signal);
    const card = new Card(session, life.signal, h("div", { innerHTML: scene.steps }));
    // Before the presenter listens, so that the lecture has the first say on a key.
    addEventListener("keydown", (event) => this.#onKey(event), {
      signal: life.signal,
      capture: true,
    });
    const presenter = new Presenter(card, () => {
      const { active, solutionHidden } = presenter;
      setQuery({
        scene: active ? String(index + 1) : null,
        solution: solutionHidden ? "hidden" : null,
      });
      if (!active) this.close();
    });
    this.#current = { index, presenter, life };
    this.#furnish(card, index);
    this.element.append(card.element);
    // A clicker's keys would otherwise move the slider that was last dragged.
    card.element.addEventListener("pointerup", ({ target }) => {
      const { activeElement: focused } = document;
      const dragged = /** @type {Element} */ (target).closest("[type=range], .surface");
      if (dragged && focused instanceof HTMLElement) setTimeout(() => focused.blur());
    });
    // What the lecturer changed is still there after a step back, or a reload.
    const opening = JSON.stringify(scene.state);
    const saved = recall(`scene ${index}`);
    session.on("rest", () => remember(`scene ${index}`, { opening, state: session.state }));
    session.start(saved?.opening === opening ? saved.state : undefined);
    presenter.present(true, hidden);
  }

  /** Forwards, a hidden solution is revealed first, so that one key runs the whole lecture. */
  step(/** @type {1 | -1} */ direction) {
    if (!this.#current) return;
    const { index, presenter } = this.#current;
    this.#notes?.close();
    if (direction > 0 && presenter.solutionHidden) presenter.hideSolution(false);
    else if (presenter.card.derivation?.step(direction)) return;
    else if (this.lecture.scenes[index + direction]) {
      this.show(index + direction, direction > 0 ? undefined : false);
    } else if (direction > 0) presenter.card.status.textContent = "The end. Esc leaves.";
  }

  close() {
    this.#current?.life.abort();
    this.#current = undefined;
    this.element.replaceChildren();
  }

  /** @param {Card} card @param {number} index */
  #furnish(card, index) {
    const { title, question, notes } = this.lecture.scenes[index];
    const total = this.lecture.scenes.length;
    const count = h("small", {}, `${index + 1}/${total}${index + 1 === total ? ", last" : ""}`);
    card.heading.replaceChildren(count, h("span", { innerHTML: title }));
    card.element.append(h("p", { className: "question", innerHTML: question }));
    const dialog = h("dialog", { ariaLabel: "Notes" }, h("div", { innerHTML: notes }));
    this.#notes = dialog;
    dialog.append(button("Close", () => dialog.close()));
    const [back, on] = [button("‹", () => this.step(-1)), button("›", () => this.step(1))];
    [back.ariaLabel, on.ariaLabel] = ["Back", "Next"];
    const showNotes = button("Notes", () => dialog.showModal());
    showNotes.hidden = !notes;
    card.tools.prepend(back, on, showNotes, dialog);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const forControl = isTyping(event) || target.closest("[type=range], .surface");
    const isClicker = event.key.startsWith("Page") && !target.closest("dialog");
    const inNotes = this.#notes?.open && !(event.altKey || event.ctrlKey || event.metaKey);
    if (!STEP_KEYS[event.key] || (forControl && !isClicker && !inNotes)) return;
    event.preventDefault();
    this.step(STEP_KEYS[event.key]);
  }
}
