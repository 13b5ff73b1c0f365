/** A value that a person can tune while a simulation runs. The simulation reads `value` as it goes. */
export type Knob =
  | { kind: 'range'; label: string; value: number; min: number; max: number; step: number }
  | { kind: 'switch'; label: string; value: boolean }
  | { kind: 'choice'; label: string; value: string; options: readonly string[] };

type KnobOf<Kind> = Extract<Knob, { kind: Kind }>;

export function rangeKnob(
  label: string,
  value: number,
  min: number,
  max: number,
  step: number,
): KnobOf<'range'> {
  return { kind: 'range', label, value, min, max, step };
}

export function switchKnob(label: string, value: boolean): KnobOf<'switch'> {
  return { kind: 'switch', label, value };
}

export function choiceKnob(label: string, options: readonly string[]): KnobOf<'choice'> {
  return { kind: 'choice', label, value: options[0], options };
}
