// Chooses which of a page's colours goes where in one of a game's schemes.
import { clamp, lerp } from '../../engine/maths.js';
import type { Scheme } from '../art.js';
import type { FieldPart } from '../theme.js';
import { type Colour, contrast, fromHex, hueGap, hueLean, standingOut, toHex } from './colour.js';
import { atLightness, GREY, type Tone } from './tone.js';

/** What a page asks for: its palette, and single parts over that. */
export interface Wishes extends Partial<Record<FieldPart, Colour>> {
  readonly palette: readonly Colour[];
}

/** A part without a tone keeps its own colours. */
export type Tones = Record<FieldPart, Tone | undefined>;

/** The furthest that a backdrop's lightness goes towards a palette colour's. Any more, and night would be day. */
const LIGHTNESS_PULL = 0.07;
/** The most degrees by which later schemes' hues stray, so that stages still differ. */
const STAGE_DRIFT = 16;
/** The `hueGap` below which two colours pass for one. It is 40 degrees. */
const SAME_HUE = 0.34;
const VIVID = 0.13;

function mainOf(colours: readonly string[]): Colour {
  return fromHex(colours[0] ?? '#888');
}

export function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best && cost(best) <= cost(item) ? best : item),
    undefined,
  );
}

/** A palette colour as a backdrop in the place of `own`: about as light, and no louder. */
function backdropFrom(source: Colour, own: Colour, first: Colour): Colour {
  const pull = clamp(source.lightness - own.lightness, -LIGHTNESS_PULL, LIGHTNESS_PULL);
  const { lightness, hue } = atLightness(source, clamp(own.lightness + pull, 0.14, 0.96));
  // A tint is paler than its source, and a shade of a pale colour is deeper.
  const chroma = source.chroma * clamp(1 + 2.5 * (source.lightness - lightness), 0.35, 2.2);
  return {
    lightness,
    chroma: Math.min(chroma, 1.1 * own.chroma + 0.015),
    hue: hue + STAGE_DRIFT * hueLean(first, own),
  };
}

/** A part's own property shows exactly in the first scheme. Later ones keep some of their difference from that. */
function backdropAs(wish: Colour, own: Colour, first: Colour): Colour {
  const step = own.lightness - first.lightness;
  const room = step > 0 ? 1 - wish.lightness : wish.lightness;
  const { lightness, chroma, hue } = atLightness(wish, wish.lightness + 0.7 * step * room);
  return { lightness, chroma, hue: hue + STAGE_DRIFT * hueLean(first, own) };
}

/** A colour that is told from `rival` at a glance: one of the palette's if it has any, else the opposite hue. */
export function accentOf(palette: readonly Colour[], rival: Colour): Colour | undefined {
  const distinct = palette.find(
    (colour) => colour.chroma > GREY && (rival.chroma < 2.5 * GREY || hueGap(colour, rival) > SAME_HUE),
  );
  if (distinct) return distinct;
  return rival.chroma > GREY ? { ...rival, hue: rival.hue + 180 } : undefined;
}

function playerFrom(palette: readonly Colour[], own: Colour, obstacle: Colour): Colour | undefined {
  // A white or grey player goes with any palette.
  const accent = own.chroma > GREY ? accentOf(palette, obstacle) : undefined;
  if (!accent) return undefined;
  const lightness = lerp(own.lightness, accent.lightness, 0.35);
  return { ...atLightness(accent, lightness), chroma: Math.max(accent.chroma, Math.min(own.chroma, VIVID)) };
}

/** The first of `choices` that stands out on `behind`, or else the very first, made to. */
export function firstStandingOut(
  choices: readonly Colour[],
  behind: string,
  wanted: number,
): Colour | undefined {
  const [first] = choices;
  const ready = choices.find((colour) => contrast(toHex(colour), behind) >= wanted);
  return ready ?? (first && standingOut(first, behind, wanted));
}

export function tonesOf(scheme: Scheme, firstScheme: Scheme, wishes: Wishes): Tones {
  const { palette } = wishes;
  const brand = palette.slice(0, 2);
  const tone = (from: Colour, to: Colour | undefined): Tone | undefined => to && { from, to };
  const backdrop = (part: 'sky' | 'ground', source: Colour | undefined): Tone | undefined => {
    const [own, first] = [mainOf(scheme[part] ?? []), mainOf(firstScheme[part] ?? [])];
    const wish = wishes[part];
    return tone(own, wish ? backdropAs(wish, own, first) : source && backdropFrom(source, own, first));
  };
  const [ownSky, ownObstacle, ownPlayer] = [
    mainOf(scheme.sky),
    mainOf(scheme.obstacle),
    mainOf(scheme.player),
  ];
  const sky = backdrop(
    'sky',
    least(brand, ({ lightness }) => Math.abs(lightness - ownSky.lightness)),
  );
  const wanted = clamp(contrast(toHex(ownObstacle), toHex(ownSky)), 3, 4.5);
  const choices = sky && !brand.length ? [ownObstacle] : brand;
  const obstacle = tone(
    ownObstacle,
    wishes.obstacle ?? firstStandingOut(choices, toHex(sky?.to ?? ownSky), wanted),
  );
  const player =
    wishes.player ?? palette[2] ?? (obstacle && brand[0] && playerFrom(brand, ownPlayer, obstacle.to));
  return {
    sky,
    ground: scheme.ground ? backdrop('ground', brand[0]) : (tone(ownObstacle, wishes.ground) ?? obstacle),
    obstacle,
    player: tone(ownPlayer, player),
  };
}
