import { ApiProperty } from '@nestjs/swagger';
import {
  type FundingIntent,
  FundingStatus,
  type LedgerEntry,
  LedgerEntryType,
  type Price,
  type WalletAccount,
} from '../platform/database/generated/client.js';
import { PageResponse } from '../platform/http/paging.js';
import { ApiInstant, ApiNullable, ApiOneOf } from '../platform/http/responses.js';

const MINOR = { type: 'integer' } as const;

export class WalletAccountResponse {
  @ApiProperty() id!: string;
  @ApiProperty() currency!: string;
  @ApiProperty(MINOR) availableBalanceMinor!: number;
  @ApiProperty(MINOR) reservedBalanceMinor!: number;
  @ApiOneOf(['active']) status!: string;
}

export class LedgerEntryResponse {
  @ApiProperty() id!: string;
  @ApiOneOf(Object.values(LedgerEntryType)) entryType!: LedgerEntryType;
  @ApiOneOf(
    ['credit', 'debit'],
    'A capture debits the reserved balance; the rest move the available one.',
  )
  direction!: string;
  @ApiProperty() currency!: string;
  @ApiProperty(MINOR) amountMinor!: number;
  @ApiProperty(MINOR) availableChangeMinor!: number;
  @ApiProperty(MINOR) reservedChangeMinor!: number;
  @ApiProperty() description!: string;
  @ApiInstant() createdAt!: Date;
}

export class LedgerPage extends PageResponse {
  @ApiProperty({ type: [LedgerEntryResponse] }) data!: LedgerEntryResponse[];
}

export class FundingIntentResponse {
  @ApiProperty() id!: string;
  @ApiProperty() currency!: string;
  @ApiProperty(MINOR) amountMinor!: number;
  @ApiNullable(String) reference!: string | null;
  @ApiOneOf(Object.values(FundingStatus)) status!: FundingStatus;
  @ApiInstant() createdAt!: Date;
}

export class SingleFundingIntentResponse {
  @ApiProperty() data!: FundingIntentResponse;
}

export class PriceResponse {
  @ApiProperty() id!: string;
  @ApiProperty({ description: 'Or `*`, for any.' }) countryCode!: string;
  @ApiProperty() checkType!: string;
  @ApiProperty({ description: 'Or `*`, for either.' }) subjectType!: string;
  @ApiProperty() currency!: string;
  @ApiProperty(MINOR) priceMinor!: number;
  @ApiOneOf(['api']) channel!: string;
  @ApiOneOf(['active']) status!: string;
}

class WalletTenant {
  @ApiProperty() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty({ description: "The organization's time zone." }) region!: string;
}

export class Wallet {
  @ApiProperty() currency!: string;
  @ApiProperty() tenant!: WalletTenant;
  @ApiProperty() primaryAccount!: WalletAccountResponse;
  @ApiProperty({ type: [WalletAccountResponse] }) accounts!: WalletAccountResponse[];
  @ApiProperty({ type: [LedgerEntryResponse], description: 'The latest 50.' })
  ledgerEntries!: LedgerEntryResponse[];
  @ApiProperty({ type: [FundingIntentResponse], description: 'The latest 50.' })
  fundingIntents!: FundingIntentResponse[];
  @ApiProperty({ type: [PriceResponse] }) prices!: PriceResponse[];
}

export class WalletResponse {
  @ApiProperty() data!: Wallet;
}

export function toAccount({
  id,
  currency,
  availableMinor,
  reservedMinor,
}: WalletAccount): WalletAccountResponse {
  return {
    id,
    currency,
    availableBalanceMinor: Number(availableMinor),
    reservedBalanceMinor: Number(reservedMinor),
    status: 'active',
  };
}

export function toLedgerEntry(entry: LedgerEntry): LedgerEntryResponse {
  const { id, entryType, currency, description, createdAt } = entry;
  return {
    id,
    entryType,
    currency,
    description,
    createdAt,
    direction: entry.availableChangeMinor > 0n ? 'credit' : 'debit',
    amountMinor: Number(entry.amountMinor),
    availableChangeMinor: Number(entry.availableChangeMinor),
    reservedChangeMinor: Number(entry.reservedChangeMinor),
  };
}

export function toFundingIntent({
  organizationId: _own,
  ...intent
}: FundingIntent): FundingIntentResponse {
  return { ...intent, amountMinor: Number(intent.amountMinor) };
}

export function toPrice(price: Price): PriceResponse {
  return { ...price, priceMinor: Number(price.priceMinor), channel: 'api', status: 'active' };
}
