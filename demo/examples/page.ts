import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { bulbs } from '../site/bulbs.js';
import { code } from '../site/code.js';
import { type Example, EXAMPLES } from '../site/example-list.js';
import { showPage } from '../site/page.js';
import { prose } from '../site/prose.js';

/** Shows the very file that the frame beside it runs. */
async function source(file: string, name: string): Promise<TemplateResult> {
  const response = await fetch(file).catch(() => undefined);
  if (!response?.ok) return html`<p class="bar">${file} could not be fetched.</p>`;
  const text = await response.text();
  return html`<div class="bar">
      <code>${file}</code><copy-button .text=${text} subject="the source of ${name}"></copy-button>
    </div>
    ${code(text, `The source of ${name}`)}`;
}

/** Keeps a frame as tall as its page, so that a finger never has two things to scroll. */
function fitToPage({ target }: Event): void {
  if (!(target instanceof HTMLIFrameElement) || !target.contentDocument) return;
  const { body } = target.contentDocument;
  new ResizeObserver(() => (target.style.height = `${body.offsetHeight}px`)).observe(body);
}

function example({ id, name, summary, lesson }: Example): TemplateResult {
  const file = `examples/${id}.html`;
  return html`<section id=${id} class="example">
    <header>
      <h2>${name}</h2>
      <p><strong>${summary}</strong> ${prose(lesson)}</p>
    </header>
    <div class="window">
      <div class="bar">
        <a href=${file}>Open <span class="unseen">${name}</span> on its own</a>
      </div>
      <iframe src=${file} title=${name} allow="fullscreen; gamepad" @load=${fitToPage}></iframe>
    </div>
    <div class="window source">${until(source(file, name))}</div>
  </section>`;
}

showPage(
  'Examples',
  html`<h1 class="sign">${bulbs('Prize counter')}</h1>
    <p class="lede">
      What pages do with a game's events. Each is one plain HTML file: play it, then take it.
    </p>
    <nav class="actions" aria-label="Examples">
      ${EXAMPLES.map(({ id, name }) => html`<a class="button" href="#${id}">${name}</a>`)}
    </nav>
    ${EXAMPLES.map(example)}
    <section class="example">
      <header>
        <h2>A leaderboard, and codes that stay secret</h2>
        <p>
          Every <code>game-over</code> carries a replay, and a server can play it again to get the true score.
          That takes a server, so it is not on this site. In the project, <code>npm run scores</code> starts
          one, and <code>docs/scores.md</code> takes it from there to a public board with rewards.
        </p>
      </header>
    </section>`,
);
