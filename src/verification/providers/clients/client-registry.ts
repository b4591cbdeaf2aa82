import type { ClientDefinition } from './client-definition.js';
import { DOJAH } from './dojah/dojah-client.js';
import { PREMBLY } from './prembly/prembly-client.js';

export const PROVIDER_NAMES = ['dojah', 'prembly'] as const;

export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const CLIENTS: Record<ProviderName, ClientDefinition> = {
  dojah: DOJAH,
  prembly: PREMBLY,
};
