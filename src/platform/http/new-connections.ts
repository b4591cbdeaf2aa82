import type { Server } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';

/** While nothing is answered, callers open yet more connections, so the work must not wait long. */
const MAX_WAIT_MS = 8;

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
    const deadlineMs = performance.now() + MAX_WAIT_MS;
    let seen = this.noticed;
    while (seen < this.accepted && performance.now() < deadlineMs) {
      seen = this.noticed = this.accepted;
      await nextTurn();
    }
  }
}
