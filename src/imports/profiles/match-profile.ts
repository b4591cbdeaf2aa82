import { headerKey } from '../../platform/csv/csv-table.js';
import type { ReadingSettings } from '../reading/settings.requests.js';
import type { Profile } from './profile.js';

export function headerSignature(headers: string[]): string {
  return headers.map(headerKey).join('|');
}

/** The same settings, with each header spelt as this file spells it. */
export function respell(settings: ReadingSettings, headers: string[]): ReadingSettings {
  const spell = (header: string): string =>
    headers.includes(header)
      ? header
      : (headers.find((one) => headerKey(one) === headerKey(header)) ?? header);
  const mappings = Object.entries(settings.mappings ?? {}).map(
    ([field, header]) => [field, spell(header)] as const,
  );
  return { ...settings, mappings: Object.fromEntries(mappings) };
}

/** The first profile that fits the file and has its source label, else the first with its headers. */
export function matchProfile(
  profiles: Profile[],
  headers: string[],
  sourceLabel: string | null,
): Profile | undefined {
  const fitting = profiles
    .map((profile) => ({ ...profile, settings: respell(profile.settings, headers) }))
    .filter(({ settings }) =>
      Object.values(settings.mappings ?? {}).every((header) => headers.includes(header)),
    );
  const label = headerKey(sourceLabel ?? '');
  return (
    fitting.find(({ sourceKey }) => label !== '' && headerKey(sourceKey ?? '') === label) ??
    fitting.find((profile) => hasHeaders(profile, headers))
  );
}

/** Callers write their own signatures, so one is read as headers with any usual separator. */
function hasHeaders(profile: Profile, headers: string[]): boolean {
  const inAnyOrder = (some: string[]): string => some.map(headerKey).sort().join();
  const candidates = [profile.sampleHeaders, profile.headerSignature.split(/[|,;\t]/)];
  return candidates.map(inAnyOrder).includes(inAnyOrder(headers));
}
