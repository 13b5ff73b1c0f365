import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { execa } from 'execa';
import { preview } from 'vite';
import { readLink, writeLink } from '../../../src/game/link/link.ts';
import { rush } from '../../../src/game/modes/rush.ts';
import { replay } from '../../../src/game/rules/run.ts';
import { test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const solveWith = (...args) => execa('npm', ['run', '-s', 'solve', '--', ...args], { reject: false });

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
      exitCode: 2,
      stdout: '',
      stderr: expect.stringContaining('usage:'),
    });
  }
});

/** A copy of the repository as Windows would clone it: with CRLF line ends, unless the repository says otherwise. */
async function cloneAsOnWindows(folder) {
  const [origin, clone] = ['origin', 'clone'].map((name) => join(folder, name));
  cpSync('.', origin, {
    recursive: true,
    filter: (path) => !/^(node_modules|dist|bin|test-results|\.git)$/.test(path),
  });
  const git = execa({ cwd: origin });
  await git`git init -q`;
  await git`git add -A`;
  await git`git -c user.name=test -c user.email= commit -qm copy`;
  await git`git -c core.autocrlf=true clone -q . ${clone}`;
  return { origin, clone };
}

/** Installs the package, and hands `use` a way to run its command, and its folder. */
async function withPackage(source, use) {
  test.setTimeout(900_000);
  const folder = mkdtempSync(join(tmpdir(), 'flappy-flock-'));
  const home = join(folder, 'home');
  const { origin, clone } = await cloneAsOnWindows(folder);
  let spec = `git+${pathToFileURL(origin)}`;
  if (source === 'a tarball') {
    expect((await execa({ cwd: clone })`git ls-files --eol`).stdout).not.toContain('w/crlf');
    // A junction, which Windows makes without special rights.
    symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
    await execa({ cwd: clone })`npm pack`;
    spec = join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    );
  }
  await execa`npm install --prefix ${home} ${spec}`;
  const installed = join(home, 'node_modules', 'flappy-flock');
  const started = [];
  const command = (...args) => {
    started.push(execa('node', [join(installed, 'bin', 'serve.js'), ...args], { reject: false }));
    return started.at(-1);
  };
  try {
    expect((await execa({ cwd: home })`npx flappy-flock --help`).stdout).toContain('usage: flappy-flock');
    await use(command, installed);
  } finally {
    for (const each of started) each.kill();
    await Promise.all(started);
    rmSync(folder, { recursive: true });
  }
}

const addressOf = async (server) => /http\S+/.exec((await once(server.stdout, 'data'))[0])[0];

test('installed from a git URL, flappy-flock serves the game', ({ page }) =>
  withPackage('a git URL', async (command) => {
    await page.goto(await addressOf(command('--port', '0')));
    await expect(page.locator('html')).toHaveAttribute('data-scene', 'menu');
  }));

test('installed from a tarball, flappy-flock compresses, outlives bad requests and explains bad arguments', ({
  page,
}) =>
  withPackage('a tarball', async (command, installed) => {
    const address = await addressOf(command('--port', '0'));
    const statusOf = async (path, headers) => (await fetch(address + path, { headers })).status;
    rmSync(join(installed, 'dist', 'preview.png'));
    expect([
      await statusOf('icon-192.png', { range: 'bytes=5-2' }),
      await statusOf('preview.png'),
      await statusOf('%E0'),
    ]).toEqual([416, 404, 404]);
    expect((await fetch(address)).headers.get('content-encoding')).toMatch(/gzip|br/);
    await page.goto(
      address +
        encodeURIComponent(writeLink({ course: courseNamed('a'), birds: [birdOn(courseNamed('a'), 1)] })),
    );
    await expect(page.locator('html')).toHaveAttribute('data-scene', 'flock');

    for (const args of ['--port=', '--port=x', '--port=70000', '--host=', '--what'])
      expect(await command(args), args).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining('usage:'),
      });
    expect(await command(`--port=${new URL(address).port}`)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/That port is in use.*\nusage:/),
    });
    // Every machine has this address, with or without IPv6 set up.
    expect(await addressOf(command('--port=0', '--host=::ffff:127.0.0.1'))).toMatch(
      /^http:\/\/\[::ffff:127\.0\.0\.1]:\d+\/$/,
    );
  }));

test('the preview that `npm start` opens refuses a busy port, where the save would seem lost', async () => {
  const busy = createServer().listen(0, 'localhost');
  await once(busy, 'listening');
  const previewing = preview({ logLevel: 'silent', preview: { port: busy.address().port } });
  await expect(previewing.then((server) => server.close())).rejects.toThrow('already in use');
  busy.close();
});
