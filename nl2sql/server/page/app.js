// The page: which conversation is open, and what each control does. The address holds the conversation's id.

import { ask, call, get } from "./api.js";
import { button, byId, el, notify } from "./dom.js";
import { showSchema } from "./schema.js";
import { failedTurn, finishedTurn, pendingTurn } from "./turn.js";
import { language, say, switchLanguage, translatePage } from "./words.js";

const box = byId("question");

// Replaced whenever another is opened, so that a late reply cannot land in the wrong conversation.
let current = {};

function setBusy(talk, busy) {
  talk.busy = busy;
  if (talk !== current) return;
  byId("send").hidden = byId("language").disabled = busy;
  byId("stop").hidden = !busy;
}

async function send(question) {
  const talk = current;
  if (talk.busy || !question.trim()) return;
  setBusy(talk, true);
  const pending = pendingTurn(question);
  if (!talk.id) byId("title").textContent = question;
  byId("welcome").hidden = true;
  byId("turns").append(pending.node);
  pending.node.scrollIntoView({ block: "end" });
  let node;
  try {
    const begun = ({ conversation }) => (talk.running = conversation);
    const turn = await ask(question, talk.id, { begun, stage: pending.enter });
    talk.id = turn.conversation;
    if (talk === current) history.replaceState(null, "", `#${talk.id}`);
    node = finishedTurn(turn, send);
    showRecent().catch(notify);
  } catch (error) {
    node = failedTurn(question, error.message, send);
  }
  setBusy(talk, false);
  if (talk === current) reveal(pending.node, node);
  else if (talk.id && talk.id === current.id && !current.busy) open().catch(notify); // left, and opened again meanwhile
}

async function reveal(pending, node) {
  pending.replaceWith(node);
  await Promise.allSettled([...node.querySelectorAll("img")].map((chart) => chart.decode()));
  node.scrollIntoView({ block: "start" });
}

async function open() {
  const id = /^#[0-9a-f]{32}$/.test(location.hash) ? location.hash.slice(1) : undefined;
  const talk = (current = { id });
  setBusy(talk, false);
  document.body.classList.remove("menu");
  byId("title").textContent = say("untitled");
  byId("welcome").hidden = Boolean(id);
  byId("turns").replaceChildren();
  showRecent().catch(notify);
  if (!id) return showStarters();
  try {
    const { turns } = await get(`conversations/${id}`);
    if (talk !== current) return;
    const nodes = turns.map((turn) => finishedTurn(turn, send));
    byId("title").textContent = turns[0].question;
    byId("turns").prepend(...nodes);
    reveal(nodes.at(-1), nodes.at(-1));
  } catch (error) {
    notify(error);
    if (talk === current) startAfresh();
  }
}

function startAfresh() {
  history.pushState(null, "", location.pathname);
  open().catch(notify);
  box.focus();
}

async function showStarters() {
  const asked = language;
  const { questions } = await get(`starters?language=${asked}`);
  if (asked === language) byId("starters").replaceChildren(...questions.map((one) => button("", one, () => send(one))));
}

async function showRecent() {
  const { conversations } = await get("conversations");
  const entries = conversations.map(({ conversation: id, title }) =>
    el(
      "li",
      el("a", { href: `#${id}`, title, ariaCurrent: id === current.id ? "page" : null }, title),
      Object.assign(button(".plain", "✕", () => remove(id, title).catch(notify)), { ariaLabel: say("remove") }),
    ),
  );
  byId("recent").replaceChildren(...entries);
}

async function remove(id, title) {
  if (!confirm(say("reallyRemove", title))) return;
  await call(`conversations/${id}`, "DELETE");
  return id === current.id ? startAfresh() : showRecent();
}

async function showHealth() {
  const { demo, model, tables } = await get("health");
  byId("demo").hidden = !demo;
  byId("engine").textContent = say(model ? "withModel" : "keyless", tables);
}

function browse(shown) {
  byId("schema").hidden = !shown;
  byId("browse").ariaExpanded = shown;
  if (shown) showSchema(insert).catch(notify);
}

function insert(text) {
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  if (getComputedStyle(byId("schema")).position === "fixed") browse(false); // it covers the question
  box.focus();
}

function showAll() {
  translatePage();
  Promise.all([showHealth(), open()]).catch(notify);
  browse(!byId("schema").hidden);
}

let typing;

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  if (current.busy) return;
  send(box.value);
  box.value = "";
};
box.onkeydown = (event) => {
  // Enter also confirms a candidate in a Chinese input method, which Safari marks only with code 229.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  byId("composer").requestSubmit();
};
byId("stop").onclick = () => current.running && call(`conversations/${current.running}/stop`, "POST").catch(notify);
byId("new").onclick = startAfresh;
byId("menu").onclick = byId("shade").onclick = () => document.body.classList.toggle("menu");
byId("browse").onclick = () => browse(byId("schema").hidden);
byId("close-schema").onclick = () => browse(false);
byId("search").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => browse(true), 150);
};
byId("language").onclick = () => {
  switchLanguage();
  showAll();
};
addEventListener("hashchange", () => open().catch(notify));
showAll();
