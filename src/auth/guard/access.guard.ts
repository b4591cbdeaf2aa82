import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Settings } from '../../platform/config/settings.js';
import {
  type Access,
  accessOf,
  API_KEY_HEADER,
  type Credential,
} from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Authenticator } from './authenticator.js';

const READS = ['GET', 'HEAD', 'OPTIONS'];
const HOW_TO_AUTHENTICATE: Record<Credential, string> = {
  login: 'Log in, and send the cookie.',
  'ingestion-key': `Send a valid ingestion key in the ${API_KEY_HEADER} header.`,
  'identity-key': `Send a valid identity key in the ${API_KEY_HEADER} header, or as a bearer token.`,
};

/** Stands before every route, and lets in only whom the route declares. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly settings: Settings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = accessOf(context.getHandler());
    if (!access) return false;
    const http = context.switchToHttp();
    const request = http.getRequest<Request>();
    if (!access.anyOrigin) this.refuseForeignWrite(request);
    if (access.credentials.length > 0) {
      request.user = await this.admit(access, request, http.getResponse<Response>());
    }
    return true;
  }

  private async admit(access: Access, request: Request, response: Response): Promise<Express.User> {
    const caller = await this.authenticator.identify(access.credentials, request, response);
    if (!caller) {
      const advice = access.credentials.map((credential) => HOW_TO_AUTHENTICATE[credential]);
      throw ApiError.unauthenticated('unauthenticated', advice.join(' Or: '));
    }
    if (caller.role && !access.roles.includes(caller.role)) {
      throw ApiError.forbidden(
        'role_not_allowed',
        `This needs the role ${access.roles.join(' or ')}.`,
      );
    }
    if (caller.mustSetUpMfa && !access.beforeMfa) {
      throw ApiError.forbidden('mfa_required', 'This organization requires MFA. Set it up first.');
    }
    return caller;
  }

  /** A browser names the page that made it send a request. Only our own pages may write. */
  private refuseForeignWrite(request: Request): void {
    const { origin, host } = request.headers;
    if (origin === undefined || READS.includes(request.method)) return;
    const ours = [new URL(this.settings.publicUrl).origin, `${request.protocol}://${host}`];
    if (ours.includes(origin)) return;
    const detail = 'Writes from another site are refused. If this is your site, set PUBLIC_URL.';
    throw ApiError.forbidden('foreign_origin', detail);
  }
}
