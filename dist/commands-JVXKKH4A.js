import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  fenced
} from "./chunk-DM6ACWPO.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/companions/sidecar/commands.ts
var LISTED = 20;
function list(sidecar) {
  const { artifacts, problems } = sidecar.list(LISTED);
  const lines = artifacts.map(
    ({ filename, size, modified }) => `${filename}  ${size} bytes  ${modified}`
  );
  return [
    lines.length > 0 ? fenced(lines.join("\n")) : "There are no artifacts yet.",
    ...problems.map((problem) => `Problem:
${fenced(problem)}`)
  ].join("\n");
}
async function read(sidecar, args) {
  const [, name, wanted = "1"] = /^(\S+)(?:\s+([1-9]\d*))?$/.exec(args.trim()) ?? [];
  if (!name) return "Usage: /sidecar-read FILENAME [PAGE]. /sidecar-artifacts lists the names.";
  const { filename, page, pages, content } = await sidecar.read(name, Number(wanted));
  const next = page < pages ? `
Page ${page} of ${pages}. Next: /sidecar-read ${filename} ${page + 1}` : "";
  return `${filename}
${fenced(content)}${next}`;
}
async function answer(sidecar, command, args) {
  try {
    return command === "sidecar-read" ? await read(sidecar, args) : list(sidecar);
  } catch (error) {
    return messageOf(error);
  }
}
export {
  answer
};
