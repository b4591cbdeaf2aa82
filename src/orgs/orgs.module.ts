import { Module } from '@nestjs/common';
import { AuditLogController } from './audit-log/audit-log.controller.js';
import { IdentityKeysService } from './keys/identity-keys.service.js';
import { IngestionKeysService } from './keys/ingestion-keys.service.js';
import { KeyOwners } from './keys/key-owners.js';
import { KeysController } from './keys/keys.controller.js';
import { MembersController } from './members/members.controller.js';
import { MembersService } from './members/members.service.js';
import { OrganizationsService } from './organizations.service.js';
import { OrgsController } from './orgs.controller.js';
import { WebhookSettingsController } from './webhook/webhook-settings.controller.js';
import { WebhookSettingsService } from './webhook/webhook-settings.service.js';

const shared = [
  OrganizationsService,
  IdentityKeysService,
  IngestionKeysService,
  MembersService,
  WebhookSettingsService,
];

@Module({
  controllers: [
    OrgsController,
    MembersController,
    KeysController,
    WebhookSettingsController,
    AuditLogController,
  ],
  providers: [...shared, KeyOwners],
  exports: shared,
})
export class OrgsModule {}
