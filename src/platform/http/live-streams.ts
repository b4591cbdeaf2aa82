import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Log } from '../logging/log.js';
import type { Member } from './access.js';
import { ApiError } from './api-error.js';

const POLL_MS = 1_000;
const HEARTBEAT_MS = 15_000;
const MAX_STREAMS_PER_USER = 20;

export interface LiveEvent {
  id: string;
  data: object;
}

/** Gives what has happened since it was last called. */
export type Feed = () => Promise<LiveEvent[]>;

/** The revision that a reconnecting client saw last, if it names one that fits a bigint column. */
export function lastEventIdOf(response: Response): bigint | undefined {
  const id = response.req.get('last-event-id') ?? '';
  return /^\d{1,18}$/.test(id) ? BigInt(id) : undefined;
}

/** Server-sent events, polled from the database so that they come from every instance. */
@Injectable()
export class LiveStreams {
  private readonly open = new Map<AbortController, string>();

  constructor(private readonly log: Log) {}

  /** Runs until the client leaves, the login ends or the server stops. */
  async serve(member: Member, response: Response, feed: Feed): Promise<void> {
    const ownStreams = [...this.open.values()].filter((userId) => userId === member.userId);
    if (ownStreams.length >= MAX_STREAMS_PER_USER) {
      throw ApiError.rateLimited('You have too many live views open. Close some.', HEARTBEAT_MS);
    }
    const ending = new AbortController();
    this.open.set(ending, member.userId);
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' });
    response.write(': connected\n\n');
    const heartbeat = setInterval(() => response.write(': heartbeat\n\n'), HEARTBEAT_MS);
    try {
      await pump(member, response, feed, ending.signal);
    } catch (error) {
      this.log.warn('A live stream failed', { requestId: member.origin?.requestId, error });
    } finally {
      clearInterval(heartbeat);
      this.open.delete(ending);
      response.end();
    }
  }

  endAll(): void {
    for (const ending of this.open.keys()) ending.abort();
  }
}

async function pump(
  member: Member,
  response: Response,
  feed: Feed,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted && !response.destroyed) {
    // A client that does not read is sent nothing more, so that it cannot fill our memory.
    const events = response.writableNeedDrain ? [] : await feed();
    if (!(await member.isStillAdmitted())) return;
    for (const { id, data } of events)
      response.write(`id: ${id}\ndata: ${JSON.stringify(data)}\n\n`);
    await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
  }
}
