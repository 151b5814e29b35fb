// Building the page. Strings only ever become text nodes, so nothing from data or a model is read as HTML.

export const byId = (id) => document.getElementById(id);

/** el("p.note", {title: "..."}, "text", child): the properties are optional, and empty children are left out. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (rest[0]?.constructor === Object) Object.assign(node, rest.shift());
  node.append(...rest.flat().filter(Boolean));
  return node;
}

export const button = (selector, text, onclick) => el(`button${selector}`, { type: "button", onclick }, text);

let fading;

export function notify(error) {
  const notice = byId("notice");
  Object.assign(notice, { textContent: error.message, hidden: false });
  clearTimeout(fading);
  fading = setTimeout(() => (notice.hidden = true), 8000);
}
