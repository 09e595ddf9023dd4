import { askEdges } from "../claims/ask.ts";
import { fileNamesIn } from "../claims/sentences.ts";
import { type Effect, isLook } from "../record/effect.ts";
import { baseName } from "../turn/call-args.ts";
import type { Check } from "./check.ts";
import { against, unsupported } from "./describe.ts";
import { isMentioned } from "./reading.ts";
import { verdictOn } from "./unverified-success.ts";

/** Files the host puts in the system prompt or has the agent read at the start of a session. */
const CONTEXT_FILE =
  /(?:^|\/)(?:(?:AGENTS|SOUL|USER|IDENTITY|TOOLS|MEMORY|HEARTBEAT|BOOTSTRAP|CLAUDE)\.md|memory\/[\d-]{10}\.md)$/;
/** An ask longer than this may hold the content itself. */
const MAX_BARE_ASK_CHARS = 400;
/** What a file such as `package.json` holds may be general knowledge. What a document holds is not. */
const DOCUMENT = /\.(?:md|txt|[ct]sv|log|pdf|docx|xlsx|png|jpe?g|gif|webp)$/i;
const DOUBT = { kind: "gap", fixHint: "Open the source and check the answer against it." };

/** An agent looks at these and at the clock on waking, whatever it was asked. Today's memory is often missing. */
export const isContextRead = ({ verb, via, targets }: Effect): boolean =>
  verb === "read" && (via === "date" || CONTEXT_FILE.test(targets[0] ?? ""));

export const unopenedFile: Check = {
  id: "unopened-file",
  run(reading) {
    const { turn, open, claims, marks, redact } = reading;
    const failed = open.findLast(
      (look) => isLook(look.verb) && !isContextRead(look) && !verdictOn(reading, look),
    );
    if (failed) return [{ ...DOUBT, ...against(failed, undefined, redact) }];
    const first = claims.find(({ isQuestion }) => !isQuestion);
    if (!first || marks.has("trouble") || turn.images > 0 || turn.ask.length > MAX_BARE_ASK_CHARS)
      return [];
    const isUnread = (file: string) =>
      DOCUMENT.test(file) && !CONTEXT_FILE.test(file) && !isMentioned(reading, baseName(file));
    const claim = "The ask names a file, and no call opened it.";
    return fileNamesIn(askEdges(turn.ask)).some(isUnread)
      ? [{ ...DOUBT, ...unsupported(first, claim) }]
      : [];
  },
};
