import type { Refusal } from '../../game/input/refusal.ts';
import { LANDS } from '../../game/stages/stage.ts';
import type { TextFault } from '../../game/stages/text.ts';
import type { Words } from '../words/words.ts';
import { say } from '../words/words.ts';

export function refusalText(words: Words, { reason, limit }: Refusal): string {
  return say(words.refusals[reason], { limit });
}

export function textFaultText(words: Words, { line, problem }: TextFault): string {
  const { textFault, textFaults } = words.workshop;
  const why = (): string => {
    if (problem.kind === 'limit') return refusalText(words, problem.refusal);
    if (problem.kind === 'unexpected') return textFaults.unexpected(problem);
    if (problem.kind === 'number') return textFaults.number(problem);
    return say(textFaults[problem.kind], { lands: LANDS.join(', ') });
  };
  return textFault({ line, why: why() });
}
