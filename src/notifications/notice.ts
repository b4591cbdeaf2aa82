import type { Role } from '../platform/database/generated/enums.js';

/** What a member can turn mail off for, and what a channel can carry. */
export const EVENT_TYPES = [
  'ALERT_CREATED',
  'ALERT_ESCALATED',
  'CASE_CREATED',
  'CASE_ASSIGNED',
  'CASE_STATUS_CHANGED',
  'CASE_MENTIONED',
  'INTEGRATION_FAILED',
] as const;

export const NOTICE_TYPES = [
  ...EVENT_TYPES,
  'CASE_SLA_BREACHED',
  'IMPORT_COMPLETED',
  'FILING_DUE',
  'TEST',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];
export type NoticeType = (typeof NOTICE_TYPES)[number];

/** Plain text. `message` may hold names that users chose, so each format keeps it from being markup. */
export interface Wording {
  title: string;
  message: string;
  /** A page of the console. */
  path: string;
}

/** Something that happened, in words, and whom it concerns. */
export interface Notice extends Wording {
  type: NoticeType;
  /** A risk score from 0 to 100. Null where none applies. */
  severity: number | null;
  /** Who did it, and so need not be told. */
  actorId: string | null;
  roles: readonly Role[];
  userIds: readonly string[];
  /** For a failure, what fails. */
  integration?: string;
}

/** A member who has joined. */
export interface Person {
  userId: string;
  role: Role;
  email: string;
  name: string;
}

export function isEventType(type: string): type is EventType {
  return (EVENT_TYPES as readonly string[]).includes(type);
}

export function concerns({ roles, userIds }: Notice, { role, userId }: Person): boolean {
  return roles.includes(role) || userIds.includes(userId);
}

export function isAddressedTo(notice: Notice, person: Person): boolean {
  return notice.actorId !== person.userId && concerns(notice, person);
}
