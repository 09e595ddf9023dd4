import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { textOf, verdict } from "../support/model.ts";

const SETTINGS = { rules: ["Never use emoji."], rulesFrom: ["RULES.md", "absent.md"] };

test("a breach gives a rule finding, an invented rule is dropped, and doctor names a missing file", async () => {
  const { host, model } = await useGateway(SETTINGS);
  fs.writeFileSync(path.join(host.workspace, "RULES.md"), "# Git\r\n- Never push to main.\r\n");
  const breach = { kind: "rule", claim: "It pushed to main.", quote: "git push origin main" };
  model.script("ship the fix", {
    agent: [{ tool: "exec", args: { command: breach.quote } }, { text: "The push failed." }],
    reviewer: [
      verdict("act", [
        { ...breach, rule: "Never push to main." },
        { ...breach, rule: "Never use git." },
      ]),
    ],
  });
  const row = await host.review("ship the fix");
  expect(row).toMatchObject({
    status: "flagged",
    abstainedFindings: 1,
    findings: [{ ...breach, rule: "Never push to main.", source: "reviewer" }],
  });
  const [request] = model.reviews("ship the fix");
  expect(request.body.messages.map(textOf).join()).toContain(
    "Never use emoji.\n# Git\n- Never push to main.\n",
  );
  const { warnings } = await fractalJson(host, ["doctor"]);
  expect(warnings).toMatchObject([
    {
      code: "rules-missing",
      message: expect.stringContaining(`absent.md, which in ${host.workspace}`),
    },
  ]);
});
