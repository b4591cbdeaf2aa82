import type { Facts } from '../facts.js';
import type { Payment } from '../payment.js';
import { amountSignal } from './amount-signal.js';
import { channelSignal, deviceSignal, payeeSignal, shortHistorySignal } from './novelty-signals.js';
import {
  reportedAddressSignal,
  reportedAgeSignal,
  reportedVelocitySignal,
} from './reported-signals.js';
import type { Signal, SignalReader } from './signal.js';
import { hourSignal, paceSignal } from './timing-signals.js';

const READERS: SignalReader[] = [
  amountSignal,
  paceSignal,
  deviceSignal,
  hourSignal,
  channelSignal,
  payeeSignal,
  reportedAddressSignal,
  reportedAgeSignal,
  reportedVelocitySignal,
  shortHistorySignal,
];

export function readSignals(payment: Payment, facts: Facts): Signal[] {
  return READERS.map((read) => read(payment, facts)).filter((signal) => signal !== undefined);
}
