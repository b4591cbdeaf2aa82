import type { Facts } from '../facts.js';
import type { Payment } from '../payment.js';
import { MIN_BASELINE_SIZE } from './baseline.js';
import type { SignalReader } from './signal.js';

/** Why the device counts as new, if it does. The caller can say that it is, never that it is not. */
export function newDeviceReason({ body }: Payment, facts: Facts): string | undefined {
  if (facts.profile.isNewDevice) {
    return 'This device has made no allowed payment from this account in 90 days; others have.';
  }
  return body.behavior?.newDeviceDetected ? 'The caller reports a new device.' : undefined;
}

export const deviceSignal: SignalReader = (payment, facts) => {
  const explanation = newDeviceReason(payment, facts);
  if (!explanation) return undefined;
  return { key: 'new_device', label: 'New device', value: true, riskPoints: 25, explanation };
};

export const payeeSignal: SignalReader = (payment, { profile }) => {
  if (!profile.isNewPayee || profile.baseline.size < MIN_BASELINE_SIZE) return undefined;
  return {
    key: 'new_payee',
    label: 'New payee',
    value: payment.receiverAccount,
    riskPoints: 10,
    explanation: 'This account has made no allowed payment to this receiver in 90 days.',
  };
};

export const channelSignal: SignalReader = ({ body }, { profile: { baseline } }) => {
  if (baseline.size < 2 * MIN_BASELINE_SIZE) return undefined;
  const channel = body.channel.toUpperCase();
  if (baseline.hasChannel(channel)) return undefined;
  return {
    key: 'new_channel',
    label: 'New channel',
    value: body.channel,
    riskPoints: 15,
    explanation: `None of this account's last ${baseline.size} allowed payments used ${channel}.`,
  };
};

/** Says so when there is too little past to compare with, so that a score of 0 does not mislead. */
export const shortHistorySignal: SignalReader = (_payment, { profile: { baseline } }) => {
  if (baseline.size >= MIN_BASELINE_SIZE) return undefined;
  return {
    key: 'short_history',
    label: 'Short history',
    value: baseline.size,
    riskPoints: 0,
    explanation: `Comparing with an account's past takes ${MIN_BASELINE_SIZE} allowed payments; it has ${baseline.size}.`,
  };
};
