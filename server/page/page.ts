import '../../src/index.js';
import '../../src/leaderboard/element.js';

const snippet = document.querySelector('pre');
if (snippet)
  snippet.textContent = snippet.textContent.replace('"boards/', `"${new URL('boards/', location.href).href}`);
