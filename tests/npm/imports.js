// The package's modules, as a project in TypeScript finds them.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {Folder, source} from './project.js';

const game = `
import {readFileSync} from 'node:fs';
import {openPack, Scene} from 'assetc';
import {contains} from 'assetc/reader';

const scene = Scene.load(await openPack(readFileSync('content.apak')), 'meadow.xml');
const {x, y} = scene.findObject('Slime').getState().position;
console.log(x, y, contains({type: 'circle', circle: {center: {x, y}, radius: 2}}, {x: 61, y: 111}));`;

// Each mistake must be seen, which it would not be if the types were missing.
const mistakes = `
import {Scene} from 'assetc';
import type {PackArt} from 'assetc/pixi';
import assetc from 'assetc/vite';
import address from 'virtual:content.apak';

// @ts-expect-error
Scene.load('meadow.xml');
// @ts-expect-error
export const level = (art: PackArt) => art.level(1);
// @ts-expect-error
assetc({content: 1});
// @ts-expect-error
Math.abs(address);`;

test('the modules have types, and run a scene in Node.js', () => {
  const folder = new Folder();
  folder.assetc('init', 'content');
  folder.assetc('build', 'content');
  folder.write('game.ts', game);
  folder.write('mistakes.ts', mistakes);
  const compilerOptions = {strict: true, module: 'nodenext', skipLibCheck: true, types: ['node', 'assetc/client']};
  folder.write('tsconfig.json', JSON.stringify({compilerOptions}));
  assert.deepEqual(folder.run(`${source}/node_modules/.bin/tsc`), {status: 0, stdout: '', stderr: ''});
  assert.deepEqual(folder.run('node', 'game.js'), {status: 0, stdout: '60 111 true\n', stderr: ''});
});
