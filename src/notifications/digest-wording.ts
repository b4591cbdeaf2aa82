import type { NoticeType, Wording } from './notice.js';

const DIGESTS: Record<Exclude<NoticeType, 'TEST'>, [things: string, path?: string]> = {
  ALERT_CREATED: ['new alerts', '/alerts'],
  ALERT_ESCALATED: ['escalated alerts', '/alerts?show=ESCALATED'],
  CASE_CREATED: ['new cases', '/cases'],
  CASE_ASSIGNED: ['case assignments', '/cases'],
  CASE_STATUS_CHANGED: ['changes of case status', '/cases'],
  CASE_MENTIONED: ['mentions', '/cases'],
  CASE_SLA_BREACHED: ['overdue cases', '/cases?state=overdue'],
  INTEGRATION_FAILED: ['integration failures'],
  IMPORT_COMPLETED: ['completed imports', '/imports'],
  FILING_DUE: ['filing deadlines'],
};

interface Stored extends Wording {
  type: string;
  severity: number | null;
  eventCount: number;
}

/** A digest is stored in the words of its first event, and is worded as it is read, since it grows. */
export function wordingOf({ type, title, message, path, severity, eventCount }: Stored): Wording {
  if (eventCount === 1) return { title, message, path };
  const [things, listPath = path] = DIGESTS[type as keyof typeof DIGESTS];
  const highest = severity === null ? '' : ` The highest risk score is ${severity}.`;
  return {
    title: `Digest: ${eventCount} ${things}`,
    message: `These came too fast to be sent one by one.${highest}`,
    path: listPath,
  };
}
