// This translation is model-made, and no native speaker has reviewed it.

import { figureOf } from '../../game/flight/flight.ts';
import type { Flight } from '../../game/save/save.ts';
import { duelWords } from './duel.ts';
import type { Catalogue } from './languages.ts';

const TO_UPDATE = 'de uma versão mais nova do Flappy Flock. Conecte-se e recarregue para atualizar.';
const PLAY_ON = 'Você pode continuar jogando e usar Exportar save em Ajustes.';

const REFUSALS = {
  'no-link': 'Não há link de bando nesse texto. Um link de bando contém “#flock=”.',
  'link-cut': 'Este link veio cortado. Peça que o mandem de novo, inteiro.',
  'link-altered': 'Este link foi alterado no caminho. Peça que o mandem de novo.',
  'link-newer': `Este link é ${TO_UPDATE}`,
  'mixed-links': 'Esse texto tem links de pistas diferentes. Cole os de uma pista por vez.',
  'text-too-long': 'Este link é longo demais: o limite é de {limit} caracteres.',
  'too-many-links': 'Esse texto tem links demais: o limite é {limit}.',
  'too-many-birds': 'Este link tem aves demais: o limite é {limit}.',
  'run-too-long': 'Este link tem um voo acima do limite de uma hora ou {limit} batidas de asa.',
  'course-name-too-long': 'Em um link, o nome da pista pode ter até {limit} caracteres.',
  'not-a-stage': 'Isto não é uma fase que o jogo consiga ler.',
  'stage-out-of-range': 'Esta fase tem um valor fora dos limites.',
  'too-many-gates': 'Esta fase tem portões demais: o limite é {limit}.',
  'too-many-pieces': 'Esta fase tem peças demais: o limite é {limit}.',
  'crowded-gate': 'Esta fase tem peças demais em um portão: o limite é {limit}, e menos para alguns tipos.',
  'no-such-stage': 'As fases da Jornada vão de 1 a {limit}.',
  'not-a-save': 'Isto não é um save do Flappy Flock. Escolha um arquivo criado com Exportar save.',
  'file-too-big': 'Este arquivo é grande demais para ser um save: o limite é de {limit} MB.',
  'save-cut': 'Este save está danificado: foi cortado ou alterado.',
  'save-incomplete': 'Este save está danificado: uma parte sumiu ou foi alterada.',
  'save-changed': 'Este save está danificado: um valor foi alterado.',
  'save-newer': `Este save é ${TO_UPDATE}`,
};

const MEDALS = { bronze: 'bronze', silver: 'prata', gold: 'ouro', platinum: 'platina' };

const BIRDS = {
  pip: { name: 'Pip', blurb: 'Asas pequenas, grandes planos.' },
  ruby: { name: 'Ruby', blurb: 'Sai cedinho, volta por último.' },
  jazz: { name: 'Jazz', blurb: 'Bate asas no contratempo.' },
  hoot: { name: 'Hoot', blurb: 'Não prega o olho há dias.' },
  waddles: { name: 'Waddles', blurb: 'Disseram que pinguim não voa.' },
  mango: { name: 'Mango', blurb: 'Ganha por um bico.' },
  ace: { name: 'Ace', blurb: 'Nunca voa sem os óculos.' },
  ember: { name: 'Ember', blurb: 'Cai, queima e renasce.' },
  penny: { name: 'Penny', blurb: 'Nunca perdeu uma carta.' },
  coco: { name: 'Coco', blurb: 'Nunca voa sem a boia.' },
  dusty: { name: 'Dusty', blurb: 'O bico mais rápido do Oeste.' },
  yodel: { name: 'Yodel', blurb: 'Ele mesmo tricotou o gorro.' },
  nova: { name: 'Nova', blurb: 'Caiu da aurora e guardou uma estrela.' },
};

const HINTS = {
  slide: 'Alguns canos deslizam',
  bounce: 'Cuidado com o quique',
  whirl: 'Os tufões puxam você',
  springs: 'Canos pendurados em molas',
  sparks: 'Passe entre as faíscas',
};

const KEY_ACTIONS = { flap: 'Bater asas', pause: 'Pausa', party: 'Festa' };

const KEY_NAMES: Partial<Record<string, string>> = {
  Space: 'Espaço',
  ArrowUp: 'Cima',
  ArrowDown: 'Baixo',
  ArrowLeft: 'Esquerda',
  ArrowRight: 'Direita',
  Enter: 'Enter',
  ShiftLeft: 'Shift esq.',
  ShiftRight: 'Shift dir.',
  ControlLeft: 'Ctrl esq.',
  ControlRight: 'Ctrl dir.',
  AltLeft: 'Alt esq.',
  AltRight: 'Alt dir.',
};

const PARTS = {
  gate: 'Portão',
  seed: 'Grão',
  slide: 'Vaivém',
  ball: 'Bola',
  updraft: 'Vento',
  whirlwind: 'Tufão',
  spring: 'Mola',
  pad: 'Lona',
  sparks: 'Faísca',
  lantern: 'Noite',
  hourglass: 'Lento',
};

const FIELDS = {
  x: 'Posição',
  y: 'Altura',
  opening: 'Vão',
  travel: 'Alcance',
  period: 'Ciclo',
  phase: 'Momento',
  lead: 'Momento',
  drift: 'Deriva',
  lift: 'Impulso',
  pull: 'Força',
  rise: 'Quique',
  count: 'Número',
  radius: 'Tamanho',
  gates: 'Duração',
  speed: 'Rapidez',
};

const RATINGS = { gentle: 'Suave', fair: 'Normal', tricky: 'Puxada', hard: 'Difícil', brutal: 'Brutal' };

export const portuguese: Catalogue = ({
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
      count(many, { one: `# ${many ? one : other}`, other: `# ${other}` });
  const birds = counted('ave');
  const gates = counted('portão', 'portões');
  const tries = counted('tentativa');
  const days = counted('dia');
  const crashes = (many: number): string => (many ? counted('tombo')(many) : 'sem tombos');
  const withCrashes = (many: number): string => (many ? `com ${crashes(many)}` : crashes(0));
  const percent = (value: number): string => `${value}%`;
  const atSpeed = (text: string, speed: number): string =>
    speed < 100 ? `${text} a ${percent(speed)}` : text;
  const scores = (first: Flight, second: Flight): string => `${figureOf(first)}–${figureOf(second)}`;
  const sentence = (text: string): string => text.replace(/[\p{L}\p{N}]$/u, '$&.');

  return {
    title: 'Flappy Flock',
    modes: { classic: 'Clássico', daily: 'Diário', daily20: 'Diário', journey: 'Jornada', rush: 'Turbo' },
    screens: {
      menu: 'Menu',
      party: 'Festa',
      flocks: 'Bandos',
      birds: 'Aves',
      records: 'Recordes',
      workshop: 'Oficina',
      playground: 'Parquinho',
      settings: 'Ajustes',
      results: 'Resumo',
    },
    play: 'Jogar',
    flap: 'Bater asas',
    pause: 'Pausa',
    resume: 'Continuar',
    best: (score) => `Recorde ${score}`,
    flight: {
      getReady: 'Prepare-se',
      paused: 'Pausado',
      howToFlap: { space: 'Espaço ou clique: bater asas', key: 'Sua tecla ou clique: bater asas' },
      ready: (notes) => [...notes, 'Tudo pronto. Bata as asas para começar.'].join(' '),
      lastScore: (score, isRecord) => `Último voo: ${score}.${isRecord ? ' Novo recorde!' : ''}`,
      blurbs: { daily: 'Cruze a linha de chegada', rush: 'O Turbo acelera e os canos se mexem' },
      holdToPause: 'Segure o acionador para pausar',
      newBird: 'Tem ovo chocando no Resumo!',
      progress: (score, rank) => `${score}. ${rank}`,
      speed: (value) => `Velocidade ${value}%`,
      caveats: { practice: 'Treino', otherDay: 'Não é o Diário de hoje' },
      rank: ({ place, of, tied }) => (tied ? `Empate no ${place}` : `Posição ${place} de ${of}`),
      rematch: (friend) => `Deixe uma marca para ${friend}`,
      ownGhost: 'Recorde',
    },
    notices: {
      heading: 'Avisos',
      loading: 'Carregando',
      ok: 'OK',
      retry: 'Repetir',
      linkIsLate: 'Seu link ainda está carregando.',
      screenFailed: 'Não foi possível abrir essa tela.',
      loadFailed: {
        network: 'Parte do jogo não carregou. Confira sua conexão.',
        disk: 'O jogo completo precisa de um servidor web, e isto é um arquivo.',
        slash: 'Falta uma barra no fim deste endereço. Use Repetir para incluí-la.',
      },
    },
    course: (name) => `Pista: ${name}`,
    bird: ({ name, speed }) => (name || 'Sem nome') + (speed < 100 ? ` (${speed}%)` : ''),
    sentence,
    warmUp,
    number,
    percent,
    back: 'Voltar',
    playAgain: 'De novo',
    reset: 'Reiniciar',
    medal: (medal) => `medalha de ${MEDALS[medal]}`,
    speed: (speed) => `Velocidade ${speed < 100 ? percent(speed) : 'normal'}`,
    install: 'Instalar',
    graze: 'Raspou!',
    keyName: (code) =>
      KEY_NAMES[code] ??
      code
        .replace(/^(Key|Digit)/, '')
        .replace('Numpad', 'Num')
        .replace(/([a-z])([A-Z\d])/g, '$1 $2'),
    refusal: ({ reason, limit }) => REFUSALS[reason].replace('{limit}', number(limit)),
    installByHand:
      'Para instalar: toque em Compartilhar no Safari e depois em Adicionar à Tela de Início. O app começa sem progresso: para levar o seu, use Exportar save nos Ajustes daqui e Importar save lá.',
    noDownloads:
      'O navegador deste app talvez não salve arquivos. Se nenhum chegou, abra o jogo no seu navegador de sempre.',
    scanningIsOn:
      'A varredura foi ligada porque um acionador ficou pressionado. Dá para desligar em Ajustes.',

    storage: {
      trouble: {
        unanswered:
          'O progresso ainda não está sendo salvo: o armazenamento não responde. O jogo continua tentando.',
        full: `O progresso não está sendo salvo: o armazenamento está cheio. ${PLAY_ON}`,
        blocked: `O progresso não está sendo salvo: o armazenamento está bloqueado. ${PLAY_ON}`,
      },
      damaged:
        'Uma parte danificada do seu save foi posta de lado. Se tiver uma cópia exportada, importe-a em Ajustes.',
      newer: `Há aqui um save ${TO_UPDATE}`,
    },

    today: {
      isNew: 'Novo',
      waiting: 'O Diário de hoje espera por você',
      flown: 'Você já voou o Diário de hoje',
      newBird: 'Uma ave nova espera por você',
    },

    results: {
      headlines: {
        cleared: 'Conseguiu!',
        record: 'Recorde!',
        bronze: 'Bronze!',
        silver: 'Prata!',
        gold: 'Ouro!',
        platinum: 'Platina!',
        tied: 'Igualou!',
        close: 'Foi quase',
        ground: 'Ploft!',
        pipe: 'Pof!',
      },
      gates: (score) => `${gates(score)}!`,
      scored: (score) => `Pontos: ${score}`,
      toBronze: (many) => `${many} para o bronze`,
      clearedIn: (many) => `Concluído em ${tries(many)}`,
      dailyTry: (tried) => `Tentativa ${tried}`,
      newBirds: (many) => count(many, { one: 'Ave nova!', other: '# aves novas!' }),
      unlocked: (ids) => `Você liberou ${list(ids.map((id) => BIRDS[id].name))}`,
      fly: (id) => `Usar ${BIRDS[id].name}`,
      tooFast: 'Rápido demais?',
      offers: { slower: 'Mais devagar', journey: 'Ir à fase 1' },
      spoken: (heading, facts) => [heading, ...facts].map(sentence).join(' '),
      practice: 'Treino',
      rewind: 'Rebobinar',
      realRun: 'Voo real',
      today: 'Hoje',
      watchRest: 'Ver resto',
    },

    windUps: {
      name: 'Pássaros de corda ainda no ar',
      solo: 'Solo',
      outflew: (many, of) => ({
        before: 'Você superou',
        big: many < of ? `${many} de ${of}` : `todos os ${of}!`,
      }),
      introduction: (many) => `Supere ${many} pássaros de corda inofensivos`,
      gotAway: 'Os pássaros de corda fugiram',
      lastFlying: 'Só sobrou você!',
      bestPlace: (of) => `Melhor posição entre ${of}`,
    },

    duel: {
      dare: (name, flight, isUnbeatable) => ({
        before: `${isUnbeatable ? 'Empate com' : 'Supere'} ${name}`,
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      ...duelWords({
        standings: (name) => ({
          behind: `${name} lidera`,
          level: `Você empatou com ${name}`,
          ahead: `Você lidera contra ${name}`,
          won: `Você venceu ${name}`,
        }),
        scores,
        crashes,
        trailing: (name) => ({ player: 'Você: ', friend: `${name}: ` }),
        tally: ({ won, lost, tied }) => `Placar ${won}–${lost}${tied ? ` (=${tied})` : ''}`,
        rounds: { unsent: 'Falta enviar', otherSpeed: 'Outra velocidade' },
      }),
      alone: (flight) => ({
        before: 'Seu voo',
        big: flight.crashes === undefined ? gates(flight.score) : crashes(flight.crashes),
      }),
      namesake: (name) => `${name} (xará)`,
      yours: (flight) => `Seu recorde aqui: ${figureOf(flight)}`,
      passed: (name) => `Tchau, ${name}!`,
      sendBack: 'Dar o troco',
      rematch: 'Revanche',
      shareWith: (name) => `Compartilhe com ${name}`,
    },

    rush: { faster: 'Mais rápido!', moving: 'Canos móveis!' },

    journey: {
      lands: { town: 'Cidade', coast: 'Litoral', desert: 'Deserto', peaks: 'Picos', aurora: 'Aurora' },
      stages: {
        'first-flight': { title: 'Primeiro voo', hint: 'Um tombo só custa um portão' },
        breadcrumbs: { title: 'Migalhas', hint: 'Siga os grãos' },
        elevators: { title: 'Elevadores', hint: HINTS.slide },
        'rush-hour': { title: 'Hora do rush', hint: 'Pegue a onda' },
        'beach-ball': { title: 'Bolada', hint: HINTS.bounce },
        limbo: { title: 'Limbo', hint: 'Passe por baixo' },
        rally: { title: 'Bate-bola', hint: 'Uma quica na outra' },
        'high-tide': { title: 'Maré alta', hint: 'Tudo flutua' },
        'warm-air': { title: 'Ar quente', hint: 'A areia que sobe levanta você' },
        'sinking-sands': { title: 'Sumidouro', hint: 'A areia que cai afunda você' },
        whirligig: { title: 'Cata-vento', hint: HINTS.whirl },
        sandstorm: { title: 'Vendaval', hint: 'Leia o vento' },
        bungee: { title: 'Bungee jump', hint: HINTS.springs },
        trampoline: { title: 'Trampolim', hint: 'As lonas jogam você para cima' },
        switchback: { title: 'Zigue-zague', hint: 'Quique e mergulhe' },
        avalanche: { title: 'Avalanche', hint: 'A montanha toda se mexe' },
        halo: { title: 'Halo', hint: HINTS.sparks },
        lamplight: { title: 'Lampião', hint: 'Confie no seu lampião' },
        'slow-sand': { title: 'Areia lenta', hint: 'A ampulheta freia o tempo' },
        homecoming: { title: 'Volta ao lar', hint: 'Tudo o que você aprendeu' },
      },
      titled: (place, title) => `${place}. ${title}`,
      notReached: 'Ainda não alcançada: não vale nada',
      earnsNothing: 'Não vale penas',
      crashes,
      seeds: (taken, of) => `${taken}/${of}`,
      afterCrash: (many, advice) => `${crashes(many)}. ${advice}. Bata as asas para continuar.`,
      outcome: (many) => (many ? 'Conseguiu!' : 'Perfeito!'),
      feathers: (taken, of, many) => ({
        finish: 'Chegada',
        seeds: `Grãos ${taken}/${of}`,
        clean: many ? crashes(many) : 'Sem tombos',
      }),
      feathersHeld: counted('pena'),
      restart: 'Recomeçar',
      next: 'Próxima',
      map: 'Mapa',
    },

    map: {
      stop: (place, title, feathers) => `Fase ${place}: ${title}. ${feathers} de 3 penas`,
      lockedStop: (place, title) => `Fase ${place}: ${title}. Bloqueada`,
      egg: 'Um ovo, ainda por chocar',
      total: (feathers, of) => `${feathers} de ${of} penas`,
      finale: 'Final',
      homeward: 'Indo para casa…',
      home: 'Em casa!',
      everyFeather: 'Você achou todas as penas!',
      feathersLeft: 'Ainda há penas por aí',
    },

    workshop: {
      newStage: 'Nova fase',
      newTitle: (place) => `Minha fase ${place}`,
      shelves: { drafts: 'Suas fases', received: 'Recebidas', finished: 'Da Jornada' },
      remix: 'Remix',
      remixOf: (title) => `Remix de ${title}`,
      removeStage: (title) => `Remover ${title}`,
      removed: (title) => `Você removeu ${title}.`,
      parts: PARTS,
      fields: FIELDS,
      add: 'Incluir',
      remove: 'Remover',
      undo: 'Desfazer',
      redo: 'Refazer',
      done: 'Pronto',
      edit: 'Editar',
      try: 'Testar',
      tryFrom: (gate) => `Testar do portão ${gate}`,
      flyToSend: 'Voar e enviar',
      send: 'Enviar',
      finishToSend: 'Chegue ao fim para enviar',
      picture: 'Fase',
      scroll: 'Rolar',
      setting: 'Ajuste',
      firstHint: 'Arraste um cano ou inclua algo',
      keys: '◄ ► escolhem. Cima e baixo movem. Com Shift, as setas deslizam e mudam o tamanho. Delete remove.',
      atGate: (gate, of) => `Portão ${gate} de ${of}`,
      pieceAt: (part, gate) => `${PARTS[part]} no portão ${gate}`,
      spoken: (what, field, value) => `${what}. ${FIELDS[field]} ${value}.`,
      noRoom: 'Isso não cabe neste portão',
      checking: 'Conferindo…',
      passable: (rating) => `✓ Possível${rating ? ` · ${RATINGS[rating]}` : ''}`,
      noWay: (gate) => `Sem passagem no portão ${gate}`,
      noRestart: (gate) => `Sem recomeço no portão ${gate}`,
      details: (title) => `${title}: título e cenário`,
      title: 'Título',
      land: 'Cenário',
      gatesUsed: (many, most) => `Portões ${many}/${most}`,
      piecesUsed: (many, most) => `Peças ${many}/${most}`,
      text: 'Texto',
    },

    coach: {
      early: 'Muito cedo',
      late: 'Muito tarde',
      missing: 'Faltou um toque',
      extra: 'Sobrou um toque',
      high: 'Muito alto',
      low: 'Muito baixo',
    },

    replay: { heading: 'Replay', position: 'Posição', slow: 'Lento', fast: 'Rápido' },

    daily: {
      intro: (many) => `${gates(many)}, iguais para todos. Vence quem cai menos.`,
      twists: {
        'sliding-doors': { title: 'Sobe e desce', hint: HINTS.slide },
        'beach-day': { title: 'Dia de praia', hint: HINTS.bounce },
        thermals: { title: 'Térmicas', hint: 'A areia mostra o vento' },
        'bounce-house': { title: 'Pula-pula', hint: HINTS.springs },
        fireflies: { title: 'Vaga-lumes', hint: HINTS.sparks },
        'dust-devils': { title: 'Tufões', hint: HINTS.whirl },
        'slow-sunday': { title: 'Domingão', hint: 'Trechos lentos e trechos escuros' },
      },
      titled: (place, twist) => `Diário ${place}: ${twist}`,
      score: (many) => (many ? crashes(many) : 'Coroa!'),
      finished: (many, speed) => atSpeed(`concluído ${withCrashes(many)}`, speed),
      firstFinishStands: 'Vale a primeira chegada',
      scoreStays: (many) => `Sua marca segue em ${many}`,
      nextIn: (minutes) => `Outro em ${Math.floor(minutes / 60)}h\u00a0${minutes % 60}min`,
      days,
      today: (how) => `Hoje: ${how}`,
      streak: (many) => `Sequência: ${days(many)}`,
      noStreak: 'Tentar já inicia a sequência',
      longest: (many) => `Maior: ${days(many)}`,
      cleared: (many, speed) => atSpeed(`concluído em ${tries(many)}`, speed),
      reached: (gate, of, speed) => atSpeed(`até o portão ${gate} de ${of}`, speed),
      notFlown: 'ainda sem voo',
      day: (date, how, inStreak) => `${day(date)}: ${how}${inStreak ? ', com voo no próprio dia' : ''}`,
      month,
      weekday,
      firstWeekday,
      previousMonth: 'Mês anterior',
      nextMonth: 'Próximo mês',
    },

    flocks: {
      flock: 'Bando',
      daily: (date) => `Diário, ${day(date)}`,
      standings: 'Ranking',
      date: shortDay,
      people: (names, more) => list(more ? [...names, `mais ${more}`] : names) || 'Só você',
      marks: { unflown: 'Novo', behind: 'Perdendo', level: '', ahead: '' },
      you: 'Você',
      whose: { own: ' (você)', namesake: ' (por link)', friend: '' },
      place: (place) => `${place}.`,
      onlyBestFly: (most) => `As ${most} melhores aves voam com você, mas sua posição conta entre todas.`,
      skipped: (why) => `Outro link desse texto não abriu. ${why}`,
      moreBirds: 'Mais aves',
      edit: 'Editar',
      done: 'Pronto',
      removeBird: (name) => `Remover ${name}`,
      removeFlock: 'Remover bando',
      undoRemoval: (name) => `Recuperar ${name}`,
      empty: 'Não há ninguém neste bando.',
      removedFlock: 'Bando removido.',
      undo: 'Desfazer',
      someRemoved: (many) => `Você removeu ${birds(many)}: dá para desfazer em Editar.`,
      paste: 'Cole o link de um amigo',
      linkBox: 'Link de bando',
      open: 'Abrir link',
      pasteFirst: 'Primeiro cole um link de bando na caixa.',
      yours: 'Seus bandos',
      none: 'Nenhum ainda. Voe e toque em Enviar no Resumo para criar um.',
      older: 'Bandos antigos',
    },

    share: {
      heading: 'Enviar',
      message: (name, flight, title, isUnbeatable) => {
        const feat =
          flight.crashes === undefined
            ? `passou por ${gates(flight.score)}`
            : `concluiu “${title}” ${withCrashes(flight.crashes)}`;
        return `${name} ${feat} no Flappy Flock. Consegue ${isUnbeatable ? 'igualar' : 'superar'}?`;
      },
      reply: (name, friend, flight, theirs) =>
        `${name} venceu ${friend} por ${scores(flight, theirs)}${flight.crashes === undefined ? '' : ' em tombos'} no Flappy Flock. Sua vez!`,
      dailyHeading: (title) => `Flappy Flock ${title}`,
      dailyScore: (name, many, streak) =>
        `${name}: ${crashes(many)}${many ? '' : ' 👑'}${streak ? ` · 🔥 sequência de ${days(streak)}` : ''}`,
      send: 'Compartilhar',
      more: 'Mais',
      link: 'Link',
      qrCode: 'Código QR do link',
      copy: 'Copiar link',
      picture: 'Foto',
      pictureSaved: 'Foto salva.',
      delivery: {
        sent: 'Enviado.',
        cancelled: 'Não enviado.',
        copied: 'Link copiado. Cole numa conversa.',
        failed: 'O navegador não copiou. O link está selecionado: copie-o dali.',
      },
      isBestRun: 'Este é seu melhor voo nesta pista.',
      holds: (many) => `Este link leva ${birds(many)}.`,
      leftOut: (many) => `Faltou espaço para ${birds(many)}: ele leva a sua e as melhores que cabem.`,
      long: 'Este voo gera um link longo, que alguns chats podem cortar.',
      firstHour: 'Um link só leva a primeira hora de um voo.',
      codeHolds: {
        bird: 'O bando não cabe no código QR, que só leva uma ave.',
        course: 'O voo não cabe no código QR, que só leva a pista.',
        game: 'O link não cabe no código QR, que só abre o jogo.',
      },
    },

    names: {
      invent: 'Inventar',
      moods: [
        'Audaz',
        'Veloz',
        'Feliz',
        'Alegre',
        'Valente',
        'Radiante',
        'Ágil',
        'Sapeca',
        'Genial',
        'Sagaz',
      ],
      species: ['Sabiá', 'Pardal', 'Arara', 'Dodô', 'Kiwi', 'Tucano', 'Gaivota', 'Corvo', 'Coruja', 'Ema'],
      invented: (mood, species) => `${species} ${mood}`,
    },

    party: {
      players: 'Jogadores',
      player: (seat) => `Jogador ${seat}`,
      tag: (seat) => `J${seat}`,
      key: (name) => `tecla ${name}`,
      zone: (seat, key) => (key ? `J${seat}: ${key}` : `J${seat}`),
      wins: counted('vitória'),
      rules: (wins, byTouch) =>
        `${byTouch ? 'Toque acima da sua cor' : 'Aperte sua tecla'} para bater asas, ou use um controle. Quem vai mais longe ganha a rodada. Vence quem ganhar ${wins}.`,
      switchIsFirst: 'O acionador controla o Jogador 1.',
      tie: 'Empate!',
      winsRound: (seat) => `Ponto do Jogador\u00a0${seat}!`,
      winsMatch: (seat) => `Vitória do Jogador\u00a0${seat}!`,
      again: 'Repetir',
      next: 'Nova rodada',
    },

    birds: {
      each: BIRDS,
      goal: (feat, needs, has) =>
        ({
          score: `Faça ${needs} pontos`,
          streak: `${needs} Diários seguidos`,
          grazes: `Raspe em ${needs} canos`,
          friendsBeaten: 'Vença um amigo',
          stages: `Conclua ${needs} fases`,
        })[feat] + (has ? `: ${has} até agora` : ''),
      chosen: (id) => `${BIRDS[id].name}: ${BIRDS[id].blurb}`,
      lock: 'Bloqueada',
    },

    records: {
      best: (speed) => `Recorde a ${percent(speed)}`,
      daysFinished: 'Dias concluídos',
      crowns: 'Coroas',
      longDailies: (many) => `Diários de ${gates(many)}`,
      stages: 'Fases concluídas',
      feathers: 'Penas',
      daysCleared: 'Dias superados',
      longestStreak: 'Maior sequência',
      recent: (recent) => `Últimas pontuações: ${list(recent.map(number))}`,
      lastRuns: (runs) => count(runs, { one: 'Último voo', other: 'Últimos # voos' }),
      allTime: 'Geral',
      bestFixed: 'Recorde em pista fixa',
      grazes: 'Canos raspados',
      friendsBeaten: 'Vitórias sobre amigos',
    },

    settings: {
      each: {
        name: 'Seu nome',
        language: 'Idioma',
        look: 'Ave',
        muted: 'Mudo',
        effectsVolume: 'Volume dos efeitos',
        guide: 'Tom guia',
        guideVolume: 'Volume do guia',
        reactionMs: 'Reação',
        speed: 'Velocidade',
        haptics: 'Vibração',
        reducedMotion: 'Menos movimento',
        highContrast: 'Alto contraste',
        windUps: 'Pássaros de corda',
        scanning: 'Varredura com acionador',
        scanMs: 'Passo da varredura',
        partyPlayers: 'Jogadores na Festa',
        keys: 'Teclas',
      },
      sections: { player: 'Jogador', sound: 'Som', comfort: 'Conforto', keys: 'Teclas', save: 'Save' },
      options: { system: 'Sistema', on: 'Sim', off: 'Não' },
      seconds: (ms) => `${number(ms / 1000)} s`,
      milliseconds: (ms) => `${ms} ms`,
      slowerRuns: 'Voos mais lentos têm seus próprios recordes.',
      noSound: 'Este navegador não consegue tocar o som do jogo.',
      lesson: 'Aprenda a voar de ouvido',
      resetReaction: 'Redefinir reação',
      aboutScanning:
        'Segurar uma tecla de bater asas ou um acionador por 3 s no menu também liga a varredura.',
      keyActions: KEY_ACTIONS,
      key: (action, place, name) => `${KEY_ACTIONS[action]}, tecla ${place}: ${name}`,
      pressAKey: 'Aperte uma tecla',
      resetKeys: 'Redefinir teclas',
      keyReserved: (name) =>
        `O navegador ou os menus precisam ${name ? `da tecla ${name}` : 'dessa tecla'}. Escolha outra.`,
      keyTaken: (name, by) =>
        `${name} já é uma tecla de ${KEY_ACTIONS[by]}. Troque essa primeiro ou escolha outra.`,
      exportSave: 'Exportar save',
      importSave: 'Importar save',
      exportedInPart: 'O armazenamento não foi lido, então esse arquivo só tem o que você fez nesta visita.',
      done: 'Pronto',
      unreadable: 'Não foi possível ler esse arquivo.',
      imported: 'Save importado e combinado com seus recordes.',
      offer: 'Ele também traz outros ajustes. Marque os que quiser usar aqui.',
      offered: (setting, value) => `${setting}: ${value}`,
      list,
    },

    lesson: {
      heading: 'De ouvido',
      steps: (rounds) => [
        'Um tom segue sua ave. Ele desce quando ela cai.',
        'Quando virar um zumbido grave, bata as asas. Se o zumbido continuar, bata de novo.',
        'Um bipe agudo avisa que vem cano. Um sininho, que você passou.',
        `Experimente: bata as asas no zumbido, ${rounds} vezes. Isso mede sua reação, para o zumbido vir na hora certa.`,
      ],
      start: 'Começar',
      listen: 'Escute.',
      tooEarly: 'Muito cedo.',
      round: (done, of) => `${done} de ${of}.`,
      stopped: 'A aula parou.',
      noFlap: 'Você não bateu as asas, então a aula parou.',
      result: (ms) =>
        `Você reage em ${ms} ms. O tom guia está ligado, com o jogo na metade da velocidade. Dá para mudar os dois em Ajustes.`,
    },

    playground: {
      toy: 'Brinquedo',
      tune: 'Ajustar',
      timeScale: 'Ritmo do tempo',
      times: (scale) => `${number(Math.round(scale * 10) / 10)}×`,
      byKeyboard: (hint) => `${hint}. As setas movem o ponteiro e Espaço aperta.`,
      readout: (framesPerSecond, live) => `${framesPerSecond} fps · ${number(live)} em cena`,
      gravity: 'Gravidade',
      fireworks: {
        title: 'Fogos',
        hint: 'Toque e lance, segure e guie',
        size: 'Faíscas por estouro',
        drag: 'Atrito',
        holding: 'Segurar',
        holds: { attracts: 'atrai', repels: 'repele' },
        collisions: 'Colisões',
        walls: 'Paredes',
      },
      springs: { title: 'Molas', hint: 'Arraste e arremesse', stiffness: 'Rigidez' },
      balls: {
        title: 'Bolinhas',
        hint: 'Toque e crie, arraste e jogue',
        count: 'Quantidade',
        bounce: 'Quique (restituição)',
        cells: 'Ver células hash',
      },
      time: { title: 'Tempo', hint: 'Arraste de lado e mova o tempo' },
      light: {
        title: 'Luz',
        hint: 'Raspe o cartão',
        foil: 'Raspe aqui!',
        mode: 'Modo de mesclagem',
        clip: 'Forma do recorte',
        clips: { none: 'nenhuma', circle: 'círculo', rectangle: 'retângulo', star: 'estrela' },
      },
    },
  };
};
