// The player's two plots, as the editor uses them.
import { html } from "./dom.js";
import { Model } from "./model.js";
import { Plane } from "./plane.js";
import { PointsPanel } from "./points.js";
import { TreePanel } from "./tree.js";
import { newView } from "./view.js";

/** The dendrogram of the latest data that could be clustered, or a sentence in its place. */
export class ResultTree {
  constructor(words) {
    this.words = words;
    this.view = { ...newView(), closeUp: false };
    this.node = html("div", { class: "ds-result" });
  }

  async draw({ lesson, instead }) {
    this.destroy();
    if (!lesson?.dendrogram) {
      const caption = html("h3", { class: "ds-caption" }, this.words.tree);
      const sentence = html("p", { class: "ds-hint" }, instead ?? this.words.noTree);
      this.node.replaceChildren(html("div", { class: "ds-panel" }, caption, sentence));
      return;
    }
    const model = new Model(lesson);
    const panel = new TreePanel(model, { onPoint() {}, onRescale() {}, view: this.view });
    this.panel = panel;
    panel.node.querySelector("h3").textContent = lesson.subtitle;
    this.node.replaceChildren(panel.node);
    panel.show(model.scene(lesson.frames[0]));
    await panel.resize();
    panel.graph.dataset.leaves = model.count;
  }

  resize() {
    this.panel?.resize();
  }

  destroy() {
    this.panel?.destroy();
    this.panel = undefined;
  }
}

/** Points that come, go and move within axes that stay still. */
export class MovablePoints extends PointsPanel {
  constructor(caption, mark) {
    super(new Model({ mark, scatter: { caption, axes: [] } }), () => {});
  }

  /** `axes` have a title and the two values that must be in view. */
  lay(axes) {
    const { clientWidth, clientHeight } = this.box;
    this.lesson.scatter.axes = axes;
    this.plane = new Plane(...axes, clientWidth, clientHeight, this.em, this.lesson.mark);
  }

  get em() {
    return parseFloat(getComputedStyle(this.box).fontSize);
  }

  /** Each point has a `row`, a `name` and a place `at`. Those of Python's `result` get their clusters' colours. */
  plot(points, selectedRow, { lesson, rows }) {
    this.model.count = points.length;
    this.lesson.palette = lesson?.palette ?? [];
    this.lesson.shapes = lesson?.shapes ?? [];
    // First the grid alone: the axes hold two nameless corners, and not the points.
    this.lesson.names = ["", ""];
    this.scene = undefined;
    this.resize();
    this.lesson.names = points.map(({ name }) => name);
    this.places = points.map(({ at }) => this.plane.place(...at));
    this.blobs.resize(this.places, this.blobs.padding);
    this.nameAll();

    const ids = new Map(points.map(({ row }, id) => [row, id]));
    const clusters = lesson ? new Model(lesson).scene(lesson.frames[0]).groups : [];
    const groups = clusters.map((group) => ({
      ...group,
      members: group.members.flatMap((object) => ids.get(rows[object]) ?? []),
    }));
    const placed = new Set(groups.flatMap(({ members }) => members));
    groups.push({ members: [...ids.values()].filter((id) => !placed.has(id)), style: -1 });
    this.show({ groups, focus: ids.has(selectedRow) ? [ids.get(selectedRow)] : [] });
  }
}
