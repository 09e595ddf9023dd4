import { type Static, type TSchema, Type } from "@sinclair/typebox";

/** An optional key. `title` and `description` double as the Control UI's label and help. */
export const optional = <T extends TSchema>(schema: T, title: string, description: string) =>
  Type.Optional({ ...schema, title, description } as T);

/** A key with a default, so that it is always present once the config is read. */
export const setting = <T extends TSchema>(
  schema: T,
  fallback: Static<T>,
  title: string,
  description: string,
): T => ({ ...schema, default: fallback, title, description });

export function withoutDefaults<T extends Record<string, TSchema>>(fields: T): T {
  const copies = Object.entries(fields).map(([key, field]) => [key, { ...field }] as const);
  for (const [, field] of copies) Reflect.deleteProperty(field, "default");
  return Object.fromEntries(copies) as T;
}

/** `Type.Record` gives `patternProperties`, which the Control UI's form cannot edit. */
export const recordOf = <T extends TSchema>(schema: T) =>
  Type.Unsafe<Record<string, Static<T>>>(Type.Object({}, { additionalProperties: schema }));

export const oneOf = <const T extends string>(...values: T[]) =>
  Type.Union(values.map((value) => Type.Literal(value)));

/** What a module's registrations oblige the manifest to declare, whether or not it is on. */
export interface Declarations {
  /** By tool name, its entry in `toolMetadata`. */
  tools: Record<string, object>;
  slashCommands?: string[];
  contracts?: Record<string, string[]>;
}
