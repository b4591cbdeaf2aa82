import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/generated/client.js';
import { toMajorUnits } from '../../platform/money/money.js';
import type { Party } from '../../rules/engine/payment-body.js';
import { toPayment } from '../../rules/engine/payment.js';
import { bodyOf, evaluationOf } from '../transaction-presenter.js';
import { TransactionsService } from '../transactions.service.js';
import type { FlowAccount, FlowPayment, MoneyFlow } from './flow.responses.js';

const MAX_PAYMENTS = 100;

/** The payments that a transaction's hits name, as a graph of accounts. */
@Injectable()
export class FlowService {
  constructor(
    private readonly database: Database,
    private readonly transactions: TransactionsService,
  ) {}

  async read(organizationId: string, id: string): Promise<MoneyFlow> {
    const anchor = await this.transactions.get(organizationId, id);
    const rows = await this.involvedIn(anchor);
    return {
      transactionId: anchor.id,
      accounts: accountsOf(rows),
      payments: rows.map((row) => toFlowPayment(row, anchor)),
      truncated: involvedIds(anchor).length > MAX_PAYMENTS,
    };
  }

  /** Oldest first, with the transaction itself. */
  involvedIn(anchor: Transaction): Promise<Transaction[]> {
    const ids = involvedIds(anchor).slice(0, MAX_PAYMENTS);
    return this.database.prisma.transaction.findMany({
      where: { organizationId: anchor.organizationId, id: { in: ids } },
      orderBy: [{ occurredAt: 'asc' }, { sequence: 'asc' }],
    });
  }
}

/** Hits come most severe first, so a cut drops the payments that matter least. */
function involvedIds(anchor: Transaction): string[] {
  const named = evaluationOf(anchor).hits.flatMap((hit) => hit.transactionIds ?? []);
  return [...new Set([anchor.id, ...named])];
}

function accountsOf(rows: Transaction[]): FlowAccount[] {
  const accounts = new Map<string, FlowAccount>();
  const add = (id: string, party: Party, customerId: string | null): void => {
    accounts.set(id, {
      id,
      name: party.name,
      accountNumber: party.accountNumber,
      bankCode: party.bankCode ?? null,
      customerId: customerId ?? accounts.get(id)?.customerId ?? null,
    });
  };
  for (const row of rows) {
    const { body, isInbound } = toPayment(bodyOf(row));
    add(row.senderAccount, body.sender, isInbound ? null : row.customerId);
    add(row.receiverAccount, body.receiver, isInbound ? row.customerId : null);
  }
  return [...accounts.values()];
}

function toFlowPayment(row: Transaction, anchor: Transaction): FlowPayment {
  // The transaction completes each of its patterns, whether or not the hit names it.
  const hits = evaluationOf(anchor).hits.filter(
    ({ transactionIds: ids }) => ids && (row.id === anchor.id || ids.includes(row.id)),
  );
  return {
    id: row.id,
    externalId: row.externalId,
    from: row.senderAccount,
    to: row.receiverAccount,
    amount: toMajorUnits(row.amountMinor, row.currency),
    amountMinor: Number(row.amountMinor),
    currency: row.currency,
    timestamp: row.occurredAt,
    finalDecision: row.finalDecision,
    ruleIds: hits.map((hit) => hit.ruleId),
  };
}
