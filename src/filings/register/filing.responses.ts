import { ApiProperty } from '@nestjs/swagger';
import type { Filing } from '../../platform/database/generated/client.js';
import { FilingKind, FilingStatus } from '../../platform/database/generated/enums.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiCount,
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { Deadline, deadlineAt } from '../deadlines/deadline.js';
import { FILING_MOVES, UNFILED } from './moves.js';

const STATUSES = Object.values(FilingStatus);

export type FilingRecord = Omit<Filing, 'xml'>;

export class StatusEntry {
  @ApiOneOf(STATUSES) status!: FilingStatus;
  @ApiInstant() at!: string;
  @ApiProperty({ description: "The member's email address." }) by!: string;
  @ApiNullable(String) note!: string | null;
}

export class FilingResponse {
  @ApiId() id!: string;
  @ApiProperty({ example: 'STR-000042' }) reference!: string;
  @ApiCount() version!: number;
  @ApiProperty({ description: 'A later version exists.' }) superseded!: boolean;
  @ApiOneOf(Object.values(FilingKind)) kind!: FilingKind;
  @ApiProperty() reportCode!: string;
  @ApiNullable(String) caseId!: string | null;
  @ApiCount() transactionCount!: number;
  @ApiProperty({ type: [String], format: 'uuid' }) transactionIds!: string[];
  @ApiOneOf(STATUSES) status!: FilingStatus;
  @ApiNullable(String) statusNote!: string | null;
  @ApiProperty({ type: [String], enum: STATUSES }) allowedStatuses!: FilingStatus[];
  @ApiProperty({ type: [StatusEntry] }) history!: StatusEntry[];
  @ApiProperty() fileName!: string;
  @ApiProperty({ description: 'Of the XML as it is downloaded, in hex.' }) sha256!: string;
  @ApiOneOf(['xsd', 'structural'], 'What it was checked by.') validation!: 'xsd' | 'structural';
  @ApiNullable(String) schemaSha256!: string | null;
  @ApiNullable(Deadline, 'Null once it is submitted or replaced.') deadline!: Deadline | null;
  @ApiInstant() createdAt!: Date;
}

export class SingleFiling extends SuccessResponse {
  @ApiProperty() data!: FilingResponse;
}

export class FilingPage extends PageResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty({ type: [FilingResponse] }) data!: FilingResponse[];
}

export function historyOf(filing: FilingRecord): StatusEntry[] {
  return filing.history as unknown as StatusEntry[];
}

export function fileNameOf({ reference, version }: FilingRecord): string {
  return `${reference}-v${version}.xml`;
}

export function checkedBy({ schemaSha256 }: FilingRecord): FilingResponse['validation'] {
  return schemaSha256 === null ? 'structural' : 'xsd';
}

export function toFilingResponse(filing: FilingRecord, warningHours: number): FilingResponse {
  const { id, reference, version, superseded, kind, reportCode, caseId, status } = filing;
  const history = historyOf(filing);
  const isOpen = !superseded && UNFILED.includes(status);
  return {
    id,
    reference,
    version,
    superseded,
    kind,
    reportCode,
    caseId,
    status,
    history,
    transactionCount: filing.transactionIds.length,
    transactionIds: filing.transactionIds,
    statusNote: history.at(-1)?.note ?? null,
    allowedStatuses: superseded ? [] : FILING_MOVES[status],
    fileName: fileNameOf(filing),
    sha256: filing.sha256,
    validation: checkedBy(filing),
    schemaSha256: filing.schemaSha256,
    deadline: isOpen ? deadlineAt(filing.dueAt, warningHours) : null,
    createdAt: filing.createdAt,
  };
}
