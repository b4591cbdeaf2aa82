const HEX = /^0x[0-9a-f]+$/i;
const BECH32 = /^(bc|ltc|bnb|btg|zs)1[02-9ac-hj-np-z]{20,}$/i;
const CASH_ADDRESS = /^(?:bitcoincash:)?([qp][02-9ac-hj-np-z]{41})$/i;
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}]/gu;

/** One spelling for an address. Letter case means nothing in hex and bech32, but does in base58. */
export function walletKey(address: string): string {
  const bare = address.replace(UNSEEN, '');
  const cashAddress = CASH_ADDRESS.exec(bare)?.[1];
  if (cashAddress) return cashAddress.toLowerCase();
  return HEX.test(bare) || BECH32.test(bare) ? bare.toLowerCase() : bare;
}
