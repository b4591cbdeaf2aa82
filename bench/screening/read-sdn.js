// Reads the SDN list in a process of its own, so that the peak memory is the reader's alone.
import { recogniseLists } from '../../dist/screening/lists/readers/recognise-lists.js';
import { readParties, SDN_FILE } from './reference-data.js';

const started = performance.now();
const parties = await readParties(recogniseLists, SDN_FILE);
const seconds = (performance.now() - started) / 1000;
const peakMegabytes = process.resourceUsage().maxRSS / 1024;
process.send({ parties, seconds, peakMegabytes }, () => process.disconnect());
