import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import { ApiInstant, ApiNullable, SuccessResponse } from '../../platform/http/responses.js';
import type { CodeChoice, CodeLists } from '../goaml/checklist.js';
import { CodeMappings, DeadlineHours, ReportingEntity } from './settings.requests.js';

export class CodeChoiceResponse implements CodeChoice {
  @ApiProperty() code!: string;
  @ApiNullable(String, 'Its meaning, if the schema gives one.') label!: string | null;
}

@ApiExtraModels(CodeChoiceResponse)
export class SchemaSummary {
  @ApiProperty() fileName!: string;
  @ApiProperty() sha256!: string;
  @ApiInstant() uploadedAt!: Date;
  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'array', items: { $ref: getSchemaPath(CodeChoiceResponse) } },
    description: "By the name of the schema's type, such as `funds_type`.",
  })
  codeLists!: CodeLists;
}

export class FilingSettings {
  @ApiProperty() entity!: ReportingEntity;
  @ApiProperty() codes!: CodeMappings;
  @ApiProperty({ type: DeadlineHours }) deadlineHours!: Required<DeadlineHours>;
}

export class FilingSetup extends FilingSettings {
  @ApiNullable(SchemaSummary) schema!: SchemaSummary | null;
}

export class FilingSetupResponse extends SuccessResponse {
  @ApiProperty() data!: FilingSetup;
}
