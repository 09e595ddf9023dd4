// The five questions and their defaults. With no prompter, each takes its default.
import { countedUsd } from "../../admission/month.ts";
import { policyOf } from "../../config/policy.ts";
import { readConfig } from "../../config/read-config.ts";
import type { Config } from "../../config/schema.ts";
import type { Forecast } from "../audit/forecast.ts";
import { Failure } from "../cli/failure.ts";
import { count, dollars } from "../present/figures.ts";
import { clip, dotted, oneLine } from "../present/text.ts";
import { type Answers, readersFor } from "./answers.ts";
import { addressOf, isSameChat } from "./chats.ts";
import type { Chat, Choice, Prompter, Saved, SetupHost } from "./host.ts";

const OTHER_CHATS = 8;
/** The governor keeps the last quarter of a budget from harmless turns, so the forecast must fit in the rest. */
const HEADROOM = 4 / 3;
const BUDGET_USD = { least: 5, withLittleHistory: 10 };

/** Whether `setup` has run, which always writes these. From then on, what is unset is the owner's choice. */
const isSetUp = ({ enabled, review, supersede }: Saved) => Boolean(enabled && review && supersede);

export const monthOf = (forecast: Forecast, review: Config["review"]) =>
  review === "risky" ? forecast.risky : forecast;

/** `about 420 reviews and $3.10 a month` */
export function forecastText(forecast: Forecast, review: Config["review"]): string {
  const { reviews, usd } = monthOf(forecast, review);
  const about = `${forecast.isRough ? "very roughly" : "about"} ${count(reviews, "review")}`;
  return usd === undefined
    ? `${about} a month, at no known price`
    : `${about} and ${dollars(usd)} a month`;
}

/** Has the owner type an answer, until it can be read. */
async function typed<Name extends keyof Answers>(
  host: SetupHost,
  prompter: Prompter,
  name: Name,
  question: { message: string; initialValue?: string },
): Promise<Answers[Name]> {
  const { expected, read } = readersFor(host)[name];
  const validate = (text: string) =>
    read(text.trim()) === undefined ? oneLine(`Give ${expected}.`) : undefined;
  return read((await prompter.text({ ...question, validate })).trim()) as Answers[Name];
}

function choiceOf(chat: Chat): Choice {
  const whose = chat.isOwners ? "your direct chat" : "not known to be yours";
  return {
    value: addressOf(chat),
    label: `${clip(addressOf(chat), 48)} (${whose})`,
    hint: dotted(chat.isDirect === false && "a group", clip(chat.name ?? "", 32)) || undefined,
  };
}

async function askChat(host: SetupHost, prompter?: Prompter): Promise<Answers["notify"]> {
  const { saved, chats } = host;
  const now = saved.notify && { channel: saved.notify.channel, to: String(saved.notify.to) };
  const current = now && (chats.find((chat) => isSameChat(chat, now)) ?? now);
  const owners = chats.filter((chat) => chat.isOwners);
  const usual = current ?? (isSetUp(saved) ? null : owners[0]);
  if (!prompter) {
    if (usual !== undefined) return usual;
    throw new Failure(
      "usage",
      "OpenClaw knows no direct chat of yours (commands.ownerAllowFrom). Give --notify CHANNEL:ID, or --notify none. /whoami in a chat shows both parts.",
    );
  }
  const others = chats.filter((chat) => !chat.isOwners).slice(0, OTHER_CHATS);
  const offered = [...new Set([...owners, ...(current ? [current] : []), ...others])];
  const picked = await prompter.select({
    message: "Where should findings be sent? They quote other people's conversations.",
    options: [
      ...offered.map(choiceOf),
      { value: "other", label: "A chat that I will name" },
      { value: "none", label: "Nowhere", hint: "openclaw fractal feed still shows them" },
    ],
    initialValue: usual ? addressOf(usual) : usual === null || !host.channels[0] ? "none" : "other",
  });
  if (picked !== "other") return offered.find((chat) => addressOf(chat) === picked) ?? null;
  const message = "Which chat, as CHANNEL:ID? Send /whoami there to see both.";
  return typed(host, prompter, "notify", { message });
}

async function askModel(host: SetupHost, prompter?: Prompter): Promise<Answers["model"]> {
  const current = host.saved.triageModel;
  if (!prompter) return current ?? null;
  const utility = await host.utilityModels();
  const picked = await prompter.select({
    message: "Which model should review?",
    options: [
      { value: "own", label: "Each agent's own model" },
      ...[...new Set([...utility, ...(current ? [current] : [])])].map((value) => ({
        value,
        label: oneLine(`${value}${utility.includes(value) ? " (OpenClaw's utility model)" : ""}`),
        hint: "openclaw fractal trial measures how well it reviews",
      })),
      { value: "other", label: "A model that I will name" },
    ],
    initialValue: current ?? "own",
  });
  if (picked !== "other") return picked === "own" ? null : picked;
  return typed(host, prompter, "model", { message: "Which model, as PROVIDER/MODEL?" });
}

async function askReview({ saved }: SetupHost, forecast?: Forecast, prompter?: Prompter) {
  const initialValue = saved.review ?? "risky";
  const choice = (value: Config["review"], label: string) => ({
    value,
    label: forecast ? `${label}: ${forecastText(forecast, value)}` : label,
  });
  const picked = await prompter?.select({
    message: "Which turns should it review? The free checks read them all.",
    options: [
      { ...choice("risky", "Risky turns (recommended)"), hint: "all but small talk and silence" },
      choice("every-turn", "Every turn"),
      { value: "never", label: "None", hint: "free, and finds far less" },
    ],
    initialValue,
  });
  return (picked ?? initialValue) as Config["review"];
}

/** Undefined if every reviewer is paid by a subscription, or has no price in the config. Dollars then measure nothing. */
function suggestBudget(host: SetupHost, config: Config, forecast?: Forecast): number | undefined {
  const problems = host.problemsWith({ ...config, monthlyBudgetUsd: BUDGET_USD.least });
  const models = forecast?.models[0] ? forecast.models : [config.triageModel ?? host.defaultModel];
  const isUnpriced = (model = "") =>
    /^[^/]*-cli\//.test(model) ||
    problems.some(
      ({ code, message }) => code === "unpriced-model" && message.includes(` ${model} `),
    );
  if (models.every(isUnpriced)) return undefined;
  if (!forecast) return BUDGET_USD.withLittleHistory;
  const { tokens, usd } = monthOf(forecast, config.review);
  const least = forecast.isRough ? BUDGET_USD.withLittleHistory : BUDGET_USD.least;
  return Math.max(least, Math.ceil(countedUsd({ tokens, costUsd: usd }) * HEADROOM));
}

async function askBudget(
  host: SetupHost,
  config: Config,
  forecast?: Forecast,
  prompter?: Prompter,
): Promise<Answers["budget"]> {
  const { saved } = host;
  if (config.review === "never") return saved.monthlyBudgetUsd ?? null;
  const suggested = suggestBudget(host, config, forecast);
  const usual = saved.monthlyBudgetUsd ?? (isSetUp(saved) ? null : (suggested ?? null));
  if (!prompter) return usual;
  // The host does not wrap a text prompt, so this has to stay short.
  const usd = forecast && monthOf(forecast, config.review).usd;
  const basis = usd === undefined ? "No price is known yet." : `The forecast is ${dollars(usd)}.`;
  const message = `Monthly budget in US dollars, or none? ${basis}`;
  return typed(host, prompter, "budget", { message, initialValue: String(usual ?? "none") });
}

/** The agents that have some way of correcting. */
export const correctedIn = (saved: Saved, agentIds: string[]): string[] =>
  agentIds.filter(
    (agentId) => policyOf(readConfig({ ...saved, enabled: true }), { agentId }).correct.length > 0,
  );

async function askCorrect({ saved, agentIds }: SetupHost, prompter?: Prompter): Promise<string[]> {
  const initialValues = correctedIn(saved, agentIds);
  const message =
    "Whose false reports should be corrected? The chat is warned and the agent is told. Doubtful replies then wait for a review, and live previews stop for all agents.";
  if (!prompter) return initialValues;
  // The host's list of boxes takes no empty answer, so "none" is a question of its own.
  const picked = await prompter.select({
    message,
    options: [
      { value: "none", label: "Nobody's", hint: "no reply is changed" },
      { value: "some", label: agentIds[1] ? "Those of agents that I will pick" : "My agent's" },
    ],
    initialValue: initialValues.length > 0 ? "some" : "none",
  });
  if (picked === "none") return [];
  if (agentIds.length === 1) return agentIds;
  const options = agentIds.map((value) => ({ value, label: value }));
  return prompter.multiselect({
    message: "Which agents? Space picks one.",
    options,
    initialValues,
  });
}

/** Asks what `given` leaves open. The forecast is for the chosen model. */
export async function interview(host: SetupHost, given: Partial<Answers>, prompter?: Prompter) {
  const { notify = await askChat(host, prompter), model = await askModel(host, prompter) } = given;
  const config = { ...readConfig(host.saved), enabled: true, triageModel: model ?? undefined };
  const forecast = await host.forecast(config);
  const {
    review = await askReview(host, forecast, prompter),
    budget = await askBudget(host, { ...config, review }, forecast, prompter),
    correct = await askCorrect(host, prompter),
  } = given;
  return { answers: { notify, model, review, budget, correct } satisfies Answers, forecast };
}
