// The dendrogram's Plotly traces: one for each colour, and one each for the coming and the newest links.
import { NEUTRAL } from "./model.js";
import { Pen } from "./pen.js";
import { line } from "./plot.js";

export class Branches {
  constructor(model) {
    this.model = model;
    this.styles = [...new Set(model.lesson.colours.slice(model.count))]; // every trace costs time, an empty one too
  }

  traces(em) {
    const { count } = this.model;
    const width = (em / 16) * (count > 200 ? 1.1 : count > 40 ? 1.6 : 2.4);
    this.newestWidth = width + em / 7;
    const colours = this.styles.map((style) => this.model.colour(style));
    return [
      { name: "uncoloured", ...line(NEUTRAL, width) },
      ...colours.map((colour) => ({ name: "cluster", ...line(colour, width), fillcolor: `${colour}30` })),
      { name: "pending", ...line(NEUTRAL, Math.max(2, width), { dash: "dot" }) },
      { name: "newest", uid: "newest", ...line(NEUTRAL, this.newestWidth) },
    ];
  }

  /**
   * The traces' data for the clusters that reach `within` a range of leaves. The newest links are in their own
   * trace alone, so that they can be seen to grow.
   */
  data({ growth, groups }, shift, within = [0, Infinity]) {
    const { tree, count } = this.model;
    const { links, stressed, pending, level } = growth;
    const pen = () => new Pen(tree, count, shift);
    const isUnsplit = links[0] > 0 || links[0] === links[1]; // the links under the clusters are not drawn yet
    const isNewest = (node) => stressed[0] <= node - count && node - count < stressed[1];
    const isInView = (node) => tree.starts[node] <= within[1] && tree.starts[node] + tree.sizes[node] >= within[0];

    const coloured = this.styles.map(pen);
    for (const { id, style } of groups) {
      if (id < count || !isInView(id)) continue;
      const own = coloured[this.styles.indexOf(style)];
      if (isUnsplit) own.wedge(id);
      else own.subtree(id, (node) => node >= count, isNewest);
    }
    const grey = pen();
    const reachesRoot = links[1] === count - 1 && links[1] > Math.max(links[0], level);
    if (reachesRoot) grey.subtree(2 * count - 2, (node) => node - count >= level && isInView(node), isNewest);
    return [
      grey.data,
      ...coloured.map((own) => ({ ...own.data, fill: isUnsplit ? "toself" : "none" })),
      pen().links(pending).data,
      { ...pen().links(stressed).data, color: this.newestLook(growth).stroke },
    ];
  }

  newestLook({ stressed }) {
    const { lesson, count } = this.model;
    return { stroke: this.model.colour(lesson.colours[count + stressed[1] - 1]), "stroke-width": this.newestWidth };
  }
}
