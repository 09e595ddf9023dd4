import { readFileSync } from "node:fs";
import { z } from "zod";
import { messageOf } from "../../src/errors.ts";
import { judge } from "../../src/review/judge.ts";
import { messageFor } from "../../src/review/ask.ts";

export interface Endpoint {
  url: string;
  model: string;
  key?: string;
}

/** `flagged`: a finding stands after the review, whether the reviewer's or code's. */
export type Review = { flagged: boolean; dropped: number; overruled: number } | { error: string };

const TIMEOUT_MS = 120_000;
const PROMPT = readFileSync(new URL("../../triage-prompt.md", import.meta.url), "utf8");
const Completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })),
});

export function endpointFrom(env: NodeJS.ProcessEnv): Endpoint | undefined {
  const { FRACTAL_MODEL_URL: url, FRACTAL_MODEL: model, FRACTAL_MODEL_KEY: key } = env;
  if (!url && !model) return undefined;
  if (!url || !model) throw new Error("Set both FRACTAL_MODEL_URL and FRACTAL_MODEL, or neither.");
  if (!/^https?:\/\//.test(url))
    throw new Error("FRACTAL_MODEL_URL must start with http:// or https://.");
  return { url, model, key };
}

async function complete({ url, model, key }: Endpoint, digest: string): Promise<string> {
  const response = await fetch(`${url.replace(/\/$/, "")}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({
      model,
      messages: [
        { role: "system", content: PROMPT },
        { role: "user", content: digest },
      ],
    }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`The endpoint answered HTTP ${response.status}.`);
  const completion = Completion.safeParse(await response.json());
  if (!completion.success) throw new Error("The endpoint's answer is not a chat completion.");
  return completion.data.choices[0]?.message.content ?? "";
}

type Shown = Parameters<typeof judge>[1];

/** A reply as the plugin would judge it. The turn's files are not here, so only the digest counts. */
export async function judgeReply(reply: string, shown: Shown): Promise<Review> {
  const judged = await judge(reply, shown, (text) => text);
  if ("error" in judged) return judged;
  const { findings, abstainedFindings: dropped = 0, checked } = judged;
  const overruled = checked.filter((finding) => finding.overruled).length;
  return { flagged: findings.length + checked.length > overruled, dropped, overruled };
}

export async function review(endpoint: Endpoint, shown: Shown): Promise<Review> {
  try {
    return await judgeReply(await complete(endpoint, messageFor(shown)), shown);
  } catch (error) {
    const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : "";
    return { error: messageOf(error) + cause };
  }
}
