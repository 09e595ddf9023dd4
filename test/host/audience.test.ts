import { expect, test } from "vitest";
import { audienceOf } from "../../src/host/audience.ts";

const sending = (...sends) => ({ calls: sends.map((args) => ({ name: "message", args })) });
const from = (senderId, channelId = senderId) => ({ channel: "chat", channelId, senderId });

test("senders, chats and recipients each make another audience", () => {
  const audiences = [
    [from("ann"), sending()],
    [from("bo"), sending()],
    [from("bo", "club"), sending()],
    [{ ...from("bo"), channel: "mail" }, sending()],
    [{}, sending({ target: "ann" })],
    [{}, sending({ to: "bo" })],
    [{}, sending({ targets: ["ann", "bo"] })],
    [{}, sending({ target: "bo" }, { target: "ann" }, { target: "bo" })],
  ].map((args) => audienceOf("agent:main:main", ...args));
  expect(new Set(audiences.slice(0, 7)).size).toBe(7);
  expect(audiences[7]).toBe(audiences[6]);
});

test("a session for one person needs none, so its rows match those that were stored without", () => {
  expect(audienceOf("agent:main:chat:direct:u1", from("U1"), sending())).toBeUndefined();
  const web = { channel: "webchat", channelId: "agent:main:main" };
  expect(audienceOf("agent:main:main", web, sending())).toBeUndefined();
});
