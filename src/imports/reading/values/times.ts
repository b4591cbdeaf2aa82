import { LRUCache } from 'lru-cache';
import { DAY_MS, MINUTE_MS } from '../../../platform/time/durations.js';
import { isTimeZone } from '../../../platform/time/instants.js';
import { zoneOffsetMs } from '../../../platform/time/local-clock.js';

/** An IANA name, or an offset from UTC in minutes. */
export type Zone = string | number;

export interface WrittenTime {
  /** Since midnight. Absent where only a zone, or nothing, was written. */
  clockMs?: number;
  zone?: Zone;
}

/** The patterns take far more than linear time over a long run of spaces. */
const MAX_LENGTH = 100;
const CLOCK =
  /^(\d\d?)[:.h](\d\d)(?:[:.](\d\d)(?:[.,](\d{1,9}))?)?\s*(?:([ap])\.?m\.?(?![a-z]))?\s*(.*)$/i;
const COMPACT_CLOCK = /^(\d\d)(\d\d)(\d\d)()()\s*(\D.*|)$/;
const OFFSET = /^(?:UTC|GMT)? ?([-+−])(\d\d?)(?::?([0-5]\d))?(?: [A-Z]{3,4}| \(.*\))?$/i;

/** In hours. Those that name several zones, such as IST, CST and BST, are left out. */
const ABBREVIATIONS = new Map(
  Object.entries({
    ...{ Z: 0, UTC: 0, GMT: 0, WAT: 1, CAT: 2, SAST: 2, EAT: 3, CET: 1, CEST: 2, EET: 2, EEST: 3 },
    ...{ EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7, SGT: 8, HKT: 8, JST: 9 },
  }),
);

const knownZones = new LRUCache<string, boolean>({ max: 1000, memoMethod: isTimeZone });

export function splitTime(written: string): WrittenTime | undefined {
  if (written.length > MAX_LENGTH) return undefined;
  const text = written.replace(/^(?:T(?=\d)|[\s,]*(?:at |- )?)/i, '');
  if (text === '') return {};
  // Text that has no clock can only be a zone.
  const [, hours, minutes, seconds = '0', fraction, half, zoneText = text] =
    CLOCK.exec(text) ?? COMPACT_CLOCK.exec(text) ?? [];
  const zone = zoneText === '' ? undefined : readZone(zoneText);
  if (zoneText !== '' && zone === undefined) return undefined;
  // In `2026-03-01-10:30`, that is as likely the time as an offset.
  if (hours === undefined) return written.startsWith('-') ? undefined : { zone };

  const hour = hourOf(Number(hours), half);
  if (hour === undefined || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const milliseconds = Number((fraction ?? '').padEnd(3, '0').slice(0, 3));
  const clockMs = (hour * 60 + Number(minutes)) * MINUTE_MS + Number(seconds) * 1000 + milliseconds;
  return { clockMs, zone };
}

export function readZone(text: string): Zone | undefined {
  const hours = ABBREVIATIONS.get(text.toUpperCase());
  if (hours !== undefined) return hours * 60;
  const [, sign, offsetHours, offsetMinutes = '0'] = OFFSET.exec(text) ?? [];
  if (sign) {
    const minutes = Number(offsetHours) * 60 + Number(offsetMinutes);
    return minutes > 14 * 60 ? undefined : minutes * (sign === '+' ? 1 : -1);
  }
  return text.includes('/') && knownZones.memo(text) ? text : undefined;
}

/** The zone in a header such as `Created (UTC)` or `time_utc`. */
export function zoneInHeader(header: string): Zone | undefined {
  const [, bracketed, last] = /\(([^()]+)\)$|[\s_](utc|gmt|wat)$/i.exec(header) ?? [];
  return readZone(bracketed ?? last ?? '');
}

/**
 * The instant at which the zone's clocks showed `localMs`: the first, if they showed it twice.
 * Undefined if they skipped it.
 */
export function instantOf(localMs: number, zone: Zone): number | undefined {
  if (typeof zone === 'number') return localMs - zone * MINUTE_MS;
  const before = zoneOffsetMs(localMs - DAY_MS, zone);
  const after = zoneOffsetMs(localMs + DAY_MS, zone);
  if (before === after) return localMs - before;
  const offset = [before, after].find((one) => zoneOffsetMs(localMs - one, zone) === one);
  return offset === undefined ? undefined : localMs - offset;
}

function hourOf(hours: number, half: string | undefined): number | undefined {
  if (!half) return hours < 24 ? hours : undefined;
  const isAfternoon = half.toLowerCase() === 'p';
  if (hours > 12) return isAfternoon && hours < 24 ? hours : undefined;
  return (hours % 12) + (isAfternoon ? 12 : 0);
}
