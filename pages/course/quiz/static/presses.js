/**
 * Presses that the server has yet to answer. After a restart Streamlit can build the page afresh,
 * which ends the view that was waiting. The view that replaces it finds the press here.
 */

/** @type {Map<string, any>} */
const waiting = new Map();

/**
 * @template T
 * @param {string} place @param {unknown} press what it takes to repeat it @param {Promise<T>} reply
 */
export function awaitPress(place, press, reply) {
  waiting.set(place, press);
  return reply.finally(() => waiting.delete(place));
}

/** @param {string} place */
export const unansweredPress = (place) => waiting.get(place);
