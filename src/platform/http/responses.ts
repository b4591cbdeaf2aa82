import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';

export function ApiId(description?: string): PropertyDecorator {
  return ApiProperty({ type: String, format: 'uuid', description });
}

export function ApiCount(description?: string): PropertyDecorator {
  return ApiProperty({ type: 'integer', description });
}

export function ApiInstant(description?: string): PropertyDecorator {
  return ApiProperty({ type: String, format: 'date-time', description });
}

export function ApiNullableInstant(description?: string): PropertyDecorator {
  return ApiProperty({ type: String, format: 'date-time', nullable: true, description });
}

export function ApiNullable(type: Type, description?: string): PropertyDecorator {
  return ApiProperty({ type, nullable: true, description });
}

export function ApiOneOf(choices: readonly string[], description?: string): PropertyDecorator {
  return ApiProperty({ type: String, enum: [...choices], description });
}

export function ApiFreeForm(description?: string): PropertyDecorator {
  return ApiProperty({ type: 'object', additionalProperties: true, description });
}

export class MessageResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty() message!: string;
}

export class SuccessResponse {
  @ApiProperty() success!: boolean;
}
