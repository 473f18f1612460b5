// The canvas and its events, for window.cpp. It is a library of Emscripten's, which copies each entry into the
// program. It names a class itself, so the one here is anonymous.

/** The values of PageEvent::Kind. */
const PageEvent = {key: 0, button: 1, pointer: 2, wheel: 3, fingerDown: 4, fingerMoved: 5, fingerUp: 6, focusLost: 7};

/** The USB usage id of each KeyboardEvent.code. */
function usbKeys() {
  /** @type {(prefix: string, endings: string) => string[]} */
  const named = (prefix, endings) => endings.split(' ').map((ending) => prefix + ending);
  /** @type {(first: number, codes: string[]) => [string, number][]} */
  const numbered = (first, codes) => codes.map((code, i) => [code, first + i]);
  const digits = '1 2 3 4 5 6 7 8 9 0';
  return new Map([
    ...numbered(4, [
      ...named('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z'),
      ...named('Digit', digits),
      ...named('', 'Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash'),
      ...named('', 'Semicolon Quote Backquote Comma Period Slash CapsLock'),
      ...named('F', '1 2 3 4 5 6 7 8 9 10 11 12'),
      ...named('', 'PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown'),
      ...named('Arrow', 'Right Left Down Up'),
      'NumLock',
      ...named('Numpad', `Divide Multiply Subtract Add Enter ${digits} Decimal`),
      ...named('', 'IntlBackslash ContextMenu Power NumpadEqual'),
    ]),
    ...numbered(224, ['Left', 'Right'].flatMap((side) => ['Control', 'Shift', 'Alt', 'Meta'].map((key) => key + side))),
  ]);
}

const GameCanvas = class {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} context Emscripten's number for it.
   */
  constructor(canvas, context) {
    this.canvas = canvas;
    this.context = context;
    this.gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext('webgl2'));
    this.listeners = new AbortController();
    /** @type {number[][]} The fields of each PageEvent that waits. */
    this.events = [];
    /** @type {(number | undefined)[]} The index of the browser's gamepad in each place. */
    this.pads = [undefined, undefined, undefined, undefined];
    this.buttons = 0;
    // Unless this is prevented, the browser never gives the context back.
    this.listen(canvas, 'webglcontextlost', (event) => event.preventDefault());
    this.listen(canvas, 'webglcontextrestored', () => {
      for (const name of this.gl.getSupportedExtensions() ?? []) {
        if (name.includes('compressed_texture')) this.gl.getExtension(name);
      }
    });
  }

  /**
   * @template {Event} E
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: E) => void} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, /** @type {EventListener} */ (listener), {signal: this.listeners.signal, passive: false});
  }

  listenToPlayer() {
    const keys = usbKeys();
    for (const type of ['keydown', 'keyup']) {
      this.listen(window, type, (/** @type {KeyboardEvent} */ event) => this.key(event, keys.get(event.code)));
    }
    this.listen(window, 'blur', () => this.events.push([PageEvent.focusLost]));
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
      this.listen(this.canvas, type, (/** @type {PointerEvent} */ event) => this.pointer(event));
    }
    this.listen(this.canvas, 'wheel', (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const perNotch = [100, 3, 1][event.deltaMode] ?? 1; // In pixels, lines and pages.
      this.events.push([PageEvent.wheel, 0, 0, 0, -event.deltaY / perNotch]);
    });
    // The right button would open a menu, and those at the side would leave the page.
    for (const type of ['contextmenu', 'mouseup']) this.listen(this.canvas, type, (event) => event.preventDefault());
    this.canvas.style.touchAction = 'none';
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number | undefined} key
   */
  key(event, key) {
    const down = event.type === 'keydown';
    const forThePage = event.target instanceof Element && event.target.matches(':read-write, select, button');
    if (key === undefined || (down && forThePage)) return;
    this.events.push([PageEvent.key, key, Number(down)]);
    // macOS does not tell of the keys that came up while Command was down.
    if (!down && event.key === 'Meta') this.events.push([PageEvent.focusLost]);
    const shortcut = event.ctrlKey || event.metaKey || /^F(5|11|12)$/.test(event.code);
    if (down && (!shortcut || /^(Arrow|Space)/.test(event.code))) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  pointer(event) {
    const box = this.canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * this.canvas.width) / box.width;
    const y = ((event.clientY - box.top) * this.canvas.height) / box.height;
    if (event.type === 'pointerdown') this.canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') {
      const kind = {pointerdown: PageEvent.fingerDown, pointermove: PageEvent.fingerMoved}[event.type];
      this.events.push([kind ?? PageEvent.fingerUp, event.pointerId, 0, x, y]);
    }
    if (!event.isPrimary) return;
    if (event.type !== 'pointercancel') this.at = [x, y];
    this.events.push([PageEvent.pointer, 0, 0, ...(this.at ?? [])]);
    // A second button comes as a move, so it is the bits that tell. Theirs is not MouseButton's order.
    [1, 4, 2, 8, 16].forEach((bit, button) => {
      if ((event.buttons ^ this.buttons) & bit) {
        this.events.push([PageEvent.button, button, event.buttons & bit, ...(this.at ?? [])]);
      }
    });
    this.buttons = event.buttons;
  }

  /** Gives the canvas a pixel for each of the screen's that it covers. */
  fit() {
    if (!this.canvas.isConnected) return;
    const box = this.canvas.getBoundingClientRect();
    /** @type {(from: number, to: number) => number} */
    const pixels = (from, to) => Math.max(Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio), 1);
    const [width, height] = [pixels(box.left, box.right), pixels(box.top, box.bottom)];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, {width, height});
  }

  /** @returns {(Gamepad | null)[]} */
  static gamepads() {
    try {
      return navigator.getGamepads();
    } catch {
      return []; // A frame's host may forbid them.
    }
  }

  /** @param {number} place */
  pad(place) {
    const connected = GameCanvas.gamepads().filter((pad) => pad?.connected && pad.mapping === 'standard');
    const pad =
      connected.find((each) => each?.index === this.pads[place]) ??
      connected.find((each) => !this.pads.includes(each?.index));
    this.pads[place] = pad?.index;
    return pad;
  }

  /** With no context the player sees nothing, so the game waits for it to come back. */
  async nextFrame() {
    do await new Promise(requestAnimationFrame);
    while (this.gl.isContextLost());
  }
};

/** @type {{canvas: GameCanvas}} */
const opened = /** @type {never} */ ({});

addToLibrary({
  $PageEvent: PageEvent,
  $usbKeys: usbKeys,
  $GameCanvas: GameCanvas,
  $GameCanvas__deps: ['$PageEvent', '$usbKeys'],
  $opened: opened,

  assetrt_canvas_open__deps: ['$GameCanvas', '$opened', '$GL'],
  /** @type {(width: number, height: number, resizable: boolean, hidden: boolean) => boolean} */
  assetrt_canvas_open: (width, height, resizable, hidden) => {
    const canvas = hidden
      ? document.createElement('canvas')
      : (document.querySelector('canvas') ?? document.body.appendChild(document.createElement('canvas')));
    Object.assign(canvas, {width, height});
    const context = GL.createContext(canvas, {majorVersion: 2, alpha: false, depth: false, antialias: false});
    if (!context) return false;
    GL.makeContextCurrent(context);
    opened.canvas = new GameCanvas(canvas, context);
    if (hidden) return true;
    // It has this size unless the page gives it another. Its pixels must not, or it would grow with them.
    const [wide, high] = [`${String(width)}px`, `${String(height)}px`];
    Object.assign(canvas.style, {contain: 'size', containIntrinsicSize: `${wide} ${high}`, aspectRatio: 'auto'});
    Object.assign(canvas.style, resizable ? {width: '', height: ''} : {width: wide, height: high});
    opened.canvas.listenToPlayer();
    return true;
  },

  assetrt_canvas_close: () => {
    opened.canvas.listeners.abort();
    GL.deleteContext(opened.canvas.context);
  },

  /** @param {number} size */
  assetrt_canvas_fit: (size) => {
    opened.canvas.fit();
    HEAP32.set([opened.canvas.canvas.width, opened.canvas.canvas.height], size / 4);
  },

  /** @param {number} to */
  assetrt_canvas_next_event: (to) => {
    const event = opened.canvas.events.shift();
    if (!event) return false;
    HEAP32.set(event.slice(0, 3), to / 4);
    HEAPF32.set(event.slice(3), to / 4 + 3);
    return true;
  },

  /** @type {(place: number, to: number) => boolean} */
  assetrt_canvas_read_pad: (place, to) => {
    const pad = opened.canvas.pad(place);
    if (!pad) return false;
    HEAPF32.set(pad.axes.slice(0, 4), to / 4);
    HEAPF32.set(pad.buttons.slice(0, 17).map((button) => button.value), to / 4 + 4);
    return true;
  },

  assetrt_canvas_await_frame__deps: ['$exitWithMain'],
  assetrt_canvas_await_frame__async: true,
  assetrt_canvas_await_frame: () => Asyncify.handleAsync(() => opened.canvas.nextFrame()),

  /** @param {boolean} on */
  assetrt_canvas_set_fullscreen: (on) => {
    if (Boolean(on) === Boolean(document.fullscreenElement)) return true;
    if (on && !(document.fullscreenEnabled && navigator.userActivation.isActive)) return false;
    const change = on ? (opened.canvas.canvas.parentElement ?? document.body).requestFullscreen() : document.exitFullscreen();
    // The browser may still refuse. Left unhandled, that would tell the page that the game has crashed.
    change.catch(() => undefined);
    return true;
  },
});
