// Renders and reads the specimens that its argument names, in JSON. It is a program of its own so
// that the OCR runtime and its memory stay out of Jest.
import { readDocument } from '../../../dist/vision/documents/read-document.js';
import { decodePicture } from '../../../dist/vision/images/decode-picture.js';
import { renderSpecimen } from './index.js';

const results = {};
for (const [name, options] of Object.entries(JSON.parse(process.argv[2]))) {
  const { bytes, truth } = await renderSpecimen(options);
  results[name] = { truth, reading: await readDocument(await decodePicture(bytes)) };
}
console.log(JSON.stringify(results));
