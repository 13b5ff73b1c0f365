/** WCAG 2.3.1's rules for general and red flashes, applied to screenshots of the 288 × 512 world. */

import sharp from 'sharp';

/** In world pixels. */
const CELL = 4;
const COLUMNS = 288 / CELL;
/** Ten degrees of vision are 341 × 256 px of a 1024 × 768 screen, where a world pixel is 1.5 of them. */
const FIELD = { width: Math.round(341 / 1.5 / CELL), height: Math.round(256 / 1.5 / CELL) };
const LEAST_AREA = 0.25;

const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** Each takes a cell's colour at two times, and gives 1 or −1 for a change one way or the other, and else 0. */
const RULES = {
  general(from, to) {
    const isChange =
      Math.abs(to.luminance - from.luminance) >= 0.1 && Math.min(from.luminance, to.luminance) < 0.8;
    return isChange ? Math.sign(to.luminance - from.luminance) : 0;
  },
  red: (from, to) =>
    (from.isRed || to.isRed) && Math.abs(to.redness - from.redness) > 20
      ? Math.sign(to.redness - from.redness)
      : 0,
};

/** The colour of each cell of a screenshot. */
export async function cellsOf(png) {
  const rgb = await sharp(png).resize(COLUMNS).removeAlpha().raw().toBuffer();
  return Array.from({ length: rgb.length / 3 }, (_, i) => {
    const [r, g, b] = [0, 1, 2].map((channel) => linear(rgb[3 * i + channel]));
    const luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
    return { luminance, isRed: r / (r + g + b) >= 0.8, redness: Math.max(0, r - g - b) * 320 };
  });
}

/** The frames at which a cell changes, each time the other way from the last. */
function turnsOf(colours, rule) {
  const turns = [];
  for (let [frame, since, way] = [1, 0, 0]; frame < colours.length; frame++) {
    for (let earlier = frame - 1; earlier >= since; earlier--) {
      const change = rule(colours[earlier], colours[frame]);
      if (!change || change === way) continue;
      turns.push(frame);
      [since, way] = [frame, change];
    }
  }
  return turns;
}

function largestShareOfField(isFlashing) {
  let most = 0;
  for (let top = 0; top + FIELD.height <= isFlashing.length / COLUMNS; top += 2) {
    for (let left = 0; left + FIELD.width <= COLUMNS; left += 3) {
      let count = 0;
      for (let y = top; y < top + FIELD.height; y++)
        for (let x = left; x < left + FIELD.width; x++) count += isFlashing[y * COLUMNS + x];
      most = Math.max(most, count);
    }
  }
  return most / (FIELD.width * FIELD.height);
}

/**
 * The rules that are broken: a quarter of some field changes in one frame, all of it flashing more than three times a second.
 * WCAG adds up only the flashes that are concurrent. Those of a texture that moves are not.
 */
export function brokenFlashRules(frames, framesPerSecond) {
  const isBroken = (rule) => {
    const turns = frames[0].map((_, cell) =>
      turnsOf(
        frames.map((frame) => frame[cell]),
        rule,
      ),
    );
    return frames.some((_, start) => {
      // A flash is a pair of changes.
      const inSecond = turns.map((each) =>
        each.filter((frame) => frame > start && frame <= start + framesPerSecond),
      );
      const flashing = inSecond.map((each) => (each.length > 6 ? each : []));
      if (largestShareOfField(flashing.map(({ length }) => Math.sign(length))) <= LEAST_AREA) return false;
      return [...new Set(flashing.flat())].some(
        (frame) => largestShareOfField(flashing.map((each) => Number(each.includes(frame)))) > LEAST_AREA,
      );
    });
  };
  return Object.keys(RULES).filter((name) => isBroken(RULES[name]));
}
