import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { DeliveriesController } from './deliveries.controller.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryDispatcher } from './delivery-dispatcher.js';
import { DeliveryIntake } from './delivery-intake.js';
import { DeliverySender } from './delivery-sender.js';

@Module({
  imports: [OrgsModule],
  controllers: [DeliveriesController],
  providers: [DeliveriesService, DeliveryDispatcher, DeliveryIntake, DeliverySender],
})
export class WebhooksModule {}
