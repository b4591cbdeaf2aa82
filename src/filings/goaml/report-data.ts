import type { FilingKind } from '../../platform/database/generated/enums.js';
import type { PartyDetails } from '../parties/party.requests.js';
import type { CodeMappings, ReportingEntity } from '../settings/settings.requests.js';
import type { Source } from './source.js';

export interface Money {
  /** A plain decimal. */
  amount: string;
  currency: string;
}

export interface PaymentSide {
  account: string;
  /** As the payment states it, if it does. */
  country: string | undefined;
  money: Money;
  isCash: boolean;
}

export interface ReportedPayment {
  id: string;
  externalId: string;
  occurredAt: Date;
  channel: string;
  location: string | undefined;
  description: string;
  /** In the local currency. Undefined when there is no rate. */
  localAmount: string | undefined;
  from: PaymentSide;
  to: PaymentSide;
}

/** What is said about the report as a whole. */
export interface Grounds {
  reportCode?: string;
  reason?: string;
  action?: string;
  indicators?: string[];
  fiuReference?: string;
}

export interface ReportData {
  kind: FilingKind;
  reference: string;
  now: Date;
  timezone: string;
  localCurrency: string;
  entity: ReportingEntity;
  codes: CodeMappings;
  grounds: Grounds;
  payments: ReportedPayment[];
  parties: Map<string, PartyDetails>;
}

/** What every part of a report is written with. */
export interface Writing {
  data: ReportData;
  entity: Source<ReportingEntity>;
  codes: Source<CodeMappings>;
  today: string;
}
