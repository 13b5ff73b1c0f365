// This translation is model-made, and no native speaker has reviewed it.

import { figureOf } from '../../game/flight/flight.ts';
import type { Flight } from '../../game/save/save.ts';
import { duelWords } from './duel.ts';
import type { Catalogue } from './languages.ts';

const TO_UPDATE = 'de una versión más nueva de Flappy Flock. Conéctate y recarga para actualizar.';
const PLAY_ON = 'Puedes seguir jugando y usar Exportar partida en Ajustes.';

const REFUSALS = {
  'no-link': 'Ese texto no tiene ningún enlace de bandada. Esos enlaces llevan “#flock=”.',
  'link-cut': 'Este enlace llegó cortado. Pide que te lo reenvíen completo.',
  'link-altered': 'Este enlace se alteró por el camino. Pide que te lo reenvíen.',
  'link-newer': `Este enlace es ${TO_UPDATE}`,
  'mixed-links': 'Ese texto tiene enlaces de varias pistas. Pega los de una sola pista cada vez.',
  'text-too-long': 'Este enlace es demasiado largo: el límite es de {limit} caracteres.',
  'too-many-links': 'Ese texto tiene demasiados enlaces: el límite es {limit}.',
  'too-many-birds': 'Este enlace tiene demasiadas aves: el límite es {limit}.',
  'run-too-long': 'Este enlace tiene un vuelo que supera el límite de una hora o {limit} aleteos.',
  'course-name-too-long': 'En un enlace, el nombre de la pista puede tener hasta {limit} caracteres.',
  'not-a-stage': 'Esto no es un nivel que el juego pueda leer.',
  'stage-out-of-range': 'Este nivel tiene un valor fuera de rango.',
  'too-many-gates': 'Este nivel tiene demasiadas puertas: el límite es {limit}.',
  'too-many-pieces': 'Este nivel tiene demasiadas piezas: el límite es {limit}.',
  'crowded-gate':
    'Este nivel tiene demasiadas piezas en una puerta: el límite es {limit}, y menos para algunos tipos.',
  'no-such-stage': 'Los niveles del Viaje van del 1 al {limit}.',
  'not-a-save': 'Esto no es una partida de Flappy Flock. Elige un archivo creado con Exportar partida.',
  'file-too-big': 'Este archivo es demasiado grande para ser una partida: el límite es de {limit} MB.',
  'save-cut': 'Esta partida está dañada: se cortó o se modificó.',
  'save-incomplete': 'Esta partida está dañada: una parte falta o se modificó.',
  'save-changed': 'Esta partida está dañada: un valor se modificó.',
  'save-newer': `Esta partida es ${TO_UPDATE}`,
};

const MEDALS = { bronze: 'bronce', silver: 'plata', gold: 'oro', platinum: 'platino' };

const BIRDS = {
  pip: { name: 'Pip', blurb: 'Alas pequeñas, grandes planes.' },
  ruby: { name: 'Ruby', blurb: 'Madruga y trasnocha.' },
  jazz: { name: 'Jazz', blurb: 'Aletea a contratiempo.' },
  hoot: { name: 'Hoot', blurb: 'Lleva días sin pegar ojo.' },
  waddles: { name: 'Waddles', blurb: 'Le dijeron que los pingüinos no vuelan.' },
  mango: { name: 'Mango', blurb: 'Gana por un pico.' },
  ace: { name: 'Ace', blurb: 'Nunca vuela sin sus gafas.' },
  ember: { name: 'Ember', blurb: 'Choca, arde y renace.' },
  penny: { name: 'Penny', blurb: 'Jamás perdió una carta.' },
  coco: { name: 'Coco', blurb: 'Nunca vuela sin su flotador.' },
  dusty: { name: 'Dusty', blurb: 'El pico más rápido del Oeste.' },
  yodel: { name: 'Yodel', blurb: 'Ese gorro lo tejió él mismo.' },
  nova: { name: 'Nova', blurb: 'Cayó de la aurora y se quedó una estrella.' },
};

const HINTS = {
  slide: 'Algunos tubos se deslizan',
  bounce: 'Ojo con el rebote',
  whirl: 'Los ciclones te atraen',
  springs: 'Tubos colgados de muelles',
  sparks: 'Pasa entre las chispas',
};

const KEY_ACTIONS = { flap: 'Aletear', pause: 'Pausa', party: 'Fiesta' };

const KEY_NAMES: Partial<Record<string, string>> = {
  Space: 'Espacio',
  ArrowUp: 'Arriba',
  ArrowDown: 'Abajo',
  ArrowLeft: 'Izquierda',
  ArrowRight: 'Derecha',
  Enter: 'Intro',
  ShiftLeft: 'Mayús izq.',
  ShiftRight: 'Mayús der.',
  ControlLeft: 'Ctrl izq.',
  ControlRight: 'Ctrl der.',
  AltLeft: 'Alt izq.',
  AltRight: 'Alt der.',
  Backspace: 'Retroceso',
};

const PARTS = {
  gate: 'Puerta',
  seed: 'Grano',
  slide: 'Vaivén',
  ball: 'Pelota',
  updraft: 'Viento',
  whirlwind: 'Ciclón',
  spring: 'Muelle',
  pad: 'Lona',
  sparks: 'Chispa',
  lantern: 'Noche',
  hourglass: 'Lento',
};

const FIELDS = {
  x: 'Lugar',
  y: 'Altura',
  opening: 'Hueco',
  travel: 'Alcance',
  period: 'Ciclo',
  phase: 'Momento',
  lead: 'Momento',
  drift: 'Deriva',
  lift: 'Empuje',
  pull: 'Fuerza',
  rise: 'Rebote',
  count: 'Número',
  radius: 'Tamaño',
  gates: 'Largo',
  speed: 'Rapidez',
};

const RATINGS = { gentle: 'Suave', fair: 'Normal', tricky: 'Exigente', hard: 'Difícil', brutal: 'Brutal' };

export const spanish: Catalogue = ({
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
  const birds = counted('ave');
  const gates = counted('puerta');
  const tries = counted('intento');
  const days = counted('día');
  const crashes = (many: number): string => (many ? counted('choque')(many) : 'sin choques');
  const withCrashes = (many: number): string => (many ? `con ${crashes(many)}` : crashes(0));
  const percent = (value: number): string => `${value}%`;
  const atSpeed = (text: string, speed: number): string =>
    speed < 100 ? `${text} al ${percent(speed)}` : text;
  const scores = (first: Flight, second: Flight): string => `${figureOf(first)}–${figureOf(second)}`;
  const sentence = (text: string): string => text.replace(/[\p{L}\p{N}]$/u, '$&.');

  return {
    title: 'Flappy Flock',
    modes: { classic: 'Clásico', daily: 'Diario', daily20: 'Diario', journey: 'Viaje', rush: 'Turbo' },
    screens: {
      menu: 'Menú',
      party: 'Fiesta',
      flocks: 'Bandadas',
      birds: 'Aves',
      records: 'Récords',
      workshop: 'Taller',
      playground: 'Recreo',
      settings: 'Ajustes',
      results: 'Resumen',
    },
    play: 'Jugar',
    flap: 'Aletear',
    pause: 'Pausa',
    resume: 'Seguir',
    best: (score) => `Récord ${score}`,
    flight: {
      getReady: 'Prepárate',
      paused: 'En pausa',
      howToFlap: { space: 'Espacio o clic para aletear', key: 'Tu tecla o clic para aletear' },
      ready: (notes) => [...notes, 'Todo listo. Aletea para empezar.'].join(' '),
      lastScore: (score, isRecord) => `Último vuelo: ${score}.${isRecord ? ' ¡Nuevo récord!' : ''}`,
      blurbs: { daily: 'Llega a la meta', rush: 'Turbo acelera y sus tubos se mueven' },
      holdToPause: 'Mantén el pulsador para pausar',
      newBird: '¡Un huevo se abre en el Resumen!',
      progress: (score, rank) => `${score}. ${rank}`,
      speed: (value) => `Velocidad ${value}%`,
      caveats: { practice: 'Práctica', otherDay: 'No es el Diario de hoy' },
      rank: ({ place, of, tied }) => (tied ? `Empate en el ${place}` : `Puesto ${place} de ${of}`),
      rematch: (friend) => `Deja una marca para ${friend}`,
      ownGhost: 'Récord',
    },
    notices: {
      heading: 'Avisos',
      loading: 'Cargando',
      ok: 'OK',
      retry: 'Reintentar',
      linkIsLate: 'Tu enlace aún se está cargando.',
      screenFailed: 'No se pudo abrir esa pantalla.',
      loadFailed: {
        network: 'No se pudo cargar parte del juego. Revisa tu conexión.',
        disk: 'El juego completo necesita un servidor web, y esto es un archivo.',
        slash: 'A esta dirección le falta una barra al final. Reintentar la añade.',
      },
    },
    course: (name) => `Pista: ${name}`,
    bird: ({ name, speed }) => (name || 'Sin nombre') + (speed < 100 ? ` (${speed}%)` : ''),
    sentence,
    warmUp,
    number,
    percent,
    back: 'Volver',
    playAgain: 'Otra vez',
    reset: 'Reiniciar',
    medal: (medal) => `medalla de ${MEDALS[medal]}`,
    speed: (speed) => `Velocidad ${speed < 100 ? percent(speed) : 'normal'}`,
    install: 'Instalar',
    graze: '¡Uy!',
    keyName: (code) =>
      KEY_NAMES[code] ??
      code
        .replace(/^(Key|Digit)/, '')
        .replace('Numpad', 'Num')
        .replace(/([a-z])([A-Z\d])/g, '$1 $2'),
    refusal: ({ reason, limit }) => REFUSALS[reason].replace('{limit}', number(limit)),
    installByHand:
      'Para instalar: toca Compartir en Safari y luego Agregar a Inicio. La app empieza sin progreso: para llevarte el tuyo, usa Exportar partida en los Ajustes de aquí e Importar partida allí.',
    noDownloads:
      'Puede que el navegador de esta app no guarde archivos. Si no llegó ninguno, abre el juego en tu navegador habitual.',
    scanningIsOn:
      'El barrido con pulsador se activó porque se mantuvo presionado uno. Puedes desactivarlo en Ajustes.',

    storage: {
      trouble: {
        unanswered:
          'El progreso aún no se guarda: el almacenamiento no responde. El juego sigue intentándolo.',
        full: `El progreso no se guarda: el almacenamiento está lleno. ${PLAY_ON}`,
        blocked: `El progreso no se guarda: el almacenamiento está bloqueado. ${PLAY_ON}`,
      },
      damaged:
        'Se apartó una parte dañada de tu partida. Si tienes una copia exportada, impórtala en Ajustes.',
      newer: `Aquí hay una partida ${TO_UPDATE}`,
    },

    today: {
      isNew: 'Nuevo',
      waiting: 'El Diario de hoy te espera',
      flown: 'Ya volaste el Diario de hoy',
      newBird: 'Te espera un ave nueva',
    },

    results: {
      headlines: {
        cleared: '¡Superado!',
        record: '¡Récord!',
        bronze: '¡Bronce!',
        silver: '¡Plata!',
        gold: '¡Oro!',
        platinum: '¡Platino!',
        tied: '¡Igualado!',
        close: 'Por poco',
        ground: '¡Plaf!',
        pipe: '¡Pum!',
      },
      gates: (score) => `¡${gates(score)}!`,
      scored: (score) => `Puntos: ${score}`,
      toBronze: (many) => `${many} para el bronce`,
      clearedIn: (many) => `Superado en ${tries(many)}`,
      dailyTry: (tried) => `Intento ${tried}`,
      newBirds: (many) => count(many, { one: '¡Ave nueva!', other: '¡# aves nuevas!' }),
      unlocked: (ids) => `Desbloqueaste a ${list(ids.map((id) => BIRDS[id].name))}`,
      fly: (id) => `Usar a ${BIRDS[id].name}`,
      tooFast: '¿Muy rápido?',
      offers: { slower: 'Más lento', journey: 'Ir al nivel 1' },
      spoken: (heading, facts) => [heading, ...facts].map(sentence).join(' '),
      practice: 'Práctica',
      rewind: 'Rebobinar',
      realRun: 'Vuelo real',
      today: 'Hoy',
      watchRest: 'Ver resto',
    },

    windUps: {
      name: 'Pájaros de cuerda aún en vuelo',
      solo: 'Solo',
      outflew: (many, of) => ({ before: 'Superaste a', big: many < of ? `${many} de ${of}` : `¡los ${of}!` }),
      introduction: (many) => `Supera a ${many} pájaros de cuerda inofensivos`,
      gotAway: 'Los pájaros de cuerda huyeron',
      lastFlying: '¡Solo quedas tú!',
      bestPlace: (of) => `Mejor puesto entre ${of}`,
    },

    duel: {
      dare: (name, flight, isUnbeatable) => ({
        before: `${isUnbeatable ? 'Iguala a' : 'Supera a'} ${name}`,
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      ...duelWords({
        standings: (name) => ({
          behind: `${name} lidera`,
          level: `Empatas con ${name}`,
          ahead: `Le ganas a ${name}`,
          won: `Venciste a ${name}`,
        }),
        scores,
        crashes,
        trailing: (name) => ({ player: 'Tú: ', friend: `${name}: ` }),
        tally: ({ won, lost, tied }) => `Marcador ${won}–${lost}${tied ? ` (=${tied})` : ''}`,
        rounds: { unsent: 'Sin enviar', otherSpeed: 'Otra velocidad' },
      }),
      alone: (flight) => ({
        before: 'Tu vuelo',
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      namesake: (name) => `${name} (rival)`,
      yours: (flight) => `Tu récord aquí: ${figureOf(flight)}`,
      passed: (name) => `¡Adiós, ${name}!`,
      sendBack: 'Responder',
      rematch: 'Revancha',
      shareWith: (name) => `Compártelo con ${name}`,
    },

    rush: { faster: '¡Más rápido!', moving: '¡Tubos móviles!' },

    journey: {
      lands: { town: 'Pueblo', coast: 'Costa', desert: 'Desierto', peaks: 'Cumbres', aurora: 'Aurora' },
      stages: {
        'first-flight': { title: 'Primer vuelo', hint: 'Un choque solo cuesta una puerta' },
        breadcrumbs: { title: 'Miguitas', hint: 'Sigue los granos' },
        elevators: { title: 'Ascensores', hint: HINTS.slide },
        'rush-hour': { title: 'Hora pico', hint: 'Súbete a la ola' },
        'beach-ball': { title: 'Pelotazo', hint: HINTS.bounce },
        limbo: { title: 'Limbo', hint: 'Pasa por debajo' },
        rally: { title: 'Peloteo', hint: 'Rebotan entre sí' },
        'high-tide': { title: 'Marea alta', hint: 'Todo flota' },
        'warm-air': { title: 'Aire cálido', hint: 'La arena que sube te eleva' },
        'sinking-sands': { title: 'Cae la arena', hint: 'La arena que cae te hunde' },
        whirligig: { title: 'Molinete', hint: HINTS.whirl },
        sandstorm: { title: 'Polvareda', hint: 'Lee el viento' },
        bungee: { title: 'Bungee', hint: HINTS.springs },
        trampoline: { title: 'Trampolín', hint: 'Las lonas te lanzan arriba' },
        switchback: { title: 'Zigzag', hint: 'Rebota y lánzate' },
        avalanche: { title: 'Avalancha', hint: 'Toda la montaña se mueve' },
        halo: { title: 'Halo', hint: HINTS.sparks },
        lamplight: { title: 'Farolito', hint: 'Confía en tu farol' },
        'slow-sand': { title: 'Arena lenta', hint: 'El reloj de arena frena el tiempo' },
        homecoming: { title: 'El regreso', hint: 'Todo lo que aprendiste' },
      },
      titled: (place, title) => `${place}. ${title}`,
      notReached: 'Aún no llegas aquí: no hay premio',
      earnsNothing: 'No da plumas',
      crashes,
      seeds: (taken, of) => `${taken}/${of}`,
      afterCrash: (many, advice) => `${crashes(many)}. ${advice}. Aletea para seguir.`,
      outcome: (many) => (many ? '¡Superado!' : '¡Impecable!'),
      feathers: (taken, of, many) => ({
        finish: 'Meta',
        seeds: `Granos ${taken}/${of}`,
        clean: many ? crashes(many) : 'Sin choques',
      }),
      feathersHeld: counted('pluma'),
      restart: 'Reiniciar',
      next: 'Siguiente',
      map: 'Mapa',
    },

    map: {
      stop: (place, title, feathers) => `Nivel ${place}: ${title}. ${feathers} de 3 plumas`,
      lockedStop: (place, title) => `Nivel ${place}: ${title}. Bloqueado`,
      egg: 'Un huevo, aún sin abrir',
      total: (feathers, of) => `${feathers} de ${of} plumas`,
      finale: 'Final',
      homeward: 'Rumbo a casa…',
      home: '¡En casa!',
      everyFeather: '¡Tienes todas las plumas!',
      feathersLeft: 'Aún quedan plumas por ahí',
    },

    workshop: {
      newStage: 'Nuevo nivel',
      newTitle: (place) => `Mi nivel ${place}`,
      shelves: { drafts: 'Tus niveles', received: 'Recibidos', finished: 'Del Viaje' },
      remix: 'Remix',
      remixOf: (title) => `Remix de ${title}`,
      removeStage: (title) => `Quitar ${title}`,
      removed: (title) => `Quitaste ${title}.`,
      parts: PARTS,
      fields: FIELDS,
      add: 'Poner',
      remove: 'Quitar',
      undo: 'Deshacer',
      redo: 'Rehacer',
      done: 'Listo',
      edit: 'Editar',
      try: 'Probar',
      tryFrom: (gate) => `Probar desde la puerta ${gate}`,
      flyToSend: 'Vuela y envía',
      send: 'Enviar',
      finishToSend: 'Llega a la meta para enviarlo',
      picture: 'Nivel',
      scroll: 'Desplazar',
      setting: 'Ajuste',
      firstHint: 'Arrastra un tubo o pon una pieza',
      keys: '◄ ► eligen. Arriba y abajo mueven. Con Mayús, las flechas deslizan y cambian el tamaño. Supr quita.',
      atGate: (gate, of) => `Puerta ${gate} de ${of}`,
      pieceAt: (part, gate) => `${PARTS[part]} en la puerta ${gate}`,
      spoken: (what, field, value) => `${what}. ${FIELDS[field]} ${value}.`,
      noRoom: 'Eso no cabe en esta puerta',
      checking: 'Revisando…',
      passable: (rating) => `✓ Posible${rating ? ` · ${RATINGS[rating]}` : ''}`,
      noWay: (gate) => `No se ve paso en la puerta ${gate}`,
      noRestart: (gate) => `Sin reinicio en la puerta ${gate}`,
      details: (title) => `${title}: título y paisaje`,
      title: 'Título',
      land: 'Paisaje',
      gatesUsed: (many, most) => `Puertas ${many}/${most}`,
      piecesUsed: (many, most) => `Piezas ${many}/${most}`,
      text: 'Texto',
    },

    coach: {
      early: 'Muy pronto',
      late: 'Muy tarde',
      missing: 'Faltó un aleteo',
      extra: 'Sobró un aleteo',
      high: 'Muy alto',
      low: 'Muy bajo',
    },

    replay: { heading: 'Repetición', position: 'Posición', slow: 'Lento', fast: 'Rápido' },

    daily: {
      intro: (many) => `${gates(many)}, iguales para todos. Gana quien choca menos.`,
      twists: {
        'sliding-doors': { title: 'Sube y baja', hint: HINTS.slide },
        'beach-day': { title: 'Día de playa', hint: HINTS.bounce },
        thermals: { title: 'Corrientes', hint: 'La arena muestra el viento' },
        'bounce-house': { title: 'Saltarines', hint: HINTS.springs },
        fireflies: { title: 'Luciérnagas', hint: HINTS.sparks },
        'dust-devils': { title: 'Ciclones', hint: HINTS.whirl },
        'slow-sunday': { title: 'Dominguero', hint: 'Tramos lentos y tramos oscuros' },
      },
      titled: (place, twist) => `Diario ${place}: ${twist}`,
      score: (many) => (many ? crashes(many) : '¡Corona!'),
      finished: (many, speed) => atSpeed(`terminado ${withCrashes(many)}`, speed),
      firstFinishStands: 'Cuenta tu primera llegada',
      scoreStays: (many) => `Tu marca sigue en ${many}`,
      nextIn: (minutes) => `Otro en ${Math.floor(minutes / 60)}h\u00a0${minutes % 60}min`,
      days,
      today: (how) => `Hoy: ${how}`,
      streak: (many) => `Racha: ${days(many)}`,
      noStreak: 'Un intento inicia la racha',
      longest: (many) => `Mejor: ${days(many)}`,
      cleared: (many, speed) => atSpeed(`superado en ${tries(many)}`, speed),
      reached: (gate, of, speed) => atSpeed(`hasta la puerta ${gate} de ${of}`, speed),
      notFlown: 'aún sin volar',
      day: (date, how, inStreak) => `${day(date)}: ${how}${inStreak ? ', volado ese mismo día' : ''}`,
      month,
      weekday,
      firstWeekday,
      previousMonth: 'Mes anterior',
      nextMonth: 'Mes siguiente',
    },

    flocks: {
      flock: 'Bandada',
      daily: (date) => `Diario, ${day(date)}`,
      standings: 'Ranking',
      date: shortDay,
      people: (names, more) => list(more ? [...names, `${more} más`] : names) || 'Solo tú',
      marks: { unflown: 'Nuevo', behind: 'Te ganan', level: '', ahead: '' },
      you: 'Tú',
      whose: { own: ' (tú)', namesake: ' (por enlace)', friend: '' },
      place: (place) => `${place}.`,
      onlyBestFly: (most) =>
        `Contigo vuelan las ${most} mejores aves, pero tu puesto se calcula entre todas.`,
      skipped: (why) => `Otro enlace de ese texto no se abrió. ${why}`,
      moreBirds: 'Más aves',
      edit: 'Editar',
      done: 'Listo',
      removeBird: (name) => `Quitar a ${name}`,
      removeFlock: 'Quitar bandada',
      undoRemoval: (name) => `Recuperar a ${name}`,
      empty: 'No hay nadie en esta bandada.',
      removedFlock: 'Quitaste la bandada.',
      undo: 'Deshacer',
      someRemoved: (many) => `Quitaste ${birds(many)}: puedes deshacerlo en Editar.`,
      paste: 'Pega el enlace de un amigo',
      linkBox: 'Enlace de bandada',
      open: 'Abrir enlace',
      pasteFirst: 'Primero pega un enlace de bandada en el cuadro.',
      yours: 'Tus bandadas',
      none: 'Aún no hay. Vuela y toca Compartir en el Resumen para crear una.',
      older: 'Bandadas anteriores',
    },

    share: {
      heading: 'Compartir',
      message: (name, flight, title, isUnbeatable) => {
        const feat =
          flight.crashes === undefined
            ? `cruzó ${gates(flight.score)}`
            : `terminó “${title}” ${withCrashes(flight.crashes)}`;
        return `${name} ${feat} en Flappy Flock. ¿Puedes ${isUnbeatable ? 'igualarlo' : 'superarlo'}?`;
      },
      reply: (name, friend, flight, theirs) =>
        `${name} le ganó a ${friend} ${scores(flight, theirs)}${flight.crashes === undefined ? '' : ' en choques'} en Flappy Flock. ¡Te toca!`,
      dailyHeading: (title) => `Flappy Flock ${title}`,
      dailyScore: (name, many, streak) =>
        `${name}: ${crashes(many)}${many ? '' : ' 👑'}${streak ? ` · 🔥 racha de ${days(streak)}` : ''}`,
      send: 'Enviar',
      more: 'Más',
      link: 'Enlace',
      qrCode: 'Código QR del enlace',
      copy: 'Copiar enlace',
      picture: 'Foto',
      pictureSaved: 'Foto guardada.',
      delivery: {
        sent: 'Enviado.',
        cancelled: 'No se envió.',
        copied: 'Enlace copiado. Pégalo en un chat.',
        failed: 'El navegador no pudo copiarlo. El enlace está seleccionado: cópialo desde ahí.',
      },
      isBestRun: 'Este es tu mejor vuelo en esta pista.',
      holds: (many) => `Este enlace lleva ${birds(many)}.`,
      leftOut: (many) => `No hubo lugar para ${birds(many)}: lleva la tuya y las mejores que caben.`,
      long: 'Este vuelo genera un enlace largo, y algunos chats pueden cortarlo.',
      firstHour: 'Un enlace solo lleva la primera hora de un vuelo.',
      codeHolds: {
        bird: 'La bandada no cabe en el código QR, que solo lleva un ave.',
        course: 'El vuelo no cabe en el código QR, que solo lleva la pista.',
        game: 'El enlace no cabe en el código QR, que solo abre el juego.',
      },
    },

    names: {
      invent: 'Inventar',
      moods: ['Audaz', 'Veloz', 'Feliz', 'Alegre', 'Valiente', 'Fugaz', 'Ágil', 'Tenaz', 'Genial', 'Sagaz'],
      species: [
        'Gorrión',
        'Pinzón',
        'Alondra',
        'Dodo',
        'Kiwi',
        'Tucán',
        'Gaviota',
        'Cuervo',
        'Colibrí',
        'Ñandú',
      ],
      invented: (mood, species) => `${species} ${mood}`,
    },

    party: {
      players: 'Jugadores',
      player: (seat) => `Jugador ${seat}`,
      tag: (seat) => `J${seat}`,
      key: (name) => `tecla ${name}`,
      zone: (seat, key) => (key ? `J${seat}: ${key}` : `J${seat}`),
      wins: counted('victoria'),
      rules: (wins, byTouch) =>
        `${byTouch ? 'Toca encima de tu color' : 'Pulsa tu tecla'} para aletear, o usa un mando. Quien llega más lejos gana la ronda. Vence quien gane ${wins}.`,
      switchIsFirst: 'El pulsador controla al Jugador 1.',
      tie: '¡Empate!',
      winsRound: (seat) => `¡Jugador ${seat} gana la ronda!`,
      winsMatch: (seat) => `¡Jugador ${seat} gana el torneo!`,
      again: 'Repetir',
      next: 'Otra ronda',
    },

    birds: {
      each: BIRDS,
      goal: (feat, needs, has) =>
        ({
          score: `Haz ${needs} puntos`,
          streak: `${needs} Diarios seguidos`,
          grazes: `Roza ${needs} tubos`,
          friendsBeaten: 'Gánale a un amigo',
          stages: `Termina ${needs} niveles`,
        })[feat] + (has ? `: llevas ${has}` : ''),
      chosen: (id) => `${BIRDS[id].name}: ${BIRDS[id].blurb}`,
      lock: 'Bloqueada',
    },

    records: {
      best: (speed) => `Récord al ${percent(speed)}`,
      daysFinished: 'Días terminados',
      crowns: 'Coronas',
      longDailies: (many) => `Diarios de ${gates(many)}`,
      stages: 'Niveles terminados',
      feathers: 'Plumas',
      daysCleared: 'Días superados',
      longestStreak: 'Mejor racha',
      recent: (recent) => `Últimas puntuaciones: ${list(recent.map(number))}`,
      lastRuns: (runs) => count(runs, { one: 'Último vuelo', other: 'Últimos # vuelos' }),
      allTime: 'Histórico',
      bestFixed: 'Récord en pista fija',
      grazes: 'Tubos rozados',
      friendsBeaten: 'Victorias sobre amigos',
    },

    settings: {
      each: {
        name: 'Tu nombre',
        language: 'Idioma',
        look: 'Ave',
        muted: 'Silencio',
        effectsVolume: 'Volumen de efectos',
        guide: 'Tono guía',
        guideVolume: 'Volumen de guía',
        reactionMs: 'Reacción',
        speed: 'Velocidad',
        haptics: 'Vibración',
        reducedMotion: 'Menos movimiento',
        highContrast: 'Alto contraste',
        windUps: 'Pájaros de cuerda',
        scanning: 'Barrido con pulsador',
        scanMs: 'Paso del barrido',
        partyPlayers: 'Jugadores en Fiesta',
        keys: 'Teclas',
      },
      sections: { player: 'Jugador', sound: 'Sonido', comfort: 'Comodidad', keys: 'Teclas', save: 'Partida' },
      options: { system: 'Sistema', on: 'Sí', off: 'No' },
      seconds: (ms) => `${number(ms / 1000)} s`,
      milliseconds: (ms) => `${ms} ms`,
      slowerRuns: 'Los vuelos más lentos tienen sus propios récords.',
      noSound: 'Este navegador no puede reproducir el sonido del juego.',
      lesson: 'Aprende a volar de oído',
      resetReaction: 'Restablecer reacción',
      aboutScanning:
        'El barrido también se activa al mantener 3 s una tecla de aleteo o un pulsador en el menú.',
      keyActions: KEY_ACTIONS,
      key: (action, place, name) => `${KEY_ACTIONS[action]}, tecla ${place}: ${name}`,
      pressAKey: 'Pulsa una tecla',
      resetKeys: 'Restablecer teclas',
      keyReserved: (name) =>
        `El navegador o los menús necesitan ${name ? `la tecla ${name}` : 'esa tecla'}. Elige otra.`,
      keyTaken: (name, by) => `${name} ya se usa para ${KEY_ACTIONS[by]}. Cambia esa primero o elige otra.`,
      exportSave: 'Exportar partida',
      importSave: 'Importar partida',
      exportedInPart:
        'No se ha leído el almacenamiento, así que ese archivo solo tiene lo que hiciste en esta visita.',
      done: 'Listo',
      unreadable: 'No se pudo leer ese archivo.',
      imported: 'Partida importada y combinada con tus récords.',
      offer: 'También trae otros ajustes. Marca los que quieras usar aquí.',
      offered: (setting, value) => `${setting}: ${value}`,
      list,
    },

    lesson: {
      heading: 'De oído',
      steps: (rounds) => [
        'Un tono sigue a tu ave. Baja cuando ella cae.',
        'Cuando se vuelva un zumbido grave, aletea. Si el zumbido sigue, aletea otra vez.',
        'Un pitido agudo avisa que viene un tubo. Una campanita, que ya pasaste.',
        `Prueba: aletea al oír el zumbido, ${rounds} veces. Así se mide tu reacción, para que el zumbido llegue justo a tiempo.`,
      ],
      start: 'Empezar',
      listen: 'Escucha.',
      tooEarly: 'Muy pronto.',
      round: (done, of) => `${done} de ${of}.`,
      stopped: 'Lección detenida.',
      noFlap: 'No aleteaste, así que la lección se detuvo.',
      result: (ms) =>
        `Reaccionas en ${ms} ms. El tono guía ya está activado, con el juego a media velocidad. Puedes cambiar ambas cosas en Ajustes.`,
    },

    playground: {
      toy: 'Juguete',
      tune: 'Ajustar',
      timeScale: 'Ritmo del tiempo',
      times: (scale) => `${number(Math.round(scale * 10) / 10)}×`,
      byKeyboard: (hint) => `${hint}. Las flechas mueven el puntero y Espacio pulsa.`,
      readout: (framesPerSecond, live) => `${framesPerSecond} fps · ${number(live)} en escena`,
      gravity: 'Gravedad',
      fireworks: {
        title: 'Cohetes',
        hint: 'Toca y lanza, mantén y guía',
        size: 'Chispas por cohete',
        drag: 'Fricción',
        holding: 'Mantener',
        holds: { attracts: 'atrae', repels: 'repele' },
        collisions: 'Colisiones',
        walls: 'Paredes',
      },
      springs: { title: 'Muelles', hint: 'Arrastra y lanza', stiffness: 'Rigidez' },
      balls: {
        title: 'Pelotas',
        hint: 'Toca y añade, arrastra y lanza',
        count: 'Cantidad',
        bounce: 'Rebote (restitución)',
        cells: 'Ver celdas hash',
      },
      time: { title: 'Tiempo', hint: 'Desliza de lado y mueve el tiempo' },
      light: {
        title: 'Luz',
        hint: 'Raspa la tarjeta',
        foil: '¡Raspa aquí!',
        mode: 'Modo de fusión',
        clip: 'Forma de recorte',
        clips: { none: 'ninguna', circle: 'círculo', rectangle: 'rectángulo', star: 'estrella' },
      },
    },
  };
};
