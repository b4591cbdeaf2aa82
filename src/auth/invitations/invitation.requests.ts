import { RoleRequest } from '../../orgs/members/member.requests.js';
import { Email, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { NewPassword, TokenRequest } from '../credential-fields.js';

export class InviteRequest extends RoleRequest {
  @Email() email!: string;
  @Text(OPTIONAL) firstName?: string;
  @Text(OPTIONAL) lastName?: string;
}

export class AcceptInvitationRequest extends TokenRequest {
  @NewPassword({ description: "A new one if `passwordRequired`, and else the user's current one." })
  password!: string;

  @Text(OPTIONAL) firstName?: string;
  @Text(OPTIONAL) lastName?: string;
}
