// `import assetc from 'assetc/vite'`. docs/npm.md describes it.
import fs from 'node:fs';
import path from 'node:path';

import {type ErrorPayload, normalizePath, type Plugin, type ResolvedConfig, type ViteDevServer} from 'vite';

import {type Build, buildOnce, type Command, watch} from './builds.js';

export interface Options {
  /** The folder of sources, from Vite's root. By default it is `content`. */
  content?: string;
  /** The pack is `virtual:NAME.apak`, and its exports have this name. By default it is the folder's. */
  name?: string;
  /** Whether `vite build` gives the compiler `--release`, as it does by default. */
  release?: boolean;
  /** More options for `assetc build`, such as `['--werror']`. */
  args?: string[];
}

/** One content folder, and what its last build came to. */
class Content {
  readonly moduleName: string;
  readonly moduleId: string;
  readonly folder: string;
  readonly pack: string;
  readonly command: Command;
  failure: ErrorPayload['err'] | undefined;

  constructor(readonly config: ResolvedConfig, {content = 'content', name, release = true, args = []}: Options) {
    this.folder = path.resolve(config.root, content);
    const file = `${name ?? path.basename(this.folder)}.apak`;
    this.moduleName = `virtual:${file}`;
    this.moduleId = `\0${this.moduleName}.js`;
    // A build for release must not replace the pack under a running server.
    this.pack = normalizePath(path.resolve(config.cacheDir, 'assetc', config.command, file));
    const effort = release && config.command === 'build' ? ['--release'] : [];
    this.command = {
      folder: config.root,
      args: ['--output', this.pack, ...effort, ...args, '--', content],
      warn: (line) => { config.logger.warnOnce(line); },
    };
  }

  /** Logs a build, and keeps its errors for the overlay. */
  note(build: Build): void {
    const text = build.text.replaceAll(this.pack, path.basename(this.pack)).trimEnd();
    this.failure = build.status === 0 ? undefined : {plugin: 'assetc', message: text, stack: '', ...this.placeOf(build)};
    if (this.failure && this.config.command === 'build') return; // Vite prints what the plugin throws.
    const level = this.failure ? 'error' : build.diagnostics.length > 0 ? 'warn' : 'info';
    this.config.logger[level](text, {timestamp: this.config.command === 'serve'});
  }

  // The overlay makes a link of the first error's place, which opens it in an editor.
  private placeOf(build: Build) {
    const first = build.diagnostics.find(({severity, file}) => severity === 'error' && file);
    if (!first?.file) return {};
    const id = normalizePath(path.resolve(this.config.root, first.file));
    return first.line ? {id, loc: {file: id, line: first.line, column: first.column ?? 1}} : {id};
  }
}

// A page that accepts the pack's module swaps it, and any other is loaded again.
async function refreshPages(content: Content, server: ViteDevServer): Promise<void> {
  const module = server.moduleGraph.getModuleById(content.moduleId);
  if (module?.transformResult) await server.reloadModule(module);
  else server.ws.send({type: 'full-reload'});
}

function follow(content: Content, server: ViteDevServer): () => Promise<void> {
  const showFailure = () => {
    if (content.failure) server.ws.send({type: 'error', err: content.failure});
  };
  server.ws.on('connection', showFailure);
  let isFirst = true;
  return watch(content.command, (build) => {
    const earlier = content.failure;
    const isNews = !isFirst || build.written || build.status !== 0 || earlier;
    isFirst = false;
    if (isNews) content.note(build);
    if (content.failure) showFailure();
    else if (build.written || earlier) void refreshPages(content, server);
  });
}

/** Compiles a content folder when Vite starts and whenever a source is saved. */
export default function assetc(options: Options = {}): Plugin {
  let content: Content;
  let isPreview = false;
  // When Vite restarts, it makes the new server before it closes the old one.
  const watches: (() => Promise<void>)[] = [];

  return {
    name: 'assetc',
    config(_, environment) {
      isPreview = environment.isPreview ?? false;
    },
    // The server lists the public folder before any later hook, and exports may be written there.
    async configResolved(config) {
      content = new Content(config, options);
      if (config.command !== 'serve' || isPreview) return;
      const build = await buildOnce(content.command);
      if (build.status === 0) content.note(build); // The watch will say what is wrong.
    },
    configureServer(server) {
      watches.push(follow(content, server));
    },
    async buildStart() {
      if (content.config.command !== 'build') return;
      this.addWatchFile(content.folder);
      content.note(await buildOnce(content.command));
      if (content.failure) this.error(content.failure.message);
    },
    async buildEnd() {
      await watches.shift()?.();
    },
    resolveId: (name) => (name === content.moduleName ? content.moduleId : undefined),
    load(id) {
      if (id !== content.moduleId) return undefined;
      if (!fs.existsSync(content.pack)) this.error(content.failure?.message ?? `${content.moduleName} has not been built`);
      // A small pack stays a file, as loaders know it by its extension.
      return `export {default} from ${JSON.stringify(`${content.pack}?url&no-inline`)};`;
    },
  };
}
