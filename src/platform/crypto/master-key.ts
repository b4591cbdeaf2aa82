import { hkdfSync, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Settings } from '../config/settings.js';
import { codeOf } from '../operator-error.js';
import { randomToken } from './tokens.js';

export function masterKeyFile(settings: Settings): string {
  return path.join(settings.dataDir, 'master.key');
}

/** The key from `MASTER_KEY`, else from the data folder. Either holds the same text. */
export function findMasterKey(settings: Settings): Buffer | undefined {
  if (settings.masterKey) return derive(settings.masterKey);
  const file = masterKeyFile(settings);
  return fs.existsSync(file) ? readKey(file) : undefined;
}

/** When two processes race to make the file, both end up with the winner's key. */
export function generateMasterKey(settings: Settings): Buffer {
  const file = masterKeyFile(settings);
  const draft = `${file}.${randomUUID()}`;
  fs.mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  fs.writeFileSync(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
  try {
    fs.linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    fs.rmSync(draft);
  }
  return readKey(file);
}

function readKey(file: string): Buffer {
  return derive(fs.readFileSync(file, 'utf8').trim());
}

function derive(text: string): Buffer {
  return Buffer.from(hkdfSync('sha256', text, '', 'maigadi master key', 32));
}
