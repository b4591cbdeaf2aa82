import {
  Each,
  FreeForm,
  OneOf,
  OPTIONAL,
  Text,
  textThat,
  Whole,
} from '../../platform/http/input/field-types.js';
import { Field } from '../../platform/http/input/field.js';
import { PROVIDER_NAMES } from './clients/client-registry.js';
import { type Lookup, LOOKUPS } from './provider.js';

const credential = textThat('1 to 500 visible characters, with no spaces', (text) =>
  /^[!-~]{1,500}$/.test(text),
);

export class ProviderAccountRequest {
  @Field(credential, { description: 'Stored encrypted, and never shown again.' })
  secretKey!: string;
  @Field(credential, { ...OPTIONAL, description: 'Dojah needs one.' }) appId?: string;
  @Text({ ...OPTIONAL, description: "The provider's live address unless given." }) baseUrl?: string;
  @FreeForm({ ...OPTIONAL, description: 'Paths to use in place of `defaultPaths`.' })
  paths?: Record<string, unknown>;
  @Whole({ ...OPTIONAL, min: 100, max: 60_000, description: '8,000 unless given.' })
  timeoutMs?: number;
}

export class ProviderRouteRequest {
  @OneOf(LOOKUPS) lookup!: Lookup;
  @Each(
    textThat(`one of ${PROVIDER_NAMES.join(', ')}`, (text) =>
      PROVIDER_NAMES.some((name) => name === text),
    ),
    {
      maxItems: PROVIDER_NAMES.length,
      description: 'In the order to try. Empty turns the look-up off.',
      example: ['prembly', 'dojah'],
    },
  )
  providers!: string[];
}
