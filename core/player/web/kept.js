// Most of a picture is the same after a step, and need not be drawn again.

export class Kept {
  earlier = new Map();
  latest = new Map();

  /** What `draw()` gave for this key at the last step, or else gives now. */
  get(key, draw) {
    const drawn = this.earlier.get(key) ?? draw();
    this.latest.set(key, drawn);
    return drawn;
  }

  /** Call before each step. What the last one did not use is dropped. */
  turn() {
    this.earlier = this.latest;
    this.latest = new Map();
  }

  clear() {
    this.latest.clear();
  }
}
