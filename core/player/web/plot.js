// What the Plotly charts share. A step swaps trace data and leaves axes and layout alone.
import { Plotly } from "../plotly/plotly-basic.min.js";
import { html } from "./dom.js";
import { LEAST_PX } from "./measure.js";
import { NEUTRAL } from "./model.js";

const GRID = "rgba(134, 140, 150, 0.14)";
const PURGE_AFTER_MS = 100; // so that the plot which takes this one's place is painted first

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
  return trace.x?.length ? trace : { ...trace, x: [null], y: [null] };
}

/**
 * Gives a trace new points, a `fill` or a line's `color`, and has Plotly's scatter module draw it.
 * `Plotly.animate` ends in the same two calls, but first checks every option of the figure, which took half a step.
 */
function replot(graph, index, { color, ...change }) {
  const given = graph.data[index];
  const full = graph._fullData[index];
  for (const trace of [given, full]) {
    Object.assign(trace, change);
    if (color) trace.line.color = color;
  }
  full.fillcolor = given.fillcolor;
  full._length = change.x.length;
  const points = full._module.calc(graph, full);
  Object.assign(points[0], { t: {}, trace: full });
  graph.calcdata[index] = points;
  const subplot = graph._fullLayout._plots.xy;
  full._module.plot(graph, subplot, [points], subplot.plot.select(".scatterlayer"), { duration: 0 });
}

function isSame(trace, other) {
  const hasSame = (axis) => trace[axis].every((value, index) => value === other[axis][index]);
  if (trace.x.length !== other?.x.length) return false;
  return trace.fill === other.fill && trace.color === other.color && hasSame("x") && hasSame("y");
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
    return Plotly.newPlot(this.graph, traces.map(visible), { ...common, ...layout }, config);
  }

  /** `data` has an entry for every trace. Most are as they were, and Plotly is spared those. */
  update(data) {
    if (!this.drawn) return;
    for (const [index, trace] of data.entries()) {
      if (!isSame(trace, this.asked[index])) replot(this.graph, index, visible(trace));
    }
    this.asked = data;
  }

  relayout(change) {
    Plotly.relayout(this.graph, change);
  }

  /** Stops updates until the plot is created again, at its new size. */
  clear() {
    this.drawn = false;
  }

  destroy() {
    this.clear();
    setTimeout(() => Plotly.purge(this.graph), PURGE_AFTER_MS);
  }
}
