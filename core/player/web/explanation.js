// A frame's notes and one section of its working at a time, with the method's algorithm beside them.
import { button, html, setChildren } from "./dom.js";
import { draw } from "./markup.js";
import { drawTable, tableWidth, transposed } from "./table.js";
import { bestLook, bulkiest } from "./working-look.js";

/** Says what ≈ means, if one of `lines` has it. */
export function roundingNote(lines, words) {
  return lines.some((line) => line.includes("≈")) && html("p", { class: "ds-footnote ds-rounded" }, words.rounded);
}

export class Explanation {
  /** `tell` is missing where nothing can recompute the run. */
  constructor(model, view, tell) {
    this.model = model;
    this.view = view;
    this.tell = tell;
    this.extra = html("div"); // for the last frame's controls
    this.details = html("div", { class: "ds-details" });
    this.aside = html("div", { class: "ds-aside" });
    this.box = html("div", { class: "ds-fit" }, this.extra, this.details);
    this.node = html("div", { class: "ds-panel ds-explanation" }, this.box, this.aside);
  }

  /** Takes the look that suits the run in this `space`, and returns the height that it needs. */
  fitTo(space, font, page) {
    this.tried ??= bulkiest(this.model.lesson.frames);
    const canHaveAside = Boolean(this.model.lesson.algorithm);
    const { look, height } = bestLook({ ...space, font, canHaveAside }, (one) => this.tryOut(one, page));
    this.setLook(look);
    return height;
  }

  /** Draws the bulkiest frames unseen in `page`, and measures them. */
  tryOut(look, page) {
    // The algorithm is the same beside every frame, so one is enough.
    const withAlgorithm = this.tried.find(({ kind }) => kind === "end") ?? this.tried[0];
    const trials = this.tried.map((frame) => {
      const trial = new Explanation(this.model, { tabs: {} }, this.tell);
      trial.setLook(look);
      trial.showWorking(frame, false);
      if (frame === withAlgorithm) trial.showAside();
      if (frame.kind === "end") trial.extra.append(...this.extra.cloneNode(true).children);
      trial.node.classList.add("ds-trial");
      trial.node.style.width = `${look.width}px`;
      return trial;
    });
    page.append(...trials.map(({ node }) => node));
    const sizes = trials.map(({ frame, node, box }) => ({
      isResult: frame.kind === "end",
      height: node.offsetHeight + 2,
      isTooWide: box.scrollWidth > box.clientWidth,
    }));
    for (const { node } of trials) node.remove();
    return sizes;
  }

  setLook(look) {
    this.look = look;
    this.aside.hidden = !look.hasAside;
    this.node.style.setProperty("--em", `${look.font.em}px`);
  }

  show(frame, asking) {
    if (!this.look) return; // it has had no place yet
    this.showWorking(frame, asking);
    this.showAside();
  }

  showAside() {
    if (this.look.hasAside) setChildren(this.aside, [this.algorithm()]);
  }

  showWorking(frame, asking) {
    this.frame = frame;
    this.extra.hidden = frame.kind !== "end";
    this.node.style.setProperty("--working", `${frame.kind === "end" ? this.look.resultSize : this.look.size}px`);
    const notes = (frame.notes ?? []).filter(({ kind }) => kind !== "book").map((note) => this.note(note));
    this.details.replaceChildren(...(asking ? [] : [...notes, ...this.working()].filter(Boolean)));
  }

  text(tag, style, text) {
    return html(tag, { class: style }, ...draw(text, this.model.colourOf));
  }

  note({ kind, text }) {
    const { choices, offers } = this.frame;
    const note = this.text("p", `ds-note ds-note-${kind}`, text);
    const chip = (label, event) =>
      button(this.text("span", undefined, label), () => this.tell(event), { class: "ds-chip" });
    if (kind === "tie" && choices && this.tell) {
      const chips = choices.map(({ label, pick }) => chip(label, { pick }));
      note.append(" ", html("span", {}, this.model.lesson.words.takeInstead, ...chips));
    }
    if (kind === "offer" && offers && this.tell) {
      const chips = offers.map(({ label, change }) => chip(label, { offer: change }));
      note.append(html("span", { class: "ds-offers" }, ...chips));
    }
    return note;
  }

  /** The frame's sections, then the algorithm if it has no place of its own, then the book's misprints.
   * One that `isAsked` for opens only at a click, and closes at the next. */
  tabs() {
    const { words, algorithm } = this.model.lesson;
    const { sections = [], notes = [] } = this.frame;
    const tabs = sections.map((section) => ({
      title: section.title,
      rule: section.rule,
      draw: () => this.section(section),
    }));
    const hasCutControls = this.frame.kind === "end" && Boolean(this.model.tree);
    if (algorithm && !this.look.hasAside)
      tabs.push({ title: words.algorithm, isAsked: hasCutControls, draw: () => [this.algorithm()] });
    const misprints = notes.filter(({ kind }) => kind === "book");
    if (misprints.length) {
      tabs.push({
        title: words.book,
        isQuiet: true,
        isAsked: true,
        draw: () => misprints.map((note) => this.note(note)),
      });
    }
    return tabs;
  }

  working() {
    const tabs = this.tabs();
    if (!tabs.length) return [];
    const chosen = tabs.find(({ title }) => title === this.view.tabs[this.frame.kind]);
    const open = chosen ?? tabs.find(({ isAsked }) => !isAsked);
    const buttons = tabs.map((tab, index) =>
      button(tab.title, () => this.open(tab.isAsked && tab === open ? undefined : tab.title, index), {
        class: tab.isQuiet ? "ds-tab ds-quiet" : "ds-tab",
        "aria-pressed": `${tab === open}`,
      }),
    );
    const rule = open?.rule && this.text("span", "ds-math ds-rule", open.rule);
    return [html("div", { class: "ds-tabs" }, ...buttons, rule), ...(open?.draw() ?? [])];
  }

  section({ table, lines = [] }) {
    const items = lines.map((line) => this.text("li", "ds-math", line));
    const list = html("ul", { class: "ds-lines" }, ...items);
    if (this.look.keysInLines) {
      for (const name of list.querySelectorAll(".ds-name")) name.textContent = this.model.key(name.dataset.id);
    }
    const rounding = roundingNote(lines, this.model.lesson.words);
    if (!table) return [list, rounding];
    const drawn = drawTable(this.turned(table), this.model, { keyed: this.look.keyed });
    const footnote = table.footnote && this.text("p", "ds-footnote", table.footnote);
    return [lines.length ? html("div", { class: "ds-with-lines" }, drawn, list) : drawn, footnote, rounding];
  }

  /** A table that is too wide for a narrow panel is turned on end. */
  turned(table) {
    const { font, width, keyed, size, isWide } = this.look;
    if (isWide) return table;
    const widthOf = (one) => size * (tableWidth(one, this.model, font, keyed) + 0.25 * (one.columns.length + 1));
    const other = transposed(table);
    return widthOf(table) > width - 1.3 * font.em && widthOf(other) < widthOf(table) ? other : table;
  }

  /** With the frame's line marked. */
  algorithm() {
    this.listing ??= this.drawAlgorithm();
    for (const [index, line] of this.listing.querySelectorAll("li").entries()) {
      line.ariaCurrent = index === this.frame.line ? "step" : null;
    }
    return this.listing;
  }

  drawAlgorithm() {
    const { description, algorithm } = this.model.lesson;
    const lines = algorithm.map((line) => this.text("li", undefined, line));
    const summary = description && this.text("p", "ds-description", description);
    return html("div", { class: "ds-algorithm" }, summary, html("ol", {}, ...lines));
  }

  open(title, index) {
    this.view.tabs[this.frame.kind] = title;
    this.show(this.frame, false);
    this.details.querySelectorAll(".ds-tab")[index].focus();
  }
}
