import {
  Environment,
  Verdict,
  VerificationStatus,
} from '../../platform/database/generated/enums.js';
import { Flag, OneOf, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { PageQuery } from '../../platform/http/paging.js';

export class VerificationQuery extends PageQuery {
  @OneOf(Object.values(Environment), OPTIONAL) environment?: Environment;
  @OneOf(Object.values(VerificationStatus), {
    ...OPTIONAL,
    description: '`in_review` is the review queue.',
  })
  status?: VerificationStatus;
  @OneOf(Object.values(Verdict), OPTIONAL) decision?: Verdict;
  @Text(OPTIONAL) subjectId?: string;
  @Text({ ...OPTIONAL, description: 'Part of a name, reference or id.' }) search?: string;
}

export class ReviewRequest {
  @OneOf(['approve', 'reject'], { description: 'Approving clears its name hits as false.' })
  decision!: 'approve' | 'reject';
  @Text({ maxLength: 2000 }) reason!: string;
  @Flag({ ...OPTIONAL, description: 'With `approve`: the PEP hit is true, and is accepted.' })
  confirmPep?: boolean;
}
