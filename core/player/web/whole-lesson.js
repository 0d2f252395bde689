// A long lesson comes after its opening, in a component of its own. See pages/steps/lesson.py.

let latest;

export const arrivals = new EventTarget();

/** The packed lesson of this name, if it has come. */
export function wholeLesson(name) {
  return name && latest?.name === name ? latest.packed : undefined;
}

export function mount({ data }) {
  latest = data;
  arrivals.dispatchEvent(new Event("lesson"));
}
