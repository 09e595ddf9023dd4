import { expect, test, vi } from "vitest";
import { Absent } from "../../src/surfaces/cli/client.ts";
import { forget } from "../../src/surfaces/cli/forget.ts";
import { filesHolding } from "../support/disk-search.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "./support.ts";

const session = "agent:main:main";

function open() {
  const state = openState(tempDir());
  state.add("run", { ask: "quince" });
  return { ...state, isStored: () => filesHolding(state.dir, "quince").length > 0 };
}

test("forget says what it will erase, and erases only on a yes", async () => {
  const { cli, isStored } = open();
  const unasked = await cli(forget({ session }), { width: 200 });
  expect(unasked).toMatchObject({ code: 2, stderr: expect.stringMatching(/from 1 row.*--yes/s) });
  const ask = vi.fn().mockResolvedValueOnce("").mockResolvedValueOnce("Yes");
  expect(await cli(forget({ session }), { ask })).toMatchObject({
    code: 2,
    stderr: "Nothing was erased.\n",
  });
  expect(ask.mock.calls[0][0]).toContain("1 row");
  expect(isStored()).toBe(true);
  expect((await cli(forget({ session }), { ask })).stdout).toContain("Erased");
  expect(isStored()).toBe(false);
  expect((await cli(forget({ session }))).stdout).toContain("No text of the session");
});

test("it takes exactly one target, and leaves the files of a gateway that is only slow", async () => {
  const { json, isStored } = open();
  for (const target of [{}, { session, agent: "main" }]) {
    expect(await json(forget({ ...target, yes: true }))).toMatchObject({ code: 2 });
  }
  const request = () => Promise.reject(new Absent("silent"));
  expect(await json(forget({ session, yes: true }), { request })).toMatchObject({ code: 3 });
  expect(isStored()).toBe(true);
  expect(await json(forget({ agent: "Main", yes: true }))).toMatchObject({ code: 0, rows: 1 });
});
