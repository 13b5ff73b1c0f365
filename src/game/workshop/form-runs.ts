/** The gates that each form brings into a stage: room to try it, a taste of it, and room to change back. */

import type { FormKindName } from '../stages/pieces/form.ts';
import type { Stage } from '../stages/stage.ts';
import { parseStage } from '../stages/text.ts';
import { type Insertion, inserted } from './rows.ts';

const RUNS: Record<FormKindName, string> = {
  rocket: `
    260 sky  rocket gates=4
    130 sky  crates x=-50 y=208 rows=16 columns=2
    280 200 above
    140 200 below
    220 sky`,
  diver: `
    220 sky  diver gates=4
    220 sky
    240 sky  jellyfish x=0 y=105 count=3 travel=10 phase=25
    200 170 below
    200 sky`,
  bat: `
    230 sky  bat gates=4
    240 200
    230 190  spikes x=0 height=36 count=3
    220 190  spikes x=0 height=-36 count=3
    220 170`,
};
const AFTERWARDS = '220 sky';

export const FORM_KINDS = Object.keys(RUNS) as FormKindName[];

export function withForm(stage: Stage, gate: number, kind: FormKindName): Insertion {
  return inserted(stage, gate, parseStage(`${stage.land} ${RUNS[kind]}\n${AFTERWARDS}`));
}
