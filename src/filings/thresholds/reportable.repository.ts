import type { Sql } from '../../platform/database/sql.js';
import type { Period } from '../../platform/time/period.js';
import { areDifferentCountries } from '../../rules/engine/countries.js';
import { type Fate, isOnlyAttempted, statedCountry } from '../payments/reported-payment.js';

export const THRESHOLD_KINDS = ['CTR', 'FTR'] as const;

export type ThresholdKind = (typeof THRESHOLD_KINDS)[number];

export interface Reportable {
  id: string;
  externalId: string;
  occurredAt: Date;
  /** UNCHECKED had no rate to the base currency when it was decided. */
  kind: ThresholdKind | 'UNCHECKED';
  isImported: boolean;
  /** It did not go through and is in no report, so none is owed. */
  isLeftOut: boolean;
  /** Of the report that has it. */
  reference: string | null;
}

interface Row extends Fate {
  id: string;
  externalId: string;
  occurredAt: Date;
  controls: string[];
  hasRate: boolean;
  origin: string | null;
  destination: string | null;
  reference: string | null;
}

const REACHED = `evaluation::text LIKE '%"ruleId":"reportable_%'`;

/** Each is covered by a partial index, so other payments are not read. */
const SELECTIONS = {
  reached: REACHED,
  reachedOrUnchecked: `(base_amount_minor IS NULL OR ${REACHED})`,
};

/** A currency with no rate makes every payment in it unchecked, so those can be very many. */
export type Selection = keyof typeof SELECTIONS;

const FIND_IN_PERIOD = `
  SELECT t.id, occurred_at AS "occurredAt", lifecycle_status AS "lifecycleStatus", reference,
         final_decision AS "finalDecision", import_id AS "importId", external_id AS "externalId",
         base_amount_minor IS NOT NULL AS "hasRate",
         payload->>'originCountry' AS origin, payload->>'destinationCountry' AS destination,
         ARRAY(SELECT hit->>'ruleId' FROM json_array_elements(evaluation->'hits') hit) AS controls
  FROM transactions t
  LEFT JOIN reported_payments r ON r.organization_id = t.organization_id AND transaction_id = t.id
  WHERE t.organization_id = $1 AND occurred_at BETWEEN $2 AND $3`;

/** Oldest first. It goes by the controls that fired, whether or not they opened an alert. */
export async function findReportable(
  sql: Sql,
  organizationId: string,
  { startsAt, endsAt }: Period,
  home: string | undefined,
  selection: Selection,
): Promise<Reportable[]> {
  const statement = `${FIND_IN_PERIOD} AND ${SELECTIONS[selection]} ORDER BY occurred_at, sequence`;
  const { rows } = await sql.query<Row>(statement, [organizationId, startsAt, endsAt]);
  return rows.flatMap((row) => {
    const { id, externalId, occurredAt, reference } = row;
    const kind = kindOf(row, home);
    if (!kind) return [];
    const isLeftOut = reference === null && isOnlyAttempted(row);
    return [
      { id, externalId, occurredAt, kind, reference, isImported: row.importId !== null, isLeftOut },
    ];
  });
}

/** A payment between countries goes in a foreign transfer report, whichever amount it reached. */
function kindOf(row: Row, home: string | undefined): Reportable['kind'] | undefined {
  const { controls, hasRate, origin, destination } = row;
  if (controls.includes('reportable_foreign_transfer')) return 'FTR';
  if (controls.includes('reportable_amount')) {
    return areDifferentCountries(countryOf(origin, home), countryOf(destination, home))
      ? 'FTR'
      : 'CTR';
  }
  return hasRate ? undefined : 'UNCHECKED';
}

/** As in the report itself, a side with no country is at home. */
function countryOf(text: string | null, home: string | undefined): string | undefined {
  return text ? (statedCountry(text) ?? text) : home;
}
