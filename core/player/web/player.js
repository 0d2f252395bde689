// A transport over one lesson, or over two side by side. It outlives its lessons, and keeps the user's view.
import { html } from "./dom.js";
import { Header } from "./header.js";
import { MethodMenu } from "./method-menu.js";
import { Presenting } from "./presenting.js";
import { Rehearsal } from "./rehearsal.js";
import { Stage } from "./stage.js";
import { Transport } from "./transport.js";
import { newView } from "./view.js";

const CONTROLS = "button, input, select";

export class Player {
  /**
   * `onFrame()` follows each step, and `onMethod(method)` a choice in the menu of methods.
   * `packedFor(method)` gives that method's lesson, if it is at hand.
   * `tell(event)` reaches Python, where there is one. `view` is as in view.js.
   */
  constructor(root, { onFrame, onMethod, packedFor, tell, view = newView() } = {}) {
    Object.assign(this, { root, onFrame, tell, view });
    this.stages = [];
    this.asking = false;
    this.transport = new Transport(
      (index) => this.jump(index),
      (by) => this.step(by),
    );
    this.presenting = new Presenting(root, view, {
      onPanels: () => this.stages[0].resize(),
      onAsk: () => this.go(this.index),
    });
    this.rehearsal = new Rehearsal((show) => this.drawUnseen(show));
    this.header = new Header(this.presenting, {
      methods: new MethodMenu(onMethod, (method) => this.rehearsal.begin((method && packedFor(method)) ?? undefined)),
      onJump: (index) => this.transport.byHand(() => this.jump(index)),
      onExport: tell && (() => tell({ export: this.onScreen() })),
    });
    this.body = html("div");
    this.holder = html("div", { class: "ds-holder" });
    this.listening = new AbortController();
    const { signal } = this.listening;
    const onKey = (event) => this.show && root.isConnected && this.transport.onKey(event);
    document.addEventListener("keydown", onKey, { signal, capture: true });
    this.presenting.listen(signal);
  }

  /** Takes up a show, at one of its `positions`. Only the panels are new. Resolves when they are drawn. */
  async open(show, index, asking = false) {
    const { root } = this;
    if (!this.show) {
      root.classList.add("ds");
      root.append(this.header.node, this.transport.node, this.holder);
    } else this.leave(show);
    this.show = show;
    this.index = this.clamp(index);
    this.asking = asking && Boolean(this.frameAt(this.index).question);
    root.lang = show.lessons[0].lang;
    root.dataset.frames = show.positions.length;
    delete root.dataset.frame;

    const focused = [...this.body.querySelectorAll(CONTROLS)].indexOf(document.activeElement);
    const rehearsed = this.rehearsal.take(show.lessons[0]);
    this.replaceStages(rehearsed);
    this.header.show(show);
    this.presenting.label(show.lessons[0].words, this.panelNames());
    this.transport.setUp(show.lessons[0], show.positions.length);
    this.showPosition();
    if (!rehearsed) await Promise.all(this.stages.map((stage, side) => stage.start(...this.placeOf(side))));
    else if (!rehearsed.isAt(...this.placeOf(0))) rehearsed.show(...this.placeOf(0));
    if (show !== this.show || this.listening.signal.aborted) return;
    this.body.querySelectorAll(CONTROLS)[focused]?.focus({ preventScroll: true });
    this.announce();
  }

  /** Drops what would mean nothing in the next show. */
  leave(next) {
    if (next.data !== this.show.data) this.view.axes = newView().axes;
    if (next.run === this.show.run) return;
    this.view.zoom = null;
    this.view.flips = null;
    this.transport.pause();
  }

  replaceStages(rehearsed) {
    const { lessons } = this.show;
    for (const stage of this.stages) stage.destroy();
    this.body.remove();
    if (lessons.length > 1) {
      this.stages = lessons.map((lesson) => new Stage(lesson));
      for (const [side, { sentence }] of this.stages.entries()) sentence.partner = this.stages[1 - side].sentence;
      const titled = (side) => html("div", { class: "ds-side" }, html("h3", {}, side.lesson.subtitle), side.node);
      this.body = this.holder.appendChild(html("div", { class: "ds-pair" }, ...this.stages.map(titled)));
      return;
    }
    this.stages = [rehearsed ?? this.addStage(this.show)];
    this.body = this.stages[0].node;
    this.body.ariaHidden = null;
  }

  addStage({ lessons, run }) {
    const stage = new Stage(lessons[0], { view: this.view, tell: this.tell, run });
    this.holder.append(stage.node);
    return stage;
  }

  drawUnseen(show) {
    const stage = this.addStage(show);
    stage.node.ariaHidden = "true";
    stage.start(this.likeFrameIn(show));
    return stage;
  }

  panelNames() {
    if (this.stages.length > 1) return {};
    const [{ lesson, chart }] = this.stages;
    const { points, matrix, explanation } = lesson.words;
    return { points, matrix, chart: chart.graph.ariaLabel, explanation };
  }

  /** In another method's lesson: the same step if it has one of this kind, and else the start. */
  likeFrameIn({ lessons }) {
    const { kind, step } = this.frameAt(this.index);
    const like = lessons[0].frames.findIndex((frame) => frame.kind === kind && frame.step === step);
    return Math.max(0, like);
  }

  /** Another method on the same data. `cutting` is as in cut.js. */
  switchTo(show, cutting) {
    const opening = this.open(show, this.likeFrameIn(show), this.presenting.isAsking);
    if (cutting) this.cutter?.place(cutting);
    return opening;
  }

  get cutter() {
    return this.stages[0]?.cutter;
  }

  /** Whether new panels would take a control from under the user's hand. */
  get isInHand() {
    return Boolean(this.cutter?.isInHand || this.body.querySelector(":active"));
  }

  get isAtEnd() {
    return this.index === this.show.positions.length - 1;
  }

  /** For an export: see core/exports/screen_view.py. */
  onScreen() {
    const { chart, flipper } = this.stages[0];
    // A file has the tree unflipped, where the same window would hold other leaves.
    const window = chart.isLarge && !flipper.flipped.size ? chart.ranges : undefined;
    return { ...this.view, flips: undefined, frame: this.index, window };
  }

  clamp(index) {
    return Math.max(0, Math.min(this.show.positions.length - 1, Math.trunc(index) || 0));
  }

  frameAt(index) {
    return this.show.lessons[0].frames[this.show.positions[index][0]];
  }

  /** One side's frame, and whether its answer is hidden. */
  placeOf(side) {
    const frame = this.show.positions[this.index][side];
    return [frame, this.asking && Boolean(this.show.lessons[side].frames[frame].question)];
  }

  step(by) {
    if (by < 0) this.go(this.index + by);
    else if (this.asking || this.isAtEnd) this.go(this.index);
    else this.jump(this.index + by);
  }

  /** With Ask the class, a frame's question comes first. */
  jump(index) {
    this.go(index, this.presenting.isAsking && Boolean(this.frameAt(this.clamp(index)).question));
  }

  go(index, asking = false) {
    this.index = this.clamp(index);
    this.asking = asking;
    for (const [side, stage] of this.stages.entries()) stage.show(...this.placeOf(side));
    this.announce();
  }

  showPosition() {
    const title = this.show.titles?.[this.index] ?? this.frameAt(this.index).title;
    this.transport.show(this.index, title, this.asking || !this.isAtEnd);
  }

  /** While a question is on show, the poles or the splinter group that it is about are lit in every panel. */
  lightGiven() {
    for (const [side, stage] of this.stages.entries()) {
      const [frame, isAsking] = this.placeOf(side);
      stage.pointing.light(isAsking ? (stage.lesson.frames[frame].given ?? []) : []);
    }
  }

  announce() {
    this.showPosition();
    this.lightGiven();
    // Steps that are taken in an opening count, and are shown when the whole lesson comes.
    const isAhead = Boolean(this.show.isOpening) && this.index > 0;
    this.root.classList.toggle("ds-opening", Boolean(this.show.isOpening));
    this.root.classList.toggle("ds-ahead", isAhead);
    if (!isAhead) this.root.dataset.frame = this.index;
    this.onFrame?.();
  }

  destroy() {
    this.transport.pause();
    this.listening.abort();
    this.rehearsal.begin(undefined);
    for (const stage of this.stages) stage.destroy();
  }
}
