import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { ChannelSecrets } from './channels/channel-secrets.js';
import { ChannelsController } from './channels/channels.controller.js';
import { ChannelsService } from './channels/channels.service.js';
import { Courier } from './deliveries/courier.js';
import { DeliveryLogController } from './deliveries/delivery-log.controller.js';
import { DeliveryLogService } from './deliveries/delivery-log.service.js';
import { NotificationDispatcher } from './deliveries/notification-dispatcher.js';
import { NotificationSender } from './deliveries/notification-sender.js';
import { InboxController } from './inbox/inbox.controller.js';
import { InboxService } from './inbox/inbox.service.js';
import { NoticeIntake } from './intake/notice-intake.js';
import { PreferencesController } from './preferences/preferences.controller.js';
import { PreferencesService } from './preferences/preferences.service.js';
import { Pruner } from './pruner.js';

@Module({
  imports: [OrgsModule],
  controllers: [InboxController, PreferencesController, ChannelsController, DeliveryLogController],
  providers: [
    ChannelSecrets,
    ChannelsService,
    Courier,
    DeliveryLogService,
    InboxService,
    NoticeIntake,
    NotificationDispatcher,
    NotificationSender,
    PreferencesService,
    Pruner,
  ],
})
export class NotificationsModule {}
