import { readFileSync } from "node:fs";
import { z } from "zod";
import { policyOf } from "../../src/config/policy.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { askReviewer, messageFor } from "../../src/review/ask.ts";
import type { Sources } from "../../src/review/evidence.ts";

export interface Endpoint {
  url: string;
  model: string;
  key?: string;
}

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

async function complete({ url, model, key }: Endpoint, digest: string, signal: AbortSignal) {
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
    signal,
  }).catch((error) => Promise.reject(error.cause ?? error));
  if (!response.ok) throw new Error(`The endpoint answered HTTP ${response.status}.`);
  const completion = Completion.safeParse(await response.json());
  if (!completion.success) throw new Error("The endpoint's answer is not a chat completion.");
  return completion.data.choices[0]?.message.content ?? "";
}

/** The plugin's own review, with the endpoint in the host's place. */
export async function review(endpoint: Endpoint, sources: Sources) {
  const reviewer = async ({ digest }, signal) => ({
    reviewer: "direct",
    reply: await complete(endpoint, digest, signal),
  });
  const { result, record } = await askReviewer(
    { now: Date.now, redact: (text) => text, prompt: PROMPT, reviewer },
    { digest: messageFor(sources), policy: policyOf(readConfig({})), sessionKey: "eval" },
    sources,
    new AbortController().signal,
  );
  return { ...result, ...record };
}
