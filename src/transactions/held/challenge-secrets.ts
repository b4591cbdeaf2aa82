import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { sha256 } from '../../platform/crypto/tokens.js';
import type { IssuedChallenge } from '../decision/decided-transaction.js';
import type { DecisionResponse } from '../evaluation.responses.js';

const CHALLENGE_TYPE = 'LIVENESS_CHECK';

/** Derives a challenge's secrets, so that a replay can return them though they are never stored. */
@Injectable()
export class ChallengeSecrets {
  constructor(private readonly cipher: FieldCipher) {}

  describe(organizationId: string, { id, expiresAt }: IssuedChallenge): Partial<DecisionResponse> {
    const proof = this.cipher.blindIndex(id, {
      ownerId: organizationId,
      purpose: 'challenge token',
    });
    return {
      challengeType: CHALLENGE_TYPE,
      serviceIdentityToken: `${organizationId}.${id}.${proof}`,
      challenge: {
        id,
        type: CHALLENGE_TYPE,
        resolutionSecret: this.secretOf(organizationId, id),
        expiresAt,
      },
    };
  }

  matches(organizationId: string, challengeId: string, given: string): boolean {
    const expected = this.secretOf(organizationId, challengeId);
    return timingSafeEqual(Buffer.from(sha256(expected)), Buffer.from(sha256(given)));
  }

  private secretOf(organizationId: string, id: string): string {
    return this.cipher.blindIndex(id, { ownerId: organizationId, purpose: 'challenge secret' });
  }
}
