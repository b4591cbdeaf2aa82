import { Injectable } from '@nestjs/common';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { type Grant, readGrant, signGrant } from '../../platform/crypto/grant-token.js';
import { isSameSecret } from '../../platform/crypto/tokens.js';
import type { IssuedChallenge } from '../decision/decided-transaction.js';
import type { DecisionResponse } from '../evaluation.responses.js';

const TOKEN_PURPOSE = 'challenge token';
const CHALLENGE_TYPE = 'LIVENESS_CHECK';

/** Derives a challenge's secrets, so that a replay can return them though they are never stored. */
@Injectable()
export class ChallengeSecrets {
  constructor(private readonly cipher: FieldCipher) {}

  describe(organizationId: string, { id, expiresAt }: IssuedChallenge): Partial<DecisionResponse> {
    const token = signGrant(this.cipher, TOKEN_PURPOSE, { organizationId, id });
    return {
      challengeType: CHALLENGE_TYPE,
      serviceIdentityToken: token,
      challenge: {
        id,
        type: CHALLENGE_TYPE,
        resolutionSecret: this.secretOf(organizationId, id),
        expiresAt,
      },
    };
  }

  /** The challenge that a `serviceIdentityToken` opens. */
  readToken(token: string): Grant | undefined {
    return readGrant(this.cipher, TOKEN_PURPOSE, token);
  }

  matches(organizationId: string, challengeId: string, given: string): boolean {
    return isSameSecret(this.secretOf(organizationId, challengeId), given);
  }

  private secretOf(organizationId: string, id: string): string {
    return this.cipher.blindIndex(id, { ownerId: organizationId, purpose: 'challenge secret' });
  }
}
