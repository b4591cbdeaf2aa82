import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import passport from 'passport';
import CustomStrategy from 'passport-custom';
import { IdentityKeysService } from '../../orgs/keys/identity-keys.service.js';
import { IngestionKeysService } from '../../orgs/keys/ingestion-keys.service.js';
import { API_KEY_HEADER, type Credential } from '../../platform/http/access.js';
import { originOf } from '../../platform/http/origin.js';
import { LoginCookie } from '../logins/login-cookie.js';
import { LoginsService } from '../logins/logins.service.js';

const BEARER = /^Bearer +(\S+)$/i;

type Identify = (request: Request) => Promise<Express.User | undefined>;

/** Finds who is calling, with one Passport strategy for each kind of credential. */
@Injectable()
export class Authenticator {
  private readonly passport = new passport.Passport();

  constructor(
    logins: LoginsService,
    cookie: LoginCookie,
    ingestionKeys: IngestionKeysService,
    identityKeys: IdentityKeysService,
  ) {
    this.use('login', async (request) => {
      const token = cookie.read(request);
      return token ? logins.findMember(token, originOf(request)) : undefined;
    });
    this.use('ingestion-key', async (request) => {
      const key = request.get(API_KEY_HEADER);
      return key ? ingestionKeys.findOwner(key, () => request.ip) : undefined;
    });
    this.use('identity-key', async (request) => {
      const key =
        request.get(API_KEY_HEADER) ?? BEARER.exec(request.get('authorization') ?? '')?.[1];
      return key ? identityKeys.findHolder(key, originOf(request)) : undefined;
    });
  }

  /** Tries the credentials in order. */
  identify(
    credentials: readonly Credential[],
    request: Request,
    response: Response,
  ): Promise<Express.User | undefined> {
    return new Promise((resolve, reject) => {
      const done = (error: Error | null, caller?: Express.User | false): void =>
        error ? reject(error) : resolve(caller || undefined);
      const run = this.passport.authenticate([...credentials], done) as RequestHandler;
      void run(request, response, reject);
    });
  }

  private use(credential: Credential, identify: Identify): void {
    const strategy = new CustomStrategy((request, done) => {
      identify(request).then((caller) => done(null, caller), done);
    });
    this.passport.use(credential, strategy);
  }
}
