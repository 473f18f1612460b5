// Makes elements and words. Names only ever enter the page as text nodes.

/** @param {Child} child @returns {(Node | string)[]} */
const nodesOf = (child) => (Array.isArray(child) ? child.flatMap(nodesOf) : child ? [child] : []);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of nodesOf(children)) node.append(child);
  return node;
}

/** One that report.html has. @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
const faint = (text) => element('span', {className: 'faint'}, text);

/** @param {string} text @param {() => void} onclick @param {Partial<HTMLButtonElement>} properties */
const button = (text, onclick, properties = {}) =>
  element('button', {onclick, ariaLabel: properties.title ?? null, ...properties}, text);

/** @param {string} text @returns {Panel} */
const notice = (text) => ({nodes: [element('p', {className: 'empty'}, text)]});

/** @template T @param {Iterable<T>} items @param {(item: T) => number} value */
const sum = (items, value) => [...items].reduce((total, item) => total + value(item), 0);

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** As the command line rounds: an exact half goes to the even digit. @param {number} value @param {number} digits */
function fixed(value, digits) {
  const isHalf = value * 2 ** (digits + 1) % 2 === 1;
  return (isHalf ? 2 * Math.round(value * 10 ** digits / 2) / 10 ** digits : value).toFixed(digits);
}

/** @param {number} count */
const formatCount = (count) => count.toLocaleString('en');

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number[]} size */
const formatSize = ([width, height]) => `${width} × ${height}`;

/** @param {number[]} numbers */
const formatNumbers = (numbers) => numbers.map((value) => Math.round(value * 100) / 100).join(', ');

/** @param {number} seconds */
const formatSeconds = (seconds) => `${fixed(seconds, 2)} s`;

/** @param {number} ms */
const formatMs = (ms) => `${fixed(ms, 0)} ms`;

/** @param {number} part @param {number} whole */
const formatShare = (part, whole) => `${fixed(whole ? 100 * part / whole : 0, 1)}%`;

/** To three figures, as the command line gives them. @param {number} bytes */
function formatBytes(bytes) {
  if (bytes < 1e3) return `${bytes} B`;
  let [value, unit] = [bytes / 1e3, 0];
  for (; value >= 999.5 && unit < 3; unit += 1) value /= 1e3;
  return `${fixed(value, value < 9.995 ? 2 : value < 99.95 ? 1 : 0)} ${'KMGT'[unit]}B`;
}

/**
 * Control characters would not show, so they become their pictures: U+2400 and on. Marks that turn the direction of text
 * would disguise a name.
 * @param {string} name
 */
const shown = (name) => name.replace(/[\0-\x1f]/g, (c) => String.fromCharCode(0x2400 + c.charCodeAt(0)))
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '\ufffd');

/** @param {HTMLElement} node @returns {Size} */
const roomIn = (node) => [node.clientWidth, node.clientHeight];

/**
 * Sizes a canvas to its place on screen, and returns a cleared context that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {Size} room
 */
function beginDrawing(canvas, room) {
  const [width, height] = room.map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, ...room);
  return context;
}

/** A new canvas that is not on screen. @param {number[]} size */
function offscreen(size) {
  const [width, height] = size.map((side) => Math.max(1, Math.round(side)));
  return /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d'));
}

/** @param {Rect} rect @param {number} x @param {number} y */
const holds = ([left, top, width, height], x, y) => x >= left && y >= top && x < left + width && y < top + height;

/** @param {Box} box @returns {Rect} */
const rectOf = ([x0, y0, x1, y1]) => [x0, y0, x1 - x0, y1 - y0];

/** @param {Rect} rect */
const rectArea = (rect) => rect[2] * rect[3];

/** The rectangle round others, of which there is at least one. @param {Rect[]} rects */
const around = (rects) => rects.reduce((a, b) => rectOf([
  Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[0] + a[2], b[0] + b[2]), Math.max(a[1] + a[3], b[1] + b[3])]));
