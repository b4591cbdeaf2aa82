import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import { Semaphore } from 'async-mutex';
import { SECOND_MS } from '../../platform/time/durations.js';

const TIME_LIMIT_SECONDS = 20;
const AT_ONCE = 2;

export interface XsdTask {
  xsd: string;
  /** Without it, the schema is only compiled. */
  xml?: string;
}

export interface Complaint {
  line: number;
  message: string;
}

/** A schema is a tenant's file, and can be made to run for ever, so it gets a thread and a limit. */
@Injectable()
export class XsdCheck {
  private readonly turns = new Semaphore(AT_ONCE);

  complaints(task: XsdTask): Promise<Complaint[]> {
    return this.turns.runExclusive(() => runInThread(task));
  }
}

async function runInThread(task: XsdTask): Promise<Complaint[]> {
  const worker = new Worker(new URL('./xsd-worker.js', import.meta.url), { workerData: task });
  const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * SECOND_MS);
  try {
    const [complaints] = (await once(worker, 'message', { signal })) as [Complaint[]];
    return complaints;
  } catch (error) {
    if (!signal.aborted) throw error;
    return [{ line: 0, message: `It took longer than ${TIME_LIMIT_SECONDS} seconds to apply.` }];
  } finally {
    await worker.terminate();
  }
}
