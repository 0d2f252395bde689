// The points, coloured by cluster. All markers of one style are one SVG path, so thousands stay quick.
import { Blobs } from "./blobs.js";
import { html, setChildren, svg } from "./dom.js";
import { Kept } from "./kept.js";
import { Labeller } from "./labels.js";
import { Font } from "./measure.js";
import { placeBetween } from "./motion.js";
import { Overlay } from "./overlay.js";
import { markers, Plane } from "./plane.js";
import { StartPicker } from "./start-picker.js";
import { newView } from "./view.js";

const MOST_LABELLED = 60;
const ROOM_FOR_LABEL = 2.2; // names are shown if the plot has this many times the area that they cover

export class PointsPanel {
  /** `tell` is as in stage.js. */
  constructor(model, onPoint, view = newView(), tell = undefined) {
    const { scatter, words } = model.lesson;
    this.model = model;
    this.lesson = model.lesson;
    if (view.axes.some((index) => index >= Math.max(2, scatter.axes.length))) view.axes = newView().axes;
    this.chosen = view.axes;
    this.blobs = new Blobs(model);
    this.overlay = new Overlay(model);
    this.axes = svg("g");
    this.lit = svg("path", { class: "ds-lit-points" });
    this.dots = svg("g");
    this.keptDots = new Kept();
    this.centres = svg("g", { class: "ds-centres" });
    this.names = svg("g");
    const { below, above } = this.overlay;
    const layers = [this.axes, this.blobs.node, below, this.lit, this.dots, above, this.names, this.centres];
    this.box = html("div", { class: "ds-plot" }, svg("svg", { role: "img", "aria-label": scatter.caption }, ...layers));
    const menus = scatter.axes.length > 2 ? [this.menu(words.across, 0), this.menu(words.up, 1)] : [];
    const title = html("h3", { title: scatter.caption }, scatter.caption);
    const caption = html("div", { class: "ds-caption" }, title, ...menus);
    this.node = html("div", { class: "ds-panel ds-points" }, caption, this.box, this.overlay.key);
    if (tell && model.lesson.placing) {
      this.picker = new StartPicker(this, (clicks) => tell({ clicks }));
      title.after(this.picker.node);
      this.centres.after(this.picker.marks);
    }
    this.box.addEventListener("pointermove", (event) => onPoint(this.clusterAt(event)));
    this.box.addEventListener("pointerleave", () => onPoint(undefined));
  }

  menu(label, side) {
    const options = this.lesson.scatter.axes.map(({ title }, index) =>
      html("option", { selected: index === this.chosen[side] }, title),
    );
    const onchange = ({ target }) => {
      this.chosen[side] = target.selectedIndex;
      this.resize();
    };
    return html("select", { "aria-label": label, onchange }, ...options);
  }

  /** See `arrange` in layout.js. Without a tree, the points are the main picture. */
  needs({ em }) {
    const isMain = !this.model.tree;
    return {
      least: { width: 13.5 * em, height: 9.5 * em },
      wanted: { width: (isMain ? 28 : 20) * em, height: (isMain ? 17 : 13) * em },
      grow: isMain ? 2 : 1,
    };
  }

  resize() {
    const { clientWidth: width, clientHeight: height } = this.box;
    const { count } = this.model;
    this.places = undefined;
    this.keptDots.clear();
    if (!width) return;
    this.font = new Font(this.box);
    const { em } = this.font;
    const across = this.lesson.scatter.axes[this.chosen[0]];
    const up = this.lesson.scatter.axes[this.chosen[1]];
    const plane = new Plane(across, up, width, height, em, this.lesson.mark);
    this.plane = plane;
    this.places = across.values.map((x, index) => plane.place(x, up?.values[index]));
    this.trail = (across.trail ?? []).map((x, index) => plane.place(x, up?.trail[index]));
    this.radius = em * (count > 300 ? 0.12 : count > 40 ? 0.18 : 0.3);
    this.bounds = { ...plane.edges, top: 0, right: width };
    this.blobs.resize(this.places, 1.5 * this.radius + em / 5);
    this.overlay.resize(plane, this.places, this.radius);
    this.axes.replaceChildren(plane.axes());
    this.nameAll();
    if (this.scene) this.show(this.scene);
  }

  at(objects) {
    return objects.map((object) => this.places[object]);
  }

  /** Where there is room for them, the objects' names are placed once, and stay put from step to step. */
  nameAll() {
    const { font, bounds, radius } = this;
    const size = font.size(this.model.count > 12 ? 0.72 : 0.85);
    const covered = () =>
      this.places.reduce((area, _, id) => area + font.width(this.model.shortName(id)) * size ** 2, 0);
    const area = (bounds.right - bounds.left) * bounds.bottom;
    const hasRoom = this.model.count <= MOST_LABELLED && ROOM_FOR_LABEL * covered() < area;
    const labeller = new Labeller(font, size, bounds);
    const named = hasRoom ? this.places : [];
    for (const [x, y] of named) labeller.keepClear(x - radius, y - radius, x + radius, y + radius);
    this.labels = named.map((place, id) => labeller.place(place, this.model.shortName(id), { gap: this.labelGap }));
    this.taken = labeller.taken;
    this.names.replaceChildren(...this.labels);
  }

  get labelGap() {
    return 1.5 * this.radius + this.font.em / 3;
  }

  /** Returns the move from the scene `before`, if there is one. */
  show(scene, before) {
    this.scene = scene;
    if (!this.places) return undefined;
    const focused = scene.focus.filter((id) => id < this.model.count);
    const rings = markers(this.at(focused), "circle", this.radius + this.font.em / 4);
    const marked = this.overlay.show(scene);
    this.picker?.show(scene);
    setChildren(this.dots, [
      svg("path", { class: "ds-segment", d: scene.segment ? `M${this.at(scene.segment).join("L")}` : undefined }),
      ...this.markers(scene, marked),
      svg("path", { class: "ds-rings", d: rings || undefined }),
    ]);
    const grow = this.blobs.show(scene, before);
    const glide = (progress) => this.drawCentres(scene, before, progress);
    const glides = before && scene.placement;
    if (!glides) glide(1);
    if (!before) return undefined;
    return (progress) => {
      grow(progress);
      if (glides) glide(progress);
    };
  }

  markers({ groups }, marked) {
    const byStyle = new Map();
    for (const { members, style } of groups) {
      if (!byStyle.has(style)) byStyle.set(style, []);
      byStyle.get(style).push(...members.filter((member) => !marked.has(member)));
    }
    const draw = (style, members) => {
      const d = markers(this.at(members), this.lesson.shapes[style], this.radius);
      return svg("path", { class: "ds-dots", d, fill: this.model.colour(style), "data-count": members.length });
    };
    this.keptDots.turn();
    return [...byStyle].map(([style, members]) =>
      this.keptDots.get(`${style}: ${members}`, () => draw(style, members)),
    );
  }

  /** The centroids, `progress` of the way from where they were, and the names that only this frame needs. */
  drawCentres(scene, before, progress) {
    const { font, model } = this;
    const labeller = new Labeller(font, font.size(0.85), this.bounds);
    labeller.taken.push(...this.taken);
    const label = (place, text, gap) => labeller.place(place, text, { gap, needed: true });
    const unnamed = scene.focus.filter((id) => id < model.count && !this.labels[id]).slice(0, 2);
    const parts = unnamed.map((id) => label(this.places[id], model.shortName(id), this.labelGap));

    for (const [cluster, index] of (scene.placement?.centres ?? []).entries()) {
      const { id, members } = scene.groups[cluster];
      const colour = model.colourOf(id);
      const end = this.trail[index];
      const start = this.trail[before?.placement.centres?.[cluster]] ?? end;
      const place = progress < 1 ? placeBetween(start, end, progress) : end;
      const past = this.pastOf(index);
      const own = new Set(members);
      const spokes = this.at((scene.placement.spokes ?? []).filter((object) => own.has(object)));
      const name = label(end, model.key(id), 0.7 * font.em);
      if (name) name.setAttribute("transform", `translate(${place[0] - end[0]} ${place[1] - end[1]})`);
      parts.push(
        svg("path", { class: "ds-spokes", stroke: colour, d: spokes.map((from) => `M${from}L${place}`).join("") }),
        svg("path", {
          class: "ds-trail",
          stroke: colour,
          d: `M${[place, ...past].join("L")}${markers(past, "circle", font.em / 7)}`,
        }),
        svg("path", { class: "ds-centre", fill: colour, d: markers([place], "x", 0.42 * font.em) }),
        name,
      );
    }
    this.centres.replaceChildren(...parts);
  }

  /** The places that a centroid had before this one, latest first. */
  pastOf(index) {
    const { trail } = this.lesson.scatter;
    const past = [];
    for (let at = trail[index]; at >= 0; at = trail[at]) past.push(this.trail[at]);
    return past;
  }

  clusterAt({ clientX, clientY }) {
    const { left, top } = this.box.getBoundingClientRect();
    const gaps = (this.places ?? []).map(([x, y]) => Math.hypot(clientX - left - x, clientY - top - y));
    const least = Math.min(...gaps);
    const nearest = least < this.font?.em ? gaps.indexOf(least) : -1;
    return this.scene.groups.find(({ members }) => members.includes(nearest))?.id;
  }

  light(ids) {
    if (!this.places) return;
    const members = ids.flatMap((id) => this.model.members(id, this.scene));
    this.lit.setAttribute("d", markers(this.at(members), "circle", this.radius + this.font.em / 3));
  }
}
