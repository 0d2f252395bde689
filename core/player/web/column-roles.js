// A card for each column of an uploaded table, with a radio button for each role.

import { html } from "./dom.js";

// A second click can replace the first on its way to the server, so each is sent until it shows.
let clicks = [];
let table = "";

export function mount({ data, parentElement, setTriggerValue }) {
  const [{ title, columns, roles }] = data;
  const shown = new Map(columns.map((column) => [column.name, column.role]));
  const identity = JSON.stringify(columns.map((column) => column.name));
  const done = clicks.findLastIndex(([name, role]) => shown.get(name) === role);
  clicks = clicks.slice(done + 1);

  let strip = parentElement.querySelector(".own-roles");
  if (!strip || identity !== table || strip.ariaLabel !== title) {
    clicks = [];
    table = identity;
    strip?.remove();
    const cards = columns.map((column, place) => card(column, place, roles));
    strip = parentElement.appendChild(
      html("div", { class: "own-roles", role: "group", "aria-label": title }, ...cards),
    );
  }
  strip.onchange = ({ target }) => {
    clicks.push([columns[target.dataset.place].name, target.value]);
    setTriggerValue("clicks", clicks);
  };
  const wanted = new Map([...shown, ...clicks]);
  for (const input of strip.querySelectorAll("input")) {
    const column = columns[input.dataset.place];
    input.checked = input.value === wanted.get(column.name);
  }
}

function card({ name }, place, roles) {
  const choices = roles.map(({ role, sign, word }) =>
    html(
      "label",
      { title: word, "data-role": role },
      html("input", { type: "radio", name: `role-${place}`, value: role, "data-place": place, "aria-label": word }),
      html("i", { "aria-hidden": "true" }, sign),
      html("span", { class: "own-role", "aria-hidden": "true" }, word),
    ),
  );
  return html(
    "div",
    { role: "radiogroup", "aria-label": name },
    html("b", { class: "own-name", title: name }, name),
    ...choices,
  );
}
