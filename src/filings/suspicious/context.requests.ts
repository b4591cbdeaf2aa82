import {
  Each,
  Instant,
  OneOf,
  OPTIONAL,
  textThat,
  uuid,
} from '../../platform/http/input/field-types.js';
import { Code, Words } from '../entered/fields.js';
import { MAX_PAYMENTS } from '../goaml/report.js';

const indicator = textThat('a code of 1 to 50 characters', (text) => /^.{1,50}$/.test(text));

/** Only the fields that are given change. An empty string or list brings back the default. */
export class ContextRequest {
  @Words(4000, 'The narrative. The draft, unless given.') reason?: string;
  @Words(4000, 'What you did about it. A draft, unless given.') action?: string;
  @Each(indicator, { ...OPTIONAL, maxItems: 100, description: 'From `report_indicator_type`.' })
  indicators?: string[];
  @Code('report_type', 'In place of the mapped one, for a special category.') reportCode?: string;
  @Words(255, "The regulator's own reference, if it gave one.") fiuReference?: string;
  @Instant({ ...OPTIONAL, description: 'Starts the deadline. The first save, unless given.' })
  suspicionConfirmedAt?: string;
  @Each(uuid, { ...OPTIONAL, maxItems: MAX_PAYMENTS, description: "In place of the case's own." })
  transactionIds?: string[];
}

export class StrExportQuery {
  @OneOf(['true'], {
    ...OPTIONAL,
    description: 'For a case that is filed already: makes a further report, with a new reference.',
  })
  followUp?: string;
}
