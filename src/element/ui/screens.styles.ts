import { baseStyles } from './base.styles.js';
import { buttonStyles } from './button.styles.js';
import { cardStyles } from './card.styles.js';
import { hudStyles } from './hud.styles.js';
import { resultStyles } from './result.styles.js';
import { slotStyles } from './slot.styles.js';
import { titleStyles } from './title.styles.js';

/** The look that all games share. Every screen fits a frame of 280 by 280, and one up to 340 high counts as low. */
export const screenStyles = [
  baseStyles,
  buttonStyles,
  cardStyles,
  titleStyles,
  resultStyles,
  hudStyles,
  slotStyles,
];
