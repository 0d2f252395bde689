// The lessons of the methods that are not on show. A component of its own fetches them, so no other part reruns.

const held = new Map(); // by stamp: a packed lesson, or null if the method has no answer for the data
let offered = [];
let request;

/** The lesson, if it has come. Its cut may be out of date: see `stamp` in pages/steps/other_methods.py. */
export function heldLesson({ stamp }) {
  return held.get(stamp);
}

/** Keeps the lessons of these methods and no others, and asks for those that are missing. */
export function holdLessons(methods) {
  offered = methods.filter(({ stamp }) => stamp);
  for (const stamp of held.keys()) if (!offered.some((method) => method.stamp === stamp)) held.delete(stamp);
  askForMissing();
}

function askForMissing() {
  const missing = offered.map(({ stamp }) => stamp).filter((stamp) => !held.has(stamp));
  if (missing.length) request?.(missing);
}

export function mount(component) {
  const isFirst = !request;
  request = (stamps) => component.setTriggerValue("wanted", stamps);
  for (const [stamp, packed] of component.data.lessons) held.set(stamp, packed);
  if (isFirst || component.data.askAgain) askForMissing();
  return () => {
    request = undefined;
    offered = [];
  };
}
