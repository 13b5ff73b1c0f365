/** The picture of the lands, their pieces and the weather. It loads on demand, and only ever reads the race. */

import type { Course } from '../../game/rules/course.ts';
import { Bang } from '../fights/bang.ts';
import { Story } from '../fights/story.ts';
import { strikeAt } from '../fights/strike.ts';
import { Forms } from '../forms/forms.ts';
import type { Scenery } from '../landscape.ts';
import { Pieces } from '../pieces/pieces.ts';
import { Homecoming } from '../tree/homecoming.ts';
import type { World } from '../world.ts';
import { Backdrops } from './backdrops.ts';
import { Followers } from './followers.ts';
import { Landmark } from './landmark.ts';
import { Weather } from './weather.ts';

export interface Lands extends Pick<Forms, 'react' | 'clear'> {
  sceneryOf(course?: Course): Scenery | undefined;
  /** Call after the world is drawn. Returns whether an animation needs another frame. */
  draw(gameSeconds: number, realSeconds: number): boolean;
}

export function createLands(world: World): Lands {
  // These come first, so that a sea or a cave lies in front of them.
  const backdrops = new Backdrops(world);
  const landmark = new Landmark(world);
  const weather = new Weather(world);
  const forms = new Forms(world);
  const pieces = new Pieces(world);
  const followers = new Followers(world);
  const story = new Story(world);
  const bang = new Bang(world);
  const homecoming = new Homecoming(world);
  let showTime = 0;
  return {
    sceneryOf: (course) => backdrops.sceneryOf(course),
    react: (racer, events) => forms.react(racer, events),
    clear: () => forms.clear(),
    draw(gameSeconds, realSeconds) {
      // Weather goes on falling as it fades. Sand stops with the birds, so it does not twitch when a menu wakes the loop.
      const isInMotion = world.lively || world.follow !== undefined;
      if (!world.reducedMotion && (isInMotion || world.scenery?.weather)) showTime += gameSeconds;
      const strike = world.race && strikeAt(world.race.star.flyer.run, world.camera + world.pan);
      followers.draw(strike, showTime, realSeconds);
      bang.draw(strike);
      story.draw(showTime);
      homecoming.draw(showTime);
      backdrops.draw();
      landmark.draw();
      const isFading = weather.draw(showTime, realSeconds);
      const isScattering = forms.draw(showTime, gameSeconds);
      return pieces.draw(showTime, realSeconds) || isFading || isScattering;
    },
  };
}
