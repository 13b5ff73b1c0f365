import type { StageId } from '../lands.ts';
import { aurora } from './aurora.ts';
import { coast } from './coast.ts';
import { desert } from './desert.ts';
import { home } from './home.ts';
import { peaks } from './peaks.ts';
import { town } from './town.ts';

export const TEXTS: Record<StageId | 'home', string> = {
  ...town,
  ...coast,
  ...desert,
  ...peaks,
  ...aurora,
  home,
};
