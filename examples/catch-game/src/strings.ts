export const en = {
  name: 'Windfall',
  controls: 'Arrows or the mouse move the basket.',
  touchControls: 'Slide a finger to move the basket.',
  catch: 'Catch',
  avoid: 'Avoid',
  caught: 'Caught',
  bestStreak: 'Best streak',
  livesLeft: '{count, plural, one {# life} other {# lives}} left',
  level: 'Level {level}',
  shower: 'Jackpot!',
};
