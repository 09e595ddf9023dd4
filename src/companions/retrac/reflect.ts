import { normalizeSource } from "./calls.ts";
import { type Caller, enter, type Research } from "./groups.ts";
import { distinct } from "./lists.ts";
import { refineStored, type Summarize } from "./plan.ts";
import type { Reflection } from "./records.ts";
import { advance } from "./rounds.ts";
import { tidy } from "./text.ts";
import type { Params } from "./tool-specs.ts";
import { updateTrajectory } from "./trajectories.ts";

const MAX_PER_LIST = 40;

/** A trajectory's reflection with another call's items added. */
function extend(
  known: Reflection | undefined,
  params: Params<"reflect">,
  { redact }: Research,
  cwd: string | undefined,
): Reflection {
  const clean = (text = "") => tidy(text, redact);
  const sentences = (texts: string[] = []) => texts.map(clean).filter(Boolean);
  function add<T>(name: string, old: T[] = [], fresh: T[]): T[] {
    const items = distinct([...old, ...fresh], (item) => JSON.stringify(item));
    if (items.length <= MAX_PER_LIST) return items;
    throw new Error(
      `Nothing was recorded: ${name} holds at most ${MAX_PER_LIST} items for a session in one round.`,
    );
  }
  const evidence = (params.evidence ?? []).map(({ fact, source, verified = "no" }) => {
    const cited = source?.trim() ? normalizeSource(source, cwd) : undefined;
    return {
      fact: clean(fact),
      source: cited && clean(cited.source),
      sourceKey: cited?.key,
      verified,
    };
  });
  const conclusions = (params.conclusions ?? []).map(({ text, sources = [] }) => ({
    text: clean(text),
    sourceKeys: sources.map((source) => normalizeSource(source, cwd).key),
  }));
  return {
    answer: clean(params.answer) || known?.answer,
    evidence: add(
      "evidence",
      known?.evidence,
      evidence.filter(({ fact }) => fact),
    ),
    conclusions: add(
      "conclusions",
      known?.conclusions,
      conclusions.filter(({ text }) => text),
    ),
    conflicts: add("conflicts", known?.conflicts, sentences(params.conflicts)),
    gaps: add("gaps", known?.gaps, sentences(params.gaps)),
    failedAttempts: add("failedAttempts", known?.failedAttempts, sentences(params.failedAttempts)),
    leads: add("nextBranches", known?.leads, sentences(params.nextBranches)),
    discarded: add("discarded", known?.discarded, sentences(params.discarded)),
    resolved: add("resolved", known?.resolved, sentences(params.resolved)),
  };
}

const isBlank = (reflection: Reflection): boolean =>
  Object.values(reflection).every((facet) => !facet?.length);

/** `reflect_round`. */
export async function reflect(
  research: Research,
  caller: Caller,
  params: Params<"reflect">,
  summarize: Summarize,
) {
  const seat = enter(research, caller, params);
  const { group, member } = seat;
  const { roundIndex = group.roundIndex } = params;
  const isAhead = roundIndex > group.roundIndex;
  if (isAhead && member.role === "branch") {
    throw new Error(
      `Round ${roundIndex} has not begun: round ${group.roundIndex} is open. Leave out roundIndex.`,
    );
  }
  const closed = isAhead ? advance(research, group, roundIndex) : undefined;
  const { id, reflection } = updateTrajectory(
    research,
    seat,
    (own) => {
      const extended = extend(own.reflection, params, research, member.cwd);
      own.sessionId = caller.sessionId ?? own.sessionId;
      own.reflection = isBlank(extended) ? undefined : extended;
    },
    roundIndex,
  );
  if (closed) await refineStored(research, group, closed, summarize);
  const counts = Object.entries(reflection ?? {}).flatMap(([facet, items]) =>
    items?.length ? [[facet, Array.isArray(items) ? items.length : 1]] : [],
  );
  return {
    explorationGroupKey: group.explorationGroupKey,
    roundIndex,
    trajectoryId: id,
    recorded: Object.fromEntries(counts),
  };
}
