import { expect, test } from "vitest";
import { addressOf, rankChats } from "../../../src/surfaces/setup/chats.ts";

const direct = (channel, to, more?) => ({ channel, to, isDirect: true, ...more });
const ownersIn = (...args) =>
  rankChats(...args)
    .filter(({ isOwners }) => isOwners)
    .map(addressOf);

test("the owner's chat comes first and once, with the account that it was met on", () => {
  const seen = [
    direct("telegram", "telegram:2"),
    direct("telegram", "telegram:user:1", { accountId: "shop" }),
    direct("telegram", "2"),
  ];
  expect(rankChats(["telegram:1"], ["telegram"], seen)).toEqual([
    direct("telegram", "1", { accountId: "shop", isOwners: true }),
    direct("telegram", "2"),
  ]);
});

test("an owner who has not written yet is addressed as the channel wants", () => {
  const owners = ["Discord:7", "slack:user:U1", "matrix:@me:example.org", "signal:+1555"];
  expect(ownersIn(owners, ["discord", "slack", "matrix"], [])).toEqual([
    "discord:user:7",
    "slack:user:U1",
    "matrix:@me:example.org",
  ]);
});

test("an owner with no channel is found among the direct chats", () => {
  const seen = [direct("whatsapp", "+1666"), direct("whatsapp", "+1555")];
  expect(ownersIn(["+1555"], ["whatsapp"], seen)).toEqual(["whatsapp:+1555"]);
});

test("a wildcard, a group, and the same id on another channel make no owner's chat", () => {
  const seen = [direct("telegram", "1"), { channel: "telegram", to: "9", isDirect: false }];
  expect(
    ownersIn(
      ["*", "telegram:*", "signal:1", "9", "telegram:9", "telegram:-100"],
      ["telegram"],
      seen,
    ),
  ).toEqual([]);
});
