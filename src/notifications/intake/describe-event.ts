import { INVESTIGATORS, LEADS } from '../../platform/http/access.js';
import { FILING_DUE, type FilingDue } from '../../platform/outbox/filing-event.js';
import type { DomainEvent } from '../../platform/outbox/outbox.js';
import {
  ALERT_CREATED,
  ALERT_ESCALATED,
  type AlertNews,
  CASE_ASSIGNED,
  CASE_CREATED,
  CASE_MENTIONED,
  CASE_SLA_BREACHED,
  CASE_STATUS_CHANGED,
  type CaseNews,
  IMPORT_ENDED,
  INTEGRATION_FAILED,
  type WorkPayloads,
} from '../../platform/outbox/work-events.js';
import { inWords } from '../../platform/text/in-words.js';
import type { Notice } from '../notice.js';

type Payloads = WorkPayloads & { [FILING_DUE]: FilingDue };
type NameOf = (userId: string | null) => string;
type Description = Pick<Notice, 'type' | 'title' | 'message' | 'path'> & Partial<Notice>;
type Describer<Payload> = (payload: Payload, nameOf: NameOf) => Description;

/** What each event says, and whom it concerns. */
const DESCRIBERS: { [Type in keyof Payloads]: Describer<Payloads[Type]> } = {
  [ALERT_CREATED]: (news) => ({
    ...aboutAlert(news),
    type: 'ALERT_CREATED',
    title: 'New alert',
    message: `An alert was opened ${findings(news)}.`,
    roles: INVESTIGATORS,
  }),
  [ALERT_ESCALATED]: (news, nameOf) => ({
    ...aboutAlert(news),
    type: 'ALERT_ESCALATED',
    title: 'Alert escalated',
    message: `${nameOf(news.actorId)} escalated an alert ${findings(news)}.`,
    actorId: news.actorId,
    roles: LEADS,
    userIds: assigneeOf(news),
  }),
  [CASE_CREATED]: (news, nameOf) => ({
    ...aboutCase(news),
    type: 'CASE_CREATED',
    title: `New case ${news.reference}`,
    message: `${nameOf(news.actorId)} opened it, with a risk score of ${Math.round(news.riskScore)}.`,
    roles: INVESTIGATORS,
  }),
  [CASE_ASSIGNED]: (news, nameOf) => ({
    ...aboutCase(news),
    type: 'CASE_ASSIGNED',
    title: `${news.reference} assigned`,
    message: `${nameOf(news.actorId)} assigned the case to ${nameOf(news.assigneeId)}.`,
    userIds: assigneeOf(news),
  }),
  [CASE_STATUS_CHANGED]: (news, nameOf) => ({
    ...aboutCase(news),
    type: 'CASE_STATUS_CHANGED',
    title: `${news.reference} changed status`,
    message: `${nameOf(news.actorId)} moved the case to ${inWords(news.status)}.`,
    roles: LEADS,
    userIds: assigneeOf(news),
  }),
  [CASE_MENTIONED]: (news, nameOf) => ({
    ...aboutCase(news),
    type: 'CASE_MENTIONED',
    title: `Mention in ${news.reference}`,
    message: `${nameOf(news.actorId)} mentioned ${news.userIds.split(',').map(nameOf).join(', ')} in a note.`,
    userIds: news.userIds.split(','),
  }),
  [CASE_SLA_BREACHED]: (news) => ({
    ...aboutCase(news),
    type: 'CASE_SLA_BREACHED',
    title: `${news.reference} is overdue`,
    message: `The case was still ${inWords(news.status)} at its SLA time.`,
    roles: news.assigneeId ? [] : LEADS,
    userIds: assigneeOf(news),
  }),
  [IMPORT_ENDED]: describeImport,
  [INTEGRATION_FAILED]: ({ integration, summary, path }) => ({
    type: 'INTEGRATION_FAILED',
    title: 'An integration is failing',
    message: summary,
    path,
    roles: LEADS,
    integration,
  }),
  [FILING_DUE]: ({ summary, path }) => ({
    type: 'FILING_DUE',
    title: 'A filing is due',
    message: summary,
    path,
    roles: INVESTIGATORS,
  }),
};

export const DESCRIBED_EVENTS: readonly string[] = Object.keys(DESCRIBERS);

export function describeEvent({ type, payload }: DomainEvent, nameOf: NameOf): Notice {
  const describe = DESCRIBERS[type as keyof Payloads] as Describer<unknown>;
  return { severity: null, actorId: null, roles: [], userIds: [], ...describe(payload, nameOf) };
}

function describeImport(run: Payloads[typeof IMPORT_ENDED], nameOf: NameOf): Description {
  const about = { path: `/imports/${run.importId}`, userIds: [run.createdById] };
  if (run.status === 'COMPLETED') {
    const message = `Rows imported: ${run.validRows}. Flagged: ${run.flaggedRows}.`;
    return { ...about, type: 'IMPORT_COMPLETED', title: 'Your import is complete', message };
  }
  return {
    ...about,
    type: 'INTEGRATION_FAILED',
    title: 'An import failed',
    message: `The import that ${nameOf(run.createdById)} started has stopped. Its page says why.`,
    roles: LEADS,
  };
}

function aboutAlert({ alertId, riskScore }: AlertNews): Pick<Notice, 'path' | 'severity'> {
  return { path: `/alerts/${alertId}`, severity: Math.round(riskScore) };
}

function aboutCase(news: CaseNews): Pick<Notice, 'path' | 'severity' | 'actorId'> {
  const { caseId, riskScore, actorId } = news;
  return { path: `/cases/${caseId}`, severity: Math.round(riskScore), actorId };
}

function findings({ riskScore, controlName }: AlertNews): string {
  const score = `with a risk score of ${Math.round(riskScore)}`;
  return controlName ? `for “${controlName}”, ${score}` : score;
}

function assigneeOf({ assigneeId }: { assigneeId: string | null }): string[] {
  return assigneeId ? [assigneeId] : [];
}
