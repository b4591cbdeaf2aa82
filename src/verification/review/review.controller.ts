import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PrefixedIdParam } from '../../platform/http/prefixed-id.js';
import { ReviewRequest, VerificationQuery } from './review.requests.js';
import { VerificationDetailResponse, VerificationPage } from './review.responses.js';
import { ReviewService } from './review.service.js';

@Controller('api/v1/identity/verifications')
export class ReviewController {
  constructor(private readonly review: ReviewService) {}

  @Get()
  @RequireLogin()
  @Endpoint('List verifications, newest first', VerificationPage)
  list(@Caller() member: Member, @Query() query: VerificationQuery): Promise<VerificationPage> {
    return this.review.list(member, query);
  }

  @Get(':id')
  @RequireLogin()
  @Endpoint('A verification, with what was submitted', VerificationDetailResponse)
  async read(
    @Caller() member: Member,
    @PrefixedIdParam('ver', 'verification', 'id') id: string,
  ): Promise<VerificationDetailResponse> {
    return { data: await this.review.detail(member, id) };
  }

  @Post(':id/decision')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Approve or reject a verification that is in review', VerificationDetailResponse)
  async decide(
    @Caller() member: Member,
    @PrefixedIdParam('ver', 'verification', 'id') id: string,
    @Body() body: ReviewRequest,
  ): Promise<VerificationDetailResponse> {
    await this.review.decide(member, id, body);
    return this.read(member, id);
  }
}
