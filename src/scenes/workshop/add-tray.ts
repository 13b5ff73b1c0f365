/** Everything that can be added, on a few pages. */

import { STRETCHES_1 } from '../../game/migration/edition-1/index.ts';
import { SHAPES } from '../../game/stages/gate.ts';
import { LANDS, MOST_GATES, MOST_PIECES, type Stage } from '../../game/stages/stage.ts';
import { withGate, withLand, withPiece } from '../../game/workshop/adding.ts';
import { FORM_KINDS, withForm } from '../../game/workshop/form-runs.ts';
import { FORMS_PIECES, PLAIN_KINDS, type PlainKind } from '../../game/workshop/presets.ts';
import { duplicated, GIANTS, withGiant, withStretch } from '../../game/workshop/rows.ts';
import { slider } from '../../ui/controls.ts';
import { button, fill, h, mainButton } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import { drawingTray } from './drawing-tray.ts';
import type { EditorCommands } from './editor-commands.ts';
import { giantIcon, partIcon, shapeIcon, toolButton, toolIcon } from './icons.ts';
import { landPicture, stagePicture } from './thumbnails.ts';

export type Tray = (
  services: Services,
  commands: EditorCommands,
  close: () => void,
  open: (tray: Tray) => void,
) => HTMLElement;

const PIECES = PLAIN_KINDS.filter((kind) => !FORMS_PIECES.includes(kind));

function tile(picture: HTMLElement, label: string, onclick: () => void): HTMLElement {
  return h('button', { onclick }, picture, label);
}

/** Duplicates or removes a run of gates. */
const rangeTray: Tray = ({ words }, commands, close) => {
  const { workshop } = words;
  const { stage, gate } = commands.editor;
  const ends = [gate, gate];
  const picture = h('div', 'range-picture');
  const range = (): [number, number] => [Math.min(...ends), Math.max(...ends)];
  const show = (): void => {
    const [first, last] = range();
    const frame = h('i', '');
    frame.style.left = `${(100 * first) / stage.gates.length}%`;
    frame.style.width = `${(100 * (last + 1 - first)) / stage.gates.length}%`;
    fill(picture, whole, frame);
  };
  const whole = stagePicture(stage, 3 * MOST_GATES, 22);
  const sliders = [workshop.range.from, workshop.range.to].map((label, end) =>
    slider(label, { min: 1, max: stage.gates.length, step: 1 }, gate + 1, words.format.number, (value) => {
      ends[end] = value - 1;
      show();
    }),
  );
  const then = (command: () => void) => (): void => {
    close();
    command();
  };
  show();
  return h(
    'div',
    'panel tray range stack',
    picture,
    h('div', 'ends', ...sliders),
    h(
      'div',
      'choices',
      mainButton(
        workshop.duplicate,
        then(() => commands.insert(duplicated(stage, ...range()))),
      ),
      button(
        workshop.remove,
        then(() => commands.removeGates(...range())),
      ),
      button(words.back, close),
    ),
  );
};

export const addTray: Tray = ({ words, world: { sheet } }, commands, close, open) => {
  const { workshop, journey } = words;
  const { stage, gate } = commands.editor;
  const tray = h('div', { className: 'panel tray parts', role: 'group', ariaLabel: workshop.add });
  const used = [
    workshop.gatesUsed({ count: stage.gates.length, most: MOST_GATES }),
    workshop.piecesUsed({ count: stage.pieces.length, most: MOST_PIECES }),
  ]
    .map((count) => count.replaceAll(' ', '\u00a0'))
    .join(' · ');
  const adds = (picture: HTMLElement, label: string, command: () => void): HTMLElement =>
    tile(picture, label, () => {
      close();
      command();
    });

  function show(tiles: HTMLElement[], back: () => void, note = used): void {
    fill(tray, h('header', '', toolButton('back', words.back, back), h('p', 'label', note)), ...tiles);
    tray.classList.toggle('many', tiles.length === PIECES.length);
    tiles[0].focus();
  }

  const page = (
    picture: HTMLElement,
    label: string,
    tiles: () => HTMLElement[],
    note?: string,
  ): HTMLElement => tile(picture, label, () => show(tiles(), showFirstPage, note));

  const gates = (): HTMLElement[] =>
    [undefined, ...SHAPES].map((shape) =>
      adds(shapeIcon(shape), workshop.shapes[shape ?? 'pipes'], () =>
        commands.insert(withGate(stage, gate, shape)),
      ),
    );
  const pieceTile = (kind: PlainKind): HTMLElement =>
    adds(partIcon(sheet, kind), workshop.parts[kind], () => commands.addPiece(withPiece(stage, gate, kind)));
  const pieces = (): HTMLElement[] => PIECES.map(pieceTile);
  const forms = (): HTMLElement[] => [
    ...FORM_KINDS.map((kind) =>
      adds(partIcon(sheet, kind), workshop.parts[kind], () => commands.insert(withForm(stage, gate, kind))),
    ),
    ...FORMS_PIECES.map(pieceTile),
  ];
  const giants = (): HTMLElement[] =>
    GIANTS.map((kind) =>
      adds(giantIcon(sheet, kind), workshop.parts[kind], () => commands.insert(withGiant(stage, gate, kind))),
    );
  const lands = (): HTMLElement[] =>
    LANDS.map((land) =>
      adds(landPicture(sheet, land), journey.lands[land], () => commands.change(withLand(stage, gate, land))),
    );
  const stretchTile = (stretch: Stage, label: string): HTMLElement =>
    adds(stagePicture(stretch, 42, 22), label, () => commands.insert(withStretch(stage, gate, stretch)));
  // By land, and within a land from gentle to hard.
  const stretchLands = (): HTMLElement[] =>
    LANDS.map((land) =>
      page(
        landPicture(sheet, land),
        journey.lands[land],
        () =>
          STRETCHES_1.filter((stretch) => stretch.stage.land === land)
            .sort((a, b) => a.grade - b.grade)
            .map((stretch, index) => stretchTile(stretch.stage, `${index + 1}`)),
        workshop.gentlestFirst,
      ),
    );

  function showFirstPage(): void {
    const { pages } = workshop;
    show(
      [
        tile(toolIcon('draw'), pages.draw, () => open(drawingTray)),
        page(shapeIcon('tunnel'), pages.gates, gates),
        page(partIcon(sheet, 'ball'), pages.pieces, pieces),
        page(partIcon(sheet, 'rocket'), pages.forms, forms),
        page(giantIcon(sheet, 'hawk'), pages.giants, giants),
        page(landPicture(sheet, 'coast'), pages.lands, lands, workshop.fromGateOn({ gate: gate + 1 })),
        page(
          stagePicture(STRETCHES_1[1].stage, 36, 20),
          pages.stretches,
          stretchLands,
          workshop.fromMigration,
        ),
        tile(toolIcon('copy'), pages.copy, () => open(rangeTray)),
      ],
      close,
    );
  }

  showFirstPage();
  return tray;
};
