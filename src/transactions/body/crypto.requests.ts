import {
  DecimalText,
  FreeForm,
  Instant,
  Nested,
  OneOf,
  OPTIONAL,
  Text,
} from '../../platform/http/input/field-types.js';
import { Money } from './monetary-context.requests.js';

const BLOCKCHAINS = [
  ...['BITCOIN', 'ETHEREUM', 'TRON', 'SOLANA', 'BNB_SMART_CHAIN'],
  ...['POLYGON', 'ARBITRUM', 'OPTIMISM', 'BASE', 'AVALANCHE_C'],
];
const CUSTODY = ['HOSTED', 'UNHOSTED', 'UNKNOWN'];
const WALLET = { ...OPTIONAL, description: 'At least one of the two addresses is required.' };

export class FiatEquivalent extends Money {
  @Text(OPTIONAL) rateSource?: string;
  @Instant(OPTIONAL) quotedAt?: string;
}

export class CryptoTransfer {
  @OneOf(BLOCKCHAINS) blockchain!: string;
  @OneOf(['MAINNET', 'TESTNET'], OPTIONAL) network?: string;
  @Text({ example: 'USDT' }) assetSymbol!: string;
  @DecimalText('positive') assetAmount!: string;
  @Nested(FiatEquivalent, OPTIONAL) fiatEquivalent?: FiatEquivalent;
  @Text(OPTIONAL) tokenContractAddress?: string;
  @Text(WALLET) senderWalletAddress?: string;
  @Text(WALLET) beneficiaryWalletAddress?: string;
  @Text(OPTIONAL) transactionHash?: string;
  @OneOf(['DEPOSIT', 'WITHDRAWAL', 'INTERNAL']) direction!: string;
  @OneOf(CUSTODY, OPTIONAL) senderWalletCustody?: string;
  @OneOf(CUSTODY, OPTIONAL) beneficiaryWalletCustody?: string;
  @Text(OPTIONAL) originatorVaspId?: string;
  @Text(OPTIONAL) beneficiaryVaspId?: string;
  @Text(OPTIONAL) destinationTag?: string;
  @FreeForm(OPTIONAL) metadata?: Record<string, unknown>;
}
