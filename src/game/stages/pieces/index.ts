import { drill, fight } from '../giants/kinds.ts';
import type { GiantPiece } from '../giants/plans.ts';
import { type Ball, ball } from './ball.ts';
import { type Border, border } from './border.ts';
import { type Crates, crates } from './crates.ts';
import { type Flypast, flypast } from './flypast.ts';
import { bat, diver, type FormPiece, rocket } from './form.ts';
import { type Hourglass, hourglass } from './hourglass.ts';
import { type Jellyfish, jellyfish } from './jellyfish.ts';
import type { Kind } from './kind.ts';
import { type Lantern, lantern } from './lantern.ts';
import { type Meteors, meteors } from './meteors.ts';
import { type Pad, pad } from './pad.ts';
import { type Runaway, runaway } from './runaway.ts';
import { type Seed, seed, type WeakSpot, weakspot } from './seed.ts';
import { type Slide, slide } from './slide.ts';
import { type Sparks, sparks } from './sparks.ts';
import { type Spikes, spikes } from './spikes.ts';
import { type Spring, spring } from './spring.ts';
import { type Tide, tide } from './tide.ts';
import { type Updraft, updraft } from './updraft.ts';
import { type Wasps, wasps } from './wasps.ts';
import { type Whirlwind, whirlwind } from './whirlwind.ts';

export type Piece =
  | Seed
  | Slide
  | Ball
  | Updraft
  | Whirlwind
  | Spring
  | Pad
  | Sparks
  | Lantern
  | Hourglass
  | Wasps
  | Tide
  | Border
  | GiantPiece
  | FormPiece<'rocket'>
  | FormPiece<'diver'>
  | FormPiece<'bat'>
  | Crates
  | Jellyfish
  | Spikes
  | WeakSpot
  | Runaway
  | Meteors
  | Flypast;

export type KindName = Piece['kind'];
export type PieceOf<Name extends KindName> = Extract<Piece, { kind: Name }>;

/** A kind's place here is its code in a packed stage. Only ever append. */
export const KINDS: { [Name in KindName]: Kind<PieceOf<Name>> } = {
  seed,
  slide,
  ball,
  updraft,
  whirlwind,
  spring,
  pad,
  sparks,
  lantern,
  hourglass,
  wasps,
  tide,
  border,
  crane: drill,
  whale: drill,
  worm: drill,
  avalanche: drill,
  hawk: drill,
  rocket,
  diver,
  bat,
  crates,
  jellyfish,
  spikes,
  fight,
  weakspot,
  runaway,
  meteors,
  flypast,
};

export function kindOf({ kind }: Piece): Kind<Piece> {
  return KINDS[kind];
}

export function isGiant(piece: Piece): piece is GiantPiece {
  return 'strength' in piece;
}

/** Weak spots and golden eggs are among them. */
export function seedsIn(pieces: readonly Piece[]): (Seed | WeakSpot | Runaway)[] {
  return pieces.filter(
    (piece) => piece.kind === 'seed' || piece.kind === 'weakspot' || piece.kind === 'runaway',
  );
}

export function piecesOf<Name extends KindName>(pieces: readonly Piece[], kind: Name): PieceOf<Name>[] {
  return pieces.filter((piece): piece is PieceOf<Name> => piece.kind === kind);
}
