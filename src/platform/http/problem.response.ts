import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';

export const PROBLEM_JSON = 'application/problem+json';

export class FieldErrorResponse {
  @ApiProperty({ example: 'sender.accountNumber' }) path!: string;
  @ApiProperty({ example: 'is required' }) message!: string;
}

/** RFC 9457. */
export class Problem {
  @ApiProperty({ example: 'about:blank' }) type!: string;
  @ApiProperty({ example: 'Bad Request' }) title!: string;
  @ApiProperty({ type: 'integer' }) status!: number;
  @ApiProperty({ description: 'Stable: programs may rely on it.' }) code!: string;
  @ApiProperty({ description: 'What to do, for a person.' }) detail!: string;
  @ApiProperty() requestId!: string;
  @ApiPropertyOptional({ type: [FieldErrorResponse] }) errors?: FieldErrorResponse[];
  @ApiPropertyOptional({ description: 'With `external_attachment`: where the file is kept.' })
  fileUrl?: string;
}
