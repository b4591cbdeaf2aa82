import { Each, OneOf, textThat } from '../platform/http/input/field-types.js';
import { DOCUMENT_TYPES, type DocumentType } from '../vision/document-reading.js';

export class HostedDocumentQuery {
  @OneOf(DOCUMENT_TYPES) type!: DocumentType;
}

export class FramesRequest {
  @Each(textThat('a JPEG in base64', Boolean), {
    maxItems: 8,
    description: 'One for each move, unmirrored, and 1 MB in all.',
  })
  frames!: string[];
}
