// The tinted areas around clusters in the point plot. After a step, each reaches out to its new members.
import { setChildren, svg } from "./dom.js";
import { placeBetween } from "./motion.js";
import { outline } from "./outlines.js";

const MOST_OUTLINED = 30;
const REACH = 2.2; // the longest side within an outline, in mean spacings of the points

export class Blobs {
  node = svg("g");
  known = new Map(); // outlines by cluster, since most clusters last for many steps

  constructor(model) {
    this.model = model;
  }

  /** An outline runs `padding` pixels outside the `places`. */
  resize(places, padding) {
    const extent = (side) => Math.max(...places.map((at) => at[side])) - Math.min(...places.map((at) => at[side]));
    this.places = places;
    this.padding = padding;
    this.reach = Math.max(4 * padding, REACH * Math.sqrt((extent(0) * extent(1)) / places.length));
    this.known.clear();
  }

  outlined({ groups, focus }) {
    const clusters = groups.filter(({ style, members }) => style >= 0 && members.length);
    return clusters.length > MOST_OUTLINED ? clusters.filter(({ id }) => focus.includes(id)) : clusters;
  }

  /** Returns the move from the scene `before`, if there is one. */
  show(scene, before) {
    const old = this.known;
    const growing = [];
    this.known = new Map();
    for (const group of this.outlined(scene)) {
      const key = `${group.id}: ${group.members}`;
      const blob = old.get(key) ?? this.blob(group);
      blob.node.classList.toggle("ds-focus", scene.focus.includes(group.id));
      this.known.set(key, blob);
      if (before && !old.has(key)) growing.push(this.growth(blob, group, before));
    }
    const gone = before ? [...old.keys()].filter((key) => !this.known.has(key)) : [];
    const leaving = gone.map((key) => old.get(key).node);
    setChildren(this.node, [...leaving, ...[...this.known.values()].map(({ node }) => node)]);
    if (!before) return undefined;
    return (progress) => {
      for (const grow of growing) grow(progress);
      for (const node of leaving) {
        if (progress === 1) node.remove();
        else node.style.setProperty("--left", 1 - progress);
      }
    };
  }

  blob({ members, style }) {
    const places = members.map((member) => this.places[member]);
    const walks = outline(places, this.reach, this.padding);
    const edge = svg("path", { class: "ds-hull-edge", "stroke-width": 2 * this.padding + 2.5 });
    const inside = svg("path", { "stroke-width": 2 * this.padding });
    const node = svg("g", { class: "ds-hull", style: `--own:${this.model.colour(style)}` }, edge, inside);
    const trace = (placeOf) => {
      const d = walks.map((walk) => `M${walk.map(placeOf).join("L")}z`).join("");
      edge.setAttribute("d", d);
      inside.setAttribute("d", d);
    };
    trace((place) => place);
    return { node, walks, trace };
  }

  /** Each corner of the outline starts from the nearest member of the part that the cluster has kept. */
  growth({ walks, trace }, { id, members }, before) {
    const own = new Set(members);
    const parts = before.groups.map((group) => ({ group, kept: group.members.filter((member) => own.has(member)) }));
    const largest = parts.reduce((best, part) => (part.kept.length > best.kept.length ? part : best));
    const core = parts.find(({ group, kept }) => group.id === id && kept.length) ?? largest;
    const anchors = core.kept.map((member) => this.places[member]);
    const starts = new Map(walks.flat().map((place) => [place, nearest(place, anchors)]));
    return (progress) => trace((place) => (progress < 1 ? placeBetween(starts.get(place), place, progress) : place));
  }
}

function nearest([x, y], places) {
  let best;
  let least = Infinity;
  for (const place of places) {
    const square = (place[0] - x) ** 2 + (place[1] - y) ** 2;
    if (square >= least) continue;
    best = place;
    least = square;
  }
  return best;
}
