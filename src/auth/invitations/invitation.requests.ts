import { RoleRequest } from '../../orgs/members/member.requests.js';
import { Email, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { NewPassword, TokenRequest } from '../credential-fields.js';

export class InviteRequest extends RoleRequest {
  @Email() email!: string;
  @Text(OPTIONAL) firstName?: string;
  @Text(OPTIONAL) lastName?: string;
}

export class AcceptInvitationRequest extends TokenRequest {
  @NewPassword({ ...OPTIONAL, description: 'Required if `passwordRequired`, and else not used.' })
  password?: string;

  @Text(OPTIONAL) firstName?: string;
  @Text(OPTIONAL) lastName?: string;
}
