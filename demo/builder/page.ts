import { showPage } from '../site/page.js';
import { EmbedBuilder } from './builder.js';

const builder = new EmbedBuilder();
await builder.files.restore();
showPage('Builder', builder);
