import {
  Each,
  Instant,
  ListOf,
  OneOf,
  OPTIONAL,
  Text,
  textThat,
} from '../platform/http/input/field-types.js';

const checkName = textThat('a name of at most 100 characters', (text) => text.length <= 100);

export class ChallengeReport {
  @Text() challengeId!: string;
  @Text({ description: "The challenge's `resolutionSecret`." }) challengeSecret!: string;
  @Text() provider!: string;
  @Text({ description: 'The same in every report about one challenge.' })
  verificationReference!: string;
}

export class ChallengeEventRequest extends ChallengeReport {
  @OneOf(['IN_PROGRESS', 'CANCELLED']) status!: 'IN_PROGRESS' | 'CANCELLED';
  @OneOf(['CUSTOMER_ABANDONED', 'AUTHORIZATION_DENIED'], {
    ...OPTIONAL,
    description: 'Required with CANCELLED.',
  })
  failureClassification?: string;
  @Instant() occurredAt!: string;
}

export class EvidenceReference {
  @Text(OPTIONAL) type?: string;
  @Text({ ...OPTIONAL, maxLength: 2048 }) reference?: string;
  @Text({ ...OPTIONAL, maxLength: 2000 }) summary?: string;
}

export class ResolveChallengeRequest extends ChallengeReport {
  @OneOf(['PASSED', 'FAILED', 'INCONCLUSIVE']) status!: 'PASSED' | 'FAILED' | 'INCONCLUSIVE';
  @Each(checkName, { maxItems: 50 }) completedChecks!: string[];
  @Instant() completedAt!: string;
  @Text(OPTIONAL) failureClassification?: string;
  @ListOf(EvidenceReference, { ...OPTIONAL, maxItems: 50 })
  evidenceReferences?: EvidenceReference[];
}

export type Report = ChallengeEventRequest | ResolveChallengeRequest;
