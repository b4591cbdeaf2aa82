import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import type { CaseAttachment, CaseFile, User } from '../../platform/database/generated/client.js';
import { ApiId, ApiInstant, ApiNullable, SuccessResponse } from '../../platform/http/responses.js';

class FileDescription {
  @ApiId() id!: string;
  @ApiProperty() fileName!: string;
  @ApiProperty() fileUrl!: string;
  @ApiProperty() contentType!: string;
  @ApiNullable(Number, 'Null for a file that is kept elsewhere.') sizeBytes!: number | null;
  @ApiNullable(String) sha256!: string | null;
}

export class Upload extends FileDescription {}

export class Attachment extends FileDescription {
  @ApiProperty({ description: 'Whether it is kept elsewhere, and so cannot be downloaded.' })
  external!: boolean;
  @ApiNullable(String) notes!: string | null;
  @ApiProperty() addedBy!: UserSummary;
  @ApiInstant() createdAt!: Date;
}

export class UploadResponse extends SuccessResponse {
  @ApiProperty() data!: Upload;
}

export class AttachmentResponse extends SuccessResponse {
  @ApiProperty() data!: Attachment;
}

export function toAttachment(
  attachment: CaseAttachment & { file: CaseFile | null; addedBy: User },
): Attachment {
  const { id, fileName, fileUrl, contentType, notes, file, addedBy, createdAt } = attachment;
  return {
    id,
    fileName,
    fileUrl,
    contentType,
    notes,
    createdAt,
    addedBy: toUserSummary(addedBy),
    external: file === null,
    sizeBytes: file?.sizeBytes ?? null,
    sha256: file?.sha256 ?? null,
  };
}
