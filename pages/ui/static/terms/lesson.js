/** Lets the terms of a lesson explain themselves, once in each section. */

import { explainTerms } from "./marking.js";

const PROSE = "div.text > *, .demo-frame > .caption, li.text";

/** @param {HTMLElement} root before its widgets have started */
export function explainLesson(root) {
  const page = (root.querySelector("[data-page]") ?? root).getAttribute("data-page");
  /** A use that is folded away does not count as the first for the text that shows. */
  const newSection = () => ({
    anchors: /** @type {string[]} */ ([]),
    passages: /** @type {Map<Element | null, Element[]>} */ (new Map()),
  });
  const sections = [newSection()];
  for (const part of root.querySelectorAll(`${PROSE}, .demo-frame, .takeaway`)) {
    if (part.matches("h2, .takeaway")) sections.push(newSection());
    const { anchors, passages } = sections[sections.length - 1];
    if (part.id) anchors.push(part.id);
    const fold = part.closest("details");
    if (part.matches(PROSE)) passages.set(fold, [...(passages.get(fold) ?? []), part]);
  }
  for (const { anchors, passages } of sections) {
    for (const parts of passages.values()) {
      explainTerms(parts, ({ folder, section }) => folder === page && anchors.includes(section));
    }
  }
}
