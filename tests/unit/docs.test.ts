import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the example scene in the docs is the one that is compiled', () => {
  const [, shown] = /```ts\n(.*?)```/s.exec(readFileSync('docs/architecture.md', 'utf8'));
  expect(readFileSync('docs/example-scene.ts', 'utf8')).toContain(shown);
});
