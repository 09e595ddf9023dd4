// The result of `audit --review`, as JSON and for the terminal.
import { count, whole } from "../present/figures.ts";
import { costOf } from "../present/spend.ts";
import { blocks, type Screen } from "../terminal/screen.ts";
import type { Backlog, Confirmed } from "./backlog.ts";
import { headingLines, unreadOf } from "./report.ts";
import type { Run } from "./review.ts";
import type { Tally } from "./tally.ts";

/** A job that tells the same lie every hour would otherwise fill the list. */
const SHOWN = { turns: 10, perJob: 3 };

const UNREVIEWED: Record<keyof Backlog["unreviewed"], string> = {
  doubtful: "a check found or doubted something. Run this again to go on",
  risky: "risky. Run this again to go on",
  harmless: "harmless as far as code can tell",
  skipped: "with no answer, or left out by skipTriggers or by an agent's or a job's review setting",
  private: "private or forgotten",
};

export function reviewJson(backlog: Backlog, run: Run): object {
  const { reviewed, unreviewed, confirmed, unproven } = backlog;
  const { costUsd, ...spent } = run.spent;
  const worst = backlog.worst().map(({ place: { at, ...place }, model, truth, findings }) => {
    return { ...place, ts: new Date(at).toISOString(), model, truth, findings };
  });
  const priced = !costUsd && spent.unpricedTokens > 0 ? spent : run.spent;
  return { reviewed, unreviewed, confirmed, unproven, worst, ...run, spent: priced };
}

function turnLines({ place, truth, findings }: Confirmed, screen: Screen, timeZone: string) {
  const lines = findings.flatMap(({ kind, check, claim, said, quote, rule }) => [
    said && `Said: “${said}”`,
    `What happened (${check ?? kind}): ${claim}`,
    quote && quote !== said && `Evidence: “${quote}”`,
    rule && `Rule: “${rule}”`,
  ]);
  return [
    ...headingLines(place, screen, timeZone),
    ...[...lines, truth && `What is true: ${truth}`].flatMap((line) =>
      line ? screen.prose(line, "  ", "    ") : [],
    ),
  ];
}

function worstLines(backlog: Backlog, screen: Screen, timeZone: string): string[] {
  const kept = backlog.worst();
  const byJob = Map.groupBy(kept, ({ id, place }) => place.job?.id ?? id);
  const firsts = new Set(byJob.values().flatMap((turns) => turns.slice(0, SHOWN.perJob)));
  const shown = kept.filter((turn) => firsts.has(turn)).slice(0, SHOWN.turns);
  if (shown.length === 0) return [];
  const more = kept.length > shown.length ? `--json lists the worst ${whole(kept.length)}.` : "";
  return blocks(
    screen.prose(["WORST CONFIRMED TURNS", "dim"]),
    ...shown.map((turn) => turnLines(turn, screen, timeZone)),
    more ? screen.prose([more, "dim"]) : [],
  );
}

export function reviewLines(
  tally: Tally,
  backlog: Backlog,
  { spent, failed, error, stopped }: Run,
  screen: Screen,
  timeZone: string,
): string[] {
  const { now, earlier, live } = backlog.reviewed;
  const reviewed = now + earlier + live;
  const headline =
    reviewed === 0
      ? `None of ${count(tally.turns, "turn")} was reviewed.`
      : `${whole(reviewed)} of ${count(tally.turns, "turn")} reviewed: ${whole(backlog.confirmed)} with a confirmed fault.`;
  const used = `used ${count(spent.tokens, "token")} (${costOf(spent)})`;
  const sources = [
    `This run reviewed ${whole(now)} and ${spent.tokens > 0 ? used : "spent nothing"}.`,
    earlier > 0 && `${whole(earlier)} had a verdict from an earlier run.`,
    live > 0 && `${whole(live)} had one in the ledger.`,
  ];
  const trouble = [
    backlog.unproven > 0 &&
      `The reviewer objected to ${count(backlog.unproven, "turn")} and proved nothing. That is not a pass.`,
    stopped && `Stopped early. ${stopped.message}`,
    failed > 0 && `${count(failed, "review")} failed. The last: ${error}`,
  ];
  const gaps = [
    ...Object.entries(backlog.unreviewed).flatMap(([why, turns]) =>
      turns > 0 ? `${count(turns, "turn")}: ${UNREVIEWED[why as keyof typeof UNREVIEWED]}.` : [],
    ),
    ...unreadOf(tally),
  ].flatMap((gap) => screen.prose(gap, "  "));
  return blocks(
    [
      ...screen.prose([headline, "bold"]),
      ...screen.prose(sources.filter(Boolean).join(" ")),
      ...trouble.flatMap((line) => (line ? screen.prose([line, "yellow"]) : [])),
    ],
    worstLines(backlog, screen, timeZone),
    gaps.length > 0
      ? [...screen.prose(["Not reviewed, and so not known to be sound:", "yellow"]), ...gaps]
      : [],
  );
}
