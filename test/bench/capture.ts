import { guardToolCall } from "../../src/host/lane/guard.ts";
import { ms, printTable, race, times } from "./measure.ts";
import { agentEnd, prose, turnOf } from "./turns.ts";

const SHAPES = {
  "many calls": (size) => turnOf({ calls: size / 2_500, chars: 2_500 }),
  "one result, one line": (size) => turnOf({ calls: 1, chars: size, separator: " " }),
  "one answer, one line": (size) => turnOf({ answer: prose(size, " ") }),
  "one answer, one word": (size) => turnOf({ answer: "a".repeat(size) }),
};

export default async function run(dir) {
  const history = (length) => {
    const turn = turnOf();
    const role = (n) => (n % 2 ? "assistant" : "user");
    const earlier = Array.from({ length: length - turn.length }, (_, n) => ({
      role: role(n),
      content: prose(200),
    }));
    return [...earlier, ...turn];
  };
  const jobs = [history(10), history(10_000)].map((messages) => () => agentEnd(messages, dir));
  const [short, long] = await race(jobs, 200);
  const guard = () => {
    for (let n = 0; n < 1_000; n++)
      guardToolCall("exec", { sessionKey: "agent:main:main", runId: "r" });
  };
  const [guardUs] = await race([guard], 50);
  printTable("agent_end, by the history's length (target: at most 2×)", [
    ["10 messages", "10,000 messages", "ratio", "the guard, per call"],
    [ms(short), ms(long), times(long / short), `${guardUs.toFixed(2)} µs`],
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
