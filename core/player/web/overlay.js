// What a frame lays over its points: outlines, lines between objects, marked objects, and their key.
import { html, setChildren, svg } from "./dom.js";
import { Kept } from "./kept.js";
import { markers } from "./plane.js";

const INK = "currentColor";
const MARK_SIZE = 1.15; // of a usual marker
const BOX_SIZE = 2;

function outlines(d, colour) {
  return svg("path", { class: "ds-outline", d, style: `--own:${colour}` });
}

function lines(d, colour) {
  return svg("path", { class: "ds-joins", d, stroke: colour });
}

/** One sign at each of `places`. */
function signs(sign, places, shape, colour, radius) {
  const r = MARK_SIZE * radius;
  const cross = `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
  const d = sign === "cross" ? places.map((place) => `M${place}${cross}`).join("") : markers(places, shape, r);
  const style = `--own:${colour}; stroke-width:${Math.max(1, 0.35 * r)}px`;
  const box = sign === "boxed" && svg("path", { class: "ds-box", d: markers(places, "square", BOX_SIZE * radius) });
  return svg("g", { class: "ds-sign", "data-sign": sign, "data-count": places.length, style }, svg("path", { d }), box);
}

function keyEntry(label, sign) {
  let sample;
  if (sign === "outline") sample = outlines(markers([[8, 8]], "circle", 7), INK);
  else if (sign === "line") sample = lines("M0 8H16", INK);
  else sample = signs(sign, [[8, 8]], "circle", INK, 3.8);
  return html("li", {}, svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, sample), label);
}

export class Overlay {
  area = svg("svg"); // it cuts the outlines off at the axes
  lines = svg("g");
  below = svg("g", {}, this.area, this.lines);
  above = svg("g");
  kept = new Kept();

  constructor(model) {
    this.model = model;
    const key = model.lesson.key ?? [];
    this.entries = new Map(key.map(([label, sign]) => [label, keyEntry(label, sign)]));
    this.key = key.length > 0 && html("ul", { class: "ds-plot-key ds-footnote" }, ...this.entries.values());
  }

  /** `places` are the objects' in the `plane`, and `radius` is their markers'. */
  resize(plane, places, radius) {
    const { left, right, top, bottom } = plane.edges;
    const box = { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
    for (const [name, value] of Object.entries(box)) this.area.setAttribute(name, value);
    this.area.setAttribute("viewBox", Object.values(box).join(" "));
    this.plane = plane;
    this.places = places;
    this.radius = radius;
    this.kept.clear();
  }

  /** payload.py sends each list once. */
  listed(number, shown) {
    return (this.model.lesson.lists[number] ?? []).slice(0, shown);
  }

  /** Returns the objects that it has marked, which need no other marker. */
  show({ overlay = {}, groups }) {
    const colourOf = ({ colour }) => this.model.lesson.palette[colour] ?? INK;
    const shape = (corners) => `M${corners.map(([x, y]) => this.plane.place(x, y)).join("L")}z`;
    const line = ([from, to]) => `M${this.places[from]}L${this.places[to]}`;
    const shapes = (layer) => outlines((layer.shapes ?? []).map(shape).join(""), colourOf(layer));
    const drawLines = (layer) => lines(this.listed(layer.pairs, layer.shown).map(line).join(""), colourOf(layer));
    const segments = (layer) => this.kept.get(JSON.stringify(layer), () => drawLines(layer));
    this.kept.turn();
    this.area.replaceChildren(...(overlay.outlines ?? []).map(shapes));
    setChildren(this.lines, (overlay.lines ?? []).map(segments));

    const marks = (overlay.marks ?? []).map(({ sign, objects, shown }) => [sign, this.listed(objects, shown)]);
    const styles = marks.length ? this.stylesOf(groups) : [];
    setChildren(
      this.above,
      marks.flatMap(([sign, objects]) => this.marks(sign, objects, styles)),
    );
    for (const [label, entry] of this.entries) entry.style.visibility = overlay.key?.[label] ? "" : "hidden";
    return new Set(marks.flatMap(([, objects]) => objects));
  }

  /** By object. */
  stylesOf(groups) {
    const styles = new Array(this.model.count);
    for (const { members, style } of groups) for (const member of members) styles[member] = style;
    return styles;
  }

  /** One element for each colour among the `objects`. */
  marks(sign, objects, styles) {
    const { palette, shapes } = this.model.lesson;
    return [...new Set(objects.map((object) => styles[object]))].map((style) => {
      const own = objects.filter((object) => styles[object] === style);
      const places = own.map((object) => this.places[object]);
      const draw = () => signs(sign, places, shapes[style], palette[style] ?? INK, this.radius);
      return this.kept.get(`${sign} ${style}: ${own}`, draw);
    });
  }
}
