import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import type { FilingSchema } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import type { Actor } from '../../platform/http/access.js';
import type { FormFile } from '../../platform/http/uploads.js';
import { clip } from '../../platform/text/clip.js';
import type { CodeLists } from '../goaml/checklist.js';
import { xmlText } from '../goaml/values.js';
import type { SchemaSummary } from '../settings/settings.responses.js';
import { readSchema, unusable } from './read-schema.js';
import { XsdCheck } from './xsd-check.js';

/** Keeps the XSD that each organization has uploaded. */
@Injectable()
export class FilingSchemas {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
    private readonly xsd: XsdCheck,
  ) {}

  find(organizationId: string): Promise<FilingSchema | null> {
    return this.database.prisma.filingSchema.findUnique({ where: { organizationId } });
  }

  async summary(organizationId: string): Promise<SchemaSummary | null> {
    const schema = await this.database.prisma.filingSchema.findUnique({
      where: { organizationId },
      omit: { organizationId: true, text: true },
    });
    return schema && { ...schema, codeLists: schema.codeLists as unknown as CodeLists };
  }

  async upload(actor: Actor, file: FormFile): Promise<void> {
    const { text, codeLists } = readSchema(file.buffer);
    const [complaint] = await this.xsd.complaints({ xsd: text });
    if (complaint) throw unusable(`is not a usable XSD: ${clip(complaint.message, 300)}`);
    const identity = {
      fileName: clip(xmlText(file.originalname), 255),
      sha256: hash('sha256', file.buffer, 'hex'),
    };
    const update = { ...identity, text, codeLists: toJson(codeLists), uploadedAt: new Date() };
    const where = { organizationId: actor.organizationId };
    await this.database.transaction(async (tx) => {
      await tx.filingSchema.upsert({ where, create: { ...where, ...update }, update });
      await this.audit.record(tx, actor, {
        action: 'filing.schema_uploaded',
        target: ['organization', actor.organizationId],
        after: identity,
      });
    });
  }

  remove(actor: Actor): Promise<void> {
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      const { count } = await tx.filingSchema.deleteMany({ where: { organizationId } });
      if (count === 0) return;
      const target: [string, string] = ['organization', organizationId];
      await this.audit.record(tx, actor, { action: 'filing.schema_removed', target });
    });
  }
}
