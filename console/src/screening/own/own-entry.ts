import type { Schemas } from '../../api/client';

export type OwnEntry = Schemas['OwnEntryResponse'];

export const ENTRY_TYPES: OwnEntry['type'][] = [
  'NAME',
  'ACCOUNT',
  'BVN',
  'DEVICE',
  'IP_ADDRESS',
  'WALLET',
];
