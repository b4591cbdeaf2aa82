import {
  Each,
  Instant,
  OPTIONAL,
  Text,
  Uuid,
  uuid,
} from '../../platform/http/input/field-types.js';

export class NoteRequest {
  @Text({ maxLength: 10_000 }) body!: string;
  @Uuid({ ...OPTIONAL, description: 'The note of this case that it answers.' }) parentId?: string;
  @Each(uuid, { ...OPTIONAL, maxItems: 50 }) mentionedUserIds?: string[];
}

export class ReadStateRequest {
  @Instant(OPTIONAL) notesSeenAt?: string;
  @Instant(OPTIONAL) evidenceSeenAt?: string;
}
