import { Folder } from './folder.js';

const NOW = new Date('2026-03-01T12:00:00Z');

function recent(secondsAgo, details = {}) {
  const createdAt = new Date(NOW.getTime() - secondsAgo * 1000);
  return {
    id: 'old',
    key: 'a',
    isDigest: true,
    eventCount: 50,
    isUntouched: true,
    createdAt,
    ...details,
  };
}

function fold(history, severities, key = 'a') {
  const folder = new Folder(history, NOW);
  for (const severity of severities) folder.add(key, null, { severity });
  return folder.messages;
}

test('the eleventh event starts a digest, which keeps the highest severity', () => {
  const messages = fold([], [...Array(10).fill(99), 40, 80, 60]);
  expect(messages.map(({ isDigest }) => isDigest)).toEqual([...Array(10).fill(false), true]);
  expect(messages[10]).toMatchObject({ eventCount: 3, severity: 80 });
});

test.each([
  ['joins an open digest', recent(30), true, true],
  ['starts another once that is read or sent', recent(30, { isUntouched: false }), true, false],
  ['starts another while a flood goes on', recent(90), true, false],
  ['goes at once after a digest of few', recent(90, { eventCount: 2 }), false, false],
  ['goes at once when the flood has another key', recent(30, { key: 'b' }), false, false],
])('an event %s', (_name, earlier, isDigest, joins) => {
  const [message] = fold([earlier], [10]);
  expect([message.isDigest, message.id === 'old']).toEqual([isDigest, joins]);
});

test('single messages are forgotten after a minute', () => {
  const singles = (secondsAgo) =>
    Array(10).fill(recent(secondsAgo, { isDigest: false, eventCount: 1 }));
  expect([59, 61].map((age) => fold(singles(age), [10])[0].isDigest)).toEqual([true, false]);
});
