import { FilingKind, FilingStatus } from '../../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Text, Uuid } from '../../platform/http/input/field-types.js';
import { PageQuery } from '../../platform/http/paging.js';

export class FilingQuery extends PageQuery {
  @OneOf(Object.values(FilingStatus), OPTIONAL) status?: FilingStatus;
  @OneOf(Object.values(FilingKind), OPTIONAL) kind?: FilingKind;
  @Uuid(OPTIONAL) caseId?: string;
  @Text({ ...OPTIONAL, description: 'Gives every version of one report.' }) reference?: string;
}

export class FilingStatusRequest {
  @OneOf(Object.values(FilingStatus)) status!: FilingStatus;
  @Text({ ...OPTIONAL, maxLength: 4000, description: "Such as the regulator's receipt or reason." })
  statusNote?: string;
}
