import dns from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { Injectable } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { egressProblem, isAllowedHost, isPublicAddress } from './egress-policy.js';
import { readBounded } from './read-bounded.js';

export const EGRESS_TIMEOUT_MS = 15_000;

type Resolve = (
  host: string,
  options: dns.LookupOptions & { all: true },
) => Promise<dns.LookupAddress[]>;

/** Checks the addresses that are then connected to, so a name cannot change its answer in between. */
export function publicOnlyLookup(resolve: Resolve = dns.promises.lookup): LookupFunction {
  return (host, options, done) => {
    resolve(host, { ...options, all: true }).then(
      (found) => {
        const [first] = found;
        if (!first || !found.every(({ address }) => isPublicAddress(address))) {
          done(new Error('The host does not resolve to a public address.'), []);
        } else if (options.all) done(null, found);
        else done(null, first.address, first.family);
      },
      (error: Error) => done(error, []),
    );
  };
}

export interface EgressRequest {
  method: 'GET' | 'POST';
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** Ends the request sooner than the client's own limit would. */
  signal: AbortSignal;
  maxBytes: number;
}

export interface EgressResponse {
  status: number;
  body: Buffer;
}

export interface EgressReceipt {
  status: number;
  /** The header, as it came. */
  retryAfter: string | undefined;
}

export class NoAnswerInTime extends Error {
  constructor() {
    super('No answer in time.');
  }
}

export class AnswerTooLarge extends Error {
  constructor() {
    super('The answer is too large.');
  }
}

/** The one way out to a URL that a tenant gave. It follows no redirect. */
@Injectable()
export class EgressClient {
  constructor(private readonly settings: Settings) {}

  /** Reads no body of the answer. It rejects if there is none in time. */
  post(url: string, headers: Record<string, string>, body: string): Promise<EgressReceipt> {
    return this.exchange({ method: 'POST', url, headers, body }, (response) =>
      Promise.resolve({
        status: response.statusCode ?? 0,
        retryAfter: response.headers['retry-after'],
      }),
    );
  }

  /** Gives the whole answer. It rejects if that is late, cut short or too large. */
  send(request: EgressRequest): Promise<EgressResponse> {
    return this.exchange(request, async (response) => {
      const body = await readBounded(response, request.maxBytes);
      if (!body) throw new AnswerTooLarge();
      return { status: response.statusCode ?? 0, body };
    });
  }

  private async exchange<Result>(
    request: Pick<EgressRequest, 'method' | 'url' | 'headers' | 'body'> & { signal?: AbortSignal },
    read: (response: http.IncomingMessage) => Promise<Result>,
  ): Promise<Result> {
    const allowedHosts = this.settings.egressAllowHosts;
    const problem = egressProblem(request.url, allowedHosts);
    if (problem) throw new Error(`The URL ${problem}.`);
    if (request.signal?.aborted) throw new NoAnswerInTime();

    const url = new URL(request.url);
    const lookup = isAllowedHost(url, allowedHosts) ? undefined : publicOnlyLookup();
    // A plain timer, because Node 20 may collect a timeout signal that only `any` refers to.
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), EGRESS_TIMEOUT_MS);
    const signal = request.signal ? AbortSignal.any([limit.signal, request.signal]) : limit.signal;
    const { method, headers, body } = request;

    let response: http.IncomingMessage | undefined;
    try {
      response = await open(url, { method, headers, agent: false, lookup, signal }, body);
      const result = await read(response);
      // A body with no stated length seems to end well when the connection is cut.
      signal.throwIfAborted();
      return result;
    } catch (error) {
      throw signal.aborted ? new NoAnswerInTime() : error;
    } finally {
      clearTimeout(timer);
      response?.destroy();
    }
  }
}

function open(
  url: URL,
  options: http.RequestOptions,
  body?: string,
): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, options, resolve);
    request.on('error', reject);
    request.on('close', () => reject(new Error('The connection closed with no answer.')));
    request.end(body);
  });
}
