import { isFQDN } from 'class-validator';
import {
  Currency,
  Each,
  Flag,
  Numeric,
  OneOf,
  OPTIONAL,
  Positive,
  textThat,
  TimeZone,
  trimmedLowerCase,
  Whole,
} from '../platform/http/input/field-types.js';
import { Field, type FieldType, isRecord } from '../platform/http/input/field.js';
import { isCurrency } from '../platform/money/currencies.js';
import { Exact } from '../platform/money/money.js';
import { parseAddressRange } from '../platform/network/address-range.js';

const SCORE = { min: 0, max: 100 };
const RATE = /^(?=.*[1-9])\d{1,12}(\.\d{1,20})?$/;

export class ThresholdsRequest {
  @Positive({ ...OPTIONAL, description: 'In the base currency.', example: 5_000_000 })
  highValueTransactionThreshold?: number;

  @Numeric({ ...SCORE, description: 'Opens an alert.', example: 30 })
  riskThresholdLow!: number;

  @Numeric({ ...SCORE, description: 'Holds a payment.', example: 60 })
  riskThresholdMedium!: number;

  @Numeric({ ...SCORE, description: 'Blocks a payment.', example: 85 })
  riskThresholdHigh!: number;
}

const fxRates: FieldType = {
  schema: {
    type: 'object',
    additionalProperties: { oneOf: [{ type: 'string' }, { type: 'number' }] },
  },
  normalize: (value) => {
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).map(([code, rate]) => [
      code.toUpperCase(),
      typeof rate === 'number' ? new Exact(rate).toFixed() : rate,
    ]);
    return Object.fromEntries(entries) as unknown;
  },
  problem: (value) => {
    const isRate = ([code, rate]: [string, unknown]): boolean =>
      isCurrency(code) && typeof rate === 'string' && RATE.test(rate);
    if (isRecord(value) && Object.entries(value).every(isRate)) return undefined;
    return 'must map ISO 4217 codes to positive rates, such as {"USD": "1550.25"}';
  },
};

const emailDomain: FieldType = {
  ...textThat('a domain, such as example.com', (text) => isFQDN(text)),
  normalize: trimmedLowerCase,
};

const origin = textThat(
  'an origin with no path, such as https://app.example.com',
  (text) => /^https?:\/\/[a-z\d.-]+(:\d+)?$/.test(text) && URL.parse(text)?.origin === text,
);

export class SettingsRequest {
  @Currency({ ...OPTIONAL, description: 'Changing it clears `fxRates`, unless those are given.' })
  baseCurrency?: string;

  @TimeZone(OPTIONAL)
  timezone?: string;

  @Field(fxRates, {
    ...OPTIONAL,
    description: 'The units of base currency that one unit buys. Replaces all earlier rates.',
    example: { USD: '1550.25' },
  })
  fxRates?: Record<string, string>;

  @Flag({ ...OPTIONAL, description: 'Members without MFA can do nothing but set it up.' })
  requireMfa?: boolean;

  @Flag({ ...OPTIONAL, description: 'Screens names, and lets wallets be screened.' })
  sanctionsScreening?: boolean;

  @Flag(OPTIONAL) pepScreening?: boolean;

  @Flag({ ...OPTIONAL, description: 'Works only while `sanctionsScreening` is on.' })
  walletScreening?: boolean;

  @Flag({ ...OPTIONAL, description: 'Lets decisions use what verification knows of a customer.' })
  linkIdentity?: boolean;

  @Numeric({
    ...OPTIONAL,
    min: 1,
    max: 100,
    description: 'The least that a beneficial owner holds.',
  })
  ownershipThresholdPercent?: number;

  @Whole({
    ...OPTIONAL,
    min: 1,
    max: 36_500,
    description: 'The least time for which production evidence is kept.',
  })
  evidenceRetentionDays?: number;

  @Each(origin, {
    ...OPTIONAL,
    maxItems: 20,
    description: 'The sites that may frame the hosted page.',
  })
  embedOrigins?: string[];

  @Flag({ ...OPTIONAL, description: 'A change to what is ACTIVE waits for a second person.' })
  requireRuleApproval?: boolean;

  @Each(emailDomain, { ...OPTIONAL, maxItems: 100, description: 'Empty allows any domain.' })
  allowedMemberEmailDomains?: string[];
}

export class CasePolicyRequest {
  @Flag(OPTIONAL) autoCreateCases?: boolean;
  @Whole({ ...OPTIONAL, ...SCORE }) minimumSeverity?: number;
}

export class ChallengePolicyRequest {
  @Flag(OPTIONAL) enabled?: boolean;
  @Whole({ ...OPTIONAL, min: 1, max: 604_800 }) expiresInSeconds?: number;
  @Flag({ ...OPTIONAL, description: 'A passed challenge still waits for an analyst.' })
  analystApprovalRequired?: boolean;
  @OneOf(['BLOCK', 'REVIEW'], {
    ...OPTIONAL,
    description: 'After a cancellation, an expiry or no clear result.',
  })
  failClosedDecision?: 'BLOCK' | 'REVIEW';
}

const addressRange = textThat(
  'an IP address or a CIDR range, such as 203.0.113.0/24',
  (text) => parseAddressRange(text) !== undefined,
);

export class AllowedIpsRequest {
  @Each(addressRange, { maxItems: 200, description: 'Empty allows any address.' })
  allowedIps!: string[];
}
