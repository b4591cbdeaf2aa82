import { parentPort, workerData } from 'node:worker_threads';
import { ParseOption, XmlDocument, XmlLibError, XsdValidator } from 'libxml2-wasm';
import type { Complaint, XsdTask } from './xsd-check.js';

// No file or network reader is registered, so a schema can name nothing outside itself. The thread
// ends after one task, which frees what libxml2 allocated.
const OPTIONS = { option: ParseOption.XML_PARSE_NONET | ParseOption.XML_PARSE_BIG_LINES };
const MAX_COMPLAINTS = 50;

function complaintsAbout({ xsd, xml }: XsdTask): Complaint[] {
  try {
    const validator = XsdValidator.fromDoc(XmlDocument.fromString(xsd, OPTIONS));
    if (xml !== undefined) validator.validate(XmlDocument.fromString(xml, OPTIONS));
    return [];
  } catch (error) {
    const details = error instanceof XmlLibError ? error.details.slice(0, MAX_COMPLAINTS) : [];
    if (details.length === 0) return [{ line: 0, message: (error as Error).message }];
    return details.map(({ line, message }) => ({ line, message: message.trim() }));
  }
}

parentPort?.postMessage(complaintsAbout(workerData as XsdTask));
