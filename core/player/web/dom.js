// Small helpers for building elements. Text always goes in as text nodes, never as HTML.
import { LEAST_PX } from "./measure.js";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Only a real change: new text needs a new layout, and under a pressed pointer it can cancel the click. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Like `replaceChildren`, but those that are there already stay, and need no new style, layout or paint. */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** A mouse leaves no focus behind, so that Space goes on stepping. */
export function checkbox(label, checked, onToggle, attributes = {}) {
  const onchange = ({ target }) => {
    onToggle(target.checked);
    if (!target.matches(":focus-visible")) target.blur();
  };
  return html("label", attributes, html("input", { type: "checkbox", checked, onchange }), label);
}

/** A line drawing on a 16 × 16 grid, in the colour of the text. */
export function icon(d) {
  return svg("svg", { class: "ds-icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d }));
}

export function iconButton(d, label, onclick) {
  // A click must not take the focus, or Space would stop stepping.
  const onmousedown = (event) => event.preventDefault();
  return button(icon(d), onclick, { class: "ds-tool", title: label, "aria-label": label, onmousedown });
}

/** For a screen that is drawn once: type of the largest size at which `content` fits `box`, down to `least` of it. */
export function fit(box, content, least) {
  for (let scale = 1; scale >= least; scale -= 0.05) {
    content.style.fontSize = `max(${LEAST_PX + 1}px, ${scale}em)`;
    if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) return;
  }
}
