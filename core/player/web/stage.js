// The sentence and the panels of one lesson, showing one frame together.
import { Cutter } from "./cut.js";
import { html, iconButton } from "./dom.js";
import { Explanation } from "./explanation.js";
import { Flipper } from "./flips.js";
import { arrange } from "./layout.js";
import { MatrixPanel } from "./matrix.js";
import { Font } from "./measure.js";
import { Model } from "./model.js";
import { Motion, wantsMotion } from "./motion.js";
import { Pointing } from "./pointing.js";
import { PointsPanel } from "./points.js";
import { RankingPanel } from "./ranking.js";
import { Sentence } from "./sentence.js";
import { SquaresPanel } from "./squares.js";
import { TreePanel } from "./tree.js";
import { newView } from "./view.js";

const ENLARGE = "M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9";
const RESTORE = "M13 7H9V3M9 7l4.5-4.5M3 9h4v4M7 9l-4.5 4.5";

export class Stage {
  /**
   * `view` (see view.js) belongs to the caller: hand the same one to the next lesson's Stage, and that looks as
   * this one did. After changing its `hidden` or `enlarged`, call `resize()`.
   * `tell(event)` passes a released cut, a chosen tie, an accepted offer or a clicked start to Python, where there is one.
   * `run` says which run the lesson is of, since the view's flips are for one run only.
   */
  constructor(lesson, { view = newView(), tell, run } = {}) {
    const model = new Model(lesson);
    this.lesson = lesson;
    this.model = model;
    this.view = view;
    this.sentence = new Sentence(model);
    this.board = html("div", { class: "ds-board" });
    this.node = html("div", { class: "ds-stage" }, this.sentence.node, this.board);
    this.motion = new Motion(this.node);
    this.pointing = new Pointing(this.node, model, (ids) => this.light(ids));

    this.points = new PointsPanel(model, (id) => this.pointing.pointInPlot(id, this.points.node), view, tell);
    this.matrix = new MatrixPanel(model);
    this.explanation = new Explanation(model, view, tell);
    if (model.tree) {
      const onPoint = (id) => this.pointing.pointInPlot(id, this.chart.node);
      const onRescale = () => {
        this.cutter.show();
        this.flipper.show();
      };
      this.flipper = new Flipper(lesson, view, run);
      this.chart = new TreePanel(this.flipper.model, { view, onPoint, onRescale });
      this.flipper.attach(this.chart);
      const onCommit = (cutting) => tell?.({ cutting });
      this.cutter = new Cutter(model, this.chart, (cut) => this.cutAt(cut), onCommit);
      this.explanation.extra.append(this.cutter.controls, this.flipper.hint);
    } else if (lesson.ranking) this.chart = new RankingPanel(model);
    else this.chart = new SquaresPanel(model);

    this.panels = { points: this.points, matrix: this.matrix, chart: this.chart, explanation: this.explanation };
    for (const [name, { node }] of Object.entries(this.panels)) {
      const enlarge = iconButton(ENLARGE, lesson.words.enlarge, () => this.enlarge(name));
      const restore = iconButton(RESTORE, lesson.words.restore, () => this.enlarge(null));
      node.append(html("span", { class: "ds-sizer" }, enlarge, restore));
    }
  }

  /** Call once the node is in the page. Resolves when the plots are drawn. */
  start(index, asking = false) {
    this.index = index;
    this.asking = asking;
    this.observer = new ResizeObserver(() => requestAnimationFrame(() => this.resize()));
    this.observer.observe(this.node);
    this.onFonts = () => this.resize();
    document.fonts.addEventListener("loadingdone", this.onFonts);
    return this.resize();
  }

  enlarge(name) {
    const focused = this.node.querySelector(".ds-sizer:focus-within");
    this.view.enlarged = name;
    this.resize();
    focused?.children[name ? 1 : 0].focus();
  }

  /** Lays the panels out for the room and the view, if either has changed. */
  async resize() {
    if (!this.node.clientWidth) return;
    const font = new Font(this.node);
    const style = getComputedStyle(this.board);
    const scrolls = style.getPropertyValue("--scrolls") === "yes";
    const leastType = parseFloat(style.getPropertyValue("--least-table"));
    const shown = this.shownPanels();
    const size = [this.node.clientWidth, scrolls || this.node.clientHeight, font.em, font.width("Dendrogram")];
    const circumstances = [size, leastType, shown, this.view.enlarged].join();
    if (circumstances === this.circumstances) return;
    this.circumstances = circumstances;

    this.motion.finish();
    this.chart.clear();
    this.sentence.resize();
    // On a page that scrolls, an enlarged plot is as tall as most of the screen.
    const isPlotAlone = shown.length === 1 && (shown[0] === "points" || shown[0] === "chart");
    const height = !scrolls ? this.board.clientHeight : isPlotAlone ? 0.6 * innerHeight : Infinity;
    const room = { width: this.board.clientWidth, height, em: font.em, gap: parseFloat(style.columnGap), leastType };
    const needs = this.needs(font);
    const wanted = Object.fromEntries(shown.map((name) => [name, needs[name]]));
    this.place(arrange(room, wanted, Boolean(this.model.tree)));
    this.points.resize();
    this.show(this.index, this.asking);
    await this.chart.resize();
  }

  shownPanels() {
    const { hidden, enlarged } = this.view;
    const shown = Object.keys(this.panels).filter((name) => !hidden.includes(name));
    return shown.includes(enlarged) ? [enlarged] : shown;
  }

  needs(font) {
    const { em } = font;
    this.cutter?.show(this.model.scene(this.lesson.frames.at(-1))); // its words are measured with the working
    const heightIn = (space) => this.explanation.fitTo(space, font, this.node);
    return {
      points: this.points.needs(font),
      matrix: this.matrix.needs(font),
      chart: this.chart.needs(font),
      explanation: {
        least: { width: 19 * em, height: 5.5 * em },
        wanted: { width: 27 * em, height: 8 * em },
        grow: 1,
        heightIn,
      },
    };
  }

  /** Panels that have no place stay in the page, hidden, so that they keep up with the steps. */
  place({ rows, type }) {
    const boxes = {};
    const rowNodes = rows.map(({ panels, height }) => {
      const nodes = panels.map(({ name, width }) => {
        boxes[name] = { width, height };
        this.panels[name].node.style.flex = `1 1 ${width}px`;
        return this.panels[name].node;
      });
      return html("div", { class: "ds-row", style: `height:${height}px` }, ...nodes);
    });
    const unplaced = Object.keys(this.panels).filter((name) => !boxes[name]);
    const wings = html("div", { hidden: true }, ...unplaced.map((name) => this.panels[name].node));
    this.board.replaceChildren(...rowNodes, wings);
    this.board.classList.toggle("ds-enlarged", Boolean(boxes[this.view.enlarged]));
    this.matrix.resize(type, boxes.matrix?.width ?? 0, boxes.matrix?.height ?? 0);
  }

  /** While `asking`, the frame's answer stays hidden. Only a single step moves. */
  show(index, asking = false) {
    this.index = index;
    this.asking = asking;
    if (!this.circumstances) return;
    const frame = this.lesson.frames[index];
    const scene = asking ? this.before(index) : { ...this.model.scene(frame), index };
    const isStep = Math.abs(scene.index - this.scene?.index) === 1;
    const from = isStep && wantsMotion() ? this.scene : undefined;
    this.scene = scene;

    this.motion.finish();
    const moves = [this.matrix.show(frame, scene, asking, from), this.points.show(scene, from)];
    this.pointing.show(scene);
    this.sentence.show(frame, asking);
    this.explanation.show(frame, asking);
    this.cutter?.show(scene);
    this.flipper?.show(scene);
    moves.push(this.chart.show(scene, from));
    this.motion.play(moves.filter(Boolean));
  }

  isAt(index, asking) {
    return index === this.index && asking === this.asking;
  }

  /** The plots as the last frame left them, with nothing pointed out. */
  before(index) {
    const { growth, placement, clusters, overlay } = this.lesson.frames[index - 1];
    const calm = { growth: growth && { ...growth, stressed: [0, 0], pending: [0, 0] }, placement, clusters };
    return { ...this.model.scene(calm), overlay, index: index - 1 };
  }

  cutAt(cut) {
    const last = this.lesson.frames.at(-1);
    const k = cut?.k ?? 1;
    last.growth.cut = cut;
    last.growth.level = this.model.count - k;
    last.clusters = this.model.clustersOfCut(k);
    this.show(this.index);
  }

  light(ids) {
    this.chart.light(ids);
    this.points.light(ids);
  }

  destroy() {
    this.motion.finish();
    this.observer?.disconnect();
    document.fonts.removeEventListener("loadingdone", this.onFonts);
    this.chart.destroy();
  }
}
