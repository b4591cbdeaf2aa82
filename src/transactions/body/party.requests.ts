import { Flag, Numeric, OneOf, OPTIONAL, Text } from '../../platform/http/input/field-types.js';

const PARTY_TYPES = ['BANK_ACCOUNT', 'WALLET', 'MERCHANT', 'BILLER', 'MOBILE_NUMBER', 'OTHER'];
const PROTECTED = { ...OPTIONAL, description: 'Stored encrypted, and masked in responses.' };
const NOT_NEGATIVE = { ...OPTIONAL, min: 0 };

class Party {
  @Text({ example: 'Amina Bello' }) name!: string;
  @Text({ example: '0123456789' }) accountNumber!: string;
  @Text({ ...OPTIONAL, example: '058' }) bankCode?: string;
  @Text(OPTIONAL) bankName?: string;
  @OneOf(PARTY_TYPES, OPTIONAL) partyType?: string;
}

export class Sender extends Party {
  @Text(OPTIONAL) phoneNumber?: string;
  @Text(OPTIONAL) walletId?: string;
  @Text(PROTECTED) bvn?: string;
  @Text(PROTECTED) nin?: string;
}

export class Receiver extends Party {
  @Text(OPTIONAL) merchantId?: string;
  @Text(OPTIONAL) terminalId?: string;
}

export class Device {
  @Text(OPTIONAL) deviceId?: string;
  @Text(OPTIONAL) ipAddress?: string;
  @Text(OPTIONAL) operatingSystem?: string;
  @Text(OPTIONAL) networkProvider?: string;
  @Text(OPTIONAL) location?: string;
  @Text({ ...OPTIONAL, maxLength: 2048 }) userAgent?: string;
  @OneOf(['mobile', 'web', 'pos'], OPTIONAL) deviceType?: string;
}

export class Behavior {
  @Numeric(NOT_NEGATIVE) transactionsLast1Min?: number;
  @Numeric(NOT_NEGATIVE) transactionsLast5Min?: number;
  @Numeric(NOT_NEGATIVE) velocityScore?: number;
  @Numeric(NOT_NEGATIVE) accountAgeDays?: number;
  @Flag(OPTIONAL) newDeviceDetected?: boolean;
  @Flag(OPTIONAL) newIpDetected?: boolean;
}
