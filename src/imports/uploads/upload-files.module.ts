import { Module } from '@nestjs/common';
import { TransactionsModule } from '../../transactions/transactions.module.js';
import { PayloadFiles } from './payload-files.js';
import { UploadReceiver } from './upload-receiver.js';

/** Apart, so that Multer's own module can be given the receiver. */
@Module({
  imports: [TransactionsModule],
  providers: [PayloadFiles, UploadReceiver],
  exports: [PayloadFiles, UploadReceiver],
})
export class UploadFilesModule {}
