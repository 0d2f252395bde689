// The motion of a table: two rows and columns fold into one, and the others close up.
import { html } from "./dom.js";
import { between } from "./motion.js";

const APPEAR = { from: 0, to: 1 };

/** Where the rows and columns of a drawn table are, by id, measured within the table's box. */
export function gridOf(table, drawn) {
  const rows = new Map();
  const columns = new Map();
  for (const [index, id] of (table.row_ids ?? []).entries()) {
    const row = drawn.rows[index + 1];
    rows.set(id, { row, top: drawn.offsetTop + row.offsetTop, height: row.offsetHeight });
  }
  for (const [index, cell] of [...drawn.rows[0].cells].entries()) {
    const id = index === 0 ? "heading" : table.column_ids?.[index - 1];
    columns.set(id, { index, right: drawn.offsetLeft + cell.offsetLeft + cell.offsetWidth, width: cell.offsetWidth });
  }
  const top = drawn.rows[0];
  rows.set("heading", { row: top, top: drawn.offsetTop, height: top.offsetHeight });
  return { rows, columns };
}

/**
 * The move from the grid `before` to the table that is now `drawn` in `box`.
 * `became` maps the id of each row that is gone to the id of the row that took it in.
 */
export function folding(before, table, drawn, box, became) {
  const ghosts = html("div", { class: "ds-ghosts", "aria-hidden": "true" });
  let pieces;
  return (progress) => {
    // Measured only now, when the other panels have changed too, so that the page is laid out once.
    if (!pieces) {
      const after = gridOf(table, drawn);
      const fading = ghostsOf(before, after, became);
      pieces = [...cellsOf(before, after), ...fading];
      for (const node of drawn.querySelectorAll("tr[data-role=old]")) pieces.push({ node, opacity: APPEAR });
      ghosts.append(...fading.map(({ node }) => node));
      box.append(ghosts);
    }
    place(pieces, progress);
    if (progress === 1) ghosts.remove();
  };
}

/**
 * Likewise, but whole rows move. It asks the page for nothing, which is quicker.
 * `before` and `after` each have a `table` and its `rowHeight`.
 */
export function foldingRows(before, after, drawn) {
  // A table is centred in its box. The headings are row −1.
  const fromMiddle = ({ table, rowHeight }, row) => (row + 1 - table.rows.length / 2) * rowHeight;
  const pieces = [...drawn.rows].map((node, line) => {
    const row = line - 1;
    const oldRow = row < 0 ? row : before.table.row_ids.indexOf(after.table.row_ids[row]);
    if (row >= 0 && oldRow < 0) return { node, opacity: APPEAR };
    return { node, across: 0, down: fromMiddle(before, oldRow) - fromMiddle(after, row) };
  });
  return (progress) => place(pieces, progress);
}

function place(pieces, progress) {
  const left = 1 - progress;
  for (const { node, across, down, opacity } of pieces) {
    if (across || down) node.style.translate = left ? `${across * left}px ${down * left}px` : "";
    if (opacity) node.style.opacity = left ? between(opacity.from, opacity.to, progress ** 4) : "";
  }
}

/** The new table's cells. Each comes from its old place, or appears if it had none. */
function cellsOf(before, after) {
  const pieces = [];
  for (const [rowId, row] of after.rows) {
    for (const [columnId, column] of after.columns) {
      const node = row.row.cells[column.index];
      const oldRow = before.rows.get(rowId);
      const oldColumn = before.columns.get(columnId);
      if (oldRow && oldColumn)
        pieces.push({ node, across: oldColumn.right - column.right, down: oldRow.top - row.top });
      else pieces.push({ node, opacity: APPEAR });
    }
  }
  return pieces;
}

/** Likenesses of the cells that are gone. Each slides into the cell that it helps to make, and fades. */
function ghostsOf(before, after, became) {
  const pieces = [];
  for (const [rowId, oldRow] of before.rows) {
    for (const [columnId, oldColumn] of before.columns) {
      const row = after.rows.get(became.get(rowId) ?? rowId);
      const column = after.columns.get(became.get(columnId) ?? columnId);
      if (!row || !column || !(became.has(rowId) || became.has(columnId))) continue;
      const cell = oldRow.row.cells[oldColumn.index];
      const left = column.right - oldColumn.width;
      const style = `top:${row.top}px;left:${left}px;width:${oldColumn.width}px;height:${oldRow.height}px`;
      const node = html("div", { style, "data-text": cell.firstChild?.textContent ?? "" });
      const opacity = { from: 1, to: 0 };
      pieces.push({ node, across: oldColumn.right - column.right, down: oldRow.top - row.top, opacity });
    }
  }
  return pieces;
}
