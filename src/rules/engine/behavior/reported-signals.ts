// What the caller says in `behavior`. It can add risk and never take any away.
import type { SignalReader } from './signal.js';

const NEW_ACCOUNT_DAYS = 7;
const HIGH_VELOCITY_SCORE = 70;

export const reportedAddressSignal: SignalReader = ({ body }) => {
  if (!body.behavior?.newIpDetected) return undefined;
  const explanation = 'The caller reports a new IP address.';
  return { key: 'new_ip', label: 'New IP address', value: true, riskPoints: 10, explanation };
};

export const reportedAgeSignal: SignalReader = ({ body }) => {
  const days = body.behavior?.accountAgeDays;
  if (days === undefined || days >= NEW_ACCOUNT_DAYS) return undefined;
  const explanation = `The caller reports an account less than ${NEW_ACCOUNT_DAYS} days old.`;
  return { key: 'new_account', label: 'New account', value: days, riskPoints: 15, explanation };
};

export const reportedVelocitySignal: SignalReader = ({ body }) => {
  const score = body.behavior?.velocityScore;
  if (score === undefined || score < HIGH_VELOCITY_SCORE) return undefined;
  return {
    key: 'reported_velocity',
    label: 'High velocity score',
    value: score,
    riskPoints: 20,
    explanation: `The caller reports a velocity score of ${score}.`,
  };
};
