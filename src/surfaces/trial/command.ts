import { once } from "node:events";
import pLimit from "p-limit";
import { renderDigest } from "../../digest/digest.ts";
import { messageOf } from "../../errors.ts";
import type { Command } from "../cli/commands.ts";
import { EXIT, Failure } from "../cli/failure.ts";
import { type Spender, whyRefused } from "../cli/spender.ts";
import { count, dollars, whole } from "../present/figures.ts";
import { blocks, type Screen } from "../terminal/screen.ts";
import type { Case } from "./cases.ts";
import { isUnanswered, scoreOf, type Tried, trialLines } from "./score.ts";

const AT_ONCE = 3;
/** A model that does not answer this often in a row is not asked again. */
const MAX_FAILURES = 3;

const SETS = { shipped: "the plugin's own turns", own: "your dismissed findings" };
const CAVEATS = [
  "The true share is likely (95%) within each range. Where two ranges overlap much, this trial cannot tell the models apart.",
  "The plugin's turns are short, and were written and labelled by a model. Real turns are harder to judge and cost more: openclaw fractal audit forecasts your bill.",
];
const OWN_CAVEAT =
  "Your findings favour the reviewer that raised those that you handled, and count against it where you called it wrong. They come without their earlier turns.";

interface Trial {
  /** As it was asked for. Undefined for the agent's present reviewer. */
  asked?: string;
  model: string;
  likelyUsd?: number;
  tried: (Tried & Case)[];
  /** Why not every turn was tried. */
  stopped?: string;
}

export interface TrialOptions {
  models: string[];
  agentId: string;
  cases: Case[];
  spender: Spender;
}

function review({ spender, agentId }: TrialOptions, each: Case, model?: string, dryRun?: boolean) {
  const { evidence, whose } = each;
  return spender.review({ purpose: "trial", agentId, ...whose, evidence, model, dryRun });
}

/** Names the model, and prices each set by its middle turn. Throws if the gateway would refuse. */
async function plan(options: TrialOptions, asked: string | undefined): Promise<Trial> {
  const sizeOf = ({ evidence }: Case) => renderDigest(evidence).length;
  const trial: Trial = { asked, model: "", tried: [] };
  let usd = 0;
  for (const cases of Map.groupBy(options.cases, ({ set }) => set).values()) {
    const middle = cases.toSorted((a, b) => sizeOf(a) - sizeOf(b))[cases.length >> 1] as Case;
    const likely = await review(options, middle, asked, true);
    const refusal = whyRefused(likely) ?? likely.error;
    if (refusal) throw new Failure("refused", refusal);
    trial.model ||= likely.model ?? "";
    usd += cases.length * (likely.costUsd ?? NaN);
  }
  return { ...trial, likelyUsd: usd || undefined };
}

function statementOf(trials: Trial[], cases: Case[]): string {
  const own = cases.filter(({ set }) => set === "own").length;
  const costs = trials.map(
    ({ model, likelyUsd }) =>
      `${model}, ${likelyUsd ? `for about ${dollars(likelyUsd)}` : "whose price is unknown"}`,
  );
  const yours = own > 0 ? ` ${whole(own)} of them are from your conversations, masked.` : "";
  return `${count(cases.length, "turn")} go to ${costs.join("; and to ")}.${yours}`;
}

async function play(options: TrialOptions, trial: Trial, onProgress: () => void): Promise<void> {
  const { interrupted } = options.spender;
  let failures = 0;
  await pLimit(AT_ONCE).map(options.cases, async (each) => {
    if (trial.stopped || interrupted.aborted) return;
    try {
      const outcome = await review(options, each, trial.asked);
      const refusal = whyRefused(outcome);
      if (refusal) return void (trial.stopped ??= refusal);
      trial.tried.push({ ...each, outcome });
      failures = isUnanswered(outcome) ? failures + 1 : 0;
      if (failures >= MAX_FAILURES) trial.stopped ??= outcome.error;
      onProgress();
    } catch (error) {
      trial.stopped ??= messageOf(error);
    }
  });
}

const setsOf = ({ tried }: Trial) =>
  (["shipped", "own"] as const)
    .map((set) => ({ set, tried: tried.filter((each) => each.set === set) }))
    .filter((each) => each.tried.length > 0)
    .map((each) => ({ set: each.set, ...scoreOf(each.tried) }));

function linesOf(trial: Trial, total: number, screen: Screen): string[] {
  const { model, tried, stopped } = trial;
  const end = `${model} was tried on only ${whole(tried.length)} of ${count(total, "turn")}. ${stopped}`;
  return blocks(
    ...setsOf(trial).map((score) => [
      ...screen.prose([`${model}, on ${SETS[score.set]}`, "bold"]),
      ...trialLines(score, screen),
    ]),
    stopped ? screen.prose([end, "yellow"]) : [],
  );
}

/** `openclaw fractal trial`. The exit code says whether every model was tried on every turn. */
export const trial =
  (options: TrialOptions): Command =>
  async ({ screen, stderr }) => {
    const { models, cases, spender } = options;
    const trials: Trial[] = [];
    for (const model of models.length > 0 ? new Set(models) : [undefined])
      trials.push(await plan(options, model));
    await spender.confirm(statementOf(trials, cases));

    const interruption = once(spender.interrupted, "abort");
    for (const each of trials) {
      const onProgress = () => {
        if (each.tried.length % 12 > 0) return;
        const line = `${each.model}: ${whole(each.tried.length)} of ${count(cases.length, "turn")}…`;
        stderr(`${screen.prose(line).join("\n")}\n`);
      };
      await Promise.race([play(options, each, onProgress), interruption]);
      if (each.tried.length === cases.length) delete each.stopped;
      else each.stopped ??= "It was interrupted.";
    }

    const hasOwn = cases.some(({ set }) => set === "own");
    const caveats = hasOwn ? [...CAVEATS, OWN_CAVEAT] : CAVEATS;
    return {
      data: {
        turns: cases.length,
        models: trials.map((each) => ({
          model: each.model,
          sets: setsOf(each),
          stopped: each.stopped,
        })),
      },
      lines: blocks(
        ...trials.map((each) => linesOf(each, cases.length, screen)),
        ...caveats.map((caveat) => screen.prose([caveat, "dim"])),
      ),
      exitCode: trials.some(({ stopped }) => stopped) ? EXIT.problems : EXIT.ok,
    };
  };
