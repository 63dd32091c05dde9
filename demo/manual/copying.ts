// Gives each of the manual's listings a Copy button.
import { CopyButton } from '../site/copy-button.js';

for (const listing of document.querySelectorAll('.listing'))
  listing.append(Object.assign(new CopyButton(), { text: listing.textContent }));
