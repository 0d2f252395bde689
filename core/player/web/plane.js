// Geometry for drawing points: one scale on both axes, ticks and marker shapes.
import { svg } from "./dom.js";

const polygon = (corners, radii, turn = 0) =>
  Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [2 * Math.PI * (corner / corners + turn), radii[corner % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
const SHAPES = {
  square: polygon(4, [1.25], 1 / 8),
  diamond: polygon(4, [1.3]),
  "triangle-up": polygon(3, [1.4]),
  "triangle-down": polygon(3, [1.4], 1 / 2),
  cross: polygon(12, [1.3, 1.3, 0.6], -1 / 24),
  x: polygon(12, [1.3, 1.3, 0.6], 1 / 12),
  star: polygon(10, [1.5, 0.7]),
};

/** Path data for one marker at each of `places`. */
export function markers(places, shape, r) {
  const corners = SHAPES[shape] ?? [[-1, 0]];
  const steps = corners
    .slice(1)
    .map(([x, y], index) => `l${r * (x - corners[index][0])} ${r * (y - corners[index][1])}`);
  const outline = SHAPES[shape] ? steps.join("") : `a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const rest = `m${r * corners[0][0]} ${r * corners[0][1]}${outline}z`.replace(
    /(\.\d\d)\d+(e-\d+)?/g,
    (_, kept, tiny) => kept + (tiny ?? ""),
  );
  return places.map(([x, y]) => `M${x},${y}${rest}`).join("");
}

const extent = (values) => ({ low: Math.min(...values), high: Math.max(...values) });

export class Plane {
  /** `across` and `up` are axes with a title and values; without `up`, the points lie on a line. */
  constructor(across, up, width, height, em, mark) {
    this.across = across;
    this.up = up;
    this.em = em;
    this.mark = mark;
    this.edges = {
      left: up ? (up.title ? 3 : 2.2) * em : em,
      right: width - 0.3 * em,
      top: 0.3 * em,
      bottom: height - (across.title ? 2.2 : 1.3) * em,
    };
    const { left, right, top, bottom } = this.edges;
    const xs = extent(across.values.concat(across.trail ?? [])); // a centroid may start outside the data
    const ys = extent(up?.values.concat(up.trail ?? []) ?? [0]);
    this.middle = [(xs.low + xs.high) / 2, (ys.low + ys.high) / 2];
    // Equal units both ways, so that what looks nearest is nearest.
    const unit = Math.max(
      (xs.high - xs.low) / Math.max(em, right - left - 2.4 * em),
      (ys.high - ys.low) / Math.max(em, bottom - top - 2.4 * em),
    );
    this.unit = unit || Math.abs(this.middle[0]) / 100 || 0.02;
    this.centre = [(left + right) / 2, (top + bottom) / 2];
  }

  place(x, y = 0) {
    const pixels = [
      this.centre[0] + (x - this.middle[0]) / this.unit,
      this.centre[1] - (y - this.middle[1]) / this.unit,
    ];
    return pixels.map((pixel) => Math.round(10 * pixel) / 10);
  }

  valueAt(left, top) {
    return [this.middle[0] + (left - this.centre[0]) * this.unit, this.middle[1] - (top - this.centre[1]) * this.unit];
  }

  ticks(low, high, room) {
    const rough = room * this.unit;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
    const first = Math.ceil(low / step);
    return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
  }

  number(value) {
    const tidy = Number(value.toPrecision(12));
    const { length } = `${Math.abs(tidy)}`;
    const text = length > 5 && Math.abs(tidy).toExponential().length < length ? tidy.toExponential() : `${tidy}`;
    return text.replace(".", this.mark).replace("-", "−").replace("+", "");
  }

  /** The grid, its numbers and the axes' titles. */
  axes() {
    const { em } = this;
    const { left, right, top, bottom } = this.edges;
    const [xLow, yLow] = this.valueAt(left, bottom);
    const [xHigh, yHigh] = this.valueAt(right, top);
    const text = (x, y, anchor, content, more = {}) => svg("text", { x, y, "text-anchor": anchor, ...more }, content);
    const parts = [text((left + right) / 2, bottom + 1.95 * em, "middle", this.across.title)];
    let grid = "";
    const longest = Math.max(...this.ticks(xLow, xHigh, 3 * em).map((value) => this.number(value).length));
    for (const value of this.ticks(xLow, xHigh, Math.max(2.4, 0.6 * longest + 0.5) * em)) {
      const [x] = this.place(value);
      grid += `M${x} ${top}V${bottom}`;
      const hasRoom = x + 0.22 * em * this.number(value).length <= right + 0.3 * em;
      if (hasRoom) parts.push(text(x, bottom + em, "middle", this.number(value)));
    }
    for (const value of this.up ? this.ticks(yLow, yHigh, 2.2 * em) : []) {
      const [, y] = this.place(0, value);
      grid += `M${left} ${y}H${right}`;
      parts.push(text(left - 0.3 * em, y + 0.3 * em, "end", this.number(value)));
    }
    if (this.up) parts.push(text(-(top + bottom) / 2, 0.7 * em, "middle", this.up.title, { transform: "rotate(-90)" }));
    const rim = this.up ? `M${left} ${top}V${bottom}H${right}` : `M${left} ${this.centre[1]}H${right}`;
    return svg(
      "g",
      { class: "ds-axes" },
      svg("path", { class: "ds-grid", d: grid }),
      svg("path", { class: "ds-rim", d: rim }),
      ...parts,
    );
  }
}
