import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import type { Decision } from '../platform/database/generated/enums.js';
import { ApiFreeForm, ApiId, ApiOneOf, SuccessResponse } from '../platform/http/responses.js';
import { ChallengeResponse, DECISIONS } from '../transactions/evaluation.responses.js';

export class AdapterResponse {
  @ApiProperty() key!: string;
  @ApiProperty({ type: [String] }) aliases!: string[];
  @ApiProperty() summary!: string;
  @ApiProperty() description!: string;
  @ApiProperty({ type: [String] }) supportedCategories!: string[];
  @ApiProperty() acceptsXml!: boolean;
  @ApiFreeForm() examplePayload!: Record<string, unknown>;
}

export class AdapterList extends SuccessResponse {
  @ApiProperty({ type: [AdapterResponse] }) data!: AdapterResponse[];
}

export class AdaptedPayment {
  @ApiProperty({ description: "The payment's `id`, made from the source's own reference." })
  externalTransactionId!: string;
  @ApiId() transactionId!: string;
  @ApiOneOf(DECISIONS) decision!: Decision;
  @ApiProperty({ minimum: 0, maximum: 100 }) riskScore!: number;
  @ApiPropertyOptional() challengeType?: string;
  @ApiPropertyOptional() serviceIdentityToken?: string;
  @ApiPropertyOptional() challenge?: ChallengeResponse;
}

/** For a message of several payments, the fields are those of the most severe. */
export class AdapterDecision extends AdaptedPayment {
  @ApiProperty() adapterKey!: string;
  @ApiPropertyOptional({ type: [AdaptedPayment], description: 'The most severe first.' })
  results?: AdaptedPayment[];
}
