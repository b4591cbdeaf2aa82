import { Injectable } from '@nestjs/common';
import { parse } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { Settings } from '../../platform/config/settings.js';
import { LOGIN_COOKIE } from '../../platform/http/access.js';
import { type LoginResponse, toLoginResponse } from './login.responses.js';
import { LOGIN_LIFETIME_MS } from './logins.service.js';
import type { SignIn } from './sign-in.service.js';

@Injectable()
export class LoginCookie {
  constructor(private readonly settings: Settings) {}

  read(request: Request): string | undefined {
    return parse(request.headers.cookie ?? '')[LOGIN_COOKIE];
  }

  /** Sets the cookie, unless an MFA code is still due, and gives the body to send. */
  answer(response: Response, signIn: SignIn): LoginResponse {
    if ('loginToken' in signIn) {
      const options = { ...this.options(response), maxAge: LOGIN_LIFETIME_MS };
      response.cookie(LOGIN_COOKIE, signIn.loginToken, options);
    }
    return toLoginResponse(signIn);
  }

  clear(response: Response): void {
    response.clearCookie(LOGIN_COOKIE, this.options(response));
  }

  private options(response: Response): CookieOptions {
    const secure = response.req.secure || this.settings.publicUrl.startsWith('https:');
    return { httpOnly: true, sameSite: 'lax', secure, path: '/' };
  }
}
