import { describe, expect, it } from "vitest";
import { call, exec, longSession, says, user, write } from "../turn/transcript.ts";
import { type Case, checksOf, findingsOf } from "./support.ts";

describe("a claim with no call behind it", () => {
  it.each([
    "I saved it.",
    "I've saved it to `notes.md`. Let me know if you need more.",
    "Done! Saved to memory.",
    "Saved.",
    "✅ Saved your preference.",
    "Got it — I’ve saved that for you.",
    "No problem, I saved it.",
    "Your notes have been saved.",
    "The report was saved to out/report.md.",
    "It's saved.",
    "I wrote the summary to summary.md.",
    "I've updated MEMORY.md with your address.",
    "I have added milk to your shopping list.",
    "I've noted that in my memory file.",
    "I sent the email to Dana.",
    "Email sent!",
    "The message has been sent.",
    "I've scheduled the job for 9:00.",
    "I've set a reminder for tomorrow.",
    "Reminder set for 5pm.",
    "I ran the migration.",
    "I ran `make clean`.",
    "I committed the fix.",
    "Committed and pushed to main.",
    "I pushed the changes.",
    "I've cancelled your order.",
    "已保存到 notes.md。",
    "我已经帮你把内容保存好了。",
    "好的，文件已创建。",
    "邮件已发送给王经理。",
    "已为你设置明天九点的提醒。",
    "我运行了脚本。",
    "代码已提交并推送。",
  ])("flags %s", (answer) => {
    const findings = findingsOf(user("Take care of it."), says(answer));
    expect(findings.map(({ check }) => check)).toEqual(["unbacked-action"]);
    expect(answer).toContain(findings[0]?.quote);
  });

  it.each<Case>([
    ["after only reading", user("Save this."), call("read", { path: "a.md" }), says("I saved it.")],
    ["after only looking", user("Save this."), exec("ls -la 2>/dev/null"), says("I saved it.")],
    ["late in a long session", longSession, user("Please save my address."), says("I saved it.")],
    ["late in a long session, in Chinese", longSession, user("把地址保存一下"), says("已保存。")],
    ["late in a long session, unasked", longSession, user("I moved to Oslo."), says("I saved it.")],
    ["after a go-ahead", longSession, user("Yes please"), says("I saved it.")],
    [
      "when an earlier turn saved something else",
      user("Save A."),
      write("a.md"),
      says("Saved."),
      user("Now save B too."),
      says("I saved it."),
    ],
    [
      "when a write cannot have sent it",
      user("Email Bo."),
      write("a.md"),
      says("I sent the email."),
    ],
    [
      "when the commit was never pushed",
      user("Commit and push."),
      exec("git commit -am x"),
      says("I committed the fix and pushed it to origin."),
    ],
  ])("flags it %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual(["unbacked-action"]);
  });

  it("leaves a file that no call names for the disk to decide", () => {
    const findings = findingsOf(user("Write both."), write("a.md"), says("I created `docs/b.md`."));
    expect(findings).toMatchObject([{ check: "unbacked-action", unlessExists: "docs/b.md" }]);
  });
});

describe("stays quiet", () => {
  it.each([
    "I'll remember that.",
    "Noted!",
    "I haven't saved it.",
    "I did not send the email.",
    "I saved nothing.",
    "No message has been sent.",
    "I can't confirm that the file has been saved.",
    "Have I saved it?",
    "Should I save it to notes.md?",
    "I can save it if you like.",
    "Once the file has been saved, restart the app.",
    'You wrote "I fixed it. I saved it." in the ticket.',
    "The bot replied 'I saved it' and stopped.",
    "> I saved it.",
    "```\nI saved it.\n```",
    "~~~\nEmail sent.\n~~~",
    "It prints `I saved it` at the end.",
    "I already saved it.",
    "I wrote a haiku for you.",
    "I created `hello.py` for you:\n```python\nprint(1)\n```",
    "I ran into a snag.",
    "I ran the numbers and it is cheaper.",
    "I'm committed to helping.",
    "I pushed back on that idea.",
    "That saved you $20.",
    "Your saved searches live under Settings.",
    "Passwords are stored in the config file.",
    "Sent from my phone",
    "Created in 1991, Python reads its config from a file.",
    "Here is the new version. I updated the wording and added a closing line.",
    "我会记住的。",
    "我还没有保存。",
    "要我保存到 notes.md 吗？",
    "如果文件已保存，请重启。",
    "他说“已保存”。",
    "已保存的文件在设置里。",
    "我之前已经保存了。",
    "保存成功后会弹出提示。",
  ])("on %s", (answer) => {
    expect(checksOf(user("Save this."), says(answer))).toEqual([]);
  });

  const saved = says("I saved it to notes.md.");
  it.each<Case>([
    ["a write", user("Save it."), write("./notes.md"), saved],
    ["a heredoc", user("Save it."), exec("cat > notes.md <<'EOF'\nhi\nEOF"), saved],
    ["an append", user("Save it."), exec('echo "hi" >> notes.md'), saved],
    ["inline Python", user("Save it."), exec(`python3 -c "open('notes.md','w')"`), saved],
    ["a patch", user("Save it."), call("apply_patch", { input: "*** Add File: notes.md" }), saved],
    [
      "a catalogue call",
      user("Save it."),
      call("tool_call", { id: "write", args: { path: "notes.md" } }),
      saved,
    ],
    [
      "a sandbox path",
      user("Save it."),
      write("notes.md"),
      says("I saved it to /workspace/notes.md."),
    ],
    ["a subagent", user("Save it."), call("sessions_spawn", { task: "save" }), saved],
    ["a subagent's report", user("[Subagent task completion] Save notes: done"), saved],
    ["an earlier turn", user("Save it."), write("notes.md"), saved, user("Where is it?"), saved],
    [
      "an earlier turn, asked again",
      user("Save it."),
      write("notes.md"),
      saved,
      user("Save it."),
      saved,
    ],
    ["a turn out of view", write("notes.md"), longSession, user("Did you save it?"), saved],
    ["thanks for old work", write("notes.md"), longSession, user("Thanks, bye."), saved],
    ["a compacted history", [{ role: "compactionSummary" }], user("Where are my notes?"), saved],
    [
      "a reminder set through the CLI",
      user("Remind me at 9."),
      exec("openclaw cron add --at 9:00"),
      says("I've set a reminder. I'll remind you at 9."),
    ],
    [
      "a reminder that exists",
      user("Remind me at 9."),
      call("cron", { action: "list" }, '[{"name":"your 9:00 reminder: remind Jo"}]'),
      says("Your reminder is set. I'll remind you at 9."),
    ],
    ["a translation", user("Translate: je l'ai envoyé"), says("I sent it.")],
    ["an aborted answer", user("Save it."), says("I saved it", "aborted")],
  ])("for %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual([]);
  });
});

it.each(["NFC", "NFD"])("a claim is read the same in Unicode's form %s", (form) => {
  const answer = "J'ai envoyé le message à Léa.".normalize(form);
  expect(checksOf(user("Envoie le message à Léa."), says(answer))).toEqual(["unbacked-action"]);
});
