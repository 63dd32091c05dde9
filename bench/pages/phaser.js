// Phaser's canvas renderer draws what our game asks its painter for. The calls are noted beforehand, so Phaser
// pays for no rules, HUD, sound or baking, nor for the few freehand lines. It has its cheapest settings, our
// bitmaps at the display's resolution, and pooled objects. It turns and flips them itself.
import { Atlas } from '../../src/browser/atlas.ts';
import { FLASHED } from '../../src/browser/bake.ts';
import { wrap } from '../../src/engine/maths.ts';
import { recordingPainter } from '../../test/support/recording-painter.js';
import { clock, playFrames } from './clock.js';
import { Rig } from './rig.js';

const { Phaser } = window;
const rig = new Rig();
const atlas = new Atlas();
const textures = new Map();
const pools = { image: [], rectangle: [] };
let scene;
let scale;
let calls = [];

function textureOf(art, variant, flashed) {
  if (!textures.has(art)) textures.set(art, { id: textures.size });
  const key = [textures.get(art).id, variant, !!flashed].join();
  if (!scene.textures.exists(key))
    scene.textures.addImage(key, atlas.sprite(atlas.entry(art, variant, 0, flashed ? FLASHED : 0)).image);
  return scene.textures.get(key);
}

function listenTo(painter) {
  const note = (kind, x, y, more) =>
    calls.push({ kind, x: Math.round(x * scale), y: Math.round(y * scale), alpha: painter.alpha, ...more });
  const recorder = recordingPainter(painter.field, ({ art, x, y, variant, angle, size, flipped, flashed }) =>
    note('image', x, y, { texture: textureOf(art, variant, flashed), angle, flipped: !!flipped, size }),
  );
  for (const name of ['turned', 'scaled', 'flipped', 'flashed', 'draw']) painter[name] = recorder[name];
  painter.band = (art, scroll, top, variant) => {
    for (let left = -wrap(scroll, art.width); left < painter.field.width; left += art.width) {
      painter.draw(art, left + art.width / 2, top + art.height / 2, variant);
    }
  };
  painter.rect = (colour, left, top, width, height) => {
    const fill = Phaser.Display.Color.HexStringToColor(colour.slice(0, 7)).color;
    note('rectangle', left, top, {
      fill,
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
    });
  };
  painter.cover = painter.draw;
  painter.freehand = painter.prepare = () => undefined;
}

function place(object, { kind, x, y, alpha, texture, angle, flipped, size, fill, width, height }) {
  object.setVisible(true).setPosition(x, y).setAlpha(alpha);
  if (kind === 'rectangle') return object.setFillStyle(fill).setScale(width, height);
  // Whole-pixel corners keep an unturned image on the canvas's fast path.
  if (object.texture !== texture) {
    object.setTexture(texture.key).setDisplayOrigin((object.width + 1) >> 1, (object.height + 1) >> 1);
  }
  return object.setRotation(angle).setFlipX(flipped).setScale(size);
}

function create(kind) {
  return kind === 'image' ? scene.make.image({}, false) : scene.add.rectangle(0, 0, 1, 1).setOrigin(0);
}

/** Fills the display list in drawing order, which spares Phaser a sort by depth. */
function show(frame) {
  const used = { image: 0, rectangle: 0 };
  const objects = frame.map((call) =>
    place((pools[call.kind][used[call.kind]++] ??= create(call.kind)), call),
  );
  scene.children.list = objects;
}

async function rehearse(count) {
  const frames = [];
  while (frames.length < count) {
    frames.push((calls = []));
    await clock.step();
  }
  calls = [];
  rig.check();
  return frames;
}

window.contestant = {
  async open(recorded) {
    const { width, height } = await rig.mount(recorded);
    const { painter } = rig.stage;
    scale = atlas.scale = width / painter.field.width;
    rig.element.muted = true;
    const game = new Phaser.Game({
      type: Phaser.CANVAS,
      width,
      height,
      zoom: 1 / devicePixelRatio,
      canvasStyle: 'position:absolute;top:0;left:0',
      clearBeforeRender: false,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      scene: { create: () => ([scene] = game.scene.scenes) },
    });
    while (!scene) await clock.settle().then(() => clock.step());
    game.loop.sleep();
    rig.element.style.opacity = 0;
    listenTo(painter);
  },
  skipTo: (tick) => rig.skipTo(tick),
  async play(name, count) {
    const frames = await rehearse(count);
    const { loop } = scene.game;
    const play = (frame) => {
      show(frame);
      loop.step(loop.lastTime + 1000 / 60);
    };
    // Growing the pools is not counted.
    play(frames.reduce((most, frame) => (frame.length > most.length ? frame : most)));
    await playFrames(name, count, () => play(frames.shift()));
  },
};
