/** The format of saved progress, in the browser and in a downloaded file. See docs/progress.md. */

export const VERSION = 1;
const FORMAT = "svm-lab-progress";
const MAX_FILE_MB = 10;

/**
 * One marked answer. It is written once and never changed, so two copies merge by their ids.
 * @typedef {object} Attempt
 * @property {"attempt"} type
 * @property {string} id
 * @property {string} at
 * @property {string} round
 * @property {string} question
 * @property {string[]} response option keys, or the texts typed
 * @property {boolean} correct
 * @property {boolean} retry it follows another attempt at this question in this round
 * @property {boolean} hinted
 * @property {boolean} revealed the solution was shown with it, so no retry can follow
 *
 * @typedef {{question: string, response: string[], hinted: boolean}} Draft
 * @typedef {"quiz" | "problems" | "practice" | "review" | "exam"} Mode
 *
 * @typedef {object} RoundRecord
 * @property {"round"} type
 * @property {string} id
 * @property {string} at
 * @property {string} page the address of the page that shows it
 * @property {Mode} mode
 * @property {string[]} questions empty for a quiz, which asks what its chapter has today
 * @property {string} current the question last on screen; empty for the score
 * @property {Draft[]} drafts
 *
 * @typedef {Attempt | RoundRecord} SavedRecord
 * @typedef {(value: any) => boolean} Check
 */

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isId = (value) => isText(value) && /^[\p{L}\p{N}_.-]{1,200}$/u.test(value);
/** @type {Check} */
const isTime = (value) => /^2\d{3}-/.test(value) && new Date(value).toJSON() === value;
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/** @param {any} value @param {Record<string, Check>} shape */
const badField = (value, shape) => Object.keys(shape).find((name) => !shape[name](value?.[name]));

const DRAFT = { question: isId, response: listOf(isText), hinted: isFlag };
const ATTEMPT = {
  type: (/** @type {unknown} */ type) => type === "attempt",
  id: isId,
  at: isTime,
  round: isId,
  ...DRAFT,
  correct: isFlag,
  retry: isFlag,
  revealed: isFlag,
};
/** @type {Record<string, Check>} */
const ROUND = {
  id: isId,
  at: isTime,
  page: isText,
  mode: (mode) => ["quiz", "problems", "practice", "review", "exam"].includes(mode),
  questions: listOf(isId),
  current: isText,
  drafts: listOf((draft) => !badField(draft, DRAFT)),
};

/** Its message completes "It …". */
export class Unreadable extends Error {
  newer = false;
}

/** @param {Iterable<SavedRecord>} records @param {number} [indent] */
export function write(records, indent) {
  return JSON.stringify({ format: FORMAT, version: VERSION, records: [...records] }, null, indent);
}

/** All of the records, or an Unreadable. @param {string} text @returns {SavedRecord[]} */
export function read(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Unreadable(text.trim() ? "is not JSON, or is cut short" : "is empty");
  }
  if (saved?.format !== FORMAT) throw new Unreadable("is not a progress file of SVM Lab");
  if (saved.version > VERSION) {
    const cause = `comes from a newer SVM Lab (format ${saved.version}; this one reads ${VERSION})`;
    throw Object.assign(new Unreadable(cause), { newer: true });
  }
  if (saved.version !== VERSION) throw new Unreadable("has no format version");
  if (!Array.isArray(saved.records)) throw new Unreadable("has no list of records");
  for (const [index, record] of saved.records.entries()) {
    const field = badField(record, record?.type === "round" ? ROUND : ATTEMPT);
    if (field) throw new Unreadable(`is damaged: record ${index + 1} has no valid “${field}”`);
  }
  return saved.records;
}

/** @param {File} file */
export async function readFile(file) {
  if (file.size > MAX_FILE_MB * 1e6) throw new Unreadable(`is larger than ${MAX_FILE_MB} MB`);
  return read(await file.text());
}

/** The id and time of a new record. `randomUUID` is missing on a classroom's plain http. */
export function stamp() {
  const words = [...crypto.getRandomValues(new Uint32Array(2))];
  return { id: words.map((word) => word.toString(36)).join("-"), at: new Date().toJSON() };
}
