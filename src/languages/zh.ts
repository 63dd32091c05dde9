// Simplified Chinese is built into each game's own script. The loader fetches it like any other language.
import { addLanguage } from '../browser/languages.js';
import { zh as shared } from '../element/settings/strings.zh.js';

addLanguage('zh', { shared });
