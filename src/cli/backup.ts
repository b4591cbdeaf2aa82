// These run without the application, which would migrate the database and give it keys.
import fs from 'node:fs';
import path from 'node:path';
import type { Manifest, Totals } from '../platform/backup/format.js';
import { readManifest, restoreBackup } from '../platform/backup/restore-backup.js';
import { writeBackup } from '../platform/backup/write-backup.js';
import { loadSettings } from '../platform/config/load-settings.js';
import type { Settings } from '../platform/config/settings.js';
import { openDataKeys } from '../platform/crypto/data-keys.js';
import {
  findMasterKeys,
  installMasterKey,
  masterKeyFile,
  readKeyFile,
} from '../platform/crypto/master-key.js';
import { reachDatabase } from '../platform/database/open-database.js';
import { OperatorError } from '../platform/operator-error.js';
import type { FileStore } from '../platform/storage/file-store.js';
import { openFileStore } from '../platform/storage/storage-wiring.js';

export async function backup(file: string): Promise<void> {
  const settings = loadSettings(process.env);
  const folder = path.dirname(file);
  if (fs.existsSync(file)) throw new OperatorError(`${file} exists already. Choose a new name.`);
  if (!fs.existsSync(folder)) throw new OperatorError(`There is no folder ${folder}.`);
  const totals = await withStores(settings, (url, store) => writeBackup(file, url, store));
  const keyPlace = settings.masterKey ? 'MASTER_KEY' : masterKeyFile(settings);
  console.log(`Wrote ${describe(totals)} to ${file}.`);
  console.log(`A restore also needs the key in ${keyPlace}. Keep it apart from the backup.`);
}

export async function restore(file: string, keyFile?: string): Promise<void> {
  const settings = loadSettings(process.env);
  const manifest = await readManifest(file);
  if (keyFile) await adoptKey(keyFile, manifest, settings);
  requireKey(manifest, await findMasterKeys(settings));
  const { leftOut, ...totals } = await withStores(settings, (url, store) =>
    restoreBackup({ file, manifest }, url, store),
  );
  console.log(`Restored ${describe(totals)}, as of ${manifest.takenAt}.`);
  if (leftOut.length > 0) console.log(`Left out, as not Maigadi's: ${leftOut.join(', ')}.`);
}

async function adoptKey(keyFile: string, manifest: Manifest, settings: Settings): Promise<void> {
  if (settings.masterKey) throw new OperatorError('Give MASTER_KEY or --master-key, not both.');
  const key = await readKeyFile(keyFile);
  if (key === undefined) throw new OperatorError(`There is no file ${keyFile}.`);
  requireKey(manifest, [key]);
  if ((await installMasterKey(settings, key)) !== key) {
    throw new OperatorError(`${settings.dataDir} has another master key. Choose a new DATA_DIR.`);
  }
}

function requireKey({ dataKeys, takenAt }: Manifest, masterKeys: string[]): void {
  if (openDataKeys(dataKeys, masterKeys)) return;
  const problem = masterKeys.length > 0 ? 'The master key does not open' : 'There is no key for';
  throw new OperatorError(
    `${problem} this backup. Give the master key of ${takenAt} in MASTER_KEY, ` +
      'or name its file with --master-key.',
  );
}

async function withStores<T>(
  settings: Settings,
  work: (url: string, store: FileStore) => Promise<T>,
): Promise<T> {
  const database = await reachDatabase(settings);
  try {
    return await work(database.address.url, await openFileStore(settings));
  } finally {
    await database.close();
  }
}

function describe({ rows, files }: Totals): string {
  return `${rows.toLocaleString('en')} rows and ${files.toLocaleString('en')} files`;
}
