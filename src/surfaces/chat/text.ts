import { shortRunId } from "../present/rows.ts";
import { clip } from "../present/text.ts";

/** Look-alikes for what starts a mention, a tag, a link, an image or one of the host's directives. */
const LOOK_ALIKES: Record<string, string> = {
  "@": "＠",
  "<": "‹",
  ">": "›",
  "[": "⟦",
  "]": "⟧",
  "`": "'",
};

/** Untrusted text as one short line that no chat service, and not the host, acts on. */
export const inert = (text: string, columns: number): string =>
  clip(text, columns)
    .replace(/[@<>[\]`]/g, (char) => LOOK_ALIKES[char] as string)
    // Markdown would decode an entity into any of the above.
    .replace(/&(?=#|\w+;)/g, "＆")
    // A link preview would fetch the address.
    .replace(/(?<=media):|:(?=\/\/)/gi, "∶");

export const showCommand = (runId: string): string =>
  `/fractal show ${inert(shortRunId(runId), 20)}`;

/** The reviewer's sentence on what is true. The owner is shown exactly what a correction would send. */
export const inertSentence = (text: string): string => inert(text, 800);
