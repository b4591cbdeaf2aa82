import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import { ImportStatus } from '../../platform/database/generated/enums.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiCount,
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { RowCounts, RowError } from '../checking/checking.responses.js';
import { Guardrails } from '../checking/guardrails.js';
import type { StoredRun } from './run.js';

export class RunResponse extends RowCounts {
  @ApiId() id!: string;
  @ApiNullable(String) sourceLabel!: string | null;
  @ApiProperty() fileName!: string;
  @ApiOneOf(Object.values(ImportStatus)) status!: ImportStatus;
  @ApiCount('Valid, invalid and duplicate so far. A row counts as valid once it is stored.')
  processedRows!: number;
  @ApiCount('Of the valid rows, those whose risk called for an alert.') flaggedRows!: number;
  @ApiProperty() guardrails!: Guardrails;
  @ApiNullable(String) failureReason!: string | null;
  @ApiNullable(String, 'A path on this server. Null with no invalid row, and after a purge.')
  rejectedRowsUrl!: string | null;
  @ApiProperty() createdBy!: UserSummary;
  @ApiInstant() createdAt!: Date;
  @ApiNullableInstant() completedAt!: Date | null;
  @ApiNullableInstant() payloadPurgedAt!: Date | null;
}

export class RunDetail extends RunResponse {
  @ApiProperty({ type: [RowError], description: 'The first 200. Empty after a purge.' })
  errors!: RowError[];
}

export class OneRunResponse extends SuccessResponse {
  @ApiProperty() data!: RunDetail;
}

export class RunPage extends PageResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty({ type: [RunResponse] }) data!: RunResponse[];
}

export function toRunResponse(run: StoredRun): RunResponse {
  const { id, upload, validRows, invalidRows, duplicateRows } = run;
  const hasRejectedRows = invalidRows > 0 && upload.purgedAt === null;
  return {
    id,
    sourceLabel: run.sourceLabel,
    fileName: upload.fileName,
    status: run.status,
    totalRows: run.totalRows,
    processedRows: validRows + invalidRows + duplicateRows,
    validRows,
    invalidRows,
    duplicateRows,
    conflictingRows: run.conflictingRows,
    skippedRows: run.skippedRows,
    flaggedRows: run.flaggedRows,
    guardrails: run.guardrails as Guardrails,
    failureReason: run.failureReason,
    rejectedRowsUrl: hasRejectedRows ? `/api/v1/transactions/imports/${id}/rejected.csv` : null,
    createdBy: toUserSummary(run.createdBy),
    createdAt: run.createdAt,
    completedAt: run.completedAt,
    payloadPurgedAt: upload.purgedAt,
  };
}
