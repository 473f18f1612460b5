// The side panel: all about one asset.

function factsOf(asset) {
  const numbers = (list) => list?.map((value) => Math.round(value * 100) / 100).join(', ');
  const names = (list) => list?.map((item) => item.name).join(', ');
  if (asset.kind === 'data') return {Size: formatBytes(asset.bytes)};
  if (asset.kind === 'font') {
    return {
      Family: shown(asset.family ?? ''), Size: `${asset.em} px`, Kind: asset.type, Glyphs: formatCount(asset.glyphs),
      'Line height': numbers([asset.line_height]), Outline: asset.outline && `${asset.outline} px`,
      'Kerning pairs': formatCount(asset.kerning_pairs), Texture: formatBytes(asset.bytes),
    };
  }
  if (asset.kind === 'sound') {
    return {
      Length: formatSeconds(asset.seconds), Format: asset.format, Rate: `${formatCount(asset.rate)} Hz`,
      Channels: `${asset.channels}`, Loop: asset.loop_end && `frames ${asset.loop_start} to ${asset.loop_end}`,
      Group: shown(asset.group ?? ''), Size: formatBytes(asset.bytes),
    };
  }
  if (asset.kind === 'scene') {
    return {Title: asset.title, 'On disk': formatBytes(asset.bytes), 'Texture memory': formatBytes(asset.texture_bytes)};
  }
  if (asset.kind === 'animation') {
    const repeats = asset.repeat ? `, ${counted(asset.repeat, 'time')}` : '';
    return {Title: asset.title, Plays: asset.playback.replace('_', '-') + repeats, Lasts: `${Math.round(asset.cycle)} ms`};
  }
  const lying = [asset.rotated && 'rotated', (asset.mirror_x || asset.mirror_y) && 'mirrored'].filter(Boolean);
  const onPage = {href: linkTo({view: 'atlas', page: asset.page, query: ''})};
  return {
    Size: formatSize(asset.size),
    Trim: `${formatSize(asset.trim.slice(2))} at ${numbers(asset.trim.slice(0, 2))}`,
    Page: asset.page === null ? 'none: no pixel is visible' :
        element('a', onPage, [`Page ${asset.page} at ${numbers(asset.rect.slice(0, 2))}`, ...lying].join(', ')),
    Texture: formatBytes(asset.bytes),
    Box: numbers(asset.box),
    Pivot: numbers(asset.pivot),
    'Nine-slice': numbers(asset.nine_slice),
    'Hit boxes': names(asset.hit_boxes),
    Points: names(asset.points),
  };
}

function factList(asset) {
  const properties = (asset.properties ?? []).map(({name, value}) => [shown(name), shown(JSON.stringify(value))]);
  const facts = Object.entries(factsOf(asset)).filter(([, value]) => value).concat(properties);
  return element('dl', {}, facts.flatMap(([term, value]) => [element('dt', {}, term), element('dd', {}, value)]));
}

// `row` gives an item's two cells. Long lists open on request.
function titledList(heading, items, row) {
  if (!items?.length) return null;
  const rows = (some) => some.map(row).map(([main, note]) => element('li', {}, main, element('small', {}, note)));
  const list = element('ul', {}, rows(items.slice(0, 30)));
  const more = items.length > 30 && element('button', {}, 'Show all');
  if (more) more.onclick = () => more.replaceWith(element('ul', {}, rows(items.slice(30))));
  return element('section', {}, element('h3', {}, `${heading} (${formatCount(items.length)})`), list, more);
}

// Returns the controls, and a function from the time to the number of the frame to show.
function player(animation) {
  const slider = element('input', {type: 'range', max: animation.frames.length - 1, ariaLabel: 'Frame'});
  const toggle = element('button', {}, 'Pause');
  const counter = faint('');
  let playing = true;
  const play = (on) => {
    playing = on;
    toggle.textContent = on ? 'Pause' : 'Play';
  };
  toggle.onclick = () => play(!playing);
  slider.oninput = () => play(false);
  const frameAt = (ms) => {
    if (playing) slider.value = frameIndexAt(animation, ms);
    counter.textContent = `${slider.valueAsNumber + 1} / ${animation.frames.length}`;
    return slider.valueAsNumber;
  };
  return {controls: element('div', {className: 'controls'}, toggle, slider, counter), frameAt};
}

function soundPlayer(sound) {
  const types = {wav: 'wav', vorbis: 'ogg', opus: 'ogg', mp3: 'mpeg', flac: 'flac'};
  const file = part(`sound-${sound.number}`);
  if (!file) return element('p', {}, faint('It is too long to be in the report. assetplay can play it.'));
  return element('audio', {controls: true, src: `data:audio/${types[sound.format]};base64,${file}`, style: 'width: 100%'});
}

function detailView(asset) {
  const canvas = (asset.size || asset.specimen) && element('canvas');
  const playback = asset.frames && player(asset);
  const paint = canvas && painter((frameIndex, room) =>
    (asset.specimen ? drawSpecimen(canvas, asset, room) : drawAsset(canvas, asset, frameIndex, room)));
  const stretched = asset.nine_slice && element('canvas', {className: 'stretched', title: 'Stretched as a nine-slice'});
  const paintStretched = stretched && painter((_, room) => drawStretched(stretched, asset, room));
  const linkRow = (other) => [assetLink(other), other.kind];
  const close = element('button', {title: 'Close (Esc)', onclick: () => { location.hash = linkTo({asset: null}); }}, '×');
  const nodes = [
    element('div', {className: 'heading'}, element('div', {}, element('h2', {}, shown(asset.name)), faint(asset.kind)), close),
    canvas,
    stretched,
    playback?.controls,
    asset.size && element('div', {className: 'controls'}, overlaySwitches()),
    asset.kind === 'sound' && soundPlayer(asset),
    factList(asset),
    asset.unused && element('p', {className: 'warning'}, 'No scene reaches this asset.'),
    titledList('Used by', asset.users, linkRow),
    titledList('Same pixels as', asset.spot?.filter((other) => other !== asset), linkRow),
    titledList('Frames', asset.frames, (frame) => [assetLink(frame.sprite), `${Math.round(frame.ms)} ms`]),
    asset.kind === 'scene' && titledList('Layers', pictureOfScene(asset)?.layers, layerRow),
    !asset.frames && titledList('Uses', asset.uses, linkRow),
  ];
  const tick = (ms) => {
    paint?.(playback ? playback.frameAt(ms) : 0, [canvas.clientWidth, canvas.clientHeight]);
    paintStretched?.(0, [stretched.clientWidth, stretched.clientHeight]);
  };
  return {nodes: nodes.filter(Boolean), tick};
}
