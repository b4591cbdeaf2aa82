import { Module } from '@nestjs/common';
import { ArtifactsModule } from '../artifacts/artifacts.module.js';
import { SubjectsModule } from '../subjects/subjects.module.js';
import { CustomersController } from './customers.controller.js';
import { CustomersService } from './customers.service.js';
import { OpenCases } from './open-cases.js';

@Module({
  imports: [ArtifactsModule, SubjectsModule],
  controllers: [CustomersController],
  providers: [CustomersService, OpenCases],
})
export class CustomersModule {}
