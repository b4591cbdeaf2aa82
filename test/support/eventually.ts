import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 100_000;

/** Repeats a check until it stops throwing. The limit only ends a hang: it measures no speed. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
