// The main table. Its type is sized for the run's largest. On the last frame, the clusters' members join it.
import { html } from "./dom.js";
import { folding, foldingRows, gridOf } from "./folding.js";
import { HeatMap } from "./heat.js";
import { draw, letters } from "./markup.js";
import { clusterList } from "./members.js";
import { drawTable, headingLines, tableWidth } from "./table.js";

const MOST_FOLDED_BY_CELL = 20; // objects; a longer run has no time to spare in a step
const TIGHT_ROW = 1.25; // a row's least height, in ems of the table
const LOOSE_ROW = 2.1;
const GROWTH = [1.6, 1.35, 1.15];
const GROWN = 1.45; // in ems of the player, as are the next
const HEAT_WIDTH = 8.5;
const SIDES = 1.3;
const CAPTION = 2.6;
const FOOTNOTE_SIZE = 0.76;
const SAMPLE = 16;

/** The frames at both ends of a run, and those with the most rows and the longest headings. */
function sampleOf(frames) {
  const most = (count) => frames.toSorted((a, b) => count(b.table) - count(a.table)).slice(0, SAMPLE);
  const tall = most(({ rows }) => rows.length);
  const wide = most(({ columns }) => columns.reduce((length, text) => length + text.length, 0));
  return [...new Set([...frames.slice(0, SAMPLE), ...frames.slice(-SAMPLE), ...tall, ...wide])];
}

function hasOldRows(table) {
  return Object.values(table.row_roles ?? {}).includes("old");
}

export class MatrixPanel {
  constructor(model) {
    this.model = model;
    this.caption = html("h3");
    this.footnote = html("p", { class: "ds-footnote" });
    this.box = html("div", { class: "ds-fit" });
    this.heat = model.lesson.heat && new HeatMap(model);
    this.node = html(
      "div",
      { class: "ds-panel ds-matrix" },
      html("div", { class: "ds-caption" }, this.caption),
      html("div", { class: "ds-matrix-body" }, this.box, this.heat?.node),
      this.footnote,
    );
  }

  /** What the run's largest table needs. See `arrange` in layout.js. */
  needs(font) {
    const { frames } = this.model.lesson;
    const sample = sampleOf(frames);
    const steps = sample.filter(({ kind }) => kind !== "end" && kind !== "many");
    const widest = (keyed) => Math.max(...steps.map(({ table }) => tableWidth(table, this.model, font, keyed)));
    const footnote = Math.max(...sample.map((frame) => font.width(letters(this.footnoteOf(frame)))));
    this.font = font;
    this.hasOldRows = steps.some(({ table }) => hasOldRows(table));
    this.mostRows = Math.max(...steps.map(({ table }) => table.rows.length));
    this.headingLines = Math.max(...steps.map(({ table }) => headingLines(table, this.model)));
    this.largest = {
      named: widest(false),
      keyed: widest(true),
      height: TIGHT_ROW * (this.mostRows + this.headingLines),
      sides: SIDES * font.em,
      aside: this.heat ? HEAT_WIDTH * font.em : 0,
      around: (width) => {
        const size = font.size(FOOTNOTE_SIZE);
        const lines = Math.ceil((1.05 * footnote * size) / (width - SIDES * font.em));
        return CAPTION * font.em + 1.3 * size * lines;
      },
    };
    return this.largest;
  }

  /** `type` has the table's `size` and `least` size, and says whether the columns are `keyed`. */
  resize(type, width, height) {
    const { largest } = this;
    const tightWidth = type.size * (type.keyed ? largest.keyed : largest.named);
    const hasHeat = Boolean(this.heat) && width - largest.sides - largest.aside >= tightWidth - 1;
    this.hasHeat = hasHeat;
    this.room = {
      width: width - largest.sides - (hasHeat ? largest.aside : 0),
      height: height - largest.around(width),
    };
    this.type = { ...type, size: Math.max(type.least, Math.min(type.size, this.room.height / largest.height)) };
  }

  footnoteOf({ table, kind }) {
    const { words } = this.model.lesson;
    if (table.footnote || kind === "end") return table.footnote ?? "";
    return hasOldRows(table) ? words.oldRows : words.hint;
  }

  /** Returns the move from the last table, if `before` is the scene that went with it. */
  show(frame, scene, asking, before) {
    const { model } = this;
    const last = { table: this.table, rowHeight: this.rowHeight };
    const became = before ? this.mergedRows(frame.table) : new Map();
    const grid = became.size && model.count <= MOST_FOLDED_BY_CELL ? gridOf(this.table, this.drawn) : undefined;
    const isResult = frame.kind === "end";
    const caption = html("span", {}, ...draw(frame.table.caption, model.colourOf));

    this.table = frame.table;
    this.drawn = drawTable(frame.table, model, { bare: asking, keyed: this.type.keyed });
    this.drawn.setAttribute("aria-label", caption.textContent);
    this.footnote.replaceChildren(...draw(this.footnoteOf(frame), model.colourOf));
    this.node.classList.toggle("ds-result", isResult);
    this.caption.replaceChildren(isResult ? model.lesson.words.clusters : caption);
    if (this.heat) {
      this.heat.node.hidden = isResult || !this.hasHeat;
      this.heat.show(scene);
    }
    if (isResult) {
      this.drawn.createCaption().append(caption);
      this.box.replaceChildren(clusterList(scene, model), this.drawn);
      // The members come first. The table is there again when the panel is enlarged.
      if (!this.setResultType() && !this.node.closest(".ds-enlarged")) {
        this.drawn.hidden = true;
        this.footnote.replaceChildren();
        this.setResultType();
      }
    } else {
      this.setType(frame.table);
      this.box.replaceChildren(this.drawn);
      if (this.isCramped) this.scrollToMark();
    }
    if (grid) return folding(grid, frame.table, this.drawn, this.box, became);
    return became.size ? foldingRows(last, { table: frame.table, rowHeight: this.rowHeight }, this.drawn) : undefined;
  }

  /** As the matrix loses rows, its type grows by steps. Spare room goes between the rows and columns. */
  setType(table) {
    const { size, least, keyed } = this.type;
    const { room, font } = this;
    const width = tableWidth(table, this.model, font, keyed);
    // A matrix keeps its look when its old rows go.
    const withOld = this.hasOldRows && table.row_ids ? table.row_ids.length + 2 : 0;
    const rows = this.headingLines + Math.max(table.rows.length, Math.min(withOld, this.mostRows));
    const fitting = Math.min(room.width / width, room.height / (TIGHT_ROW * rows));
    const airy = room.width / (width + 0.3 * table.columns.length);
    const larger = GROWTH.map((factor) => factor * size).find((one) => one <= Math.min(fitting, airy, GROWN * font.em));
    const chosen = larger ?? Math.max(least, Math.min(size, room.width / width));
    const spare = (room.width / chosen - width) / (table.columns.length + 1);
    const row = Math.max(TIGHT_ROW - 0.05, Math.min(LOOSE_ROW, (room.height - 2) / (chosen * rows)));
    this.rowHeight = row * chosen;
    this.box.style.fontSize = `${chosen}px`;
    this.box.style.setProperty("--spare", `${Math.max(0, Math.min(0.9, spare - 0.05))}em`);
    this.box.style.setProperty("--row", row);
    this.isCramped = chosen > 1.02 * fitting;
  }

  /** The members change with the cut, so here the page is asked what fits. Returns whether anything does. */
  setResultType() {
    const { box } = this;
    for (let size = 1.2 * this.font.em; ; size -= 1) {
      box.style.fontSize = `${Math.max(size, this.type.least)}px`;
      const fits = box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
      if (fits || size <= this.type.least) return fits;
    }
  }

  /** For each row of the last table that has gone into a row of `table`, that row's id. */
  mergedRows(table) {
    const became = new Map();
    const old = this.table.row_ids ?? [];
    if (!this.model.tree) return became;
    const { starts, sizes } = this.model.tree;
    for (const id of table.row_ids ?? []) {
      const isInside = (part) => starts[id] <= starts[part] && starts[part] < starts[id] + sizes[id];
      for (const part of old) if (part < id && isInside(part)) became.set(part, id);
    }
    return became;
  }

  /** Type never goes below its least size, so a table may be larger than its box. */
  scrollToMark() {
    const mark = this.drawn.querySelector("td[data-role=chosen]") ?? this.drawn.querySelector("td[data-role=new]");
    if (!mark) return;
    this.box.scrollTo({
      left: mark.offsetLeft + 2 * mark.offsetWidth - this.box.clientWidth,
      top: mark.offsetTop + 2 * mark.offsetHeight - this.box.clientHeight,
    });
  }
}
