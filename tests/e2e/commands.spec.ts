import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { readLink } from '../../src/game/link/link.ts';
import { rush } from '../../src/game/modes/rush.ts';
import { replay } from '../../src/game/run.ts';
import { test } from '../support/game.ts';
import { courseNamed } from '../support/runs.ts';

const run = promisify(execFile);
const solveWith = (...args) => run('npm', ['run', '-s', 'solve', '--', ...args]).catch((error) => error);

test('the solver prints a run and its link', async () => {
  const { course, score, flaps, link } = JSON.parse(
    (await solveWith('--course', 'ünï code', '--gates', '25', '--mode', 'rush')).stdout,
  );
  expect([course, score, replay(courseNamed(course, rush), flaps).score]).toEqual(['ünï code', 25, 25]);
  expect(readLink(link).birds[0].flaps).toEqual(flaps);
});

test('the solver answers wrong arguments with its usage', async () => {
  for (const args of [
    '--gates 3',
    '--course a',
    '--course a --gates -1',
    '--course a --gates 1.5',
    '--course a --gates 3 --mode x',
    '--what',
  ]) {
    expect(await solveWith(...args.split(' '))).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('usage:'),
    });
  }
});

for (const source of ['a tarball', 'a git URL']) {
  test(`installed from ${source}, npx flappy-flock serves the game`, async ({ page }) => {
    test.setTimeout(900_000);
    const folder = mkdtempSync(join(tmpdir(), 'flappy-flock-'));
    const [copy, home] = ['copy', 'home'].map((name) => join(folder, name));
    // A copy, because packing builds again, and other tests are serving this build.
    cpSync('.', copy, {
      recursive: true,
      filter: (path) => !/^(node_modules|dist|bin|test-results|\.git)$/.test(path),
    });
    let spec = `git+file://${copy}`;
    if (source === 'a tarball') {
      symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
      await run('npm', ['pack'], { cwd: copy });
      spec = join(
        copy,
        readdirSync(copy).find((name) => name.endsWith('.tgz')),
      );
    } else
      await run(
        'sh',
        ['-c', 'git init -q && git add -A && git -c user.name=test -c user.email= commit -qm copy'],
        { cwd: copy },
      );
    await run('npm', ['install', '--prefix', home, spec]);
    const server = spawn('npx', ['flappy-flock', '--port', '0'], { cwd: home, detached: true });
    try {
      const [printed] = await once(server.stdout, 'data');
      await page.goto(/http\S+/.exec(printed)[0]);
      await expect(page.locator('html')).toHaveAttribute('data-scene', 'menu');
    } finally {
      process.kill(-server.pid);
      rmSync(folder, { recursive: true });
    }
  });
}
