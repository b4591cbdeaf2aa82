import { readBounded } from '../../platform/egress/read-bounded.js';
import { type LanguageModel, ModelFailure, type Question } from './language-model.js';
import { parseAnswer } from './parse-answer.js';

const MAX_QUESTION_CHARACTERS = 60_000;
const MAX_ANSWER_BYTES = 256 * 1024;
/** Some servers leave a reasoning model's thoughts in front of its answer. */
const THOUGHTS = /^\s*<think>[^]*?<\/think>/;

export interface ModelOptions {
  url: string;
  name: string;
  apiKey: string | undefined;
  timeoutMs: number;
}

interface Completion {
  choices?: ({ finish_reason?: unknown; message?: { content?: unknown } | null } | null)[];
}

/** Chat completions, with only the two parameters that every such server takes. */
export class OpenAiCompatibleModel implements LanguageModel {
  readonly name: string;
  private readonly url: URL;

  constructor(private readonly options: ModelOptions) {
    this.name = options.name;
    this.url = new URL(options.url);
    const base = this.url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
    this.url.pathname = `${base}/chat/completions`;
  }

  async answer({ instructions, data }: Question): Promise<string> {
    const content = JSON.stringify(data);
    if (content.length > MAX_QUESTION_CHARACTERS) {
      throw ModelFailure.unavailable('was not asked, as there is too much to send');
    }
    const messages = [
      { role: 'system', content: instructions },
      { role: 'user', content },
    ];
    return textOf(await this.post(JSON.stringify({ model: this.name, messages })));
  }

  private async post(body: string): Promise<string> {
    const { apiKey, timeoutMs } = this.options;
    const signal = AbortSignal.timeout(timeoutMs);
    const headers = {
      'content-type': 'application/json',
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    };
    try {
      // A redirect would take the question somewhere that the operator did not name.
      const request = { method: 'POST', headers, body, signal, redirect: 'manual' } as const;
      const response = await fetch(this.url, request);
      if (response.ok) return await readAnswer(response);
      await response.body?.cancel();
      throw ModelFailure.unavailable(`answered with status ${response.status}`);
    } catch (error) {
      if (error instanceof ModelFailure) throw error;
      const reason = signal.aborted ? 'did not answer in time' : 'could not be reached';
      throw ModelFailure.unavailable(reason);
    }
  }
}

async function readAnswer({ body }: Response): Promise<string> {
  if (!body) return '';
  const bytes = await readBounded(body, MAX_ANSWER_BYTES);
  if (!bytes) throw ModelFailure.unusable('is too large');
  return bytes.toString();
}

function textOf(body: string): string {
  const choice = (parseAnswer(body) as Completion | null)?.choices?.[0];
  const content = choice?.message?.content;
  if (typeof content !== 'string') throw ModelFailure.unusable('is not a chat completion');
  if (choice?.finish_reason === 'length') throw ModelFailure.unusable('was cut short');
  return content.replace(THOUGHTS, '').trim();
}
