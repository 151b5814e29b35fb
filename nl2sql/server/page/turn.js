// One question and its answer.

import { call, download } from "./api.js";
import { button, el, notify } from "./dom.js";
import { plainTable, table } from "./table.js";
import { say } from "./words.js";

const LONG_ANSWER = 7; // lines; a longer list is folded, as its table says the same
const SENTENCES = /(?<=。)(?!（)|(?<=[\d)%a-z]\.) (?=[A-Z][a-z]* [a-z\d])/;
const FORMATS = { xlsx: "Excel", csv: "CSV", html: "HTML" };

const exchange = (question, card) => el("article.turn", el("p.question", question), card);

/** A turn under way. `enter(stage)` ticks off the stage before it. */
export function pendingTurn(question) {
  const stages = el("ol.stages");
  const enter = ({ stage, detail }) => stages.append(el("li", say(stage), detail && el("span", detail)));
  return { node: exchange(question, el("div.card.pending", stages)), enter };
}

export function failedTurn(question, message, ask) {
  return exchange(question, el("div.card.failed", unanswered("failed", message), retry(question, ask)));
}

/** `ask(text)` sends a new question. */
export function finishedTurn(turn, ask) {
  const view = turn.view ?? { tables: turn.rows.length ? [plainTable(turn)] : [], charts: [], sql: turn.sql };
  const status = view.stopped ? "stopped" : turn.status;
  const answered = status === "answered";
  const card = el(
    `div.card.${status}`,
    answered ? answer(turn.answer, view) : unanswered(status, !view.stopped && turn.answer),
    turn.options.length > 0 && el("div.options", turn.options.map((one) => button("", one, () => ask(one)))),
    turn.status === "failed" && retry(turn.question, ask),
    turn.reading && el("p.reading", el("b", say("reading")), el("span", withWholeDays(turn.reading))),
    answered && evidence(view),
    panels(turn, view),
    answered && actions(turn, view),
  );
  return exchange(turn.question, card);
}

const unanswered = (status, text) => el("div", el("span.status", say(status)), text && el("p.answer", text));

const retry = (question, ask) => el("div.retry", button("", say("retry"), () => ask(question)));

const withWholeDays = (text) => text.split(/(\d{4}-\d\d-\d\d)/).map((part, at) => (at % 2 ? el("span.day", part) : part));

function answer(text, view) {
  const lines = text.split("\n");
  if (view.report) {
    // A report of several lines may have one for each subject, whose sentences must stay together.
    const findings = lines.length > 1 ? lines.filter(Boolean) : text.split(SENTENCES);
    return el("ul.answer", findings.map((one) => el("li", withWholeDays(one))));
  }
  if (!view.tables.length || lines.length <= LONG_ANSWER) return el("p.answer", withWholeDays(text));
  // The last line stays, since it may hold a remark on the whole.
  const more = button(".more", `… ${say("more")}`, () => folded.replaceChildren(text));
  const folded = el("p.answer", `${lines.slice(0, 4).join("\n")}\n`, more, `\n${lines.at(-1)}`);
  return folded;
}

function evidence(view) {
  const onclick = (event) => event.target.classList.toggle("enlarged");
  const charts = view.charts.map((svg) =>
    el("figure", el("img", { alt: say("chart"), src: `data:image/svg+xml,${encodeURIComponent(svg)}`, onclick })),
  );
  return el("div.evidence", charts, !view.report && view.tables.map(table));
}

function panels(turn, view) {
  const standalone = turn.standalone && turn.standalone !== turn.question && say("standalone", turn.standalone);
  const texts = { think: [standalone, turn.think].filter(Boolean).join("\n\n"), links: turn.links, sql: view.sql };
  const folds = Object.entries(texts).map(([name, text]) => text && fold(name, say(name), () => listing(text)));
  const data = view.report ? view.tables.map((one) => fold("data", say("data", one.total), () => table(one))) : [];
  return el("div.panels", data, folds);
}

function fold(name, title, content) {
  const node = el(`details.${name}`, el("summary", title));
  node.addEventListener("toggle", () => node.append(content()), { once: true });
  return node;
}

function listing(text) {
  const copied = () => (copy.textContent = say("copied"));
  const copy = button(".plain", say("copy"), () => navigator.clipboard.writeText(text).then(copied, notify));
  return el("div.listing", el("pre", { tabIndex: 0 }, text), navigator.clipboard && copy);
}

function actions(turn, view) {
  const path = `conversations/${turn.conversation}/turns/${turn.number}`;
  const stored = () => Object.assign(right, { textContent: say("remembered"), disabled: true });
  const right = button(".plain.right", say("right"), () => call(`${path}/remember`, "POST").then(stored, notify));
  const exports = Object.entries(FORMATS).map(([format, name]) =>
    button(".plain", name, () => download(`${path}/export?format=${format}`).catch(notify)),
  );
  const cost = el("span.cost", say(turn.usage.calls ? "model" : "builtin", turn.seconds.toFixed(2), turn.usage.calls));
  return el("footer", el("span.exports", say("export"), exports), !view.report && right, cost);
}
