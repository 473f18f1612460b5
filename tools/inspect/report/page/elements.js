// Makes elements and words. Names only ever enter the page as text nodes.

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) {
    if (child) node.append(child);
  }
  return node;
}

const faint = (text) => element('span', {className: 'faint'}, text);
const formatCount = (count) => count.toLocaleString('en');
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
const formatSize = ([width, height]) => `${width} × ${height}`;
const formatShare = (part, whole) => `${(whole ? 100 * part / whole : 0).toFixed(1)}%`;
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

function formatBytes(bytes) {
  if (bytes < 1e3) return `${bytes} B`;
  if (bytes < 1e6) return `${(bytes / 1e3).toFixed(1)} KB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(2)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

// Control characters would not show, so they become their pictures: U+2400 and on.
const shown = (name) => name.replace(/[\0-\x1f]/g, (c) => String.fromCharCode(0x2400 + c.charCodeAt(0)));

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
