import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { FieldCipher } from '../crypto/field-cipher.js';
import type { PrismaTransaction } from '../database/database.js';
import { type Author, CHAIN_START, type Change, hashEntry } from './audit-entry.js';

/** Appends to an organization's audit log, in the transaction that makes the change. */
@Injectable()
export class Audit {
  constructor(private readonly cipher: FieldCipher) {}

  /** Gives the entry's id. This locks the end of the chain until the commit, so lock all else first. */
  async record(tx: PrismaTransaction, author: Author, change: Change): Promise<string> {
    const { organizationId, origin } = author;
    const head = await tx.auditHead.upsert({
      where: { organizationId },
      create: { organizationId, sequence: 1, hash: CHAIN_START },
      update: { sequence: { increment: 1 } },
    });
    const [targetType, targetId] = change.target;
    const entry = {
      organizationId,
      sequence: head.sequence,
      id: randomUUID(),
      action: change.action,
      actorId: 'agent' in author ? null : author.userId,
      actorName: 'agent' in author ? author.agent : author.email,
      ipAddress: origin?.ipAddress ?? null,
      requestId: origin?.requestId ?? null,
      targetType,
      targetId,
      before: change.before ? JSON.stringify(change.before) : null,
      after: change.after ? JSON.stringify(change.after) : null,
      createdAt: new Date(),
    };
    const hash = hashEntry(this.cipher, head.hash, entry);
    await tx.auditEntry.create({ data: { ...entry, hash } });
    await tx.auditHead.update({ where: { organizationId }, data: { hash } });
    return entry.id;
  }
}
