// Packs the working tree once, for all the integration tests.
import { cpSync } from 'node:fs';
import { makeWorkspace, TARBALL } from './workspace.js';

const workspace = makeWorkspace();
try {
  cpSync(await workspace.pack(), TARBALL);
} finally {
  workspace.remove();
}
