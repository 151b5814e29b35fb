// The list of tables and fields.

import { get } from "./api.js";
import { button, byId, el, notify } from "./dom.js";
import { say } from "./words.js";

let latest = 0; // a slow search must not replace a newer one

/** `insert(text)` puts a field's name into the question. */
export async function showSchema(insert) {
  const [words, number] = [byId("search").value.trim(), ++latest];
  const [{ tables }, { fields = [] }] = await Promise.all([
    get("schema"),
    words ? get(`schema?q=${encodeURIComponent(words)}`) : {},
  ]);
  if (number !== latest) return;
  const matches = (table) => [table.name, table.label, ...table.synonyms].join(" ").toLowerCase().includes(words.toLowerCase());
  const nodes = [
    ...tables.filter(matches).map((table) => tableEntry(table, insert)),
    ...fields.map((field) => fieldEntry(field, `${field.table}.${field.name}`, insert)),
  ];
  byId("found").replaceChildren(...(nodes.length ? nodes : [el("p.nothing", say("nothingFound"))]));
}

function tableEntry(table, insert) {
  const facts = [say("rows", table.rows), table.first && `${table.first} ~ ${table.last}`].filter(Boolean).join(" · ");
  const title = el("div.named", el("b", table.label || table.name), table.label && el("code", table.name));
  const node = el("details", el("summary", title, el("small", facts)));
  const fill = ({ columns }) => node.append(...columns.map((column) => fieldEntry(column, column.name, insert)));
  const load = () => get(`schema?table=${encodeURIComponent(table.name)}`).then(fill, notify);
  node.addEventListener("toggle", load, { once: true });
  return node;
}

function fieldEntry(field, name, insert) {
  const label = field.label || field.name;
  const content = [el("span", label, field.unit && el("small", field.unit)), name !== label && el("code", name)];
  return Object.assign(button(".field.named", content, () => insert(label)), { title: field.note || say("insert") });
}
