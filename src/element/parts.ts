import type { ReactiveElement } from 'lit';
import { Painter } from '../browser/painter.js';
import type { Sound, Tune } from '../browser/sound.js';
import { Speaker } from '../browser/speaker.js';
import type { World } from '../engine/rules.js';
import type { Value } from '../engine/settings.js';
import { Animator } from './display/renderer.js';
import { Attributes } from './settings/attributes.js';
import { Controls } from './input/keys.js';
import { declarationsOf } from './settings/declarations.js';
import { type Emit, emitter } from './contract/events.js';
import { Focus } from './input/focus.js';
import type { Game, Panel, Preferences, Presenter, GameContext, State } from './contract/game.js';
import { jingles } from './audio/jingles.js';
import { Planner } from './session/next-run.js';
import { Records } from './storage/records.js';
import { Session } from './session/session.js';
import { Sprites } from './display/sprites.js';
import { Words } from './settings/words.js';

const FASTEST_REPLAY = 8;

/** Wires one element's parts together, and is the stage that its game sees. */
export class Cabinet implements GameContext {
  readonly host: ReactiveElement;
  readonly game: Game;
  readonly canvas = document.createElement('canvas');
  readonly emit: Emit;
  readonly attributes: Attributes;
  readonly records: Records;
  readonly planner: Planner;
  readonly session: Session;
  readonly words: Words;
  readonly painter: Painter;
  readonly speaker = new Speaker();
  readonly sprites = new Sprites(this);
  readonly focus: Focus;
  readonly controls: Controls;
  readonly animator: Animator;
  readonly presenter: Presenter;
  preferences: Preferences;
  panel: Panel | undefined;
  /** The latest words for screen readers. */
  announcement = '';
  readonly #states: CustomStateSet;
  #shownState: State = 'loading';
  #shownCount = 0;
  #settledRevision = -1;

  constructor(host: ReactiveElement, game: Game) {
    this.host = host;
    this.game = game;
    this.#states = host.attachInternals().states;
    this.#states.add(this.#shownState);
    this.emit = emitter(host, game.rules.game);
    this.attributes = new Attributes(game.rules, declarationsOf(game));
    this.records = new Records(game.rules, this.attributes);
    this.preferences = this.records.preferences;
    this.planner = new Planner(game.rules, this.attributes, this.records);
    this.words = new Words(game.strings);
    this.painter = new Painter(this.canvas, game.field);
    this.session = new Session(game, this.planner, this.records, {
      emit: this.emit,
      replaced: () => this.#replaced(),
      changed: () => this.#changed(),
      react: (happening) => this.presenter.react(happening),
      steer: () => this.controls.steer(),
    });
    this.focus = new Focus(host);
    this.controls = new Controls(this);
    this.animator = new Animator(this);
    this.presenter = game.present(this);
    this.presenter.reset();
  }

  get world(): World {
    return this.session.run.world;
  }

  get ghost(): World | undefined {
    return this.session.attempt?.ghost?.run.world;
  }

  get state(): State {
    return this.session.state;
  }

  get watching(): boolean {
    return !!this.session.playback;
  }

  get toBeat(): number {
    return this.session.attempt?.toBeat ?? 0;
  }

  get pace(): number {
    return this.session.pace;
  }

  set pace(pace: number) {
    this.session.pace = pace;
    this.refresh();
  }

  get tune(): Tune | undefined {
    return this.speaker.tune;
  }

  set tune(tune: Tune | undefined) {
    this.speaker.tune = tune;
  }

  // Arrow functions, so that a game can pass these on or take them out of the stage.
  readonly send = (name: string, ...values: number[]): boolean => this.session.send(name, values);

  readonly play = (sound: Sound, pitch?: number): void => {
    if (this.host.isConnected) this.speaker.play(sound, pitch);
  };

  readonly text = (key: string, values?: Readonly<Record<string, Value>>): string =>
    this.words.text(key, values);

  readonly say = (text: string): void => {
    // A live region is silent when its text stays the same.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.host.requestUpdate();
  };

  readonly refresh = (): void => {
    this.host.requestUpdate();
    this.animator.redraw();
  };

  isFixed(name: string): boolean {
    return name in this.attributes.fixed;
  }

  choose(name: string, value: Value): void {
    this.planner.choose(name, value);
    this.session.preview();
    this.refresh();
  }

  open(panel: Panel | undefined): void {
    if (panel) this.session.pause('player');
    this.panel = panel;
    this.refresh();
  }

  showTitle(): void {
    this.session.showTitle();
  }

  /** Steps a replay through 1, 2, 4 and 8 times its speed. */
  fastForward(): void {
    this.pace = this.pace < FASTEST_REPLAY ? this.pace * 2 : 1;
  }

  toggleMute(): void {
    this.attributes.set('muted', !this.attributes.get('muted'));
    this.refresh();
  }

  togglePreference(name: keyof Preferences): void {
    this.records.toggle(name);
    this.preferences = this.records.preferences;
    this.session.preview();
    this.refresh();
  }

  /** Runs a game's code. An exception in it stops this game alone. */
  guard<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.session.crash(error);
      return undefined;
    }
  }

  /** Acts on the attributes that have changed since the last call, and tells the page of refusals. */
  settle(): void {
    const { attributes } = this;
    if (attributes.revision !== this.#settledRevision) {
      this.#settledRevision = attributes.revision;
      this.preferences = this.records.preferences;
      this.speaker.volume = attributes.get('muted') ? 0 : Number(attributes.get('volume'));
      this.planner.readRecordings();
      this.sprites.settle();
      this.guard(() => this.session.preview());
      this.refresh();
    }
    for (const problem of attributes.takeProblems()) {
      console.warn(`<${this.game.rules.game}> ${problem.message}`);
      this.emit('game-error', problem);
    }
  }

  /** Lets go of what an element outside the page must not hold. */
  disconnect(): void {
    this.#settledRevision = -1;
    this.sprites.disconnect();
    this.speaker.silence();
    this.session.pause('hidden');
  }

  #replaced(): void {
    this.preferences = this.records.preferences;
    this.presenter.reset();
    this.refresh();
  }

  #changed(): void {
    const { state, count } = this.session;
    if (count && count !== this.#shownCount) this.play(jingles.beat);
    this.#shownCount = count;
    if (state !== this.#shownState) this.#entered(state, this.#shownState);
    this.refresh();
  }

  #entered(state: State, from: State): void {
    const { session, text } = this;
    this.#shownState = state;
    this.#states.clear();
    this.#states.add(state);
    this.panel = undefined;
    this.speaker.awake = state === 'playing';
    this.animator.entered(state);
    if (state === 'playing') {
      this.focus.take();
      if (from !== 'paused') this.say(text(this.watching ? 'replay' : 'started'));
    } else if (state === 'paused') {
      this.controls.cancelPointers();
      this.say(text('paused'));
    } else if (state === 'over') {
      const won = this.world.outcome === 'won';
      if (won || session.newBest) this.play(won ? jingles.won : jingles.newBest);
      this.say(
        `${this.verdict}. ${text('score')} ${this.world.score}. ${session.newBest ? text('newBest') : ''}`,
      );
    }
  }

  /** How the last run ended, in a few words. */
  get verdict(): string {
    if (this.session.crashed) return this.text('crashed');
    return this.text(this.watching ? 'replay' : this.world.outcome === 'won' ? 'won' : 'lost');
  }
}
