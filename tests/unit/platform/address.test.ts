import { expect, test } from 'vitest';
import { readAddress } from '../../../src/platform/address.ts';

test.each([
  ['#course=a+b&c=d', { course: 'a+b&c=d' }],
  ['#course=caf%C3%A9%20100%', { course: 'café 100%' }],
  ['#course=#flock=1', { course: '#flock=1' }],
  ['#mode=rush', { mode: 'rush' }],
  ['#flock=1abc', { link: '#flock=1abc' }],
  ['#other', {}],
])('%s', (hash, request) => {
  expect(readAddress(hash)).toEqual(request);
});
