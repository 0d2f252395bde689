// The practice board inside a Streamlit page. It draws what Python sends, and reports what was picked or typed.

import { watchConnection } from "./connection.js";
import { button, fit, html } from "./dom.js";
import { Model } from "./model.js";
import { mounting } from "./mounting.js";
import * as outbox from "./outbox.js";
import { PointsPanel } from "./points.js";
import { coachPanel, tablePanel } from "./practice-panels.js";
import { Answers } from "./practice-table.js";
import { Folder } from "./tab-storage.js";
import { TreePanel } from "./tree.js";

const unchecked = new Folder("practice"); // what is typed in the blanks, for a reload or a return from another page

class Board {
  constructor(parent) {
    this.root = html("div", { class: "ds ds-practice", oninput: () => this.keepTyped() });
    // One live region for good: screen readers announce changes only in a region that was there before.
    this.announcer = html("div", { class: "ds-announcer", "aria-live": "polite" });
    this.screenNode = html("div", { class: "ds-screen" });
    this.offline = html("p", { class: "ds-note ds-note-close", role: "status", hidden: true });
    this.stopWatching = watchConnection((isLost) => (this.offline.hidden = !isLost));
    this.root.append(this.offline, this.screenNode, this.announcer);
    parent.append(this.root);
    this.observer = new ResizeObserver(() =>
      requestAnimationFrame(() => this.size !== this.measure() && this.resize()),
    );
    this.observer.observe(this.root);
  }

  async update(component) {
    this.save = () => component.setTriggerValue("save", true);
    if (component.data === this.sent) return;
    this.sent = component.data;
    const before = this.screen;
    const screen = JSON.parse(this.sent);
    const sameQuestion = before && questionOf(before) === questionOf(screen) && before.turn <= screen.turn;
    const hasFocus =
      this.root.contains(document.activeElement) ||
      (document.activeElement === document.body && (this.waiting || !before));
    const kept = sameQuestion ? this.answers.state() : typedEarlier(screen);
    const again = sameQuestion && this.queued;
    this.screen = screen;
    this.waiting = false;
    this.queued = false;
    this.draw(kept);
    const drawn = this.resize();
    if (hasFocus)
      (this.answers.next() ?? this.coach.querySelector("a") ?? this.coach.querySelector("button") ?? this.coach).focus({
        preventScroll: !before,
      });
    if (again) this.check();
    await drawn;
    if (screen === this.screen) this.root.dataset.turn = screen.turn;
  }

  draw(kept) {
    const { screen } = this;
    const { lesson, frame } = screen;
    const model = new Model(lesson);
    const send = (move) => this.play(move);
    const chosenAxes = this.points?.lesson.scatter.axes.length === lesson.scatter.axes.length && this.points.chosen;
    this.tree?.destroy();
    this.answers = new Answers(screen, model, kept, { onPick: send, onCheck: () => this.check() });
    this.points = new PointsPanel(model, () => {});
    if (chosenAxes) this.keepAxes(chosenAxes);
    this.tree = model.tree && new TreePanel(model, { onPoint() {}, onRescale() {} });
    const scene = model.scene(frame);
    this.points.show(scene);
    this.tree?.show(scene);
    this.coach = coachPanel(screen, model, {
      onPick: send,
      onCheck: () => this.check(),
      onHelp: () => send(null),
      onSave: () => this.save(),
    });
    const matrix = tablePanel(frame.table, model, this.answers.table);
    const [large, small] = this.tree
      ? [this.tree.node, this.points.node]
      : [this.points.node, tablePanel(screen.data, model)];
    const heading = html("h2", { title: lesson.subtitle }, screen.title, html("small", {}, lesson.subtitle));
    this.root.lang = lesson.lang;
    this.offline.textContent = screen.offline;
    this.screenNode.replaceChildren(
      html(
        "div",
        { class: "ds-header" },
        heading,
        html("span", { class: "ds-position" }, screen.position),
        ...this.restarting(),
      ),
      html(
        "div",
        { class: "ds-stage" },
        html("div", { class: "ds-upper" }, matrix, large),
        html("div", { class: "ds-lower" }, this.coach, small),
      ),
    );
    this.announcer.textContent = [...this.coach.querySelectorAll(".ds-note, .ds-sentence")]
      .map((part) => part.textContent)
      .join(" ");
  }

  /** “Start again” keeps its place at the end, so that a double click cannot land on the undo. */
  restarting() {
    const { attempt, abandoned } = this.screen.progress;
    const restart = (change) => () => {
      unchecked.remove("blanks");
      this.send(change);
    };
    const canUndo = abandoned?.moves.length > attempt.moves.length;
    const again = restart({ attempt: { ...attempt, moves: [] }, abandoned: attempt });
    return [
      canUndo && button(this.screen.undo, restart({ attempt: abandoned, abandoned: null })),
      button(this.screen.lesson.words.again, again, { disabled: !attempt.moves.length }),
    ];
  }

  keepTyped() {
    const { screen } = this;
    const typed = { question: questionOf(screen), turn: screen.turn, texts: this.answers.state().texts };
    unchecked.write("blanks", JSON.stringify(typed));
  }

  keepAxes(chosen) {
    this.points.chosen = chosen;
    for (const [side, menu] of this.points.node.querySelectorAll("select").entries()) menu.selectedIndex = chosen[side];
  }

  measure() {
    return `${this.root.clientWidth} ${this.root.clientHeight}`;
  }

  resize() {
    if (!this.points || this.gone) return undefined;
    for (const box of this.root.querySelectorAll(".ds-fit")) fit(box, box.firstElementChild, 0.6);
    this.size = this.measure();
    this.points.resize();
    return this.tree?.resize();
  }

  check() {
    const typed = this.answers.typed();
    if (this.waiting) this.queued = true;
    else if (typed) this.play(typed);
  }

  play(move) {
    const { attempt } = this.screen.progress;
    this.send({ attempt: { ...attempt, moves: [...attempt.moves, move] } });
  }

  /** One move at a time, since the next would answer a question that is not yet on show. */
  send(change) {
    if (this.waiting) return;
    this.waiting = true;
    outbox.keep("practice", { ...this.screen.progress, ...change });
    outbox.send();
  }

  destroy() {
    this.gone = true;
    this.stopWatching();
    this.observer.disconnect();
    this.tree?.destroy();
    this.root.remove();
  }
}

function questionOf(screen) {
  return `${screen.progress.run} ${screen.number}`;
}

function typedEarlier(screen) {
  const { question, turn, texts } = unchecked.readJson("blanks") ?? {};
  return question === questionOf(screen) && turn <= screen.turn && Array.isArray(texts) ? { texts } : undefined;
}

export const mount = mounting(Board);
