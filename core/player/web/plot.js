// What the Plotly charts share. A step swaps trace data and leaves axes and layout alone.
import { Plotly } from "../plotly/plotly-basic.min.js";
import { html } from "./dom.js";
import { LEAST_PX } from "./measure.js";
import { NEUTRAL } from "./model.js";

const GRID = "rgba(134, 140, 150, 0.14)";
const AT_ONCE = { mode: "immediate", frame: { duration: 0, redraw: false }, transition: { duration: 0 } };

/** Plotly reads some tags and entities in any text. */
export function literal(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function line(color, width, more = {}) {
  return { mode: "lines", line: { color, width, simplify: false, ...more } };
}

export const AXIS = { zeroline: false, linecolor: NEUTRAL, gridcolor: GRID, automargin: false, exponentformat: "e" };

/** Plotly skips a trace with no points, and would leave its old drawing in place. */
function visible(trace) {
  return trace.x.length ? trace : { ...trace, x: [null], y: [null] };
}

export class Plot {
  constructor(lesson, label) {
    this.lesson = lesson;
    this.graph = html("div", { class: "ds-graph", role: "group", "aria-label": label });
    this.box = html("div", { class: "ds-plot" }, this.graph);
  }

  get em() {
    return parseFloat(getComputedStyle(this.box).fontSize);
  }

  get isVisible() {
    return this.box.clientWidth > 0 && this.box.clientHeight > 0;
  }

  create(traces, layout, zoomable = false) {
    this.drawn = true;
    this.asked = [];
    this.undrawn = new Set();
    const common = {
      width: this.box.clientWidth,
      height: this.box.clientHeight,
      font: { family: getComputedStyle(this.box).fontFamily, size: Math.max(LEAST_PX, 0.8 * this.em) },
      separators: `${this.lesson.mark} `,
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      showlegend: false,
      hovermode: false,
    };
    const config = { staticPlot: !zoomable, displayModeBar: false, showTips: false, doubleClick: false };
    const drawing = Plotly.newPlot(this.graph, traces, { ...common, ...layout }, config);
    this.graph.on("plotly_animatingframe", () => this.undrawn.clear());
    return drawing;
  }

  /** `data` has an entry for every trace. Most are as they were, and Plotly is spared those. */
  update(data) {
    if (!this.drawn) return;
    const texts = data.map((trace) => JSON.stringify(trace));
    for (const [index, text] of texts.entries()) if (text !== this.asked[index]) this.undrawn.add(index);
    this.asked = texts;
    const traces = [...this.undrawn];
    if (!traces.length) return;
    // A newer step discards this one if it is still waiting, which rejects its promise.
    Plotly.animate(this.graph, { data: traces.map((index) => visible(data[index])), traces }, AT_ONCE).catch(() => {});
  }

  relayout(change) {
    Plotly.relayout(this.graph, change);
  }

  /** Stops updates until the plot is created again, at its new size. */
  clear() {
    this.drawn = false;
  }

  destroy() {
    Plotly.purge(this.graph);
    this.clear();
  }
}
