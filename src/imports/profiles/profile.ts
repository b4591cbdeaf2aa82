import type { MappingProfile } from '../../platform/database/generated/client.js';
import type { ReadingSettings } from '../reading/settings.requests.js';

export type Profile = Omit<MappingProfile, 'settings'> & { settings: ReadingSettings };

export function toProfile(row: MappingProfile): Profile {
  return { ...row, settings: row.settings as ReadingSettings };
}
