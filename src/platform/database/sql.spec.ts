import { toArray } from './sql.js';

test('an array keeps infinities apart from nulls', () => {
  expect(toArray([1.5, null])).toBe('{1.5,null}');
  expect(toArray([Infinity, null])).toBe('{"Infinity",null}');
  expect(toArray([-Infinity, 1.5])).toBe('{"-Infinity",1.5}');
});
