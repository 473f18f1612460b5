// A large picture to zoom, drag and point at: an atlas page or a scene.

const tooltip = document.getElementById('tooltip');

// `found` has a `title` and a `note`, or is null.
function showTooltip(found, event) {
  tooltip.hidden = !found;
  if (!found) return;
  tooltip.replaceChildren(shown(found.title), element('br'), faint(shown(found.note)));
  tooltip.style.left = `${Math.min(event.clientX + 14, innerWidth - tooltip.offsetWidth - 8)}px`;
  tooltip.style.top = `${Math.min(event.clientY + 14, innerHeight - tooltip.offsetHeight - 8)}px`;
}

function checkerPattern(context) {
  const colors = getComputedStyle(document.body);
  const tile = element('canvas', {width: 16, height: 16}).getContext('2d');
  tile.fillStyle = colors.getPropertyValue('--check-a');
  tile.fillRect(0, 0, 16, 16);
  tile.fillStyle = colors.getPropertyValue('--check-b');
  tile.fillRect(0, 0, 8, 8);
  tile.fillRect(8, 8, 8, 8);
  return context.createPattern(tile.canvas, 'repeat');
}

// A camera says where the picture's corner is on the canvas, and how large its pixels are.
function zoomAbout(camera, factor, x, y) {
  const zoom = Math.min(64, Math.max(Math.min(0.02, camera.zoom), camera.zoom * factor));
  const grown = zoom / camera.zoom;
  Object.assign(camera, {zoom, x: x - (x - camera.x) * grown, y: y - (y - camera.y) * grown, moved: true});
  redraw();
}

// Enlarging is by whole numbers.
function fitted([width, height], [across, down], margin) {
  const fit = Math.max(Math.min((across - margin) / (width || 1), (down - margin) / (height || 1)), 1e-6);
  const zoom = fit > 1 ? Math.floor(fit) : fit;
  return {zoom, x: Math.round((across - width * zoom) / 2), y: Math.round((down - height * zoom) / 2)};
}

function followPointer(canvas, camera, find, onHover) {
  const foundAt = ({offsetX, offsetY}) => find((offsetX - camera.x) / camera.zoom, (offsetY - camera.y) / camera.zoom);
  let grip = null;
  canvas.onpointerdown = (event) => {
    grip = {x: event.offsetX, y: event.offsetY, from: {...camera}, dragged: false};
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (!grip) return onHover(foundAt(event), event);
    const [dx, dy] = [event.offsetX - grip.x, event.offsetY - grip.y];
    grip.dragged ||= Math.hypot(dx, dy) > 3;
    if (grip.dragged) Object.assign(camera, {x: grip.from.x + dx, y: grip.from.y + dy, moved: true});
    return onHover(null);
  };
  canvas.onpointerup = (event) => {
    if (grip && !grip.dragged) {
      camera.moved = true;  // The picture must stay under the pointer when the side panel opens.
      location.hash = linkTo({asset: foundAt(event)?.asset ?? state.scene});
    }
    grip = null;
  };
  canvas.onpointerleave = () => onHover(null);
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    zoomAbout(camera, Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.offsetX, event.offsetY);
  }, {passive: false});
}

// `owner` keeps the camera. `find(x, y)` gives the `title`, `note`, `asset` and `rect` of what is at a point of the
// picture, and `draw(context, camera, size)` draws that. `tools` start the toolbar.
function viewer({owner, size, tools, find, draw}) {
  const canvas = element('canvas');
  const camera = owner.camera ??= {x: 0, y: 0, zoom: 1, moved: false};
  let hovered = null;
  followPointer(canvas, camera, find, (found, event) => {
    if (`${found?.rect}` !== `${hovered?.rect}` || !event) redraw();
    hovered = found;
    showTooltip(found, event);
  });

  const zoomBy = (factor) => () => zoomAbout(camera, factor, canvas.clientWidth / 2, canvas.clientHeight / 2);
  const zoomLabel = button('', () => zoomBy(1 / camera.zoom)(), {id: 'zoom', title: 'Actual size'});
  const toolbar = element('div', {className: 'toolbar'}, tools,
      element('div', {className: 'buttons'}, button('−', zoomBy(1 / 2), {title: 'Zoom out'}), zoomLabel,
          button('+', zoomBy(2), {title: 'Zoom in'}), button('Fit', () => { camera.moved = false; redraw(); })));

  let drawn = null;
  function tick() {
    const room = [canvas.clientWidth, canvas.clientHeight];
    const wanted = `${revision} ${room}`;
    if (wanted === drawn) return;
    drawn = wanted;
    if (!camera.moved) Object.assign(camera, fitted(size, room, 32));
    zoomLabel.textContent = `${Math.round(camera.zoom * 100)}%`;
    const context = beginDrawing(canvas);
    context.fillStyle = checkerPattern(context);
    context.fillRect(camera.x, camera.y, size[0] * camera.zoom, size[1] * camera.zoom);
    context.translate(camera.x, camera.y);
    context.scale(camera.zoom, camera.zoom);
    draw(context, camera, room);
    if (hovered) outline(context, hovered.rect, camera.zoom);
  }
  return {nodes: [toolbar, element('div', {className: 'viewer'}, canvas)], tick};
}

function outline(context, rect, zoom) {
  Object.assign(context, {strokeStyle: '#3b82f6', lineWidth: 2.5 / zoom});
  context.strokeRect(...rect);
}

const holds = ([left, top, width, height], x, y) => x >= left && y >= top && x < left + width && y < top + height;
