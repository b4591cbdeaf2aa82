import type { Schemas } from '../../api/client';
import type { Upload } from '../upload/upload';

export type RowError = Schemas['RowError'];
export type ReadRequest = Schemas['PreviewRequest'];
export type FormatName =
  'dateOrder' | 'decimalSeparator' | 'amountUnit' | 'unsignedAmounts' | 'timezone';

/** A field with an empty column and an empty default is on the screen, but is not sent. */
export interface Settings extends Pick<ReadRequest, FormatName> {
  mappings: Record<string, string>;
  defaults: Record<string, string>;
  valueMappings: Record<string, Record<string, string>>;
}

export interface SettingsProps {
  settings: Settings;
  onChange: (settings: Settings) => void;
}

export function suggestedSettings({ suggestedMappingProfile: profile }: Upload): Settings {
  const { dateOrder, decimalSeparator, amountUnit, unsignedAmounts, timezone } = profile;
  return {
    mappings: profile.mappings ?? {},
    defaults: profile.defaults ?? {},
    valueMappings: (profile.valueMappings ?? {}) as Settings['valueMappings'],
    dateOrder,
    decimalSeparator,
    amountUnit,
    unsignedAmounts,
    timezone,
  };
}

export function requestFor(upload: Upload, settings: Settings): ReadRequest {
  const suggested = suggestedSettings(upload);
  // Naming a profile marks it as used, but would also bring back a format that was cleared.
  const keepsProfile = (Object.keys(suggested) as (keyof Settings)[]).every(
    (name) => suggested[name] === undefined || settings[name] !== undefined,
  );
  const meanings = Object.entries(settings.valueMappings)
    .filter(([field]) => settings.mappings[field])
    .map(([field, words]) => [field, filled(words)] as const);
  return {
    ...settings,
    uploadToken: upload.uploadToken,
    mappingProfileId: (keepsProfile && upload.suggestedMappingProfile.id) || undefined,
    mappings: filled(settings.mappings),
    defaults: filled(settings.defaults),
    valueMappings: Object.fromEntries(meanings),
  };
}

export function withField(
  settings: Settings,
  field: string,
  source: { column?: string; fallback?: string },
): Settings {
  const { mappings, defaults } = settings;
  const { column = mappings[field] ?? '', fallback = defaults[field] ?? '' } = source;
  return {
    ...settings,
    mappings: { ...mappings, [field]: column },
    defaults: { ...defaults, [field]: fallback },
  };
}

function filled(values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).filter(([, text]) => text.trim()));
}
