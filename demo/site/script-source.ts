import { LOADER, type Source } from '../builder/formats/scripts.js';
import { siteAddress } from './page.js';

const response = await fetch(LOADER, { method: 'HEAD' }).catch(() => undefined);

/** This site, as a source of scripts. Other sites can load a module from it only if its host says that they may. */
export const SITE: Source = {
  folder: siteAddress('.'),
  loader: response?.headers.get('access-control-allow-origin') === '*',
};
