import { useWordPress } from './session.js';

useWordPress('6.8');
await import('./posts.js');
await import('./editing.js');
await import('./campaign.js');
