import fc from 'fast-check';
import { code, joined, once, toFunction, upFront } from './code.js';

test('whatever is put into code stays a value', () => {
  const hostile = fc.constantFrom('"; throw 1; "', '${1}', '`', '*/', 'constant0', '\n}');
  const posingAsCode = fc.constant({ texts: ['throw 1'], values: [] });
  const property = fc.property(fc.oneof(hostile, posingAsCode, fc.anything()), (value) => {
    const give = toFunction(code``, code`return ${value};`);
    expect(give.toString()).toMatch(/^\(\) => \{\sreturn constant0;\s\}$/);
    expect([give()].includes(value)).toBe(true);
  });
  fc.assert(property, { seed: 20_261_229 });
});

test('equal shared expressions are worked out once in a call, and only if reached', () => {
  const seen = [];
  const note = (value) => seen.push(value) && value;
  const [first, again, other] = [1, 1, 2].map((step) => once(code`${note}(start + ${step})`));
  const sum = joined([first, again, code`(start > 0 ? ${other} : 0)`], code` + `);
  const add = toFunction(code`start`, code`return ${sum};`);

  expect([add(0), add(10)]).toEqual([2, 34]);
  expect(seen).toEqual([1, 11, 12]);
});

test('what is read up front is read once in a call, reached or not', () => {
  const seen = [];
  const note = (value) => seen.push(value) && undefined;
  const [first, again] = [1, 1].map((step) => upFront(code`${note}(start + ${step})`));
  const give = toFunction(code`start`, code`return start > 0 && [${first}, ${again}];`);

  expect([give(0), give(10)]).toEqual([false, [undefined, undefined]]);
  expect(seen).toEqual([1, 11]);
});
