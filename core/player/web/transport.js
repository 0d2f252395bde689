// First, Back, Play, Next, Last, the slider and the keys.
import { button, html, setText } from "./dom.js";

const SPEEDS = [0.5, 1, 2, 4, 16];
const PAUSE_MS = 2400;
const TAKES_KEYS =
  "input, textarea, select, canvas, [contenteditable], [role=slider], [role=tab], [role=radio], [role=option]";

export class Transport {
  /** `go(index)` shows a frame; `step(by)` moves on from the current one. */
  constructor(go, step) {
    this.go = go;
    this.step = step;
    const moving = (action, style = "") => button("", () => this.byHand(action), { class: `ds-move ${style}` });
    this.buttons = {
      first: moving(() => go(0)),
      back: moving(() => step(-1)),
      play: button("", () => (this.timer ? this.pause() : this.play()), { class: "ds-play" }),
      next: moving(() => step(1), "ds-primary"),
      last: moving(() => go(Infinity)),
    };
    this.speed = html("select", {}, ...SPEEDS.map((speed) => html("option", { value: speed, selected: speed === 1 })));
    const oninput = () => this.byHand(() => go(Number(this.slider.value)));
    this.slider = html("input", { type: "range", min: 0, oninput });
    this.title = html("span", { class: "ds-position" });
    this.node = html(
      "div",
      { class: "ds-transport" },
      ...Object.values(this.buttons),
      this.speed,
      this.slider,
      this.title,
    );
  }

  /** For a lesson with `count` frames, in its language. */
  setUp({ words, mark }, count) {
    this.words = words;
    for (const [name, control] of Object.entries(this.buttons)) setText(control, words[name]);
    if (this.timer) setText(this.buttons.play, words.pause);
    for (const option of this.speed.options) setText(option, `${option.value}×`.replace(".", mark));
    this.speed.ariaLabel = words.speed;
    this.speed.title = words.speed;
    this.slider.ariaLabel = words.frame;
    this.slider.max = count - 1;
  }

  byHand(action) {
    this.pause();
    action();
  }

  show(index, title, hasMore) {
    this.hasMore = hasMore;
    this.slider.value = index;
    this.slider.setAttribute("aria-valuetext", title);
    setText(this.title, title);
    // Not `disabled`, which would throw the keyboard's focus out of the player at either end.
    const { first, back, next, last } = this.buttons;
    for (const control of [first, back]) control.classList.toggle("ds-spent", index === 0);
    for (const control of [next, last]) control.classList.toggle("ds-spent", !hasMore);
  }

  play() {
    setText(this.buttons.play, this.words.pause);
    const tick = () => {
      if (this.hasMore) this.timer = setTimeout(advance, PAUSE_MS / Number(this.speed.value));
      else this.pause();
    };
    const advance = () => {
      this.step(1);
      tick();
    };
    if (this.hasMore) this.step(1);
    else this.go(0);
    tick();
  }

  pause() {
    if (this.words) setText(this.buttons.play, this.words.play);
    this.timer = clearTimeout(this.timer);
  }

  onKey(event) {
    const next = () => this.step(1);
    const back = () => this.step(-1);
    const actions = { ArrowRight: next, PageDown: next, " ": next, ArrowLeft: back, PageUp: back };
    const action = { ...actions, Home: () => this.go(0), End: () => this.go(Infinity) }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || !this.mayTake(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.byHand(action);
  }

  /** Whether the focused control has no better use for the key. */
  mayTake({ target, key }) {
    if (target.closest("[role=dialog], [role=menu], textarea, [role=combobox][aria-expanded=true]")) return false;
    if (key.startsWith("Page") || target === this.slider) return true; // a clicker works wherever the focus was left
    if (key === " ") return target.matches(".ds-move") || !target.closest(`button, a, summary, ${TAKES_KEYS}`);
    if (key.startsWith("Arrow") && target.matches("[role=combobox]")) return true;
    return !target.closest(`[data-cell], ${TAKES_KEYS}`);
  }
}
