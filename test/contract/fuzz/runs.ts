const SEED = Number(process.env.FUZZ_SEED || 1);
// PGlite is several times slower, and the code under test is the same.
const SCALE = Number(process.env.FUZZ_SCALE || (process.env.TEST_POSTGRES_URL ? 1 : 0.25));

/** No answer takes this long. The limit only ends a hang: it measures no speed. */
export const HANG_MS = 60_000;
export const TEST_TIMEOUT_MS = 300_000 * Math.max(1, SCALE);

/** fast-check's settings for one property. Its name goes into the seed, so no two run alike. */
export function runs(name, count) {
  const seed = [...name].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), SEED);
  return {
    seed,
    numRuns: Math.ceil(count * SCALE),
    unbiased: true,
    // A server keeps what earlier runs did to it, so a smaller case would not start from the same place.
    endOnFailure: true,
    includeErrorInReport: true,
  };
}
