import type { Size } from '../engine/geometry.js';
import { TURN, wrap } from '../engine/maths.js';
import type { Art } from './art.js';
import { Atlas, FLASHED, FLIPPED, PLAIN } from './atlas.js';
import { Clock } from './clock.js';
import { frameAt, type Picture } from './pictures/picture.js';
import { standIn } from './pictures/stand-in.js';

const SHAKE_HALF_LIFE = 0.07;

/**
 * Draws on a game's canvas, in field pixels. The cheap way is `draw`: a baked bitmap copied to whole device
 * pixels with no transform.
 */
export class Painter {
  /** The field, which a game may turn upright on a narrow screen. */
  field: Size;
  /** The opacity of what is drawn next. It is 1 at the start of each frame. */
  alpha = 1;
  /** Whether the player has asked for less motion. It stills `shake`; views still their parallax. */
  reducedMotion = false;
  /** The roles that the author has given a picture. */
  readonly pictures = new Map<string, Picture>();
  readonly clock = new Clock();
  /** Counts the changes to what art looks like, so that a copy of it can tell when it is out of date. */
  revision = 0;
  readonly #standIns = new Map<Art, Art>();
  readonly #atlas = new Atlas();
  readonly #context: CanvasRenderingContext2D;
  #appliedAlpha = 1;
  #shake = 0;
  #offsetX = 0;
  #offsetY = 0;
  /** The game time at which the pictures' animations began. */
  #picturesBegan = 0;
  // How the next `draw` is to look.
  #angle = 0;
  #size = 1;
  #look = PLAIN;
  #age: number | undefined;

  constructor(canvas: HTMLCanvasElement, field: Size) {
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('No canvas is available.');
    this.#context = context;
    this.field = field;
  }

  /** Sets the canvas's size in device pixels, and drops all baked art. */
  resize(field: Size, width: number, height: number): void {
    Object.assign(this.#context.canvas, { width, height });
    this.field = field;
    this.#appliedAlpha = 1;
    this.#atlas.clear();
    this.#atlas.scale = Math.max(width / field.width, height / field.height);
  }

  /** Frees the bitmaps of art that is no longer needed or whose drawing has changed. */
  forget(art: Art): void {
    const stand = this.#standIns.get(art);
    if (stand) this.#atlas.forget(stand);
    this.#standIns.delete(art);
    this.#atlas.forget(art);
  }

  /** Gives a role the author's picture, or its own art back. */
  setPicture(role: string, picture?: Picture): void {
    this.revision++;
    for (const art of this.#standIns.keys()) if (art.role === role) this.forget(art);
    if (picture) {
      this.pictures.set(role, picture);
      this.#picturesBegan = this.clock.gameTime;
    } else this.pictures.delete(role);
  }

  /** The art as it shows: the author's picture for its role, or else itself. */
  shown(art: Art): Art {
    const picture = art.role && this.pictures.get(art.role);
    return picture ? standIn(art, picture, false) : art;
  }

  /** Shakes the picture by up to `strength` field pixels, dying away in a moment. */
  shake(strength: number): void {
    if (!this.reducedMotion) this.#shake = Math.max(this.#shake, strength);
  }

  /** Starts a frame that comes `seconds` of game time after the last. */
  begin(seconds: number, realSeconds = seconds): void {
    this.alpha = 1;
    this.clock.advance(seconds, realSeconds);
    this.#atlas.clock += seconds;
    this.#shake = seconds && this.#shake > 0.3 ? this.#shake * 0.5 ** (seconds / SHAKE_HALF_LIFE) : 0;
    this.#offsetX = (2 * Math.random() - 1) * this.#shake;
    this.#offsetY = (2 * Math.random() - 1) * this.#shake;
  }

  /** Turns the next `draw` clockwise, in radians. An angle that the art has not baked costs a transform. */
  turned(angle: number): this {
    this.#angle = angle;
    return this;
  }

  /** Enlarges the next `draw`. A size other than 1 costs a transform. */
  scaled(size: number): this {
    this.#size = size;
    return this;
  }

  /** Mirrors the next `draw`, left to right. */
  flipped(flipped = true): this {
    if (flipped) this.#look |= FLIPPED;
    return this;
  }

  /** Whitens the next `draw`, as when something is hit. */
  flashed(flashed = true): this {
    if (flashed) this.#look |= FLASHED;
    return this;
  }

  /** Starts an author's animation `seconds` before the next `draw`, for things such as explosions. */
  aged(seconds: number): this {
    this.#age = seconds;
    return this;
  }

  /** Draws art centred on (x, y), as in `painter.turned(angle).scaled(2).draw(ship, x, y)`. */
  draw(art: Art, x: number, y: number, variant = 0): void {
    const picture = art.role && this.pictures.get(art.role);
    // Opaque art stays behind its picture, which may have holes.
    if (!picture || art.opaque) this.#stamp(art, x, y, variant);
    if (picture) this.#stamp(this.#standIn(art, picture, false), x, y, this.#pictureFrame(art, picture));
    this.#angle = 0;
    this.#size = 1;
    this.#look = PLAIN;
    this.#age = undefined;
  }

  /** Repeats art across the field, with its top at `top`, scrolled `scroll` pixels to the left. */
  band(art: Art, scroll: number, top: number, variant = 0): void {
    const picture = art.role && this.pictures.get(art.role);
    if (!picture || art.opaque) this.#tile(art, scroll, top, variant);
    if (picture) this.#tile(this.#standIn(art, picture, true), scroll, top, this.#pictureFrame(art, picture));
  }

  /** Fills a rectangle, on whole device pixels. */
  rect(colour: string, left: number, top: number, width: number, height: number): void {
    const { scale } = this.#atlas;
    const context = this.#ready();
    const x = Math.round((left + this.#offsetX) * scale);
    const y = Math.round((top + this.#offsetY) * scale);
    context.fillStyle = colour;
    context.fillRect(x, y, Math.ceil(width * scale), Math.ceil(height * scale));
  }

  /** Draws with the raw context, in field pixels, for the few shapes that change every frame. */
  freehand(draw: (context: CanvasRenderingContext2D) => void): void {
    const { scale } = this.#atlas;
    const context = this.#ready();
    context.save();
    context.setTransform(scale, 0, 0, scale, this.#offsetX * scale, this.#offsetY * scale);
    draw(context);
    context.restore();
  }

  #standIn(art: Art, picture: Picture, banded: boolean): Art {
    let stand = this.#standIns.get(art);
    if (!stand) this.#standIns.set(art, (stand = standIn(art, picture, banded)));
    return stand;
  }

  /** A backdrop keeps still for a player who has asked for less motion. */
  #pictureFrame(art: Art, picture: Picture): number {
    const age = this.#age ?? this.clock.gameTime - this.#picturesBegan;
    return frameAt(picture, this.reducedMotion && art.fit === 'cover' ? 0 : age);
  }

  #stamp(art: Art, x: number, y: number, variant: number): void {
    const angle = this.#angle;
    const size = this.#size;
    const { scale } = this.#atlas;
    const { angles } = art;
    const context = this.#ready();
    const step = angles ? wrap(Math.round((angle / TURN) * angles), angles) : 0;
    const { image, width, height } = this.#atlas.sprite(art, variant, step, this.#look);
    const centreX = (x + this.#offsetX) * scale;
    const centreY = (y + this.#offsetY) * scale;
    const turn = angles ? 0 : angle;
    if (turn || size !== 1) {
      const cos = Math.cos(turn) * size;
      const sin = Math.sin(turn) * size;
      context.setTransform(cos, sin, -sin, cos, centreX, centreY);
      context.drawImage(image, -width / 2, -height / 2);
      context.resetTransform();
    } else {
      context.drawImage(image, Math.round(centreX - width / 2), Math.round(centreY - height / 2));
    }
  }

  #tile(art: Art, scroll: number, top: number, variant: number): void {
    const { scale } = this.#atlas;
    const context = this.#ready();
    const { image, width } = this.#atlas.sprite(art, variant, 0, PLAIN);
    const y = Math.round((top + this.#offsetY) * scale);
    const start = -wrap(Math.round((scroll - this.#offsetX) * scale), width);
    for (let x = start; x < context.canvas.width; x += width) context.drawImage(image, x, y);
  }

  #ready(): CanvasRenderingContext2D {
    if (this.alpha !== this.#appliedAlpha) {
      this.#appliedAlpha = this.alpha;
      this.#context.globalAlpha = Math.min(Math.max(this.alpha, 0), 1);
    }
    return this.#context;
  }
}
