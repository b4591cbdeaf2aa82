import { Injectable } from '@nestjs/common';
import { FieldCipher, type FieldContext } from '../platform/crypto/field-cipher.js';
import type { Submitted } from './checks/check.js';

export interface Input extends Submitted {
  context?: object;
  metadata?: object;
}

interface Owner {
  organizationId: string;
  id: string;
}

/** Encrypts what a verification was given, and the first answer that it gave. */
@Injectable()
export class SealedInput {
  constructor(private readonly cipher: FieldCipher) {}

  /** A vNIN may not be stored at all. */
  seal(owner: Owner, { individual, ...input }: Input): string {
    const { vnin: _vnin, doc_image: _document, selfie_image: _selfie, ...kept } = individual ?? {};
    return this.cipher.encrypt(
      JSON.stringify({ ...input, individual: individual && kept }),
      context(owner, 'input'),
    );
  }

  open(verification: Owner & { input: string }): Input {
    return JSON.parse(
      this.cipher.decrypt(verification.input, context(verification, 'input')),
    ) as Input;
  }

  sealAnswer(owner: Owner, answer: object): string {
    return this.cipher.encrypt(JSON.stringify(answer), context(owner, 'answer'));
  }

  openAnswer<Answer>(owner: Owner, sealed: string): Answer {
    return JSON.parse(this.cipher.decrypt(sealed, context(owner, 'answer'))) as Answer;
  }
}

function context({ organizationId, id }: Owner, part: string): FieldContext {
  return { ownerId: organizationId, purpose: `verification ${part} ${id}` };
}
