// Every figure that the report shares with `assetc dump` is the same, to the digit.
import assert from 'node:assert/strict';

import {assetc} from '../content.js';
import {demo, dump, game} from './game.js';
import {inEachBrowser} from './reader.js';

// The tables of the text, by their first heading. Each row has its cells by position.
function tablesOf(name) {
  const [summary, ...tables] = assetc('dump', `${name}.apak`).trim().split('\n\n');
  const parsed = tables.map((table) => table.split('\n').map((line) => line.trim().split(/ {2,}/)));
  return {summary, ...Object.fromEntries(parsed.map(([[heading], ...rows]) => [heading.replace('Largest folders', 'Folder'), rows]))};
}

const spaced = (size) => size.replace('x', ' × ').replace(',', ', ');
const total = (numbers) => numbers.reduce((all, each) => all + Number(each), 0);

// Each panel of the overview, by its heading: the text of each bar, by its label.
const barsOf = (reader) => reader.page.evaluate(() => Object.fromEntries([...document.querySelectorAll('.bars')].map((bars) => [
  bars.previousSibling.textContent,
  Object.fromEntries([...bars.querySelectorAll('.bar')].map((bar) => [bar.previousSibling.title, bar.nextSibling.textContent])),
])));

const column = (rows, index) => Object.fromEntries((rows ?? []).map((row) => [row[0], row[index]]));

for (const [name, report] of Object.entries({game, demo})) {
  const [text, json, {unused}] = [tablesOf(name), dump(name), dump(name, '--unused')];
  const placed = json.sprites.filter(({page}) => page !== null);
  const duplicates = placed.length - new Set(placed.map(({page, rect}) => `${page} ${rect}`)).size;

  inEachBrowser(`the overview and the tabs of ${name} agree with dump`, async (reader) => {
    await reader.open(report);
    const [, size, memory] = text.summary.match(/, (.*?):[^]*, (.*) of texture/);
    const filled = 100 * total(json.pages.map((page) => page.used_pixels)) / total(json.pages.map((page) => page.width * page.height));
    const counts = (...numbers) => numbers.map((number) => number.toLocaleString('en'));
    assert.deepEqual(await reader.values('.figures strong'),
        [size, memory, `${filled.toFixed(1)}%`, ...counts(json.sprites.length, duplicates, unused.length)]);
    const lengths = ['sprites', 'animations', 'scenes', 'fonts', 'sounds', 'data'].map((kind) => json[kind].length);
    assert.deepEqual(await reader.values('nav small'), counts(...[...lengths, duplicates, unused.length].filter(Boolean)));
    if (name === 'game') assert.equal(duplicates, total(text.Folder.map((row) => row[2])));

    const bars = await barsOf(reader);
    assert.deepEqual(bars['Bytes on disk'], column(text.Section, 1));
    assert.deepEqual(bars['Texture memory by scene'], column(text.Scene, 4));
    assert.deepEqual(Object.values(bars['How full the pages are']), text.Page.map((row) => row[3]));
    assert.deepEqual(bars['Bytes on disk by group'] ?? {}, text.Group.length > 1 ? column(text.Group, 2) : {});
    assert.deepEqual(bars['Texture memory by font'] ?? {}, column(text.Font, 3));
    assert.deepEqual(bars['Largest sounds'] ?? {}, column(text.Sound, 4));
    assert.deepEqual(bars['Largest data files'] ?? {}, column(text.Data, 1));
    for (const [folder, , , share] of text.Folder)
      assert.equal(bars['Page area by folder'][folder === '.' ? '(top folder)' : `${folder}/`], share, folder);
    for (const [sprite, shown] of Object.entries(bars['Largest sprites, as trimmed']))
      assert.equal(shown, json.sprites.find((each) => each.name === sprite).trim.slice(2).join(' × '));
  });
}

inEachBrowser('the panel agrees with dump for each kind of asset', async (reader) => {
  const [text, own, {sprites}] = [tablesOf('demo'), tablesOf('game'), dump('demo')];
  const check = async (report, kind, [name], wanted) => {
    await reader.open(report, {view: kind === 'data' ? kind : `${kind}s`, query: name, asset: `${kind}:${name}`});
    const facts = await reader.facts();
    assert.deepEqual(facts, {...facts, ...wanted});
    return reader.text('.card[aria-current] span:last-child');
  };
  const turned = sprites.find(({rotated, trim}) => rotated && trim[2] !== trim[3]);
  const row = text.Sprite.find(([name]) => name === turned.name);
  await check(demo, 'sprite', row, {
    Size: spaced(row[1]), Trim: spaced(row[2]), Box: turned.box.join(', '), Pivot: turned.pivot.join(', '),
    Page: `Page ${row[3]} at ${spaced(row[4])}, rotated`,
  });
  await reader.click('#detail a', 'Page');
  assert.ok((await reader.pointAt(0, 0)).includes(`\n${spaced(row[2].split(' ')[0])} at ${spaced(row[4])}`));

  const [[scene], [font], [sound]] = [text.Scene, text.Font, text.Sound];
  await check(demo, 'scene', scene, {'On disk': scene[3], 'Texture memory': scene[4]});
  await check(demo, 'font', font, {Size: `${font[1]} px`, Glyphs: font[2], Texture: font[3], Kind: font[4]});
  await check(demo, 'sound', sound, {Length: sound[1], Channels: sound[3], Size: sound[4], Format: sound[5]});
  await check(game, 'data', own.Data[0], {Size: own.Data[0][1]});
  const pingPong = own.Animation.find(([name]) => name === 'run.ani');
  const note = await check(game, 'animation', pingPong, {'Length': pingPong[2], 'Plays': pingPong[3], 'There and back': '325 ms'});
  assert.equal(note, `3 frames · ${pingPong[2]}`);
});

inEachBrowser('unused pixels count once, not at all if a used sprite shares them, and apart from files', async (reader) => {
  await reader.open(game, {view: 'unused', query: 'old/'});
  assert.equal(await reader.text('.toolbar span'), `3 found · ${9 * 9 * 4} B of texture memory`);

  const {unused} = dump('game', '--unused');
  const bytes = new Map(unused.filter(({kind}) => kind === 'sprite').map((each) => [each.name, each.bytes]));
  const places = new Map();
  for (const {name, page, rect} of dump('game').sprites)
    places.set(`${page} ${rect}`, Math.min(places.get(`${page} ${rect}`) ?? Infinity, bytes.get(name) ?? 0));
  await reader.open(game, {view: 'unused'});
  const memory = (total([...places.values()]) / 1000).toPrecision(3);
  assert.ok((await reader.text('.toolbar span')).endsWith(` ${memory} KB of texture memory and ${tablesOf('game').Data[0][1]} of files`));
});
