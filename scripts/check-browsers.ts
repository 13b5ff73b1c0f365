/** Fails if a folder's scripts or styles (`src`, unless another is named) need more than the oldest browsers have. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksInScript, lacksInStyles } from './browser-support.ts';

/** Each of these scripts does without the features beside it, where a browser lacks them. */
const GUARDED: Record<string, string[]> = {
  'src/game/input/names.ts': ['Intl.Segmenter', 'Segmenter.segment'],
  'src/platform/device.ts': [
    'Navigator.vibrate',
    'Navigator.wakeLock',
    'WakeLock.request',
    'WakeLockSentinel.release',
  ],
  'src/platform/music/music.ts': ['AudioContext.outputLatency'],
  'src/platform/share.ts': ['Navigator.share', 'Navigator.canShare', 'Clipboard.readText'],
  'src/platform/video-encoding.ts': ['VideoEncoder', 'VideoEncoder.isConfigSupported'],
  // Only a browser that has touches sends their events.
  'src/app/input/fingers.ts': ['TouchList.length'],
};
/** Styles that are one browser's own, or that nothing depends on. */
const POLISH =
  /^(:*-(webkit|moz)-|cursor|resize|overscroll-behavior|text-size-adjust|forced-color-adjust|scrollbar-color|text-wrap|word-break: auto-phrase)/;

const folder = process.argv[2] ?? 'src';
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`));
const named = (ending: string): string[] => files.filter((file) => file.endsWith(ending));
const lacks = [
  ...lacksInScript(named('.ts')).filter(
    ({ file, feature }) => !GUARDED[file.replaceAll('\\', '/')]?.includes(feature),
  ),
  ...named('.css')
    .flatMap((file) => lacksInStyles(file, readFileSync(file, 'utf8')))
    .filter(({ feature }) => !POLISH.test(feature)),
];
for (const { file, feature, browsers } of lacks)
  console.error(`${file} uses ${feature}, which is missing from ${browsers.join(', ')}.`);
process.exitCode = lacks.length ? 1 : 0;
