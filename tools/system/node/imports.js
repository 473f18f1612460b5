// An Emscripten library. It passes each call of runtime/format/node_host.h to its namesake in the package's host.cjs.
/* global addToLibrary */

const onAnyThread = [
  'failure', 'is_windows', 'core_count', 'is_terminal', 'status', 'list', 'rename', 'remove', 'create_folder',
  'remove_folder', 'open', 'close', 'file_status', 'truncate', 'read', 'write', 'absolute_path', 'real_path',
  'read_link', 'temporary_folder', 'program_path',
];
const onMainThread = [
  'show', 'try_lock', 'unlock', 'hold_interrupts', 'release_interrupts', 'end_for_broken_pipe', 'watch',
  'take_changes', 'stop_watching',
];

for (const name of [...onAnyThread, ...onMainThread]) {
  addToLibrary({
    [`node_${name}`]: new Function('a', 'b', 'c', 'd', `return host.${name}(a, b, c, d);`),
    [`node_${name}__proxy`]: onMainThread.includes(name) ? 'sync' : 'none',
  });
}
addToLibrary({$ENV: 'process.env'});
