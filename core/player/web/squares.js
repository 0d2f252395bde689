// k-means' sum of squares, plotted as it changes.
import { html } from "./dom.js";
import { LEAST_PX } from "./measure.js";
import { NEUTRAL } from "./model.js";
import { AXIS, line, Plot } from "./plot.js";

export class SquaresPanel extends Plot {
  constructor(model) {
    super(model.lesson, model.lesson.words.squares);
    this.sums = model.lesson.frames.map((frame) => frame.placement.sum_of_squares ?? null);
    this.value = html("b");
    const caption = html("div", { class: "ds-caption" }, html("h3", {}, model.lesson.words.squares, " ", this.value));
    this.node = html("div", { class: "ds-panel ds-squares" }, caption, this.box);
  }

  /** See `arrange` in layout.js. */
  needs({ em }) {
    return { least: { width: 11 * em, height: 8 * em }, wanted: { width: 17 * em, height: 9.5 * em }, grow: 0.15 };
  }

  resize() {
    if (!this.isVisible) return undefined;
    const em = this.em;
    const title = { text: this.lesson.words.frame, standoff: 2, font: { size: Math.max(LEAST_PX, 0.8 * em) } };
    const xaxis = { ...AXIS, range: [-0.5, this.sums.length - 0.5], showgrid: false, tickformat: "d", title };
    xaxis.dtick = Math.ceil(this.sums.length / 8);
    const yaxis = { ...AXIS, range: [0, 1.12 * Math.max(...this.sums) || 1] };
    const trace = {
      ...line(NEUTRAL, em / 7),
      mode: "lines+markers",
      marker: { size: em / 2.2 },
      cliponaxis: false,
      ...this.data(),
    };
    return this.create([trace], { xaxis, yaxis, margin: { l: 3.2 * em, r: em, t: 0.5 * em, b: 2.3 * em } });
  }

  data() {
    const y = this.sums.slice(0, this.scene.index + 1);
    return { x: y.map((_, index) => index), y };
  }

  show(scene) {
    this.scene = scene;
    this.value.textContent = scene.placement.sum_text ?? "";
    this.update([this.data()]);
  }

  light() {}
}
