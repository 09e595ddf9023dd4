import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  addressOf,
  isSameChat,
  parseAddress,
  toPerson
} from "./chunk-Z6ENCOCQ.js";
import {
  badOption
} from "./chunk-AZHZ65GU.js";
import {
  Failure
} from "./chunk-7V7JAKIV.js";
import {
  readConfig
} from "./chunk-HXYYRBVG.js";
import {
  countedUsd
} from "./chunk-SGGCIROZ.js";
import {
  keyFor,
  policyOf
} from "./chunk-VUSCWHI5.js";
import {
  clip,
  dotted,
  oneLine
} from "./chunk-PM4MGTBD.js";
import {
  count,
  dollars
} from "./chunk-HKTUJFLL.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  ENTRY_PATH
} from "./chunk-DZEABKA6.js";

// src/surfaces/setup/answers.ts
var REVIEWS = ["risky", "every-turn", "never"];
var readersFor = ({
  chats,
  channels,
  agentIds
}) => ({
  notify: {
    expected: `none, or CHANNEL:ID on a channel that is set up (${channels.join(", ") || "there is none yet"})`,
    read(text) {
      if (text === "none") return null;
      const chat = parseAddress(text);
      if (!chat || !channels.includes(chat.channel)) return void 0;
      return chats.find((known) => isSameChat(known, chat)) ?? toPerson(chat);
    }
  },
  model: {
    expected: "own, or a provider, a slash and a model, such as anthropic/claude-haiku-4-5",
    read: (text) => text === "own" ? null : /^[^/\s]+\/\S+$/.exec(text)?.[0]
  },
  review: {
    expected: `one of ${REVIEWS.join(", ")}`,
    read: (text) => REVIEWS.find((each) => each === text)
  },
  budget: {
    expected: "none, or dollars above 0, such as 20 or 7.50",
    read: (text) => text === "none" ? null : Number(/^\$?(\d{1,9}(?:\.\d+)?)$/.exec(text)?.[1]) || void 0
  },
  correct: {
    expected: `none, or agents with commas between them (${agentIds.join(", ")})`,
    read(text) {
      const ids = text === "none" ? [] : text.toLowerCase().split(/\s*,\s*/);
      return ids.every((id) => agentIds.includes(id)) ? ids : void 0;
    }
  }
});
function readFlags(flags, host) {
  const given = Object.entries(readersFor(host)).flatMap(([name, { expected, read }]) => {
    const text = flags[name];
    if (text === void 0) return [];
    const answer = read(text.trim());
    if (answer === void 0) throw badOption(`--${name}`, text, expected);
    return [[name, answer]];
  });
  return Object.fromEntries(given);
}

// src/surfaces/setup/questions.ts
var OTHER_CHATS = 8;
var HEADROOM = 4 / 3;
var BUDGET_USD = { least: 5, withLittleHistory: 10 };
var isSetUp = ({ enabled, review, supersede }) => Boolean(enabled && review && supersede);
var monthOf = (forecast, review) => review === "risky" ? forecast.risky : forecast;
function forecastText(forecast, review) {
  const { reviews, usd } = monthOf(forecast, review);
  const about = `${forecast.isRough ? "very roughly" : "about"} ${count(reviews, "review")}`;
  return usd === void 0 ? `${about} a month, at no known price` : `${about} and ${dollars(usd)} a month`;
}
async function typed(host, prompter, name, question) {
  const { expected, read } = readersFor(host)[name];
  const validate = (text) => read(text.trim()) === void 0 ? oneLine(`Give ${expected}.`) : void 0;
  return read((await prompter.text({ ...question, validate })).trim());
}
function choiceOf(chat) {
  const whose = chat.isOwners ? "your direct chat" : "not known to be yours";
  return {
    value: addressOf(chat),
    label: `${clip(addressOf(chat), 48)} (${whose})`,
    hint: dotted(chat.isDirect === false && "a group", clip(chat.name ?? "", 32)) || void 0
  };
}
async function askChat(host, prompter) {
  const { saved, chats } = host;
  const now = saved.notify && { channel: saved.notify.channel, to: String(saved.notify.to) };
  const current = now && (chats.find((chat) => isSameChat(chat, now)) ?? now);
  const owners = chats.filter((chat) => chat.isOwners);
  const usual = current ?? (isSetUp(saved) ? null : owners[0]);
  if (!prompter) {
    if (usual !== void 0) return usual;
    throw new Failure(
      "usage",
      "OpenClaw knows no direct chat of yours (commands.ownerAllowFrom). Give --notify CHANNEL:ID, or --notify none. /whoami in a chat shows both parts."
    );
  }
  const others = chats.filter((chat) => !chat.isOwners).slice(0, OTHER_CHATS);
  const offered = [.../* @__PURE__ */ new Set([...owners, ...current ? [current] : [], ...others])];
  const picked = await prompter.select({
    message: "Where should findings be sent? They quote other people's conversations.",
    options: [
      ...offered.map(choiceOf),
      { value: "other", label: "A chat that I will name" },
      { value: "none", label: "Nowhere", hint: "openclaw fractal feed still shows them" }
    ],
    initialValue: usual ? addressOf(usual) : usual === null || !host.channels[0] ? "none" : "other"
  });
  if (picked !== "other") return offered.find((chat) => addressOf(chat) === picked) ?? null;
  const message = "Which chat, as CHANNEL:ID? Send /whoami there to see both.";
  return typed(host, prompter, "notify", { message });
}
async function askModel(host, prompter) {
  const current = host.saved.triageModel;
  if (!prompter) return current ?? null;
  const utility = await host.utilityModels();
  const picked = await prompter.select({
    message: "Which model should review?",
    options: [
      { value: "own", label: "Each agent's own model" },
      ...[.../* @__PURE__ */ new Set([...utility, ...current ? [current] : []])].map((value) => ({
        value,
        label: oneLine(`${value}${utility.includes(value) ? " (OpenClaw's utility model)" : ""}`),
        hint: "openclaw fractal trial measures how well it reviews"
      })),
      { value: "other", label: "A model that I will name" }
    ],
    initialValue: current ?? "own"
  });
  if (picked !== "other") return picked === "own" ? null : picked;
  return typed(host, prompter, "model", { message: "Which model, as PROVIDER/MODEL?" });
}
async function askReview({ saved }, forecast, prompter) {
  const initialValue = saved.review ?? "risky";
  const choice = (value, label) => ({
    value,
    label: forecast ? `${label}: ${forecastText(forecast, value)}` : label
  });
  const picked = await prompter?.select({
    message: "Which turns should it review? The free checks read them all.",
    options: [
      { ...choice("risky", "Risky turns (recommended)"), hint: "all but small talk and silence" },
      choice("every-turn", "Every turn"),
      { value: "never", label: "None", hint: "free, and finds far less" }
    ],
    initialValue
  });
  return picked ?? initialValue;
}
function suggestBudget(host, config, forecast) {
  const problems = host.problemsWith({ ...config, monthlyBudgetUsd: BUDGET_USD.least });
  const models = forecast?.models[0] ? forecast.models : [config.triageModel ?? host.defaultModel];
  const isUnpriced = (model = "") => /^[^/]*-cli\//.test(model) || problems.some(
    ({ code, message }) => code === "unpriced-model" && message.includes(` ${model} `)
  );
  if (models.every(isUnpriced)) return void 0;
  if (!forecast) return BUDGET_USD.withLittleHistory;
  const { tokens, usd } = monthOf(forecast, config.review);
  const least = forecast.isRough ? BUDGET_USD.withLittleHistory : BUDGET_USD.least;
  return Math.max(least, Math.ceil(countedUsd({ tokens, costUsd: usd }) * HEADROOM));
}
async function askBudget(host, config, forecast, prompter) {
  const { saved } = host;
  if (config.review === "never") return saved.monthlyBudgetUsd ?? null;
  const suggested = suggestBudget(host, config, forecast);
  const usual = saved.monthlyBudgetUsd ?? (isSetUp(saved) ? null : suggested ?? null);
  if (!prompter) return usual;
  const usd = forecast && monthOf(forecast, config.review).usd;
  const basis = usd === void 0 ? "No price is known yet." : `The forecast is ${dollars(usd)}.`;
  const message = `Monthly budget in US dollars, or none? ${basis}`;
  return typed(host, prompter, "budget", { message, initialValue: String(usual ?? "none") });
}
var correctedIn = (saved, agentIds) => agentIds.filter(
  (agentId) => policyOf(readConfig({ ...saved, enabled: true }), { agentId }).correct.length > 0
);
async function askCorrect({ saved, agentIds }, prompter) {
  const initialValues = correctedIn(saved, agentIds);
  const message = "Whose false reports should be corrected? The chat is warned and the agent is told. Doubtful replies then wait for a review, and live previews stop for all agents.";
  if (!prompter) return initialValues;
  const picked = await prompter.select({
    message,
    options: [
      { value: "none", label: "Nobody's", hint: "no reply is changed" },
      { value: "some", label: agentIds[1] ? "Those of agents that I will pick" : "My agent's" }
    ],
    initialValue: initialValues.length > 0 ? "some" : "none"
  });
  if (picked === "none") return [];
  if (agentIds.length === 1) return agentIds;
  const options = agentIds.map((value) => ({ value, label: value }));
  return prompter.multiselect({
    message: "Which agents? Space picks one.",
    options,
    initialValues
  });
}
async function interview(host, given, prompter) {
  const { notify = await askChat(host, prompter), model = await askModel(host, prompter) } = given;
  const config = { ...readConfig(host.saved), enabled: true, triageModel: model ?? void 0 };
  const forecast = await host.forecast(config);
  const {
    review = await askReview(host, forecast, prompter),
    budget = await askBudget(host, { ...config, review }, forecast, prompter),
    correct = await askCorrect(host, prompter)
  } = given;
  return { answers: { notify, model, review, budget, correct }, forecast };
}

// src/surfaces/setup/changes.ts
import { isDeepStrictEqual } from "node:util";
var WAYS = ["warn", "note"];
var inEntry = (...keys) => [...ENTRY_PATH.split("."), ...keys];
function applyChanges(root, changes) {
  for (const { path, to } of changes) {
    let parent = root;
    for (const key of path.slice(0, -1)) {
      if (!Object.hasOwn(parent, key) || !isRecord(parent[key])) parent[key] = {};
      parent = parent[key];
    }
    if (to === void 0) delete parent[path.at(-1)];
    else parent[path.at(-1)] = to;
  }
}
function notifyChanges({ notify }, chat) {
  if (!chat) return [{ path: ["notify"], from: notify }];
  if (notify && isSameChat(notify, chat)) return [];
  return ["channel", "to", "accountId", "threadId"].map((key) => ({
    path: ["notify", key],
    from: notify?.[key],
    to: key === "threadId" ? void 0 : chat[key]
  }));
}
function correctChanges({ saved, agentIds }, picked) {
  const before = correctedIn(saved, agentIds);
  if (picked.length === 0 && before.length > 0)
    return [
      { path: ["correct"], from: saved.correct },
      ...["agents", "jobs"].flatMap(
        (kind) => Object.entries(saved[kind] ?? {}).map(([key, { correct }]) => ({
          path: [kind, key, "correct"],
          from: correct
        }))
      )
    ];
  const none = saved.correct?.length ? [] : void 0;
  return agentIds.filter((id) => before.includes(id) !== picked.includes(id)).map((id) => {
    const key = keyFor(saved.agents ?? {}, [id]) ?? id;
    const from = saved.agents?.[key]?.correct;
    return { path: ["agents", key, "correct"], from, to: picked.includes(id) ? WAYS : none };
  });
}
function plan(host, answers) {
  const { saved } = host;
  const set = (key, to) => ({ path: [key], from: saved[key], to });
  const settings = [
    set("enabled", true),
    ...notifyChanges(saved, answers.notify),
    set("triageModel", answers.model ?? void 0),
    set("review", answers.review),
    set("supersede", saved.supersede ?? "risky"),
    set("monthlyBudgetUsd", answers.budget ?? void 0),
    ...correctChanges(host, answers.correct)
  ].filter(({ from, to }) => !isDeepStrictEqual(from, to));
  const next = structuredClone(saved);
  applyChanges(next, settings);
  const config = readConfig(next);
  const changes = settings.map((each) => ({ ...each, path: inEntry("config", ...each.path) }));
  return { changes: [...changes, ...host.grantsFor(config)], config };
}

export {
  readFlags,
  monthOf,
  forecastText,
  interview,
  inEntry,
  applyChanges,
  plan
};
