import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { parseInstant } from '../../platform/time/instants.js';
import type { Unread } from '../case.responses.js';
import { getCase } from '../get-case.js';
import type { ReadStateRequest } from './note.requests.js';

const NEVER = new Date(0);

type Marks = Partial<Record<keyof ReadStateRequest, Date>>;

/** How far each member has read a case's notes and evidence. */
@Injectable()
export class ReadMarks {
  constructor(private readonly database: Database) {}

  async markRead(
    { organizationId, userId }: Actor,
    caseId: string,
    request: ReadStateRequest,
  ): Promise<void> {
    const { prisma } = this.database;
    await getCase(prisma, organizationId, caseId);
    const key = { organizationId, caseId, userId };
    const update = marksOf(request);
    await prisma.caseReadMark.upsert({
      where: { organizationId_caseId_userId: key },
      create: { ...key, ...update },
      update,
    });
  }

  /** What others have added since this member's marks. */
  async unread({ organizationId, userId }: Actor, caseId: string): Promise<Unread> {
    const { caseReadMark, caseNote, caseAttachment } = this.database.prisma;
    const inCase = { organizationId, caseId };
    const mark = await caseReadMark.findFirst({ where: { ...inCase, userId } });
    const newNotes = {
      ...inCase,
      authorId: { not: userId },
      createdAt: { gt: mark?.notesSeenAt ?? NEVER },
    };
    const newEvidence = {
      ...inCase,
      addedById: { not: userId },
      createdAt: { gt: mark?.evidenceSeenAt ?? NEVER },
    };
    return {
      notes: await caseNote.count({ where: newNotes }),
      mentions: await caseNote.count({ where: { ...newNotes, mentionedUserIds: { has: userId } } }),
      evidence: await caseAttachment.count({ where: newEvidence }),
    };
  }
}

/** With neither time given, everything is marked as read. A mark never lies in the future. */
function marksOf({ notesSeenAt, evidenceSeenAt }: ReadStateRequest): Marks {
  const now = new Date();
  if (!notesSeenAt && !evidenceSeenAt) return { notesSeenAt: now, evidenceSeenAt: now };
  const toMark = (text: string): Date => new Date(Math.min(parseInstant(text) ?? 0, now.getTime()));
  return {
    ...(notesSeenAt && { notesSeenAt: toMark(notesSeenAt) }),
    ...(evidenceSeenAt && { evidenceSeenAt: toMark(evidenceSeenAt) }),
  };
}
