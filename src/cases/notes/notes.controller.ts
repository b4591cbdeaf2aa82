import { Body, Controller, Post } from '@nestjs/common';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import { NoteRequest, ReadStateRequest } from './note.requests.js';
import { NoteResponse } from './note.responses.js';
import { NotesService } from './notes.service.js';
import { ReadMarks } from './read-marks.js';

@Controller('api/v1/cases/:id')
export class NotesController {
  constructor(
    private readonly notes: NotesService,
    private readonly marks: ReadMarks,
  ) {}

  @Post('notes')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Write a note, or a reply', NoteResponse, { status: 201 })
  async add(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Body() body: NoteRequest,
  ): Promise<NoteResponse> {
    return { success: true, data: await this.notes.add(member, id, body) };
  }

  @Post('read-state')
  @RequireLogin()
  @Endpoint('Mark how far you have read', SuccessResponse)
  async markRead(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Body() body: ReadStateRequest,
  ): Promise<SuccessResponse> {
    await this.marks.markRead(member, id, body);
    return { success: true };
  }
}
