import { clamp, wrap } from '../../engine/maths.js';
import { type Colour, hueLean } from './colour.js';

/** Moves a part's main colour onto a new one, and the part's other colours along with it. */
export interface Tone {
  readonly from: Colour;
  readonly to: Colour;
}

/** Below this chroma a colour is a grey, whose hue means nothing. */
export const GREY = 0.02;
/** The most degrees by which a part's other hues stray from its main one. */
const HUE_SPREAD = 20;
const YELLOW = { hue: 100, reach: 35 };

/** The colour at another lightness. Yellow turns towards orange as it darkens, since it would otherwise turn olive. */
export function atLightness(colour: Colour, lightness: number): Colour {
  const yellowness = Math.max(0, 1 - Math.abs(wrap(colour.hue, 360) - YELLOW.hue) / YELLOW.reach);
  const darkening = clamp(colour.lightness - lightness, 0, 0.4);
  return { ...colour, lightness, hue: colour.hue - 90 * yellowness * darkening };
}

function toned({ from, to }: Tone, colour: Colour, lightness: number): Colour {
  const moved = atLightness(to, lightness);
  const vividness = Math.min((colour.chroma + GREY) / (from.chroma + GREY), 1.5);
  return { lightness, chroma: to.chroma * vividness, hue: moved.hue + HUE_SPREAD * hueLean(from, colour) };
}

/** A figure's colour. Black and white stay where they are, so that eyes and outlines do. */
export function figureColour(tone: Tone, colour: Colour): Colour {
  const [from, to] = [tone.from.lightness, tone.to.lightness];
  const { lightness } = colour;
  return toned(
    tone,
    colour,
    lightness > from ? to + ((1 - to) * (lightness - from)) / (1 - from) : to * (from ? lightness / from : 1),
  );
}

/** A backdrop's colour. Its detail never grows stronger, and is turned over where it would have no room. */
export function backdropColour(tone: Tone, colour: Colour): Colour {
  const [from, to] = [tone.from.lightness, tone.to.lightness];
  const step = colour.lightness - from;
  const turnsOver = (from < 0.5 && to > 0.8) || (from > 0.5 && to < 0.2);
  const slope = turnsOver ? -0.5 : Math.min(1, step > 0 ? (1 - to) / (1 - from) : to / (from || 1));
  return toned(tone, colour, to + step * slope);
}
