import { ArtifactType } from '../platform/database/generated/enums.js';
import {
  CountryCode,
  Instant,
  OneOf,
  OPTIONAL,
  Text,
  textThat,
  trimmedLowerCase,
  Whole,
} from '../platform/http/input/field-types.js';
import { Field, type FieldType } from '../platform/http/input/field.js';
import { MAX_UPLOAD_BYTES } from '../platform/storage/uploads.js';
import { DOCUMENT_TYPES, type DocumentType } from '../vision/document-reading.js';

const SIZE = { ...OPTIONAL, min: 1, max: MAX_UPLOAD_BYTES };
const DIGEST = { example: '0'.repeat(64) };

const digest: FieldType = {
  ...textThat('64 hex digits', (text) => /^[0-9a-f]{64}$/.test(text)),
  normalize: trimmedLowerCase,
};
const mediaType: FieldType = {
  ...textThat('a media type, such as image/jpeg', (text) =>
    /^[\w.+-]{1,100}\/[\w.+-]{1,100}$/.test(text),
  ),
  normalize: trimmedLowerCase,
};

export class ArtifactRequest {
  @OneOf(Object.values(ArtifactType)) artifact_type!: ArtifactType;
  @Field(digest, DIGEST) sha256_digest!: string;
  @Text(OPTIONAL) file_name?: string;
  @Field(mediaType, OPTIONAL) mime_type?: string;
  @Whole(SIZE) size_bytes?: number;
  @Instant({
    ...OPTIONAL,
    description: "In production, never less than the organization's retention period.",
  })
  retention_until?: string;
}

export class CompletionRequest {
  @Field(digest, { ...OPTIONAL, ...DIGEST }) sha256_digest?: string;
  @Whole(SIZE) size_bytes?: number;
}

export class DocumentRequest {
  @OneOf(DOCUMENT_TYPES) document_type!: DocumentType;
  @Text(OPTIONAL) document_number?: string;
  @CountryCode() country_code!: string;
  @OneOf(['front', 'back'], { ...OPTIONAL, description: 'front unless given.' }) side?: string;
  @Text({
    ...OPTIONAL,
    description: 'An upload of this verification. Without one, nothing can be read.',
  })
  artifact_id?: string;
  @Text(OPTIONAL) file_name?: string;
  @Field(mediaType, OPTIONAL) mime_type?: string;
}
