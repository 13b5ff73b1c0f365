/** French. This translation is model-made, and no native speaker has reviewed it. */

import { figureOf } from '../../game/flight/flight.ts';
import type { Flight } from '../../game/save/save.ts';
import { duelWords } from './duel.ts';
import type { Catalogue } from './languages.ts';

const TO_UPDATE = 'vient d’une version plus récente de Flappy Flock. Connecte-toi et recharge la page.';

const REFUSALS = {
  'no-link': 'Pas de lien de volée dans ce texte. Un tel lien contient «\u00a0#flock=\u00a0».',
  'link-cut': 'Ce lien a été coupé. Demande à ton ami de le renvoyer en entier.',
  'link-altered': 'Ce lien a été modifié en route. Demande à ton ami de le renvoyer.',
  'link-newer': `Ce lien ${TO_UPDATE}`,
  'mixed-links': 'Ce texte mêle plusieurs parcours. Colle les liens d’un seul parcours à la fois.',
  'text-too-long': 'Ce lien est trop long\u00a0: {limit} caractères au maximum.',
  'too-many-links': 'Ce texte contient trop de liens\u00a0: {limit} au maximum.',
  'too-many-birds': 'Ce lien contient trop d’oiseaux\u00a0: {limit} au maximum.',
  'run-too-long': 'Ce lien contient un vol trop long\u00a0: une heure ou {limit} coups d’aile au maximum.',
  'course-name-too-long': 'Dans un lien, un nom de parcours a {limit} caractères au maximum.',
  'not-a-stage': 'Le jeu ne peut pas lire ce niveau.',
  'stage-out-of-range': 'Ce niveau contient une valeur hors limites.',
  'too-many-gates': 'Ce niveau a trop de portes\u00a0: {limit} au maximum.',
  'too-many-pieces': 'Ce niveau a trop de pièces\u00a0: {limit} au maximum.',
  'crowded-gate':
    'Ce niveau a trop de pièces à une même porte\u00a0: {limit} au maximum, et moins pour certaines.',
  'no-such-stage': 'Les niveaux du Voyage vont de 1 à {limit}.',
  'not-a-save':
    'Ce n’est pas une sauvegarde de Flappy Flock. Choisis un fichier créé avec «\u00a0Exporter\u00a0».',
  'file-too-big': 'Ce fichier est trop gros pour une sauvegarde\u00a0: {limit} Mo au maximum.',
  'save-cut': 'Cette sauvegarde est abîmée\u00a0: elle a été coupée ou modifiée.',
  'save-incomplete': 'Cette sauvegarde est abîmée\u00a0: une partie manque ou a été modifiée.',
  'save-changed': 'Cette sauvegarde est abîmée\u00a0: une valeur a été modifiée.',
  'save-newer': `Cette sauvegarde ${TO_UPDATE}`,
};

const MEDALS = { bronze: 'de bronze', silver: 'd’argent', gold: 'd’or', platinum: 'de platine' };

const BIRDS = {
  pip: { name: 'Pip', blurb: 'Petites ailes, grands projets.' },
  ruby: { name: 'Ruby', blurb: 'Première levée, dernière rentrée.' },
  jazz: { name: 'Jazz', blurb: 'Vole à contretemps.' },
  hoot: { name: 'Hoot', blurb: 'Enchaîne les nuits blanches.' },
  waddles: { name: 'Waddles', blurb: 'Il paraît qu’un manchot ne vole pas.' },
  mango: { name: 'Mango', blurb: 'Gagne d’un bec.' },
  ace: { name: 'Ace', blurb: 'Jamais sans ses lunettes.' },
  ember: { name: 'Ember', blurb: 'Tombe, flambe et renaît.' },
  penny: { name: 'Penny', blurb: 'N’a jamais perdu une lettre.' },
  coco: { name: 'Coco', blurb: 'Jamais sans sa bouée.' },
  dusty: { name: 'Dusty', blurb: 'Le bec le plus rapide de l’Ouest.' },
  yodel: { name: 'Yodel', blurb: 'A tricoté son bonnet lui-même.' },
  nova: { name: 'Nova', blurb: 'Tombée du ciel avec une étoile.' },
};

const KEY_ACTIONS = { flap: 'Voler', pause: 'Pause', party: 'Multi' };

const KEYS: Record<string, string> = {
  Space: 'Espace',
  Up: 'Haut',
  Down: 'Bas',
  Left: 'Gauche',
  Right: 'Droite',
  Enter: 'Entrée',
  Shift: 'Maj',
  Control: 'Ctrl',
  Escape: 'Échap',
  Backspace: 'Effacer',
  Delete: 'Suppr',
  Numpad: 'Pavé',
};

const PARTS = {
  gate: 'Porte',
  seed: 'Graine',
  slide: 'Rail',
  ball: 'Ballon',
  updraft: 'Vent',
  whirlwind: 'Vortex',
  spring: 'Yoyo',
  pad: 'Rebond',
  sparks: 'Éclats',
  lantern: 'Nuit',
  hourglass: 'Sablier',
};

const FIELDS = {
  x: 'Place',
  y: 'Hauteur',
  opening: 'Écart',
  travel: 'Course',
  period: 'Période',
  phase: 'Phase',
  lead: 'Phase',
  drift: 'Dérive',
  lift: 'Poussée',
  pull: 'Force',
  rise: 'Rebond',
  count: 'Nombre',
  radius: 'Taille',
  gates: 'Durée',
  speed: 'Vitesse',
};

const RATINGS = { gentle: 'Facile', fair: 'Moyen', tricky: 'Corsé', hard: 'Dur', brutal: 'Brutal' };

export const french: Catalogue = ({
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
    (one: string, other = `${one}s`) =>
    (many: number): string =>
      count(many, { one: `# ${one}`, other: `# ${other}` });
  const birds = counted('oiseau', 'oiseaux');
  const gates = counted('porte');
  const tries = counted('essai');
  const days = counted('jour');
  const crashes = counted('chute');
  const feathers = counted('plume');
  const withCrashes = (many: number): string => (many ? `avec ${crashes(many)}` : 'sans chute');
  const percent = (value: number): string => `${value}\u00a0%`;
  const atSpeed = (text: string, speed: number): string =>
    speed < 100 ? `${text} à ${percent(speed)}` : text;
  const scores = (first: Flight, second: Flight): string => `${figureOf(first)}–${figureOf(second)}`;
  const sentence = (text: string): string => text.replace(/[\p{L}\d%]$/u, '$&.');

  return {
    title: 'Flappy Flock',
    modes: { classic: 'Classique', daily: 'Défi', daily20: 'Défi', journey: 'Voyage', rush: 'Turbo' },
    screens: {
      menu: 'Menu',
      party: 'Multi',
      flocks: 'Volées',
      birds: 'Oiseaux',
      records: 'Records',
      workshop: 'Atelier',
      playground: 'Labo',
      settings: 'Options',
      results: 'Résultats',
    },
    play: 'Jouer',
    flap: 'Voler',
    pause: 'Pause',
    resume: 'Reprendre',
    best: (score) => `Record ${score}`,
    notices: {
      heading: 'Messages',
      loading: 'Chargement',
      ok: 'OK',
      retry: 'Réessayer',
      linkIsLate: 'Ton lien est en cours de chargement.',
      screenFailed: 'Impossible d’ouvrir cet écran.',
      loadFailed: {
        network: 'Impossible de charger une partie du jeu. Vérifie ta connexion.',
        disk: 'Le jeu complet demande un serveur web, et ceci est un fichier.',
        slash: 'Cette adresse doit finir par une barre oblique. «\u00a0Réessayer\u00a0» l’ajoute.',
      },
    },
    flight: {
      getReady: 'En piste\u00a0!',
      paused: 'En pause',
      howToFlap: { space: 'Espace ou clic pour voler', key: 'Ta touche ou clic pour voler' },
      ready: (notes) => [...notes, 'En piste. Un coup d’aile pour partir.'].join(' '),
      lastScore: (score, isRecord) => `Dernier score\u00a0: ${score}.${isRecord ? ' Record\u00a0!' : ''}`,
      blurbs: { daily: 'Atteins l’arrivée', rush: 'Ça accélère, et les tuyaux bougent' },
      holdToPause: 'Pause\u00a0: maintiens le contacteur',
      newBird: 'Un œuf éclot dans Résultats\u00a0!',
      progress: (score, rank) => `${score}. ${rank}`,
      speed: (speed) => `Vitesse ${percent(speed)}`,
      caveats: { practice: 'Exercice', otherDay: 'Défi d’un autre jour' },
      rank: ({ place, of, tied }) => (tied ? `Rang ${place}, égalité` : `Rang ${place} sur ${of}`),
      rematch: (friend) => `Fais un score pour ${friend}`,
      ownGhost: 'Record',
    },
    course: (name) => `Parcours\u00a0: ${name}`,
    bird: ({ name, speed }) => (name || 'Anonyme') + (speed < 100 ? ` (${percent(speed)})` : ''),
    sentence,
    warmUp,
    number,
    percent,
    back: 'Retour',
    playAgain: 'Rejouer',
    reset: 'Rétablir',
    medal: (medal) => `médaille ${MEDALS[medal]}`,
    speed: (speed) => (speed < 100 ? `Vitesse ${percent(speed)}` : 'Pleine vitesse'),
    install: 'Installer',
    graze: 'Ouf\u00a0!',
    keyName: (code) =>
      code
        .replace(/^(Key|Digit|Arrow)/, '')
        .replace(/([a-z])([A-Z\d])/g, '$1 $2')
        .replace(/\w+/g, (word) => KEYS[word] ?? word),
    refusal: ({ reason, limit }) => REFUSALS[reason].replace('{limit}', number(limit)),
    installByHand:
      'Pour installer\u00a0: dans Safari, touche «\u00a0Partager\u00a0», puis «\u00a0Sur l’écran d’accueil\u00a0». L’appli repart de zéro\u00a0: pour garder ta progression, choisis «\u00a0Exporter\u00a0» dans les Options ici, puis «\u00a0Importer\u00a0» là-bas.',
    noDownloads:
      'Le navigateur de cette appli peut bloquer les fichiers. Si rien n’arrive, ouvre le jeu dans ton navigateur habituel.',
    scanningIsOn:
      'Le défilement est activé, car un contacteur a été maintenu. Tu peux le couper dans les Options.',

    storage: {
      trouble: {
        unanswered: 'Progression pas encore sauvegardée\u00a0: le stockage ne répond pas. Le jeu réessaie.',
        full: 'Progression non sauvegardée\u00a0: le stockage est plein. Tu peux continuer, et «\u00a0Exporter\u00a0» marche toujours dans les Options.',
        blocked:
          'Progression non sauvegardée\u00a0: le stockage est bloqué. Tu peux continuer, et «\u00a0Exporter\u00a0» marche toujours dans les Options.',
      },
      damaged:
        'Une partie abîmée de ta sauvegarde a été mise de côté. Si tu as un export, importe-le dans les Options.',
      newer: `Une sauvegarde ${TO_UPDATE}`,
    },

    today: {
      isNew: 'Nouveau',
      waiting: 'Le Défi du jour t’attend',
      flown: 'Défi du jour relevé',
      newBird: 'Un nouvel oiseau t’attend',
    },

    results: {
      headlines: {
        cleared: 'Réussi\u00a0!',
        record: 'Record\u00a0!',
        bronze: 'Bronze\u00a0!',
        silver: 'Argent\u00a0!',
        gold: 'Or\u00a0!',
        platinum: 'Platine\u00a0!',
        tied: 'Égalé\u00a0!',
        close: 'Presque\u00a0!',
        ground: 'Splatch\u00a0!',
        pipe: 'Bing\u00a0!',
      },
      gates: (score) => `${gates(score)}\u00a0!`,
      scored: (score) => `Score ${score}`,
      toBronze: (left) => `Bronze dans ${left}`,
      clearedIn: (many) => `Réussi en ${tries(many)}`,
      dailyTry: (tried) => `Essai ${tried}`,
      newBirds: (many) => count(many, { one: 'Nouvel oiseau\u00a0!', other: '# nouveaux oiseaux\u00a0!' }),
      unlocked: (ids) => `Tu débloques ${list(ids.map((id) => BIRDS[id].name))}`,
      fly: (id) => `Jouer ${BIRDS[id].name}`,
      tooFast: 'Trop rapide\u00a0?',
      offers: { slower: 'Ralentir', journey: 'Niveau 1' },
      spoken: (heading, facts) => [heading, ...facts].map(sentence).join(' '),
      practice: 'Exercice',
      rewind: 'Reculer',
      realRun: 'Vrai vol',
      today: 'Défi du jour',
      watchRest: 'Voir la suite',
    },

    windUps: {
      name: 'Automates encore en vol',
      solo: 'Solo',
      outflew: (many, of) => ({
        before: 'Automates battus',
        big: many < of ? `${many} sur ${of}` : `les ${of}\u00a0!`,
      }),
      introduction: (many) => `Bats ${many} automates inoffensifs`,
      gotAway: 'Les automates ont filé',
      lastFlying: 'Plus que toi\u00a0!',
      bestPlace: (of) => `Meilleur rang sur ${of}`,
    },

    duel: {
      dare: (name, flight, isUnbeatable) => ({
        before: `${isUnbeatable ? 'Égale' : 'Bats'} ${name}\u00a0:`,
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      ...duelWords({
        standings: (name) => ({
          behind: `${name} mène`,
          level: `Égalité avec ${name}`,
          ahead: `Tu devances ${name}`,
          won: `Tu bats ${name}`,
        }),
        scores,
        crashes,
        trailing: (name) => ({ player: 'Toi\u00a0: ', friend: `${name}\u00a0: ` }),
        tally: ({ won, lost, tied }) => `Bilan ${won}–${lost}${tied ? ` (=${tied})` : ''}`,
        rounds: { unsent: 'Non envoyé', otherSpeed: 'Vitesses différentes' },
      }),
      alone: (flight) => ({
        before: 'Ton vol',
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      namesake: (name) => `l’autre ${name}`,
      yours: (flight) => `Ton record ici\u00a0: ${figureOf(flight)}`,
      passed: (name) => `Ciao, ${name}\u00a0!`,
      sendBack: 'Riposter',
      rematch: 'Revanche',
      shareWith: (name) => `Partage avec ${name}`,
    },

    rush: { faster: 'Plus vite\u00a0!', moving: 'Ça bouge\u00a0!' },

    journey: {
      lands: { town: 'Ville', coast: 'Côte', desert: 'Désert', peaks: 'Cimes', aurora: 'Aurore' },
      stages: {
        'first-flight': { title: 'Premier vol', hint: 'Une chute ne coûte qu’une porte' },
        breadcrumbs: { title: 'Petit Poucet', hint: 'Suis les graines' },
        elevators: { title: 'Ascenseurs', hint: 'Certains tuyaux coulissent' },
        'rush-hour': { title: 'Bouchons', hint: 'Suis la vague' },
        'beach-ball': { title: 'Ballons', hint: 'Gare au rebond' },
        limbo: { title: 'Limbo', hint: 'Passe dessous' },
        rally: { title: 'Ping-pong', hint: 'Les ballons s’entrechoquent' },
        'high-tide': { title: 'Marée haute', hint: 'Tout flotte' },
        'warm-air': { title: 'Air chaud', hint: 'Le sable qui monte te porte' },
        'sinking-sands': { title: 'Trous d’air', hint: 'Le sable qui tombe t’entraîne' },
        whirligig: { title: 'Tourniquet', hint: 'Les vortex t’aspirent' },
        sandstorm: { title: 'Sirocco', hint: 'Observe le vent' },
        bungee: { title: 'Élastique', hint: 'Des tuyaux sur ressorts' },
        trampoline: { title: 'Trampoline', hint: 'Les tremplins te propulsent' },
        switchback: { title: 'Zigzag', hint: 'Rebondis, puis plonge' },
        avalanche: { title: 'Avalanche', hint: 'Toute la montagne bouge' },
        halo: { title: 'Halo', hint: 'File entre les éclats' },
        lamplight: { title: 'Veilleuse', hint: 'Fie-toi à ta lanterne' },
        'slow-sand': { title: 'Sable lent', hint: 'Le sablier ralentit le temps' },
        homecoming: { title: 'Au bercail', hint: 'Tout ce que tu as appris' },
      },
      titled: (place, title) => `${place}. ${title}`,
      notReached: 'Pas encore atteint\u00a0: rien à gagner',
      earnsNothing: 'Aucune plume à gagner',
      crashes,
      seeds: (taken, of) => `${taken}/${of}`,
      afterCrash: (many, advice) => `${crashes(many)}. ${advice}. Un coup d’aile pour repartir.`,
      outcome: (many) => (many ? 'Réussi\u00a0!' : 'Parfait\u00a0!'),
      feathers: (taken, of, many) => ({
        finish: 'Arrivée',
        seeds: `Graines ${taken}/${of}`,
        clean: many ? crashes(many) : 'Sans chute',
      }),
      feathersHeld: feathers,
      restart: 'Relancer',
      next: 'Suivant',
      map: 'Carte',
    },

    map: {
      stop: (place, title, many) => `Niveau ${place}\u00a0: ${title}. ${feathers(many)} sur 3`,
      lockedStop: (place, title) => `Niveau ${place}\u00a0: ${title}. Verrouillé`,
      egg: 'Un œuf, pas encore éclos',
      total: (many, of) => `${feathers(many)} sur ${of}`,
      finale: 'Final',
      homeward: 'Retour au nid…',
      home: 'Au nid\u00a0!',
      everyFeather: 'Tu as toutes les plumes\u00a0!',
      feathersLeft: 'Il reste des plumes à trouver',
    },

    workshop: {
      newStage: 'Créer',
      newTitle: (place) => `Mon niveau ${place}`,
      shelves: { drafts: 'Tes niveaux', received: 'Niveaux reçus', finished: 'Niveaux du Voyage' },
      remix: 'Remixer',
      remixOf: (title) => `Remixer ${title}`,
      removeStage: (title) => `Retirer ${title}`,
      removed: (title) => `Niveau retiré\u00a0: ${title}.`,
      parts: PARTS,
      fields: FIELDS,
      add: 'Ajouter',
      remove: 'Retirer',
      undo: 'Annuler',
      redo: 'Refaire',
      done: 'OK',
      edit: 'Modifier',
      try: 'Test',
      tryFrom: (gate) => `Test dès la porte ${gate}`,
      flyToSend: 'Valider',
      send: 'Envoyer',
      finishToSend: 'Atteins l’arrivée pour l’envoyer',
      picture: 'Niveau',
      scroll: 'Défiler',
      setting: 'Réglage',
      firstHint: 'Tire un tuyau, ajoute une pièce',
      keys: '◄ ► pour choisir, haut et bas pour déplacer. Avec Maj, les flèches décalent et redimensionnent. Suppr retire.',
      atGate: (gate, of) => `Porte ${gate} sur ${of}`,
      pieceAt: (part, gate) => `${PARTS[part]}, porte ${gate}`,
      spoken: (what, field, value) => `${what}. ${FIELDS[field]} ${value}.`,
      noRoom: 'Pas de place à cette porte',
      checking: 'Vérification…',
      passable: (rating) => (rating ? `✓ Faisable · ${RATINGS[rating]}` : '✓ Faisable'),
      noWay: (gate) => `Porte ${gate}\u00a0: pas de passage trouvé`,
      noRestart: (gate) => `Porte ${gate}\u00a0: pas de reprise trouvée`,
      details: (title) => `${title}\u00a0: titre et décor`,
      title: 'Titre',
      land: 'Décor',
      gatesUsed: (many, most) => `Portes ${many}/${most}`,
      piecesUsed: (many, most) => `Pièces ${many}/${most}`,
      text: 'Texte',
    },

    coach: {
      early: 'Trop tôt',
      late: 'Trop tard',
      missing: 'Un coup de plus',
      extra: 'Un coup de trop',
      high: 'Trop haut',
      low: 'Trop bas',
    },

    replay: { heading: 'Revoir', position: 'Position', slow: 'Lent', fast: 'Rapide' },

    daily: {
      intro: (many) => `${gates(many)}, les mêmes pour tous. Qui chute le moins gagne.`,
      twists: {
        'sliding-doors': { title: 'Coulisses', hint: 'Certains tuyaux coulissent' },
        'beach-day': { title: 'À la plage', hint: 'Gare au rebond' },
        thermals: { title: 'Thermiques', hint: 'Le sable montre le vent' },
        'bounce-house': { title: 'Boing boing', hint: 'Des tuyaux sur ressorts' },
        fireflies: { title: 'Lucioles', hint: 'File entre les éclats' },
        'dust-devils': { title: 'Tornades', hint: 'Les vortex t’aspirent' },
        'slow-sunday': { title: 'Grasse mat’', hint: 'Au ralenti ou dans le noir' },
      },
      titled: (place, twist) => `Défi ${place}\u00a0: ${twist}`,
      score: (many) => (many ? crashes(many) : 'Couronne\u00a0!'),
      finished: (many, speed) => atSpeed(`fini ${withCrashes(many)}`, speed),
      firstFinishStands: 'Seule ta première arrivée compte',
      scoreStays: (many) => `Ton score reste ${many}`,
      nextIn: (minutes) => `Suivant dans ${Math.floor(minutes / 60)}\u00a0h\u00a0${minutes % 60}\u00a0min`,
      days,
      today: (how) => `Aujourd’hui\u00a0: ${how}`,
      streak: (many) => `Série\u00a0: ${days(many)}`,
      noStreak: 'Un essai lance une série',
      longest: (many) => `Record\u00a0: ${days(many)}`,
      cleared: (many, speed) => atSpeed(`réussi en ${tries(many)}`, speed),
      reached: (gate, of, speed) => atSpeed(`porte ${gate} sur ${of} atteinte`, speed),
      notFlown: 'pas encore tenté',
      day: (date, how, inStreak) => `${day(date)}\u00a0: ${how}${inStreak ? ', joué le jour même' : ''}`,
      month,
      weekday,
      firstWeekday,
      previousMonth: 'Mois précédent',
      nextMonth: 'Mois suivant',
    },

    flocks: {
      flock: 'Volée',
      daily: (date) => `Défi du ${day(date)}`,
      standings: 'Scores',
      date: shortDay,
      people: (names, more) => list(more ? [...names, counted('autre')(more)] : names) || 'Rien que toi',
      marks: { unflown: 'Nouveau', behind: 'À battre', level: '', ahead: '' },
      you: 'Toi',
      whose: { own: ' (toi)', namesake: ' (par lien)', friend: '' },
      place: (place) => `${place}.`,
      onlyBestFly: (most) => `Les ${most} meilleurs volent avec toi, mais tous comptent au classement.`,
      skipped: (why) => `Un autre lien de ce texte ne s’est pas ouvert. ${why}`,
      moreBirds: 'Plus d’oiseaux',
      edit: 'Modifier',
      done: 'OK',
      removeBird: (name) => `Retirer ${name}`,
      removeFlock: 'Retirer la volée',
      undoRemoval: (name) => `Annuler le retrait\u00a0: ${name}`,
      empty: 'Personne dans cette volée.',
      removedFlock: 'Volée retirée.',
      undo: 'Annuler',
      someRemoved: (many) => `${birds(many)} en moins\u00a0: «\u00a0Modifier\u00a0» permet d’annuler.`,
      paste: 'Colle le lien d’un ami',
      linkBox: 'Lien de volée',
      open: 'Ouvrir',
      pasteFirst: 'Colle d’abord un lien de volée dans la case.',
      yours: 'Tes volées',
      none: 'Aucune pour l’instant. Vole, puis choisis «\u00a0Partager\u00a0» pour en créer une.',
      older: 'Anciennes volées',
    },

    share: {
      heading: 'Partager',
      message: (name, flight, title, isUnbeatable) => {
        const feat =
          flight.crashes === undefined
            ? `passé ${gates(flight.score)}`
            : `fini «\u00a0${title}\u00a0» ${withCrashes(flight.crashes)}`;
        return `${name} a ${feat} dans Flappy Flock. Peux-tu ${isUnbeatable ? 'en faire autant' : 'faire mieux'}\u00a0?`;
      },
      reply: (name, friend, flight, theirs) =>
        `${name} a battu ${friend} ${scores(flight, theirs)}${flight.crashes === undefined ? '' : ' aux chutes'} dans Flappy Flock. À toi\u00a0!`,
      dailyHeading: (title) => `Flappy Flock ${title}`,
      dailyScore: (name, many, streak) =>
        `${name}\u00a0: ${crashes(many)}${many ? '' : ' 👑'}${streak ? ` · 🔥 ${days(streak)} de suite` : ''}`,
      send: 'Envoyer',
      more: 'Plus',
      link: 'Lien',
      qrCode: 'Code QR du lien',
      copy: 'Copier',
      picture: 'Image',
      pictureSaved: 'Image enregistrée.',
      delivery: {
        sent: 'Envoyé.',
        cancelled: 'Pas envoyé.',
        copied: 'Lien copié. Envoie-le à un ami.',
        failed: 'Le navigateur refuse de copier. Le lien est sélectionné\u00a0: copie-le toi-même.',
      },
      isBestRun: 'C’est ton meilleur vol sur ce parcours.',
      holds: (many) => `Ce lien contient ${birds(many)}.`,
      leftOut: (many) => `${birds(many)} de trop\u00a0: le lien garde le tien et les meilleurs.`,
      long: 'Ce vol donne un long lien, que certaines messageries peuvent couper.',
      firstHour: 'Un lien ne contient que la première heure d’un vol.',
      codeHolds: {
        bird: 'La volée est trop grande pour le code QR, qui ne contient qu’un oiseau.',
        course: 'Le vol est trop long pour le code QR, qui ne contient que le parcours.',
        game: 'Le lien est trop long pour le code QR, qui ouvre seulement le jeu.',
      },
    },

    names: {
      invent: 'Inventer',
      moods: [
        'Hardi',
        'Toqué',
        'Joyeux',
        'Veinard',
        'Vaillant',
        'Farceur',
        'Agile',
        'Pressé',
        'Dodu',
        'Futé',
      ],
      species: [
        'Merle',
        'Pinson',
        'Moineau',
        'Dodo',
        'Kiwi',
        'Coucou',
        'Goéland',
        'Corbeau',
        'Pigeon',
        'Émeu',
      ],
      invented: (mood, species) => `${species} ${mood}`,
    },

    party: {
      players: 'Joueurs',
      player: (seat) => `Joueur ${seat}`,
      tag: (seat) => `J${seat}`,
      key: (name) => `touche ${name}`,
      zone: (seat, key) => (key ? `J${seat}\u00a0: ${key}` : `J${seat}`),
      wins: counted('victoire'),
      rules: (wins, byTouch) =>
        `Pour voler, appuie ${byTouch ? 'au-dessus de ta couleur' : 'sur ta touche'} ou prends une manette. Le plus long vol gagne la manche. Match en ${wins} manches gagnantes.`,
      switchIsFirst: 'Le contacteur pilote le joueur 1.',
      tie: 'Égalité\u00a0!',
      winsRound: (seat) => `Manche pour le joueur\u00a0${seat}\u00a0!`,
      winsMatch: (seat) => `Victoire du joueur\u00a0${seat}\u00a0!`,
      again: 'À refaire',
      next: 'Suivante',
    },

    birds: {
      each: BIRDS,
      goal: (feat, needs, has) =>
        ({
          score: `Passe ${needs} portes`,
          streak: `${needs} Défis de suite`,
          grazes: `Frôle ${needs} tuyaux`,
          friendsBeaten: 'Bats un ami',
          stages: `Finis ${needs} niveaux`,
        })[feat] + (has ? `\u00a0: déjà ${has}` : ''),
      chosen: (id) => `${BIRDS[id].name}\u00a0: ${BIRDS[id].blurb}`,
      lock: 'Verrouillé',
    },

    records: {
      best: (speed) => `Record à ${speed < 100 ? percent(speed) : 'pleine vitesse'}`,
      daysFinished: 'Défis finis',
      crowns: 'Couronnes',
      longDailies: (many) => `Défis de ${gates(many)}`,
      stages: 'Niveaux finis',
      feathers: 'Plumes',
      daysCleared: 'Défis réussis',
      longestStreak: 'Meilleure série',
      recent: (recent) => `Derniers scores\u00a0: ${list(recent.map(number))}`,
      lastRuns: (runs) => count(runs, { one: 'Dernier vol', other: '# derniers vols' }),
      allTime: 'Depuis le début',
      bestFixed: 'Record sur parcours fixe',
      grazes: 'Tuyaux frôlés',
      friendsBeaten: 'Victoires sur un ami',
    },

    settings: {
      each: {
        name: 'Ton nom',
        language: 'Langue',
        look: 'Oiseau',
        muted: 'Muet',
        effectsVolume: 'Volume des effets',
        guide: 'Guide sonore',
        guideVolume: 'Volume du guide',
        reactionMs: 'Réaction',
        speed: 'Vitesse du jeu',
        haptics: 'Vibrations',
        reducedMotion: 'Animations réduites',
        highContrast: 'Contraste élevé',
        windUps: 'Automates',
        scanning: 'Défilement à un contacteur',
        scanMs: 'Délai de défilement',
        partyPlayers: 'Joueurs en Multi',
        keys: 'Touches',
      },
      sections: { player: 'Profil', sound: 'Son', comfort: 'Confort', keys: 'Touches', save: 'Sauvegarde' },
      options: { system: 'Système', on: 'Oui', off: 'Non' },
      seconds: (ms) => `${number(ms / 1000)}\u00a0s`,
      milliseconds: (ms) => `${ms}\u00a0ms`,
      slowerRuns: 'Les vols ralentis ont leurs propres records.',
      noSound: 'Ce navigateur ne peut pas jouer les sons du jeu.',
      lesson: 'Voler à l’oreille',
      resetReaction: 'Rétablir la réaction',
      aboutScanning:
        'Maintenir une touche Voler ou un contacteur 3\u00a0s dans le menu active aussi le défilement.',
      keyActions: KEY_ACTIONS,
      key: (action, place, name) => `Touche ${KEY_ACTIONS[action]} ${place}\u00a0: ${name}`,
      pressAKey: 'Appuie…',
      resetKeys: 'Rétablir les touches',
      keyReserved: (name) =>
        `${name || 'Cette touche'} sert au navigateur ou aux menus. Choisis une autre touche.`,
      keyTaken: (name, by) =>
        `${name} est déjà une touche ${KEY_ACTIONS[by]}. Change-la d’abord, ou choisis-en une autre.`,
      exportSave: 'Exporter',
      importSave: 'Importer',
      exportedInPart: 'Le stockage n’a pas été lu\u00a0: ce fichier ne contient que cette visite.',
      done: 'OK',
      unreadable: 'Impossible de lire ce fichier.',
      imported: 'Sauvegarde importée et fusionnée avec tes records.',
      offer: 'Elle a aussi d’autres options. Coche celles que tu veux ici.',
      offered: (setting, value) => `${setting}\u00a0: ${value}`,
      list,
    },

    lesson: {
      heading: 'À l’oreille',
      steps: (rounds) => [
        'Un son suit ton oiseau. Il descend quand l’oiseau tombe.',
        'Quand il bourdonne, donne un coup d’aile. Si ça continue, recommence.',
        'Un bip aigu annonce un tuyau. Un carillon, et c’est passé.',
        `Essaie\u00a0: un coup d’aile dès que ça bourdonne, ${rounds} fois. Le jeu mesure ta réaction pour te prévenir juste à temps.`,
      ],
      start: 'Commencer',
      listen: 'Écoute.',
      tooEarly: 'Trop tôt.',
      round: (done, of) => `${done} sur ${of}.`,
      stopped: 'Leçon arrêtée.',
      noFlap: 'Aucun coup d’aile\u00a0: la leçon s’arrête.',
      result: (ms) =>
        `Tu réagis en ${ms}\u00a0ms. Le guide sonore est activé, et la vitesse réduite de moitié. Tout se règle dans les Options.`,
    },

    playground: {
      toy: 'Jouet',
      tune: 'Régler',
      timeScale: 'Vitesse du temps',
      times: (scale) => `${scale.toFixed(1).replace('.', ',')}×`,
      byKeyboard: (hint) => `${hint}. Les flèches déplacent le pointeur, Espace appuie.`,
      readout: (framesPerSecond, live) => `${framesPerSecond} i/s · ${number(live)} en jeu`,
      gravity: 'Gravité',
      fireworks: {
        title: 'Fusées',
        hint: 'Touche, ou maintiens et guide',
        size: 'Éclats par fusée',
        drag: 'Frottement',
        holding: 'Maintenir',
        holds: { attracts: 'attire', repels: 'repousse' },
        collisions: 'Collisions',
        walls: 'Murs',
      },
      springs: { title: 'Ressorts', hint: 'Tire-les et lance-les', stiffness: 'Raideur' },
      balls: {
        title: 'Balles',
        hint: 'Touche, ou attrape et lance',
        count: 'Nombre',
        bounce: 'Rebond (restitution)',
        cells: 'Grille de hachage',
      },
      time: { title: 'Temps', hint: 'Fais glisser le temps' },
      light: {
        title: 'Lumière',
        hint: 'Gratte la carte',
        foil: 'Gratte-moi\u00a0!',
        mode: 'Mode de fusion',
        clip: 'Découpe',
        clips: { none: 'aucune', circle: 'cercle', rectangle: 'rectangle', star: 'étoile' },
      },
    },
  };
};
