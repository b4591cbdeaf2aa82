// A server holds lists and history for a long time, and must answer while V8 collects garbage.
import fs from 'node:fs';
import os from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { steerHeapGrowth } from './heap-growth.js';

const V8_FLAGS = [
  // What waits for a commit is often alive at a collection, and V8 would take it to be long-lived.
  '--no-allocation-site-pretenuring',
  // V8 would otherwise take over the main thread, so as to mark any heap within half a second.
  '--no-incremental-marking-task',
  // The frequent, short collections must not wait for a thread of low priority.
  '--no-parallel-scavenge',
  // Nor must freeing an upload's buffers: V8 would count them as kept, and mark the whole heap.
  '--no-concurrent-array-buffer-sweeping',
];

/** Linux lists a process's threads here, and gives each its own priority. */
const THREADS = '/proc/self/task';
/** They are the first that Node starts: one for V8's timers and four that do its work. */
const V8_THREADS = 5;
const NICER_BY = 15;

export function tuneRuntime(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  steerHeapGrowth();
  lowerPriorityOfV8Threads();
}

/** On two cores, four threads that mark the heap would leave little for requests and Postgres. */
function lowerPriorityOfV8Threads(): void {
  try {
    const priority = Math.min(os.getPriority() + NICER_BY, os.constants.priority.PRIORITY_LOW);
    const threads = fs.readdirSync(THREADS).map(Number);
    const startedLater = threads.filter((id) => id > process.pid).sort((a, b) => a - b);
    for (const id of startedLater.slice(0, V8_THREADS)) os.setPriority(id, priority);
  } catch {
    // Another system, or a sandbox that forbids it. Pauses are then longer, and nothing else changes.
  }
}
