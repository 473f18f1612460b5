// The figures of one asset or object, under the names that `assetc dump` gives them.

/** @typedef {Record<string, Child>} Facts One with no value is left out. */

/** @param {Sprite} sprite @returns {Facts} */
function spriteFacts(sprite) {
  const names = (/** @type {{name: string}[] | undefined} */ list) => list?.map(({name}) => shown(name)).join(', ');
  const place = [
    `Page ${sprite.page} at ${formatNumbers(sprite.rect.slice(0, 2))}`,
    sprite.rotated && 'rotated',
    (sprite.mirror_x || sprite.mirror_y) && 'mirrored',
  ];
  return {
    'Size': formatSize(sprite.size),
    'Trim': `${formatSize(sprite.trim.slice(2))} at ${formatNumbers(sprite.trim.slice(0, 2))}`,
    'Page': sprite.page === null ? 'none: no pixel is visible' :
      link({view: 'atlas', page: `${sprite.page}`, query: '', folder: ''}, {}, place.filter(Boolean).join(', ')),
    'Texture': formatBytes(sprite.bytes),
    'Box': formatNumbers(sprite.box),
    'Pivot': formatNumbers(sprite.pivot),
    'Nine-slice': sprite.nine_slice && formatNumbers(sprite.nine_slice),
    'Hit boxes': names(sprite.hit_boxes),
    'Points': names(sprite.points),
  };
}

/** @param {Asset} asset @returns {Facts} */
function factsOf(asset) {
  switch (asset.kind) {
    case 'sprite': return spriteFacts(asset);
    case 'data': return {Size: formatBytes(asset.bytes)};
    case 'scene': return {
      'Title': shown(asset.title ?? ''), 'On disk': formatBytes(asset.bytes), 'Texture memory': formatBytes(asset.texture_bytes),
    };
    case 'animation': return {
      'Title': shown(asset.title ?? ''),
      'Plays': asset.playback.replace('_', '-') + (asset.repeat ? `, ${counted(asset.repeat, 'time')}` : ''),
      'Length': formatMs(lengthOf(asset.frames)),
      'There and back': asset.playback === 'ping_pong' && formatMs(lengthOf(cycleOf(asset))),
    };
    case 'font': return {
      'Family': shown(asset.family ?? ''), 'Size': `${asset.size} px`, 'Kind': asset.type, 'Glyphs': formatCount(asset.glyphs),
      'Line height': formatNumbers([asset.line_height]), 'Outline': asset.outline ? `${asset.outline} px` : '',
      'Kerning pairs': formatCount(asset.kerning_pairs), 'Texture': formatBytes(asset.bytes),
    };
    default: return {
      Length: formatSeconds(asset.seconds), Format: asset.format, Rate: `${formatCount(asset.rate)} Hz`,
      Channels: `${asset.channels}`, Loop: asset.loop_end ? `frames ${asset.loop_start} to ${asset.loop_end}` : '',
      Group: shown(asset.group ?? ''), Size: formatBytes(asset.bytes),
    };
  }
}

/** @param {SceneObject} object @returns {Facts} */
function objectFacts(object) {
  const art = artOf(object);
  return {
    Type: shown(object.type ?? ''),
    Id: `${object.id}`,
    Layer: shown(object.layer.name),
    Position: formatNumbers(object.position),
    Box: formatNumbers(object.box),
    Shows: art && assetLink(art),
    Figures: object.figures?.map(({kind}) => kind).join(', '),
  };
}

/** @param {[string, Child][]} rows */
const definitionList = (rows) => element('dl', {}, rows.map(([term, value]) => [element('dt', {}, term), element('dd', {}, value)]));

/** @param {Facts} facts */
const factList = (facts) => definitionList(Object.entries(facts).filter(([, value]) => value));

/** A record's fields are properties too, and a list's are ones with no name. @param {unknown} value @returns {string} */
function formatValue(value) {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (value === null || typeof value !== 'object') return String(value ?? 'none');
  if (!('value' in value)) return Object.entries(value).map(([name, field]) => `${name}: ${formatValue(field)}`).join(', ');
  return `${'name' in value && value.name ? `${value.name}: ` : ''}${formatValue(value.value)}`;
}

/** @param {Property[] | null | undefined} properties */
const propertyList = (properties) => properties?.length && element('section', {},
    element('h3', {}, `Properties (${formatCount(properties.length)})`),
    definitionList(properties.map(({name, value}) => [shown(name), shown(formatValue(value))])));
