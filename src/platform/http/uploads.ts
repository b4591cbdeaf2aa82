import { applyDecorators, UseInterceptors } from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { ApiError } from './api-error.js';

const FORM = {
  type: 'object',
  required: ['file'],
  properties: { file: { type: 'string', format: 'binary' } },
};

export interface FormFile {
  originalname: string;
  mimetype: string;
  buffer: Buffer;
}

/** A multipart body with one field, `file`, which is read into memory. */
export function TakesFile({ megabytes }: { megabytes: number }): MethodDecorator {
  const limits = { fileSize: megabytes * 1024 * 1024, files: 1, fields: 0 };
  return applyDecorators(
    UseInterceptors(FileInterceptor('file', { limits, defParamCharset: 'utf8' })),
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: FORM }),
  );
}

export function requireFile<File>(form: File | undefined): File {
  if (!form) throw ApiError.invalidField('file', 'is required, as multipart/form-data');
  return form;
}
