declare module 'gifuct-js/lib/lzw.js' {
  export function lzw(minCodeSize: number, data: Uint8Array, pixelCount: number): number[];
}
