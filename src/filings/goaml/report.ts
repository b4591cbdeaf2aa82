import { localDay } from '../../platform/time/instants.js';
import { Checklist, type CodeLists } from './checklist.js';
import { address, email, phones } from './contacts.js';
import { names } from './holders.js';
import type { Grounds, ReportData, Writing } from './report-data.js';
import { type Entry, Source } from './source.js';
import { transaction } from './transactions.js';
import { localDateTime } from './values.js';
import { group, leaf, serialize, type XmlDocument, type XmlNode } from './xml.js';

export const MAX_PAYMENTS = 1_000;

const ELECTRONIC_SUBMISSION = 'E';
const REPORT_CODES = {
  STR: ['strReport', 'report code of a suspicious transaction report'],
  CTR: ['ctrReport', 'report code of a currency transaction report'],
  FTR: ['ftrReport', 'report code of a foreign transfer report'],
} as const;

export interface WrittenReport {
  /** Whole only if the checklist has no gap. */
  document: XmlDocument;
  checklist: Checklist;
  reportCode: string;
}

/** Writes goAML 4.x, in the order of elements that its 5.x editions keep. Pure. */
export function writeReport(data: ReportData, codeLists: CodeLists): WrittenReport {
  const checklist = new Checklist(codeLists);
  const writing = startWriting(data, checklist);
  const { entity, codes } = writing;
  const grounds = new Source(data.grounds, { section: 'context', owner: 'Report' }, checklist);
  const [mapping, label] = REPORT_CODES[data.kind];
  const reportCode = grounds.field('reportCode', 'report code').or(codes.field(mapping, label));
  const root = group('report', [
    entity.field('rentityId', 'id that your regulator issued').text('rentity_id', 10),
    entity.field('branch', 'branch').text('rentity_branch', 255),
    leaf('submission_code', ELECTRONIC_SUBMISSION),
    reportCode.code('report_code', 'report_type'),
    leaf('entity_reference', data.reference),
    grounds.field('fiuReference', "regulator's reference").ifGiven?.text('fiu_ref_number', 255),
    leaf('submission_date', localDateTime(data.now, data.timezone)),
    localCurrency(data, checklist),
    reportingPerson(writing),
    address('location', entity.part('address'), 'business', writing),
    ...(data.kind === 'STR' ? suspicion(grounds) : []),
    ...transactions(writing),
    group('report_indicators', indicators(grounds, writing)),
  ]);
  return { document: serialize(root), checklist, reportCode: reportCode.value };
}

function startWriting(data: ReportData, checklist: Checklist): Writing {
  const section = 'settings';
  return {
    data,
    entity: new Source(data.entity, { section, owner: 'Your entity', path: 'entity' }, checklist),
    codes: new Source(data.codes, { section, owner: 'Code mappings', path: 'codes' }, checklist),
    today: localDay(data.now.getTime(), data.timezone),
  };
}

function localCurrency(data: ReportData, checklist: Checklist): XmlNode | undefined {
  // The schema takes any currency here.
  if (data.entity.address?.country === 'NG' && data.localCurrency !== 'NGN') {
    checklist.warnings.add(
      `Local amounts are in ${data.localCurrency}, your base currency, though Nigeria's is NGN.`,
    );
  }
  const source = new Source(data, { section: 'payments', owner: 'Settings' }, checklist);
  return source
    .field('localCurrency', 'base currency')
    .code('currency_code_local', 'currency_type');
}

function reportingPerson(writing: Writing): XmlNode {
  const person = writing.entity.part('reportingPerson', "reporting officer's");
  const phone = person.field('phone', 'phone number').ifGiven;
  return group('reporting_person', [
    ...names(person),
    phone && phones(phone, 'business', writing),
    email(person.field('email', 'email address'), writing),
  ]);
}

/** Schemas let both be absent, but a regulator rejects an STR without them. */
function suspicion(grounds: Source<Grounds>): (XmlNode | undefined)[] {
  return [
    grounds.field('reason', 'narrative').text('reason', 4000),
    grounds.field('action', 'action that you took').text('action', 4000),
  ];
}

function transactions(writing: Writing): (XmlNode | undefined)[] {
  const { payments } = writing.data;
  if (payments.length > 0 && payments.length <= MAX_PAYMENTS) {
    return payments.map((payment) => transaction(payment, writing));
  }
  const place = { section: 'payments', field: 'transactionIds', label: 'payments' } as const;
  writing.codes.checklist.add(
    { ...place, owner: 'Report' },
    `choose 1 to ${MAX_PAYMENTS} payments`,
  );
  return [];
}

function indicators(grounds: Source<Grounds>, { data, codes }: Writing): (XmlNode | undefined)[] {
  const write = (entry: Entry): XmlNode | undefined =>
    entry.code('indicator', 'report_indicator_type');
  if (data.kind !== 'STR') {
    return [write(codes.field('thresholdIndicator', 'indicator of a threshold report'))];
  }
  const chosen = [...new Set(grounds.data.indicators)];
  if (chosen.length === 0) {
    return [grounds.field('indicators', 'indicators').refuse('choose at least one indicator')];
  }
  return chosen.map((code) =>
    write(grounds.nested({ indicators: code }, '', '').field('indicators', 'indicator')),
  );
}
