/** A round on screen: a row of markers, one question at a time, and the score at the end. */

/** @import {Round} from "./round.js" */
/** @import {Channel} from "../../../ui/static/channel-type.js" */
/** @import {Card, Marking} from "./types.js" */
import { button, h } from "../../../ui/static/dom.js";
import { alertLine, primary, reporting, row } from "./parts.js";
import { QuestionView } from "./question.js";
import { problemId, problemOf } from "./round.js";
import { OUTCOMES, scoreLine, scoreSheet } from "./score.js";
import { store } from "../../../ui/static/progress/store.js";

const SCORE = "";
/** An endless round keeps only its latest problems on show. Their attempts all stay. */
const PROBLEMS_KEPT = 12;

export class Player {
  #markers = h("div", { className: "markers", role: "group", ariaLabel: "Questions" });
  #heading = h("h3", { tabIndex: -1 });
  #aside = h("span", { className: "aside" });
  #stage = h("div", { className: "stage" }, h("p", { className: "aside" }, "Loading…"));
  #error = alertLine();
  element = h("div", { className: "player" });
  /** @type {Map<string, Card | null>} null for a question that the course no longer has */
  #known = new Map();
  /** @type {Card[]} */
  #cards = [];
  /** @type {QuestionView | null} */
  #view = null;
  #life = new AbortController();

  /**
   * @param {Round} round @param {Channel} channel @param {AbortSignal} page ends with the page
   * @param {() => HTMLElement[]} ending the buttons under the score
   * @param {Card[]} [quiz] a chapter's questions; any other round fetches its own
   */
  constructor(round, channel, page, ending, quiz) {
    this.round = round;
    this.channel = channel;
    this.ending = ending;
    this.quiz = quiz;
    const header = h("header", {}, this.#heading, this.#aside);
    this.element.append(this.#markers, header, this.#stage, this.#error);
    const signal = AbortSignal.any([page, this.#life.signal]);
    store.addEventListener("change", () => this.#paintMarkers(), { signal });
    store.addEventListener("outside", () => this.#follow(), { signal });
    this.ready = reporting(this.#error, async () => {
      await this.#load();
      const { current } = round.record;
      const ids = this.#ids;
      const atScore = current === SCORE && round.saved;
      this.#show(ids.includes(current) || atScore ? current : (ids[0] ?? SCORE));
    });
  }

  close() {
    this.#life.abort();
  }

  async focus() {
    await this.ready;
    this.#heading.focus({ preventScroll: true });
    this.#markers.scrollIntoView({ block: "nearest" });
  }

  get #ids() {
    return this.#cards.map(({ id }) => id);
  }

  async #load() {
    const { questions } = this.round.record;
    const ids = questions.filter((id) => !this.#known.has(id));
    /** @type {Card[]} */
    const found = ids.length ? await this.channel.ask("questions", { ids }) : [];
    for (const id of ids) this.#known.set(id, found.find((card) => card.id === id) ?? null);
    this.#cards = this.quiz ?? questions.flatMap((id) => this.#known.get(id) ?? []);
  }

  /** Another tab may have this round open too. */
  #follow() {
    this.round.refresh();
    this.#paintMarkers();
    if (this.#view) this.#view.sync();
    else if (this.#cards.length) this.#show(SCORE);
  }

  /** @param {string} id */
  #go(id) {
    this.round.save({ current: id });
    this.#show(id);
    this.focus();
  }

  /** @param {string} id */
  #show(id) {
    const index = this.#ids.indexOf(id);
    const card = this.#cards[index];
    this.#view = card
      ? new QuestionView(card, this.round, this.channel, this.#onward(index))
      : null;
    this.#stage.replaceChildren(...(this.#view ? [this.#view.element] : this.#scoreSheet()));
    const endless = this.round.mode === "problems";
    const numbered = `Question ${index + 1} of ${this.#cards.length}`;
    const last = this.round.sealed ? "Ready to hand in?" : "Your score";
    this.#heading.textContent = !card ? last : endless ? card.kind : numbered;
    this.#aside.replaceChildren();
    if (card?.kind) {
      const { kind, seed } = problemOf(id);
      const link = h("a", { href: `practice?problem=${kind}&seed=${seed}` }, `seed ${seed}`);
      link.title = "This link always opens this same problem";
      this.#aside.append(endless ? "" : `${card.kind}, `, this.round.sealed ? link.text : link);
    }
    this.#paintMarkers();
  }

  /** @param {number} index */
  #onward(index) {
    const next = this.#cards[index + 1];
    if (next) return { label: "Next question", go: () => this.#go(next.id) };
    if (this.round.mode === "problems") return { label: "New numbers", go: () => this.#extend() };
    return { label: this.round.sealed ? "Finish" : "See your score", go: () => this.#go(SCORE) };
  }

  /** One at a time, however fast the clicks come. @param {() => Promise<void>} action */
  async #exclusively(action) {
    if (this.#stage.inert) return;
    this.#stage.inert = true;
    await reporting(this.#error, action);
    this.#stage.inert = false;
  }

  #extend() {
    this.#exclusively(async () => {
      const { questions } = this.round.record;
      const id = problemId(problemOf(questions[0]).kind);
      this.round.save({ questions: [...questions, id].slice(-PROBLEMS_KEPT) });
      await this.#load();
      this.#go(id);
    });
  }

  #scoreSheet() {
    if (!this.#cards.length) {
      return [h("p", {}, "These questions are no longer in the course."), row(...this.ending())];
    }
    const sheet = scoreSheet(this.round, this.#cards, (id) => this.#go(id));
    const handIn = primary("Hand in", () => this.#exclusively(() => this.#handIn()));
    return [...sheet, row(...(this.round.sealed ? [handIn] : this.ending()))];
  }

  async #handIn() {
    const { round } = this;
    const answers = this.#ids.map((id) => ({ question: id, response: round.draft(id).response }));
    /** @type {Marking[]} */
    const markings = await this.channel.ask("mark", { answers });
    const unreadable = this.#cards.findIndex(
      ({ id, form }, k) =>
        form === "numeric" &&
        markings[k].status === "unreadable" &&
        round.outcome(id) === "drafted",
    );
    if (unreadable >= 0) {
      this.#go(answers[unreadable].question);
      this.#view?.show(markings[unreadable]);
      throw new Error("The exam is not handed in yet. Mend this answer or clear it, then hand in.");
    }
    for (const [k, { question, response }] of round.sealed ? answers.entries() : []) {
      const correct = markings[k].status === "correct";
      round.addAttempt(question, { response, correct, revealed: true });
    }
    this.#go(SCORE);
    if (!this.element.isConnected) store.dispatchEvent(new Event("outside"));
  }

  #paintMarkers() {
    const { round } = this;
    const ids = this.#ids;
    const targets = ids.length ? [...ids, SCORE] : [];
    // The buttons are kept, so that one which has the focus does not lose it.
    while (this.#markers.children.length > targets.length) this.#markers.lastChild?.remove();
    for (const [index, id] of targets.entries()) {
      const marker = /** @type {HTMLElement} */ (
        this.#markers.children[index] ?? this.#markers.appendChild(button("", () => {}))
      );
      const outcome = round.outcome(id);
      const [text, label] =
        id === SCORE
          ? [round.sealed ? "Finish" : "Score", scoreLine(round, ids)]
          : [String(index + 1), OUTCOMES[outcome]];
      const name = `${id === SCORE ? "" : "Question "}${text}: ${label}`;
      Object.assign(marker, { textContent: text, ariaLabel: name, title: name });
      marker.className = id === SCORE ? "last" : outcome;
      marker.ariaCurrent = id === (this.#view?.card.id ?? SCORE) ? "step" : null;
      marker.onclick = () => {
        this.#error.textContent = "";
        this.#go(id);
      };
    }
  }
}
