import { ApiProperty } from '@nestjs/swagger';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { type Section, SECTIONS } from '../goaml/checklist.js';
import { type KnownParty, PARTY_SOURCES } from '../parties/known-parties.js';
import { PartyDetails } from '../parties/party.requests.js';

export class ReadinessItem {
  @ApiOneOf(SECTIONS) section!: Section;
  @ApiNullable(String, 'Of a party.') account!: string | null;
  @ApiProperty({ description: "Its path in the route's body, or in the party's entry." })
  field!: string;
  @ApiProperty({ example: 'Amina Bello (058:0123456789): enter the occupation.' })
  message!: string;
  @ApiProperty({ description: 'Where to mend it.' }) route!: string;
}

export class ReportValidation {
  @ApiOneOf(['xsd', 'structural']) method!: 'xsd' | 'structural';
  @ApiOneOf(['passed', 'failed', 'not_run'], 'The XSD is applied once nothing else is missing.')
  xsd!: 'passed' | 'failed' | 'not_run';
  @ApiProperty() message!: string;
}

export class ReportParty implements KnownParty {
  @ApiProperty() account!: string;
  @ApiProperty() details!: PartyDetails;
  @ApiProperty({ type: [String], enum: [...PARTY_SOURCES] }) sources!: KnownParty['sources'];
}

export class PaymentSummary {
  @ApiId() id!: string;
  @ApiProperty() externalId!: string;
  @ApiInstant() timestamp!: Date;
  @ApiProperty() amount!: number;
  @ApiProperty() currency!: string;
  @ApiProperty() senderName!: string;
  @ApiProperty() receiverName!: string;
}

export class Readiness extends SuccessResponse {
  @ApiProperty() ready!: boolean;
  @ApiProperty({ type: [ReadinessItem] }) items!: ReadinessItem[];
  @ApiProperty({ type: [String], description: 'They do not stop an export.' }) warnings!: string[];
  @ApiProperty() validation!: ReportValidation;
  @ApiProperty({ type: [ReportParty] }) parties!: ReportParty[];
  @ApiProperty({ type: [PaymentSummary] }) transactions!: PaymentSummary[];
}
