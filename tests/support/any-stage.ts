import fc from 'fast-check';
import { cleanName } from '../../src/game/input/names.ts';
import { crowdingOf } from '../../src/game/stages/crowding.ts';
import { GATE_FIELDS, SHAPES, SKY_OPENING } from '../../src/game/stages/gate.ts';
import { KINDS } from '../../src/game/stages/pieces/index.ts';
import { LANDS, MOST_GATES, MOST_PIECES } from '../../src/game/stages/stage.ts';

const numbersIn = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, [min, max]]) => [name, fc.integer({ min, max })]));

/** A fight's own ranges leave room for giants and attacks that do not exist yet. */
const KNOWN_FIGHTS = {
  giant: [1, 5],
  strength: [1, 3],
  first: [1, 4],
  second: [0, 4],
  third: [0, 4],
  fourth: [0, 4],
};

const anyPiece = (gates) =>
  fc.oneof(
    ...Object.entries(KINDS).map(([kind, { fields }]) =>
      fc.record({
        kind: fc.constant(kind),
        gate: fc.nat(gates - 1),
        ...numbersIn(kind === 'fight' ? KNOWN_FIGHTS : fields),
      }),
    ),
  );

const anyGate = fc
  .tuple(fc.record(numbersIn(GATE_FIELDS)), fc.constantFrom(undefined, ...SHAPES))
  .map(([gate, shape]) => ({
    ...gate,
    ...(shape && { shape }),
    ...(shape === 'sky' && { opening: SKY_OPENING }),
  }));

/** Drops each piece that has no room among those before it. */
function thinned(pieces) {
  const kept = [];
  for (const piece of pieces) if (!crowdingOf([...kept, piece])) kept.push(piece);
  return kept;
}

const anyTitle = fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => cleanName(text) || undefined);

/** Any stage within the limits, with its pieces in the order in which they are packed. */
export const anyStage = fc
  .array(anyGate, { minLength: 1, maxLength: MOST_GATES, size: 'max' })
  .chain((gates) =>
    fc.record({
      land: fc.constantFrom(...LANDS),
      title: anyTitle,
      gates: fc.constant(gates),
      pieces: fc
        .array(anyPiece(gates.length), { maxLength: MOST_PIECES, size: 'max' })
        .map((pieces) => thinned(pieces).sort((a, b) => a.gate - b.gate)),
    }),
  );
