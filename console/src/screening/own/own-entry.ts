import { type Schemas, useRead } from '../../api/client';
import { inWords } from '../../shared/words';

export type OwnEntry = Schemas['OwnEntryResponse'];

export const ENTRY_TYPES: OwnEntry['type'][] = [
  'NAME',
  'ACCOUNT',
  'BVN',
  'DEVICE',
  'IP_ADDRESS',
  'WALLET',
  'TEXT',
];

export function describeAction(action: OwnEntry['action']): string {
  return action === 'NONE' ? 'Rules only' : inWords(action);
}

/** The names of the lists that have entries. */
export function useListNames(): string[] {
  const vocabulary = useRead('get', '/api/v1/rules/fields');
  return vocabulary.data?.data.lists.map(({ name }) => name) ?? [];
}
