/** Stand-ins for a browser's storage, and for the server's marking. */

import { read, write } from "../../pages/ui/static/progress/records.js";
import { Store } from "../../pages/ui/static/progress/store.js";

/** One browser's localStorage, with `room` characters, and the tabs that share it. */
export class Browser {
  texts = {};
  #tabs = [];
  #used = 0;

  constructor(room = Infinity) {
    this.room = room;
  }

  /** A new tab, or a reload. */
  open() {
    const tab = new EventTarget();
    const change = (key, text) => {
      const size = (value) => (value === undefined ? 0 : key.length + value.length);
      const used = this.#used + size(text) - size(this.texts[key]);
      if (used > this.room) throw new DOMException("full", "QuotaExceededError");
      this.#used = used;
      if (text === undefined) delete this.texts[key];
      else this.texts[key] = text;
      for (const other of this.#tabs.filter((other) => other !== tab))
        other.dispatchEvent(Object.assign(new Event("storage"), { key }));
    };
    const methods = {
      getItem: (key) => this.texts[key] ?? null,
      setItem: change,
      removeItem: change,
    };
    tab.localStorage = new Proxy(this.texts, { get: (_, name) => methods[name] });
    this.#tabs.push(tab);
    return new Store(tab);
  }

  reload() {
    this.#tabs = [];
    return this.open();
  }
}

export const download = (store) => write(store.records);
export const restore = (store, file) => store.merge(read(file));

/** "right" is the answer to everything. `statuses` overrides that; null is a missing question. */
export function marker(statuses = {}) {
  const mark = ({ question, response }) => {
    if (question in statuses) return statuses[question] && { status: statuses[question] };
    if (!response.length) return { status: "unreadable" };
    return { status: response[0].startsWith("right") ? "correct" : "incorrect" };
  };
  return { ask: async (_kind, { answers }) => answers.map(mark) };
}

/** Types an answer and checks it. */
export function answer(round, question, text) {
  round.edit(question, { response: [text] });
  const correct = text.startsWith("right");
  round.addAttempt(question, { response: [text], correct, revealed: false });
}
