export const SECOND_MS = 1_000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const UNITS: [name: string, ms: number][] = [
  ['day', DAY_MS],
  ['hour', HOUR_MS],
  ['minute', MINUTE_MS],
];

/** In the largest unit that divides it: `5 minutes`, `1 day`, `90 seconds`. */
export function describeDuration(durationMs: number): string {
  const [unit, unitMs] = UNITS.find(([, ms]) => durationMs % ms === 0) ?? ['second', SECOND_MS];
  const count = durationMs / unitMs;
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}
