/** A run of questions. How each one stands is worked out from the attempts, never stored. */

/** @import {Attempt, Draft, Mode, RoundRecord} from "./records.js" */
import { stamp } from "./records.js";
import { store } from "./store.js";

/** @typedef {"unseen" | "drafted" | "first" | "later" | "missed"} Outcome */

/** @param {string} kind @param {number} [seed] */
export function problemId(kind, seed = Math.floor(Math.random() * 1e6)) {
  return `generated.${kind}.${seed}`;
}

/** @param {string} id of a generated problem */
export function problemOf(id) {
  const [, kind, seed] = id.split(".");
  return { kind, seed };
}

export class Round {
  /** @type {RoundRecord} */
  #unsaved;
  /** @type {Attempt[]} */
  #attempts = [];

  /** It is saved with its first change. @param {string} page @param {Mode} mode @param {string[]} questions */
  static start(page, mode, questions = []) {
    const current = questions[0] ?? "";
    return new Round({ type: "round", ...stamp(), page, mode, questions, current, drafts: [] });
  }

  /** @param {RoundRecord} record */
  constructor(record) {
    this.id = record.id;
    this.mode = record.mode;
    this.#unsaved = { ...record, drafts: [] };
    this.refresh();
  }

  /** Takes in what other tabs have answered. */
  refresh() {
    this.#attempts = store.attempts.filter(({ round }) => round === this.id);
  }

  get saved() {
    return store.get(this.id)?.type === "round";
  }

  get record() {
    return this.saved ? /** @type {RoundRecord} */ (store.get(this.id)) : this.#unsaved;
  }

  /** @param {Partial<RoundRecord>} changes */
  save(changes = {}) {
    store.put({ ...this.record, ...changes });
  }

  /** An exam that has not been handed in, and so gives no feedback. */
  get sealed() {
    return this.mode === "exam" && !this.#attempts.length;
  }

  /** @param {string} question */
  attempts(question) {
    return this.#attempts.filter((attempt) => attempt.question === question);
  }

  /** Its solution is on show, so it takes no more answers. @param {string} question */
  settled(question) {
    if (this.mode === "exam") return !this.sealed;
    return this.attempts(question).some(({ correct, revealed }) => correct || revealed);
  }

  /** @param {string} question @returns {Outcome} */
  outcome(question) {
    const attempts = this.attempts(question);
    if (!attempts.length) {
      const drafted = this.draft(question).response.some((part) => part.trim());
      return this.sealed && drafted ? "drafted" : "unseen";
    }
    if (attempts.some(({ correct, retry }) => correct && !retry)) return "first";
    return attempts.some(({ correct }) => correct) ? "later" : "missed";
  }

  /** @param {string} question @returns {Draft} */
  draft(question) {
    const found = this.record.drafts.find((draft) => draft.question === question);
    return found ?? { question, response: [], hinted: false };
  }

  /** @param {string} question @param {Partial<Draft>} changes */
  edit(question, changes) {
    const others = this.record.drafts.filter((draft) => draft.question !== question);
    this.save({ current: question, drafts: [...others, { ...this.draft(question), ...changes }] });
  }

  /**
   * @param {string} question
   * @param {Pick<Attempt, "response" | "correct" | "revealed">} result
   */
  addAttempt(question, result) {
    if (!this.saved) this.save({ current: question });
    const { hinted } = this.draft(question);
    const retry = this.attempts(question).length > 0;
    store.put({ type: "attempt", ...stamp(), round: this.id, question, ...result, retry, hinted });
    this.refresh();
  }
}
