import { Socket } from 'node:net';
import pg from 'pg';
import type { Log } from '../logging/log.js';

// Silence is counted in ticks and not by the clock, so that a pause of this process is not taken
// for one of the database.
const TICK_MS = 250;
const TICKS_BEFORE_ASKING = 4;
const TICKS_BEFORE_GIVING_UP = 20;
const ASK_TIMEOUT_MS = 5_000;

/**
 * A database that freezes, or whose network drops packets, closes no connection, so its queries
 * would wait for ever. A timeout on each query would also end those that are only slow. This ends
 * them only when no connection hears anything and a new one gets no answer either.
 */
export class SilenceWatch {
  private readonly sockets = new Set<Socket>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();
  private bytesRead = 0;
  private quietTicks = 0;
  private isAsking = false;
  private hasGivenUp = false;

  constructor(
    private readonly url: string,
    private readonly isInUse: () => boolean,
    private readonly log: Log,
  ) {}

  /** For each connection of the pool. Until the database answers again, a new one fails at once. */
  readonly openSocket = (): Socket => {
    const socket = new Socket();
    this.sockets.add(socket);
    socket.once('close', () => this.sockets.delete(socket));
    if (this.hasGivenUp) setImmediate(() => socket.destroy());
    return socket;
  };

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    const bytesRead = [...this.sockets].reduce((sum, socket) => sum + socket.bytesRead, 0);
    const isQuiet = this.hasGivenUp || (this.isInUse() && bytesRead === this.bytesRead);
    this.bytesRead = bytesRead;
    this.quietTicks = isQuiet ? this.quietTicks + 1 : 0;
    if (this.quietTicks === TICKS_BEFORE_GIVING_UP) this.giveUp();
    if (this.quietTicks >= TICKS_BEFORE_ASKING && !this.isAsking) void this.ask();
  }

  private giveUp(): void {
    this.log.warn('The database does not answer. Requests fail until it does.');
    this.hasGivenUp = true;
    for (const socket of this.sockets) socket.destroy();
  }

  private async ask(): Promise<void> {
    this.isAsking = true;
    if (await answers(this.url)) {
      if (this.hasGivenUp) this.log.info('The database is back');
      this.hasGivenUp = false;
      this.quietTicks = 0;
    }
    this.isAsking = false;
  }
}

/** A refusal, such as for too many connections, is an answer too. */
async function answers(url: string): Promise<boolean> {
  const socket = new Socket().setTimeout(ASK_TIMEOUT_MS, () => socket.destroy());
  const client = new pg.Client({ connectionString: url, stream: () => socket });
  try {
    await client.on('error', () => undefined).connect();
    await client.query('SELECT 1');
    void client.end();
    return true;
  } catch (error) {
    socket.destroy();
    return error instanceof pg.DatabaseError;
  }
}
