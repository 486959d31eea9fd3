// Copies the site into someone's folder, over nothing but what an earlier copy wrote.
import { lstatSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Contents } from "./contents.js";
import { bytesAt, type EarlierCopies, lineFor, NAME_HASH, RECORD } from "./record.js";

/**
 * What stands at a file's place.
 * - `ours`: a copy wrote it, or the start of it.
 * - `doubtful`: a copy stopped there, so it is probably the start of another release's file.
 * - `changed`: a copy wrote it, and someone has changed it since.
 * - `foreign`: no copy wrote it.
 */
type Standing = "free" | "ours" | "doubtful" | "changed" | "foreign";

export interface Outcome {
  /** The files that were left alone, because they are someone's own. */
  kept: string[];
  /** Each file that was moved out of the way, with its new name. */
  moved: [file: string, to: string][];
}

const isScript = (file: string): boolean => /\.(js|wasm)$/.test(file);

/** Whether anything stands at a path, or in the way of its folder. */
const isTaken = (path: string): boolean =>
  bytesAt(dirname(path)) !== undefined || lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function standingOf(file: string, bytes: Buffer, earlier: EarlierCopies): Standing {
  if (!isTaken(join(earlier.folder, file))) return "free";
  const present = earlier.read(file);
  if (!present) return "foreign";
  if (earlier.isIntact(file) || lineFor(file, present) === lineFor(file, bytes)) return "ours";
  if (!earlier.files.includes(file)) return "foreign";
  if (present.equals(bytes.subarray(0, present.length))) return "ours";
  return file === earlier.stoppedAt() ? "doubtful" : "changed";
}

/** Scripts work only with those of the same build, so a changed one can stay only if it was made from this one. */
function fitsThisBuild(file: string, bytes: Buffer, earlier: EarlierCopies): boolean {
  const present = earlier.read(file);
  const hashes = bytes.toString("latin1").match(NAME_HASH) ?? [];
  return earlier.lines.has(lineFor(file, bytes)) && hashes.every((hash) => present?.includes(hash));
}

const someOf = (files: string[]): string => `${files.slice(0, 5).join(", ")}${files.length > 5 ? " and more" : ""}`;

/** Whenever the command is stopped, the path holds the whole of the old file or the whole of the new one. */
function replaceFile(path: string, bytes: Buffer | string): void {
  const unfinished = join(dirname(path), ".glowtable-unfinished");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(unfinished, bytes);
  renameSync(unfinished, path);
}

/** A file comes after those that it loads, so that nothing in a half-written folder asks for what is not there yet. */
const turnOf = (file: string): number => (file.endsWith(".html") ? 2 : file.includes("/") ? 0 : 1);

/** Throws, with nothing written, if the folder would not work afterwards. */
export function copySite(contents: Contents, earlier: EarlierCopies): Outcome {
  const { folder } = earlier;
  const standings = new Map([...contents].map(([file, bytes]) => [file, standingOf(file, bytes, earlier)]));
  const filesThatAre = (...wanted: Standing[]): string[] =>
    [...standings].filter(([, standing]) => wanted.includes(standing)).map(([file]) => file);

  const isOurFolder = earlier.files.length > 0;
  const inTheWay = filesThatAre("foreign").filter((file) => !isOurFolder || isScript(file) || file === "embed.html");
  if (inTheWay.length > 0) {
    throw new Error(
      `${folder} already has ${someOf(inTheWay)}, which a copy would overwrite. Choose a folder of its own, or move those files away. If an earlier copy wrote them, its list of files, ${RECORD}, is lost or damaged.`,
    );
  }
  const outdated = filesThatAre("changed").filter(
    (file) => isScript(file) && !fitsThisBuild(file, contents.get(file) as Buffer, earlier),
  );
  if (outdated.length > 0) {
    throw new Error(
      `Nothing was copied, because the new files would not work with your changed ${someOf(outdated)}. Move those files out of ${folder}, and copy again.`,
    );
  }

  const kept = filesThatAre("changed", "foreign");
  const written = [...contents]
    .filter(([file]) => !kept.includes(file))
    .sort(([one], [other]) => turnOf(one) - turnOf(other));
  const moved = filesThatAre("doubtful").map((file): [string, string] => [file, `${file}.${Date.now()}.old`]);
  for (const [file, to] of moved) renameSync(join(folder, file), join(folder, to));
  // First, so that a copy that is cut short can be run again.
  replaceFile(join(folder, RECORD), earlier.listWith(written.map(([file, bytes]) => lineFor(file, bytes))));
  for (const [file, bytes] of written) replaceFile(join(folder, file), bytes);
  return { kept, moved };
}
