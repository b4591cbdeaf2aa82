import { loadSettings } from '../platform/config/load-settings.js';
import { Settings } from '../platform/config/settings.js';
import { keptKeysFolder, masterKeyFile } from '../platform/crypto/master-key.js';
import { rotateMasterKey } from '../platform/crypto/rotate-master-key.js';
import { Database } from '../platform/database/database.js';
import { reachDatabase } from '../platform/database/open-database.js';
import { requireStarted } from '../platform/database/was-started.js';
import { withApplication } from './with-application.js';

export async function rotateKey(): Promise<void> {
  const database = await reachDatabase(loadSettings(process.env));
  try {
    await requireStarted(database.address.url);
    await rotateAndReport();
  } finally {
    await database.close();
  }
}

function rotateAndReport(): Promise<void> {
  return withApplication(async (app) => {
    const settings = app.get(Settings);
    await rotateMasterKey(app.get(Database), settings);
    console.log('The master key is changed. Running instances carry on.');
    if (settings.masterKey) {
      console.log('Set MASTER_KEY to the new key everywhere, before any of them starts again.');
      console.log('Keep the old key for as long as you keep backups from before now.');
    } else {
      console.log(`The new key is in ${masterKeyFile(settings)}. Back it up.`);
      console.log(`The old one, which earlier backups need, is in ${keptKeysFolder(settings)}.`);
    }
  });
}
