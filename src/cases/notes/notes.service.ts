import { Injectable } from '@nestjs/common';
import { MembersService } from '../../orgs/members/members.service.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { CASE_MENTIONED, workEvent } from '../../platform/outbox/work-events.js';
import { newsOf } from '../case-news.js';
import { getCase } from '../get-case.js';
import { addEntry } from '../timeline.js';
import type { NoteRequest } from './note.requests.js';
import { type Note, toNote } from './note.responses.js';

const MAX_NOTES = 2_000;

/** A case's notes, which cannot be edited or removed. */
@Injectable()
export class NotesService {
  constructor(
    private readonly database: Database,
    private readonly members: MembersService,
    private readonly audit: Audit,
    private readonly outbox: Outbox,
  ) {}

  add(actor: Actor, caseId: string, request: NoteRequest): Promise<Note> {
    return this.database.transaction((tx) => this.write(tx, actor, caseId, request));
  }

  async write(
    tx: PrismaTransaction,
    actor: Actor,
    caseId: string,
    request: NoteRequest,
  ): Promise<Note> {
    const { organizationId, userId: authorId } = actor;
    const { body, parentId = null } = request;
    const inCase = { organizationId, caseId };
    const found = await getCase(tx, organizationId, caseId);
    if ((await tx.caseNote.count({ where: inCase })) >= MAX_NOTES) {
      throw ApiError.conflict('too_many_notes', `A case can have ${MAX_NOTES} notes.`);
    }
    if (parentId && !(await tx.caseNote.findFirst({ where: { ...inCase, id: parentId } }))) {
      throw ApiError.invalidField('parentId', 'must name a note of this case');
    }
    const mentionedUserIds = [...new Set(request.mentionedUserIds)];
    const mentioned: string[] = [];
    for (const userId of mentionedUserIds) {
      const { user } = await this.members.requireMember(
        tx,
        organizationId,
        userId,
        'mentionedUserIds',
      );
      mentioned.push(user.email);
    }

    const data = { ...inCase, authorId, body, parentId, mentionedUserIds, createdAt: new Date() };
    const note = await tx.caseNote.create({ data, include: { author: true } });
    const summary = `Wrote a note${mentioned.length > 0 ? ` for ${mentioned.join(', ')}` : ''}.`;
    await addEntry(tx, actor, { caseId, type: 'note_added', summary });
    if (mentionedUserIds.length > 0) {
      const news = { ...(await newsOf(tx, found, authorId)), userIds: mentionedUserIds.join() };
      await this.outbox.publish(tx, organizationId, workEvent(CASE_MENTIONED, news));
    }
    await this.audit.record(tx, actor, {
      action: 'case.note_added',
      target: ['case', caseId],
      after: { noteId: note.id },
    });
    return toNote(note);
  }

  async list(organizationId: string, caseId: string): Promise<Note[]> {
    const notes = await this.database.prisma.caseNote.findMany({
      where: { organizationId, caseId },
      include: { author: true },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
    return notes.map(toNote);
  }
}
