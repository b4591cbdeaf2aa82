import type { Transaction } from '../../platform/database/generated/client.js';
import { toMajorUnits } from '../../platform/money/money.js';
import { bodyOf } from '../../transactions/transaction-presenter.js';
import type { Gap, Section } from '../goaml/checklist.js';
import { masked } from '../parties/secrets.js';
import type {
  PaymentSummary,
  Readiness,
  ReadinessItem,
  ReportValidation,
} from './readiness.responses.js';
import type { PreparedReport } from './report-preparer.js';

const FILINGS = '/api/v1/regulatory-filings';

export function toReadiness(report: PreparedReport): Readiness {
  const { checklist, parties, request } = report;
  const items = checklist.gaps.map((gap) => toItem(gap, request.caseId));
  return {
    success: true,
    ready: items.length === 0,
    items,
    warnings: [...checklist.warnings],
    validation: validationOf(report),
    parties: parties.map((party) => ({ ...party, details: masked(party.details) })),
    transactions: request.rows.map(toPaymentSummary),
  };
}

export function toPaymentSummary(row: Transaction): PaymentSummary {
  const { sender, receiver } = bodyOf(row);
  return {
    id: row.id,
    externalId: row.externalId,
    timestamp: row.occurredAt,
    amount: toMajorUnits(row.amountMinor, row.currency),
    currency: row.currency,
    senderName: sender.name,
    receiverName: receiver.name,
  };
}

function toItem({ place, message }: Gap, caseId: string | undefined): ReadinessItem {
  const { section, account = null, field } = place;
  const isAboutMoney = section === 'payments' && field !== 'transactionIds' && field !== 'currency';
  const route = isAboutMoney ? 'PATCH /api/v1/orgs/settings' : routeOf(section, caseId);
  return { section, account, field, message, route };
}

function routeOf(section: Section, caseId: string | undefined): string {
  if (section === 'settings') return `PATCH ${FILINGS}/settings`;
  if (section === 'schema') return `POST ${FILINGS}/schema`;
  if (caseId === undefined) {
    return section === 'party' ? `PUT ${FILINGS}/parties` : `POST ${FILINGS}/threshold-reports`;
  }
  const part = section === 'party' ? 'enrichment' : 'context';
  return `PUT /api/v1/cases/${caseId}/export/goaml/${part}`;
}

function validationOf({ schema, xsd }: PreparedReport): ReportValidation {
  if (!schema) {
    const message =
      'No XSD is uploaded, so only the built-in structural checks apply, and no code is checked.';
    return { method: 'structural', xsd, message };
  }
  const messages = {
    passed: `It is valid against ${schema.fileName}. Your regulator may still reject it.`,
    failed: `It is not valid against ${schema.fileName}.`,
    not_run: `It will be validated against ${schema.fileName} once nothing is missing.`,
  };
  return { method: 'xsd', xsd, message: messages[xsd] };
}
