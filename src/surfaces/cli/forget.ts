import { ERASABLE, type Erased } from "../forget.ts";
import { count } from "../present/figures.ts";
import type { Command } from "./commands.ts";
import { Failure } from "./failure.ts";

const HOSTS_COPY = "OpenClaw's own history is not touched, but no later review quotes it.";

const listOf = (counts: Erased): string =>
  new Intl.ListFormat("en").format(
    Object.entries(ERASABLE).flatMap(([key, noun]) =>
      counts[key as keyof Erased] > 0 ? [count(counts[key as keyof Erased], noun)] : [],
    ),
  );

type Target = { sessionKey?: string; agentId?: string };

const subjectOf = ({ sessionKey, agentId }: Target): string =>
  sessionKey ? `the session ${sessionKey}` : `the agent ${agentId}`;

export const forget =
  ({ session, agent, yes }: { session?: string; agent?: string; yes?: boolean }): Command =>
  async ({ client, screen, ask }) => {
    if (!session === !agent) throw new Failure("usage", "Give either --session KEY or --agent ID.");
    let target: Target = session ? { sessionKey: session } : { agentId: agent };
    let found = "";
    if (!yes) {
      const counted = await client.call("fractal.forget", { ...target, dryRun: true });
      target = { sessionKey: counted.sessionKey, agentId: counted.agentId };
      found = listOf(counted);
    }
    if (found) {
      const warning = `This erases the text of ${subjectOf(target)} for good, from ${found}. Rows stay, without content.`;
      if (!ask) throw new Failure("usage", `${warning} To go ahead, add --yes.`);
      const answer = await ask(`${screen.prose(warning).join("\n")}\nErase it? [y/N] `);
      if (!/^y(?:es)?$/i.test(answer.trim())) throw new Failure("usage", "Nothing was erased.");
    }
    const data = await client.call("fractal.forget", target);
    const outcome = listOf(data)
      ? `Erased the text of ${subjectOf(data)} from ${listOf(data)}.`
      : `No text of ${subjectOf(data)} is stored.`;
    return { data, lines: screen.prose(`${outcome} ${HOSTS_COPY}`) };
  };
