import path from "node:path";
import { MAX_INJECTED_CHARS } from "../../src/companions/retrac/render.ts";
import { redact } from "../../src/host/redact.ts";
import { filesIn, openResearch } from "../companions/retrac/support.ts";
import { ms, printTable, race, times } from "./measure.ts";
import { prose } from "./turns.ts";

const ROUNDS = 8;
const BRANCHES = 3;
const PAGES = 10;
const PAGE_CHARS = 4_000;
const count = (value) => value.toLocaleString("en");

/** One branch's work, none of which repeats. Returns the characters of its calls and results. */
async function explore(branch, name) {
  const urls = Array.from({ length: PAGES }, (_, n) => `https://archive.example/${name}/${n}`);
  for (const url of urls) branch.call("web_fetch", { url }, { result: prose(PAGE_CHARS) });
  await branch.reflect({
    answer: `Candidate ${name}`,
    evidence: urls.slice(0, 5).map((source, n) => ({
      fact: `Record ${name}-${n} dates the eastern span to ${1880 + n} and names its builder.`,
      source,
      verified: n % 2 ? "yes" : "no",
    })),
    conclusions: [{ text: `Archive ${name} puts the work in the 1880s.`, sources: [urls[0]] }],
    gaps: [`Whether archive ${name} holds the contract`],
    nextBranches: [`The newspapers that archive ${name} cites`],
  });
  branch.end("Done.");
  return urls.reduce((sum, url) => sum + JSON.stringify({ url }).length + PAGE_CHARS, 0);
}

export default async function run(scratch) {
  const { lead, session, dir } = openResearch(path.join(scratch, "retrac"), { redact });
  await lead.plan({ question: "When was the eastern span built, and by whom?" });
  const rows = [];
  let raw = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (let n = 0; n < BRANCHES; n++) {
      raw += await explore(lead.spawn(`${round}-${n}`), `${round}-${n}`);
    }
    await lead.plan();
    const injected = lead.context().length;
    if (injected > MAX_INJECTED_CHARS)
      throw new Error(`Round ${round} injects ${injected} characters.`);
    const stored = Object.entries(filesIn(dir))
      .filter(([name]) => name.startsWith("trajectories"))
      .reduce((sum, [, text]) => sum + text.length, 0);
    rows.push([
      round + 1,
      count(raw),
      count(stored),
      count(injected),
      times(raw / injected),
      times(stored / injected),
    ]);
  }
  printTable(`Re-TRAC, in characters (bound on the injected state: ${count(MAX_INJECTED_CHARS)})`, [
    ["rounds", "raw trajectories", "as stored", "injected", "raw / injected", "stored / injected"],
    ...rows,
  ]);

  for (let n = 0; n < BRANCHES; n++) await explore(lead.spawn(`last-${n}`), `last-${n}`);
  const result = prose(PAGE_CHARS);
  const jobs = [session("outsider"), lead.spawn("timed")].map(
    (caller) => () => caller.call("web_fetch", { url: "https://archive.example/new" }, { result }),
  );
  const [outside, inside] = await race(jobs, 200);
  printTable("Re-TRAC, checking and recording one tool call", [
    ["outside any group", "in the ninth round", "ratio"],
    [ms(outside), ms(inside), times(inside / outside)],
  ]);
}
