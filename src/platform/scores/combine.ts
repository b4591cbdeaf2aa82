/**
 * Treats scores from 0 to 100 as independent chances, so more evidence always raises the result and
 * never past 100. Rounding makes a lone score come out as itself, to equal a threshold.
 */
export function combine(scores: number[]): number {
  const remainder = scores.reduce((product, score) => product * (1 - score / 100), 1);
  return Math.round(100 * (1 - remainder) * 1e6) / 1e6;
}
