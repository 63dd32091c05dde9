import { useWordPress } from './session.js';

useWordPress('6.1');
await import('./posts.js');
await import('./editing.js');
await import('./campaign.js');
