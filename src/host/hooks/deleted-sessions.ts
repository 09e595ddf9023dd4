import { isCronSessionKey, isSubagentSessionKey } from "openclaw/plugin-sdk/routing";
import { messageOf } from "../../errors.ts";
import { forget } from "../../surfaces/forget.ts";
import { runningService } from "../hub.ts";
import { isLane } from "../lane/identity.ts";
import { type Api, loggerOf } from "../sdk.ts";

/** For `forgetDeletedSessions`. */
export function registerForgetting(api: Api): void {
  api.on("session_end", async (event, context) => {
    const sessionKey = event.sessionKey ?? context.sessionKey;
    if (event.reason !== "deleted" || !sessionKey || isLane({ sessionKey })) return;
    // The host deletes these by itself once they have run, and tells us just as if a person had.
    if (isCronSessionKey(sessionKey) || isSubagentSessionKey(sessionKey)) return;
    try {
      await forget((await runningService()).stores, { sessions: [sessionKey] }, false);
    } catch (error) {
      loggerOf(api).error(
        `The deleted session ${sessionKey} was not forgotten: ${messageOf(error)} Use openclaw fractal forget.`,
      );
    }
  });
}
