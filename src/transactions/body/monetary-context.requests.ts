import {
  Currency,
  DecimalText,
  Instant,
  ListOf,
  Nested,
  OneOf,
  OPTIONAL,
  Text,
} from '../../platform/http/input/field-types.js';

export class Money {
  @DecimalText('positive', { example: '1500.00' }) amount!: string;
  @Currency() currency!: string;
}

export class Leg {
  @DecimalText('positive', OPTIONAL) amount?: string;
  @Currency({ ...OPTIONAL, description: 'Required with an amount.' }) currency?: string;
}

export class Fee {
  @DecimalText('non-negative') amount!: string;
  @Currency() currency!: string;
  @OneOf(['TRANSFER', 'FX', 'NETWORK', 'SERVICE', 'TAX', 'OTHER'], OPTIONAL) type?: string;
  @OneOf(['SENDER', 'RECEIVER', 'SHARED', 'OTHER'], OPTIONAL) chargedTo?: string;
}

export class ExchangeRate {
  @Currency() baseCurrency!: string;
  @Currency() quoteCurrency!: string;
  @DecimalText('positive', { description: 'What one unit of the base buys.' }) rate!: string;
  @OneOf(['PARTNER_EXECUTED', 'PARTNER_QUOTED', 'REFERENCE', 'OTHER']) source!: string;
  @Instant(OPTIONAL) quotedAt?: string;
  @Text(OPTIONAL) referenceId?: string;
}

export class MonetaryContext {
  @Nested(Money, { description: "Must equal the transaction's own amount." }) source!: Money;
  @Nested(Leg, OPTIONAL) destination?: Leg;
  @Nested(Leg, OPTIONAL) settlement?: Leg;
  @ListOf(Fee, { ...OPTIONAL, maxItems: 50 }) fees?: Fee[];
  @Nested(ExchangeRate, OPTIONAL) fx?: ExchangeRate;
}
