import dns from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { Injectable } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { egressProblem, isAllowedHost, isPublicAddress } from './egress-policy.js';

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

/** The one way out to a URL that a tenant gave. It follows no redirect and reads no body. */
@Injectable()
export class EgressClient {
  constructor(private readonly settings: Settings) {}

  /** Gives the status of the answer. It rejects if there is none in time. */
  post(target: string, headers: Record<string, string>, body: string): Promise<number> {
    const allowedHosts = this.settings.egressAllowHosts;
    const problem = egressProblem(target, allowedHosts);
    if (problem) return Promise.reject(new Error(`The URL ${problem}.`));

    const url = new URL(target);
    const lookup = isAllowedHost(url, allowedHosts) ? undefined : publicOnlyLookup();
    const signal = AbortSignal.timeout(EGRESS_TIMEOUT_MS);
    const options = { method: 'POST', headers, agent: false, lookup, signal };
    return new Promise((resolve, reject) => {
      const request = (url.protocol === 'https:' ? https : http).request(
        url,
        options,
        (response) => {
          resolve(response.statusCode ?? 0);
          response.destroy();
        },
      );
      request.on('error', (error) =>
        reject(signal.aborted ? new Error('No answer in time.') : error),
      );
      request.on('close', () => reject(new Error('The connection closed with no answer.')));
      request.end(body);
    });
  }
}
