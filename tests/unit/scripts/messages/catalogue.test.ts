import { expect, test } from 'vitest';
import { faultsIn } from '../../../../scripts/messages/catalogue.ts';

const english = {
  a: { b: '{count, plural, one {{name} won} other {# won}}' },
  c: '{size, select, other {Hi}}',
};

test.each([
  [{ a: { b: '{name} {count}' }, c: 'Hi' }, []],
  [{ a: { b: '{name} {count}' } }, ['c is missing']],
  [{ ...english, d: 'More' }, ['d is not in English']],
  [{ a: { b: '{nom} {count}' }, c: 'Hi' }, ['a.b has no argument {nom}', 'a.b leaves out {name}']],
])('%j differs from the English by %j', (translation, faults) => {
  expect(faultsIn(translation, english)).toEqual(faults);
});
