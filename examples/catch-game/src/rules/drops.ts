// What falls where. A player who follows the good things can catch them all and meet no bad one.
import { clamp, lerp, sin, TICK, TURN } from 'arcade-elements/kit/rules';
import { BRANCH_Y, FIELD, MARGIN, type Orchard, type Thing } from './world.js';

const SHOWER_SWING = 110;
/** By how much the fall speed and the chance of a bad thing grow in the long run. */
const GROWTH = 1.8;

export function inField(x: number): number {
  return clamp(x, MARGIN, FIELD.width - MARGIN);
}

/** From 0 at the start towards 1. */
function pressure({ drops, balance }: Orchard): number {
  return drops / (drops + balance.halfway);
}

function beatOf(orchard: Orchard): number {
  const { first, last } = orchard.balance.beat;
  return Math.round(lerp(first, last, pressure(orchard)));
}

function hang(orchard: Orchard, kind: Thing['kind'], x: number, variety: number): void {
  const fallSpeed = orchard.settings.fallSpeed * (1 + GROWTH * pressure(orchard));
  orchard.things.push({ kind, variety, fallSpeed, x, y: BRANCH_Y, previousY: BRANCH_Y, age: 0 });
}

function extendTrail(orchard: Orchard): void {
  const { trail, random, balance } = orchard;
  const longest = Math.min(balance.trailSpeed * beatOf(orchard) * TICK, FIELD.width / 2 - MARGIN);
  const jumps = !trail.left;
  if (jumps) {
    trail.left = random.whole(3, 6);
    trail.stride = random.pick([-1, 1]) * random.between(0.3, 0.8);
    trail.variety++;
  }
  const way = (jumps ? random.pick([-1, 1]) : trail.stride) * longest;
  const blocked = inField(trail.x + way) !== trail.x + way;
  if (blocked) trail.stride *= -1;
  trail.x += blocked ? -way : way;
  trail.left--;
}

/** Often where the last good thing fell, so that the basket cannot rest there. */
function hangBadThing(orchard: Orchard, lastX: number): void {
  const { trail, random, balance } = orchard;
  const isClear = (x: number): boolean => x === inField(x) && Math.abs(x - trail.x) >= balance.clearance;
  const away = balance.clearance + random.between(1, 70);
  const places = [lastX, trail.x - away, trail.x + away].filter(isClear);
  hang(orchard, 'bad', random.pick(places), orchard.drops);
}

/** A bonus's reward: one swing to and fro. It draws no random numbers, so a seed's course stays the same. */
function dropShower(orchard: Orchard): void {
  const { trail, balance } = orchard;
  const left = --orchard.showerLeft;
  hang(orchard, 'good', inField(trail.x + SHOWER_SWING * sin((TURN * left) / balance.showerDrops)), left);
  orchard.nextDropTick += left ? balance.beat.shower : beatOf(orchard);
}

function dropOnTrail(orchard: Orchard): void {
  const { trail, random, balance, settings } = orchard;
  const lastX = trail.x;
  extendTrail(orchard);
  const place = ++orchard.drops % balance.dropsPerLevel;
  hang(orchard, place === balance.dropsPerLevel / 2 ? 'bonus' : 'good', trail.x, trail.variety);
  if (random.chance(settings.badChance * (1 + GROWTH * pressure(orchard)))) hangBadThing(orchard, lastX);
  orchard.nextDropTick += beatOf(orchard);
  if (place) return;
  orchard.level++;
  orchard.happenings.push({ kind: 'level' });
}

export function drop(orchard: Orchard): void {
  if (orchard.tick < orchard.nextDropTick) return;
  if (orchard.showerLeft) dropShower(orchard);
  else dropOnTrail(orchard);
}
