/** Palettes to start from, by name. */
export const PALETTES: Readonly<Record<string, string>> = {
  Original: '',
  Roastery: '#00704a #f3e5d0',
  Cherry: '#e4002b #fff1e6',
  Ocean: '#0b57d0 #d9f0ff #ffb000',
  Candy: '#ff4f9a #ffe9f4 #7a3df0',
  Sunset: '#5b2a86 #ff9e6d #ffe156',
  Neon: '#00e5c0 #14103a #ff3d9a',
  Newsprint: '#222222 #f4f1ea',
};
