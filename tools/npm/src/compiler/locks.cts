// Locks between processes. Node.js has none, so they are made of files, in a way that a killed holder cannot jam.
//
// To lock `name`, a process puts a claim in the folder `.name~`, and then looks for others. If there is one, it takes
// its own back. Of two that try at once, at least one therefore sees the other. No claim's name is used twice, so
// anyone may remove a dead one without removing a live one by mistake.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import {codeOf, persist} from './failures.cjs';

const heartbeatMs = 1000;
const patienceMs = 15 * heartbeatMs;

// WSL has its Windows' name, and other process numbers.
const machine = encodeURIComponent(`${process.platform}-${os.hostname()}`).slice(0, 128);
const claimPattern = /^(\d+)\.\w+\.(.+)\.claim$/;

/** The claim that this process holds, by the path that it locks. */
const held = new Map<string, string>();

/** The others' claims that are being waited for: when each was last touched, and when that was first seen. */
const sightings = new Map<string, {touchedMs: number; sinceMs: number}>();

function quietly(step: () => void): void {
  try {
    step();
  } catch {
    // Another process has tidied up, or will.
  }
}

setInterval(() => {
  for (const claim of held.values()) quietly(() => { fs.utimesSync(claim, new Date(), new Date()); });
}, heartbeatMs).unref();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

// The heartbeat is for a holder on another machine, and for one whose number has gone to another process.
function isAlive(claim: string): boolean {
  const [, pid, itsMachine] = claimPattern.exec(path.basename(claim)) ?? [];
  if (itsMachine === machine && !isRunning(Number(pid))) return false;
  const touchedMs = fs.statSync(claim, {throwIfNoEntry: false})?.mtimeMs;
  if (touchedMs === undefined) return false;
  const seen = sightings.get(claim);
  if (seen?.touchedMs === touchedMs) return performance.now() - seen.sinceMs < patienceMs;
  sightings.set(claim, {touchedMs, sinceMs: performance.now()});
  return true;
}

function hasRival(claim: string): boolean {
  const folder = path.dirname(claim);
  const others = fs.readdirSync(folder).filter((name) => claimPattern.test(name) && name !== path.basename(claim));
  const dead = others.map((name) => `${folder}/${name}`).filter((other) => !isAlive(other));
  for (const other of dead) quietly(() => { fs.unlinkSync(other); });
  return dead.length < others.length;
}

// False if the last holder removed the folder just then.
function stake(claim: string): boolean {
  try {
    persist(() => { fs.mkdirSync(path.dirname(claim)); });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  try {
    persist(() => { fs.writeFileSync(claim, '', {flag: 'wx'}); });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || fs.lstatSync(path.dirname(claim), {throwIfNoEntry: false})?.isSymbolicLink()) throw error;
    return false;
  }
}

function withdraw(claim: string): void {
  quietly(() => { persist(() => { fs.unlinkSync(claim); }); });
  quietly(() => { fs.rmdirSync(path.dirname(claim)); });
}

/** Whether the caller may go on. Where no claim can be written it may, and opening the file will say what is wrong. */
export function tryLock(file: string): boolean {
  const folder = file.replace(/\.?([^/]*)$/, '.$1~');
  const claim = `${folder}/${process.pid}.${Math.random().toString(36).slice(2)}0.${machine}.claim`;
  try {
    if (!stake(claim) || persist(() => hasRival(claim))) {
      withdraw(claim);
      return false;
    }
  } catch {
    // As on a file system with no locks.
  }
  held.set(file, claim);
  sightings.clear();
  return true;
}

export function unlock(file: string): void {
  const claim = held.get(file);
  if (claim !== undefined) withdraw(claim);
  held.delete(file);
}

export function unlockAll(): void {
  for (const file of held.keys()) unlock(file);
}
