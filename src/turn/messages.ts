import * as z from "zod";

const text = z.string().optional().catch(undefined);

const Block = z
  .object({ type: text, text, id: text, name: text, arguments: z.unknown().optional() })
  .catch({});

const Content = z.union([
  z.array(Block),
  z.string().transform((value): z.infer<typeof Block>[] => [{ type: "text", text: value }]),
]);

/** The host's message, read leniently: a field of an unexpected shape counts as absent. */
export const Message = z
  .object({
    role: text,
    customType: text,
    content: Content.catch([]),
    api: text,
    provider: text,
    model: text,
    stopReason: text,
    errorMessage: text,
    toolCallId: text,
    isError: z.boolean().optional().catch(undefined),
    timestamp: z.number().min(0).max(8e15).optional().catch(undefined),
    details: z.unknown().optional(),
  })
  .catch({ content: [] });
export type Message = z.infer<typeof Message>;

/** Codex gives a tool's output in a block of its own type. */
export const TEXT_BLOCKS = ["text", "toolResult"];

export function textOf(message: Message): string {
  return message.content
    .flatMap(({ type = "", text }) => (TEXT_BLOCKS.includes(type) && text ? [text] : []))
    .join("\n");
}
