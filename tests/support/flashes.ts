/** WCAG 2.3.1's general flash rule, applied to a row of screenshots. */

import sharp from 'sharp';

/** Of relative luminance. The rule's leniency to changes between two bright states is not taken. */
const LEAST_CHANGE = 0.1;
const LEAST_AREA = 0.25;
const COLUMNS = 36;

const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** The relative luminance of each cell of a small copy. */
export async function luminances(png) {
  const rgb = await sharp(png).resize(COLUMNS).removeAlpha().raw().toBuffer();
  return Float32Array.from(
    { length: rgb.length / 3 },
    (_, i) => 0.2126 * linear(rgb[3 * i]) + 0.7152 * linear(rgb[3 * i + 1]) + 0.0722 * linear(rgb[3 * i + 2]),
  );
}

/** `way` is 1 for brighter and −1 for darker. */
function hasChanged(from, to, way) {
  return to.filter((value, i) => way * (value - from[i]) >= LEAST_CHANGE).length >= LEAST_AREA * to.length;
}

/** The most changes, each opposing the one before, that these frames hold. */
function opposingChanges(frames, firstWay) {
  let [changes, since, way] = [0, 0, firstWay];
  for (const [index, frame] of frames.entries())
    if (frames.slice(since, index).some((earlier) => hasChanged(earlier, frame, way)))
      [changes, since, way] = [changes + 1, index, -way];
  return changes;
}

/** In the worst second. A flash is a pair of changes, so a change left over is a half. */
export function mostFlashes(frames, framesPerSecond) {
  const seconds = frames.map((_, start) => frames.slice(start, start + framesPerSecond + 1));
  return Math.max(...seconds.flatMap((second) => [1, -1].map((way) => opposingChanges(second, way)))) / 2;
}
