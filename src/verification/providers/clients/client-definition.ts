import type { EgressClient } from '../../../platform/egress/egress-client.js';
import type { IdentityProvider, Lookup } from '../provider.js';

export type Egress = Pick<EgressClient, 'send'>;

export interface ClientSettings {
  secretKey: string;
  appId?: string;
  baseUrl: string;
  /** Overrides of `defaultPaths`. */
  paths: Record<string, string>;
}

export interface ClientDefinition {
  title: string;
  defaultBaseUrl: string;
  needsAppId: boolean;
  /** What it can answer. */
  lookups: readonly Lookup[];
  /** By look-up, and `address_status` for the report of a visit. */
  defaultPaths: Readonly<Record<string, string>>;
  create(settings: ClientSettings, egress: Egress): IdentityProvider;
}
