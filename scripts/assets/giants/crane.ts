import { Picture } from '../picture.ts';
import { pipe } from '../scenery.ts';
import { centred, frames, sphere } from '../shapes.ts';
import { face, MOODS } from './faces.ts';

/** A cab with a face, on caterpillar tracks. */
function cab(): Picture[] {
  return MOODS.map((mood) => {
    const dent = mood === 'dazed' ? 7 : 0;
    const body = new Picture(50, 46)
      .paint(32, 12, 17, 23, (x, y) =>
        y > 4 && y < 16 && y % 3 === 0 && x > 5 && x < 14 ? 'N' : y ? 'd' : 'y',
      )
      .paint(2, 0, 34, 35, (x, y) => {
        const roof = dent * Math.max(0, 1 - Math.abs(x - 20) / 16) + (x < 2 || x > 31 ? 2 : 0);
        if (y < roof) return false;
        if (y > 30) return (x + y) % 8 < 4 ? 'k' : 'y';
        return y < roof + 2 ? 'l' : x > 30 ? 'd' : 'y';
      })
      .paint(0, 35, 50, 11, (x, y) => {
        const reach = Math.hypot(Math.max(0, Math.abs(x - 24.5) - 19.5), y - 5);
        if (reach > 4) return reach < 5.6 && ((x >> 1) % 2 ? 'U' : 'u');
        const wheel = Math.hypot((x % 10) - 4.5, y - 5);
        return wheel < 1.2 ? 'U' : wheel < 3.4 ? 's' : 'k';
      })
      .stamp(face(5, mood), 5, 4 + dent);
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

export function crane(): Record<string, Picture[]> {
  const lone = pipe();
  const slice = (top: number): Picture =>
    new Picture(lone.width, 12, (x, y) => lone.at(x, Math.min(top + y, lone.height - 1)));
  return {
    craneCab: cab(),
    girder: girder(),
    chainLink: [Picture.parse('.s. sUS sUS .S.').outlined()],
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
