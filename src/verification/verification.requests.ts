import { FlowMode } from '../platform/database/generated/enums.js';
import {
  Each,
  FreeForm,
  Instant,
  Nested,
  OneOf,
  OPTIONAL,
  Text,
  textThat,
} from '../platform/http/input/field-types.js';
import { Field, type FieldType } from '../platform/http/input/field.js';
import { type CheckType, KYB_CHECKS, KYC_CHECKS } from './checks/check-types.js';
import type { Submitted } from './checks/check.js';
import { BusinessSubject, IndividualSubject } from './subject.requests.js';

function Checks(choices: readonly string[]): PropertyDecorator {
  const description = `one of ${choices.join(', ')}`;
  const item = textThat(description, (text) => choices.includes(text));
  return Each(item, {
    maxItems: 50,
    description: `Each is ${description}.`,
    example: [choices[0]],
  });
}

const setByKey: FieldType = {
  schema: { type: String, deprecated: true },
  keepsNull: true,
  problem: () => 'must not be sent: the API key decides the environment',
};

export class Consent {
  @Instant() captured_at!: string;
  @Text() source!: string;
  @Text() legal_basis!: string;
  @Text(OPTIONAL) reference?: string;
}

export class VerificationRequest {
  declare subject: Submitted & { external_ref?: string; country_code: string };
  declare checks: CheckType[];
  @Nested(Consent) consent!: Consent;
  @Text(OPTIONAL) client_reference?: string;
  @FreeForm(OPTIONAL) context?: object;
  @Field(setByKey, { ...OPTIONAL, description: 'Always refused.' }) environment?: unknown;
}

export class SessionRequest extends VerificationRequest {
  @OneOf(Object.values(FlowMode), {
    ...OPTIONAL,
    description: 'Unless given, api, or hosted if an image is missing.',
  })
  flow_mode?: FlowMode;
  @Instant({ ...OPTIONAL, description: 'In 24 hours unless given, and in 30 days at most.' })
  session_expires_at?: string;
  @Text({ ...OPTIONAL, description: 'Ignored: the header is what counts.' })
  idempotencyKey?: string;
  @FreeForm(OPTIONAL) metadata?: object;
}

export class KycRequest extends VerificationRequest {
  @Nested(IndividualSubject) declare subject: IndividualSubject;
  @Checks(KYC_CHECKS) declare checks: CheckType[];
}

export class KybRequest extends VerificationRequest {
  @Nested(BusinessSubject) declare subject: BusinessSubject;
  @Checks(KYB_CHECKS) declare checks: CheckType[];
}

export class KycSessionRequest extends SessionRequest {
  @Nested(IndividualSubject) declare subject: IndividualSubject;
  @Checks(KYC_CHECKS) declare checks: CheckType[];
}

export class KybSessionRequest extends SessionRequest {
  @Nested(BusinessSubject) declare subject: BusinessSubject;
  @Checks(KYB_CHECKS) declare checks: CheckType[];
}
