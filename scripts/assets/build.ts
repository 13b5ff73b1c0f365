import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import { mapValues } from '../../src/game/save/save.ts';
import type { Land } from '../../src/game/stages/stage.ts';
import { MOODS } from '../../src/render/effects/moods.ts';
import { ACCENTS, HEADROOM } from './accents.ts';
import { medals, star } from './badges.ts';
import { type BirdArt, birdFrames, eggs, feathers } from './bird.ts';
import { font } from './font.ts';
import { forms } from './forms/index.ts';
import { GIANT_ART, giants } from './giants/index.ts';
import { GLYPHS } from './glyphs.ts';
import { cards, icons } from './icons.ts';
import { landmarks } from './landmarks/index.ts';
import { aurora } from './lands/aurora.ts';
import { coast } from './lands/coast.ts';
import { desert } from './lands/desert.ts';
import { peaks } from './lands/peaks.ts';
import { storm } from './lands/storm.ts';
import { digits, title } from './lettering.ts';
import { map } from './map/index.ts';
import { COLOURS } from './palette.ts';
import { Picture } from './picture.ts';
import { pieces } from './pieces.ts';
import { bump, flag, nest, pennant } from './props.ts';
import { bushes, cloudBank, highClouds, land, moon, pipe, skyline, sun } from './scenery.ts';
import { stops } from './stops.ts';
import { strike, weakSpots } from './strike.ts';
import { toys } from './toys.ts';
import { trophies } from './trophies.ts';
import { windUp } from './wind-up.ts';

function toImage(picture: Picture): Sharp {
  return sharp(picture.rgba(), { raw: { width: picture.width, height: picture.height, channels: 4 } });
}

async function writePng(path: string, picture: Picture, size?: number): Promise<void> {
  await toImage(picture)
    .resize(size, size, { kernel: 'nearest' })
    .png({ palette: true, dither: 0, effort: 10, compressionLevel: 9 })
    .toFile(path);
}

async function writeWebp(path: string, picture: Picture): Promise<void> {
  await toImage(picture).webp({ lossless: true, effort: 6, quality: 100 }).toFile(path);
}

/** Shelves the sprites, tallest first, each one's frames side by side. */
async function packSheet(
  file: string,
  sprites: Record<string, Picture[]>,
): Promise<Record<string, number[]>> {
  const sheetWidth = Math.max(...Object.values(sprites).map((frames) => frames[0].width * frames.length));
  const places: Record<string, number[]> = {};
  const shelves: { top: number; used: number }[] = [];
  let height = 0;
  for (const [name, frames] of Object.entries(sprites).sort(([, a], [, b]) => b[0].height - a[0].height)) {
    const width = frames[0].width * frames.length;
    let shelf = shelves.find(({ used }) => used + width <= sheetWidth);
    if (!shelf) {
      shelf = { top: height, used: 0 };
      shelves.push(shelf);
      height += frames[0].height;
    }
    places[name] = [shelf.used, shelf.top, frames[0].width, frames[0].height];
    shelf.used += width;
  }
  const sheet = new Picture(sheetWidth, height);
  for (const [name, [left, top, width]] of Object.entries(places)) {
    for (const [index, frame] of sprites[name].entries()) sheet.stamp(frame, left + index * width, top);
  }
  await writeWebp(`assets/${file}.webp`, sheet);
  return places;
}

function writeJson(file: string, value: unknown): void {
  writeFileSync(`assets/${file}.json`, `${JSON.stringify(value)}\n`);
}

async function writeSheet(file: string, sprites: Record<string, Picture[]>): Promise<void> {
  writeJson(file, await packSheet(file, sprites));
}

function stills(pictures: Record<string, Picture>): Record<string, Picture[]> {
  return mapValues(pictures, (picture) => [picture]);
}

function icon(bird: Picture, size: number): Picture {
  const sky = new Picture(size, size, () => 'b');
  for (const [x, radius] of [
    [0.1, 0.24],
    [0.5, 0.17],
    [0.9, 0.26],
  ])
    sky.disc(Math.round(x * size), size, radius * size, () => 'w');
  return sky.stamp(bird, (size - bird.width) / 2 - 1, (size - bird.height) / 2);
}

const birdFiles = readdirSync(new URL('birds', import.meta.url)).sort(
  (a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10),
);
const arts: BirdArt[] = await Promise.all(
  birdFiles.map(async (file) => (await import(`./birds/${file}`)).art),
);
const birds = arts.map((art) => birdFrames(art));
const { town, lights } = skyline();
const looks = arts.map((art, index) => [Number.parseInt(birdFiles[index], 10), art] as const);
const birdSprites = looks.flatMap(([look, art]) => [
  [`moods${look}`, MOODS.flatMap((mood) => birdFrames(art, mood))],
  [`feather${look}`, feathers(art)],
  [`egg${look}`, eggs(art)],
]);

await writeSheet('sheet', {
  bird0: birds[0],
  highClouds: [highClouds()],
  cloudBank: [cloudBank()],
  town: [town],
  bushes: [bushes()],
  land: [land()],
  pipe: [pipe()],
  title: [title()],
  digit: digits(),
});
await writeSheet(
  'birds',
  Object.fromEntries(looks.slice(1).map(([look, art]) => [`bird${look}`, birdFrames(art)])),
);
await writeSheet('more-sheet', {
  ...Object.fromEntries(birdSprites),
  townLights: [lights],
  sun: [sun()],
  moon: [moon()],
  medal: medals(),
  bump: bump(),
  flag: flag(),
  pennant: pennant(),
  windUp: windUp(),
  nest: nest(),
  star: [star()],
  ...trophies(),
});
mkdirSync('assets/scenery', { recursive: true });
const scenery = {
  pieces: { ...pieces(), ...weakSpots() },
  toys: toys(),
  map: map(),
  forms: forms(),
  storm: stills(storm()),
  giants: { ...giants(), ...strike() },
  ...mapValues(GIANT_ART, (draw) => draw()),
  // The page itself holds the town's backdrop.
  town: landmarks('town'),
  ...mapValues({ coast, desert, peaks, aurora }, (draw, land) => ({
    ...stills(draw()),
    ...landmarks(land as Land),
  })),
};
const sceneryPlaces: Record<string, Record<string, number[]>> = {};
for (const [name, sprites] of Object.entries(scenery))
  sceneryPlaces[name] = await packSheet(`scenery/${name}`, sprites);
// A sheet that loads later would take the name over.
const spriteNames = Object.values(sceneryPlaces).flatMap(Object.keys);
const twice = spriteNames.filter((name, index) => spriteNames.indexOf(name) < index);
if (twice.length) throw new Error(`Two sheets have a sprite named ${twice}.`);
writeJson('scenery/places', sceneryPlaces);
const scarves = Object.fromEntries(looks.map(([look, { scarf }]) => [look, COLOURS[scarf]]));
writeJson('scarves', scarves);
mkdirSync('assets/icons', { recursive: true });
for (const [name, picture] of Object.entries({ ...icons(), ...stops(), ...cards(birds) }))
  await writeWebp(`assets/icons/${name}.webp`, picture);

const pip = birds[0][1];
await writePng('public/icon-192.png', icon(pip, 32), 192);
await writePng('public/icon-512.png', icon(pip, 32), 512);
await writePng('public/icon-maskable.png', icon(pip, 40), 640);
await writePng('public/apple-touch-icon.png', icon(pip, 30), 180);
await writePng('assets/favicon.png', new Picture(24, 24).stamp(pip, 0, 3));

writeFileSync('assets/font.woff2', await font(GLYPHS));
writeFileSync('assets/font-accents.woff2', await font(ACCENTS, HEADROOM));
