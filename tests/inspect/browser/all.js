// One process, so that the tests share one browser.
import './engines.js';
import './levels.js';
