import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import type { SpaceIsKey } from 'arcade-elements';
import 'arcade-elements/languages/de';
import 'arcade-elements/space-is-key';
import { Game } from './recipe';

@Component({
  selector: 'app-root',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  imports: [Game],
  template: `
    <button id="away" (click)="away.set(true)">Away</button>
    @if (away()) {
      <app-game />
    } @else {
      <input id="note" (focus)="game.start({ focus: false })" />
      <button id="done" (click)="game.stop({ heading: 'Report ready' })">Done</button>
      <output>{{ result() }}</output>
      <space-is-key
        #game
        [timeLimit]="45"
        (game-before-start)="$event.waitUntil(admit(game, terms.checked))"
        (game-over)="result.set($event.detail.outcome + ' on ' + $event.detail.seed)"
      >
        <input #terms id="terms" slot="start" type="checkbox" />
      </space-is-key>
    }
  `,
})
class Waiting {
  away = signal(false);
  result = signal('');

  async admit(game: SpaceIsKey, accepted: boolean) {
    if (!accepted) throw new Error('Accept first');
    game.seed = 'ticket';
  }
}

void bootstrapApplication(Waiting);
