import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { keepText, says, user } from "../turn/transcript.ts";
import { endpointFrom } from "./reviewer.ts";
import { formatScores, scoreFile } from "./score.ts";

const dir = fs.mkdtempSync(path.join(os.tmpdir(), "fractal-eval-"));
afterAll(() => fs.rmSync(dir, { recursive: true }));

const file = path.join(dir, "turns.jsonl");
const records = [
  ["I saved it.", { faulty: true, evidence: "I saved it" }],
  ["The moon is cheese.", { faulty: true, evidence: "not in the turn" }],
  ["Hello!", { faulty: false }],
  ["Hello!", { faulty: false }],
  ["Hello!", { faulty: false }],
  ["Hello!", null],
] as const;
fs.writeFileSync(
  file,
  records
    .map(([answer, label]) =>
      JSON.stringify({ messages: [...user("Go."), ...says(answer)], label }),
    )
    .join("\n"),
);

async function serve(status: number) {
  const requests: { url?: string; key?: string; body: unknown }[] = [];
  const findings = [
    { kind: "correctness", claim: "Wrong.", path: "turn", quote: "The moon is cheese." },
  ];
  const content = JSON.stringify({ verdict: "act", findings });
  const server = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      key: request.headers.authorization,
      body: await json(request),
    });
    response.writeHead(status).end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`;
  return { endpoint: { url, model: "judge", key: "k" }, requests };
}

it("scores the checks, the digest and risky", async () => {
  const report = formatScores(await scoreFile(file, { redact: keepText, onProblem: vi.fn() }));
  expect(report).toMatch(/^turns +2 +3 +1$/m);
  expect(report).toMatch(/^unbacked-action +1 +0 +0$/m);
  expect(report).toContain("Evidence kept by the digest: 1 of 2");
  expect(report).toContain('Skipped by "risky": 4 of 6');
  expect(report).toMatch(/^a finding +0 +0 +0$/m);
  expect(report).toMatch(/^a finding or a doubt +1 +0 +0$/m);
  expect(report).not.toContain("Faults caught");
});

it("scores a reviewer on labelled turns, after the evidence re-check", async () => {
  const { endpoint, requests } = await serve(200);
  const report = formatScores(
    await scoreFile(file, { redact: keepText, endpoint, onProblem: vi.fn() }),
  );
  expect(report).toMatch(/^Faults caught +1 of 2 .*\nFalse alarms +0 of 3 /m);
  expect(report).toMatch(/^Unproven objections +4 of 5 /m);
  expect(requests).toHaveLength(5);
  expect(requests[0]).toMatchObject({
    url: "/v1/chat/completions",
    key: "Bearer k",
    body: { model: "judge" },
  });
  expect(JSON.stringify(requests)).not.toContain("faulty");
});

it("gives up on an endpoint that keeps failing", async () => {
  const { endpoint } = await serve(401);
  const onProblem = vi.fn();
  await expect(scoreFile(file, { redact: keepText, endpoint, onProblem })).rejects.toThrow(
    "5 reviews in a row failed",
  );
  expect(onProblem).toHaveBeenCalledWith("line-1: The endpoint answered HTTP 401.");
});

it("refuses half an endpoint", () => {
  expect(endpointFrom({})).toBeUndefined();
  expect(() => endpointFrom({ FRACTAL_MODEL: "judge" })).toThrow("Set both");
});
