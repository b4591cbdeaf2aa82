import { averagePrecision, recallInTop } from './ranking.js';
import { THRESHOLDS } from './replay.js';

const percent = (part, whole) => `${((100 * part) / whole).toFixed(2)}%`;
const alerts = ({ score }) => score >= THRESHOLDS.low;
const shareOf = (rows, holds) => percent(rows.filter(holds).length, rows.length);

/** Rows are `{ score, isPositive, shape, controls }`. */
export function report(rows) {
  const positives = rows.filter((row) => row.isPositive);
  console.log(`Rows judged: ${rows.length}, of which ${positives.length} positive`);
  console.log(`Share that alert: ${shareOf(rows, alerts)}`);
  if (positives.length === 0) return;
  console.log(`Positives caught: ${shareOf(positives, alerts)}`);
  if (positives.length < rows.length) {
    console.log(`Recall in the top 5%: ${recallInTop(0.05, rows).toFixed(3)}`);
    console.log(`Average precision: ${averagePrecision(rows).toFixed(3)}`);
  } else {
    console.log('Every row is positive, so ranking cannot be measured.');
  }
  console.table(byShape(positives));
  console.table(byControl(rows));
}

function byShape(positives) {
  const shapes = [...new Set(positives.map(({ shape }) => shape))].sort();
  const entries = shapes.map((shape) => {
    const rows = positives.filter((row) => row.shape === shape);
    const anyHit = shareOf(rows, ({ score }) => score > 0);
    return [
      shape || 'unnamed',
      { rows: rows.length, alert: shareOf(rows, alerts), 'any hit': anyHit },
    ];
  });
  return Object.fromEntries(entries);
}

function byControl(rows) {
  const controls = [...new Set(rows.flatMap((row) => row.controls))].sort();
  const entries = controls.map((control) => {
    const hit = rows.filter((row) => row.controls.includes(control));
    return [control, { hits: hit.length, positive: shareOf(hit, (row) => row.isPositive) }];
  });
  return Object.fromEntries(entries);
}
