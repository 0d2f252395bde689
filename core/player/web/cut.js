// The cut: a line across the tree, and on the last frame the controls that move it.
import { button, html } from "./dom.js";
import { draw } from "./markup.js";
import { written } from "./tree-ranges.js";

export class Cutter {
  /** `onPreview(cut)` redraws. `onCommit(cutting)` follows once the user lets go, with { k } or { cut: height }. */
  constructor(model, tree, onPreview, onCommit) {
    this.model = model;
    this.tree = tree;
    this.onPreview = onPreview;
    this.onCommit = onCommit;
    this.cuts = model.lesson.cuts;
    const { words } = model.lesson;
    this.handle = html("span", { class: "ds-cut-handle" });
    this.line = html("div", { class: "ds-cut", "aria-hidden": "true", hidden: true }, this.handle);
    this.line.addEventListener("pointerdown", (event) => this.grab(event));
    tree.box.append(this.line);
    const take = () => this.count(Number(this.input.value));
    const isValid = () => this.input.value && this.input.validity.valid;
    const oninput = () => isValid() && take();
    const onchange = () => isValid() || take(); // it also fires as the box is replaced, when its k may be out of date
    this.input = html("input", { type: "number", min: 1, max: model.count, onchange, oninput });
    const step = (sign, label, by) => button(sign, () => this.count((this.cut?.k ?? 1) + by), { "aria-label": label });
    this.sentence = html("p", { "aria-live": "polite" });
    const field = html("label", {}, words.cutInto, this.input);
    const row = html("div", { class: "ds-cut-controls" }, field, step("−", words.fewer, -1), step("+", words.more, 1));
    this.controls = html("div", { class: "ds-cutting" }, row, this.sentence);
  }

  count(wanted) {
    const k = Math.min(this.model.count, Math.max(1, Math.round(wanted) || 1));
    this.place({ k });
    this.commit({ k });
  }

  place({ k, cut }) {
    const height = written(this.model.tree, cut);
    if (k) this.onPreview(this.cuts[k - 1]);
    else this.onPreview({ ...this.cuts.find(({ floor = 0 }) => floor <= height), height });
  }

  commit(cutting) {
    this.chosen = cutting;
    this.onCommit(cutting);
  }

  /** Whether the line is being dragged, or k typed. */
  get isInHand() {
    return Boolean(this.line.onpointermove) || (this.movable && this.input === document.activeElement);
  }

  grab(event) {
    if (!this.movable) return;
    event.preventDefault();
    this.line.setPointerCapture(event.pointerId);
    const { top } = this.model.tree;
    this.line.onpointermove = (move) => {
      const pointed = Math.min(top, Math.max(0, this.tree.fromPointer("y", move)));
      const cutting = { cut: written(this.model.tree, Number(pointed.toPrecision(3))) };
      this.place(cutting);
      this.line.onlostpointercapture = () => this.commit(cutting);
    };
    this.line.onlostpointercapture = null;
    this.line.addEventListener("lostpointercapture", () => (this.line.onpointermove = null), { once: true });
  }

  show(scene = this.scene) {
    this.scene = scene;
    this.cut = scene.growth.cut;
    this.movable = scene.kind === "end";
    const { words, mark } = this.model.lesson;
    if (this.movable) {
      this.input.value = this.cut?.k ?? 1;
      this.sentence.replaceChildren(
        ...draw(this.cut?.sentence ?? words.cutHint, (id) => this.model.colourIn(scene, id)),
      );
    }
    this.line.hidden = !this.tree.drawn || !(this.cut || this.movable);
    if (this.line.hidden) return;
    const { height } = this.cut ?? {};
    const { top: highest, bottom: lowest, left } = this.tree.edges;
    const y = height === undefined ? highest + 0.04 * (lowest - highest) : this.tree.toPixel("y", height);
    // Out of the axis' range, only the handle shows, at the edge, pointing to where the line is.
    const beyond = y < highest - 1 ? "↑ " : y > lowest + 1 ? "↓ " : "";
    const sign = beyond || (this.movable ? "↕ " : "");
    this.handle.textContent =
      height === undefined ? words.dragToCut : sign + shown(written(this.model.tree, height)).replace(".", mark);
    this.line.classList.toggle("ds-idle", height === undefined);
    this.line.classList.toggle("ds-beyond", Boolean(beyond));
    this.line.classList.toggle("ds-movable", this.movable);
    this.line.style.cssText = `top:${Math.min(lowest, Math.max(highest, y))}px;left:${left}px`;
  }
}

/** A height that was typed, as it was typed; one halfway between two merges, rounded. */
function shown(height) {
  return `${Number(height.toPrecision(8)) === height ? height : Number(height.toPrecision(4))}`;
}
