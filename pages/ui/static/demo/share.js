/** Taking a scene elsewhere: its link, a QR code, figures for slides, and a lecture. */

/** @import {Plot} from "./plot.js" */
/** @import {Card} from "./card.js" */
import { button, h, pageUrl } from "../dom.js";
import { collect } from "./collected.js";

export const ONLY_THIS_MACHINE = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @param {HTMLElement} source @param {HTMLButtonElement} trigger */
export function copyText(source, trigger) {
  if (source instanceof HTMLInputElement) source.select();
  else getSelection()?.selectAllChildren(source);
  // navigator.clipboard does not exist on the plain http address of a classroom server.
  const copied = document.execCommand("copy");
  trigger.dataset.label ??= trigger.textContent ?? "";
  trigger.textContent = copied ? "Copied" : "Press Ctrl+C";
  setTimeout(() => (trigger.textContent = trigger.dataset.label ?? ""), 1500);
}

/** @param {string} src @param {string} title @param {string} form */
function frameHtml(src, title, form) {
  const height = form === "figure" ? "440" : "680";
  const frame = h("iframe", { src, title, width: "100%", height, allow: "fullscreen" });
  frame.style.border = "0";
  return frame.outerHTML;
}

/** @param {Card} card @param {Plot[]} plots */
export function shareDialog(card, plots) {
  const { session } = card;
  const { name, address, title } = session.demo;
  const link = h("input", { type: "text", readOnly: true, ariaLabel: "Link to this scene" });
  link.placeholder = "Waiting for this scene's link…";
  const copy = button("Copy link", () => copyText(link, copy));
  const frame = h("input", { type: "text", readOnly: true, ariaLabel: "HTML for your own page" });
  const copyFrame = button("Copy to embed", () => copyText(frame, copyFrame));
  const added = h("span", { role: "status" });
  const add = button("Add to my lecture", () => {
    const outcome = collect({ title, link: `${address}?${name}=${session.link}#${name}` });
    added.replaceChildren(`${outcome} `, h("a", { href: pageUrl("lecture").href }, "See the list"));
  });
  const code = h("div", { className: "qr" });
  const downloads = h("div", { className: "row" });
  const local = h("p", { className: "notice" });
  if (ONLY_THIS_MACHINE.test(location.hostname)) {
    local.textContent =
      "This link works only on this computer. To share scenes, start the course with " +
      "“svm-lab --host 0.0.0.0” and open it at the address that it prints.";
  }
  const dialog = h(
    "dialog",
    { className: "share", ariaLabel: `Share: ${title}` },
    h(
      "div",
      { className: "row" },
      link,
      copy,
      button("Close", () => dialog.close()),
    ),
    local,
    code,
    h("div", { className: "row embed" }, frame, copyFrame),
    downloads,
    h("div", { className: "row collect" }, add, added),
  );

  function showLink() {
    if (!dialog.open || !session.atRest || !session.link) return;
    const hidden = card.solutionHidden ? `&present=${name}&solution=hidden` : "";
    const scene = `${name}=${session.link}${hidden}`;
    const href = pageUrl(`${address}?${scene}#${name}`).href;
    if (href === link.value) return;
    link.value = href;
    frame.value = frameHtml(pageUrl(`embed/${name}?${scene}`).href, title, session.demo.form);
    copy.disabled = copyFrame.disabled = add.disabled = false;
    session.askForQrCode(href);
  }

  function open() {
    downloads.replaceChildren(
      ...plots.slice(0, session.frame?.figures.length).flatMap((plot, k) =>
        /** @type {const} */ (["png", "svg"]).map((format) => {
          const figure = plots.length > 1 ? `figure ${k + 1} as ` : "";
          const save = () => plot.save(format, k ? `${name}-${k + 1}` : name);
          return button(`Download ${figure}${format.toUpperCase()}`, save);
        }),
      ),
    );
    // The last link may be that of an earlier scene.
    link.value = frame.value = "";
    copy.disabled = copyFrame.disabled = add.disabled = true;
    added.replaceChildren();
    code.replaceChildren();
    dialog.showModal();
    showLink();
  }

  session.on("rest", showLink);
  session.on("qr", (src) =>
    code.replaceChildren(
      src
        ? h("img", { src, alt: "QR code of the link" })
        : "This scene is too large for a QR code.",
    ),
  );
  return [button("Share", open), dialog];
}
