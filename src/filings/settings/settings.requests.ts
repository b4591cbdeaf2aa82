import { Flag, Nested, OPTIONAL, Whole } from '../../platform/http/input/field-types.js';
import { Code, EmailAddress, PostalAddress, Words } from '../entered/fields.js';

const MAX_XSD_INT = 2 ** 31 - 1;

function Hours(description: string): PropertyDecorator {
  return Whole({ ...OPTIONAL, min: 1, max: 24 * 365, description });
}

export class ReportingPerson {
  @Words(100) firstName?: string;
  @Words(100) lastName?: string;
  @Words(50) phone?: string;
  @EmailAddress() email?: string;
}

export class ReportingEntity {
  @Whole({ ...OPTIONAL, min: 1, max: MAX_XSD_INT, description: 'Issued by your regulator.' })
  rentityId?: number;
  @Words(255, "Your organization's name, unless given.") name?: string;
  @Words(50, 'For a customer account whose payments name no bank code.') institutionCode?: string;
  @Flag({ ...OPTIONAL, description: 'You are not a bank.' }) nonBank?: boolean;
  @Words(255, 'Such as Head office.') branch?: string;
  @Nested(PostalAddress, OPTIONAL) address?: PostalAddress;
  @Nested(ReportingPerson, OPTIONAL) reportingPerson?: ReportingPerson;
}

/** Schemas give their codes no fixed meaning, so the organization says which stands for what. */
export class CodeMappings {
  @Code('report_type', 'A suspicious transaction report.') strReport?: string;
  @Code('report_type', 'A currency transaction report.') ctrReport?: string;
  @Code('report_type', 'A foreign transfer report.') ftrReport?: string;
  @Code('report_indicator_type', 'Of a threshold report.') thresholdIndicator?: string;
  @Code('conduction_type', 'How a payment is made, unless said below.') mode?: string;
  @Code('conduction_type', 'At an ATM.') atmMode?: string;
  @Code('conduction_type', 'By card or at a POS.') cardMode?: string;
  @Code('conduction_type', 'By app, USSD or mobile money.') mobileMode?: string;
  @Code('funds_type', 'Funds in an account.') funds?: string;
  @Code('funds_type', 'Cash.') cashFunds?: string;
  @Code('account_type', "A customer's usual account.") accountType?: string;
  @Code('account_status_type', 'An active account.') accountStatus?: string;
  @Code('account_person_role_type', "An account's signatory.") signatoryRole?: string;
  @Code('entity_person_role_type', "A company's director.") directorRole?: string;
  @Code('contact_type', 'A private address or phone.') privateContact?: string;
  @Code('contact_type', 'A business address or phone.') businessContact?: string;
  @Code('communication_type', 'A phone number.') phoneKind?: string;
  @Code('identifier_type', 'A national identity number.') nationalId?: string;
  @Code('identifier_type', 'A passport.') passport?: string;
  @Code('identifier_type', "A driver's licence.") driversLicense?: string;
  @Code('identifier_type', "A voter's card.") votersCard?: string;
}

export class DeadlineHours {
  @Hours('From when suspicion is confirmed. 24 unless given.') STR?: number;
  @Hours('From the payment. 168 unless given.') CTR?: number;
  @Hours('From the payment. 24 unless given.') FTR?: number;
  @Hours('From a rejection. 24 unless given.') correction?: number;
  @Hours('How long before a deadline to warn. 8 unless given.') warning?: number;
}

/** Only the fields that are given change. */
export class FilingSettingsRequest {
  @Nested(ReportingEntity, OPTIONAL) entity?: ReportingEntity;
  @Nested(CodeMappings, OPTIONAL) codes?: CodeMappings;
  @Nested(DeadlineHours, OPTIONAL) deadlineHours?: DeadlineHours;
}
