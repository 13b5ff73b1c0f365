import { expect, test, vi } from 'vitest';
import { courseAddress, courseFragmentIn, readAddress } from '../../../src/platform/address.ts';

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

test.each(['Wow!', 'a.b-', '巣 🐦\t7'])('the address of “%s” is found again in any sentence', (name) => {
  vi.stubGlobal('location', { origin: 'https://example.com', pathname: '/' });
  const address = courseAddress('journey', name);
  for (const after of ['', '.', '。見て', '”', '*', ') and more'])
    expect(readAddress(courseFragmentIn(`Look: ${address}${after}`))).toEqual({
      mode: 'journey',
      course: name,
    });
  vi.unstubAllGlobals();
});
