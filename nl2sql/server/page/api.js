// Calls to the server. A refusal is thrown as an Error with the server's own message.

import { byId } from "./dom.js";
import { say } from "./words.js";

let loggingIn;

function logIn() {
  const dialog = byId("login");
  return (loggingIn ??= new Promise((resolve) => {
    dialog.showModal();
    dialog.onclose = () => resolve((loggingIn = undefined));
    dialog.onsubmit = (event) => {
      event.preventDefault();
      sessionStorage.setItem("token", byId("token").value);
      event.target.reset();
      dialog.close();
    };
  }));
}

const unreachable = () => {
  throw new Error(say("unreachable"));
};

export async function call(path, method = "GET", body = undefined) {
  const token = sessionStorage.getItem("token");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(unreachable);
  if (response.status === 401) return logIn().then(() => call(path, method, body));
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: `HTTP ${response.status}` }));
  throw new Error(refusal.error);
}

export const get = async (path) => (await call(path)).json();

/** Resolves to the turn. `listeners.begun` and `listeners.stage` hear of its progress. */
export async function ask(question, conversation, listeners) {
  const response = await call("ask/stream", "POST", { question, conversation, view: true });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ""; ; ) {
    const { value, done } = await reader.read().catch(unreachable);
    if (done) unreachable();
    const events = (pending + value).split("\n\n");
    pending = events.pop();
    for (const event of events) {
      const [, name, text] = event.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name === "turn") return JSON.parse(text);
      if (name === "error") throw new Error(JSON.parse(text).error);
      listeners[name]?.(JSON.parse(text));
    }
  }
}

export async function download(path) {
  const response = await call(path);
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
