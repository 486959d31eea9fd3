// Copies into one folder take turns, since each must start from what the one before it wrote.
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { bytesAt } from "./record.js";

const POLL_MS = 50;
/** Far longer than a copy takes. A stopped copy's process id may have gone to another program. */
const LONGEST_COPY_MS = 60_000;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function isAbandoned(lock: string): boolean {
  try {
    // It is empty for a moment after it is made.
    const owner = Number(bytesAt(lock));
    if (owner === process.pid || Math.abs(Date.now() - statSync(lock).mtimeMs) > LONGEST_COPY_MS) return true;
    // Signal 0 only asks whether the process is there.
    if (owner > 0) process.kill(owner, 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

export async function lockUntilExit(folder: string): Promise<void> {
  const lock = join(folder, ".glowtable-lock");
  const release = (): void => rmSync(lock, { force: true });
  mkdirSync(folder, { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, `${process.pid}`, { flag: "wx" });
      process.once("exit", release);
      return;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    if (isAbandoned(lock)) release();
    else await setTimeout(POLL_MS);
  }
}
