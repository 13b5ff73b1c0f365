/** What hovers in a swarm, in each land. Each faces the bird with a scowl, and has two poses. */

import { Picture } from './picture.ts';
import { centred } from './shapes.ts';

function winged(body: string, wings: string[], left: number): Picture[] {
  return wings.map((wing) =>
    new Picture(22, 18)
      .stamp(Picture.parse(wing).outlined(), left, 0)
      .stamp(Picture.parse(body).outlined(), 1, 5),
  );
}

function wasp(): Picture[] {
  const body = `
    ..yyyy...lkkl....
    .ylwwy..llkklyk..
    ykkwwyUUyykkyykk.
    ykkwwyUUyykkyykkww
    yywwyyUUyykkyykk.
    .yyyyd.UddkkddK..
    ..ddd..k.dkkd....`;
  return winged(
    body,
    ['.ww..ww. wiiwwiiw wiiwwiiw .wiwwiw. ..wwww..', '........ ....www. .wwwiiiw wiiwiiw. .wwwww..'],
    7,
  );
}

/** Blown up so far that it floats. It flicks its tail. */
function puffer(): Picture[] {
  const body = Picture.parse(`
    ....CCCC....
    ..CEECCDCC..
    .kkECCCCCDC.
    .wkkkCCDCCC.
    CwkwwCCCCCCD
    CwwwwCCyydCD
    ppcccccyddtD
    kpcccccccctt
    ppccccccctt.
    ..cccccctt..
    ....tttt....`).outlined();
  return ['..y .yy yyd .dd ..d', '... yyy ydd ... ...'].map((tail) =>
    new Picture(22, 18).stamp(Picture.parse(tail).outlined(), 16, 5).stamp(body, 4, 2),
  );
}

function scarab(): Picture[] {
  const body = `
    c...c...gggggg...
    c...c.ggeeggggG..
    .ccc.kgeegggggGG.
    .kkUUkgggggggGGG.
    UwwkUkhhhhhhhhhh.
    UwkUUkGGGGGGGGhh.
    .UUU..hhhhhhhhh..
    ......t..t..t....`;
  return winged(
    body,
    ['.....cc. ...cccc. .ccctcc. ccctcc.. ccccc...', '........ ........ ..cccccc ccctttcc cccccc..'],
    10,
  );
}

/** A furry snow moth, seen from the front. */
function moth(): Picture[] {
  return [
    'bb....w...w....bb bibb...w.w...bbib biibb.wwwww.bbiib biBibwkwwwkwbiBib .biibwwkwkwwbiib. ..bbbwkkwkkwbbb.. ...bbwwwwwwwbb... ..bibbwwwwwbbib.. ..bbb.LwwwL.bbb.. .......LLL.......',
    '......w...w...... .......w.w....... ..bbb.wwwww.bbb.. .biibwkwwwkwbiib. biBibwwkwkwwbiBib biibbwkkwkkwbbiib .bbbbwwwwwwwbbbb. ...bibwwwwwbib... ...bb.LwwwL.bb... .......LLL.......',
  ].map((grid) => centred(Picture.parse(grid).outlined(), 22, 18));
}

/** Its hem ripples. */
function ghost(): Picture[] {
  const head = `
    ...wwww...
    .wwwwwwwE.
    .kwwwwkwE.
    wkkwwkkwwE
    wkkwwkkwwE
    wwwwwwwwwE
    wwwkkwwwEE
    wwkkkkwwEE
    wwwwwwwEEE`;
  return ['wwEwwwEEEE w..ww..EE.', 'wwwwEwwEEE .ww..ww..E'].map((hem) =>
    centred(Picture.parse(`${head} ${hem}`).outlined(), 22, 18),
  );
}

export function creatures(): Record<string, Picture[]> {
  return { wasp: wasp(), puffer: puffer(), scarab: scarab(), moth: moth(), ghost: ghost() };
}
