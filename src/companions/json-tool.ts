import type { Static, TObject } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import type { AnyAgentTool } from "openclaw/plugin-sdk/plugin-entry";
import { jsonResult } from "openclaw/plugin-sdk/tool-results";
import { messageOf } from "../errors.ts";

export interface ToolSpec<Schema extends TObject> {
  name: string;
  label: string;
  description: string;
  parameters: Schema;
}

/** A tool that answers with one block of JSON. Bad parameters and throws become `{ error }`. */
export function jsonTool<Schema extends TObject>(
  spec: ToolSpec<Schema>,
  run: (params: Static<Schema>, signal?: AbortSignal) => Promise<object>,
): AnyAgentTool {
  return {
    ...spec,
    async execute(_callId, params, signal) {
      try {
        const wrong = Value.Errors(spec.parameters, params ?? {}).First();
        if (wrong) throw new Error(`${wrong.path.slice(1) || "parameters"}: ${wrong.message}.`);
        return jsonResult(await run((params ?? {}) as Static<Schema>, signal));
      } catch (error) {
        return jsonResult({ error: messageOf(error) });
      }
    },
  };
}
