import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { HostedService } from './hosted.service.js';

/** Refuses a wrong token before an upload is read into memory. */
@Injectable()
export class HostedTokenGuard implements CanActivate {
  constructor(private readonly hosted: HostedService) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.hosted.open(String(context.switchToHttp().getRequest<Request>().params.token));
    return true;
  }
}
