import { ApiProperty } from '@nestjs/swagger';
import type { ChainCheck } from '../../platform/audit/audit-reader.js';
import type { AuditEntry } from '../../platform/database/generated/client.js';
import { PageResponse } from '../../platform/http/paging.js';
import { ApiId, ApiInstant, ApiNullable } from '../../platform/http/responses.js';

function ApiState(): PropertyDecorator {
  return ApiProperty({ type: 'object', additionalProperties: true, nullable: true });
}

export class AuditEntryResponse {
  @ApiId() id!: string;
  @ApiProperty({ type: 'integer' }) sequence!: number;
  @ApiProperty({ example: 'member.role_changed' }) action!: string;
  @ApiNullable(String) actorId!: string | null;
  @ApiProperty({ description: 'An email address, or `operator`, `api key` or `system`.' })
  actorName!: string;
  @ApiNullable(String) ipAddress!: string | null;
  @ApiNullable(String) requestId!: string | null;
  @ApiProperty() targetType!: string;
  @ApiProperty() targetId!: string;
  @ApiState() before!: object | null;
  @ApiState() after!: object | null;
  @ApiInstant() createdAt!: Date;
  @ApiProperty() hash!: string;
}

export class AuditPage extends PageResponse {
  @ApiProperty({ type: [AuditEntryResponse] }) data!: AuditEntryResponse[];
}

export class ChainCheckResponse implements ChainCheck {
  @ApiProperty() valid!: boolean;
  @ApiProperty({ type: 'integer', description: 'How many entries are sound.' }) checked!: number;
  @ApiNullable(Number, 'The first entry that is altered or missing.') brokenAt!: number | null;
  @ApiProperty({ description: 'Keep it elsewhere, to show later that the end was not cut off.' })
  headHash!: string;
}

export function toAuditEntryResponse({
  organizationId: _own,
  ...entry
}: AuditEntry): AuditEntryResponse {
  const parse = (state: string | null): object | null =>
    JSON.parse(state ?? 'null') as object | null;
  return { ...entry, before: parse(entry.before), after: parse(entry.after) };
}

export const AUDIT_COLUMNS = [
  ...['sequence', 'createdAt', 'action', 'actorName', 'actorId', 'ipAddress', 'requestId'],
  ...['targetType', 'targetId', 'before', 'after', 'id', 'hash'],
];

export async function* toAuditRows(
  entries: AsyncIterable<AuditEntry>,
): AsyncGenerator<Omit<AuditEntry, 'createdAt'> & { createdAt: string }> {
  for await (const entry of entries) yield { ...entry, createdAt: entry.createdAt.toISOString() };
}
