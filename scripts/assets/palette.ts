/** Every picture takes its colours from here. Grids name them by these letters; `.` is clear. */
export const COLOURS = {
  k: '#2b1b3d', // ink
  w: '#ffffff',
  c: '#fff3d1', // cream
  t: '#f0cf94', // sand
  T: '#d9a866',
  n: '#b0733f', // wood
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
} as const;

export type Colour = keyof typeof COLOURS;
