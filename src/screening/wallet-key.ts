const HEX = /^(?:0x([0-9a-f]+)|([0-9a-f]{40}))$/i;
const BECH32 = /^(bc|ltc|bnb|btg|zs)1[02-9ac-hj-np-z]{20,}$/i;
const CASH_ADDRESS = /^[qp][02-9ac-hj-np-z]{41}$/i;
/** What a payment link puts around an address, as in `ethereum:0x…@1?value=5`. */
const LINK_PARTS = /^[a-z]+:(pay-)?|[?@/].*$/gi;
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}]/gu;

/** One spelling for an address. Letter case means nothing in hex and bech32, but does in base58. */
export function walletKey(address: string): string {
  const bare = address.replace(UNSEEN, '').replace(LINK_PARTS, '');
  const hex = HEX.exec(bare);
  if (hex) return `0x${hex[1] ?? hex[2]}`.toLowerCase();
  return BECH32.test(bare) || CASH_ADDRESS.test(bare) ? bare.toLowerCase() : bare;
}
