import { fullNameOf } from './full-name.js';

test.each([
  ['Ada', 'Obi', 'Ada Obi'],
  [null, 'Obi', 'Obi'],
  [null, null, ''],
])('%j and %j make %j', (firstName, lastName, name) => {
  expect(fullNameOf({ id: 'id', email: 'ada@example.com', firstName, lastName })).toBe(name);
});
