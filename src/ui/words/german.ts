/** German. This translation is model-made, and no native speaker has reviewed it. */

import { figureOf } from '../../game/flight/flight.ts';
import type { Flight } from '../../game/save/save.ts';
import { duelWords } from './duel.ts';
import type { Catalogue } from './languages.ts';

const TO_UPDATE = 'stammt aus einer neueren Version von Flappy Flock. Geh online und lade neu.';

const REFUSALS = {
  'no-link': 'In diesem Text ist kein Schwarm-Link. So ein Link enthält „#flock=“.',
  'link-cut': 'Dieser Link wurde abgeschnitten. Lass ihn dir noch einmal ganz schicken.',
  'link-altered': 'Dieser Link wurde unterwegs verändert. Lass ihn dir noch einmal schicken.',
  'link-newer': `Dieser Link ${TO_UPDATE}`,
  'mixed-links': 'Dieser Text enthält Links zu mehreren Strecken. Füge nur die einer Strecke ein.',
  'text-too-long': 'Dieser Link ist zu lang: höchstens {limit} Zeichen.',
  'too-many-links': 'Dieser Text enthält zu viele Links: höchstens {limit}.',
  'too-many-birds': 'Dieser Link enthält zu viele Vögel: höchstens {limit}.',
  'run-too-long': 'Ein Flug in diesem Link ist zu lang: höchstens eine Stunde oder {limit}-mal Flattern.',
  'course-name-too-long': 'Ein Streckenname im Link hat höchstens {limit} Zeichen.',
  'not-a-stage': 'Das Spiel kann dieses Level nicht lesen.',
  'stage-out-of-range': 'Dieses Level enthält einen ungültigen Wert.',
  'too-many-gates': 'Dieses Level hat zu viele Tore: höchstens {limit}.',
  'too-many-pieces': 'Dieses Level hat zu viele Teile: höchstens {limit}.',
  'crowded-gate':
    'Dieses Level hat zu viele Teile an einem Tor: höchstens {limit}, von manchen Arten weniger.',
  'no-such-stage': 'Die Level der Reise gehen von 1 bis {limit}.',
  'not-a-save': 'Das ist kein Spielstand von Flappy Flock. Wähle eine Datei von „Exportieren“.',
  'file-too-big': 'Diese Datei ist zu groß für einen Spielstand: höchstens {limit} MB.',
  'save-cut': 'Dieser Spielstand ist beschädigt: Er wurde abgeschnitten oder verändert.',
  'save-incomplete': 'Dieser Spielstand ist beschädigt: Ein Teil fehlt oder wurde verändert.',
  'save-changed': 'Dieser Spielstand ist beschädigt: Ein Wert wurde verändert.',
  'save-newer': `Dieser Spielstand ${TO_UPDATE}`,
};

const MEDALS = { bronze: 'Bronze', silver: 'Silber', gold: 'Gold', platinum: 'Platin' };

const BIRDS = {
  pip: { name: 'Pip', blurb: 'Kleine Flügel, große Pläne.' },
  ruby: { name: 'Ruby', blurb: 'Zuerst wach, zuletzt im Nest.' },
  jazz: { name: 'Jazz', blurb: 'Flattert gegen den Takt.' },
  hoot: { name: 'Hoot', blurb: 'Hat seit Tagen nicht geschlafen.' },
  waddles: { name: 'Waddles', blurb: 'Pinguine fliegen nicht? Von wegen.' },
  mango: { name: 'Mango', blurb: 'Hat den Schnabel vorn.' },
  ace: { name: 'Ace', blurb: 'Fliegt nie ohne Brille.' },
  ember: { name: 'Ember', blurb: 'Crasht, brennt, kommt wieder.' },
  penny: { name: 'Penny', blurb: 'Hat noch nie einen Brief verloren.' },
  coco: { name: 'Coco', blurb: 'Fliegt nie ohne Schwimmring.' },
  dusty: { name: 'Dusty', blurb: 'Der schnellste Schnabel im Westen.' },
  yodel: { name: 'Yodel', blurb: 'Die Mütze ist selbst gestrickt.' },
  nova: { name: 'Nova', blurb: 'Fiel vom Himmel, samt Stern.' },
};

const KEY_ACTIONS = { flap: 'Flattern', pause: 'Pause', party: 'Party' };

const KEYS: Record<string, string> = {
  Space: 'Leertaste',
  Up: 'Hoch',
  Down: 'Runter',
  Left: 'Links',
  Right: 'Rechts',
  Enter: 'Eingabe',
  Shift: 'Umschalt',
  Control: 'Strg',
  Escape: 'Esc',
  Backspace: 'Rücktaste',
  Delete: 'Entf',
  Numpad: 'Num',
};

const PARTS = {
  gate: 'Tor',
  seed: 'Korn',
  slide: 'Lift',
  ball: 'Ball',
  updraft: 'Wind',
  whirlwind: 'Wirbel',
  spring: 'Bungee',
  pad: 'Hüpfer',
  sparks: 'Funken',
  lantern: 'Nacht',
  hourglass: 'Uhr',
};

const FIELDS = {
  x: 'Ort',
  y: 'Höhe',
  opening: 'Lücke',
  travel: 'Weg',
  period: 'Takt',
  phase: 'Timing',
  lead: 'Timing',
  drift: 'Drift',
  lift: 'Aufwind',
  pull: 'Sog',
  rise: 'Sprung',
  count: 'Anzahl',
  radius: 'Größe',
  gates: 'Länge',
  speed: 'Tempo',
};

const RATINGS = { gentle: 'Leicht', fair: 'Mittel', tricky: 'Knifflig', hard: 'Schwer', brutal: 'Brutal' };

export const german: Catalogue = ({
  number,
  count,
  list,
  day,
  shortDay,
  month,
  weekday,
  firstWeekday,
  warmUp,
}) => {
  const counted =
    (one: string, other = `${one}e`) =>
    (many: number): string =>
      count(many, { one: `# ${one}`, other: `# ${other}` });
  const birds = counted('Vogel', 'Vögel');
  const gates = counted('Tor');
  const days = counted('Tag');
  const crashes = counted('Crash', 'Crashs');
  const withCrashes = (many: number): string => (many ? `mit ${crashes(many)}` : 'ohne Crash');
  const percent = (value: number): string => `${value}\u00a0%`;
  const atSpeed = (text: string, speed: number): string =>
    speed < 100 ? `${text} bei ${percent(speed)}` : text;
  const scores = (first: Flight, second: Flight): string => `${figureOf(first)}:${figureOf(second)}`;
  const sentence = (text: string): string => text.replace(/[\p{L}\d%]$/u, '$&.');

  return {
    title: 'Flappy Flock',
    modes: {
      classic: 'Klassisch',
      daily: 'Tagesflug',
      daily20: 'Tagesflug',
      journey: 'Reise',
      rush: 'Turbo',
    },
    screens: {
      menu: 'Menü',
      party: 'Party',
      flocks: 'Schwärme',
      birds: 'Vögel',
      records: 'Rekorde',
      workshop: 'Werkstatt',
      playground: 'Labor',
      settings: 'Optionen',
      results: 'Ergebnis',
    },
    play: 'Spielen',
    flap: 'Flattern',
    pause: 'Pause',
    resume: 'Weiter',
    best: (score) => `Rekord ${score}`,
    notices: {
      heading: 'Hinweise',
      loading: 'Lädt',
      ok: 'OK',
      retry: 'Neu laden',
      linkIsLate: 'Dein Link lädt noch.',
      screenFailed: 'Diese Ansicht ließ sich nicht öffnen.',
      loadFailed: {
        network: 'Ein Teil des Spiels ließ sich nicht laden. Prüfe deine Verbindung.',
        disk: 'Das ganze Spiel braucht einen Webserver, und dies ist eine Datei.',
        slash: 'Am Ende der Adresse fehlt ein Schrägstrich. „Neu laden“ ergänzt ihn.',
      },
    },
    flight: {
      getReady: 'Bereit?',
      paused: 'Pausiert',
      howToFlap: { space: 'Flattern: Leertaste oder Klick', key: 'Flattern: deine Taste oder Klick' },
      ready: (notes) => [...notes, 'Bereit. Flattere zum Starten.'].join(' '),
      lastScore: (score, isRecord) => `Letztes Ergebnis: ${score}.${isRecord ? ' Rekord!' : ''}`,
      blurbs: { daily: 'Flieg bis ins Ziel', rush: 'Immer schneller, und die Rohre wandern' },
      holdToPause: 'Für Pause den Taster halten',
      newBird: 'Unter „Ergebnis“ schlüpft was!',
      progress: (score, rank) => `${score}. ${rank}`,
      speed: (speed) => `Tempo ${percent(speed)}`,
      caveats: { practice: 'Training', otherDay: 'Nicht der heutige Tagesflug' },
      rank: ({ place, of, tied }) => (tied ? `Platz ${place}, geteilt` : `Platz ${place} von ${of}`),
      rematch: (friend) => `Leg für ${friend} vor`,
      ownGhost: 'Rekord',
    },
    course: (name) => `Strecke: ${name}`,
    bird: ({ name, speed }) => (name || 'Namenlos') + (speed < 100 ? ` (${percent(speed)})` : ''),
    sentence,
    warmUp,
    number,
    percent,
    back: 'Zurück',
    playAgain: 'Nochmal',
    reset: 'Reset',
    medal: (medal) => `${MEDALS[medal]}medaille`,
    speed: (speed) => (speed < 100 ? `Tempo ${percent(speed)}` : 'Volles Tempo'),
    install: 'Installieren',
    graze: 'Knapp!',
    keyName: (code) =>
      code
        .replace(/^(Key|Digit|Arrow)/, '')
        .replace(/([a-z])([A-Z\d])/g, '$1 $2')
        .replace(/\w+/g, (word) => KEYS[word] ?? word),
    refusal: ({ reason, limit }) => REFUSALS[reason].replace('{limit}', number(limit)),
    installByHand:
      'Zum Installieren: Tippe in Safari auf „Teilen“, dann auf „Zum Home-Bildschirm“. Die App fängt bei null an. Deinen Spielstand nimmst du in den Optionen mit: hier „Exportieren“, dort „Importieren“.',
    noDownloads:
      'Der Browser dieser App speichert vielleicht keine Dateien. Kam keine an, öffne das Spiel in deinem üblichen Browser.',
    scanningIsOn: 'Scanning ist an, weil ein Taster gehalten wurde. In den Optionen schaltest du es aus.',

    storage: {
      trouble: {
        unanswered:
          'Dein Spielstand wird noch nicht gesichert: Der Speicher antwortet nicht. Das Spiel versucht es weiter.',
        full: 'Dein Spielstand wird nicht gesichert: Der Speicher ist voll. Du kannst weiterspielen, und „Exportieren“ in den Optionen geht noch.',
        blocked:
          'Dein Spielstand wird nicht gesichert: Der Speicher ist gesperrt. Du kannst weiterspielen, und „Exportieren“ in den Optionen geht noch.',
      },
      damaged:
        'Ein beschädigter Teil deines Spielstands wurde beiseitegelegt. Hast du einen Export, importiere ihn in den Optionen.',
      newer: `Ein Spielstand hier ${TO_UPDATE}`,
    },

    today: {
      isNew: 'Neu',
      waiting: 'Der Tagesflug wartet',
      flown: 'Der Tagesflug ist geflogen',
      newBird: 'Ein neuer Vogel wartet',
    },

    results: {
      headlines: {
        cleared: 'Geschafft!',
        record: 'Rekord!',
        bronze: 'Bronze!',
        silver: 'Silber!',
        gold: 'Gold!',
        platinum: 'Platin!',
        tied: 'Gleichauf!',
        close: 'So knapp',
        ground: 'Platsch!',
        pipe: 'Rums!',
      },
      gates: (score) => `${gates(score)}!`,
      scored: (score) => counted('Punkt')(score),
      toBronze: (left) => `${left} bis Bronze`,
      clearedIn: (many) => `Im ${many}. Versuch geschafft`,
      dailyTry: (tried) => `Versuch ${tried}`,
      newBirds: (many) => count(many, { one: 'Neuer Vogel!', other: '# neue Vögel!' }),
      unlocked: (ids) => `${list(ids.map((id) => BIRDS[id].name))} freigeschaltet`,
      fly: (id) => `Flieg ${BIRDS[id].name}`,
      tooFast: 'Zu schnell?',
      offers: { slower: 'Langsamer', journey: 'Zu Level 1' },
      spoken: (heading, facts) => [heading, ...facts].map(sentence).join(' '),
      practice: 'Training',
      rewind: 'Spulen',
      realRun: 'Echter Flug',
      today: 'Heute',
      watchRest: 'Rest ansehen',
    },

    windUps: {
      name: 'Blechvögel in der Luft',
      solo: 'Solo',
      outflew: (many, of) => ({
        before: 'Blechvögel abgehängt',
        big: many < of ? `${many} von ${of}` : `alle ${of}!`,
      }),
      introduction: (many) => `Schlag ${many} harmlose Blechvögel`,
      gotAway: 'Die Blechvögel sind entwischt',
      lastFlying: 'Nur noch du!',
      bestPlace: (of) => `Bester Platz von ${of}`,
    },

    duel: {
      dare: (name, flight, isUnbeatable) => ({
        before: isUnbeatable ? `Zieh mit ${name} gleich:` : `Schlag ${name}:`,
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      ...duelWords({
        standings: (name) => ({
          behind: `${name} führt`,
          level: `Gleichauf mit ${name}`,
          ahead: `Du liegst vor ${name}`,
          won: `Du schlägst ${name}`,
        }),
        scores,
        crashes,
        trailing: (name) => ({ player: 'Du: ', friend: `${name}: ` }),
        tally: ({ won, lost, tied }) => `Bilanz ${won}:${lost}${tied ? ` (=${tied})` : ''}`,
        rounds: { unsent: 'Ungesendet', otherSpeed: 'Anderes Tempo' },
      }),
      alone: (flight) => ({
        before: 'Dein Flug',
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      namesake: (name) => `${name} Nr.\u00a02`,
      yours: (flight) => `Dein Rekord hier: ${figureOf(flight)}`,
      passed: (name) => `Tschüss, ${name}!`,
      sendBack: 'Kontern',
      rematch: 'Revanche',
      shareWith: (name) => `Teile es mit ${name}`,
    },

    rush: { faster: 'Tempo!', moving: 'Rohre wandern!' },

    journey: {
      lands: { town: 'Stadt', coast: 'Küste', desert: 'Wüste', peaks: 'Gipfel', aurora: 'Nordlicht' },
      stages: {
        'first-flight': { title: 'Erster Flug', hint: 'Ein Crash kostet nur ein Tor' },
        breadcrumbs: { title: 'Krümelspur', hint: 'Folge den Körnern' },
        elevators: { title: 'Aufzüge', hint: 'Manche Rohre wandern' },
        'rush-hour': { title: 'Stoßzeit', hint: 'Reite die Welle' },
        'beach-ball': { title: 'Wasserball', hint: 'Vorsicht, er hüpft' },
        limbo: { title: 'Limbo', hint: 'Unten durch' },
        rally: { title: 'Pingpong', hint: 'Sie prallen voneinander ab' },
        'high-tide': { title: 'Flut', hint: 'Alles schwimmt' },
        'warm-air': { title: 'Heiße Luft', hint: 'Steigender Sand trägt dich' },
        'sinking-sands': { title: 'Treibsand', hint: 'Fallender Sand zieht dich runter' },
        whirligig: { title: 'Kreisel', hint: 'Wirbel saugen dich an' },
        sandstorm: { title: 'Sandsturm', hint: 'Achte auf den Wind' },
        bungee: { title: 'Bungee', hint: 'Die Rohre federn' },
        trampoline: { title: 'Trampolin', hint: 'Hüpfer werfen dich hoch' },
        switchback: { title: 'Zickzack', hint: 'Hochspringen, abtauchen' },
        avalanche: { title: 'Lawine', hint: 'Der ganze Berg bewegt sich' },
        halo: { title: 'Lichtkranz', hint: 'Weich den Funken aus' },
        lamplight: { title: 'Nachtflug', hint: 'Vertrau deiner Laterne' },
        'slow-sand': { title: 'Zeitlupe', hint: 'Die Sanduhr bremst die Zeit' },
        homecoming: { title: 'Heimkehr', hint: 'Zeig, was du gelernt hast' },
      },
      titled: (place, title) => `${place}. ${title}`,
      notReached: 'Noch nicht erreicht, zählt also nicht',
      earnsNothing: 'Bringt keine Federn',
      crashes,
      seeds: (taken, of) => `${taken}/${of}`,
      afterCrash: (many, advice) => `${crashes(many)}. ${advice}. Flattere, dann geht’s weiter.`,
      outcome: (many) => (many ? 'Geschafft!' : 'Perfekt!'),
      feathers: (taken, of, many) => ({
        finish: 'Ziel',
        seeds: `Körner ${taken}/${of}`,
        clean: many ? crashes(many) : 'Kein Crash',
      }),
      feathersHeld: counted('Feder', 'Federn'),
      restart: 'Neustart',
      next: 'Weiter',
      map: 'Karte',
    },

    map: {
      stop: (place, title, feathers) => `Level ${place}: ${title}. ${feathers} von 3 Federn`,
      lockedStop: (place, title) => `Level ${place}: ${title}. Gesperrt`,
      egg: 'Ein Ei, noch nicht ausgebrütet',
      total: (feathers, of) => `${feathers} von ${of} Federn`,
      finale: 'Finale',
      homeward: 'Ab nach Hause…',
      home: 'Daheim!',
      everyFeather: 'Alle Federn gefunden!',
      feathersLeft: 'Da draußen sind noch Federn',
    },

    workshop: {
      newStage: 'Neues Level',
      newTitle: (place) => `Mein Level ${place}`,
      shelves: { drafts: 'Deine Level', received: 'An dich gesendet', finished: 'Aus der Reise' },
      remix: 'Remix',
      remixOf: (title) => `Remix von ${title}`,
      removeStage: (title) => `${title} löschen`,
      removed: (title) => `${title} gelöscht.`,
      parts: PARTS,
      fields: FIELDS,
      add: 'Neu',
      remove: 'Löschen',
      undo: 'Rückgängig',
      redo: 'Wiederholen',
      done: 'Fertig',
      edit: 'Ändern',
      try: 'Test',
      tryFrom: (gate) => `Test ab Tor ${gate}`,
      flyToSend: 'Vorfliegen',
      send: 'Senden',
      finishToSend: 'Flieg ins Ziel, um es zu senden',
      picture: 'Level',
      scroll: 'Scrollen',
      setting: 'Einstellung',
      firstHint: 'Zieh ein Rohr oder bau was ein',
      keys: '◄ ► wählen aus. Hoch und Runter bewegen. Mit Umschalt ändern die Pfeile Ort und Größe. Entf löscht.',
      atGate: (gate, of) => `Tor ${gate} von ${of}`,
      pieceAt: (part, gate) => `${PARTS[part]} an Tor ${gate}`,
      spoken: (what, field, value) => `${what}. ${FIELDS[field]} ${value}.`,
      noRoom: 'Kein Platz dafür an diesem Tor',
      checking: 'Wird geprüft…',
      passable: (rating) => (rating ? `✓ Machbar · ${RATINGS[rating]}` : '✓ Machbar'),
      noWay: (gate) => `Tor ${gate}: kein Weg gefunden`,
      noRestart: (gate) => `Tor ${gate}: kein Neustart gefunden`,
      details: (title) => `${title}: Titel und Gegend`,
      title: 'Titel',
      land: 'Gegend',
      gatesUsed: (many, most) => `Tore ${many}/${most}`,
      piecesUsed: (many, most) => `Teile ${many}/${most}`,
      text: 'Text',
    },

    coach: {
      early: 'Zu früh',
      late: 'Zu spät',
      missing: 'Einmal zu wenig',
      extra: 'Einmal zu viel',
      high: 'Zu hoch',
      low: 'Zu tief',
    },

    replay: { heading: 'Replay', position: 'Position', slow: 'Langsam', fast: 'Schnell' },

    daily: {
      intro: (many) => `${gates(many)}, für alle gleich. Wer am wenigsten crasht, gewinnt.`,
      twists: {
        'sliding-doors': { title: 'Schiebetüren', hint: 'Manche Rohre wandern' },
        'beach-day': { title: 'Strandtag', hint: 'Vorsicht, Hüpfbälle' },
        thermals: { title: 'Thermik', hint: 'Der Sand zeigt den Wind' },
        'bounce-house': { title: 'Hüpfburg', hint: 'Die Rohre federn' },
        fireflies: { title: 'Irrlichter', hint: 'Weich den Funken aus' },
        'dust-devils': { title: 'Staubteufel', hint: 'Wirbel saugen dich an' },
        'slow-sunday': { title: 'Ruhetag', hint: 'Mal langsam, mal dunkel' },
      },
      titled: (place, twist) => `Tagesflug ${place}: ${twist}`,
      score: (many) => (many ? crashes(many) : 'Gekrönt!'),
      finished: (many, speed) => atSpeed(`${withCrashes(many)} im Ziel`, speed),
      firstFinishStands: 'Dein erster Zielflug zählt',
      scoreStays: (many) => `Dein Ergebnis bleibt ${many}`,
      nextIn: (minutes) => `Nächster in ${Math.floor(minutes / 60)}\u00a0h\u00a0${minutes % 60}\u00a0min`,
      days,
      today: (how) => `Heute: ${how}`,
      streak: (many) => `Serie: ${days(many)}`,
      noStreak: 'Ein Versuch startet die Serie',
      longest: (many) => `Rekord: ${days(many)}`,
      cleared: (many, speed) => atSpeed(`im ${many}. Versuch geschafft`, speed),
      reached: (gate, of, speed) => atSpeed(`bis Tor ${gate} von ${of}`, speed),
      notFlown: 'noch nicht geflogen',
      day: (date, how, inStreak) => `${day(date)}: ${how}${inStreak ? ', am selben Tag geflogen' : ''}`,
      month,
      weekday,
      firstWeekday,
      previousMonth: 'Voriger Monat',
      nextMonth: 'Nächster Monat',
    },

    flocks: {
      flock: 'Schwarm',
      daily: (date) => `Tagesflug, ${day(date)}`,
      standings: 'Rangliste',
      date: shortDay,
      people: (names, more) => list(more ? [...names, `${more} mehr`] : names) || 'Nur du',
      marks: { unflown: 'Neu', behind: 'Überholt', level: '', ahead: '' },
      you: 'Du',
      whose: { own: ' (du)', namesake: ' (per Link)', friend: '' },
      place: (place) => `${place}.`,
      onlyBestFly: (most) => `Die besten ${most} fliegen mit dir, für die Rangliste zählen alle.`,
      skipped: (why) => `Ein weiterer Link im Text ließ sich nicht öffnen. ${why}`,
      moreBirds: 'Mehr Vögel',
      edit: 'Ändern',
      done: 'Fertig',
      removeBird: (name) => `${name} entfernen`,
      removeFlock: 'Schwarm entfernen',
      undoRemoval: (name) => `${name} zurückholen`,
      empty: 'In diesem Schwarm ist niemand.',
      removedFlock: 'Schwarm entfernt.',
      undo: 'Zurückholen',
      someRemoved: (many) => `${birds(many)} entfernt: Zurückholen geht unter „Ändern“.`,
      paste: 'Link von Freunden einfügen',
      linkBox: 'Schwarm-Link',
      open: 'Link öffnen',
      pasteFirst: 'Füge zuerst einen Schwarm-Link ins Feld ein.',
      yours: 'Deine Schwärme',
      none: 'Noch keine. Flieg los und wähle danach „Teilen“, um einen zu gründen.',
      older: 'Ältere Schwärme',
    },

    share: {
      heading: 'Teilen',
      message: (name, flight, title, isUnbeatable) => {
        const feat =
          flight.crashes === undefined ? gates(flight.score) : `„${title}“ ${withCrashes(flight.crashes)}`;
        return `${name} hat in Flappy Flock ${feat} geschafft. ${isUnbeatable ? 'Kannst du das auch' : 'Kannst du das toppen'}?`;
      },
      reply: (name, friend, flight, theirs) =>
        `${name} hat ${friend} in Flappy Flock mit ${scores(flight, theirs)}${flight.crashes === undefined ? '' : ' Crashs'} geschlagen. Du bist dran!`,
      dailyHeading: (title) => `Flappy Flock ${title}`,
      dailyScore: (name, many, streak) =>
        `${name}: ${crashes(many)}${many ? '' : ' 👑'}${streak ? ` · 🔥 ${days(streak)} in Folge` : ''}`,
      send: 'Senden',
      more: 'Mehr',
      link: 'Link',
      qrCode: 'QR-Code des Links',
      copy: 'Kopieren',
      picture: 'Bild',
      pictureSaved: 'Bild gespeichert.',
      delivery: {
        sent: 'Gesendet.',
        cancelled: 'Nicht gesendet.',
        copied: 'Link kopiert. Schick ihn deinen Freunden.',
        failed: 'Der Browser will nicht kopieren. Der Link ist markiert: Kopiere ihn selbst.',
      },
      isBestRun: 'Das ist dein bester Flug auf dieser Strecke.',
      holds: (many) => `Dieser Link enthält ${birds(many)}.`,
      leftOut: (many) => `Kein Platz für ${birds(many)}: Der Link enthält deinen und die besten anderen.`,
      long: 'Dieser Flug ergibt einen langen Link, den manche Chats abschneiden.',
      firstHour: 'Ein Link enthält nur die erste Stunde eines Flugs.',
      codeHolds: {
        bird: 'Der Schwarm ist zu groß für den QR-Code: Er enthält nur einen Vogel.',
        course: 'Der Flug ist zu lang für den QR-Code: Er enthält nur die Strecke.',
        game: 'Der Link ist zu lang für den QR-Code: Er öffnet nur das Spiel.',
      },
    },

    names: {
      invent: 'Erfinden',
      moods: [
        'Kühner',
        'Wirrer',
        'Froher',
        'Frecher',
        'Mutiger',
        'Sonniger',
        'Flinker',
        'Flotter',
        'Wilder',
        'Schlauer',
      ],
      species: ['Spatz', 'Fink', 'Star', 'Dodo', 'Kiwi', 'Kauz', 'Specht', 'Rabe', 'Zeisig', 'Emu'],
      invented: (mood, species) => `${mood} ${species}`,
    },

    party: {
      players: 'Spieler',
      player: (seat) => `Spieler ${seat}`,
      tag: (seat) => `S${seat}`,
      key: (name) => `Taste ${name}`,
      zone: (seat, key) => (key ? `S${seat}: ${key}` : `S${seat}`),
      wins: counted('Sieg'),
      rules: (wins, byTouch) =>
        `${byTouch ? 'Tippe über deiner Farbe' : 'Drück deine Taste'} zum Flattern, oder nimm ein Gamepad. Der weiteste Flug holt die Runde. Wer ${wins} holt, gewinnt.`,
      switchIsFirst: 'Der Taster steuert Spieler 1.',
      tie: 'Gleichstand!',
      winsRound: (seat) => `Spieler\u00a0${seat} holt die Runde!`,
      winsMatch: (seat) => `Sieg für Spieler\u00a0${seat}!`,
      again: 'Nochmal',
      next: 'Neue Runde',
    },

    birds: {
      each: BIRDS,
      goal: (feat, needs, has) =>
        ({
          score: `Schaff ${needs} Tore`,
          streak: `${needs} Tagesflüge in Folge`,
          grazes: `Streife ${needs} Rohre`,
          friendsBeaten: 'Schlag einen Freund',
          stages: `Schaff ${needs} Level`,
        })[feat] + (has ? `: bisher ${has}` : ''),
      chosen: (id) => `${BIRDS[id].name}: ${BIRDS[id].blurb}`,
      lock: 'Gesperrt',
    },

    records: {
      best: (speed) => `Rekord bei ${speed < 100 ? `Tempo ${percent(speed)}` : 'vollem Tempo'}`,
      daysFinished: 'Tage im Ziel',
      crowns: 'Kronen',
      longDailies: (many) => `Tagesflüge mit ${many} Toren`,
      stages: 'Level geschafft',
      feathers: 'Federn',
      daysCleared: 'Tage geschafft',
      longestStreak: 'Längste Serie',
      recent: (recent) => `Letzte Ergebnisse: ${list(recent.map(number))}`,
      lastRuns: (runs) => count(runs, { one: 'Letzter Flug', other: 'Letzte # Flüge' }),
      allTime: 'Insgesamt',
      bestFixed: 'Rekord auf fester Strecke',
      grazes: 'Rohre gestreift',
      friendsBeaten: 'Siege über Freunde',
    },

    settings: {
      each: {
        name: 'Dein Name',
        language: 'Sprache',
        look: 'Vogel',
        muted: 'Stumm',
        effectsVolume: 'Lautstärke Effekte',
        guide: 'Leitton',
        guideVolume: 'Lautstärke Leitton',
        reactionMs: 'Reaktion',
        speed: 'Spieltempo',
        haptics: 'Vibration',
        reducedMotion: 'Weniger Bewegung',
        highContrast: 'Hoher Kontrast',
        windUps: 'Blechvögel',
        scanning: 'Ein-Taster-Scanning',
        scanMs: 'Scan-Takt',
        partyPlayers: 'Party-Spieler',
        keys: 'Tasten',
      },
      sections: { player: 'Profil', sound: 'Ton', comfort: 'Komfort', keys: 'Tasten', save: 'Spielstand' },
      options: { system: 'System', on: 'An', off: 'Aus' },
      seconds: (ms) => `${number(ms / 1000)}\u00a0s`,
      milliseconds: (ms) => `${ms}\u00a0ms`,
      slowerRuns: 'Langsamere Flüge haben eigene Rekorde.',
      noSound: 'Dieser Browser kann den Ton des Spiels nicht abspielen.',
      lesson: 'Nach Gehör fliegen',
      resetReaction: 'Reaktion zurücksetzen',
      aboutScanning:
        'Scanning geht auch an, wenn du im Menü eine Flattertaste oder den Taster 3\u00a0s hältst.',
      keyActions: KEY_ACTIONS,
      key: (action, place, name) => `${KEY_ACTIONS[action]}, Taste ${place}: ${name}`,
      pressAKey: 'Taste drücken',
      resetKeys: 'Tasten zurücksetzen',
      keyReserved: (name) =>
        `${name || 'Diese Taste'} wird vom Browser oder den Menüs gebraucht. Wähle eine andere Taste.`,
      keyTaken: (name, by) =>
        `${name} ist schon mit „${KEY_ACTIONS[by]}“ belegt. Ändere das zuerst, oder wähle eine andere Taste.`,
      exportSave: 'Exportieren',
      importSave: 'Importieren',
      exportedInPart: 'Der Speicher wurde nicht gelesen: Die Datei enthält nur diesen Besuch.',
      done: 'Fertig',
      unreadable: 'Diese Datei ließ sich nicht lesen.',
      imported: 'Spielstand importiert und mit deinen Rekorden vereint.',
      offer: 'Er enthält auch andere Optionen. Hake an, was du hier willst.',
      offered: (setting, value) => `${setting}: ${value}`,
      list,
    },

    lesson: {
      heading: 'Hörflug',
      steps: (rounds) => [
        'Ein Ton folgt deinem Vogel. Er sinkt, wenn der Vogel fällt.',
        'Wenn er tief brummt, flattere. Brummt er weiter, gleich wieder.',
        'Ein hohes Ping heißt: Rohr voraus. Ein Glöckchen heißt: Du bist durch.',
        `Probier’s: Flattere beim Brummen, ${rounds}-mal. Das misst deine Reaktion, damit es genau rechtzeitig brummt.`,
      ],
      start: 'Start',
      listen: 'Hör hin.',
      tooEarly: 'Zu früh.',
      round: (done, of) => `${done} von ${of}.`,
      stopped: 'Gestoppt.',
      noFlap: 'Kein Flattern, darum wurde die Übung gestoppt.',
      result: (ms) =>
        `Du reagierst in ${ms}\u00a0ms. Der Leitton ist jetzt an, bei halbem Tempo. Beides kannst du in den Optionen ändern.`,
    },

    playground: {
      toy: 'Spielzeug',
      tune: 'Regler',
      timeScale: 'Zeitfaktor',
      times: (scale) => `${scale.toFixed(1).replace('.', ',')}×`,
      byKeyboard: (hint) => `${hint}. Die Pfeile bewegen den Zeiger, die Leertaste drückt.`,
      readout: (framesPerSecond, live) => `${framesPerSecond} fps · ${number(live)} aktiv`,
      gravity: 'Schwerkraft',
      fireworks: {
        title: 'Raketen',
        hint: 'Tippen zündet, Halten lenkt',
        size: 'Funken pro Rakete',
        drag: 'Reibung',
        holding: 'Halten',
        holds: { attracts: 'zieht an', repels: 'stößt ab' },
        collisions: 'Kollisionen',
        walls: 'Wände',
      },
      springs: { title: 'Bungee', hint: 'Ziehen und schleudern', stiffness: 'Härte' },
      balls: {
        title: 'Bällebad',
        hint: 'Tippen füllt, Ziehen wirft',
        count: 'Anzahl',
        bounce: 'Sprungkraft',
        cells: 'Hash-Zellen zeigen',
      },
      time: { title: 'Zeit', hint: 'Zieh seitwärts durch die Zeit' },
      light: {
        title: 'Licht',
        hint: 'Rubbel die Karte frei',
        foil: 'Rubbel mich!',
        mode: 'Mischmodus',
        clip: 'Maske',
        clips: { none: 'keine', circle: 'Kreis', rectangle: 'Rechteck', star: 'Stern' },
      },
    },
  };
};
