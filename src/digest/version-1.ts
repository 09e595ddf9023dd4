// Version 1 of the spool and of `evidence/` held a digest's text in place of the record.
import type { Call, Evidence, Passage } from "./evidence.ts";

/** A label and its text. The marks of cuts belong to the text. */
const SECTION = /⟦(?!cut(?: \d+)?⟧)([^⟧]*)⟧((?:[^⟦]|⟦cut(?: \d+)?⟧)*)/g;
const ROLES: [RegExp, Passage["role"]][] = [
  [/^(?:earlier )?ask/, "ask"],
  [/^earlier calls|^cut: \d+ of|^lines that/, "brief"],
  [/^said between/, "remark"],
  [/^(?:earlier|final) answer|^the (?:turn|agent) /, "answer"],
  [/^error$/, "error"],
];
const ENDINGS: [string, Evidence["ending"]][] = [
  ["⟦the turn was aborted", "aborted"],
  ["⟦the turn ended in an error", "error"],
  ["⟦final answer⟧", "answered"],
];

export function evidenceFromDigest(digest: string): Evidence {
  const sections = [...digest.matchAll(SECTION)].map(([, label = "", text = ""]) => ({
    label,
    text: text.trim(),
  }));
  const passages: Passage[] = [];
  const add = (role: Passage["role"], age: number, text: string, call?: Call) => {
    const isOutside = role !== "input" && (role !== "answer" || age > 0);
    passages.push({ role, age, call, isOutside, text, isCut: text.includes("⟦") });
  };
  for (const [index, { label, text }] of sections.entries()) {
    const [, number, tool] = /^call (\d+): (.*)/.exec(label) ?? [];
    const role = ROLES.find(([pattern]) => pattern.test(label))?.[1];
    if (role) add(role, Number(label.startsWith("earlier")), text);
    if (!tool) continue;
    const { label: outcome = "", text: result = "" } = sections[index + 1] ?? {};
    const call = { number: Number(number), tool, outcome, isOk: /^ok\b/.test(outcome) };
    add("input", 0, text, call);
    add("result", 0, result, call);
  }
  const shown = passages.filter(({ role }) => role === "input").length;
  return {
    ending: ENDINGS.find(([label]) => digest.includes(label))?.[1] ?? "silent",
    images: Number(/⟦ask, with (\d+)/.exec(digest)?.[1] ?? 0),
    calls: Number(/⟦cut: \d+ of the (\d+)/.exec(digest)?.[1] ?? shown),
    passages,
    isComplete: { turn: !digest.includes("⟦cut: the record"), session: false },
    limits: [],
    findings: [],
    doubts: [],
  };
}
