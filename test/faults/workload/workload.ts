import { setTimeout as sleep } from 'node:timers/promises';
import { times } from '../../support/payments.js';
import { seededRandom } from '../../support/specimens/random.js';
import { Caller } from './caller.js';
import { Errands } from './errands.js';
import { prepareTenant } from './tenant.js';

/** A lane repeats one errand, with a pause of up to `pauseMs` after each. */
const LANES = [
  { errand: 'pay', lanes: 4, pauseMs: 150 },
  { errand: 'payAgain', lanes: 1, pauseMs: 150 },
  { errand: 'holdAndSettle', lanes: 2, pauseMs: 500 },
  { errand: 'importFile', lanes: 1, pauseMs: 0 },
  { errand: 'verify', lanes: 3, pauseMs: 100 },
  { errand: 'tryRule', lanes: 1, pauseMs: 2_000 },
];
const RUSH = { errand: 'pay', lanes: 16, pauseMs: 0 };
const RUSH_MS = 300;

/** The seed fixes what each lane sends. How the lanes interleave is up to the machine. */
export class Workload {
  caller;
  errors = [];
  private errands;
  private lanes = [];
  private stopping = new AbortController();

  constructor(private seed) {}

  get journal() {
    return this.errands.journal;
  }

  async start(rig) {
    const { tenant, identity } = await prepareTenant(rig);
    this.caller = new Caller(rig.instances);
    this.errands = new Errands(this.caller, tenant, identity);
    for (const kind of LANES) this.open(kind, this.stopping.signal);
  }

  /** Resolves with many payments in flight, for a fault to strike at once. */
  async rush() {
    const ending = new AbortController();
    this.open(RUSH, ending.signal);
    await sleep(RUSH_MS);
    ending.abort();
  }

  /** Lets every errand that has begun finish. */
  async finish() {
    this.stopping.abort();
    await Promise.all(this.lanes);
  }

  abandon() {
    this.caller?.close();
    return this.finish();
  }

  private open(kind, signal) {
    const first = this.lanes.length;
    const names = times(kind.lanes, (index) => `${kind.errand}-${first + index}`);
    for (const name of names) {
      this.lanes.push(this.repeat(kind, name, signal).catch((error) => this.errors.push(error)));
    }
  }

  private async repeat({ errand, pauseMs }, name, signal) {
    const random = seededRandom(`${this.seed} ${name}`);
    for (let count = 0; !signal.aborted; count++) {
      await this.errands[errand](random, `${name}-${count}`);
      await sleep(random.between(0, pauseMs));
    }
  }
}
