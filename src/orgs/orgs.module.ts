import { Module } from '@nestjs/common';
import { IngestionKeysService } from './ingestion-keys.service.js';
import { OrganizationsService } from './organizations.service.js';
import { OrgsController } from './orgs.controller.js';

@Module({
  controllers: [OrgsController],
  providers: [OrganizationsService, IngestionKeysService],
  exports: [OrganizationsService, IngestionKeysService],
})
export class OrgsModule {}
