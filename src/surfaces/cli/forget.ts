import { erasedList } from "../present/erased.ts";
import type { Command } from "./commands.ts";
import { Failure } from "./failure.ts";

const HOSTS_COPY = "OpenClaw's own history is not touched, but no later review quotes it.";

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
      found = erasedList(counted);
    }
    if (found) {
      const warning = `This erases the text of ${subjectOf(target)} for good, from ${found}. Rows stay, without content.`;
      if (!ask) throw new Failure("usage", `${warning} To go ahead, add --yes.`);
      const answer = await ask(`${screen.prose(warning).join("\n")}\nErase it? [y/N] `);
      if (!/^y(?:es)?$/i.test(answer.trim())) throw new Failure("usage", "Nothing was erased.");
    }
    const data = await client.call("fractal.forget", target);
    const outcome = erasedList(data)
      ? `Erased the text of ${subjectOf(data)} from ${erasedList(data)}.`
      : `No text of ${subjectOf(data)} is stored.`;
    return { data, lines: screen.prose(`${outcome} ${HOSTS_COPY}`) };
  };
