// Which session or agent a person means by the name that they give to `forget`.
import { agentOf, keyWithAgent, ownerOf, withoutAgent } from "../sessions.ts";
import { namesInLedger } from "./erase.ts";
import { NoMatch } from "./find.ts";
import { forget, type Stores, Unfinished } from "./forget.ts";
import { wasNamed } from "./forgotten.ts";

const MAX_LISTED = 8;
/** The share of a name's pairs of letters that a near match must hold. */
const MIN_LIKENESS = 0.5;

const NOUNS = { sessions: "session", agents: "agent" };
type Kind = keyof typeof NOUNS;

/** The known names that fit best: an exact match, else one in any letter case, else one without `agent:ID:`. */
function bestFits(name: string, known: string[]): string[] {
  const lower = name.toLowerCase();
  const tests = [
    (each: string) => each === name,
    (each: string) => each.toLowerCase() === lower,
    (each: string) => withoutAgent(each).toLowerCase() === lower,
  ];
  const fits = tests.map((test) => known.filter(test)).find((found) => found.length > 0) ?? [];
  // If one agent has both `Chat` and `chat`, the spelling decides. Between agents the name stays ambiguous.
  const asTyped = fits.filter((each) => withoutAgent(each) === name);
  return asTyped.length > 0 && new Set(fits.map(agentOf)).size === 1 ? asTyped : fits;
}

function nearMatches(name: string, known: string[]): string[] {
  const typed = withoutAgent(name.toLowerCase());
  const pairs = Array.from({ length: Math.max(1, typed.length - 1) }, (_, at) =>
    typed.slice(at, at + 2),
  );
  const letters = (text: string) => text.split("").sort().join("");
  const likenessOf = (text: string) =>
    letters(text) === letters(typed)
      ? 1
      : pairs.filter((pair) => text.includes(pair)).length / pairs.length;
  return known
    .map((each) => ({ each, likeness: likenessOf(withoutAgent(each).toLowerCase()) }))
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness || a.each.length - b.each.length)
    .map(({ each }) => each);
}

const listOf = (names: string[]): string =>
  [...names.slice(0, MAX_LISTED), ...(names.length > MAX_LISTED ? ["…"] : [])].join("\n");

/** Whether it was forgotten before, or some store has its text. */
async function hasTraces(stores: Stores, kind: Kind, name: string): Promise<boolean> {
  const selection = { [kind]: [name] };
  if (wasNamed(stores.dir, selection)) return true;
  const counts = await forget(stores, selection, true).catch((error) => {
    if (error instanceof Unfinished) return error.counts;
    throw error;
  });
  return Object.values(counts).some(Boolean);
}

/** The one session key or agent id that the name stands for. Throws `NoMatch` if there is not exactly one. */
export async function findTarget(stores: Stores, kind: Kind, name: string): Promise<string> {
  const stored = await namesInLedger(stores.dir);
  if (stored[kind].includes(name)) return name;
  // Our own text must be erasable when the host's store is what broke.
  const hosts = await stores.listHost?.().catch(() => undefined);
  const keys = [...stored.sessions, ...(hosts?.sessions ?? [])];
  const agents = [
    ...stored.agents,
    ...(hosts?.agents ?? []),
    ...keys.flatMap((key) => agentOf(key) ?? []),
  ];
  const known = [...new Set(kind === "agents" ? agents : [...keys, ...keys.map(ownerOf)])].sort();
  let fits = bestFits(name, known);
  if (fits.length === 0) {
    // Text can outlast both its rows and the host's session, as an artifact or a goal does.
    const spellings = kind === "agents" ? [name.toLowerCase()] : [name, name.toLowerCase()];
    const owners = kind === "agents" ? [] : [...new Set(agents)];
    const guesses = spellings.flatMap((key) => [key, ...owners.map((id) => keyWithAgent(key, id))]);
    const traced: string[] = [];
    for (const guess of new Set(guesses))
      if (await hasTraces(stores, kind, guess)) traced.push(guess);
    fits = bestFits(name, traced);
  }
  const [fit, other] = fits;
  if (fit && !other) return fit;
  const noun = NOUNS[kind];
  if (fit) {
    throw new NoMatch(
      `${name} fits several ${noun}s, so nothing was erased. Give one of these:\n${listOf(fits)}`,
    );
  }
  const near = nearMatches(name, known);
  const hint =
    near.length > 0
      ? `Near matches:\n${listOf(near)}`
      : "For the keys and ids: openclaw fractal feed --json";
  throw new NoMatch(`No ${noun} is named ${name}, so nothing was erased. ${hint}`);
}
