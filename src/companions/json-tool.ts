import type { Static, TObject } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import type { AnyAgentTool } from "openclaw/plugin-sdk/plugin-entry";
import { textResult } from "openclaw/plugin-sdk/tool-results";
import { messageOf } from "../errors.ts";

export interface ToolSpec<Schema extends TObject> {
  name: string;
  label: string;
  description: string;
  parameters: Schema;
  /**
   * A key, at any depth, that reports on the module's own background work. It stays in the result's
   * `details` for programs. It is left out of the text, where it would read as the call's outcome.
   */
  diagnosticKey?: string;
}

/** A tool that answers with one block of JSON. Bad parameters and throws become `{ error }`. */
export function jsonTool<Schema extends TObject>(
  { diagnosticKey, ...spec }: ToolSpec<Schema>,
  run: (params: Static<Schema>, signal?: AbortSignal) => Promise<object>,
): AnyAgentTool {
  const shown = (key: string, value: unknown) => (key === diagnosticKey ? undefined : value);
  return {
    ...spec,
    async execute(_callId, params, signal) {
      try {
        const wrong = Value.Errors(spec.parameters, params ?? {}).First();
        if (wrong) throw new Error(`${wrong.path.slice(1) || "parameters"}: ${wrong.message}.`);
        const result = await run((params ?? {}) as Static<Schema>, signal);
        return textResult(JSON.stringify(result, shown, 2), result);
      } catch (error) {
        const refusal = { error: messageOf(error) };
        // On one line, which is how a failure is recognised where only a result's text is kept.
        return textResult(JSON.stringify(refusal), refusal);
      }
    },
  };
}
