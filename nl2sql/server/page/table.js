// A result as a table that sorts by its values, not by how they are spelt.

import { button, el } from "./dom.js";
import { say } from "./words.js";

const collator = new Intl.Collator("zh", { numeric: true });

// 2856543822.18元 → 2,856,543,822.18元. A bare whole number may be a code, and is left alone.
const grouped = (cell) => cell.replace(/(?<![\d.])\d{5,}(?=\D)/, (digits) => BigInt(digits).toLocaleString("en"));

export function table({ columns, numeric, cells, values, total }) {
  const body = el("tbody");
  const kind = (at) => (numeric[at] ? ".number" : "");
  const rows = cells.map((row) => el("tr", row.map((cell, at) => el(`td${kind(at)}`, numeric[at] ? grouped(cell) : cell))));
  const heads = columns.map((label, at) =>
    el(`th${kind(at)}`, { scope: "col" }, rows.length > 1 ? button("", label, () => sort(at)) : label),
  );

  // Each click moves on: descending, ascending, as answered. Missing values stay last.
  function sort(at) {
    const order = { null: "descending", descending: "ascending", ascending: null }[heads[at].ariaSort];
    heads.forEach((head, which) => (head.ariaSort = which === at ? order : null));
    const sign = order === "descending" ? -1 : 1;
    const compare = (a, b) =>
      a === null || b === null ? (a === null) - (b === null) : sign * (numeric[at] ? a - b : collator.compare(a, b));
    const places = [...rows.keys()];
    if (order) places.sort((a, b) => compare(values[a][at], values[b][at]));
    body.replaceChildren(...places.map((place) => rows[place]));
  }

  body.append(...rows);
  const grid = el(rows.length === 1 ? "table.single" : "table", el("thead", el("tr", heads)), body);
  const count = total > rows.length ? say("someRows", total, rows.length) : rows.length > 8 && say("rows", total);
  return el("div.result", el("div.grid", { tabIndex: 0 }, grid), count && el("p.count", count));
}

/** For a turn that was asked through the API or MCP, and so has no view. */
export function plainTable({ columns, units, rows }) {
  return {
    columns: columns.map((label, at) => (units[at] ? `${label} (${units[at]})` : label)),
    numeric: columns.map((_, at) => rows.some((row) => typeof row[at] === "number")),
    cells: rows.map((row) => row.map((cell) => String(cell ?? ""))),
    values: rows,
    total: rows.length,
  };
}
