import type { State } from './api';

let lastReported: State['step'] | undefined;

/** Tells the framing page of each new step. The browser delivers only to a matching origin. */
export function reportToParent({ step, embedOrigins }: State): void {
  if (window.parent === window || step === lastReported) return;
  lastReported = step;
  const type = step === 'done' || step === 'expired' ? step : 'step';
  for (const origin of embedOrigins) {
    window.parent.postMessage({ source: 'maigadi', type, step }, origin);
  }
}
