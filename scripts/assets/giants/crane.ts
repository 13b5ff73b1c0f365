import { Picture } from '../picture.ts';
import { pipe } from '../scenery.ts';
import { centred, frames, sphere } from '../shapes.ts';
import { face, MOODS } from './faces.ts';

/** A cab with a face, on caterpillar tracks. */
function cab(): Picture[] {
  return MOODS.map((mood) => {
    const dent = mood === 'dazed' ? 8 : 0;
    const body = new Picture(70, 66)
      .paint(56, 6, 5, 14, (x, y) => (y < 2 ? 'U' : x < 2 ? 'S' : 'u'))
      .paint(46, 19, 22, 32, (x, y) =>
        y > 5 && y < 22 && y % 4 === 0 && x > 7 && x < 19 ? 'N' : y ? 'd' : 'y',
      )
      .paint(3, 0, 48, 51, (x, y) => {
        const roof = dent * Math.max(0, 1 - Math.abs(x - 30) / 20) + (x < 2 || x > 45 ? 2 : 0);
        if (y < roof) return false;
        if (y > 44) return (x + y) % 10 < 5 ? 'k' : 'y';
        return y < roof + 3 ? 'l' : x > 43 ? 'd' : 'y';
      })
      .paint(0, 51, 70, 15, (x, y) => {
        const reach = Math.hypot(Math.max(0, Math.abs(x - 34.5) - 27.5), y - 7);
        if (reach > 5.6) return reach < 7.6 && ((x >> 1) % 2 ? 'U' : 'u');
        const wheel = Math.hypot((x % 14) - 6.5, y - 7);
        return wheel < 1.7 ? 'U' : wheel < 4.8 ? 's' : 'k';
      })
      .stamp(face(8, mood), 6, 4 + dent);
    return body.outlined();
  });
}

/** A square of lattice, which tumbles through four poses once it is loose. */
function girder(): Picture[] {
  return frames(4, (share) => {
    const [cos, sin] = [Math.cos((share * Math.PI) / 2), Math.sin((share * Math.PI) / 2)];
    return new Picture(24, 24, (column, row) => {
      const [dx, dy] = [column - 11.5, row - 11.5];
      const [x, y] = [Math.abs(dx * cos + dy * sin), Math.abs(dy * cos - dx * sin)];
      const edge = Math.max(x, y);
      if (edge > 8) return false;
      return edge > 7 ? 'N' : edge > 5 ? 'y' : Math.abs(x - y) < 0.9 && 'd';
    });
  });
}

/** The mast above the jib, and the cables that run from its tip to both ends. */
function top(): Picture {
  const mast = 64;
  return new Picture(112, 32, (x, y) => {
    const [across, half] = [Math.abs(x - mast), 1 + y / 5];
    if (y < 4) return across < 2.5 && 'r';
    if (across < half + 1) return across > half ? 'N' : across > half - 2 || y % 7 === 0 ? 'y' : false;
    return Math.abs(y - 4 - (28 * across) / (x < mast ? 62 : 46)) < 0.6 && 'U';
  });
}

function bricks(): Picture {
  return new Picture(18, 18, (x, y) => {
    if (y % 6 === 5 || (x + 4 * Math.floor(y / 6)) % 9 === 8) return 't';
    return y % 6 ? 'I' : 'H';
  }).outlined();
}

export function crane(): Record<string, Picture[]> {
  const lone = pipe();
  const slice = (top: number): Picture =>
    new Picture(lone.width, 12, (x, y) => lone.at(x, Math.min(top + y, lone.height - 1)));
  return {
    craneCab: cab(),
    craneTop: [top()],
    girder: girder(),
    bricks: [bricks()],
    beam: [Picture.parse('ssssssss SSSSSSSS uuuuuuuu uuusuuuu uuuuuuuu uuuuuuuu SSSSSSSS UUUUUUUU')],
    wreckingBall: [16, 18, 20].map((radius) => centred(sphere(radius, ['S', 'u', 'U']).outlined(), 42)),
    pipeLip: [slice(0)],
    pipeShaft: [slice(24)],
    pipeChunk: frames(4, (share) =>
      new Picture(16, 16, (x, y) => {
        // A length of shaft, broken at both ends.
        const [cos, sin] = [Math.cos(share * Math.PI), Math.sin(share * Math.PI)];
        const [across, along] = [(x - 7.5) * cos + (y - 7.5) * sin, (y - 7.5) * cos - (x - 7.5) * sin];
        if (Math.abs(across) > 6 || Math.abs(along) > 6 + (Math.round(across) % 2)) return false;
        return across < -3.5 ? 'g' : across < -1.5 ? 'e' : across < 1.5 ? 'g' : across < 4 ? 'G' : 'h';
      }).outlined(),
    ),
    pipeShard: ['egg .gG ..G', '..e .gg gGG', 'g.. gG. eGG', 'egG gG. g..'].map((grid) =>
      Picture.parse(grid).outlined('h'),
    ),
  };
}
