import { Body, Controller, Get, Post } from '@nestjs/common';
import { Caller, type KeyHolder, RequireIdentityKey } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PrefixedIdParam } from '../../platform/http/prefixed-id.js';
import { answerOf } from '../../platform/idempotency/idempotency-key.js';
import {
  Keyed,
  type KeyedCall,
  TakesIdempotencyKey,
} from '../../platform/idempotency/keyed-call.js';
import { DocumentRequest } from '../artifact.requests.js';
import { DocumentList, DocumentSubmission } from './document.responses.js';
import { DocumentsService } from './documents.service.js';

@Controller('v1/verifications/:verification_id/documents')
export class DocumentsController {
  constructor(private readonly documents: DocumentsService) {}

  @Post()
  @RequireIdentityKey()
  @TakesIdempotencyKey()
  @Endpoint('Submit an identity document to be read and judged', DocumentSubmission, {
    status: 201,
  })
  async submit(
    @Keyed() call: KeyedCall,
    @PrefixedIdParam('ver', 'verification') id: string,
    @Body() body: DocumentRequest,
  ): Promise<DocumentSubmission> {
    return answerOf(call.response, await this.documents.submit(call, id, body));
  }

  @Get()
  @RequireIdentityKey()
  @Endpoint("A verification's documents, newest first", DocumentList)
  async list(
    @Caller() caller: KeyHolder,
    @PrefixedIdParam('ver', 'verification') id: string,
  ): Promise<DocumentList> {
    return { data: await this.documents.list(caller, id) };
  }
}
