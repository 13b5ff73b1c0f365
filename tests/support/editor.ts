import { buttonNamed } from './game.ts';

export const DETAILS = /: title and land$/;

export async function tap(game, name, until = 'main') {
  await buttonNamed(game.page, name).tap();
  await game.until(until);
  await game.advance(500);
}

export async function openNewStage(game) {
  await tap(game, 'Workshop', '.new-stage');
  await tap(game, 'New stage', '.editor');
  await tap(game, 'Done');
}
