import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { OrgsModule } from '../orgs/orgs.module.js';
import { AccountMail } from './account-mail.js';
import { AccountTokens } from './account-tokens.js';
import { Accounts } from './accounts.js';
import { AccessGuard } from './guard/access.guard.js';
import { Authenticator } from './guard/authenticator.js';
import { AcceptingService } from './invitations/accepting.service.js';
import { InvitationsController } from './invitations/invitations.controller.js';
import { InvitingService } from './invitations/inviting.service.js';
import { LoginCookie } from './logins/login-cookie.js';
import { LoginsController } from './logins/logins.controller.js';
import { LoginsService } from './logins/logins.service.js';
import { SignInService } from './logins/sign-in.service.js';
import { MfaCodes } from './mfa/mfa-codes.js';
import { MfaController } from './mfa/mfa.controller.js';
import { MfaService } from './mfa/mfa.service.js';
import { PasswordsController } from './passwords/passwords.controller.js';
import { PasswordsService } from './passwords/passwords.service.js';
import { EmailConfirmationService } from './registration/email-confirmation.service.js';
import { RegistrationController } from './registration/registration.controller.js';
import { RegistrationService } from './registration/registration.service.js';
import { Throttle } from './throttle.js';

@Module({
  imports: [OrgsModule],
  controllers: [
    RegistrationController,
    LoginsController,
    MfaController,
    PasswordsController,
    InvitationsController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    AcceptingService,
    AccountMail,
    Accounts,
    AccountTokens,
    Authenticator,
    EmailConfirmationService,
    InvitingService,
    LoginCookie,
    LoginsService,
    MfaCodes,
    MfaService,
    PasswordsService,
    RegistrationService,
    SignInService,
    Throttle,
  ],
})
export class AuthModule {}
