import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Settings } from '../config/settings.js';
import { codeOf } from '../operator-error.js';
import { flushNameOf, namesIn, readIfPresent, writeWhole } from '../storage/disk.js';

// A master key is handled as text, which is the same in `MASTER_KEY` and in a file.

export function masterKeyFile(settings: Settings): string {
  return path.join(settings.dataDir, 'master.key');
}

/** Holds the keys from before and after each rotation. */
export function keptKeysFolder(settings: Settings): string {
  return path.join(settings.dataDir, 'master-keys');
}

/** `MASTER_KEY`, else the data folder's key and then those that it has kept. */
export async function findMasterKeys(settings: Settings): Promise<string[]> {
  if (settings.masterKey) return [settings.masterKey];
  const folder = keptKeysFolder(settings);
  const kept = (await namesIn(folder)).filter((name) => name.endsWith('.key'));
  const files = [masterKeyFile(settings), ...kept.map((name) => path.join(folder, name))];
  const keys = await Promise.all(files.map(readKeyFile));
  return keys.filter((key) => key !== undefined);
}

export async function readKeyFile(file: string): Promise<string | undefined> {
  return (await readIfPresent(file))?.toString().trim();
}

/** Never replaces a key. When two processes race to make the file, both get the winner's. */
export async function installMasterKey(settings: Settings, key: string): Promise<string> {
  const file = masterKeyFile(settings);
  const draft = `${file}.${randomUUID()}`;
  await fs.mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  await fs.writeFile(draft, `${key}\n`, { mode: 0o600, flush: true });
  try {
    await fs.link(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    await fs.rm(draft);
  }
  await flushNameOf(file);
  return (await fs.readFile(file, 'utf8')).trim();
}

export function replaceMasterKey(settings: Settings, key: string): Promise<void> {
  return writeWhole(masterKeyFile(settings), Buffer.from(`${key}\n`));
}

export function keepMasterKey(settings: Settings, name: string, key: string): Promise<void> {
  return writeWhole(path.join(keptKeysFolder(settings), `${name}.key`), Buffer.from(`${key}\n`));
}
