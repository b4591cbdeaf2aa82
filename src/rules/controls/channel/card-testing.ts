import { MINUTE_MS } from '../../../platform/time/durations.js';
import { bySender } from '../../engine/history/stretch.js';
import { device, ip, senderOut } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { channelOf } from '../../engine/payment-kinds.js';
import { control } from '../control.js';
import { money, shareOfHighValue } from '../evidence.js';
import { count, maxPercent, minutes } from '../parameters.js';

const isCardNotPresent = (channel: string, category: string | undefined): boolean =>
  channel === 'CARD' || (channel === 'WEB' && category === 'CARD_PAYMENT');

function smallCharges(maxMinor: bigint): Filter {
  return {
    key: `card charges to ${maxMinor}`,
    accepts: ({ channel, traits, baseAmountMinor }) =>
      isCardNotPresent(channel, traits.category) && (baseAmountMinor ?? Infinity) <= maxMinor,
  };
}

export const cardTesting = control({
  id: 'card_testing',
  version: 1,
  name: 'Card testing',
  purpose: 'Tiny charges in minutes, on one card or on many from one device or IP address.',
  family: 'channel',
  tier: 'recommended',
  severity: 50,
  action: 'CHALLENGE',
  needsRate: true,
  parameters: {
    minCount: count('Charges, or cards', 5),
    windowMinutes: minutes('Within minutes', 10),
    maxPercentOfHighValue: maxPercent('Each at most, in percent of the high-value threshold', 0.01),
  },
  compile: ({ minCount, windowMinutes, maxPercentOfHighValue }) => {
    const windowMs = windowMinutes * MINUTE_MS;
    const card = { subject: senderOut, windowMs };
    const origins = [device, ip].map((subject) => ({ subject, windowMs }));
    return {
      needs: [card, ...origins],
      test: (payment, facts) => {
        if (!isCardNotPresent(channelOf(payment), payment.body.transactionCategory))
          return undefined;
        const maxMinor = shareOfHighValue(maxPercentOfHighValue, facts);
        if ((facts.baseAmountMinor ?? 0n) > maxMinor) return undefined;
        const small = smallCharges(maxMinor);
        const own = facts.fullest(card, small);
        const across = origins
          .map((need) => facts.fullest(need, small))
          .find((charges) => charges.distinct(bySender) >= minCount);
        if (!across && own.count < minCount) return undefined;
        const seen = across
          ? `${across.distinct(bySender)} cards were charged from one device or address`
          : `This card was charged ${own.count} times`;
        return {
          explanation: `${seen} within ${windowMinutes} minutes, each time at most ${money(maxMinor, facts)}.`,
          involved: (across ?? own).latest(),
        };
      },
    };
  },
});
