import fs from 'node:fs';

export default async function globalTeardown() {
  await globalThis.testDatabase?.close();
  fs.rmSync(process.env.TEST_ROOT, { recursive: true, force: true, maxRetries: 5 });
}
