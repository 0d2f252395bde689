// The names under the dendrogram's leaves: level if they fit, else slanted, else upright, else only some.
import { LEAST_PX } from "./measure.js";
import { literal } from "./plot.js";

export const LEAST_PITCH_PX = LEAST_PX + 0.5; // between upright names
const MOST_SKIPPED = 2; // where fewer than one name in so many would fit, the axis has none
const SLANT = 40;
const LOW_SLANT = 28; // where the names would leave the tree flat
const MOST_BELOW = 0.3; // of the plot's height, for slanted names
const radians = (degrees) => (degrees * Math.PI) / 180;

export class LeafNames {
  constructor(model) {
    this.model = model;
    this.readOrder();
  }

  /** A flip changes it. */
  readOrder() {
    this.names = this.model.tree.order.map((leaf) => this.model.shortName(leaf));
  }

  /** Of the longest name, in ems. */
  longest(font) {
    return Math.max(...this.names.map((name) => font.width(name)));
  }

  /** Sets the type's `size` and `angle`, and the room that the names take `below` and to the `left` of the leaves. */
  resize(font, pitch, height, isZoomed) {
    this.readOrder();
    const longest = this.longest(font);
    const turnedSize = Math.max(LEAST_PX, Math.min(0.8 * font.em, 0.9 * pitch));
    this.isShown = MOST_SKIPPED * pitch >= LEAST_PX || isZoomed;
    this.left = 0;
    const widths = this.names.map((name) => font.width(name));
    const level = Math.max(
      0.8 * widths[0],
      0.8 * widths.at(-1),
      ...widths.slice(1).map((width, x) => (width + widths[x]) / 2),
    );
    if (level * font.size(0.72) + 2 <= pitch) {
      this.angle = 0;
      this.size = Math.min(0.95 * font.em, (pitch - 2) / level);
      this.below = this.size;
    } else if (pitch * Math.sin(radians(SLANT)) >= 1.15 * turnedSize && longest > 3) {
      const below = (angle, size) => size * (longest * Math.sin(radians(angle)) + 0.8);
      const smaller = Math.max(LEAST_PX, 0.88 * turnedSize);
      const isTooDeep = below(SLANT, turnedSize) > MOST_BELOW * height;
      const isLow = isTooDeep && pitch * Math.sin(radians(LOW_SLANT)) >= 1.15 * smaller;
      this.angle = isLow ? LOW_SLANT : SLANT;
      this.size = isLow ? smaller : turnedSize;
      this.below = below(this.angle, this.size);
      const across = Math.cos(radians(this.angle));
      const reach = (name, x) => this.size * font.width(name) * across - (x + 0.5) * pitch + 4;
      this.left = Math.max(...this.names.map(reach));
    } else {
      this.angle = 90;
      this.size = turnedSize;
      this.below = this.isShown ? this.size * longest : 0;
    }
  }

  /** As many names as fit, for the leaves `from` one `to` another in a plot of this `width`. */
  ticks([from, to], width) {
    const every = this.angle === 90 ? Math.ceil(((to - from) * LEAST_PX) / width) : 1;
    const hasAny = this.isShown && every <= MOST_SKIPPED;
    const tickvals = [...this.names.keys()].filter((x) => hasAny && from <= x && x <= to && x % every === 0);
    this.areAllShown = hasAny && every === 1;
    return { tickvals, ticktext: tickvals.map((x) => literal(this.names[x])) };
  }
}
