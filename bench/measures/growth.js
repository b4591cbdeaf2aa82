import { countStored, untilQuiet } from '../installation.js';
import { applyLoad, summarize } from '../load.js';
import { brief } from '../scorecard.js';

const ROUNDS = 8;
/** Of the small installation's payments. Its turns are centred on that number. */
const SHARE_IN_A_TURN = 0.05;
const TARGET = 0.75;

/**
 * Two installations take turns, since a shared host's speed can halve in the time that it takes to
 * store a million payments. `small` starts empty.
 */
export async function measureGrowth({ small, large, smallSize }, scorecard) {
  const count = Math.ceil(smallSize * SHARE_IN_A_TURN);
  await applyLoad({ ...small, count: smallSize - (ROUNDS / 2) * count });
  // Warms the large one, which sat idle meanwhile.
  await applyLoad({ ...large, count: 2 * count });
  const [smallRate, largeRate] = await ratesInTurns([small, large], count);
  scorecard.atLeast('The rate with ten times the payments', largeRate / smallRate, TARGET, 'x');
}

/** Each goes first in every other round. */
async function ratesInTurns(targets, count) {
  const runners = targets.map((target) => ({ target, runs: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { target, runs } of round % 2 === 0 ? runners : runners.toReversed()) {
      await Promise.all(targets.map(({ settings }) => untilQuiet(settings)));
      runs.push(await applyLoad({ ...target, count }));
    }
  }
  const rates = [];
  for (const { target, runs } of runners) {
    const { stored } = await countStored(target.settings);
    const { perSecond } = summarize(runs);
    console.log(`From ${stored - ROUNDS * count} to ${stored}: ${brief(perSecond)} a second.`);
    rates.push(perSecond);
  }
  return rates;
}
