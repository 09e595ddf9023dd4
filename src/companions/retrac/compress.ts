import { distinct, interleave } from "./lists.ts";
import {
  type Conclusion,
  type Fact,
  type Reflection,
  type Source,
  STAMP,
  type State,
  type Trajectory,
} from "./records.ts";
import { covers, isNearIdentical, termsOf } from "./text.ts";

export const MAX_NOTES = 20;
const MAX_FACTS = 60;
const MAX_SOURCES = 100;
const MAX_TRIED = 500;
const SOURCE_RANK = { opened: 0, failed: 1, cited: 2 };
const FACT_RANK = { yes: 0, partial: 1, no: 2 };

/** Equal for sentences that differ only in case, spacing or a final stop. */
export const gist = (text: string): string => text.toLowerCase().replace(/\s+|[.?!。]$/g, "");

/** Each source once, with the best status that it ever had. */
export function bestSources(sources: Source[]): Source[] {
  const best = new Map<string, Source>();
  for (const source of sources) {
    const known = best.get(source.key);
    if (!known || SOURCE_RANK[source.status] < SOURCE_RANK[known.status]) {
      best.set(source.key, source);
    }
  }
  return [...best.values()];
}

/** New and old facts share the room, the verified first. A fact keeps its id from round to round. */
function foldFacts(found: Omit<Fact, "id">[], known: Fact[]): Fact[] {
  const keyOf = ({ fact, sourceKey }: Omit<Fact, "id">) => `${gist(fact)} ${sourceKey}`;
  const byRank = <T extends Pick<Fact, "verified">>(facts: T[]) =>
    facts.toSorted((a, b) => FACT_RANK[a.verified] - FACT_RANK[b.verified]);
  const fresh = distinct(byRank(found), keyOf);
  const restated = new Set(fresh.map(keyOf));
  const old = byRank(known.filter((fact) => !restated.has(keyOf(fact))));
  const ids = new Map(known.map((fact) => [keyOf(fact), fact.id]));
  let last = Math.max(0, ...known.map(({ id }) => Number(id.slice(1))));
  return interleave(fresh, old)
    .slice(0, MAX_FACTS)
    .map((fact) => ({ ...fact, id: ids.get(keyOf(fact)) ?? `F${++last}` }));
}

function foldConclusions(trajectories: Trajectory[], facts: Fact[], known: Conclusion[]) {
  const fresh = trajectories.map(({ reflection, report }): Conclusion[] => {
    if (!reflection) return report ? [{ text: report, evidence: [], from: "report" }] : [];
    return reflection.conclusions.map(({ text, sourceKeys }) => ({
      text,
      evidence: facts
        .filter((fact) => sourceKeys.includes(fact.sourceKey ?? ""))
        .map(({ id }) => id),
      from: "reflection",
    }));
  });
  const old = known.map((conclusion) => ({
    ...conclusion,
    evidence: conclusion.evidence.filter((id) => facts.some((fact) => fact.id === id)),
  }));
  return distinct([...interleave(...fresh), ...old], ({ text }) => gist(text)).slice(0, MAX_NOTES);
}

/** The lead's answer outranks a branch's, and a later branch's an earlier one's. */
function answersOf(trajectories: Trajectory[]): string[] {
  const ranked = trajectories
    .toReversed()
    .sort((a, b) => b.roundIndex - a.roundIndex || +(b.role === "lead") - +(a.role === "lead"));
  return distinct(
    ranked.flatMap(({ reflection }) => reflection?.answer ?? []),
    gist,
  );
}

/** Merges a round's trajectories into the previous state, with no model. Tool output is never copied in. */
export function compress(
  { roundIndex, question }: Pick<State, "roundIndex" | "question">,
  trajectories: Trajectory[],
  previous: State | undefined,
): State {
  const noted = <K extends Exclude<keyof Reflection, "answer">>(facet: K) =>
    interleave<Reflection[K][number]>(...trajectories.map((own) => own.reflection?.[facet] ?? []));
  const calls = trajectories.flatMap(({ toolCalls, roundIndex }) =>
    toolCalls.map((call) => ({ ...call, roundIndex })),
  );
  const evidence = noted("evidence");
  const sources = bestSources([
    ...evidence.flatMap(({ source, sourceKey: key }): Source[] =>
      source && key ? [{ key, source, status: "cited" }] : [],
    ),
    ...interleave(...trajectories.map((own) => own.sources)),
    ...(previous?.sources ?? []),
  ]);
  const toolOf = (key?: string) =>
    sources.find((source) => source.key === key && source.status === "opened")?.tool;
  const facts = foldFacts(
    evidence.map((fact) => ({ ...fact, tool: toolOf(fact.sourceKey), roundIndex })),
    previous?.facts ?? [],
  );

  const resolved = noted("resolved").map(termsOf);
  const searches = calls.flatMap(({ search }) => (search ? [search.terms] : []));
  const tasks = calls.flatMap(({ delegated }) => (delegated ? [delegated] : []));
  const isIn = (texts: string[][], test: typeof covers, note: string) => {
    const terms = termsOf(note);
    return texts.some((text) => test(text, terms));
  };
  const isOpen = (note: string) => !isIn(resolved, covers, note);
  const isUnpursued = (lead: string) =>
    !isIn(searches, isNearIdentical, lead) &&
    !sources.some(({ source, status }) => status === "opened" && source === lead);
  const fold = (fresh: string[], old: string[] = []) =>
    distinct([...fresh, ...old], gist).slice(0, MAX_NOTES);
  const foldOpen = (fresh: string[], old: string[] = []) =>
    fold(fresh.filter(isOpen), old.filter(isOpen));

  const [answer = previous?.answer, ...rivals] = answersOf(trajectories);
  const isReplaced = previous?.answer && gist(previous.answer) !== gist(answer ?? "");
  return {
    ...STAMP,
    roundIndex,
    question,
    answer,
    conclusions: foldConclusions(trajectories, facts, previous?.conclusions ?? []),
    facts,
    sources: sources.slice(0, MAX_SOURCES),
    conflicts: foldOpen(
      [
        ...noted("conflicts"),
        ...rivals.map((rival) => `Answers differ: "${answer}" or "${rival}"`),
      ],
      previous?.conflicts,
    ),
    gaps: foldOpen(noted("gaps"), previous?.gaps),
    failedAttempts: fold(
      interleave(noted("failedAttempts"), ...trajectories.map((own) => own.failures)),
      previous?.failedAttempts,
    ),
    leads: foldOpen(
      noted("leads").filter(isUnpursued),
      previous?.leads.filter((lead) => isUnpursued(lead) && !isIn(tasks, covers, lead)),
    ),
    discarded: fold(
      [...noted("discarded"), ...(isReplaced ? [`An earlier answer: ${previous.answer}`] : [])],
      previous?.discarded,
    ),
    tried: distinct(
      [
        ...calls
          .filter(({ delegated }) => !delegated)
          .toReversed()
          .map(({ tool, fingerprint, sourceKey, search, roundIndex, outcome }) => {
            return {
              tool,
              fingerprint,
              sourceKey,
              search,
              roundIndex,
              isFailed: outcome === "failed",
            };
          }),
        ...(previous?.tried ?? []),
      ],
      ({ fingerprint }) => fingerprint,
    ).slice(0, MAX_TRIED),
    compressionMetadata: { strategy: "rules" },
  };
}
