import type { components } from '../generated/schema';
import { offerRetry, showWaiting } from './screen';

type Schemas = components['schemas'];
export type State = Schemas['HostedState'];
export type Move = Schemas['HeadTurns']['moves'][number];

const token = location.pathname.split('/')[2] ?? '';

/** An answer that sending the same request again would not change. */
export class Refusal extends Error {
  constructor(readonly problem: Schemas['Problem']) {
    super(problem.detail);
  }
}

export function readState(): Promise<State> {
  return untilAnswered(() => request(''));
}

export function giveConsent(): Promise<State> {
  return post('/consent', 'One moment');
}

export function sendDocument(type: string, file: Blob): Promise<State> {
  return post(`/document?type=${type}`, 'Sending your document', { body: formWith(file) });
}

export function sendSelfie(file: Blob): Promise<State> {
  return post('/selfie', 'Sending your photo', { body: formWith(file) });
}

export async function askForMoves(): Promise<Move[]> {
  const { moves } = await post<Schemas['HeadTurns']>('/liveness', 'Get ready');
  return moves;
}

export function sendFrames(frames: string[]): Promise<State> {
  return post('/liveness/frames', 'Checking your head turns', {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ frames }),
  });
}

export function skipLiveness(): Promise<State> {
  return post('/liveness/skip', 'One moment');
}

function formWith(file: Blob): FormData {
  const form = new FormData();
  form.append('file', file, 'upload');
  return form;
}

function post<Answer>(path: string, waitingTitle: string, init?: RequestInit): Promise<Answer> {
  return untilAnswered(() => {
    showWaiting(waitingTitle);
    return request<Answer>(path, { method: 'POST', ...init });
  });
}

/** The request is kept, with its photos, for as long as the person is willing to retry. */
async function untilAnswered<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await offerRetry(
        'We could not connect',
        'Nothing is lost. Check your signal, then try again.',
      );
      showWaiting('One moment');
    }
  }
}

async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/v1/hosted/${token}${path}`, init);
  if (response.ok) return (await response.json()) as Answer;
  if (response.status >= 500 || response.status === 429) throw new Error('The server is busy.');
  // A proxy in front of the server may refuse in a format of its own.
  const problem = (await response.json().catch(() => ({}))) as Schemas['Problem'];
  throw new Refusal({ ...problem, status: response.status });
}
