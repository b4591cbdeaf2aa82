import type { ListFormat } from '../list-format.js';
import { euCsv } from './eu/eu-csv.js';
import { euXml } from './eu/eu-xml.js';
import { ofacAdvancedXml } from './ofac/advanced-xml.js';
import { ofacClassicXml } from './ofac/classic-xml.js';
import { ofacCsvSet } from './ofac/csv-set.js';
import { ftmJson } from './opensanctions/ftm-json.js';
import { simpleCsv } from './opensanctions/simple-csv.js';
import { plainCsv } from './plain/plain-csv.js';
import { ukCsv } from './uk/uk-csv.js';
import { unXml } from './un/un-xml.js';

/** A file is in the first format that recognises it, so the loosest comes last. */
export const LIST_FORMATS: ListFormat[] = [
  ofacAdvancedXml,
  ofacClassicXml,
  unXml,
  euXml,
  ftmJson,
  ofacCsvSet,
  euCsv,
  ukCsv,
  simpleCsv,
  plainCsv,
];
