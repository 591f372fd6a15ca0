/**
 * The student's progress, in localStorage. Each record has a key of its own, so two tabs never
 * write over each other's answers, and damage to one record costs only that one.
 */

/** @import {Attempt, RoundRecord, SavedRecord} from "./records.js" */
import { read, stamp, Unreadable, write } from "./records.js";

const PREFIX = "svm-lab/";

/** Fires "change" after any change, and "outside" too if another tab made it. */
class Store extends EventTarget {
  /** @type {Map<string, SavedRecord>} by id */
  #records = new Map();
  /** @type {Map<string, {text: string, newer: boolean}>} what cannot be read, by storage key */
  setAside = new Map();
  /** The browser blocks storage or has no room, so some records last only as long as the page. */
  unsaved = false;

  constructor() {
    super();
    this.#tryStorage(() => {
      for (const key of Object.keys(localStorage)) this.#load(key);
      localStorage.setItem("svm-lab probe", "1");
      localStorage.removeItem("svm-lab probe");
    });
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(PREFIX)) return;
      for (const changed of key ? [key] : this.#keys()) this.#load(changed);
      this.#announce(true);
    });
  }

  #keys() {
    return [...[...this.#records.keys()].map((id) => PREFIX + id), ...this.setAside.keys()];
  }

  /** @param {() => void} use */
  #tryStorage(use) {
    try {
      use();
    } catch {
      this.unsaved = true;
    }
  }

  /** @param {string} key */
  #load(key) {
    if (!key.startsWith(PREFIX)) return;
    const [id, text] = [key.slice(PREFIX.length), localStorage.getItem(key)];
    this.#records.delete(id);
    this.setAside.delete(key);
    if (text === null) return;
    try {
      const records = read(text);
      if (records.length !== 1 || records[0].id !== id) throw new Unreadable("is out of place");
      this.#records.set(id, records[0]);
    } catch (error) {
      this.setAside.set(key, { text, newer: error instanceof Unreadable && error.newer });
    }
  }

  #pending = { change: false, outside: false };

  /** Once for a burst: restoring a file in another tab fires an event for every record. */
  #announce(outside = false) {
    this.#pending.outside ||= outside;
    if (this.#pending.change) return;
    this.#pending.change = true;
    setTimeout(() => {
      const due = Object.entries(this.#pending).filter(([, isDue]) => isDue);
      this.#pending = { change: false, outside: false };
      for (const [type] of due) this.dispatchEvent(new Event(type));
    }, 20);
  }

  /** Oldest first. */
  get records() {
    return [...this.#records.values()].sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
  }

  /** @returns {Attempt[]} */
  get attempts() {
    return this.records.filter((record) => record.type === "attempt");
  }

  /** @param {string} page @returns {RoundRecord[]} */
  rounds(page) {
    return this.records.filter((record) => record.type === "round").filter((r) => r.page === page);
  }

  /** @param {string} id */
  get(id) {
    return this.#records.get(id);
  }

  /** @param {SavedRecord} record */
  put(record) {
    const key = PREFIX + record.id;
    this.#tryStorage(() => {
      const unreadable = this.setAside.get(key);
      if (unreadable) {
        const refuge = `${PREFIX}aside/${stamp().id}`;
        localStorage.setItem(refuge, unreadable.text);
        this.setAside.set(refuge, unreadable).delete(key);
      }
      localStorage.setItem(key, write([record]));
    });
    this.#records.set(record.id, record);
    this.#announce();
  }

  /** Adds the records that are not here yet, and returns them. @param {SavedRecord[]} records */
  merge(records) {
    const added = records.filter(({ id }) => !this.#records.has(id));
    for (const record of added) this.put(record);
    return added;
  }

  /** @param {{id: string}[]} records */
  remove(records) {
    for (const { id } of records) {
      if (this.#records.delete(id)) this.#tryStorage(() => localStorage.removeItem(PREFIX + id));
    }
    this.#announce();
  }

  deleteSetAside() {
    for (const key of this.setAside.keys()) this.#tryStorage(() => localStorage.removeItem(key));
    this.setAside.clear();
    this.#announce();
  }
}

export const store = new Store();
