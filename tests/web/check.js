// What `./dev web check` runs. In one process, the tests share a browser and the demo's pack.
import './reader.js';
import './bundles.js';
import './pixi.js';
import './play.js';
import './devices.js';
