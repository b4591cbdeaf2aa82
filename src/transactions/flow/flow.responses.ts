import { ApiProperty } from '@nestjs/swagger';
import type { Decision } from '../../platform/database/generated/enums.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { DECISIONS } from '../evaluation.responses.js';

export class FlowAccount {
  @ApiProperty({ example: '058:0123456789' }) id!: string;
  @ApiProperty({ description: 'As on the latest of its payments here.' }) name!: string;
  @ApiProperty() accountNumber!: string;
  @ApiNullable(String) bankCode!: string | null;
  @ApiNullable(String, 'If it is the customer of one of these payments.')
  customerId!: string | null;
}

export class FlowPayment {
  @ApiId() id!: string;
  @ApiProperty() externalId!: string;
  @ApiProperty({ description: "The `id` of the sender's account." }) from!: string;
  @ApiProperty({ description: "The `id` of the receiver's account." }) to!: string;
  @ApiProperty() amount!: number;
  @ApiProperty({ type: 'integer' }) amountMinor!: number;
  @ApiProperty() currency!: string;
  @ApiInstant() timestamp!: Date;
  @ApiOneOf(DECISIONS) finalDecision!: Decision;
  @ApiProperty({ type: [String], description: 'The hits whose pattern it is part of.' })
  ruleIds!: string[];
}

export class MoneyFlow {
  @ApiId() transactionId!: string;
  @ApiProperty({ type: [FlowAccount] }) accounts!: FlowAccount[];
  @ApiProperty({ type: [FlowPayment], description: 'Oldest first, with the transaction itself.' })
  payments!: FlowPayment[];
  @ApiProperty({ description: 'The hits name more payments than are given here.' })
  truncated!: boolean;
}

export class MoneyFlowResponse extends SuccessResponse {
  @ApiProperty() data!: MoneyFlow;
}
