// The `maigadi` command of a checkout. It runs in this process, so signals reach it directly.
import { ensureBuilt } from './ensure-built.js';

ensureBuilt();
await import('../dist/main.js');
