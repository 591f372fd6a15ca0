/** Lets the terms of a lesson explain themselves, once in each section. */

import { explainTerms } from "./marking.js";

const PROSE = ".text > *, .caption, li.text";

/** @param {HTMLElement} lesson */
export function explainLesson(lesson) {
  /** @type {{anchors: string[], parts: Element[], folds: Map<Element, Element[]>}[]} */
  const sections = [{ anchors: [], parts: [], folds: new Map() }];
  for (const part of lesson.querySelectorAll(`${PROSE}, .demo-frame`)) {
    if (part.matches("h2, .takeaway .text > :first-child")) {
      sections.push({ anchors: [], parts: [], folds: new Map() });
    }
    const { anchors, parts, folds } = sections[sections.length - 1];
    if (part.id) anchors.push(part.id);
    if (!part.matches(PROSE) || part.closest(".widget.quiz")) continue;
    // A use that is folded away must not count as the first for the text that shows.
    const fold = part.closest("details");
    if (fold) folds.set(fold, [...(folds.get(fold) ?? []), part]);
    else parts.push(part);
  }
  for (const { anchors, parts, folds } of sections) {
    for (const passage of [parts, ...folds.values()]) {
      explainTerms(
        passage,
        ({ folder, section }) => folder === lesson.dataset.page && anchors.includes(section),
      );
    }
  }
}
