// The page's own words. Answers come in the language of their question.

const WORDS = {
  newConversation: ["＋ 新对话", "＋ New conversation"],
  untitled: ["新对话", "New conversation"],
  conversations: ["最近的对话", "Recent conversations"],
  remove: ["删除对话", "Delete conversation"],
  reallyRemove: ["删除对话“{}”？", "Delete the conversation “{}”?"],
  demo: ["合成演示数据", "Synthetic data"],
  tables: ["表与字段", "Tables"],
  otherLanguage: ["EN", "中文"],
  close: ["关闭", "Close"],
  welcome: ["想从数据里知道什么？", "What would you like to know?"],
  promise: [
    "每个数字都来自查询，并附上口径和 SQL。数据里没有的，会直接告诉你。",
    "Every number comes from a query, with its reading and SQL. If the data lacks something, you are told.",
  ],
  question: ["问题", "Question"],
  questionHint: ["用中文或英文提问，可以追问", "Ask in English or Chinese"],
  send: ["发送", "Ask"],
  stop: ["■ 停止", "■ Stop"],
  keyless: ["{} 张表 · 内置解析，不调用模型", "{} tables · built-in reader, no model"],
  withModel: ["{} 张表 · 已连接模型", "{} tables · a model is connected"],
  ground: ["识别名称与日期", "Names and dates"],
  read: ["理解问题", "Reading"],
  plan: ["规划", "Planning"],
  link: ["关联字段", "Linking"],
  run: ["查询", "Querying"],
  reflect: ["修正", "Repairing"],
  summarize: ["整理答案", "Wording"],
  clarify: ["请确认", "Which one?"],
  declined: ["无法回答", "Cannot answer"],
  failed: ["出错了", "Failed"],
  stopped: ["已停止", "Stopped"],
  retry: ["重试", "Try again"],
  reading: ["口径", "Read as"],
  more: ["展开全文", "Show all"],
  rows: ["{} 行", "{} rows"],
  someRows: ["共 {} 行，此处是前 {} 行；导出可得全部", "The first {1} of {0} rows; an export has them all"],
  data: ["数据（{} 行）", "Data ({} rows)"],
  chart: ["图表", "Chart"],
  think: ["推理", "Reasoning"],
  standalone: ["完整的问题：{}", "The full question: {}"],
  links: ["XML 链接", "XML links"],
  sql: ["SQL", "SQL"],
  copy: ["复制", "Copy"],
  copied: ["已复制", "Copied"],
  export: ["导出", "Export"],
  right: ["✓ 答得对", "✓ This is right"],
  remembered: ["✓ 已存为示例", "✓ Stored as an example"],
  builtin: ["内置解析 · {} 秒", "Built-in reader · {} s"],
  model: ["模型调用 {1} 次 · {0} 秒", "{1} model calls · {0} s"],
  searchHint: ["搜索表或字段", "Search tables and fields"],
  nothingFound: ["没有匹配的表或字段。", "No table or field matches."],
  insert: ["填入问题", "Add to the question"],
  tokenNeeded: ["请输入这台服务器的访问令牌", "Enter this server's token"],
  enter: ["进入", "Continue"],
  unreachable: ["连不上服务器，请确认 nl2sql serve 仍在运行。", "Cannot reach the server. Is nl2sql serve still running?"],
};

export let language = localStorage.getItem("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export function say(name, ...values) {
  let next = 0;
  const text = WORDS[name]?.[language === "zh" ? 0 : 1] ?? name;
  return text.replace(/\{(\d?)\}/g, (_, at) => values[at || next++].toLocaleString("en"));
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  localStorage.setItem("language", language);
}

export function translatePage() {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const [name, property] of Object.entries({ word: "textContent", label: "ariaLabel", hint: "placeholder" })) {
    for (const node of document.querySelectorAll(`[data-${name}]`)) node[property] = say(node.dataset[name]);
  }
}
