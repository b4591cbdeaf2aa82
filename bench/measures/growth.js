import { untilQuiet } from '../installation.js';
import { applyLoad, summarize } from '../load.js';
import { brief } from '../scorecard.js';

const ROUNDS = 6;
const TARGET = 0.75;

/**
 * Two installations take turns, since a shared host's speed can halve in the time that it takes to
 * store a million payments. Each goes first in every other round.
 */
export async function measureGrowth({ small, large, seconds }, scorecard) {
  const runs = new Map([small, large].map((target) => [target, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const target of round % 2 === 0 ? [small, large] : [large, small]) {
      await Promise.all([untilQuiet(small.settings), untilQuiet(large.settings)]);
      runs.get(target).push(await applyLoad({ ...target, seconds }));
    }
  }
  const [smallRate, largeRate] = [...runs.values()].map((turns) => summarize(turns).perSecond);
  console.log(`In turns: ${brief(largeRate)} a second, and ${brief(smallRate)} with a tenth.`);
  scorecard.atLeast('The rate with ten times the payments', largeRate / smallRate, TARGET, 'x');
}
