import type { Picture } from '../picture.ts';
import { costumes } from './costumes.ts';
import { motes } from './motes.ts';
import { places } from './places.ts';
import { signs } from './signs.ts';

export function forms(): Record<string, Picture[]> {
  return { ...costumes(), ...places(), ...signs(), ...motes() };
}
