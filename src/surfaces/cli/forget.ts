import { ERASABLE, type Erased } from "../forget.ts";
import { count } from "../present/figures.ts";
import type { Command } from "./commands.ts";
import { Failure } from "./failure.ts";

const HOSTS_COPY =
  "OpenClaw's own history is not touched, and the review of a later turn quotes from it. To end that, reset or delete the session.";

const listOf = (counts: Erased): string =>
  new Intl.ListFormat("en").format(
    Object.entries(ERASABLE).flatMap(([key, noun]) =>
      counts[key as keyof Erased] > 0 ? [count(counts[key as keyof Erased], noun)] : [],
    ),
  );

export const forget =
  ({ session, agent, yes }: { session?: string; agent?: string; yes?: boolean }): Command =>
  async ({ client, screen, ask }) => {
    if (!session === !agent) throw new Failure("usage", "Give either --session KEY or --agent ID.");
    const target = session ? { sessionKey: session } : { agentId: agent };
    const subject = session ? `the session ${session}` : `the agent ${agent}`;
    const found = yes
      ? ""
      : listOf(await client.call("fractal.forget", { ...target, dryRun: true }));
    if (found) {
      const warning = `This erases the text of ${subject} for good, from ${found}. Rows stay, without content.`;
      if (!ask) throw new Failure("usage", `${warning} To go ahead, add --yes.`);
      const answer = await ask(`${screen.prose(warning).join("\n")}\nErase it? [y/N] `);
      if (!/^y(?:es)?$/i.test(answer.trim())) throw new Failure("usage", "Nothing was erased.");
    }
    const data = await client.call("fractal.forget", { ...target, dryRun: !yes && !found });
    const message = listOf(data)
      ? `Erased the text of ${subject} from ${listOf(data)}. ${HOSTS_COPY}`
      : `No text of ${subject} is stored. For the exact keys and ids: openclaw fractal feed --json`;
    return { data, lines: screen.prose(message) };
  };
