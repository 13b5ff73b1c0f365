import { FASTEST_FALL, FLAP_VELOCITY, GRAVITY } from './constants.ts';

export type FormName = 'bird' | 'rocket' | 'diver' | 'bat';

/** What a press does, and the numbers of the fall. Speeds are measured along the pull, so a negative one is against it. */
export interface Form {
  name: FormName;
  /** Whether a press reverses the pull. */
  turns: boolean;
  /** The speed just after a press. */
  push: number;
  gravity: number;
  fastest: number;
  /** The way that it is pulled (1 is down, and −1 is up), and the speed, with which a bird takes this form. */
  direction: number;
  entry: number;
}

export const BIRD: Form = {
  name: 'bird',
  turns: false,
  push: FLAP_VELOCITY,
  gravity: GRAVITY,
  fastest: FASTEST_FALL,
  direction: 1,
  // A free flap leaves time to notice that the wings are back.
  entry: FLAP_VELOCITY,
};

/** It flies at 45°, and lifts off climbing. */
export const ROCKET: Form = {
  name: 'rocket',
  turns: true,
  push: 120,
  gravity: 2400,
  fastest: 120,
  direction: -1,
  entry: 120,
};

/** A bird upside down, and slower. It plunges in. */
export const DIVER: Form = {
  name: 'diver',
  turns: false,
  push: -190,
  gravity: 420,
  fastest: 200,
  direction: -1,
  entry: -190,
};

/** It drops to the floor as it enters a cave. */
export const BAT: Form = {
  name: 'bat',
  turns: true,
  push: 180,
  gravity: 1800,
  fastest: 480,
  direction: 1,
  entry: 0,
};
