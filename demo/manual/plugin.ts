import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { articleOf } from './article.js';
import { chaptersOf, contentsOf } from './chapters.js';
import { pageOf } from './layout.js';

const FOLDER = 'manual/';

/** The pages' markup and the attachments' files, both by their path on the site. */
function write(project: string): { pages: Map<string, string>; attachments: Map<string, string> } {
  const chapters = chaptersOf(project);
  const contents = contentsOf(chapters);
  const [pages, attachments] = [new Map<string, string>(), new Map<string, string>()];
  for (const chapter of chapters) {
    const article = articleOf(chapter, chapters, project);
    pages.set(FOLDER + chapter.page, pageOf(chapter, article, contents));
    for (const [path, file] of article.attachments) attachments.set(FOLDER + path, join(project, file));
  }
  return { pages, attachments };
}

/** Makes pages of the README, the changelog and the docs. `root` is the site's folder. */
export function manual(project: string, root: string): Plugin[] {
  const built = write(project);
  const sources = new Map([...built.pages].map(([path, page]) => [normalizePath(join(root, path)), page]));
  return [
    {
      name: 'manual-build',
      apply: 'build',
      enforce: 'pre',
      config: () => ({ build: { rolldownOptions: { input: [...sources.keys()] } } }),
      resolveId: (id) => (sources.has(id) ? id : null),
      load: (id) => sources.get(id),
      generateBundle() {
        for (const [fileName, file] of built.attachments)
          this.emitFile({ type: 'asset', fileName, source: readFileSync(file) });
      },
    },
    {
      name: 'manual-server',
      configureServer(server) {
        const { middlewares, watcher, ws, config } = server;
        watcher.add(chaptersOf(project).map(({ file }) => join(project, file))).on('change', (file) => {
          if (file.endsWith('.md')) ws.send({ type: 'full-reload' });
        });
        middlewares.use((request, response, next) => {
          const path = (request.url ?? '')
            .slice(config.base.length)
            .replace(/\?.*/, '')
            .replace(/\/$/, '/index.html');
          const now = path.startsWith(FOLDER) ? write(project) : undefined;
          const [page, file] = [now?.pages.get(path), now?.attachments.get(path)];
          if (page) {
            response.setHeader('content-type', 'text/html');
            server.transformIndexHtml(`/${path}`, page).then((html) => response.end(html), next);
          } else if (file) {
            if (path.endsWith('.svg')) response.setHeader('content-type', 'image/svg+xml');
            response.end(readFileSync(file));
          } else next();
        });
      },
    },
  ];
}
