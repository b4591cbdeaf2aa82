import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import {
  ApiCount,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { TransactionRequest } from '../../transactions/body/transaction.request.js';
import { Guardrails } from './guardrails.js';

export class RowError {
  @ApiCount('The line of the file, counted from 1.') row!: number;
  @ApiProperty() column!: string;
  @ApiProperty() value!: string;
  @ApiProperty() reason!: string;
}

export class SkippedRows {
  @ApiProperty({ example: 'blank' }) reason!: string;
  @ApiCount() rows!: number;
  @ApiCount('The first such line.') firstRow!: number;
}

/** In major units, as exact decimals. */
export class CurrencyTotals {
  @ApiProperty() currency!: string;
  @ApiProperty({ example: '6623.00' }) debits!: string;
  @ApiProperty() credits!: string;
  @ApiProperty({ description: 'Of rows that are neither.' }) other!: string;
}

export class RowCounts {
  @ApiCount('The rows that hold a payment: valid, invalid and duplicate.') totalRows!: number;
  @ApiCount() validRows!: number;
  @ApiCount() invalidRows!: number;
  @ApiCount('Their id is stored already, or is on an earlier line.') duplicateRows!: number;
  @ApiCount(
    'Of the duplicates, those whose id is stored, or on an earlier line, with another amount or party.',
  )
  conflictingRows!: number;
  @ApiCount('Blank, footer and balance lines. They are not in `totalRows`.') skippedRows!: number;
}

export class Validation extends RowCounts {
  @ApiProperty({ description: 'False if a guardrail would stop the run.' }) canImport!: boolean;
  @ApiNullable(String) blockedReason!: string | null;
  @ApiProperty() guardrails!: Guardrails;
  @ApiProperty({ type: [RowError], description: 'The first 200.' }) errors!: RowError[];
  @ApiProperty({ type: [RowError], description: 'The first 200.' }) duplicates!: RowError[];
  @ApiProperty({ type: [SkippedRows] }) skipped!: SkippedRows[];
  @ApiProperty({ type: [CurrencyTotals], description: 'Of the valid rows.' })
  totals!: CurrencyTotals[];
  @ApiNullableInstant('Of the valid rows.') earliest!: Date | null;
  @ApiNullableInstant('Of the valid rows.') latest!: Date | null;
  @ApiProperty({ type: [String], description: 'How the file was read.' }) notes!: string[];
  @ApiNullable(String, 'A path on this server. Null with no invalid row.') rejectedRowsUrl!:
    string | null;
}

export class ValidateResponse extends SuccessResponse {
  @ApiProperty() data!: Validation;
}

export class PreviewRow {
  @ApiCount('The line of the file, counted from 1.') row!: number;
  @ApiOneOf(['payment', 'invalid', 'repeat', 'skipped']) kind!:
    'payment' | 'invalid' | 'repeat' | 'skipped';
  @ApiPropertyOptional() payment?: TransactionRequest;
  @ApiPropertyOptional({ type: [RowError] }) errors?: RowError[];
  @ApiPropertyOptional({ description: 'Why it is skipped, or what it repeats.' }) reason?: string;
}

export class Preview {
  @ApiProperty({ type: [PreviewRow] }) rows!: PreviewRow[];
  @ApiProperty({ type: [String], description: 'How the file is read.' }) notes!: string[];
}

export class PreviewResponse extends SuccessResponse {
  @ApiProperty() data!: Preview;
}
