// One process, so that the tests run in turn.
import './same_bytes.js';
import './processes.js';
import './imports.js';
import './vite.js';
