import type { Role } from '../../platform/database/generated/enums.js';
import { OneOf } from '../../platform/http/input/field-types.js';
import { ROLES } from '../membership.responses.js';

export class RoleRequest {
  @OneOf(ROLES) role!: Role;
}
