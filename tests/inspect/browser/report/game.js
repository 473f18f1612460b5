// The content that most of the tests look at, and its report.
import {assetc, awkwardNames, noise, writeContent} from '../content.js';

export function plain(width, height, color) {
  return {width, height, pixels: Array.from({length: width * height * 4}, (_, i) => color[i % 4])};
}

export const hero = noise(24, 24, [2, 3, 20, 18], 1);
const ring = plain(40, 40, [0, 200, 0, 255]);
for (let y = 5; y < 35; y += 1) ring.pixels.fill(0, (y * 40 + 5) * 4, (y * 40 + 35) * 4);

export const files = {
  'hero/run_1.tga': hero,
  'hero/run_2.tga': noise(24, 24, [4, 4, 8, 8], 2),
  'old/hero/run.tga': noise(9, 9, [0, 0, 9, 9], 5),
  'old/hero/twin.tga': noise(9, 9, [0, 0, 9, 9], 5),
  'old/hero/twin_of_used.tga': hero,
  'copy.tga': hero,
  'ring.tga': ring,
  'short.tga': plain(10, 10, [255, 0, 255, 255]),
  'tall.tga': plain(10, 30, [255, 0, 255, 255]),
  'notes.txt': 'x'.repeat(1125),
  'run.ani': `<animation><sprite loop="ping_pong"><frame file="hero/run_1.tga" ms="100"/><frame file="hero/run_2.tga" ms="62.5"/>
    <frame file="copy.tga" ms="100"/></sprite></animation>`,
  'jump.ani': `<animation><sprite><pivot at="bottom"/><frame file="short.tga"/>
    <frame file="tall.tga"><hitbox name="whip" minx="40" miny="-20" maxx="90" maxy="-10"/></frame></sprite></animation>`,
  'level.xml': `<scene background="#102030"><bounds minx="-8" miny="0" maxx="56" maxy="32"/>
    ${Array.from({length: 60}, (_, i) => `<property name="a_long_name_for_property_${i}" value="${'word '.repeat(12)}"/>`).join('')}
    <layer name="Far"><texture x="28" y="4" file="copy.tga" flipx="1" tint="#ff0000"/></layer>
    <layer name="Actors"><gameobject id="1" name="Hero"><sprite file="run.ani"/></gameobject></layer></scene>`,
  'crowd.xml': `<scene><bounds minx="0" miny="0" maxx="100" maxy="60"/><layer name="Things" tint="#8080ff">
    <gameobject id="1" name="Front" zindex="-1"><sprite file="ring.tga"/><position x="10" y="0"/></gameobject>
    <gameobject id="2" name="Back"><sprite file="ring.tga"/></gameobject>
    <gameobject id="3" type="coin"><sprite file="short.tga"/><position x="20" y="15"/></gameobject>
    <gameobject id="4" name="Ramp" type="slope"><position x="60" y="0"/><polygon points="0,0 40,40 0,40"/></gameobject>
    <gameobject id="5" name="Spawn"><position x="30" y="50"/><point x="0" y="0"/></gameobject>
    <gameobject id="6" name="Wall"><rectangle minx="-16" miny="0" maxx="-4" maxy="60"/></gameobject></layer></scene>`,
  'panel.tga': noise(6, 6, [0, 0, 6, 6], 4),
  'sheet/many.tga': noise(200, 200, [0, 0, 200, 200], 3),
  'assetc.toml': `page_size = 200\n[[rule]]\nmatch = "sheet/many.tga"\ngrid = [4, 4]
    [[rule]]\nmatch = "panel.tga"\nnine_slice = [2, 2, 2, 2]\n[[rule]]\nmatch = "notes.txt"\ndata = true\n`,
};
for (const [i, name] of awkwardNames.entries()) files[name] = noise(4, 4, [0, 0, 4, 4], 10 + i);

// Builds NAME.apak and its report, and gives the report's path.
export function reportOf(folder, name, ...settings) {
  assetc('build', folder, '-o', `${name}.apak`, '--no-cache', ...settings.flatMap((setting) => ['--set', setting]));
  assetc('report', `${name}.apak`, '-o', `${name}.html`);
  return `${name}.html`;
}

export const dump = (name, ...words) => JSON.parse(assetc('dump', `${name}.apak`, '--json', ...words));

writeContent('game', files);
export const game = reportOf('game', 'game');
export const demo = reportOf(`${process.env.SOURCE}/content`, 'demo', 'rotate=true');
