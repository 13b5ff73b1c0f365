import { type AtGate, type Kind, STRETCH_RANGE, spanOf } from './kind.ts';

/** Wind-ups fill the sky behind a stretch, and fly in formation. It changes what is seen, and no run. */
export interface Flypast extends AtGate<'flypast'> {
  gates: number;
}

export const flypast: Kind<Flypast> = { fields: { gates: STRETCH_RANGE }, span: spanOf };
