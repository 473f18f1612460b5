// What the page does round a game: shows how a pack is loading and why the game ended, and works the keys on a
// touch screen.

const notice = /** @type {HTMLElement} */ (document.getElementById('notice'));
const [message, bar, again] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([...notice.children]);
/** @type {string[]} The last lines that the game wrote to stderr. */
let complaints = [];

/** @param {string} text */
function end(text) {
  message.textContent = text;
  bar.hidden = true;
  notice.hidden = again.hidden = false;
}

again.onclick = () => location.reload();
addEventListener('error', (event) => end(event.message));
addEventListener('unhandledrejection', (event) => end(String(event.reason)));

// Emscripten reads this.
Object.assign(window, {
  Module: {
    arguments: [...document.querySelectorAll('data')].map((argument) => argument.value),
    onRuntimeInitialized: () => (notice.hidden = true),
    /** @type {(path: string, progress: number) => void} */
    onDownload: (path, progress) => {
      notice.hidden = progress === 1;
      message.textContent = `Loading ${path}`;
      if (progress > 0) bar.value = progress;
      else bar.removeAttribute('value');
    },
    /** @param {string} line */
    printErr: (line) => {
      console.error(line);
      complaints = [...complaints.slice(-9), line];
    },
    /** @param {number} status */
    onExit: (status) =>
      end(status === 0 ? 'The game has ended.' : complaints.join('\n') || `The game failed with ${String(status)}.`),
    onAbort: () => {
      if (location.protocol === 'file:') complaints = ['A browser runs this game only from a web server.'];
      // The error that follows says less.
      setTimeout(() => end(complaints.join('\n')));
    },
  },
});

for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll('.keys button'))) {
  const arrow = {ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓'}[button.value];
  button.textContent = arrow ?? button.value.replace(/^(Key|Digit)/, '');
  button.tabIndex = -1;
  /** @param {string} type */
  const send = (type) => dispatchEvent(new KeyboardEvent(type, {code: button.value}));
  button.onpointerenter = (event) => event.buttons !== 0 && send('keydown');
  button.onpointerleave = () => send('keyup');
  // With no capture, a thumb can slide from one key to the next.
  button.onpointerdown = (event) => button.releasePointerCapture(event.pointerId);
  for (const type of ['mousedown', 'contextmenu']) button.addEventListener(type, (event) => event.preventDefault());
}
