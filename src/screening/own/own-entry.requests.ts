import { ListedSide, OwnEntryType } from '../../platform/database/generated/enums.js';
import { Instant, OneOf, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { PageQuery } from '../../platform/http/paging.js';

const TYPES = Object.values(OwnEntryType);

export class OwnEntryRequest {
  @OneOf(TYPES, { example: 'ACCOUNT' }) type!: OwnEntryType;
  @Text({ example: '0123456789' }) value!: string;
  @Text({
    ...OPTIONAL,
    description: 'For an account. Without it, the number is listed at any bank.',
  })
  bankCode?: string;
  @Text({ maxLength: 500 }) reason!: string;
  @OneOf(Object.values(ListedSide), { ...OPTIONAL, description: 'BOTH unless given.' })
  side?: ListedSide;
  @OneOf(['BLOCK', 'REVIEW', 'ALERT'], {
    ...OPTIONAL,
    description: 'BLOCK unless given. A name cannot block, and is REVIEW unless given.',
  })
  action?: 'BLOCK' | 'REVIEW' | 'ALERT';
  @Instant(OPTIONAL) expiresAt?: string;
}

export class OwnEntryQuery extends PageQuery {
  @OneOf(TYPES, OPTIONAL) type?: OwnEntryType;
  @Text({ ...OPTIONAL, description: 'Part of the value or the reason.' }) search?: string;
}
