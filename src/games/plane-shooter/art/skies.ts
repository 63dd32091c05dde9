import {
  art,
  type Art,
  box,
  fade,
  glow,
  line,
  oval,
  type Pen,
  placed,
  Random,
  ring,
  shadow,
  shape,
  starPath,
  times,
  TURN,
} from '../../../kit/index.js';
import { FIELD } from '../rules/world.js';
import { paintClouds } from './clouds.js';
import { INK, WHITE } from './palette.js';

/** How far a sky reaches past the field's sides, so that a shake shows no edge. */
export const BLEED = 12;
/** It repeats from top to bottom. */
export const SKY = { width: FIELD.width + 2 * BLEED, height: FIELD.height + 120 };

/** A world lit from the upper left. Its weather is drawn out sideways into `bands`. */
function planet(pen: Pen, radius: number, bands: number, air: string, ...ground: string[]): void {
  shadow(pen, `${air}99`, radius / 6, -radius / 22, -radius / 22);
  oval(pen, INK, 0, 0, radius);
  shadow(pen);
  pen.save();
  pen.clip();
  pen.rotate(-0.35);
  paintClouds(pen, ground, 2 * radius, 2 * radius, Math.ceil(radius / bands), radius);
  glow(pen, 0, 0, radius + 1, ...times(7, () => `${air}00`), `${air}22`, `${air}bb`);
  glow(pen, -radius / 2, -radius * 0.7, 2 * radius, `${INK}00`, `${INK}44`, `${INK}dd`, `${INK}f8`);
  pen.restore();
}

/** Half of a tilted system of rings: -1 is the half behind a world, and 1 the half in front. */
function rings(pen: Pen, half: number, colour: string, inner: number, outer: number): void {
  const random = new Random(colour);
  pen.save();
  pen.rotate(-0.35);
  pen.scale(1, 0.24);
  for (let radius = inner; radius < outer; radius += 3) {
    pen.globalAlpha = random.between(0.25, 0.75) * Math.min(1, (1.5 * (outer - radius)) / (outer - inner));
    pen.lineWidth = 3.2;
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.arc(0, 0, radius, 0, Math.PI, half < 0);
    pen.stroke();
  }
  pen.restore();
}

function sun(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  glow(pen, x, y, radius * 3, `${colour}88`, `${colour}33`, `${colour}11`, `${colour}00`);
  glow(pen, x, y, radius / 2, WHITE, `${colour}88`, `${colour}00`);
  placed(pen, x, y, () => shape(pen, '#fff9', starPath(4, radius, radius / 22)));
}

function oceanWorld(pen: Pen): void {
  sun(pen, -140, -230, 34, '#8fd0ff');
  placed(pen, 150, 40, () =>
    planet(pen, 130, 1.3, '#58b8ff', '#061d52', '#0a3a86', '#12589c', '#3d86ad', '#a9cfe6'),
  );
}

function asteroidBelt(pen: Pen): void {
  const random = new Random('belt');
  placed(pen, 125, -130, () =>
    planet(pen, 105, 1, '#ff6a2a', '#1c080c', '#4a1410', '#8a2a14', '#f0701e', '#ffd070'),
  );
  for (let rock = 0; rock < 60; rock++) {
    const x = random.between(-230, 230);
    const size = 2 + 17 * (rock / 60) ** 4;
    const corners = times(9, (corner) => {
      const radius = size * random.between(0.72, 1.1);
      return `${radius * Math.cos((corner * TURN) / 9)} ${radius * Math.sin((corner * TURN) / 9)}`;
    });
    placed(
      pen,
      x,
      110 - x * 0.45 + random.between(-85, 85),
      () => {
        shape(pen, fade(pen, -size, size, '#a86444', '#40222a', '#100a12'), `M${corners.join(' ')}Z`);
        oval(pen, '#0005', size / 4, -size / 4, size / 4, size / 6);
        oval(pen, '#0005', -size / 3, 0, size / 7);
      },
      -0.6,
    );
  }
}

function ringedGiant(pen: Pen): void {
  sun(pen, 150, 220, 26, '#a8ffd8');
  placed(pen, -60, -60, () => {
    rings(pen, -1, '#6fb59a', 120, 215);
    planet(pen, 92, 7, '#5fe0b0', '#08302e', '#14584a', '#3f8a66', '#a5c08a');
    rings(pen, 1, '#6fb59a', 120, 215);
  });
}

function pulsar(pen: Pen): void {
  placed(
    pen,
    80,
    -130,
    () => {
      const beam = fade(pen, -260, 260, '#b9a0ff00', '#cdbcff99', '#b9a0ff00');
      for (const width of [3, 14, 30]) {
        pen.globalAlpha = 2 / (2 + width / 3);
        shape(pen, beam, `M${-width}-260H${width}L${-width} 260H${width}Z`);
      }
    },
    0.7,
  );
  sun(pen, 80, -130, 56, '#b9a0ff');
  placed(pen, -130, 150, () => planet(pen, 72, 1, '#b4c4ff', '#1d1e52', '#45489a', '#9aa5dc'));
}

function blackHole(pen: Pen): void {
  placed(pen, 30, -40, () => {
    glow(pen, 0, 0, 210, '#ff8a3a99', '#c0303055', '#80103000');
    rings(pen, -1, '#e8803e', 74, 230);
    glow(pen, 0, 0, 104, '#ffd9a0', '#ffd9a0', '#ffd9a0', '#ffb060cc', '#e0503055', '#e0503000');
    oval(pen, '#020106', 0, 0, 60);
    ring(pen, '#ffe9c8', 1, 0, 0, 57);
    rings(pen, 1, '#e8803e', 74, 230);
    // Bullets must outshine it.
    glow(pen, 0, 0, 240, `${INK}88`, `${INK}66`, `${INK}00`);
  });
}

/** A nebula with far stars and a landmark. No world in it is small enough to pass for a mine. */
function sky(landmark: (pen: Pen) => void, ...colours: string[]): Art {
  const { width, height } = SKY;
  const paint = (pen: Pen): void => {
    const random = new Random(colours.join());
    paintClouds(pen, colours, width, height, width / 3, height / 3);
    for (let star = 0; star < 260; star++) {
      pen.globalAlpha = random.between(0.15, 0.75);
      oval(
        pen,
        '#dfe8ff',
        (random.next() - 0.5) * width,
        (random.next() - 0.5) * height,
        random.between(0.3, 0.9),
      );
    }
    pen.globalAlpha = 1;
    landmark(pen);
    box(pen, `${INK}22`, -width / 2, -height / 2, width, height);
  };
  return art(width, height, paint, { role: 'background', fit: 'cover', opaque: true });
}

/** One for each stage. */
export const SKIES: readonly Art[] = [
  sky(oceanWorld, '#03040f', '#070c2a', '#121c55', '#20408a', '#2f7fae'),
  sky(asteroidBelt, '#08030a', '#190812', '#3c1018', '#6e2418', '#a85222'),
  sky(ringedGiant, '#02080c', '#041820', '#08333a', '#11564c', '#3c8558'),
  sky(pulsar, '#05030f', '#110a2c', '#2a1258', '#47218a', '#5a54b8'),
  sky(blackHole, '#020106', '#090410', '#200820', '#440e2a', '#741c2c'),
];

/** The variant is its nearness, from 0 to 2. */
export const STAR = art(12, 12, (pen, nearness) => {
  glow(pen, 0, 0, 2.5 + 1.5 * nearness, '#dff0ffcc', '#8ab8ff33', '#8ab8ff00');
  if (nearness > 1) shape(pen, '#dff0ffaa', starPath(4, 6, 0.6));
});

/** A star at the speed of the jump between stages. */
export const STREAK = art(3, 150, (pen) => {
  line(pen, fade(pen, -75, 75, '#8ab8ff00', '#8ab8ff88', WHITE), 1.6, 'M0-74V74');
});
