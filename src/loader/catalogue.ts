// Written by `npm run generate` from src/games and src/languages.
import type { Listing } from './listing.js';

export const tags: Readonly<Record<string, Listing>> = {
  'flappy-bird': {
    shape: { field: { width: 343, height: 480 } },
    fetch: () => import('../games/flappy-bird/element.js'),
  },
  'plane-shooter': {
    shape: { field: { width: 420, height: 600 } },
    fetch: () => import('../games/plane-shooter/element.js'),
  },
  'space-is-key': {
    shape: { field: { width: 550, height: 400 } },
    fetch: () => import('../games/space-is-key/element.js'),
  },
  'tower-defense': {
    shape: { field: { width: 1050, height: 728 }, uprightField: { width: 600, height: 1234 } },
    fetch: () => import('../games/tower-defense/element.js'),
  },
  'arcade-leaderboard': { fetch: () => import('../leaderboard/element.js') },
};

export const languages: Readonly<Record<string, () => Promise<unknown>>> = {
  ar: () => import('../languages/ar.js'),
  de: () => import('../languages/de.js'),
  es: () => import('../languages/es.js'),
  fr: () => import('../languages/fr.js'),
  id: () => import('../languages/id.js'),
  it: () => import('../languages/it.js'),
  ja: () => import('../languages/ja.js'),
  ko: () => import('../languages/ko.js'),
  nl: () => import('../languages/nl.js'),
  pl: () => import('../languages/pl.js'),
  pt: () => import('../languages/pt.js'),
  ru: () => import('../languages/ru.js'),
  tr: () => import('../languages/tr.js'),
  'zh-Hant': () => import('../languages/zh-Hant.js'),
  zh: () => import('../languages/zh.js'),
};
