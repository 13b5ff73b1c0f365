/** Every picture takes its colours from here. Grids name them by these letters; `.` is clear. */
export const COLOURS = {
  k: '#2b1b3d', // ink
  w: '#ffffff',
  c: '#fff3d1', // cream
  t: '#f0cf94', // sand
  T: '#d9a866',
  n: '#b0733f', // wood
  q: '#8f5833',
  N: '#744631',
  l: '#fff07a', // yellows and reds, light to dark
  y: '#ffd23f',
  d: '#f5a623',
  o: '#ff7a33',
  r: '#e8433f',
  R: '#a82a48',
  p: '#ff9db0',
  e: '#dcff85', // greens
  g: '#93de3f',
  G: '#55b536',
  h: '#2c8044',
  m: '#8fe3a4', // distant greens
  M: '#63cc92',
  v: '#45ad85',
  i: '#e2f7fb', // blues
  a: '#bde9f2',
  A: '#9fd5e8',
  z: '#88c1df',
  b: '#54b8f5',
  B: '#2f78d6',
  s: '#cfd6e6', // slates
  S: '#8e96b8',
  u: '#5d6190',
  U: '#43406e',
  f: '#cfc8af', // brass and copper
  j: '#cfb9c3',
  E: '#8ceee2', // lagoon
  C: '#3ccad8',
  D: '#27a3cf',
  Q: '#1b7596',
  F: '#fbc08c', // canyon
  H: '#ee9f7e',
  I: '#d47c6c',
  J: '#a8565a',
  L: '#cdd0f6', // far snow
  P: '#a9b0ea',
  O: '#8792d8',
  V: '#2f8783', // firs and night
  W: '#235a70',
  K: '#2d3b7c',
  X: '#1b2858',
  x: '#ecc8ff', // violets
  Z: '#bd84f5',
  Y: '#8250d0',
} as const;

export type Colour = keyof typeof COLOURS;
