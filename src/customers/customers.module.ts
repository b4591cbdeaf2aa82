import { Module } from '@nestjs/common';
import { SubjectsModule } from '../subjects/subjects.module.js';
import { CustomersController } from './customers.controller.js';
import { CustomersService } from './customers.service.js';

@Module({
  imports: [SubjectsModule],
  controllers: [CustomersController],
  providers: [CustomersService],
})
export class CustomersModule {}
