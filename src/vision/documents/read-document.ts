import type { DocumentReading, Signal } from '../document-reading.js';
import type { Picture } from '../picture.js';
import { scanBarcodes } from './barcode/scan-barcodes.js';
import { conclude, type Conclusion } from './conclude.js';
import { levelPage } from './ocr/level-page.js';
import { readAgain, readPage } from './ocr/read-page.js';
import type { TextLine } from './ocr/text-line.js';
import { OTHER_VIEWS } from './ocr/views.js';
import { interpret } from './reading.js';
import { retakeAdvice } from './retake-advice.js';
import { imageQualitySignal } from './signals.js';

export async function readDocument(picture: Picture): Promise<DocumentReading> {
  const page = await levelPage(picture);
  const lines = page ? await readPage(page.picture) : [];
  const { isSettled, signals, ...read } = page
    ? await study(page.picture, lines, await scanBarcodes([page.whole, picture]))
    : conclude([], []);
  const quarterTurns = page?.quarterTurns ?? 0;
  if (isSettled) {
    return { ...read, signals: [...signals, imageQualitySignal(undefined)], quarterTurns };
  }
  const retake = await retakeAdvice(picture, lines);
  const unjudged = [...signals.map(withoutBlame), imageQualitySignal(retake)];
  return { ...read, signals: unjudged, retake, quarterTurns };
}

/** Reads the page through one view after another, until the readings settle what it says. */
async function study(page: Picture, lines: TextLine[], barcodes: string[]): Promise<Conclusion> {
  const first = interpret(lines);
  const readings = [first];
  for (const view of OTHER_VIEWS) {
    // Labels are read again only when a second look at the values was not enough.
    const isChosen = (line: TextLine): boolean =>
      readings.length > 1 || line.isMrz || first.print.valueBoxes.includes(line.box);
    readings.push(interpret(await readAgain(page, lines, view, isChosen)));
    const { isSettled, fields } = conclude(readings, barcodes);
    if (isSettled && (fields.gender || !first.print.labels.includes('gender'))) break;
  }
  return conclude(readings, barcodes);
}

function withoutBlame(signal: Signal): Signal {
  if (signal.status !== 'failed') return signal;
  return { ...signal, status: 'unchecked', detail: 'The image is too poor to tell.' };
}
