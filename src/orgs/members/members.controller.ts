import { Body, Controller, Delete, Patch } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { MessageResponse } from '../../platform/http/responses.js';
import { MembershipChangeResponse, toMembershipResponse } from '../membership.responses.js';
import { RoleRequest } from './member.requests.js';
import { MembersService } from './members.service.js';

@Controller('api/v1/orgs/members')
export class MembersController {
  constructor(private readonly members: MembersService) {}

  @Patch(':membershipId')
  @RequireLogin('ADMIN')
  @Endpoint("Change a member's role", MembershipChangeResponse)
  async changeRole(
    @Caller() member: Member,
    @IdParam('member', 'membershipId') id: string,
    @Body() { role }: RoleRequest,
  ): Promise<MembershipChangeResponse> {
    const membership = toMembershipResponse(await this.members.changeRole(member, id, role));
    return { success: true, message: `The role is now ${role}.`, membership };
  }

  @Delete(':membershipId')
  @RequireLogin('ADMIN')
  @Endpoint('Remove a member, or withdraw an invitation', MessageResponse)
  async remove(
    @Caller() member: Member,
    @IdParam('member', 'membershipId') id: string,
  ): Promise<MessageResponse> {
    await this.members.remove(member, id);
    return { success: true, message: 'The member is removed.' };
  }
}
