// One look for all the working of a run, so that nothing changes size from step to step. Lengths are in ems.

const WIDE = 44; // from which the algorithm can stand beside the working, and needs no tab
const ROOMY = 9; // the height above which the working is set in smaller type
const TALL = 11.5; // and above which it takes the algorithm's room too
const TALLEST = 13.5; // and above which its arithmetic uses the table's keys for names
const SMALL = 0.84;
const SMALL_PX = 13;

/** Roughly how much room a frame's working takes, to find the few that are worth measuring. */
function bulk({ notes = [], sections = [], choices = [] }) {
  const { lines = [], table } = sections[0] ?? {};
  const texts = [...lines, ...notes.map(({ text }) => text), ...choices.map(({ label }) => label)];
  return texts.join("").length + 120 * (notes.length + (table ? table.rows.length + 1 : 0));
}

/** The bulkiest frame of each kind, with and without notes, and the next bulkiest of all. */
export function bulkiest(frames) {
  const ranked = frames.map((frame) => ({ frame, size: bulk(frame) })).sort((a, b) => b.size - a.size);
  const found = new Map();
  for (const { frame } of ranked) {
    const sort = `${frame.kind} ${frame.sections?.[0].title} ${frame.notes?.length}`;
    if (!found.has(sort)) found.set(sort, frame);
  }
  return [...new Set([...found.values(), ...ranked.slice(0, 3).map(({ frame }) => frame)])];
}

/**
 * The most generous look in which the working is not too tall, and the `height` that it needs, in pixels.
 * The panel has a `width`, a height that is `free` since its neighbours take it anyway, and a `limit` to its height.
 * `keyed` says whether the main table has keys. `tryOut(look)` measures some frames.
 */
export function bestLook({ width, free, limit, keyed, font, canHaveAside }, tryOut) {
  const { em } = font;
  const small = Math.max(SMALL_PX, SMALL * em);
  const isWide = width >= WIDE * em;
  const hasAside = isWide && canHaveAside;
  const choices = [
    free > 2 * TALLEST * em && { size: 1.6 * em, hasAside, most: 0 },
    { size: 1.2 * em, hasAside, most: ROOMY },
    { size: em, hasAside, most: ROOMY },
    hasAside && { size: small, hasAside, most: TALL },
    { size: small, most: TALLEST },
    keyed && { size: small, keysInLines: true, most: TALLEST },
  ];
  let best;
  for (const choice of choices.filter(Boolean)) {
    const look = {
      ...choice,
      width,
      font,
      keyed,
      isWide,
      resultSize: Math.min(choice.size, Math.max(small, 0.92 * em)),
    };
    const sizes = tryOut(look);
    const height = Math.max(...sizes.map((one) => one.height));
    // The steps may have all the height that the result takes anyway.
    const result = Math.min(TALL * em, sizes.find(({ isResult }) => isResult)?.height ?? 0);
    const allowed = Math.min(limit, Math.max(choice.most * em, result, free));
    best = { look, height };
    if (height <= allowed && !sizes.some(({ isTooWide }) => isTooWide)) break;
  }
  return best;
}
