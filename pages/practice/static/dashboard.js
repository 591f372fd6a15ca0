/** The practice page between rounds: what to do next, and every way to begin. */

/** @import {Mode} from "../../ui/static/progress/records.js" */
/** @import {Channel} from "../../ui/static/channel-type.js" */
/** @import {Course} from "../../course/quiz/static/types.js" */
import { button, h } from "../../ui/static/dom.js";
import { backupSection } from "./backup.js";
import { Chooser } from "./chooser.js";
import { exportSection } from "./exports.js";
import {
  alertLine,
  anchor,
  confirmed,
  field,
  primary,
  reporting,
  row,
  when,
} from "../../course/quiz/static/parts.js";
import { problemId, problemOf, Round } from "../../course/quiz/static/round.js";
import { scoreLine } from "../../course/quiz/static/score.js";
import { pastAttempts, onProgress, trackProgress } from "../../course/quiz/static/standing.js";
import { store } from "../../ui/static/progress/store.js";

export const PAGE = "practice";
/** @type {Record<Mode, string>} */
export const TITLES = {
  quiz: "Quiz",
  problems: "Endless problems",
  practice: "Practice round",
  review: "Review",
  exam: "Mock exam",
};

export class Dashboard {
  #errors = alertLine();
  #starting = false;

  /**
   * @param {Course} course @param {Channel} channel
   * @param {(round: Round) => void} play @param {AbortSignal} signal
   */
  constructor(course, channel, play, signal) {
    this.channel = channel;
    this.play = play;
    this.signal = signal;
    this.kinds = course.topics.flatMap(({ kinds }) => kinds);
    this.chooser = new Chooser(course.topics, signal);
    const chooserErrors = alertLine();
    this.element = h(
      "div",
      { className: "dashboard" },
      ...this.#nextSteps(),
      this.#errors,
      this.#savedRounds(),
      h("h2", { id: "choose" }, "Choose what to practise"),
      this.chooser.element,
      row(
        primary("Start practising", () => this.#start("practice", chooserErrors)),
        button("Sit a mock exam", () => this.#start("exam", chooserErrors)),
      ),
      chooserErrors,
      h(
        "p",
        { className: "aside" },
        "Practice favours what you missed or have not seen, and marks each answer at once. " +
          "A mock exam has no hints, and says nothing until you hand in.",
      ),
      ...this.#problems(),
      ...exportSection(this.chooser, channel),
      ...backupSection(),
    );
    trackProgress(channel, course.summary, this.#errors, signal);
  }

  /** Does what a link such as `practice?start=review` asks. @param {URLSearchParams} query */
  follow(query) {
    const [start, topic, problem] = ["start", "topic", "problem"].map((name) => query.get(name));
    if (topic) this.chooser.tick((key) => key === topic);
    if (problem) this.#openProblem(problem, query.get("seed") ?? "", this.#errors);
    else if (start) this.#start(/** @type {Mode} */ (start), this.#errors);
  }

  /** @param {Mode} mode @param {HTMLElement} errors */
  async #start(mode, errors) {
    if (this.#starting) return;
    this.#starting = true;
    await reporting(errors, async () => {
      const request = { mode, ...this.chooser.choice, ...pastAttempts() };
      this.play(Round.start(PAGE, mode, await this.channel.ask("round", request, this.signal)));
    });
    this.#starting = false;
  }

  /** @param {string} kind @param {string} seed @param {HTMLElement} errors */
  #openProblem(kind, seed, errors) {
    if (!this.kinds.some(({ name }) => name === kind)) {
      errors.textContent = `There is no kind of problem called “${kind}”.`;
    } else if (!/^\d{0,15}$/.test(seed)) {
      errors.textContent = "A seed is a whole number of up to 15 digits, such as 4821.";
    } else {
      this.play(Round.start(PAGE, "problems", [problemId(kind, seed ? Number(seed) : undefined)]));
    }
  }

  #nextSteps() {
    const [links, review] = [row(), h("p", { className: "aside" })];
    links.classList.add("steps");
    onProgress(({ steps, due, nextReview }) => {
      const choices = steps.map((step) => {
        const [, query] = step.href.split("?");
        return query
          ? button(step.text, () => this.follow(new URLSearchParams(query)))
          : anchor(step);
      });
      links.replaceChildren(...choices);
      review.textContent = due
        ? "Reviews are timed for when you would start to forget."
        : nextReview
          ? `Nothing is due for review until ${when(nextReview)}.`
          : "Whatever you answer comes back here for review, when you would start to forget it.";
    }, this.signal);
    return [h("h2", { id: "next" }, "What to do next"), links, review];
  }

  #savedRounds() {
    const list = h("ul", { className: "lines rounds", ariaLabel: "Your rounds" });
    const refresh = () => {
      const rounds = store.rounds(PAGE).map((record) => new Round(record));
      list.replaceChildren(...rounds.reverse().map((round) => this.#savedRound(round)));
      list.hidden = !rounds.length;
    };
    store.addEventListener("change", refresh, { signal: this.signal });
    refresh();
    return list;
  }

  /** @param {Round} round */
  #savedRound(round) {
    const { at, questions } = round.record;
    const about = h("span", { className: "aside" }, `${when(at)}, ${scoreLine(round, questions)}`);
    const kind = this.kinds.find(({ name }) => name === problemOf(questions[0] ?? "").kind);
    const title = round.mode === "problems" && kind ? kind.title : TITLES[round.mode];
    const finished = questions.every((id) => round.settled(id));
    const remove = async () => {
      const question = "Remove this exam? It has not been handed in, so its answers will be lost.";
      if (!round.sealed || (await confirmed(this.element, question, "Remove")))
        store.remove([round]);
    };
    return h(
      "li",
      {},
      h("div", {}, h("strong", {}, title), about),
      button(finished ? "Look back" : "Continue", () => this.play(round)),
      button("Remove", remove),
    );
  }

  #problems() {
    const kind = h("select", {}, ...this.kinds.map(({ name, title }) => new Option(title, name)));
    const seed = h("input", { type: "text", inputMode: "numeric", size: 8, placeholder: "any" });
    const errors = alertLine();
    const start = h("button", { type: "submit" }, "Open the problem");
    const form = h("form", {}, row(field("Kind", kind), field("Seed", seed), start));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#openProblem(kind.value, seed.value.trim(), errors);
    };
    const about =
      "One kind of pencil-and-paper problem, with new numbers for as long as you like. " +
      "Each shows its seed, a number that brings the same problem back.";
    return [h("h2", { id: "problems" }, TITLES.problems), h("p", {}, about), form, errors];
  }
}
