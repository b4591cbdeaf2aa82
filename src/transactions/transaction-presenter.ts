import { Injectable } from '@nestjs/common';
import type { LifecycleUpdate, Transaction } from '../platform/database/generated/client.js';
import { toMajorUnits } from '../platform/money/money.js';
import type { LifecycleStatus } from '../rules/engine/payment-body.js';
import type { TransactionRequest } from './body/transaction.request.js';
import type { StoredEvaluation } from './decision/decided-transaction.js';
import { DecisionHooks } from './decision/decision-hooks.js';
import { toEvaluationResponse } from './evaluation.responses.js';
import { SenderIdentifiers } from './sender-identifiers.js';
import type {
  AlertContext,
  LifecycleEntry,
  TransactionDetail,
  TransactionItem,
} from './transaction.responses.js';

export function bodyOf(row: Transaction): TransactionRequest {
  return row.payload as unknown as TransactionRequest;
}

export function evaluationOf(row: Transaction): StoredEvaluation {
  return row.evaluation as unknown as StoredEvaluation;
}

/** Turns stored rows into responses, with identifiers masked and each one's alert beside it. */
@Injectable()
export class TransactionPresenter {
  constructor(
    private readonly identifiers: SenderIdentifiers,
    private readonly hooks: DecisionHooks,
  ) {}

  async items(organizationId: string, rows: Transaction[]): Promise<TransactionItem[]> {
    const alerts = await this.hooks.alertFinder?.findFor(
      organizationId,
      rows.map(({ id }) => id),
    );
    return rows.map((row) => this.item(row, alerts?.get(row.id) ?? null));
  }

  async detail(row: Transaction, updates: LifecycleUpdate[]): Promise<TransactionDetail> {
    const [item] = await this.items(row.organizationId, [row]);
    const evaluation = evaluationOf(row);
    return {
      ...(item as TransactionItem),
      ...toEvaluationResponse({ ...row, evaluation }),
      facts: evaluation.facts,
      rulesetVersion: evaluation.rulesetVersion,
      ruleVersions: evaluation.hits.map(({ ruleId, version }) => ({ ruleId, version })),
      lifecycle: [firstEntry(row), ...updates.map((update) => laterEntry(update, row.currency))],
    };
  }

  private item(row: Transaction, alert: AlertContext | null): TransactionItem {
    const body = bodyOf(row);
    const baseAmountMinor = row.baseAmountMinor?.toFixed();
    return {
      ...body,
      id: row.id,
      externalId: row.externalId,
      amount: toMajorUnits(row.amountMinor, row.currency),
      amountMinor: Number(row.amountMinor),
      baseAmount: baseAmountMinor ? toMajorUnits(BigInt(baseAmountMinor), row.baseCurrency) : null,
      baseCurrency: row.baseCurrency,
      timestamp: row.occurredAt.toISOString(),
      sender: { ...body.sender, ...this.identifiers.masked(row.organizationId, row.identifiers) },
      lifecycleStatus: (row.lifecycleStatus as LifecycleStatus | null) ?? undefined,
      customerId: row.customerId,
      decision: row.decision,
      finalDecision: row.finalDecision,
      riskScore: row.riskScore,
      evaluatedAt: row.evaluatedAt,
      importId: row.importId,
      alert,
    };
  }
}

function firstEntry(row: Transaction): LifecycleEntry {
  const { lifecycleStatus = null, eventSequence = null, amount } = bodyOf(row);
  const times = { timestamp: row.occurredAt, receivedAt: row.evaluatedAt };
  return { lifecycleStatus, eventSequence, amount, ...times };
}

function laterEntry(update: LifecycleUpdate, currency: string): LifecycleEntry {
  return {
    lifecycleStatus: update.lifecycleStatus,
    eventSequence: update.eventSequence === null ? null : Number(update.eventSequence),
    amount: toMajorUnits(update.amountMinor, currency),
    timestamp: update.occurredAt,
    receivedAt: update.receivedAt,
  };
}
