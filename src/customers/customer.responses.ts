import { ApiProperty } from '@nestjs/swagger';
import { Environment } from '../platform/database/generated/enums.js';
import { ApiInstant, ApiNullable, ApiOneOf } from '../platform/http/responses.js';
import { RiskResponse, SubjectContext } from '../subjects/subject.responses.js';

class SubjectEventResponse {
  @ApiProperty() id!: string;
  @ApiProperty() type!: string;
  @ApiProperty() summary!: string;
  @ApiInstant() occurredAt!: Date;
}

export class CustomerSubject extends SubjectContext {
  @ApiNullable(String) name!: string | null;
  @ApiOneOf(Object.values(Environment)) environment!: Environment;
  @ApiProperty({ type: [RiskResponse], description: 'The latest 50, newest first.' })
  riskHistory!: RiskResponse[];
  @ApiProperty({ type: [SubjectEventResponse], description: 'The latest 50, newest first.' })
  events!: SubjectEventResponse[];
}

export class CustomerAccount {
  @ApiProperty() name!: string;
  @ApiProperty() accountNumber!: string;
  @ApiNullable(String) bankCode!: string | null;
  @ApiNullable(String) bankName!: string | null;
  @ApiInstant() lastUsedAt!: Date;
}

export class Customer {
  @ApiNullable(
    String,
    'The `customerId` by which payments, alerts and cases are listed. Null for a subject that no payment can name by id.',
  )
  customerId!: string | null;
  @ApiNullable(String) name!: string | null;
  @ApiProperty({ type: [CustomerSubject] }) subjects!: CustomerSubject[];
  @ApiProperty({ type: [CustomerAccount], description: 'Of its latest 200 payments.' })
  accounts!: CustomerAccount[];
}

export class CustomerResponse {
  @ApiProperty() data!: Customer;
}
