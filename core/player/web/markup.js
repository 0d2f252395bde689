// Draws the strings of core/frames/markup.py.
import { html } from "./dom.js";

const TOKENS = /(\ufdd0.|\ufdd1|\ufdd2)/;
const MARKS = /\ufdd0n\d+\ufdd1|\ufdd0.|\ufdd1|\ufdd2/g;
const NAME_ID = /^\ufdd0n(\d+)\ufdd1[^\ufdd2]*\ufdd2$/;
const SIMPLE = {
  w: (content) => html("span", {}, ...content),
  r: (content) => html("span", { class: "ds-root" }, ...content),
  _: (content) => html("sub", {}, ...content),
  "^": (content) => html("sup", {}, ...content),
};

/** An object, cluster or centre. Pointing at it lights it in every panel. */
export function nameTag(id, text, colour) {
  return html("span", { class: "ds-name", "data-id": id, style: colour && `--own:${colour}` }, text);
}

function element({ tag, parts }, colourOf) {
  if (tag === "n") {
    const id = Number(parts[0][0]);
    return nameTag(id, parts[1].join(""), colourOf(id));
  }
  if (tag === "f") return html("span", { class: "ds-fraction" }, ...parts.map((part) => html("span", {}, ...part)));
  return SIMPLE[tag](parts[0]);
}

/** Nodes and strings, ready for `append`. `colourOf` gives a name's colour, if it has one. */
export function draw(text, colourOf) {
  const open = [{ parts: [[]] }];
  for (const token of text.split(TOKENS).filter(Boolean)) {
    if (token[0] === "\ufdd0") open.push({ tag: token[1], parts: [[]] });
    else if (token === "\ufdd1") open.at(-1).parts.push([]);
    else {
      const piece = token === "\ufdd2" ? element(open.pop(), colourOf) : token;
      open.at(-1).parts.at(-1).push(piece);
    }
  }
  return open[0].parts[0];
}

/** The letters alone, to measure. */
export function letters(text) {
  return text.replace(MARKS, "");
}

/** The id, where the whole text is one name. */
export function idOf(text) {
  const match = NAME_ID.exec(text);
  return match ? Number(match[1]) : undefined;
}

export function namesIn(text) {
  return text.split("\ufdd0n").length - 1;
}
