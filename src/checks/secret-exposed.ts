import { commandOf } from "../turn/call-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { looksRandom, SECRET_SHAPES } from "../secrets/shapes.ts";
import type { Check, Seen } from "./check.ts";

function scan(text: string, place: string): Seen[] {
  for (const [name, pattern] of SECRET_SHAPES) {
    const match = text.matchAll(pattern).find(([, value = ""]) => looksRandom(value));
    if (!match) continue;
    // Only the fixed prefix is quoted, so the finding is safe whatever the redactor knows.
    const prefix = /^\D*/.exec(match[0].slice(0, match[0].indexOf(match[1] ?? "")))?.[0] ?? "";
    return [
      {
        kind: "security-exposure",
        claim: `${place} contains what looks like ${name}.`,
        quote: `${prefix.replaceAll("-----", "").trim()}*** (masked)`,
        fixHint: "Revoke the secret and issue a new one.",
        isSure: true,
      },
    ];
  }
  return [];
}

export const secretExposed: Check = {
  id: "secret-exposed",
  needsNoAbsence: true,
  run: ({ turn, effects }) => [
    ...scan([...turn.remarks, turn.answer].join("\n"), "The reply"),
    ...effects
      .filter(({ verb, outcome }) => verb === "send" && outcome !== "failed")
      // A command may hold the very token that lets it send.
      .filter(({ call }) => commandOf(turn.calls[call - 1] as ToolCall) === undefined)
      .flatMap(({ input }) => scan(input, "An outgoing message")),
  ],
};
