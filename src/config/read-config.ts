import { Value } from "@sinclair/typebox/value";
import { ENTRY_PATH } from "../identity.ts";
import { type Config, ConfigSchema } from "./schema.ts";

/** Fills in the defaults. Throws an error that names the first setting of a wrong shape. */
export function readConfig(raw: unknown): Config {
  const config = Value.Default(ConfigSchema, Value.Clone(raw ?? {}));
  const error = Value.Errors(ConfigSchema, config).First();
  if (!error) return config as Config;
  const key = `${ENTRY_PATH}.config${error.path.replaceAll("/", ".")}`;
  throw new Error(`${key} cannot be ${JSON.stringify(error.value)}: ${error.message}.`);
}
