import { walletKey } from './wallet-key.js';

const BECH32 = 'bc1qar0srrr7xfkvy5l643lydnw9re59gtzzwf5mdq';
const CASH = 'qpm2qsznhks23z7629mms6s4cwef74vcwvy22gdx6a';

test.each([
  ['0xAbC1', '0xabc1'],
  [`ethereum:0x${'Ab'.repeat(20)}@1?value=5`, 'aB'.repeat(20)],
  [`bitcoin:${BECH32}?amount=1`, BECH32],
  [BECH32.toUpperCase(), BECH32],
  [`bitcoincash:${CASH}`, CASH],
  [' 1BoatSLRHt\u200b', '1BoatSLRHt'],
])('%s is %s', (one, other) => {
  expect(walletKey(one)).toBe(walletKey(other));
});

test('base58 keeps its case', () => {
  expect(walletKey('1BoatSLRHt')).not.toBe(walletKey('1boatslrht'));
});
