import { isRecord } from '../../platform/http/input/field.js';

/**
 * Lays each set of values over those before it. Objects merge, lists replace, an absent value
 * changes nothing, and an empty string removes what is under it.
 */
export function overlay<Values extends object>(...layers: (Values | undefined)[]): Values {
  const result: Record<string, unknown> = {};
  for (const layer of layers) {
    for (const [key, value] of Object.entries(layer ?? {})) {
      if (value === undefined) continue;
      const under = result[key];
      result[key] = isRecord(value) ? overlay(isRecord(under) ? under : {}, value) : value;
    }
  }
  return Object.fromEntries(Object.entries(result).filter(([, value]) => value !== '')) as Values;
}
