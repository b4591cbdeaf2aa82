import { fieldsOf } from '../../platform/http/input/field.js';
import type { FileLayout } from '../reading/layout/file-layout.js';
import { ReadingSettings } from '../reading/settings.requests.js';

/** The reading settings that a request gives, without its other fields. */
export function settingsIn(request: ReadingSettings): ReadingSettings {
  const names = fieldsOf(ReadingSettings);
  const given = Object.entries(request).filter(
    ([name, value]) => names?.has(name) && value !== undefined,
  );
  return Object.fromEntries(given);
}

/**
 * Lays what a request gives over `base`. With no base, the suggestion serves, unless the request has
 * mappings of its own: a suggested profile's defaults may be about another account.
 */
export function chooseSettings(
  suggested: ReadingSettings,
  request: ReadingSettings,
  base?: ReadingSettings,
): ReadingSettings {
  return { ...(base ?? (request.mappings ? {} : suggested)), ...settingsIn(request) };
}

/** What a file's title lines say, such as its account, is not so of the next file with its layout. */
export function withoutStated(settings: ReadingSettings, { stated }: FileLayout): ReadingSettings {
  const defaults = Object.entries(settings.defaults ?? {}).filter(
    ([field, value]) => stated[field] !== value,
  );
  return { ...settings, defaults: Object.fromEntries(defaults) };
}
