// One page, to zoom, drag and point at.

const tooltip = document.getElementById('tooltip');

function showTooltip(spot, event) {
  tooltip.hidden = !spot;
  if (!spot) return;
  const others = spot.length > 1 ? ` · and ${counted(spot.length - 1, 'duplicate')}` : '';
  const [x, y, ...size] = spot[0].rect;
  tooltip.replaceChildren(shown(spot[0].name), element('br'), faint(`${formatSize(size)} at ${x}, ${y}${others}`));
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

// `camera` says where the page's corner is on the canvas, and how large its pixels are.
function drawPage(canvas, page, camera, found, hovered) {
  const context = beginDrawing(canvas);
  const {x, y, zoom} = camera;
  context.fillStyle = checkerPattern(context);
  context.fillRect(x, y, page.width * zoom, page.height * zoom);
  context.translate(x, y);
  context.scale(zoom, zoom);
  context.imageSmoothingEnabled = zoom < 1;
  const image = pageImage(page, redraw);
  if (image) context.drawImage(image, 0, 0);

  if (state.query) {
    context.beginPath();
    context.rect(0, 0, page.width, page.height);
    for (const [sprite] of found) context.rect(...sprite.rect);
    context.fillStyle = `${getComputedStyle(document.body).getPropertyValue('--ground')}d0`;
    context.fill('evenodd');
  }
  const [across, down] = [canvas.clientWidth, canvas.clientHeight];
  const onScreen = ([{rect: [left, top, width, height]}]) => x + left * zoom < across && y + top * zoom < down &&
      x + (left + width) * zoom > 0 && y + (top + height) * zoom > 0;
  for (const [sprite] of Object.values(overlays).some(({on}) => on) ? found.filter(onScreen) : []) {
    context.save();
    applyMatrix(context, pageToFrame(sprite).inverse());
    drawOverlays(context, sprite, zoom);
    context.restore();
  }
  Object.assign(context, {strokeStyle: '#3b82f6', lineWidth: 2.5 / zoom});
  if (hovered) context.strokeRect(...hovered[0].rect);
  if (state.asset?.page === state.page) context.strokeRect(...state.asset.rect);
}

function zoomAbout(camera, factor, x, y) {
  const zoom = Math.min(64, Math.max(0.02, camera.zoom * factor));
  const grown = zoom / camera.zoom;
  Object.assign(camera, {zoom, x: x - (x - camera.x) * grown, y: y - (y - camera.y) * grown, moved: true});
  redraw();
}

function fitPage(camera, canvas, page) {
  const fit = Math.min((canvas.clientWidth - 32) / page.width, (canvas.clientHeight - 32) / page.height);
  camera.zoom = fit > 1 ? Math.floor(fit) : Math.max(fit, 0.02);
  camera.x = Math.round((canvas.clientWidth - page.width * camera.zoom) / 2);
  camera.y = Math.round((canvas.clientHeight - page.height * camera.zoom) / 2);
}

function followPointer(canvas, page, camera, onHover) {
  const spotAt = ({offsetX, offsetY}) => {
    const [x, y] = [(offsetX - camera.x) / camera.zoom, (offsetY - camera.y) / camera.zoom];
    return page.spots.find(([{rect: [left, top, width, height]}]) =>
      x >= left && y >= top && x < left + width && y < top + height);
  };
  let grip = null;
  canvas.onpointerdown = (event) => {
    grip = {x: event.offsetX, y: event.offsetY, from: {...camera}, dragged: false};
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (!grip) return onHover(spotAt(event), event);
    const [dx, dy] = [event.offsetX - grip.x, event.offsetY - grip.y];
    grip.dragged ||= Math.hypot(dx, dy) > 3;
    if (grip.dragged) Object.assign(camera, {x: grip.from.x + dx, y: grip.from.y + dy, moved: true});
    return onHover(null);
  };
  canvas.onpointerup = (event) => {
    if (grip && !grip.dragged) {
      camera.moved = true;  // The page must stay under the pointer when the side panel opens.
      location.hash = linkTo({asset: spotAt(event)?.[0]});
    }
    grip = null;
  };
  canvas.onpointerleave = () => onHover(null);
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    zoomAbout(camera, Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.offsetX, event.offsetY);
  }, {passive: false});
}

function atlasView(matches) {
  const page = pack.pages[state.page];
  if (!page) return {nodes: [element('p', {className: 'empty'}, 'This pack has no pages.')]};
  const foundOn = ({spots: all}) => all.filter((spot) => spot.some(matches));
  const found = foundOn(page);
  const canvas = element('canvas');
  const camera = page.camera ??= {x: 0, y: 0, zoom: 1, moved: false};
  let hovered = null;
  followPointer(canvas, page, camera, (spot, event) => {
    if (spot !== hovered || !event) redraw();
    hovered = spot;
    showTooltip(spot, event);
  });

  const button = (text, onclick, properties = {}) => element('button', {onclick, ...properties}, text);
  const zoomBy = (factor) => () => zoomAbout(camera, factor, canvas.clientWidth / 2, canvas.clientHeight / 2);
  const pageButtons = pack.pages.map((each, index) => button(
      `Page ${index}${state.query ? ` (${foundOn(each).length})` : ''}`,
      () => { location.hash = linkTo({page: index}); },
      {ariaPressed: String(each === page), title: `${formatSize([each.width, each.height])} · ${each.group}`}));
  const zoomLabel = button('', () => zoomBy(1 / camera.zoom)(), {id: 'zoom', title: 'Actual size'});
  const toolbar = element('div', {className: 'toolbar'},
      element('div', {className: 'buttons'}, pageButtons), overlaySwitches(),
      element('div', {className: 'buttons'}, button('−', zoomBy(1 / 2), {title: 'Zoom out'}), zoomLabel,
          button('+', zoomBy(2), {title: 'Zoom in'}), button('Fit', () => { camera.moved = false; redraw(); })));

  let drawn = null;
  function tick() {
    const wanted = `${revision} ${canvas.clientWidth} ${canvas.clientHeight}`;
    if (wanted === drawn) return;
    drawn = wanted;
    if (!camera.moved) fitPage(camera, canvas, page);
    zoomLabel.textContent = `${Math.round(camera.zoom * 100)}%`;
    drawPage(canvas, page, camera, found, hovered);
  }
  return {nodes: [toolbar, element('div', {className: 'atlas'}, canvas)], tick};
}
