const SHORTEST_CARD_NUMBER = 12;

/** The first six and last four digits, whichever of them the source sent. */
export function maskedCard(bin: string | undefined, last4: string | undefined): string | undefined {
  return last4 && `${bin?.slice(0, 6) ?? '******'}******${last4.slice(-4)}`;
}

export function isWholeCardNumber(digits: string): boolean {
  return /^\d+$/.test(digits) && digits.length >= SHORTEST_CARD_NUMBER;
}

export function purchaseBy(channel: string): string {
  return channel === 'CARD' ? 'CARD_PAYMENT' : 'MERCHANT_PAYMENT';
}
