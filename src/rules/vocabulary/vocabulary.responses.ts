import { ApiProperty } from '@nestjs/swagger';
import { ApiOneOf, SuccessResponse } from '../../platform/http/responses.js';
import { LIST_OPERATOR_NAMES, OPERATOR_NAMES } from '../engine/custom/operators.js';
import { AGGREGATE_FUNCTIONS } from '../engine/custom/rule-definition.js';
import { BODY_PATHS } from '../engine/payment-fields.js';

const OPERATORS = [...OPERATOR_NAMES, ...LIST_OPERATOR_NAMES];

function ApiOperators(description?: string): PropertyDecorator {
  return ApiProperty({ type: String, isArray: true, enum: OPERATORS, description });
}

export class RuleFieldResponse {
  @ApiProperty({ example: 'sender.accountNumber' }) path!: string;
  @ApiProperty() label!: string;
  @ApiProperty() description!: string;
  @ApiOneOf([...Object.keys(BODY_PATHS), 'any']) kind!: string;
  @ApiOperators() operators!: string[];
  @ApiOperators('Those that can take otherField.') otherFieldOperators!: string[];
  @ApiProperty({ type: [String], nullable: true, description: 'Where they are a fixed set.' })
  values!: string[] | null;
  @ApiProperty({ description: 'Usable in groupBy, distinct, a filter and velocityCheck.' })
  groupable!: boolean;
  @ApiProperty({ description: 'Usable in sum, average and maximum.' }) measurable!: boolean;
  @ApiProperty({ description: 'It needs a rate to the base currency.' }) needsRate!: boolean;
}

export class RuleOperatorResponse {
  @ApiOneOf(OPERATORS) name!: string;
  @ApiProperty({ example: 'is above' }) wording!: string;
}

export class AggregateFunctionResponse {
  @ApiOneOf(AGGREGATE_FUNCTIONS) name!: string;
  @ApiProperty() description!: string;
  @ApiOperators() operators!: string[];
}

export class NamedListResponse {
  @ApiProperty() name!: string;
  @ApiProperty({ type: 'integer', description: 'Expired ones too.' }) entries!: number;
}

export class RuleLimitsResponse {
  @ApiProperty({ type: 'integer', description: 'In a rule, groups too.' }) conditions!: number;
  @ApiProperty({ type: 'integer' }) groupSize!: number;
  @ApiProperty({ type: 'integer', description: 'Groups around a condition.' }) depth!: number;
  @ApiProperty({ type: 'integer' }) aggregates!: number;
  @ApiProperty({ type: 'integer' }) windowSeconds!: number;
}

export class RuleVocabulary {
  @ApiProperty({ type: [RuleFieldResponse], description: 'What a payment itself says.' })
  fields!: RuleFieldResponse[];
  @ApiProperty({ type: [RuleFieldResponse], description: 'What is worked out about it.' })
  facts!: RuleFieldResponse[];
  @ApiProperty({ type: [RuleOperatorResponse] }) operators!: RuleOperatorResponse[];
  @ApiProperty({ type: [AggregateFunctionResponse] }) aggregates!: AggregateFunctionResponse[];
  @ApiProperty({ type: [NamedListResponse] }) lists!: NamedListResponse[];
  @ApiProperty() limits!: RuleLimitsResponse;
}

export class RuleVocabularyResponse extends SuccessResponse {
  @ApiProperty() data!: RuleVocabulary;
}

export class RulePreview {
  @ApiProperty({ example: 'Fires when the amount is above 500,000.' }) sentence!: string;
}

export class RulePreviewResponse extends SuccessResponse {
  @ApiProperty() data!: RulePreview;
}
