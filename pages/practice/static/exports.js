/** The ticked topics as a worksheet, its key, or a file for Moodle. */

/** @import {Chooser} from "./chooser.js" */
/** @import {Channel} from "../../ui/static/channel-type.js" */
import { button, h } from "../../ui/static/dom.js";
import { alertLine, downloadText, field, reporting, row } from "../../course/quiz/static/parts.js";

const FILES = [
  { file: "worksheet", label: "Worksheet", name: "worksheet.html" },
  { file: "key", label: "Answer key", name: "worksheet-key.html" },
  { file: "moodle", label: "Moodle XML", name: "moodle.xml" },
];

/** @param {Chooser} chooser @param {Channel} channel */
export function exportSection(chooser, channel) {
  const title = h("input", { type: "text", value: "Support vector machines", maxLength: 200 });
  const [count, versions, seed] = ["10", "1", "1"].map((value) =>
    h("input", { type: "text", inputMode: "numeric", value, size: 5, maxLength: 15 }),
  );
  count.placeholder = "all";
  const errors = alertLine();
  const buttons = FILES.map(({ file, label, name }) =>
    button(label, async () => {
      if (actions.ariaBusy) return;
      const numbers = {
        count: count.value.trim() || null,
        versions: versions.value,
        seed: seed.value,
      };
      const request = { file, title: title.value, ...numbers, ...chooser.choice };
      actions.ariaBusy = "true";
      await reporting(errors, async () => downloadText(name, await channel.ask("export", request)));
      actions.ariaBusy = null;
    }),
  );
  const actions = row(...buttons);
  return [
    h("h2", { id: "export" }, "Print or export"),
    h(
      "p",
      {},
      "From the topics ticked above. The same settings always give the same worksheet, so its " +
        "key matches. Open either in a browser to print it. Moodle gets every question.",
    ),
    row(
      field("Title", title),
      field("Questions", count),
      field("Versions", versions),
      field("Worksheet seed", seed),
    ),
    actions,
    errors,
  ];
}
