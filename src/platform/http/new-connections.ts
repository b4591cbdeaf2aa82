import type { Server } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';

/** Callers that connect anew for each request must not hold up the work for good. */
const MAX_TURNS = 64;

/**
 * Node accepts one connection in each turn of its event loop. After a pause, callers have opened
 * many, and the turns are long with the work that gathered: the last would wait a second to be heard.
 */
@Injectable()
export class NewConnections {
  private accepted = 0;
  private noticed = 0;

  watch(server: Server): void {
    server.on('connection', () => this.accepted++);
  }

  /** Call it before long work. It lets short turns pass for as long as each brings a connection. */
  async letIn(): Promise<void> {
    let seen = this.noticed;
    for (let turns = 0; seen < this.accepted && turns < MAX_TURNS; turns++) {
      seen = this.noticed = this.accepted;
      await nextTurn();
    }
  }
}
