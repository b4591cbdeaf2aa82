import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';

const DRAFTS = '.drafts';

/** Writes a draft and renames it, so that a crash never leaves half a file under its name. */
export async function writeWhole(file: string, bytes: Buffer): Promise<void> {
  const draft = `${draftPrefix(file)}${randomUUID()}`;
  await fs.mkdir(path.dirname(draft), { recursive: true, mode: 0o700 });
  try {
    await fs.writeFile(draft, bytes, { mode: 0o600, flush: true });
    await fs.rename(draft, file);
  } finally {
    await fs.rm(draft, { force: true });
  }
  await flushNameOf(file);
}

/** A file's name is durable only once its folder is flushed too. */
export async function flushNameOf(file: string): Promise<void> {
  const folder = await fs.open(path.dirname(file));
  await folder.sync().finally(() => folder.close());
}

export function readIfPresent(file: string): Promise<Buffer | undefined> {
  return fs.readFile(file).catch(ignoreMissing);
}

/** Empty if there is no such folder. */
export async function namesIn(folder: string): Promise<string[]> {
  return (await fs.readdir(folder).catch(ignoreMissing)) ?? [];
}

/** Also removes any draft of the file that a crash left behind. */
export async function removeWithDrafts(file: string): Promise<void> {
  const prefix = draftPrefix(file);
  const folder = path.dirname(prefix);
  const drafts = (await namesIn(folder))
    .map((name) => path.join(folder, name))
    .filter((draft) => draft.startsWith(prefix));
  await Promise.all([file, ...drafts].map((each) => fs.rm(each, { force: true })));
}

function draftPrefix(file: string): string {
  return path.join(path.dirname(file), DRAFTS, `${path.basename(file)}.`);
}

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  return undefined;
}
