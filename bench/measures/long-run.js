import { megabytesOf } from '../installation.js';
import { applyLoad, summarize } from '../load.js';
import { brief } from '../scorecard.js';

const STEP_SECONDS = 30;
const LIMIT_MB = 1024;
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
  if (steps.length < 3) return console.log('The run is too short to show whether memory is level.');
  const third = Math.ceil(steps.length / 3);
  const [middle, last] = [steps.slice(third, 2 * third), steps.slice(-third)];
  const growth = Math.max(...last) / Math.max(...middle);
  scorecard.atMost("Memory in the run's last third against its second", growth, LEVEL_WITHIN, 'x');
}
