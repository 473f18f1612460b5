// The system's notice of changes in folders, for watch mode.
import fs from 'node:fs';
import path from 'node:path';

// Linux watches one folder at a time. The others watch whole trees, and Windows must: a folder that is held open
// stops those above it from being renamed.
const recursive = process.platform === 'win32' || process.platform === 'darwin';

const watches = new Map<string, {watcher: fs.FSWatcher; inode: bigint}>();
const folders = new Set<string>();
const changed = new Set<string>();

function unwatch(folder: string): void {
  watches.get(folder)?.watcher.close();
  watches.delete(folder);
}

function isInWatchedTree(folder: string): boolean {
  const isIn = (tree: string) => folder.startsWith(`${tree}/`) && !folder.startsWith(`${tree}/..`);
  // A tree's events do not come from beyond its links.
  return recursive && [...watches.keys()].some(isIn) && !fs.lstatSync(folder).isSymbolicLink();
}

// An empty path says that anything may have changed.
function pathsOf(folder: string, event: string, name: string | null): string[] {
  if (!name || path.isAbsolute(name)) return [''];
  const file = `${folder}/${name.replaceAll(path.sep, '/')}`;
  // On Windows a folder "changes" with whatever happens in it, which has an event of its own.
  if (event === 'change' && folders.has(file)) return [];
  return folders.has(file.slice(0, file.lastIndexOf('/'))) ? [file] : [];
}

/** Adds a folder, but not those in it. False if the system cannot watch it. */
export function watch(folder: string, wake: () => void): boolean {
  folders.add(folder);
  try {
    const inode = fs.statSync(folder, {bigint: true}).ino;
    if (watches.get(folder)?.inode === inode) return true;
    unwatch(folder);
    if (isInWatchedTree(folder)) return true;
    const note = (paths: string[]) => {
      // The folder itself may have gone, and one that takes its place may be given its number.
      if (paths.includes('') || paths.includes(`${folder}/${path.basename(folder)}`)) watched.inode = -1n;
      for (const each of paths) changed.add(each);
      wake();
    };
    const watcher = fs.watch(folder, {recursive, persistent: false}, (event, name) => { note(pathsOf(folder, event, name)); });
    const watched = {watcher: watcher.on('error', () => { note(['']); }), inode};
    watches.set(folder, watched);
    return true;
  } catch {
    return false;
  }
}

/** The paths that have changed since the last call. */
export function takeChanges(): string[] {
  const paths = [...changed];
  changed.clear();
  return paths;
}

export function stopWatching(): void {
  for (const folder of watches.keys()) unwatch(folder);
  folders.clear();
}
