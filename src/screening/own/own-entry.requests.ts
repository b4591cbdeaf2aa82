import { ListedSide, OwnEntryType } from '../../platform/database/generated/enums.js';
import { Instant, OneOf, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { PageQuery } from '../../platform/http/paging.js';

const TYPES = Object.values(OwnEntryType);
const MAX_LIST_NAME_LENGTH = 60;

/** An entry with NONE causes no hit, and is only for rules to look at. */
export const ENTRY_ACTIONS = ['BLOCK', 'REVIEW', 'ALERT', 'NONE'] as const;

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
  @Text({
    ...OPTIONAL,
    maxLength: MAX_LIST_NAME_LENGTH,
    description: 'A name by which custom rules can look at a set of entries.',
  })
  list?: string;
  @OneOf(ENTRY_ACTIONS, {
    ...OPTIONAL,
    description:
      'Unless given: NONE on a named list, else REVIEW for a name, which cannot block, else BLOCK.',
  })
  action?: (typeof ENTRY_ACTIONS)[number];
  @Instant(OPTIONAL) expiresAt?: string;
}

export class OwnEntryQuery extends PageQuery {
  @OneOf(TYPES, OPTIONAL) type?: OwnEntryType;
  @Text(OPTIONAL) list?: string;
  @Text({ ...OPTIONAL, description: 'Part of the value or the reason.' }) search?: string;
}
