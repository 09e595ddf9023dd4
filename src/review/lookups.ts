// What a reviewer's tools return. The host's own tools would send it a file as it is, so the plugin
// answers each call itself, from the whole file masked.
import fs from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { describeIssue, messageOf } from "../errors.ts";
import { maskFile } from "../record/secrets.ts";
import { readBounded } from "../storage/bounded-read.ts";
import { expandHome, isInside } from "../storage/files.ts";
import type { Redact } from "../turn/turn.ts";

const MAX_ANSWER_CHARS = 24_000;
const MEMORY_FILES = ["MEMORY.md", "memory/**/*.md"];
const MAX_MEMORY_FILES = 400;
const MAX_HITS = 20;
const MAX_HIT_CHARS = 400;

export interface Reach {
  workspaceDir: string;
  /** The agent may read nothing outside its workspace, and so neither may its reviewer. */
  isConfined: boolean;
  redact: Redact;
}

const count = z.coerce.number().int().positive().optional().catch(undefined);
const Lines = z.object({ path: z.string(), offset: count, limit: count });
const MemoryLines = z.object({ path: z.string(), from: count, lines: count });
const Folder = z.object({ path: z.string().nullish(), limit: count });
const Search = z.object({ query: z.string() });

/** The file behind a name and any links. Throws if it is missing or out of reach. */
async function locate(name: string, { workspaceDir, isConfined }: Reach): Promise<string> {
  const given = path.resolve(workspaceDir, expandHome(name));
  const root = await fs.realpath(workspaceDir);
  const file = await fs.realpath(given).catch((error) => {
    // Whether a file exists outside is no more the reviewer's business than what it holds.
    if (!isConfined || isInside(workspaceDir, given)) throw error;
    return given;
  });
  if (isConfined && !isInside(root, file)) throw new Error(`${name} is outside the workspace.`);
  return file;
}

async function maskedLines(name: string, reach: Reach): Promise<string[]> {
  const file = await locate(name, reach);
  const content = await readBounded(file);
  if (content === undefined || content.includes("\0"))
    throw new Error(`${name} is not a UTF-8 text file of at most 2 MiB.`);
  return maskFile([name, file], content, reach.redact).text.split("\n");
}

/** The lines that were asked for, as far as they fit, and where to go on. */
function page(lines: string[], first = 1, limit = lines.length): string {
  const asked = lines.slice(first - 1, first - 1 + limit).join("\n");
  const lineEnd = asked.lastIndexOf("\n", MAX_ANSWER_CHARS);
  const fits = asked.length <= MAX_ANSWER_CHARS;
  const shown = fits ? asked : asked.slice(0, lineEnd > 0 ? lineEnd : MAX_ANSWER_CHARS);
  const last = Math.min(lines.length, first - 1 + shown.split("\n").length);
  const range = first > lines.length ? "none" : `${first} to ${last}`;
  const cut = fits || lineEnd > 0 ? "" : ", cut short";
  return `[Lines ${range} of ${lines.length}${cut}. Secrets are masked as ***.]\n${shown.toWellFormed()}`;
}

const isMemory = (name: string): boolean =>
  MEMORY_FILES.some((pattern) => path.matchesGlob(path.normalize(name), pattern));

/** The lines of the agent's memory files that hold the most words of the query. */
async function searchMemory(query: string, reach: Reach): Promise<string> {
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(query.normalize());
  const words = [...segments].flatMap((each) =>
    each.isWordLike ? each.segment.toLowerCase() : [],
  );
  const names = await Array.fromAsync(fs.glob(MEMORY_FILES, { cwd: reach.workspaceDir }));
  // Daily notes are named by their date, so these are the latest.
  const latest = names.sort(
    (a, b) => Number(b === "MEMORY.md") - Number(a === "MEMORY.md") || b.localeCompare(a),
  );
  const hits: { score: number; text: string }[] = [];
  for (const name of latest.slice(0, MAX_MEMORY_FILES)) {
    for (const [index, line] of (await maskedLines(name, reach).catch(() => [])).entries()) {
      const score = words.filter((word) => line.toLowerCase().includes(word)).length;
      if (score > 0) hits.push({ score, text: `${name}:${index + 1}: ${line}` });
    }
  }
  const best = hits.sort((a, b) => b.score - a.score).slice(0, MAX_HITS);
  const heading = `[${best.length} of ${hits.length} lines that hold a word of the query, in ${Math.min(names.length, MAX_MEMORY_FILES)} of ${names.length} memory files.]`;
  return [heading, ...best.map(({ text }) => text.slice(0, MAX_HIT_CHARS).toWellFormed())].join(
    "\n",
  );
}

const LOOKUPS: Record<string, (params: unknown, reach: Reach) => Promise<string>> = {
  async read(params, reach) {
    const { path: name, offset, limit } = Lines.parse(params);
    return page(await maskedLines(name, reach), offset, limit);
  },
  async ls(params, reach) {
    const { path: name, limit } = Folder.parse(params);
    const entries = await fs.readdir(await locate(name ?? ".", reach), { withFileTypes: true });
    const names = entries.map((entry) => entry.name + (entry.isDirectory() ? "/" : ""));
    return page(reach.redact(names.sort().join("\n")).split("\n"), 1, limit);
  },
  async memory_get(params, reach) {
    const { path: name, from, lines } = MemoryLines.parse(params);
    if (!isMemory(name)) throw new Error(`Memory is only ${MEMORY_FILES.join(" and ")}.`);
    return page(await maskedLines(name, { ...reach, isConfined: true }), from, lines);
  },
  memory_search: (params, reach) =>
    searchMemory(Search.parse(params).query, { ...reach, isConfined: true }),
};

/** The result of one of the reviewer's calls, or why there is none. It never rejects. */
export async function lookUp(tool: string, params: unknown, reach: Reach): Promise<string> {
  try {
    return (await LOOKUPS[tool]?.(params, reach)) ?? `The reviewer may not use ${tool}.`;
  } catch (error) {
    const cause = error instanceof z.ZodError ? describeIssue(error) : messageOf(error);
    return `${tool} failed: ${reach.redact(cause)}`;
  }
}
