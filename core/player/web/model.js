// Look-ups into a lesson. Python has said who is in which cluster, and in which colour.

export const NEUTRAL = "#868c96";

export class Model {
  constructor(lesson) {
    this.lesson = lesson;
    this.count = lesson.count;
    this.tree = lesson.dendrogram;
  }

  /** What the plots show at a frame: `groups` are its clusters, and then each object that is in none. */
  scene(frame) {
    const groups = frame.clusters.map((number) => {
      const { id, colour, members = this.leavesUnder(id) } = this.lesson.clusters[number];
      return { id, members, style: colour };
    });
    const isPlaced = new Array(this.count);
    for (const { members } of groups) for (const member of members) isPlaced[member] = true;
    for (let id = 0; id < this.count; id++) if (!isPlaced[id]) groups.push({ id, members: [id], style: -1 });
    return { ...frame, focus: frame.focus ?? [], groups };
  }

  /** The numbers, in `lesson.clusters`, of those that a cut leaves. */
  clustersOfCut(k) {
    return this.lesson.clusters.filter(({ ks: [least, most] }) => least <= k && k <= most).map(({ id }) => id);
  }

  /** The node that a step is forming or splitting, if any. */
  atWork({ pending, stressed }) {
    const links = pending[0] < pending[1] ? pending : stressed;
    return links[0] < links[1] ? this.count + links[1] - 1 : undefined;
  }

  leavesUnder(node) {
    return this.tree.order.slice(this.tree.starts[node], this.tree.starts[node] + this.tree.sizes[node]);
  }

  members(id, scene) {
    if (id < this.count) return [id];
    return this.tree ? this.leavesUnder(id) : (scene.groups.find((group) => group.id === id)?.members ?? []);
  }

  /** For a heading or a plot, where a long name has no room. */
  shortName(id) {
    return this.lesson.short?.[id] ?? this.lesson.names[id];
  }

  /** A few letters that can stand for a name above a column. */
  key(id) {
    return this.lesson.keys[id];
  }

  /** Whether a cluster's name is only a number, which says nothing of its members. */
  isNumbered(id) {
    return id >= this.count && this.key(id) === this.lesson.names[id];
  }

  colour(style) {
    return this.lesson.palette[style] ?? NEUTRAL;
  }

  /** For names in text. An object has none. */
  colourOf = (id) => this.lesson.palette[this.lesson.colours[id]];

  /** At a cut, a single object is a cluster too. */
  colourIn(scene, id) {
    return this.colour(scene.groups.find((group) => group.id === id)?.style ?? this.lesson.colours[id]);
  }
}
