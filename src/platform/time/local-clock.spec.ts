import { localTime } from './instants.js';
import { localClock } from './local-clock.js';

test.each(['Africa/Lagos', 'Europe/London', 'Australia/Lord_Howe', 'Asia/Kathmandu'])(
  'the clock of %s is right through its changes of offset',
  (zone) => {
    for (let timeMs = Date.UTC(2026, 2, 28); timeMs < Date.UTC(2026, 3, 6); timeMs += 1_700_000) {
      expect(localClock(timeMs, zone)).toBe(localTime(timeMs, zone).toFormat('HH:mm'));
    }
  },
);
