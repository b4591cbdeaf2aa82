import { Injectable } from '@nestjs/common';
import { FieldCipher, type FieldContext } from '../platform/crypto/field-cipher.js';
import { mask } from '../platform/crypto/mask.js';
import type { PaymentBody } from '../rules/engine/payment-body.js';
import { blindIdentifier, type IdentifierKind } from '../platform/crypto/blind-identifier.js';

export type Identifiers = Partial<Record<IdentifierKind, string>>;

export interface ProtectedBody {
  body: PaymentBody;
  /** The numbers themselves, encrypted. */
  identifiers: string | undefined;
}

/** Keeps a sender's BVN and NIN out of everything that is stored, evaluated or shown. */
@Injectable()
export class SenderIdentifiers {
  constructor(private readonly cipher: FieldCipher) {}

  protect(organizationId: string, body: PaymentBody): ProtectedBody {
    const { bvn, nin, ...sender } = body.sender;
    if (bvn === undefined && nin === undefined) return { body, identifiers: undefined };
    const blinded = mapIdentifiers({ bvn, nin }, (value, kind) =>
      blindIdentifier(this.cipher, organizationId, kind, value),
    );
    return {
      body: { ...body, sender: { ...sender, ...blinded } },
      identifiers: this.cipher.encrypt(JSON.stringify({ bvn, nin }), context(organizationId)),
    };
  }

  masked(organizationId: string, identifiers: string | null): Identifiers {
    return mapIdentifiers(this.open(organizationId, identifiers), mask);
  }

  /** The numbers themselves. Audit wherever they are shown. */
  open(organizationId: string, identifiers: string | null): Identifiers {
    if (identifiers === null) return {};
    const plain = this.cipher.decrypt(identifiers, context(organizationId));
    return mapIdentifiers(JSON.parse(plain) as Identifiers, (value) => value);
  }
}

function context(organizationId: string): FieldContext {
  return { ownerId: organizationId, purpose: 'sender identifiers' };
}

/** An empty one is no identifier: it must not link all the senders that have none. */
function mapIdentifiers(
  { bvn, nin }: Identifiers,
  change: (value: string, kind: IdentifierKind) => string,
): Identifiers {
  return { ...(bvn && { bvn: change(bvn, 'bvn') }), ...(nin && { nin: change(nin, 'nin') }) };
}
