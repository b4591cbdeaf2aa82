import { megabytesOf } from '../installation.js';
import { applyLoad, summarize } from '../load.js';
import { brief } from '../scorecard.js';

const STEP_SECONDS = 30;
const LIMIT_MB = 1024;
const LEVEL = "Memory in the run's last third against its second";
const LEVEL_WITHIN = 1.1;

/** Full load for `minutes`. Level means that the end is as the middle. */
export async function measureLongRun({ target, server, minutes }, scorecard) {
  const steps = [];
  while (steps.length * STEP_SECONDS < minutes * 60) {
    const { perSecond } = summarize([await applyLoad({ ...target, seconds: STEP_SECONDS })]);
    steps.push(megabytesOf(server, 'VmRSS'));
    console.log(
      `${steps.length * STEP_SECONDS} s: ${brief(perSecond)} a second, ${steps.at(-1)} MB`,
    );
  }
  scorecard.atMost('Peak memory', megabytesOf(server, 'VmHWM'), LIMIT_MB, 'MB');
  const third = Math.floor(steps.length / 3);
  if (third === 0) return scorecard.unchecked(LEVEL, 'the run is too short');
  const [middle, last] = [steps.slice(-2 * third, -third), steps.slice(-third)];
  scorecard.atMost(LEVEL, Math.max(...last) / Math.max(...middle), LEVEL_WITHIN, 'x');
}
