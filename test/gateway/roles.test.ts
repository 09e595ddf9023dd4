// On a gateway with roles, each surface shows a person only the sessions that the host does.
import { expect, test } from "vitest";
import { fractalJson } from "../support/fractal-command.ts";
import { useOperators } from "../support/operators.ts";

test("an operator who is limited to their own sessions gets no other session from any surface", async () => {
  const settings = { review: "never", sidecar: { enabled: true }, proactivity: { enabled: true } };
  const { host, model, alice, bob, admin } = await useOperators(settings);
  const turns = {};
  for (const [marker, person] of Object.entries({ greengage: alice, bullace: bob })) {
    model.script(marker, { agent: [{ text: `I saved it to ${marker}.md.` }] });
    turns[marker] = await host.rowOf((await person.say(`Save a note on ${marker}.`)).runId);
  }
  const { greengage: hers, bullace: his } = turns;
  const findingId = hers.findings[0].id;

  const replies = await Promise.all([
    bob.request("fractal.status"),
    bob.request("fractal.stats"),
    bob.request("fractal.feed"),
    bob.request("fractal.feed", { sessionKey: hers.sessionKey }),
    bob.request("fractal.byRunId", { runId: hers.parentRunId }),
    bob.request("fractal.find", { id: hers.parentRunId.slice(0, 8) }),
    bob.request("fractal.dismiss", { findingId, as: "wrong" }),
    bob.request("fractal.forget", { sessionKey: hers.sessionKey }),
    bob.request("fractal.scorecard"),
  ]);
  expect(replies.map(({ ok }) => ok)).toEqual([
    true,
    true,
    true,
    false,
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(replies.at(-1).payload.groups).toMatchObject([{ turns: 1 }]);
  expect((await bob.get("/plugins/fractal/metrics")).status).toBe(403);
  expect(replies[1].payload.stats.turns).toBe(1);
  const pages = [];
  for (const query of [
    "",
    "?days=all",
    "?view=sessions",
    `?run=${hers.parentRunId}`,
    `?like=${findingId}`,
  ]) {
    for (const get of [bob.getAsTab, bob.get])
      pages.push(await (await get(`/plugins/fractal${query}`)).text());
  }
  const chats = [];
  for (const command of [
    "/fractal",
    `/fractal dismiss ${findingId} wrong`,
    `/fractal show ${findingId}`,
    "/fractal show",
    "/sidecar-artifacts",
    "/proactivity",
  ]) {
    chats.push((await bob.say(command, his.sessionKey)).text);
  }
  const events = bob.events.filter(({ event }) => event.startsWith("plugin."));
  expect(chats[1]).toContain("No run or finding");
  expect(events.map(({ payload }) => payload.runId)).toEqual([his.parentRunId]);
  // The host itself refuses a hidden session key, and repeats it in its refusal.
  for (const shown of [replies.toSpliced(3, 1), pages, chats].map((each) => JSON.stringify(each))) {
    expect(shown).toMatch(new RegExp(`bullace|${his.findings[0].id}`));
    expect(shown).not.toMatch(new RegExp(`greengage|${hers.sessionKey}`));
  }

  expect(
    (await alice.rpc("fractal.find", { id: findingId })).row.findings[0].dismissed,
  ).toBeUndefined();
  expect((await admin.rpc("fractal.feed")).rows).toHaveLength(2);
  expect(await (await admin.getAsTab("/plugins/fractal")).text()).toContain("greengage");
  expect((await fractalJson(host, ["feed"])).rows).toHaveLength(2);

  // A key can be taken again once its session is deleted.
  await host.rpc("sessions.delete", { key: hers.sessionKey });
  await host.rowOf((await bob.say("Hello.", hers.sessionKey)).runId);
  const { rows } = await bob.rpc("fractal.feed", { sessionKey: hers.sessionKey });
  expect(rows.map(({ ask }) => ask)).toEqual(["Hello."]);

  const origin = `http://127.0.0.1:${host.port}`;
  const secret = { authorization: `Bearer ${host.token}` };
  expect((await fetch(`${origin}/plugins/fractal/metrics`, { headers: secret })).status).toBe(200);
  const start = await fetch(`${origin}/console/control-ui-config.json`, {
    headers: secret,
  });
  const cookie = start.headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
  const nameless = await fetch(`${origin}/plugins/fractal`, { headers: { cookie } });
  expect([nameless.status, await nameless.text()]).toEqual([
    403,
    expect.stringContaining("did not say who"),
  ]);
});
