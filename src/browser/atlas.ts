import type { Size } from '../engine/geometry.js';
import { TURN } from '../engine/maths.js';
import type { Art, Pen } from './art.js';

/** Looks in which art is baked, which combine with `|`. */
export const PLAIN = 0;
export const FLIPPED = 1;
export const FLASHED = 2;
const LOOKS = 4;
/** The device pixels that art with `manyVariants` may hold, besides the variant that is being drawn. */
const MOST_VARIANT_PIXELS = 2e6;
/** The area of art, in field pixels, that is kept whether it is drawn or not. It is 29 MB at a scale of 2. */
const MOST_KEPT_AREA = 1.8e6;
/** Seconds since its last drawing, after which a sprite gives way to new ones. */
const IDLE = 5;

/** One variant of art in device pixels. It keeps its own size, since asking the image is a call into the browser. */
export interface Sprite extends Size {
  readonly image: ImageBitmap | HTMLCanvasElement;
}

/** Draws one variant of art at `scale` device pixels for each field pixel. */
export function bake(art: Art, scale: number, variant: number, angle: number, look: number): Sprite {
  const cos = Math.abs(Math.cos(angle));
  const sin = Math.abs(Math.sin(angle));
  const width = Math.ceil((art.width * cos + art.height * sin) * scale);
  const height = Math.ceil((art.width * sin + art.height * cos) * scale);
  const paint = (pen: Pen | null): void => {
    if (!pen) throw new Error('No canvas is available.');
    pen.save();
    pen.translate(width / 2, height / 2);
    pen.rotate(angle);
    // Unturned art is stretched to whole pixels, so that opaque art and tiles leave no seam.
    const scaleX = angle ? scale : width / art.width;
    pen.scale(look & FLIPPED ? -scaleX : scaleX, angle ? scale : height / art.height);
    art.paint(pen, variant);
    if (look & FLASHED) {
      pen.restore();
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = '#fffb';
      pen.fillRect(0, 0, width, height);
    }
  };
  if (art.opaque) {
    // Chromium copies from an opaque canvas element, but blends from an opaque OffscreenCanvas or its bitmap.
    const image = Object.assign(document.createElement('canvas'), { width, height });
    paint(image.getContext('2d', { alpha: false }));
    return { image, width, height };
  }
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d'));
  return { image: canvas.transferToImageBitmap(), width, height };
}

interface Kept extends Sprite {
  drawnAt: number;
}

/** The sprites baked so far, all at one resolution. */
export class Atlas {
  /** Device pixels for each field pixel. */
  scale = 1;
  /** Seconds, by which idle sprites are told from those in use. */
  clock = 0;
  readonly #sprites = new Map<Art, Map<number, Kept>>();
  #pixels = 0;

  /** `step` counts the art's baked angles. */
  sprite(art: Art, variant: number, step: number, look: number): Sprite {
    let baked = this.#sprites.get(art);
    if (!baked) this.#sprites.set(art, (baked = new Map<number, Kept>()));
    const angles = art.angles ?? 1;
    const key = (variant * angles + step) * LOOKS + look;
    let sprite = baked.get(key);
    if (!sprite) {
      if (art.manyVariants && baked.size * art.width * art.height * this.scale ** 2 > MOST_VARIANT_PIXELS) {
        this.#free(baked, Infinity);
      }
      sprite = { ...bake(art, this.scale, variant, (step * TURN) / angles, look), drawnAt: this.clock };
      baked.set(key, sprite);
      this.#pixels += sprite.width * sprite.height;
      if (this.#pixels > MOST_KEPT_AREA * Math.max(this.scale, 2) ** 2) {
        for (const sprites of this.#sprites.values()) this.#free(sprites, this.clock - IDLE);
      }
    }
    sprite.drawnAt = this.clock;
    return sprite;
  }

  /** Frees one art's sprites. They are baked again if it is drawn again. */
  forget(art: Art): void {
    const baked = this.#sprites.get(art);
    if (baked) this.#free(baked, Infinity);
    this.#sprites.delete(art);
  }

  clear(): void {
    for (const art of this.#sprites.keys()) this.forget(art);
  }

  /** Frees the sprites that have not been drawn since `time`. */
  #free(sprites: Map<number, Kept>, time: number): void {
    for (const [key, { image, width, height, drawnAt }] of sprites) {
      if (drawnAt >= time) continue;
      if ('close' in image) image.close();
      else image.width = 0;
      this.#pixels -= width * height;
      sprites.delete(key);
    }
  }
}
