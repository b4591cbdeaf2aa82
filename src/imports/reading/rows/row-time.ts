import { parseInstant } from '../../../platform/time/instants.js';
import { splitDate, type WrittenDate } from '../values/dates.js';
import { instantOf, readZone, splitTime, type WrittenTime } from '../values/times.js';
import type { RowCells } from './row-cells.js';

export interface RowTime {
  timeMs: number;
  timestamp: string;
}

export function readTime(row: RowCells): RowTime | undefined {
  const text = row.cell('timestamp');
  const hasTimeColumn = 'time' in row.plan.columns;
  const instant = hasTimeColumn ? undefined : parseInstant(text);
  if (instant !== undefined) return { timeMs: instant, timestamp: text };
  if (text === '') return row.reject('timestamp', 'is empty: every payment needs its date');

  const date = splitDate(text);
  if (!date) return row.reject('timestamp', 'must be a real date, such as 2026-03-01 09:30');
  const day = dayOf(date, row);
  const time = timeOf(date, row);
  if (day === undefined || !time) return undefined;
  const timeMs = instantOf(day + (time.clockMs ?? 0), time.zone ?? row.plan.zone);
  if (timeMs === undefined) {
    return row.reject('timestamp', 'is a time that the clocks skipped: check timezone');
  }
  return { timeMs, timestamp: new Date(timeMs).toISOString() };
}

function dayOf(date: WrittenDate, row: RowCells): number | undefined {
  const { day, dayByOrder, dayIfYearFirst = day } = date;
  const { dateOrder } = row.plan;
  if (!dayByOrder) return dateOrder === 'YMD' ? dayIfYearFirst : day;
  if (!dateOrder) {
    return row.reject('timestamp', 'is not written like the dates above it: set dateOrder');
  }
  return (
    dayByOrder[dateOrder] ??
    row.reject('timestamp', `must be a real date in the order ${dateOrder}: check dateOrder`)
  );
}

function timeOf(date: WrittenDate, row: RowCells): WrittenTime | undefined {
  const problem = 'must have a real time and a zone that is known, such as 09:30:00 +01:00';
  const own = splitTime(date.rest);
  if (!own) return row.reject('timestamp', problem);
  // A spreadsheet adds midnight to a date that had no time.
  const apart = own.clockMs ? {} : splitTime(row.cellOrDefault('time') ?? '');
  if (!apart) return row.reject('time', problem);

  const zoneText = row.cellOrDefault('timezone');
  const zone = own.zone ?? apart.zone ?? (zoneText ? readZone(zoneText) : row.plan.zone);
  if (zone === undefined) {
    return row.reject(
      'timezone',
      'must be a name such as Africa/Lagos, or an offset such as +01:00',
    );
  }
  return { clockMs: apart.clockMs ?? own.clockMs, zone };
}
