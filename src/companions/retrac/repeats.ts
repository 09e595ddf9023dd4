import { REPEAT_WARNING } from "../../turn/tool-call.ts";
import type { Signature, State, Trajectory } from "./records.ts";
import { flatten, isNearIdentical } from "./text.ts";

function likeness(call: Signature, other: Signature): string | undefined {
  if (call.sourceKey && call.sourceKey === other.sourceKey) return "used the same source";
  if (call.fingerprint === other.fingerprint) return "made the same call";
  const [a, b] = [call.search, other.search];
  const isSameSearch = a && b && a.scope === b.scope && isNearIdentical(a.terms, b.terms);
  return isSameSearch ? "ran a near-identical search" : undefined;
}

/** The warning for a call that repeats a sibling's, or one that the previous state knows. */
export function warningFor(
  call: Signature,
  siblings: Trajectory[],
  previous: State | undefined,
): string | undefined {
  const earlier = [
    ...siblings.flatMap(({ toolCalls, sources, label, sessionKey, role }) => {
      const name = JSON.stringify(flatten(label ?? sessionKey));
      const who = role === "lead" ? "The lead session" : `The sibling branch ${name}`;
      return toolCalls
        .toReversed()
        .map((other) => ({ who, other, sources, isFailed: other.outcome === "failed" }));
    }),
    ...(previous?.tried ?? []).map((other) => ({
      who: `Round ${other.roundIndex}`,
      other,
      sources: previous?.sources,
      isFailed: other.isFailed,
    })),
  ];
  for (const { who, other, sources, isFailed } of earlier) {
    const how = likeness(call, other);
    if (!how) continue;
    const source = sources?.find(({ key }) => key === other.sourceKey)?.source;
    const what = source ? ` (${flatten(source)})` : "";
    return `${REPEAT_WARNING} ${who} already ${how}${what}${isFailed ? ", and it failed" : ""}. Unless you are re-checking, try something new.`;
  }
  return undefined;
}
