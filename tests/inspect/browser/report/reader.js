// Runs tests in Chromium and in Firefox, each through a reader with a mouse, a keyboard and a touch screen.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {createRequire} from 'node:module';
import {after, test} from 'node:test';
import {pathToFileURL} from 'node:url';

const {chromium, firefox} = createRequire(`${process.env.PACKAGES}/`)('playwright-core');

const launchers = {
  Chromium: () => chromium.launch({executablePath: process.env.CHROMIUM, args: ['--disable-quic', '--disable-gpu']}),
  // This channel drives a stock Firefox, through WebDriver BiDi.
  Firefox: () => firefox.launch({channel: 'moz-firefox', executablePath: process.env.FIREFOX}),
};

// Playwright cannot drive Firefox 140, which a Debian 12 without security updates has. CI must have a later one.
const firefoxVersion = Number(/\d+/.exec(execFileSync(process.env.FIREFOX, ['--version'], {encoding: 'utf8'})));
const skipped = {Firefox: firefoxVersion <= 140 && !process.env.ASSETC_REQUIRE_TOOLS && 'this Firefox is too old for Playwright'};

const wide = {width: 1100, height: 700};

class Reader {
  faults = [];

  constructor(browser, page) {
    Object.assign(this, {browser, page});
    page.setDefaultTimeout(20000);
    page.on('pageerror', (error) => this.faults.push(error.message));
  }

  // Waits until all that is in view has been drawn and written to the address.
  async settle() {
    await this.page.evaluate(async () => {
      for (let calm = 0; calm < 2; calm = document.body.ariaBusy === 'false' ? calm + 1 : 0) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  async open(file, fields = {}) {
    const address = pathToFileURL(file).href;
    if (this.file !== address) await this.page.goto(address);
    this.file = address;
    await this.page.evaluate((hash) => {
      document.activeElement.blur();
      location.hash = hash;
    }, `${new URLSearchParams(fields)}`);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async back() {
    await this.page.evaluate(() => new Promise((resolve) => {
      addEventListener('popstate', () => resolve(), {once: true});
      history.back();
    }));
    await this.settle();
  }

  async resize(size) {
    if (size !== this.size) await this.page.setViewportSize(this.size = size);
  }

  async box(selector) {
    return this.page.evaluate((all) => document.querySelector(all).getBoundingClientRect().toJSON(), selector);
  }

  // Clicks the first match whose text starts so. It must be on screen, with nothing over it.
  async click(selector, text = '') {
    const [x, y] = await this.page.evaluate(([all, start]) => {
      const node = [...document.querySelectorAll(all)].find((each) => each.textContent.startsWith(start));
      node.scrollIntoView({block: 'nearest', inline: 'nearest'});
      const {left, top, width, height} = node.getClientRects()[0];
      const middle = [left + width / 2, top + height / 2];
      if (!node.contains(document.elementFromPoint(...middle))) throw new Error(`${all} is covered`);
      return middle;
    }, [selector, text]);
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  // Of each match.
  values(selector, property = 'textContent') {
    return this.page.evaluate(([all, name]) => [...document.querySelectorAll(all)].map((node) => node[name]), [selector, property]);
  }

  async text(selector) {
    return (await this.values(selector))[0];
  }

  async facts() {
    const values = await this.values('#detail dd');
    return Object.fromEntries((await this.values('#detail dt')).map((term, i) => [term, values[i]]));
  }

  // The RGBA values of a rectangle of a canvas, by default all of it.
  async pixels(selector, rect) {
    const text = await this.page.evaluate(([all, part]) => {
      const canvas = document.querySelector(all);
      const {data} = canvas.getContext('2d').getImageData(...part ?? [0, 0, canvas.width, canvas.height]);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
    }, [selector, rect]);
    return Buffer.from(text, 'base64');
  }

  picture(selector = '#picture') {
    return this.page.evaluate((all) => document.querySelector(all).toDataURL(), selector);
  }

  // Whether all of an element is in the window, and in the part that its parents show.
  isInSight(selector) {
    return this.page.evaluate((all) => new Promise((resolve) => {
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.98)).observe(document.querySelector(all));
    }), selector);
  }

  // What the tooltip says at a place of the viewer, counted from its middle.
  async pointAt(dx, dy) {
    const {left, top, width, height} = await this.box('#picture');
    await this.page.mouse.move(left + width / 2 + dx, top + height / 2 + dy);
    await this.settle();
    return (await this.values('#tooltip:not([hidden])', 'innerText'))[0];
  }
}

const readers = {};

async function startReader(name) {
  const browser = await launchers[name]();
  return new Reader(browser, await browser.newPage({hasTouch: true}));
}

after(() => Promise.all(Object.values(readers).map(async (reader) => (await reader).browser.close())));

// The browsers run side by side, since each mostly waits for frames.
export function inEachBrowser(title, run) {
  test(title, {concurrency: true}, (parent) => Promise.all(Object.keys(launchers).map((name) =>
    parent.test(name, {timeout: 60000, skip: skipped[name]}, async () => {
      const reader = await (readers[name] ??= startReader(name));
      await reader.resize(wide);
      await run(reader, name);
      assert.deepEqual(reader.faults.splice(0), []);
    }))));
}
