import { html, nothing, type TemplateResult } from 'lit';
import { ticket } from '../site/code.js';
import { siteAddress } from '../site/page.js';
import { prose } from '../site/prose.js';
import { switches } from '../site/switches.js';
import type { Setup } from './setup.js';
import { type Format, FORMATS } from './snippets.js';

const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The snippet in the chosen format, without the attributes that the game has `refused`, and what goes with it. */
export function snippetCard(
  setup: Setup,
  refused: readonly string[],
  format: Format,
  choose: (format: Format) => void,
  link: string,
): TemplateResult {
  const { tagName } = setup.game;
  const file = format.download ?? `${tagName}.js`;
  return html`<section class="snippet-card card">
    <header>
      <h2>Your snippet</h2>
      ${switches('Format', FORMATS, format, choose, ({ name }) => name)}
    </header>
    ${ticket(format.write(setup.without(refused), siteAddress('.')), 'the snippet')}
    ${refused.length ? html`<p class="problem">Left out until it is mended: ${refused.join(', ')}.</p>` : nothing}
    <p class="note">
      ${prose(format.advice.replaceAll('TAG', tagName))}
      ${
        OWN_COMPUTER.test(location.hostname) && !format.download
          ? prose('This address works only on your computer. `docs/site.md` shows how to publish the site.')
          : nothing
      }
    </p>
    <div class="actions">
      <a class="button" href=${file} download>Download ${format.download ? 'the plugin' : file}</a>
      <copy-button .text=${link} label="Copy a link to this setup"></copy-button>
    </div>
  </section>`;
}
