import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { OrgsModule } from '../orgs/orgs.module.js';
import { AccessGuard } from './access.guard.js';
import { AuthController } from './auth.controller.js';
import { Authenticator } from './authenticator.js';
import { LoginCookie } from './login-cookie.js';
import { LoginsService } from './logins.service.js';
import { RegistrationService } from './registration.service.js';

@Module({
  imports: [OrgsModule],
  controllers: [AuthController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    Authenticator,
    LoginCookie,
    LoginsService,
    RegistrationService,
  ],
})
export class AuthModule {}
