// The page's address, as the player reads and writes it. An address here is a query without its frame, in one order.

const NOT_SETTINGS = ["frame", "embed", "embed_options"];

/** The same for any two queries that Python reads alike. */
export function addressOf(query = location.search) {
  const parameters = new URLSearchParams(Object.fromEntries(new URLSearchParams(query)));
  for (const name of NOT_SETTINGS) parameters.delete(name);
  parameters.sort();
  return `${parameters}`;
}

/** A null among the `changes` takes a parameter out. */
export function withChanges(query, changes) {
  const parameters = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else parameters.set(name, value);
  }
  return `${parameters}`;
}

export function frameInAddress() {
  const text = new URLSearchParams(location.search).get("frame");
  return text === null ? undefined : Number(text);
}

export function writeFrame(index) {
  if ((frameInAddress() ?? 0) === index) return;
  history.replaceState(history.state, "", `?${withChanges(location.search, { frame: index })}`);
}

export const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export function pushAddress(query) {
  if (addressOf(query) !== addressOf()) history.pushState({}, "", `?${withChanges(query, { frame: null })}`);
}

/** As if the user had come to it with Back or Forward, so Streamlit runs the page with it and with all later clicks. */
export const announceAddress = () => dispatchEvent(new PopStateEvent("popstate"));
