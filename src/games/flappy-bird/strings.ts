export const en = {
  name: 'Flappy Bird',
  controls: 'Space or click to flap through the gaps.',
  touchControls: 'Tap to flap through the gaps.',
  flaps: 'Flaps',
  collected: 'Collected',
  medal1: 'Bronze',
  medal2: 'Silver',
  medal3: 'Gold',
  medal4: 'Platinum',
  nextMedal: 'Medal at {score}',
};
