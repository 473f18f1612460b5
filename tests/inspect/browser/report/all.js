// The report, opened as a file and used as a person would. One process, so that the tests share the browsers.
import './views.js';
import './figures.js';
import './pixels.js';
import './address.js';
import './pointing.js';
import './input.js';
import './size.js';
