import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import type { CaseNote, User } from '../../platform/database/generated/client.js';
import { ApiId, ApiInstant, ApiNullable, SuccessResponse } from '../../platform/http/responses.js';

export class Note {
  @ApiId() id!: string;
  @ApiNullable(String) parentId!: string | null;
  @ApiProperty() body!: string;
  @ApiProperty() author!: UserSummary;
  @ApiProperty({ type: [String] }) mentionedUserIds!: string[];
  @ApiInstant() createdAt!: Date;
}

export class NoteResponse extends SuccessResponse {
  @ApiProperty() data!: Note;
}

export function toNote({
  id,
  parentId,
  body,
  author,
  mentionedUserIds,
  createdAt,
}: CaseNote & { author: User }): Note {
  return { id, parentId, body, author: toUserSummary(author), mentionedUserIds, createdAt };
}
