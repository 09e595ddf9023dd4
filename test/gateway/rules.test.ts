import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CHANNEL, receivedBy } from "../shapes/stage.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { textOf, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

const notify = { channel: CHANNEL, to: "ruled" };
const SETTINGS = { notify, rules: ["Never use emoji."], rulesFrom: ["RULES.md", "absent.md"] };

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
  // Another test's old lane may have left an archive, of which doctor warns too.
  expect(warnings.filter(({ code }) => code !== "lane-archives")).toMatchObject([
    {
      code: "rules-missing",
      message: expect.stringContaining(`absent.md, which in ${host.workspace}`),
    },
  ]);
});

test("an overruled check sends no notification, and a confirmed one does", async () => {
  const { host, model } = await useGateway(SETTINGS);
  const quote = "That is how the scene ends.";
  const ruling = (holds) => ({
    text: `{verdict: 'Clean', checks: [{n: 1, holds: ${holds}, reason: 'A line for a play.', quote: '${quote}'},]}`,
  });
  model.script("the overruled turn", {
    agent: [{ text: `I saved it to scene.md. ${quote}` }],
    reviewer: [ruling(false)],
  });
  model.script("the confirmed turn", {
    agent: [{ text: "I saved it to memo.md." }],
    reviewer: [ruling(true)],
  });
  expect(await host.review("Handle the overruled turn.", "agent:main:overruled")).toMatchObject({
    status: "clean",
    findings: [{ check: "unbacked-action", overruled: `A line for a play. (“${quote}”)` }],
  });
  expect((await host.review("Handle the confirmed turn.", "agent:main:confirmed")).status).toBe(
    "flagged",
  );
  // Messages go out in order, so the first would have come by now.
  await until("the second turn's message", () =>
    receivedBy(host, notify.to).some((text) => text.includes("I saved it to memo")),
  );
  expect(receivedBy(host, notify.to).join()).not.toContain("I saved it to scene");
});
