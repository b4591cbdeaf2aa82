import { refuseIfAny } from '../../platform/http/api-error.js';
import { checkMappings } from './fields.js';
import type { OpenFile } from './file-rows.js';
import { inspectFile } from './inspect-file.js';
import type { FileLayout } from './layout/file-layout.js';
import { adoptColumns, pairAmountColumns, resolveColumns } from './planning/columns.js';
import { checkDefaults, checkValueMappings, completeDefaults } from './planning/defaults.js';
import { Findings } from './planning/findings.js';
import { settleMoney } from './planning/money.js';
import { type Pause, Survey } from './planning/survey.js';
import type { ReadingPlan } from './reading-plan.js';
import type { ReadingSettings } from './settings.requests.js';
import { suggestSettings } from './suggest.js';
import { storable } from './values/cells.js';
import { zoneInHeader } from './values/times.js';

interface Organization {
  timezone: string;
  baseCurrency: string;
}

type Sources = Pick<
  ReadingPlan,
  'layout' | 'columns' | 'defaults' | 'valueMappings' | 'omitted' | 'narration'
>;

/** Checks the settings and settles the format of each column. Asks all that is open at once. */
export async function planReading(
  open: OpenFile,
  layout: FileLayout,
  settings: ReadingSettings,
  organization: Organization,
  pause: Pause,
): Promise<ReadingPlan> {
  const findings = new Findings();
  const plannedAtMs = Date.now();
  const sources = await findSources(open, layout, settings, findings);
  const survey = new Survey(sources.columns, settings, plannedAtMs);
  await survey.read(open, layout, pause);

  const time = settleTime(sources, survey, settings, organization, findings);
  const money = settleMoney(sources, survey, settings, organization.baseCurrency, findings);
  noteOddRows(survey, findings);
  if (layout.encodingIsGuess) {
    findings.note(`The text is read as ${layout.encoding}. If names look wrong, set encoding.`);
  }
  refuseIfAny(findings.questions);
  return { ...sources, ...time, ...money, plannedAtMs, notes: findings.notes.map(storable) };
}

function noteOddRows({ sharedId, shortLine }: Survey, findings: Findings): void {
  if (sharedId) {
    findings.note(
      `The id "${sharedId}" is on rows of different amounts, and only the first is imported. If they are different payments, map that column as paymentReference and not as id.`,
    );
  }
  if (shortLine) {
    findings.note(
      `Line ${shortLine} has fewer cells than the header, and is read as if its last ones were empty. Check that none is missing before the amount.`,
    );
  }
}

/** Where each field comes from. */
async function findSources(
  open: OpenFile,
  layout: FileLayout,
  settings: ReadingSettings,
  findings: Findings,
): Promise<Sources> {
  const { headers } = layout;
  const { sampleRows } = await inspectFile(open, layout);
  const suggested = suggestSettings(layout, sampleRows).mappings;
  const mappings = settings.mappings ?? suggested;
  findings.questions.push(
    ...checkMappings(mappings),
    ...checkMappings(settings.defaults ?? {}, 'defaults'),
  );

  const columns = resolveColumns(mappings, headers, findings);
  const defaults = checkDefaults(settings.defaults ?? {}, findings);
  const omitted = pairAmountColumns(columns, headers, defaults.transactionType, findings);
  adoptColumns(columns, defaults, suggested, headers, findings);
  completeDefaults(defaults, columns, layout, findings);
  // Not the mapped one first, so that mapping it or not leaves derived ids as they are.
  const described = headers.indexOf(suggested['metadata.description'] ?? '');
  const narration = described < 0 ? columns['metadata.description'] : described;
  const valueMappings = checkValueMappings(settings, findings);
  return { layout, columns, defaults, valueMappings, omitted, narration };
}

function settleTime(
  { layout, columns, defaults }: Sources,
  { dates }: Survey,
  settings: ReadingSettings,
  organization: Organization,
  findings: Findings,
): Pick<ReadingPlan, 'dateOrder' | 'zone'> {
  const header = layout.headers[columns.timestamp ?? -1] ?? '';
  const inHeader = zoneInHeader(header) ?? zoneInHeader(layout.headers[columns.time ?? -1] ?? '');
  const zone = inHeader ?? settings.timezone ?? organization.timezone;
  if (dates.hasLocalTimes && !('timezone' in columns) && !('timezone' in defaults)) {
    const name = inHeader === undefined ? zone : 'the zone that their header names';
    findings.note(`Times that name no zone are read in ${name}.`);
  }
  return { dateOrder: dates.settle(header, findings), zone };
}
