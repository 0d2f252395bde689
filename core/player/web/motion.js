// The clock of a step's motion. The page already holds the new frame; a move only shows the way there.

const DURATION_MS = 320;
const REFRESH_MS = 16;

export function between(from, to, progress) {
  return from + (to - from) * progress;
}

export function placeBetween(from, to, progress) {
  return [between(from[0], to[0], progress), between(from[1], to[1], progress)];
}

export function wantsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Motion {
  moves = [];

  /** `node` has the class ds-moving while anything moves. */
  constructor(node) {
    this.node = node;
  }

  /** A move is a function of the progress, from 0 to 1. At 1 it leaves no trace. */
  play(moves) {
    if (!moves.length) return;
    this.moves = moves;
    this.node.classList.add("ds-moving");
    const moveTo = (time) => {
      for (const move of moves) move(Math.sin((time * Math.PI) / 2));
    };
    // The first refresh already shows a change. Made now, it is styled together with the step's own changes.
    moveTo(REFRESH_MS / DURATION_MS);
    let start;
    const tick = (now) => {
      if (start === undefined) start = now - REFRESH_MS;
      else if (now - start < DURATION_MS) moveTo((now - start) / DURATION_MS);
      else return this.finish();
      this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }

  finish() {
    cancelAnimationFrame(this.request);
    for (const move of this.moves) move(1);
    this.moves = [];
    this.node.classList.remove("ds-moving");
  }
}
