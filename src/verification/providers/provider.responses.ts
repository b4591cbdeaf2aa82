import { ApiProperty } from '@nestjs/swagger';
import { ApiNullable, ApiNullableInstant, ApiOneOf } from '../../platform/http/responses.js';
import { CLIENTS, PROVIDER_NAMES, type ProviderName } from './clients/client-registry.js';
import { DEFAULT_TIMEOUT_MS, type ProviderSetup } from './provider-settings.service.js';
import { LOOKUPS } from './provider.js';

const PATHS = { type: 'object', additionalProperties: { type: 'string' } } as const;

export class ProviderResponse {
  @ApiOneOf(PROVIDER_NAMES) name!: ProviderName;
  @ApiProperty() title!: string;
  @ApiProperty() connected!: boolean;
  @ApiProperty() needsAppId!: boolean;
  @ApiProperty() baseUrl!: string;
  @ApiProperty({ type: 'integer' }) timeoutMs!: number;
  @ApiProperty({ type: [String] }) lookups!: readonly string[];
  @ApiProperty(PATHS) defaultPaths!: object;
  @ApiProperty(PATHS) paths!: object;
  @ApiNullable(String) lastOutage!: string | null;
  @ApiNullableInstant() lastOutageAt!: Date | null;
  @ApiNullableInstant() updatedAt!: Date | null;
}

export class ProviderRouteResponse {
  @ApiOneOf(LOOKUPS) lookup!: string;
  @ApiProperty({ type: [String], description: 'Those that are not connected are passed over.' })
  providers!: string[];
}

export class ProvidersResponse {
  @ApiProperty({ type: [ProviderResponse] }) data!: ProviderResponse[];
  @ApiProperty({ type: [ProviderRouteResponse] }) routes!: ProviderRouteResponse[];
}

export function toProvidersResponse({ accounts, routes }: ProviderSetup): ProvidersResponse {
  const data = PROVIDER_NAMES.map((name) => {
    const { title, needsAppId, lookups, defaultPaths, defaultBaseUrl } = CLIENTS[name];
    const account = accounts.find(({ provider }) => provider === name);
    const {
      lastOutage = null,
      lastOutageAt = null,
      updatedAt = null,
      timeoutMs = DEFAULT_TIMEOUT_MS,
    } = account ?? {};
    return {
      name,
      title,
      needsAppId,
      lookups,
      defaultPaths,
      lastOutage,
      lastOutageAt,
      updatedAt,
      timeoutMs,
      connected: account !== undefined,
      baseUrl: account?.baseUrl ?? defaultBaseUrl,
      paths: (account?.paths as object | undefined) ?? {},
    };
  });
  return { data, routes: LOOKUPS.map((lookup) => ({ lookup, providers: routes[lookup] })) };
}
