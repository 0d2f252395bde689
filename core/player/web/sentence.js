// The sentence that leads each frame. It is as tall as the run's longest, so that nothing under it shifts.
import { html } from "./dom.js";
import { draw, letters } from "./markup.js";

const TRIED = 4;
const leftOf = ({ node }) => node.getBoundingClientRect().left;

export class Sentence {
  /** The other side's, in Compare. Beside each other they take one height, so that the panels under them line up. */
  partner;

  constructor(model) {
    this.model = model;
    this.text = html("p", { class: "ds-sentence", "aria-live": "polite" });
    this.node = html("div", { class: "ds-lead" }, this.text);
    const texts = model.lesson.frames.map(({ sentence }) => ({ sentence, length: letters(sentence).length }));
    this.longest = texts.sort((a, b) => b.length - a.length).slice(0, TRIED);
  }

  trials() {
    return this.longest.map(({ sentence }) =>
      html("p", { class: "ds-sentence ds-trial" }, ...draw(sentence, this.model.colourOf)),
    );
  }

  resize() {
    const isBeside = this.partner && leftOf(this.partner) !== leftOf(this);
    const trials = [...this.trials(), ...(isBeside ? this.partner.trials() : [])];
    this.node.append(...trials);
    this.node.style.height = `${Math.max(...trials.map((trial) => trial.offsetHeight))}px`;
    for (const trial of trials) trial.remove();
  }

  show(frame, asking) {
    this.node.classList.toggle("ds-question", asking);
    this.text.replaceChildren(...draw(asking ? frame.question : frame.sentence, this.model.colourOf));
  }
}
