import { Injectable } from '@nestjs/common';
import { FieldCipher, type FieldContext } from '../platform/crypto/field-cipher.js';
import type { Artifact } from '../platform/database/generated/client.js';
import type { Readings } from '../vision/analysis.js';

/** What is read from a file is as private as the file: a document's number, and a face. */
@Injectable()
export class SealedReadings {
  constructor(private readonly cipher: FieldCipher) {}

  seal(artifact: Artifact, readings: Readings): string {
    return this.cipher.encrypt(JSON.stringify(readings), context(artifact));
  }

  open(artifact: Artifact | null): Readings | undefined {
    if (!artifact?.analysis) return undefined;
    return JSON.parse(this.cipher.decrypt(artifact.analysis, context(artifact))) as Readings;
  }

  numberIndex(organizationId: string, number: string | undefined): string | null {
    const compact = number?.toUpperCase().replace(/[^A-Z\d]/g, '');
    return compact
      ? this.cipher.blindIndex(compact, { ownerId: organizationId, purpose: 'document number' })
      : null;
  }
}

function context({ organizationId, id }: Artifact): FieldContext {
  return { ownerId: organizationId, purpose: `readings ${id}` };
}
