import fs from "node:fs/promises";
import { decode } from "./files.ts";

export const MAX_EVIDENCE_BYTES = 2 * 1024 * 1024;

/** The bytes of a regular file of at most 2 MiB; undefined for anything else. It never blocks. */
export async function readBoundedBytes(file: string): Promise<Buffer | undefined> {
  // Never open SQLite files: closing any handle of one drops the locks that the gateway holds on it.
  if (/\.sqlite(?:-\w+)?$/.test(file)) return undefined;
  try {
    // Merely opening a device can have effects, so look first. The flag covers a FIFO swapped in.
    const stats = await fs.stat(file);
    if (!stats.isFile() || stats.size > MAX_EVIDENCE_BYTES) return undefined;
    await using handle = await fs.open(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const { buffer, bytesRead } = await handle.read({ buffer: Buffer.alloc(stats.size) });
    return buffer.subarray(0, bytesRead);
  } catch {
    return undefined;
  }
}

export async function readBounded(file: string): Promise<string | undefined> {
  const bytes = await readBoundedBytes(file);
  return bytes && decode(bytes);
}
