import { randomBytes } from 'node:crypto';
import { FieldCipher } from './field-cipher.js';

const fieldKeys = new Map([
  ['k1', randomBytes(32)],
  ['k2', randomBytes(32)],
]);
const indexKey = randomBytes(32);
const cipher = new FieldCipher({ fieldKeys, indexKey, currentKeyId: 'k1' });
const context = { ownerId: 'one', purpose: 'bvn' };

test('a value opens after the current key has changed, and never encrypts the same way twice', () => {
  const sealed = cipher.encrypt('Ọláyínká', context);
  const rotated = new FieldCipher({ fieldKeys, indexKey, currentKeyId: 'k2' });
  expect(rotated.decrypt(sealed, context)).toBe('Ọláyínká');
  expect(cipher.encrypt('Ọláyínká', context)).not.toBe(sealed);
});

test('a value that was moved or altered does not open', () => {
  const sealed = cipher.encrypt('22222222222', context);
  const altered = sealed.slice(0, 25) + (sealed[25] === 'A' ? 'B' : 'A') + sealed.slice(26);
  expect(() => cipher.decrypt(sealed, { ...context, ownerId: 'two' })).toThrow();
  expect(() => cipher.decrypt(sealed, { ...context, purpose: 'nin' })).toThrow();
  expect(() => cipher.decrypt(altered, context)).toThrow();
});

test('a blind index is stable for one owner and differs between owners', () => {
  const index = (ownerId) => cipher.blindIndex('22222222222', { ...context, ownerId });
  expect(index('one')).toBe(index('one'));
  expect(index('one')).not.toBe(index('two'));
});
