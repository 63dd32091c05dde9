import type { Setup } from './setup.js';

export interface Purpose {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** What it has set, and what to do next. It is read by `prose`. */
  readonly advice: string;
  readonly entries: Readonly<Record<string, string>>;
}

const PLAIN: Purpose = {
  id: '',
  name: 'Just a game',
  summary: 'As it comes',
  advice: 'Change as much or as little as you like. The game here is the one that your visitors get.',
  entries: {},
};

export const DAILY: Purpose = {
  id: 'daily',
  name: 'A daily game',
  summary: 'For a blog',
  advice:
    'Everyone gets the same course each day, keeps a streak, and can dare a friend. It needs no server.',
  entries: {
    seed: 'daily',
    share: 'true',
    attract: 'true',
    heading: 'Today’s game',
    introduction: 'Everyone gets the same course. Come back tomorrow to keep your streak.',
  },
};

export const NOT_FOUND: Purpose = {
  id: '404',
  name: 'A 404 page',
  summary: 'With a way home',
  advice:
    'It starts without sound, and its result links to your home page. The download has a ready `404.html`.',
  entries: {
    attract: 'true',
    muted: 'true',
    'text-name': '404',
    'slot-game-over': 'Take me home',
    link: '/',
    heading: 'This page has gone missing',
    introduction: 'Have a game while you are here.',
  },
};

export const PURPOSES: readonly Purpose[] = [
  PLAIN,
  DAILY,
  {
    id: 'campaign',
    name: 'A campaign',
    summary: 'In your brand',
    advice:
      'A 45-second round in your colours. Put your name and your offer under Words, and add a leaderboard with prize codes under Scores.',
    entries: {
      palette: '#00704a #f3e5d0',
      'text-name': 'Spring Cup',
      'time-limit': '45',
      share: 'true',
      attract: 'true',
      'slot-game-over': 'Thanks for playing!',
    },
  },
  {
    id: 'banner',
    name: 'A banner',
    summary: 'Across the page',
    advice: 'It fills the width of your page, and plays itself until a visitor takes over.',
    entries: { fit: 'fill', width: '100%', height: '360', attract: 'true' },
  },
  NOT_FOUND,
  {
    id: 'waiting',
    name: 'A waiting screen',
    summary: 'For a slow job',
    advice:
      'It starts without sound, and saves nothing. To end the game when the wait is over, see [the waiting screen example](examples.html#waiting).',
    entries: {
      difficulty: 'easy',
      attract: 'true',
      muted: 'true',
      storage: 'none',
      'text-name': 'While you wait',
      heading: 'We are getting things ready',
    },
  },
];

export function purposeOf(setup: Setup): Purpose {
  return PURPOSES.find(({ id }) => id === setup.extra('purpose')) ?? PLAIN;
}

/** Swaps one purpose's entries for another's. Whatever the author has entered stays. */
export function withPurpose(setup: Setup, { id, entries }: Purpose): Setup {
  const old = purposeOf(setup).entries;
  const own = setup.without(Object.keys(old).filter((name) => setup.typed.get(name) === old[name]));
  return own.withAll(Object.entries(entries).filter(([name]) => !own.typed.has(name))).with('purpose', id);
}
