export type Drawable = ImageBitmap | HTMLImageElement | OffscreenCanvas;

/**
 * A picture that is fit to be drawn at `zoom` times its size. A canvas skips pixels when it shrinks by more
 * than half, and Firefox has no setting to stop that, so the picture is halved until it is near enough.
 */
export function reduced(source: Drawable, zoom: number): Drawable {
  if (zoom >= 0.5) return source;
  const half = new OffscreenCanvas(Math.ceil(source.width / 2), Math.ceil(source.height / 2));
  half.getContext('2d')?.drawImage(source, 0, 0, half.width, half.height);
  const result = reduced(half, 2 * zoom);
  if (result !== half) release(half);
  return result;
}

/** Frees a canvas's pixels now, since the garbage collector does not know how large they are. */
export function release(used: Drawable): void {
  if (used instanceof OffscreenCanvas) used.width = 0;
}
