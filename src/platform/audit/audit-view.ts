import type { Role } from '../database/generated/enums.js';

/** Telling a customer of a filing is an offence, so only those who work on filings see these. */
export const CONFIDENTIAL_ACTIONS = 'filing.';

export interface AuditAudience {
  organizationId: string;
  role: Role;
}

export function seesConfidential({ role }: AuditAudience): boolean {
  return role !== 'VIEWER';
}

/** An entry's number in a log without the hidden ones, whose gaps would otherwise give them away. */
export function renumber(sequence: number, hiddenInOrder: number[]): number {
  return sequence - (hiddenInOrder.findLastIndex((hidden) => hidden < sequence) + 1);
}
