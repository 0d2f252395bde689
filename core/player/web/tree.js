// The growing dendrogram.
import { Branches } from "./branches.js";
import { ClassStrip } from "./classes.js";
import { checkbox, html, iconButton, svg } from "./dom.js";
import { LEAST_PITCH_PX, LeafNames } from "./leaf-names.js";
import { Font, LEAST_PX } from "./measure.js";
import { AXIS, Plot } from "./plot.js";
import { TreeMarks } from "./tree-marks.js";
import { closeUp, heightTicks, isSameView, wholeTree, zoomed } from "./tree-ranges.js";
import { newView } from "./view.js";

const MOST_WITHOUT_ZOOM = 20;
const MOST_ALL_NAMED = 60; // leaves for whose names the layout makes room
const ZOOM_IN = "M3 8h10M8 3v10";
const ZOOM_OUT = "M3 8h10";

export class TreePanel extends Plot {
  constructor(model, { onPoint, onRescale, view = newView() }) {
    const { words } = model.lesson;
    super(model.lesson, words.tree);
    this.model = model;
    this.tree = model.tree;
    this.view = view;
    this.onRescale = onRescale;
    this.isLarge = model.count > MOST_WITHOUT_ZOOM;
    this.branches = new Branches(model);
    this.classes = model.lesson.classes && new ClassStrip(model);
    this.names = new LeafNames(model);
    this.marks = new TreeMarks(model, this);
    this.lit = svg("path", { class: "ds-lit-spans" });
    this.hint = html("p", { class: "ds-hint ds-tree-hint", hidden: true }, words.treeHint);
    this.box.append(
      this.hint,
      svg("svg", { class: "ds-over", "aria-hidden": "true" }, this.lit, this.classes?.node, this.marks.node),
    );
    this.box.addEventListener("pointermove", (event) => onPoint(this.clusterAt(event)));
    this.box.addEventListener("pointerleave", () => onPoint(undefined));

    const caption = html("div", { class: "ds-caption" }, html("h3", {}, words.tree), this.classes?.key);
    if (this.isLarge) {
      caption.append(
        checkbox(words.follow, view.closeUp, (on) => this.follow(on), { class: "ds-follow" }),
        iconButton(ZOOM_OUT, words.zoomOut, () => this.zoomTo(zoomed(model, this.ranges, 1 / 2) ?? wholeTree(model))),
        iconButton(ZOOM_IN, words.zoomIn, () => this.zoomTo(zoomed(model, this.ranges, 2))),
      );
    }
    const style = model.count <= MOST_ALL_NAMED ? `--all-names:${model.count * LEAST_PITCH_PX}px` : undefined;
    this.node = html("div", { class: "ds-panel ds-tree", style }, caption, this.box);
  }

  /** See `arrange` in layout.js. */
  needs(font) {
    const { em } = font;
    const { count } = this.model;
    const allNames = 5 * em + Math.min(count, MOST_ALL_NAMED) * LEAST_PITCH_PX;
    const below = count > 2 * MOST_ALL_NAMED ? em : Math.max(em, this.names.longest(font) * LEAST_PX);
    const least = count > MOST_ALL_NAMED ? 28 * em : Math.max(13.5 * em, allNames);
    return {
      least: { width: least, height: (this.isLarge ? 11.5 : 9.5) * em + below },
      wanted: { width: Math.max(20 * em, allNames), height: (this.isLarge ? 16 : 13) * em + below },
      grow: 1.3,
    };
  }

  async resize() {
    if (!this.isVisible) return;
    const { count } = this.model;
    const font = new Font(this.box);
    const { em } = font;
    this.font = font;
    const tickLength = Math.min(7, `${Number(this.tree.top.toPrecision(1)) / 2}`.length);
    const axisWidth = em * (2.1 + 0.42 * (this.isLarge ? Math.max(4, tickLength) : tickLength));
    const pitch = (this.box.clientWidth - axisWidth - 0.5 * em) / (count + 1);
    this.classes?.resize(font, pitch);

    const { names } = this;
    names.resize(font, pitch, this.box.clientHeight, Boolean(this.view.zoom));
    const strip = this.classes?.height ?? 0.25 * em;
    const left = Math.max(axisWidth, names.left, this.classes?.left ?? 0);
    const margin = { l: left, r: 0.5 * em, t: 0.6 * em, b: strip + names.below + 0.5 * em };
    // Kept, since asking the page for them in the middle of a step would make it lay out twice.
    this.edges = {
      left: margin.l,
      top: margin.t,
      right: this.box.clientWidth - margin.r,
      bottom: this.box.clientHeight - margin.b,
    };

    this.hint.style.top = `${(this.edges.top + this.edges.bottom) / 2}px`;

    this.ranges = this.wantedRanges();
    const ticks = { ticks: "outside", ticklen: strip, tickcolor: "rgba(0,0,0,0)", tickfont: { size: names.size } };
    const xaxis = {
      ...AXIS,
      ...ticks,
      ...names.ticks(this.ranges.x, this.plotWidth),
      range: this.plotted.x,
      showgrid: false,
      tickangle: -names.angle,
      ticklabeloverflow: "allow", // or a slanted name that touches the edge is left out
    };
    // Plotly keeps the title on the paper. At its edge, it is clear of the longer numbers of a close-up.
    const title = { text: this.tree.title, standoff: axisWidth, font: { size: font.size(0.8) } };
    const yaxis = { ...AXIS, ...heightTicks(this.model, this.ranges.y), range: this.plotted.y, minallowed: 0, title };
    const drawing = this.create(
      this.branches.traces(em),
      { xaxis, yaxis, margin, dragmode: this.dragMode() },
      this.isLarge,
    );
    this.graph.on("plotly_relayout", () => this.dragged());
    this.graph.on("plotly_doubleclick", () => this.zoomLater(wholeTree(this.model)));
    await drawing;
    if (!this.drawn) return;
    this.show(this.scene);
    this.rescaled();
  }

  get plotWidth() {
    return this.edges.right - this.edges.left;
  }

  wantedRanges() {
    const { zoom, closeUp: follows } = this.view;
    if (!this.isLarge) return wholeTree(this.model);
    if (zoom && zoom.x[0] < this.model.count - 1) return { x: zoom.x, y: zoom.y.map((share) => share * this.tree.top) };
    return follows ? closeUp(this.model, this.scene, this.plotWidth) : wholeTree(this.model);
  }

  /** Dragging zooms in, and then moves about. Until then a finger must be able to scroll the page. */
  dragMode() {
    if (this.view.zoom) return "pan";
    return matchMedia("(pointer: coarse)").matches ? false : "zoom";
  }

  follow(on) {
    this.view.closeUp = on;
    this.view.zoom = null;
    this.resize();
  }

  /** The user's own view, which holds until Close-up is ticked again. */
  zoomTo({ x, y }) {
    const isWhole = isSameView({ x, y }, wholeTree(this.model));
    this.view.zoom = isWhole ? null : { x: [...x], y: y.map((height) => height / this.tree.top) };
    this.view.closeUp = false;
    this.node.querySelector(".ds-follow input").checked = false;
    this.resize(); // since the leaves' names may need room now
  }

  dragged() {
    const { xaxis, yaxis } = this.graph.layout;
    if (isSameView({ x: xaxis.range, y: yaxis.range }, this.plotted)) return;
    this.zoomLater({ x: xaxis.range.map((x) => x + this.shift), y: yaxis.range });
  }

  /** From one of Plotly's events: it has yet to finish with the plot that a zoom replaces. */
  zoomLater(ranges) {
    setTimeout(() => this.drawn && this.zoomTo(ranges));
  }

  /**
   * New ranges make Plotly lay out again, which is slow. So an axis without names stands still, and the branches
   * are drawn this many leaves to the left.
   */
  get shift() {
    return this.names.isShown ? 0 : this.ranges.x[0];
  }

  get plotted() {
    return { x: this.ranges.x.map((x) => x - this.shift), y: [...this.ranges.y] };
  }

  moveTo(ranges) {
    if (isSameView(ranges, this.ranges)) return;
    const before = this.plotted;
    this.ranges = ranges;
    const { x, y } = this.plotted;
    const change = { "xaxis.range": x, "yaxis.range": y };
    for (const [name, value] of Object.entries(heightTicks(this.model, y))) change[`yaxis.${name}`] = value;
    if (!isSameView({ x, y }, before)) this.relayout(change);
    this.rescaled();
  }

  rescaled() {
    this.classes?.draw((x) => this.toPixel("x", x), this.edges);
    this.onRescale();
  }

  /** Returns the move from the scene `before`, if a branch has grown since. */
  show(scene, before) {
    this.scene = scene;
    this.hint.hidden = scene.kind !== "start" || scene.growth.level > 0;
    if (!this.drawn) return undefined;
    this.moveTo(this.wantedRanges());
    // What is out of view is left out, unless the user may drag it in.
    this.update(this.branches.data(scene, this.shift, this.view.zoom ? undefined : this.ranges.x));
    this.marks.show(scene);
    const { growth } = scene;
    if (!before || before.index > scene.index || growth.stressed[0] === growth.stressed[1]) return undefined;
    return this.marks.growing(growth, this.branches.newestLook(growth));
  }

  /** Pixels from the left of the box for a leaf position, and from its top for a height. */
  toPixel(axis, value) {
    const { left, top, right, bottom } = this.edges;
    const [from, to] = this.ranges[axis];
    const share = (value - from) / (to - from);
    return axis === "x" ? left + share * (right - left) : bottom - share * (bottom - top);
  }

  fromPointer(axis, event) {
    const [from, to] = this.ranges[axis];
    const corner = this.box.getBoundingClientRect();
    const pixel = axis === "x" ? event.clientX - corner.left : event.clientY - corner.top;
    const start = this.toPixel(axis, from);
    return from + ((pixel - start) / (this.toPixel(axis, to) - start)) * (to - from);
  }

  /** The cluster whose branches the pointer is among. */
  clusterAt(event) {
    if (!this.drawn || event.buttons) return undefined;
    const leaf = this.tree.order[Math.round(this.fromPointer("x", event))];
    const id = this.scene.groups.find(({ members }) => members.includes(leaf))?.id;
    const top = this.box.getBoundingClientRect().top + this.toPixel("y", this.tree.y[id]);
    return event.clientY > top - this.font.em ? id : undefined;
  }

  light(ids) {
    if (!this.drawn) return;
    const spans = ids.map((id) => {
      const left = Math.max(this.edges.left, this.toPixel("x", this.tree.starts[id] - 0.5));
      const right = Math.max(left + 2, this.toPixel("x", this.tree.starts[id] + this.tree.sizes[id] - 0.5));
      return `M${left} ${this.edges.top}H${right}V${this.edges.bottom}H${left}z`;
    });
    this.lit.setAttribute("d", spans.join(""));
  }
}
