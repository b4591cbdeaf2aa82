import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { DeliveriesController } from './deliveries.controller.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryDispatcher } from './delivery-dispatcher.js';
import { DeliveryIntake } from './delivery-intake.js';
import { DeliverySender } from './delivery-sender.js';
import { Destinations } from './destinations.js';
import { ConsoleDeliveriesController } from './identity/console-deliveries.controller.js';
import { ConsoleEndpointsController } from './identity/console-endpoints.controller.js';
import { EndpointCreation } from './identity/endpoint-creation.js';
import { EndpointsController } from './identity/endpoints.controller.js';
import { EndpointsService } from './identity/endpoints.service.js';
import { EventDeliveriesController } from './identity/event-deliveries.controller.js';
import { EventDeliveriesService } from './identity/event-deliveries.service.js';
import { EventIntake } from './identity/event-intake.js';

@Module({
  imports: [OrgsModule],
  controllers: [
    DeliveriesController,
    EndpointsController,
    EventDeliveriesController,
    ConsoleEndpointsController,
    ConsoleDeliveriesController,
  ],
  providers: [
    DeliveriesService,
    DeliveryDispatcher,
    DeliveryIntake,
    DeliverySender,
    Destinations,
    EndpointCreation,
    EndpointsService,
    EventDeliveriesService,
    EventIntake,
  ],
})
export class WebhooksModule {}
