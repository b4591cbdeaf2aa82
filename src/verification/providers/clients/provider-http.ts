import { AnswerTooLarge, NoAnswerInTime } from '../../../platform/egress/egress-client.js';
import type { Answer, Outage } from '../provider.js';
import { unavailable } from './answers.js';
import type { Egress } from './client-definition.js';
import { Fields } from './fields.js';

/** Room for a record with a photograph and a signature in it. */
const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

/** Those that are undefined are left out. */
export type Inputs = Record<string, string | undefined>;

export interface Call {
  method: 'GET' | 'POST';
  path: string;
  /** The query string of a GET, or the JSON body of a POST. */
  inputs: Inputs;
}

export interface Reply {
  status: number;
  /** Has no fields if the body was not a JSON object. */
  body: Fields;
}

/** Makes one request. An error may quote the URL, and so an identifier: only its kind is kept. */
export class ProviderHttp {
  constructor(
    private readonly egress: Egress,
    private readonly baseUrl: string,
    private readonly credentials: Record<string, string>,
  ) {}

  async ask<Found>(
    call: Call,
    signal: AbortSignal,
    interpret: (reply: Reply) => Answer<Found>,
  ): Promise<Answer<Found>> {
    const isPost = call.method === 'POST';
    const headers: Record<string, string> = { ...this.credentials, Accept: 'application/json' };
    if (isPost) headers['Content-Type'] = 'application/json';

    try {
      const { status, body } = await this.egress.send({
        method: call.method,
        url: this.url(call.path, isPost ? {} : call.inputs),
        headers,
        body: isPost ? JSON.stringify(call.inputs) : undefined,
        signal,
        maxBytes: MAX_ANSWER_BYTES,
      });
      return interpret({ status, body: new Fields(parseJson(body)) });
    } catch (error) {
      return unavailable(signal.aborted ? 'timeout' : outageOfError(error));
    }
  }

  private url(path: string, query: Inputs): string {
    // Always joined by a slash, so that no path can change the host that gets the key.
    const url = new URL(`${this.baseUrl.replace(/\/$/, '')}/${path.replace(/^\//, '')}`);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, value);
    }
    return url.href;
  }
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

function outageOfError(error: unknown): Outage {
  if (error instanceof NoAnswerInTime) return 'timeout';
  return error instanceof AnswerTooLarge ? 'unreadable' : 'down';
}
