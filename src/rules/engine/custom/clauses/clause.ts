import type { Facts } from '../../facts.js';
import type { PastPayment } from '../../history/past-payment.js';
import type { HistoryNeed } from '../../history/subjects.js';
import type { Payment } from '../../payment.js';
import { type Code, code } from '../../sieve/code.js';

/** Undefined when it cannot be told, for want of a rate. A missing value gives false. */
export type Verdict = boolean | undefined;

/** Why a clause came out as it did. */
export interface Evidence {
  statements: string[];
  involved: PastPayment[];
}

/** A condition, compiled. It is put into words only once its rule has fired. */
export interface Clause {
  needs: readonly HistoryNeed[];
  /** The verdicts that it can reach on a payment with no rate to the base currency. */
  withoutRate: { canHold: boolean; canFail: boolean };
  judge: (payment: Payment, facts: Facts) => Verdict;
  /** `judge` as code, for a payment with a rate. It may name `payment` and `facts`. */
  express: () => Code;
  /** Says what was seen, whether it held or failed. */
  explain: (payment: Payment, facts: Facts, evidence: Evidence) => void;
}

interface LeafParts extends Pick<Clause, 'judge' | 'explain'> {
  /** The fields and figures that it reads. */
  reads: { need?: HistoryNeed; needsRate?: boolean }[];
  /** By default, a call of `judge`. */
  express?: () => Code;
}

export function leaf({ reads, judge, express, explain }: LeafParts): Clause {
  const needsRate = reads.some((read) => read.needsRate);
  const judgeWithRate: Clause['judge'] = (payment, facts) =>
    facts.baseAmountMinor === undefined ? undefined : judge(payment, facts);
  return {
    needs: reads.flatMap((read) => read.need ?? []),
    withoutRate: { canHold: !needsRate, canFail: !needsRate },
    judge: needsRate ? judgeWithRate : judge,
    express: express ?? (() => code`${judge}(payment, facts)`),
    explain,
  };
}
