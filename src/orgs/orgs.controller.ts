import { Body, Controller, Get, Patch } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import {
  CasePolicyRequest,
  ChallengePolicyRequest,
  SettingsRequest,
  ThresholdsRequest,
} from './organization.requests.js';
import {
  CasePolicyResponse,
  ChallengePolicyResponse,
  toChallengePolicy,
  OrganizationResponse,
  SlaResponse,
  toCasePolicy,
  SettingsChangeResponse,
  toOrganizationResponse,
  toSettings,
} from './organization.responses.js';
import { OrganizationsService } from './organizations.service.js';
import { SlaConfig, slaOf } from './sla.js';

@Controller('api/v1/orgs')
export class OrgsController {
  constructor(private readonly organizations: OrganizationsService) {}

  @Get('me')
  @RequireLogin()
  @Endpoint('Read the organization, with its settings and members', OrganizationResponse)
  async me(@Caller() member: Member): Promise<OrganizationResponse> {
    return toOrganizationResponse(await this.organizations.overview(member.organizationId));
  }

  @Patch('thresholds')
  @RequireLogin(...LEADS)
  @Endpoint('Set the risk thresholds, which must rise', SettingsChangeResponse)
  async setThresholds(
    @Caller() member: Member,
    @Body() body: ThresholdsRequest,
  ): Promise<SettingsChangeResponse> {
    const data = toSettings(await this.organizations.updateThresholds(member, body));
    return { success: true, message: 'The thresholds are saved.', data };
  }

  @Patch('settings')
  @RequireLogin('ADMIN')
  @Endpoint("Change the organization's settings", SettingsChangeResponse)
  async setSettings(
    @Caller() member: Member,
    @Body() body: SettingsRequest,
  ): Promise<SettingsChangeResponse> {
    const data = toSettings(await this.organizations.updateSettings(member, body));
    const threshold = `${data.baseCurrency} ${data.highValueTransactionThreshold}`;
    const reminder = body.baseCurrency
      ? ` Check the high-value threshold: it is ${threshold}.`
      : '';
    return { success: true, message: `The settings are saved.${reminder}`, data };
  }

  @Patch('challenge-policy')
  @RequireLogin(...LEADS)
  @Endpoint('Set whether and how payments are challenged', ChallengePolicyResponse)
  async setChallengePolicy(
    @Caller() member: Member,
    @Body() body: ChallengePolicyRequest,
  ): Promise<ChallengePolicyResponse> {
    const data = toChallengePolicy(await this.organizations.updateChallengePolicy(member, body));
    return { success: true, message: 'The challenge policy is saved.', data };
  }

  @Patch('sla')
  @RequireLogin('ADMIN')
  @Endpoint('Set the time allowed for each priority', SlaResponse)
  async setSla(@Caller() member: Member, @Body() body: SlaConfig): Promise<SlaResponse> {
    const slaConfig = slaOf(await this.organizations.updateSla(member, body));
    return { success: true, message: 'The SLA targets are saved.', slaConfig };
  }

  @Patch('case-creation-policy')
  @RequireLogin(...LEADS)
  @Endpoint('Set which alerts open a case by themselves', CasePolicyResponse)
  async setCasePolicy(
    @Caller() member: Member,
    @Body() body: CasePolicyRequest,
  ): Promise<CasePolicyResponse> {
    const data = toCasePolicy(await this.organizations.updateCasePolicy(member, body));
    return { success: true, data };
  }
}
