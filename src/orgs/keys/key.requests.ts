import { Environment } from '../../platform/database/generated/enums.js';
import { OneOf, Text } from '../../platform/http/input/field-types.js';

export class IdentityKeyRequest {
  @Text({ example: 'Onboarding service' }) name!: string;
  @OneOf(Object.values(Environment)) environment!: Environment;
}
