/** Every text of the game. Its type is the catalogue's, which any other language must match. */

import type { Rank } from '../../game/contests/contest.ts';
import { figureOf } from '../../game/flight/flight.ts';
import type { Standing } from '../../game/flock/standings.ts';
import type { KeyAction } from '../../game/input/keys.ts';
import type { Reason, Refusal } from '../../game/input/refusal.ts';
import type { ModeId } from '../../game/modes/mode.ts';
import type { Advice } from '../../game/pilots/coach.ts';
import type { Bird, Feats } from '../../game/progress/birds.ts';
import type { Medal } from '../../game/progress/medals.ts';
import type { Headline } from '../../game/results/headline.ts';
import type { Flight, Settings } from '../../game/save/save.ts';
import type { TwistId } from '../../game/stages/daily-stage.ts';
import type { StageId } from '../../game/stages/journey/lands.ts';
import type { Land } from '../../game/stages/stage.ts';
import type { FieldName, Part } from '../../game/workshop/edits.ts';
import type { Rating } from '../../game/workshop/survey.ts';
import type { Heading } from '../heading.ts';
import { duelWords } from './duel.ts';
import { ENGLISH_FIRST } from './english-first.ts';
import type { Grammar } from './grammar.ts';

const TO_UPDATE = 'from a newer version of Flappy Flock. Go online and reload to update.';

const REFUSALS: Record<Reason, string> = {
  'no-link': 'There is no flock link in that text. A flock link has “#flock=” in it.',
  'link-cut': 'This link was cut short. Ask your friend to send the whole of it again.',
  'link-altered': 'This link was altered on its way here. Ask your friend to send it again.',
  'link-newer': `This link is ${TO_UPDATE}`,
  'mixed-links': 'That text holds links to different courses. Paste one course’s links at a time.',
  'text-too-long': 'This link is too long: the limit is {limit} characters.',
  'too-many-links': 'That text holds too many links: the limit is {limit}.',
  'too-many-birds': 'This link holds too many birds: the limit is {limit}.',
  'run-too-long': 'This link holds a run past the limit of one hour or {limit} flaps.',
  'course-name-too-long': 'A link can hold a course name of up to {limit} characters.',
  'not-a-stage': 'This is not a stage that the game can read.',
  'stage-out-of-range': 'This stage holds a value that is out of range.',
  'too-many-gates': 'This stage has too many gates: the limit is {limit}.',
  'too-many-pieces': 'This stage has too many pieces: the limit is {limit}.',
  'crowded-gate':
    'This stage has too many pieces at one gate: the limit is {limit}, and fewer of some kinds.',
  'no-such-stage': 'The Journey’s stages go from 1 to {limit}.',
  'not-a-save': 'This is not a Flappy Flock save file. Choose one made by Export save.',
  'file-too-big': 'This file is too large to be a save: the limit is {limit} MB.',
  'save-cut': 'This save is damaged: it was cut short or changed.',
  'save-incomplete': 'This save is damaged: a part of it is missing or was changed.',
  'save-changed': 'This save is damaged: a value in it was changed.',
  'save-newer': `This save is ${TO_UPDATE}`,
};

const BLURBS: Partial<Record<ModeId, string>> = {
  daily: 'Reach the finish line',
  rush: 'Rush speeds up, and its pipes move',
};

const MEDALS: Record<Medal, string> = {
  bronze: 'bronze',
  silver: 'silver',
  gold: 'gold',
  platinum: 'platinum',
};

const BIRDS: Record<Bird['id'], { name: string; blurb: string }> = {
  pip: { name: 'Pip', blurb: 'Small wings, big plans.' },
  ruby: { name: 'Ruby', blurb: 'Up first, home last.' },
  jazz: { name: 'Jazz', blurb: 'Flaps off the beat.' },
  hoot: { name: 'Hoot', blurb: 'Has not slept in days.' },
  waddles: { name: 'Waddles', blurb: 'Was told penguins cannot fly.' },
  mango: { name: 'Mango', blurb: 'Wins by a beak.' },
  ace: { name: 'Ace', blurb: 'Never flies without goggles.' },
  ember: { name: 'Ember', blurb: 'Crashes, burns, comes back.' },
  penny: { name: 'Penny', blurb: 'Has never lost a letter.' },
  coco: { name: 'Coco', blurb: 'Never flies without her swim ring.' },
  dusty: { name: 'Dusty', blurb: 'The fastest beak in the West.' },
  yodel: { name: 'Yodel', blurb: 'Knitted that hat himself.' },
  nova: { name: 'Nova', blurb: 'Fell from the lights, and kept a star.' },
};

const GOALS: Record<keyof Feats, (needs: number) => string> = {
  score: (needs) => `Score ${needs}`,
  streak: (needs) => `${needs} Dailies in a row`,
  grazes: (needs) => `Graze ${needs} pipes`,
  friendsBeaten: () => 'Beat a friend',
  stages: (needs) => `Finish ${needs} stages`,
};

const HEADLINES: Record<Exclude<Headline, 'gates' | 'outflew'>, string> = {
  cleared: 'Cleared!',
  record: 'New best!',
  bronze: 'Bronze!',
  silver: 'Silver!',
  gold: 'Gold!',
  platinum: 'Platinum!',
  tied: 'Tied best!',
  close: 'So close',
  ground: 'Splat!',
  pipe: 'Bonk!',
};

const COACH: Record<Advice['fault'], string> = {
  early: 'Too early',
  late: 'Too late',
  missing: 'One more flap',
  extra: 'One too many',
  high: 'Too high',
  low: 'Too low',
};

const LANDS: Record<Land, string> = {
  town: 'Town',
  coast: 'Coast',
  desert: 'Desert',
  peaks: 'Peaks',
  aurora: 'Aurora',
};

const STAGES: Record<StageId, { title: string; hint: string }> = {
  'first-flight': { title: 'First Flight', hint: 'A crash only costs one gate' },
  breadcrumbs: { title: 'Breadcrumbs', hint: 'Follow the seeds' },
  elevators: { title: 'Elevators', hint: 'Some pipes slide' },
  'rush-hour': { title: 'Rush Hour', hint: 'Ride the wave' },
  'beach-ball': { title: 'Beach Ball', hint: 'Mind the bounce' },
  limbo: { title: 'Limbo', hint: 'Go under' },
  rally: { title: 'Rally', hint: 'They bounce off each other' },
  'high-tide': { title: 'High Tide', hint: 'Everything is afloat' },
  'warm-air': { title: 'Warm Air', hint: 'Rising sand lifts you' },
  'sinking-sands': { title: 'Sinking Sands', hint: 'Falling sand drags you down' },
  whirligig: { title: 'Whirligig', hint: 'Whirlwinds pull you in' },
  sandstorm: { title: 'Sandstorm', hint: 'Read the wind' },
  bungee: { title: 'Bungee', hint: 'Pipes hang on springs' },
  trampoline: { title: 'Trampoline', hint: 'Pads throw you up' },
  switchback: { title: 'Switchback', hint: 'Bounce up, dive down' },
  avalanche: { title: 'Avalanche', hint: 'The whole mountain moves' },
  halo: { title: 'Halo', hint: 'Slip between the sparks' },
  lamplight: { title: 'Lamplight', hint: 'Trust your lantern' },
  'slow-sand': { title: 'Slow Sand', hint: 'The hourglass slows time' },
  homecoming: { title: 'Homecoming', hint: 'All that you have learnt' },
};

const TWISTS: Record<TwistId, { title: string; hint: string }> = {
  'sliding-doors': { title: 'Sliding Doors', hint: 'Some pipes slide' },
  'beach-day': { title: 'Beach Day', hint: 'Mind the bounce' },
  thermals: { title: 'Thermals', hint: 'The sand shows the wind' },
  'bounce-house': { title: 'Bounce House', hint: 'Pipes hang on springs' },
  fireflies: { title: 'Fireflies', hint: 'Slip between the sparks' },
  'dust-devils': { title: 'Dust Devils', hint: 'Whirlwinds pull you in' },
  'slow-sunday': { title: 'Slow Sunday', hint: 'Slow stretches and dark ones' },
};

/** What can be added to a stage. Each must fit under a small picture. */
const PARTS: Record<Part, string> = {
  gate: 'Gate',
  seed: 'Seed',
  slide: 'Slide',
  ball: 'Ball',
  updraft: 'Wind',
  whirlwind: 'Whirl',
  spring: 'Spring',
  pad: 'Pad',
  sparks: 'Sparks',
  lantern: 'Night',
  hourglass: 'Slow',
};

/** What a slider changes, in about seven letters. */
const FIELDS: Record<FieldName, string> = {
  x: 'Place',
  y: 'Height',
  opening: 'Gap',
  travel: 'Travel',
  period: 'Period',
  phase: 'Timing',
  lead: 'Timing',
  drift: 'Drift',
  lift: 'Lift',
  pull: 'Pull',
  rise: 'Bounce',
  count: 'Count',
  radius: 'Size',
  gates: 'Length',
  speed: 'Speed',
};

const RATINGS: Record<Rating, string> = {
  gentle: 'Gentle',
  fair: 'Fair',
  tricky: 'Tricky',
  hard: 'Hard',
  brutal: 'Brutal',
};

const KEY_ACTIONS: Record<KeyAction, string> = { flap: 'Flap', pause: 'Pause', party: 'Party' };

const SETTINGS: Record<keyof Settings, string> = {
  name: 'Your name',
  language: 'Language',
  look: 'Bird',
  muted: 'Mute',
  effectsVolume: 'Effects volume',
  guide: 'Guide tone',
  guideVolume: 'Guide volume',
  reactionMs: 'Reaction',
  speed: 'Game speed',
  haptics: 'Haptics',
  reducedMotion: 'Reduced motion',
  highContrast: 'High contrast',
  windUps: 'Wind-up birds',
  scanning: 'One-switch scanning',
  scanMs: 'Scan step',
  partyPlayers: 'Party players',
  keys: 'Keys',
};

function ordinal(place: number): string {
  const isTeen = /1.$/.test(`${place}`);
  return place + (isTeen ? 'th' : (['st', 'nd', 'rd'][(place % 10) - 1] ?? 'th'));
}

export const english = ({
  number,
  count,
  list,
  day,
  shortDay,
  month,
  weekday,
  firstWeekday,
  warmUp,
}: Grammar) => {
  const birds = (many: number): string => count(many, { one: '# bird', other: '# birds' });
  const gates = (many: number): string => count(many, { one: '# gate', other: '# gates' });
  const tries = (many: number): string => count(many, { one: '# try', other: '# tries' });
  const percent = (value: number): string => `${value}%`;
  const atSpeed = (text: string, speed: number): string =>
    speed < 100 ? `${text} at ${percent(speed)}` : text;
  const crashes = (many: number): string =>
    many ? count(many, { one: '# crash', other: '# crashes' }) : 'no crashes';
  const days = (many: number): string => count(many, { one: '# day', other: '# days' });
  const scores = (first: Flight, second: Flight): string => `${figureOf(first)}–${figureOf(second)}`;
  const sentence = (text: string): string => text.replace(/\w$/, '$&.');

  return {
    ...ENGLISH_FIRST,
    flight: {
      ...ENGLISH_FIRST.flight,
      blurbs: BLURBS,
      holdToPause: 'Hold the switch to pause',
      newBird: 'An egg is hatching in Results!',
      progress: (score: number, rank: string) => `${score}. ${rank}`,
      speed: (percent: number) => `Speed ${percent}%`,
      caveats: { practice: 'Practice', otherDay: 'Not today’s Daily' },
      rank: ({ place, of, tied }: Rank) => (tied ? `Tied ${ordinal(place)}` : `${ordinal(place)} of ${of}`),
      rematch: (friend: string) => `Set a score for ${friend}`,
      ownGhost: 'Best',
    },
    course: (name: string) => `Course: ${name}`,
    /** A bird that flew with speed assist says so wherever it is named. */
    bird: ({ name, speed }: Pick<Standing, 'name' | 'speed'>) =>
      (name || 'Nameless') + (speed < 100 ? ` (${speed}%)` : ''),
    sentence,
    warmUp,
    number,
    percent,
    back: 'Back',
    playAgain: 'Play again',
    reset: 'Reset',
    medal: (medal: Medal) => `${MEDALS[medal]} medal`,
    speed: (speed: number) => (speed < 100 ? `${percent(speed)} speed` : 'Full speed'),
    install: 'Install',
    graze: 'Close!',
    /** From a `KeyboardEvent.code`, for a key that has no character on it. */
    keyName: (code: string) => code.replace(/^(Key|Digit|Arrow)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2'),
    refusal: ({ reason, limit }: Refusal) => REFUSALS[reason].replace('{limit}', number(limit)),
    installByHand:
      'To install: tap Share in Safari, then Add to Home Screen. The app starts with no progress: to bring yours along, use Export save in Settings here, then Import save there.',
    noDownloads:
      'This app’s own browser may not save files. If none came, open the game in your usual browser.',
    scanningIsOn: 'One-switch scanning is on, because a switch was held down. Settings can turn it off.',

    storage: {
      trouble: {
        unanswered: 'Progress is not being kept yet: storage has not answered. The game keeps trying.',
        full: 'Progress is not being kept: storage is full. You can play on, and Export save in Settings still works.',
        blocked:
          'Progress is not being kept: storage is blocked. You can play on, and Export save in Settings still works.',
      },
      damaged:
        'A damaged part of your save has been set aside. If you have an export, import it in Settings.',
      newer: `A save here is ${TO_UPDATE}`,
    },

    today: {
      isNew: 'New',
      waiting: 'Today’s Daily is waiting',
      flown: 'Today’s Daily is flown',
      newBird: 'A new bird is waiting',
    },

    results: {
      headlines: HEADLINES,
      gates: (score: number) => `${gates(score)}!`,
      scored: (score: number) => `Score ${score}`,
      toBronze: (gates: number) => `${gates} to bronze`,
      clearedIn: (many: number) => `Cleared in ${tries(many)}`,
      dailyTry: (tried: number) => `Try ${tried}`,
      newBirds: (many: number) => count(many, { one: 'New bird!', other: '# new birds!' }),
      unlocked: (ids: Bird['id'][]) => `Unlocked ${list(ids.map((id) => BIRDS[id].name))}`,
      fly: (id: Bird['id']) => `Fly ${BIRDS[id].name}`,
      tooFast: 'Too fast?',
      offers: { slower: 'Fly slower', journey: 'Try stage 1' },
      spoken: (heading: string, facts: string[]) => [heading, ...facts].map(sentence).join(' '),
      practice: 'Practice',
      rewind: 'Rewind',
      realRun: 'Real run',
      today: 'Today',
      watchRest: 'Watch the rest',
    },

    windUps: {
      name: 'Wind-up birds still flying',
      solo: 'Solo',
      outflew: (many: number, of: number): Heading => ({
        before: 'You outflew',
        big: many < of ? `${many} of ${of}` : `all ${of}!`,
      }),
      introduction: (many: number) => `Outfly ${many} harmless wind-ups`,
      gotAway: 'The wind-ups got away',
      lastFlying: 'Last one flying!',
      bestPlace: (of: number) => `Best place of ${of}`,
    },

    duel: {
      dare: (name: string, flight: Flight, isUnbeatable: boolean): Heading => {
        const verb = isUnbeatable ? 'Match' : 'Beat';
        if (flight.crashes === undefined)
          return name.length > 8
            ? { before: `${verb} ${name}’s`, big: `${flight.score}` }
            : { before: verb, big: `${name}’s ${flight.score}` };
        return { before: `${verb} ${name}’s`, big: flight.crashes ? crashes(flight.crashes) : 'clean run' };
      },
      ...duelWords({
        standings: (name) => ({
          behind: `${name} leads`,
          level: `You tie with ${name}`,
          ahead: `You lead ${name}`,
          won: `You beat ${name}`,
        }),
        scores,
        crashes,
        trailing: (name) => ({ player: 'You had ', friend: `${name} had ` }),
        tally: ({ won, lost, tied }) => `Tally ${won}–${lost}${tied ? ` (=${tied})` : ''}`,
        rounds: { unsent: 'Not sent', otherSpeed: 'Speeds differ' },
      }),
      alone: (flight: Flight): Heading => ({
        before: 'Your flight',
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      namesake: (name: string) => `the other ${name}`,
      yours: (flight: Flight) => `Your best here is ${figureOf(flight)}`,
      passed: (name: string) => `Bye, ${name}!`,
      sendBack: 'Send it back',
      rematch: 'Rematch',
      shareWith: (name: string) => `Share it with ${name}`,
    },

    rush: { faster: 'Faster!', moving: 'Pipes move!' },

    journey: {
      lands: LANDS,
      stages: STAGES,
      titled: (number: number, title: string) => `${number}. ${title}`,
      notReached: 'Not reached yet, so it earns nothing',
      earnsNothing: 'Earns no feathers',
      crashes,
      seeds: (taken: number, of: number) => `${taken}/${of}`,
      afterCrash: (many: number, advice: string) => `${crashes(many)}. ${advice}. Flap to go on.`,
      outcome: (many: number): string => (many ? 'Cleared!' : 'Flawless!'),
      feathers: (taken: number, of: number, many: number) => ({
        finish: 'Finish',
        seeds: `Seeds ${taken}/${of}`,
        clean: many ? crashes(many) : 'No crash',
      }),
      feathersHeld: (many: number) => count(many, { one: '# feather', other: '# feathers' }),
      restart: 'Start over',
      next: 'Next',
      map: 'Map',
    },

    /** Those that name a stop are read aloud, and never shown. */
    map: {
      stop: (number: number, title: string, feathers: number) =>
        `Stage ${number}: ${title}. ${feathers} of 3 feathers`,
      lockedStop: (number: number, title: string) => `Stage ${number}: ${title}. Locked`,
      egg: 'An egg, still to hatch',
      total: (feathers: number, of: number) => `${feathers} of ${of} feathers`,
      finale: 'Finale',
      homeward: 'Flying home…',
      home: 'Home!',
      everyFeather: 'Every feather found!',
      feathersLeft: 'More feathers are out there',
    },
    workshop: {
      newStage: 'New stage',
      /** A title has 16 letters at most. */
      newTitle: (number: number) => `My stage ${number}`,
      shelves: { drafts: 'Your stages', received: 'Sent to you', finished: 'From the Journey' },
      remix: 'Remix',
      remixOf: (title: string) => `Remix ${title}`,
      removeStage: (title: string) => `Remove ${title}`,
      removed: (title: string) => `Removed ${title}.`,

      parts: PARTS,
      fields: FIELDS,
      add: 'Add',
      remove: 'Remove',
      undo: 'Undo',
      redo: 'Redo',
      done: 'Done',
      edit: 'Edit',
      try: 'Try',
      tryFrom: (gate: number) => `Try from gate ${gate}`,
      flyToSend: 'Fly to send',
      send: 'Send',
      finishToSend: 'Reach the finish to send it',

      picture: 'Stage',
      scroll: 'Scroll',
      setting: 'Setting',
      firstHint: 'Drag a pipe, or add a piece',
      keys: '◄ ► choose. Up and down move. With Shift, arrows slide and resize. Delete removes.',
      atGate: (gate: number, of: number) => `Gate ${gate} of ${of}`,
      pieceAt: (part: Part, gate: number) => `${PARTS[part]} at gate ${gate}`,
      spoken: (what: string, field: FieldName, value: number) => `${what}. ${FIELDS[field]} ${value}.`,
      noRoom: 'No room for that at this gate',

      checking: 'Checking…',
      passable: (rating?: Rating) => (rating ? `✓ Passable · ${RATINGS[rating]}` : '✓ Passable'),
      noWay: (gate: number) => `No way found at gate ${gate}`,
      noRestart: (gate: number) => `No restart found at gate ${gate}`,

      details: (title: string) => `${title}: title and land`,
      title: 'Title',
      land: 'Land',
      gatesUsed: (many: number, most: number) => `Gates ${many}/${most}`,
      piecesUsed: (many: number, most: number) => `Pieces ${many}/${most}`,
      text: 'Text',
    },

    coach: COACH,

    replay: { heading: 'Replay', position: 'Position', slow: 'Slow', fast: 'Fast' },

    daily: {
      intro: (many: number) => `${gates(many)}, the same for all. The fewest crashes win.`,
      twists: TWISTS,
      titled: (number: number, twist: string) => `Daily ${number}: ${twist}`,
      score: (many: number) => (many ? crashes(many) : 'Crowned!'),
      finished: (many: number, speed: number) => atSpeed(`finished with ${crashes(many)}`, speed),
      firstFinishStands: 'Your first finish stands',
      scoreStays: (many: number) => `Your score stays ${many}`,
      nextIn: (minutes: number) => `Next in ${Math.floor(minutes / 60)}h\u00a0${minutes % 60}m`,
      days,
      today: (how: string) => `Today: ${how}`,
      streak: (many: number) => `Streak: ${days(many)}`,
      noStreak: 'Any try starts a streak',
      longest: (many: number) => `Longest: ${days(many)}`,
      cleared: (many: number, speed: number) => atSpeed(`cleared in ${tries(many)}`, speed),
      reached: (gate: number, of: number, speed: number) => atSpeed(`furthest gate ${gate} of ${of}`, speed),
      notFlown: 'not flown yet',
      day: (date: string, how: string, inStreak: boolean) =>
        `${day(date)}: ${how}${inStreak ? ', flown on the day' : ''}`,
      month,
      weekday,
      firstWeekday,
      previousMonth: 'Previous month',
      nextMonth: 'Next month',
    },

    flocks: {
      flock: 'Flock',
      daily: (date: string) => `Daily, ${day(date)}`,
      standings: 'Standings',
      date: shortDay,
      people: (names: string[], more: number) =>
        list(more ? [...names, `${more} more`] : names) || 'Only you',
      marks: { unflown: 'New', behind: 'Beaten', level: '', ahead: '' },
      you: 'You',
      whose: { own: ' (you)', namesake: ' (by link)', friend: '' },
      place: (place: number) => `${place}.`,
      onlyBestFly: (most: number) => `The best ${most} fly with you, and you are ranked among them all.`,
      skipped: (why: string) => `Another link in that text did not open. ${why}`,
      moreBirds: 'More birds',
      edit: 'Edit',
      done: 'Done',
      removeBird: (name: string) => `Remove ${name}`,
      removeFlock: 'Remove flock',
      undoRemoval: (name: string) => `Undo removing ${name}`,
      empty: 'Nobody is in this flock.',
      removedFlock: 'Flock removed.',
      undo: 'Undo',
      someRemoved: (many: number) => `${birds(many)} removed: Edit can bring any back.`,
      paste: 'Paste a friend’s link',
      linkBox: 'Flock link',
      open: 'Open link',
      pasteFirst: 'Paste a flock link into the box first.',
      yours: 'Your flocks',
      none: 'None yet. Fly, then Share from the results to start one.',
      older: 'Older flocks',
    },

    share: {
      heading: 'Share',
      message: (name: string, flight: Flight, title: string, isUnbeatable: boolean) => {
        const feat =
          flight.crashes === undefined
            ? `through ${gates(flight.score)}`
            : `“${title}” with ${crashes(flight.crashes)}`;
        return `${name} flew ${feat} in Flappy Flock. Can you ${isUnbeatable ? 'match' : 'beat'} that?`;
      },
      reply: (name: string, friend: string, flight: Flight, theirs: Flight) =>
        `${name} beat ${friend} ${scores(flight, theirs)}${flight.crashes === undefined ? '' : ' on crashes'} in Flappy Flock. Your turn!`,
      dailyHeading: (title: string) => `Flappy Flock ${title}`,
      dailyScore: (name: string, many: number, streak: number) =>
        `${name}: ${crashes(many)}${many ? '' : ' 👑'}${streak ? ` · 🔥 ${days(streak)} in a row` : ''}`,
      send: 'Send',
      more: 'More',
      link: 'Link',
      qrCode: 'QR code of the link',
      copy: 'Copy link',
      picture: 'Picture',
      pictureSaved: 'Picture saved.',
      delivery: {
        sent: 'Sent.',
        cancelled: 'Not sent.',
        copied: 'Link copied. Paste it to a friend.',
        failed: 'The browser would not copy it. The link is selected: copy it from there.',
      },
      isBestRun: 'This is your best run on this course.',
      holds: (many: number) => `This link holds ${birds(many)}.`,
      leftOut: (many: number) => `${birds(many)} did not fit: it holds yours and the best others that do.`,
      long: 'This run makes a long link, which some chats may cut.',
      firstHour: 'A link holds only the first hour of a run.',
      codeHolds: {
        bird: 'The flock is too large for the QR code, which holds one bird.',
        course: 'The run is too long for the QR code, which holds the course alone.',
        game: 'The link is too long for the QR code, which only opens the game.',
      },
    },

    names: {
      invent: 'Invent',
      moods: ['Bold', 'Dizzy', 'Jolly', 'Lucky', 'Plucky', 'Sunny', 'Swift', 'Zippy', 'Fuzzy', 'Sly'],
      species: ['Wren', 'Finch', 'Lark', 'Dodo', 'Kiwi', 'Tern', 'Gull', 'Crow', 'Dove', 'Emu'],
      invented: (mood: string, species: string) => `${mood} ${species}`,
    },

    party: {
      players: 'Players',
      player: (seat: number) => `Player ${seat}`,
      tag: (seat: number) => `P${seat}`,
      key: (name: string) => `key ${name}`,
      zone: (seat: number, key?: string) => (key ? `P${seat}: ${key}` : `P${seat}`),
      wins: (many: number) => count(many, { one: '# win', other: '# wins' }),
      rules: (wins: number, byTouch: boolean) =>
        `${byTouch ? 'Tap above your colour' : 'Press your key'} to flap, or use a gamepad. Fly furthest to win a round. First to ${wins} wins.`,
      switchIsFirst: 'The switch flies Player 1.',
      tie: 'A tie!',
      winsRound: (seat: number) => `Player ${seat} wins the round!`,
      winsMatch: (seat: number) => `Player ${seat} wins the match!`,
      again: 'Fly it again',
      next: 'Next round',
    },

    birds: {
      each: BIRDS,
      goal: (feat: keyof Feats, needs: number, has: number) =>
        `${GOALS[feat](needs)}${has ? `: ${has} so far` : ''}`,
      chosen: (id: Bird['id']) => `${BIRDS[id].name}: ${BIRDS[id].blurb}`,
      lock: 'Locked',
    },

    records: {
      best: (speed: number) => (speed < 100 ? `Best at ${percent(speed)} speed` : 'Best at full speed'),
      daysFinished: 'Days finished',
      crowns: 'Crowns',
      longDailies: (many: number) => `Dailies of ${gates(many)}`,
      stages: 'Stages finished',
      feathers: 'Feathers',
      daysCleared: 'Days cleared',
      longestStreak: 'Longest streak',
      recent: (scores: number[]) => `Recent scores: ${list(scores.map(number))}`,
      lastRuns: (runs: number) => count(runs, { one: 'Last run', other: 'Last # runs' }),
      allTime: 'All time',
      bestFixed: 'Best on a fixed course',
      grazes: 'Pipes grazed',
      friendsBeaten: 'Runs that beat a friend',
    },

    settings: {
      each: SETTINGS,
      sections: { player: 'Player', sound: 'Sound', comfort: 'Comfort', keys: 'Keys', save: 'Save' },
      options: { system: 'System', on: 'On', off: 'Off' },
      seconds: (ms: number) => `${number(ms / 1000)} s`,
      milliseconds: (ms: number) => `${ms} ms`,
      slowerRuns: 'Slower runs keep records of their own.',
      noSound: 'This browser cannot play the game’s sound.',
      lesson: 'Learn to fly by ear',
      resetReaction: 'Reset reaction',
      aboutScanning: 'Holding a flap key or switch for 3 s on the menu also turns scanning on.',
      keyActions: KEY_ACTIONS,
      key: (action: KeyAction, place: number, name: string) => `${KEY_ACTIONS[action]} key ${place}: ${name}`,
      pressAKey: 'Press a key',
      resetKeys: 'Reset keys',
      keyReserved: (name: string) =>
        `${name || 'That key'} is needed by the browser or the menus. Choose another key.`,
      keyTaken: (name: string, by: KeyAction) =>
        `${name} is already a ${KEY_ACTIONS[by]} key. Change that one first, or choose another.`,
      exportSave: 'Export save',
      importSave: 'Import save',
      exportedInPart: 'Storage has not been read, so that file holds only what you did in this visit.',
      done: 'Done',
      unreadable: 'That file could not be read.',
      imported: 'Save imported. Your records were merged with it.',
      offer: 'It has other settings too. Tick any that you want here.',
      offered: (setting: string, value: string) => `${setting}: ${value}`,
      list,
    },

    lesson: {
      heading: 'By ear',
      steps: (rounds: number) => [
        'A tone follows your bird. It sinks as the bird falls.',
        'When it turns into a low buzz, flap. If the buzz goes on, flap again.',
        'A high ping means a pipe is near. A chime means you are through.',
        `Try it: flap at the buzz, ${rounds} times. That measures your reaction, so the buzz can come just early enough.`,
      ],
      start: 'Start',
      listen: 'Listen.',
      tooEarly: 'Too early.',
      round: (done: number, of: number) => `${done} of ${of}.`,
      stopped: 'Stopped.',
      noFlap: 'No flap came, so the lesson stopped.',
      result: (ms: number) =>
        `You react in ${ms} ms. The guide tone is now on, at half speed. You can change both in Settings.`,
    },

    playground: {
      toy: 'Toy',
      tune: 'Tune',
      timeScale: 'Time scale',
      times: (scale: number) => `${scale.toFixed(1)}×`,
      byKeyboard: (hint: string) => `${hint}. Arrow keys move the pointer and Space presses.`,
      readout: (framesPerSecond: number, live: number) => `${framesPerSecond} fps · ${number(live)} live`,
      gravity: 'Gravity',
      fireworks: {
        title: 'Fireworks',
        hint: 'Tap to launch, hold to steer',
        size: 'Sparks a burst',
        drag: 'Drag',
        holding: 'Holding',
        holds: { attracts: 'attracts', repels: 'repels' },
        collisions: 'Collisions',
        walls: 'Walls',
      },
      springs: { title: 'Springs', hint: 'Drag and fling them', stiffness: 'Stiffness' },
      balls: {
        title: 'Ball pit',
        hint: 'Tap to add, drag to throw',
        count: 'Count',
        bounce: 'Bounce (restitution)',
        cells: 'Show hash cells',
      },
      time: { title: 'Time', hint: 'Drag sideways to move time' },
      light: {
        title: 'Light',
        hint: 'Scratch the card',
        foil: 'Scratch me!',
        mode: 'Composite mode',
        clip: 'Clip shape',
        clips: { none: 'none', circle: 'circle', rectangle: 'rectangle', star: 'star' },
      },
    },
  };
};

export type Words = ReturnType<typeof english>;
