import { expect, test, vi } from 'vitest';
import { AssetLoader } from '../../../src/platform/asset-loader.ts';

function rig() {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockReturnValue();
  const report = { progress: vi.fn(), failed: vi.fn() };
  return { report, loader: new AssetLoader(report) };
}

test('it reports progress', async () => {
  const { report, loader } = rig();
  loader.load('a', async () => 1);
  loader.load('b', () => new Promise((resolve) => setTimeout(resolve, 50)));
  await vi.runAllTimersAsync();
  expect(report.progress.mock.calls.flat()).toEqual([0, 0, 0.5, 1]);
});

test.each([
  ['fails', () => Promise.reject(new Error('404'))],
  ['hangs', () => new Promise(() => {})],
])('a file that %s is reported, and a retry completes the load', async (_, firstTry) => {
  const { report, loader } = rig();
  const loaded = loader.load('the sound', vi.fn().mockImplementationOnce(firstTry).mockResolvedValue('ok'));
  await vi.runAllTimersAsync();
  const [[what, retry]] = report.failed.mock.calls;
  retry();
  expect([what, await loaded]).toEqual(['the sound', 'ok']);
});
