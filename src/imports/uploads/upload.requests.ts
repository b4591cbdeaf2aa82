import { ApiProperty } from '@nestjs/swagger';
import { Nested, OPTIONAL, Text, Uuid } from '../../platform/http/input/field-types.js';
import { Guardrails } from '../checking/guardrails.js';
import { LayoutHints } from '../reading/layout.requests.js';
import { ReadingSettings } from '../reading/settings.requests.js';

export class InspectRequest extends LayoutHints {
  @Text({
    ...OPTIONAL,
    description: 'Where the file comes from. It finds a profile by `sourceKey`.',
  })
  sourceLabel?: string;
}

export class InspectForm extends InspectRequest {
  @ApiProperty({ type: String, format: 'binary', description: 'CSV, up to 500 MB.' }) file!: string;
}

export class PreviewRequest extends ReadingSettings {
  @Uuid({ description: 'From inspect.' }) uploadToken!: string;
  @Uuid({ ...OPTIONAL, description: 'Gives the settings that this request does not.' })
  mappingProfileId?: string;
  @Text(OPTIONAL) sourceLabel?: string;
}

export class ValidateRequest extends PreviewRequest {
  @Nested(Guardrails, { ...OPTIONAL, description: 'They bind every run of this upload.' })
  guardrails?: Guardrails;
}
