import type { Schemas } from '../../api/client';
import type { Detail } from '../../shared/Details';
import { inWords } from '../../shared/words';

type Hit = Schemas['WatchlistHit'];

/** A hit from a search, a payment, an alert or a verification, with what is known of the party screened. */
export interface Match {
  /** Keeps an open comparison on its hit when others arrive. */
  id: string;
  side?: Hit['side'];
  watchlistId: string;
  listType: Hit['listType'];
  list: string;
  screenedValue: string;
  screenedDetails: Detail[];
  listedValue: string;
  score: number;
  explanation: string;
  parts?: Schemas['NamePart'][];
}

export function formatScore(score: number): string {
  return score.toFixed(2);
}

export function matchesOfPayment(transaction: Schemas['TransactionDetail']): Match[] {
  return transaction.watchlistHits.map((hit) => {
    const party = hit.side === 'RECEIVER' ? transaction.receiver : transaction.sender;
    return toMatch(hit, [
      ['Party’s name', hit.matchType === 'NAME' ? null : party.name],
      ['Account', hit.matchType === 'ACCOUNT' ? null : party.accountNumber],
      ['Bank', party.bankName ?? party.bankCode],
      ['Payment', transaction.externalId],
    ]);
  });
}

/** A hit that several of the alerts share is given once. */
export function matchesOfAlerts(alerts: Schemas['AlertResponse'][]): Match[] {
  const matches = new Map<string, Match>();
  for (const { origin, payment, watchlistHits } of alerts) {
    for (const hit of watchlistHits) {
      if (matches.has(idOf(hit))) continue;
      const details: Detail[] = [
        ['Customer', payment.customerId],
        ['Payment', origin === 'PAYMENT' ? payment.externalId : null],
      ];
      matches.set(idOf(hit), toMatch(hit, details));
    }
  }
  return [...matches.values()];
}

/** A person may be both a director and an owner, and their hit is given once. */
export function matchesOfVerification(verification: Schemas['VerificationDetail']): Match[] {
  const { name, submitted, watchlistHits } = verification;
  const { date_of_birth: birthDate } = submitted as { date_of_birth?: string };
  const details: Detail[] = [
    ['Verification of', name],
    ['Born', birthDate || null],
  ];
  const matches = new Map(watchlistHits.map((hit) => [idOf(hit), toMatch(hit, details)]));
  return [...matches.values()];
}

function idOf({ watchlistId, side, matchValue }: Hit): string {
  return JSON.stringify([watchlistId, side, matchValue]);
}

function toMatch(hit: Hit, details: Detail[]): Match {
  return {
    ...hit,
    id: idOf(hit),
    screenedValue: hit.matchValue,
    screenedDetails: [
      [inWords(hit.matchType), hit.matchValue],
      ['Side', hit.side && inWords(hit.side)],
      ...details,
    ],
    explanation: hit.reason,
  };
}
