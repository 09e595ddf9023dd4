import { messageOf } from "../../errors.ts";
import { fenced } from "../fence.ts";
import type { Sidecar } from "./sidecar.ts";

const LISTED = 20;

function list(sidecar: Sidecar): string {
  const { artifacts, problems } = sidecar.list(LISTED);
  const lines = artifacts.map(
    ({ filename, size, modified }) => `${filename}  ${size} bytes  ${modified}`,
  );
  return [
    lines.length > 0 ? fenced(lines.join("\n")) : "There are no artifacts yet.",
    ...problems.map((problem) => `Problem:\n${fenced(problem)}`),
  ].join("\n");
}

async function read(sidecar: Sidecar, args: string): Promise<string> {
  const [, name, wanted = "1"] = /^(\S+)(?:\s+([1-9]\d*))?$/.exec(args.trim()) ?? [];
  if (!name) return "Usage: /sidecar-read FILENAME [PAGE]. /sidecar-artifacts lists the names.";
  const { filename, page, pages, content } = await sidecar.read(name, Number(wanted));
  const next =
    page < pages ? `\nPage ${page} of ${pages}. Next: /sidecar-read ${filename} ${page + 1}` : "";
  return `${filename}\n${fenced(content)}${next}`;
}

/** A command's reply. It never throws, since the host would replace the cause with a stock phrase. */
export async function answer(
  sidecar: Sidecar,
  command: "sidecar-artifacts" | "sidecar-read",
  args: string,
): Promise<string> {
  try {
    return command === "sidecar-read" ? await read(sidecar, args) : list(sidecar);
  } catch (error) {
    return messageOf(error);
  }
}
