import { OPTIONAL, Text } from '../../platform/http/input/field-types.js';

export class AttachmentRequest {
  @Text() fileName!: string;
  @Text({
    maxLength: 2048,
    description: 'From an upload to this case, or your own. It is never fetched.',
  })
  fileUrl!: string;
  @Text() contentType!: string;
  @Text({ ...OPTIONAL, maxLength: 10_000 }) notes?: string;
}
