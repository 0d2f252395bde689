// The player's first line: the title, the method, the other settings, and the buttons.
import { button, html, setText } from "./dom.js";

export class Header {
  /** `onExport` is missing where there is no Python to make a file. */
  constructor(presenting, { methods, onJump, onExport }) {
    this.onJump = onJump;
    this.methods = methods;
    this.title = html("span", { class: "ds-title" });
    this.details = html("small");
    this.heading = html("h2", {}, this.title, this.methods.button, this.details);
    this.noServer = html("span", { class: "ds-note ds-note-stop ds-no-server", role: "status" });
    this.jumps = html("span", { class: "ds-jumps" });
    this.exporting = button("", onExport, { class: "ds-export" });
    this.canExport = Boolean(onExport);
    const buttons = [this.jumps, this.exporting, presenting.button];
    const parts = [this.heading, this.methods.list, this.noServer, presenting.options, ...buttons];
    this.node = html("div", { class: "ds-header" }, ...parts);
  }

  show({ title, subtitle, method, details, jumps = [], lessons }) {
    const [{ words }] = lessons;
    setText(this.title, title);
    this.heading.title = `${title} · ${subtitle}`;
    this.methods.show(method);
    const dot = details?.length ? html("span", { class: "ds-dot" }, " · ") : "";
    this.details.replaceChildren(dot, details?.join(" · ") ?? subtitle);
    setText(this.noServer, words.noServer);
    this.jumps.replaceChildren(...jumps.map(([label, index]) => button(label, () => this.onJump(index))));
    setText(this.exporting, words.export);
    this.exporting.hidden = !this.canExport;
  }
}
