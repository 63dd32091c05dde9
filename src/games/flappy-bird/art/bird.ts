import { art, cycle, line, oval, type Pen, placed, shadow, shape, starPath } from '../../../kit/index.js';
import { BIRD } from '../rules/world.js';
import { CORAL, CREAM, GOLD, INK, SHADE } from './palette.js';

const WINE = '#b8324f';
const TEAL = '#19a7a0';

export const POSES = { climbing: 0, level: 1, diving: 2, dazed: 3 };
const WING_ANGLES = [0.9, 0.25, -0.5, -1, -0.4, 0.4];
export const WING_BEATS = WING_ANGLES.length;

function paintEye(pen: Pen, pose: number): void {
  oval(pen, '#fff', 0, 0, pose === POSES.diving ? 6.2 : 5.4);
  shadow(pen);
  if (pose === POSES.dazed) {
    line(pen, INK, 1.7, 'M-2.5-2.5l5 5m0-5l-5 5');
    return;
  }
  const glance = (pose - POSES.level) * 1.3;
  oval(pen, INK, 1.4, glance, pose === POSES.diving ? 2.2 : 3);
  oval(pen, '#fff', 2.3, glance - 1.1, 1);
  line(pen, INK, 1.7, cycle(['M-5-7.5l9 2.5', 'M-4-7q4-2 8 0', 'M-5-7.5q3-3 8-2'], pose));
}

function paintBeak(pen: Pen, open: boolean): void {
  shape(pen, '#ee8f1c', open ? 'M15 1l9 5-9 1z' : 'M15 0l9 1-8 5z');
  shape(pen, GOLD, open ? 'M16-4l10 1-10 5z' : 'M16-4l11 4.5-11 2z');
}

/** A variant is `pose * WING_BEATS + beat`. The body is exactly the hitbox; only plumes and beak reach past it. */
export const bird = art(
  72,
  60,
  (pen, variant) => {
    const pose = Math.floor(variant / WING_BEATS);
    const wing = cycle(WING_ANGLES, variant);
    shadow(pen, SHADE, 3, 1.5, 2.5);
    placed(pen, -15, 0, () => shape(pen, WINE, 'M2-4L-13-10l3 7-5 3 6 2-2 5L2 5z'), wing * -0.12);
    placed(
      pen,
      5,
      -13,
      () => shape(pen, GOLD, 'M3 2Q5-7 0-10q0 4-2 6-2-4-7-4 3 3 2 6-3-1-5 0l6 4z'),
      (pose - 1) * 0.25,
    );
    oval(pen, CORAL, 0, 0, BIRD.width / 2, BIRD.height / 2);
    shadow(pen, '#1d0f3d40', 1.5, 0.5, 1);
    shape(pen, CREAM, 'M-12 12A20 15 0 0 0 19.5 3Q2-1-12 12');
    paintBeak(pen, pose >= POSES.diving);
    placed(pen, 9.5, -4.5, () => paintEye(pen, pose));
    placed(
      pen,
      -2,
      1,
      () => {
        shape(pen, TEAL, 'M3 0C2-8-10-7-21-4l5 4-3 3 5 1-1 3C-8 9 3 7 3 0');
        shape(pen, '#7fe0cf', 'M2 0C1-5-5-5-12-2-9 4 1 5 2 0');
      },
      wing,
    );
  },
  { part: 'player' },
);

/** The place of an author's picture, a little larger than the hitbox as the built-in bird is. */
export const birdPicture = art(50, 44, () => undefined, { role: 'bird' });

const FEATHER_COLOURS = [CORAL, CREAM, TEAL, GOLD];

export const feather = art(16, 10, (pen, variant) => {
  shape(pen, cycle(FEATHER_COLOURS, variant), 'M-7 0Q0-8 7 0 0 7-7 0');
  line(pen, SHADE, 0.7, 'M-7 0H4');
});

export const spark = art(14, 14, (pen) => shape(pen, GOLD, starPath(4, 6.5, 2.4)));

export const puff = art(20, 20, (pen, variant) => oval(pen, '#ffffffa0', 0, 0, 6 - variant));

/** Shows that a press makes the bird go up. */
export const prompt = art(44, 60, (pen) => {
  shadow(pen, SHADE, 3, 1, 2);
  const arrow = 'M0-24l14 16H5V1H-5V-8h-9z';
  line(pen, INK, 4, arrow);
  oval(pen, INK, 0, 16, 10);
  shadow(pen);
  shape(pen, CREAM, arrow);
  oval(pen, CREAM, 0, 16, 8);
  oval(pen, CORAL, 0, 16, 5);
});
