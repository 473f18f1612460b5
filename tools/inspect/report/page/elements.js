// Makes elements and words. Names only ever enter the page as text nodes.

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(2)) {
    if (child) node.append(child);
  }
  return node;
}

const faint = (text) => element('span', {className: 'faint'}, text);
const button = (text, onclick, properties = {}) => element('button', {onclick, ...properties}, text);
const notice = (text) => ({nodes: [element('p', {className: 'empty'}, text)]});
const formatCount = (count) => count.toLocaleString('en');
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
const formatSize = ([width, height]) => `${width} × ${height}`;
const formatSeconds = (seconds) => `${seconds.toFixed(2)} s`;
const formatShare = (part, whole) => `${(whole ? 100 * part / whole : 0).toFixed(1)}%`;
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

// To three figures, as the command line gives them.
function formatBytes(bytes) {
  if (bytes < 1e3) return `${bytes} B`;
  const power = [1, 2, 3].find((each) => bytes < 999.5 * 1e3 ** each) ?? 4;
  return `${(bytes / 1e3 ** power).toPrecision(3)} ${'KMGT'[power - 1]}B`;
}

// Control characters would not show, so they become their pictures: U+2400 and on. Marks that turn the direction
// of text would disguise a name.
const shown = (name) => name.replace(/[\0-\x1f]/g, (c) => String.fromCharCode(0x2400 + c.charCodeAt(0)))
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '\ufffd');

// Sizes a canvas to its place on screen, and returns a cleared context that draws in CSS pixels.
function beginDrawing(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  const [pixelsWide, pixelsHigh] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
    Object.assign(canvas, {width: pixelsWide, height: pixelsHigh});
  }
  const context = canvas.getContext('2d');
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}
