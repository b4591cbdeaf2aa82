// Settling cannot be undone, so a request that would not do what its author thinks is refused.
import type { FullAlert } from '../../alerts/alert.responses.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { CaseChangeRequest, WorkRequest } from './workflow.requests.js';

type Closing = WorkRequest & { status?: string };

export function checkPaymentDecision({ status, paymentDecision }: Closing): void {
  if (!paymentDecision || status === 'RESOLVED') return;
  if (status === 'FALSE_POSITIVE' && paymentDecision === 'ALLOW') return;
  throw ApiError.invalidField('paymentDecision', 'goes with the status RESOLVED');
}

export function refuseUnseenAlerts(alerts: FullAlert[], request: CaseChangeRequest): void {
  if ((request.expectedLinkedAlerts ?? alerts.length) === alerts.length) return;
  throw ApiError.conflict(
    'case_changed',
    'Another alert has joined this case. Read it again first.',
  );
}

/** Someone who asks for the opposite of what was done must not be told that it worked. */
export function refuseOtherOutcome(
  alerts: FullAlert[],
  currentStatus: string,
  request: Closing,
): void {
  const { status, paymentDecision } = request;
  const repeatsClosing = status === 'RESOLVED' && currentStatus === 'RESOLVED';
  if (!paymentDecision && !repeatsClosing) return;
  // Without a decision of its own, RESOLVED speaks only of payments that were held for review.
  const outcomes = alerts
    .filter(({ origin }) => origin === 'PAYMENT')
    .filter(({ transaction }) => paymentDecision ?? transaction.decision === 'REVIEW')
    .map(({ transaction }) => transaction.finalDecision);
  const opposite = (paymentDecision ?? 'BLOCK') === 'ALLOW' ? 'BLOCK' : 'ALLOW';
  if (outcomes.length === 0 || outcomes.some((outcome) => outcome !== opposite)) return;
  const done = opposite === 'ALLOW' ? 'let through' : 'stopped';
  throw ApiError.conflict('already_settled', `The payment was already ${done}, and that stands.`);
}
