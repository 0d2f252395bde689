// One number an object, in rising order, against a level: DBSCAN's k-distances and ε.
import { html } from "./dom.js";
import { LEAST_PX } from "./measure.js";
import { NEUTRAL } from "./model.js";
import { AXIS, line, Plot } from "./plot.js";

const MOST_DOTTED = 60; // objects; more make only a line
const MOST_RINGED = 30;

export class RankingPanel extends Plot {
  constructor(model) {
    const { ranking } = model.lesson;
    super(model.lesson, ranking.title);
    this.model = model;
    this.ranking = ranking;
    this.ranks = new Map(ranking.objects.map((object, rank) => [object, rank]));
    const caption = html("div", { class: "ds-caption" }, html("h3", { title: ranking.title }, ranking.title));
    this.node = html("div", { class: "ds-panel ds-ranking" }, caption, this.box);
  }

  /** See `arrange` in layout.js. */
  needs({ em }) {
    return { least: { width: 12 * em, height: 8 * em }, wanted: { width: 19 * em, height: 9.5 * em }, grow: 0.15 };
  }

  resize() {
    if (!this.isVisible) return undefined;
    const { em, ranking } = this;
    const { values, level } = ranking;
    const font = { size: Math.max(LEAST_PX, 0.8 * em) };
    const range = [0.5 - values.length / 50, 0.5 + 1.02 * values.length];
    const title = { text: ranking.across, standoff: 2, font };
    const xaxis = { ...AXIS, range, showgrid: false, tickformat: "d", title };
    if (values.length < 10) xaxis.dtick = 1;
    const [blue, orange] = this.lesson.palette;
    const curve = { ...line(NEUTRAL, em / 7), x: values.map((_, rank) => rank + 1), y: values };
    if (values.length <= MOST_DOTTED) Object.assign(curve, { mode: "lines+markers", marker: { size: em / 2.6 } });
    const ring = { symbol: "circle-open", size: 0.85 * em, color: blue, line: { width: 2 } };
    const traces = [
      { mode: "markers", marker: ring, cliponaxis: false, ...this.ringed(this.scene.focus) },
      { ...line(orange, em / 9, { dash: "dash" }), x: range, y: [level, level] },
      curve,
    ];
    const label = { text: ranking.level_text, x: range[0], y: level, xanchor: "left", yanchor: "bottom" };
    return this.create(traces, {
      xaxis,
      yaxis: { ...AXIS, range: [0, ranking.top] },
      annotations: [{ ...label, showarrow: false, font }],
      margin: { l: 3.2 * em, r: em, t: 0.8 * em, b: 2.3 * em },
    });
  }

  ringed(ids) {
    const objects = ids.flatMap((id) => this.model.members(id, this.scene));
    const ranks = objects.length > MOST_RINGED ? [] : objects.map((object) => this.ranks.get(object));
    return { x: ranks.map((rank) => rank + 1), y: ranks.map((rank) => this.ranking.values[rank]) };
  }

  show(scene) {
    this.scene = scene;
    this.light([]);
  }

  light(ids) {
    if (this.scene) this.update([this.ringed(ids.length ? ids : this.scene.focus)]);
  }
}
