import { Injectable } from '@nestjs/common';
import type { FilingSchema, Transaction } from '../../platform/database/generated/client.js';
import type { FilingKind } from '../../platform/database/generated/enums.js';
import type { CodeLists } from '../goaml/checklist.js';
import type { Grounds } from '../goaml/report-data.js';
import { writeReport, type WrittenReport } from '../goaml/report.js';
import { KnownParties, type KnownParty } from '../parties/known-parties.js';
import { toReportedPayment } from '../payments/reported-payment.js';
import { FilingSchemas } from '../schema/filing-schemas.js';
import { traceComplaints } from '../schema/trace-complaints.js';
import { XsdCheck } from '../schema/xsd-check.js';
import type { FilingContext } from '../settings/settings.service.js';
import type { ReportValidation } from './readiness.responses.js';

export interface ReportRequest {
  kind: FilingKind;
  reference: string;
  caseId?: string;
  grounds: Grounds;
  /** Oldest first. */
  rows: Transaction[];
}

export interface PreparedReport extends WrittenReport {
  request: ReportRequest;
  parties: KnownParty[];
  schema: FilingSchema | null;
  xsd: ReportValidation['xsd'];
}

/** Writes a report from all that is known, and validates it. It stores nothing. */
@Injectable()
export class ReportPreparer {
  constructor(
    private readonly schemas: FilingSchemas,
    private readonly parties: KnownParties,
    private readonly xsd: XsdCheck,
  ) {}

  async prepare(context: FilingContext, request: ReportRequest): Promise<PreparedReport> {
    const { organizationId, entity, codes, timezone, rates } = context;
    const { kind, reference, grounds, rows } = request;
    const schema = await this.schemas.find(organizationId);
    const parties = await this.parties.in(organizationId, rows, entity.address?.country);
    const written = writeReport(
      {
        kind,
        reference,
        grounds,
        entity,
        codes,
        timezone,
        now: new Date(),
        localCurrency: rates.baseCurrency,
        payments: rows.map((row) => toReportedPayment(row, rates)),
        parties: new Map(parties.map(({ account, details }) => [account, details])),
      },
      (schema?.codeLists ?? {}) as unknown as CodeLists,
    );
    return { ...written, request, parties, schema, xsd: await this.validate(written, schema) };
  }

  private async validate(
    { document, checklist }: WrittenReport,
    schema: FilingSchema | null,
  ): Promise<ReportValidation['xsd']> {
    if (!schema || checklist.gaps.length > 0) return 'not_run';
    const complaints = await this.xsd.complaints({ xsd: schema.text, xml: document.text });
    traceComplaints(complaints, document, checklist);
    return complaints.length > 0 ? 'failed' : 'passed';
  }
}
