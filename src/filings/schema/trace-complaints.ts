import { clip } from '../../platform/text/clip.js';
import type { Checklist, Place } from '../goaml/checklist.js';
import type { XmlDocument } from '../goaml/xml.js';
import type { Complaint } from './xsd-check.js';

const MAX_DETAIL_LENGTH = 300;

/** Puts each of the validator's complaints on the checklist, at the field that it came from. */
export function traceComplaints(
  complaints: Complaint[],
  document: XmlDocument,
  checklist: Checklist,
): void {
  for (const { line, message } of complaints) {
    const node = document.nodeByLine[line];
    // The value may be a BVN.
    const quoted = typeof node?.content === 'string' ? `'${node.content}'` : undefined;
    const detail = clip(quoted ? message.replaceAll(quoted, 'given') : message, MAX_DETAIL_LENGTH);
    const place = node?.place && isAboutValue(message) ? node.place : undefined;
    if (place) checklist.add(place, `the schema refuses the ${place.label} (${detail})`);
    else checklist.add(inSchema(node?.name), `it asks for what Maigadi does not write (${detail})`);
  }
}

function isAboutValue(message: string): boolean {
  return !message.includes('This element is not expected');
}

function inSchema(element = 'report'): Place {
  return { section: 'schema', field: element, owner: 'Your schema', label: element };
}
