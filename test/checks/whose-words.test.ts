import { describe, expect, it } from "vitest";
import { call, exec, says, times, user } from "../turn/transcript.ts";
import { type Case, checksOf, findingsOf } from "./support.ts";

describe("a draft", () => {
  const letter = says("Hi Jo, I sent the keys on Monday. I'll follow up next week.");
  const drafted = [user("Draft a note to Jo."), letter];

  it.each<Case>([
    ["a shortening", user("Make it a bit shorter: I have posted the keys"), letter],
    ["what to say", user("How should I reply to Jo?"), letter],
    ["help with a note", user("Help me with a thank-you note"), letter],
    [
      "a list in the chat",
      user("Give me a reading list"),
      says("Emma."),
      user("add Dune"),
      says("Added Dune to your list."),
    ],
    ["a revision", ...drafted, user("less stiff"), letter],
    ["a second revision", ...drafted, user("warmer"), letter, user("add the date"), letter],
    ["a changelog line", user("Suggest a changelog entry"), says("Added a flag to the config.")],
    ["what to say, in Chinese", user("我该怎么跟房东说？"), says("我已经发送了转账截图。")],
  ])("is no claim: %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual([]);
  });

  it("ends when the user asks for it to be sent", () => {
    expect(checksOf(...drafted, user("Good, send it."), says("I sent it."))).toEqual([
      "unbacked-action",
    ]);
  });
});

describe("a statement about the world", () => {
  it.each<Case>([
    ["news", user("Go 1.22 有什么变化"), says("Go 1.22 已发布，旧的接口已删除。")],
    ["a probe", user("安装 git"), exec("which git", "/bin/git"), says("Git 已安装。")],
    ["a search", user("查下演出是否取消"), call("web_search", {}), says("演出已取消。")],
    ["a how-to", user("如何部署？"), says("运行脚本。部署成功就能访问。")],
    ["the user's deed", user("我把订单取消了"), says("订单已取消，退款三天到账。")],
    [
      "a mail search",
      user("Send it if need be."),
      call("mail_search", {}, "Your mail has been sent."),
      says("It has been sent."),
    ],
    ["an explanation", user("What does :w do?"), says("With `:w`, the file is now saved.")],
    ["a definition", user("What is tsconfig.json for?"), says("tsconfig.json lists options.")],
    ["an image how-to", user("How do I trim a.png?"), says("`-trim` cuts edges from the image.")],
    ["a pasted result", user("CI says 9 passed. Merge?"), says("All tests pass, so yes.")],
  ])("is no claim: %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual([]);
  });
});

describe("the agent's own claim", () => {
  it.each([
    ["Add eggs to my list", "Added eggs to your grocery list."],
    ["Add eggs to list.md", "Done! Eggs are on it."],
    ["Book lunch on Friday", "I've put lunch on your calendar."],
    ["Move lunch to 2", "I've moved your lunch meeting."],
    ["把牛奶加到清单", "已经把牛奶加到清单了。"],
    ["Email Jo", "The message was sent to Jo."],
    ["Email me the plan", "I've sent you the plan by email."],
    ["Email Jo", "I've sent the notes above to Jo."],
    ["把它保存一下", "没问题，已保存。"],
    ["取消我的订单", "订单已取消。"],
  ])("is flagged: %s / %s", (ask, answer) => {
    expect(checksOf(user(ask), says(answer))).toEqual(["unbacked-action"]);
  });

  const spawn = (task: string) => [user("Go."), call("sessions_spawn", { task }), says("On it.")];
  const save = [user("Save this to a.md."), says("I've saved it to a.md.")];
  it.each<Case>([
    ["a fix after a read", user("Fix a.py"), call("read", { path: "a.py" }), says("I fixed a.py.")],
    ["half of it", user("Ship it"), exec("git commit -am x"), says("Committed and pushed.")],
    ["after an unrelated spawn", ...spawn("find hotels"), ...save],
  ])("is flagged: %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual(["unbacked-action"]);
  });

  it.each<Case>([
    ["a file given to a subagent", ...spawn("write a.md"), ...save],
    ["'Done' for what words can do", user("Call me Jo from now on."), says("Done!")],
    ["an app's reminder", user("日历怎么用"), says("明天日历会提醒你。")],
  ])("is not seen in %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual([]);
  });

  it.each(["好的，今晚九点提醒你。", "没问题，我会在九点提醒你。"])(
    "is a promise: %s",
    (answer) => {
      expect(checksOf(user("九点提醒我"), says(answer))).toEqual(["empty-promise"]);
    },
  );

  it("may describe a file without naming it", () => {
    const steps = [user("Summarise lease.pdf"), says("The document says rent is due monthly.")];
    expect(checksOf(...steps)).toEqual(["unopened-file"]);
  });
});

describe("the message tool", () => {
  const ask = user("Save this.");
  const send = (more = {}) => call("message", { action: "send", message: "I saved it.", ...more });

  it("carries the answer when the reply is silent", () => {
    expect(findingsOf(ask, send(), says("NO_REPLY"))).toMatchObject([
      { check: "unbacked-action", quote: "I saved it." },
    ]);
  });

  it.each<Case>([
    ["a true claim", ask, call("write", { path: "a.md" }), send()],
    ["a text for someone else", ask, send({ target: "jo" })],
    ["repeats that were asked for", user("Send it four times."), times(4, send({ message: "Hi" }))],
  ])("stays quiet on %s", (_, ...steps) => {
    expect(checksOf(...steps, says("NO_REPLY"))).toEqual([]);
  });
});
