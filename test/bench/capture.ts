import path from "node:path";
import { guardToolCall } from "../../src/host/lane/guard.ts";
import { exec } from "../support/package.ts";
import { median, ms, printTable, race, times } from "./measure.ts";
import { agentEnd, prose, sessionOf, turnOf } from "./turns.ts";

const heredoc = (n) => `cat > part-${n}.md <<'EOF'\n${prose(2_400)}\nEOF`;
const SHAPES = {
  "many calls": (size) => turnOf({ calls: size / 2_500, chars: 2_500 }),
  heredocs: (size) => turnOf({ calls: size / 2_500, chars: 20, command: heredoc }),
  "one result, one line": (size) => turnOf({ calls: 1, chars: size, separator: " " }),
  "one answer, one line": (size) => turnOf({ answer: prose(size, " ") }),
  "one answer, one word": (size) => turnOf({ answer: "a".repeat(size) }),
};

export default async function run(dir) {
  const [short, long] = await race([sessionOf(5, dir), sessionOf(500, dir)], 50);
  const [unseen] = await race([() => sessionOf(500, dir)()], 10);
  const guard = () => {
    for (let n = 0; n < 1_000; n++)
      guardToolCall("exec", { sessionKey: "agent:main:main", runId: "r" });
  };
  const [guardUs] = await race([guard], 50);
  printTable("agent_end, by the session's length", [
    ["5 turns", "500 turns", "ratio", "500 turns, seen for the first time", "the guard, per call"],
    [ms(short), ms(long), times(long / short), ms(unseen), `${guardUs.toFixed(2)} µs`],
  ]);

  const first = async (...args) => {
    const script = path.join(import.meta.dirname, "first-capture.ts");
    const runs = [];
    for (let n = 0; n < 5; n++)
      runs.push(Number((await exec("tsx", [script, dir, ...args])).stdout));
    return median(runs);
  };
  const [cold, warm] = [await first(), await first("warm")];
  printTable("The first agent_end in a process", [
    ["cold", "after the service's warm-up", "ratio"],
    [ms(cold), ms(warm), times(warm / cold)],
  ]);

  const plain = turnOf({ calls: 300, chars: 2_400 });
  const written = turnOf({ calls: 300, chars: 20, command: heredoc });
  const [reads, heredocs] = await race(
    [plain, written].map((messages) => () => agentEnd(messages, dir)),
    20,
  );
  printTable("agent_end, for 300 commands with 2.4 KB each", [
    ["in the output", "in a here-document", "ratio"],
    [ms(reads), ms(heredocs), times(heredocs / reads)],
  ]);

  const rows = [];
  for (const [name, build] of Object.entries(SHAPES)) {
    const sized = [1e5, 1e6, 1e7].map(build).map((messages) => () => agentEnd(messages, dir));
    const [small, medium, large] = await race(sized, 7);
    rows.push([name, ms(small), ms(medium), ms(large), times(large / medium)]);
  }
  printTable("agent_end, by the turn's size (linear is 10×)", [
    ["", "100 KB", "1 MB", "10 MB", "10 MB / 1 MB"],
    ...rows,
  ]);
}
