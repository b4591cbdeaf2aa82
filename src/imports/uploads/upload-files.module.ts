import { Module } from '@nestjs/common';
import { PayloadFiles } from './payload-files.js';
import { UploadReceiver } from './upload-receiver.js';

/** Apart, so that Multer's own module can be given the receiver. */
@Module({ providers: [PayloadFiles, UploadReceiver], exports: [PayloadFiles, UploadReceiver] })
export class UploadFilesModule {}
