// A large picture to zoom, drag and point at: an atlas page or a scene.

/**
 * @typedef {object} Subject
 * @property {Rect} rect All of the picture.
 * @property {() => Rect | undefined} start What to show first, if not all.
 * @property {() => Rect | undefined} selection
 * @property {(x: number, y: number, reach: number) => Found | undefined} find `reach` is how far off a line may be.
 * @property {Changes} nothing Selects what a click on nothing does.
 * @property {(context: Pencil, zoom: number, seen: Rect) => void} draw
 */

const tooltip = byId('tooltip');

/** @param {Found | undefined} found @param {number} x @param {number} y In the window. */
function showTooltip(found, x, y) {
  tooltip.hidden = !found;
  if (!found) return;
  tooltip.replaceChildren(shown(found.title), element('br'), faint(shown(found.note)));
  tooltip.style.cssText = 'left:0;top:0';
  tooltip.style.cssText = `left:${Math.min(x + 14, innerWidth - tooltip.offsetWidth - 8)}px;` +
    `top:${Math.min(y + 14, innerHeight - tooltip.offsetHeight - 8)}px`;
}

/** @param {Pencil} context */
function checkerPattern(context) {
  const colors = getComputedStyle(document.body);
  const tile = offscreen([16, 16]);
  tile.fillStyle = colors.getPropertyValue('--check-a');
  tile.fillRect(0, 0, 16, 16);
  tile.fillStyle = colors.getPropertyValue('--check-b');
  tile.fillRect(0, 0, 8, 8);
  tile.fillRect(8, 8, 8, 8);
  return context.createPattern(tile.canvas, 'repeat') ?? 'transparent';
}

class Viewer {
  canvas = element('canvas', {id: 'picture', tabIndex: 0, ariaLabel: 'Arrows move, + and - zoom, 0 fits, Enter selects'});
  zoomLabel = button('', () => this.zoomBy(1 / this.camera.zoom), {id: 'zoom', title: 'Actual size'});
  paint = painter();
  camera = {x: 0, y: 0, zoom: 1};
  /** The address's camera, as last read or written. */
  address = '';
  /** @type {Size} */
  room = [0, 0];
  /** @type {Point | null} */
  pointer = null;
  /** With the keyboard, the middle of the canvas stands for the pointer. */
  isAiming = false;
  pointed = '';
  /** @type {Found | undefined} */
  found;

  /** @param {Subject} subject */
  constructor(subject) {
    this.subject = subject;
    this.canvas.onblur = () => { this.isAiming = false; };
    followGestures(this.canvas, {
      hover: (at) => Object.assign(this, {pointer: at, isAiming: false}),
      tap: (at, isFinger) => this.select(at, isFinger ? 14 : 6),
      move: (from, to, factor) => this.move(from, to, factor),
    });
  }

  /** @returns {Point} */
  get middle() {
    return [this.room[0] / 2, this.room[1] / 2];
  }

  /** @param {Camera} camera */
  look(camera) {
    this.camera = camera;
    this.address = `${[camera.x.toFixed(2), camera.y.toFixed(2), camera.zoom.toPrecision(5)].map(Number)}`;
    amend({camera: this.address});
  }

  /** @param {Point} from @param {Point} to @param {number} factor */
  move(from, to, factor) {
    const {x, y, zoom: old} = this.camera;
    const zoom = clamp(old * factor, Math.min(0.02, old), Math.max(64, old));
    const [dx, dy] = this.middle.map((middle, i) => (from[i] - middle) / old - (to[i] - middle) / zoom);
    this.look({x: x + dx, y: y + dy, zoom});
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.move(this.middle, this.middle, factor);
  }

  fit() {
    this.look(fitted(this.subject.rect, this.room, 32));
  }

  /** @param {Point} at @param {number} reach On screen. */
  find([x, y], reach) {
    const [[left, top], {zoom}] = [originOf(this.camera, this.room), this.camera];
    return this.subject.find((x - left) / zoom, (y - top) / zoom, reach / zoom);
  }

  /** @param {Point} at @param {number} reach */
  select(at, reach) {
    this.look(this.camera);
    go({...this.find(at, reach)?.changes ?? this.subject.nothing, camera: this.address});
  }

  /** @param {KeyboardEvent} event */
  press({key, shiftKey, target}) {
    const [way, {middle}] = [arrows[key], this];
    const step = shiftKey ? 8 : 64;
    if (way) this.move([middle[0] + way[0] * step, middle[1] + way[1] * step], middle, 1);
    else if (['+', '=', '-'].includes(key)) this.zoomBy(key === '-' ? 1 / 2 : 2);
    else if (key === '0') this.fit();
    else if (key === 'Enter' && target === this.canvas) this.select(middle, 6);
    else return false;
    this.canvas.focus();
    this.isAiming = true;
    return true;
  }

  /** When the panel opens the picture stays where it is, unless the panel would hide the selection. @param {Size} room */
  keepInPlace(room) {
    const {x, y, zoom} = this.camera;
    const selection = this.subject.selection();
    const [newX, newY] = [x, y].map((old, i) => {
      const kept = old + (room[i] - this.room[i]) / 2 / zoom;
      if (!selection || room[i] >= this.room[i]) return kept;
      const [centre, half] = [selection[i] + selection[i + 2] / 2, selection[i + 2] / 2];
      const slack = Math.abs((room[i] / 2 - 24) / zoom - half);
      return Math.abs(centre - old) * zoom > this.room[i] / 2 + half * zoom ? kept : Math.max(kept, centre - slack);
    });
    this.look({x: newX, y: newY, zoom});
  }

  followAddress() {
    const room = roomIn(this.canvas);
    const [x, y, zoom] = state.camera.split(',').map(Number);
    if (!(Number.isFinite(x + y + zoom) && zoom > 0)) {
      const start = this.subject.start();
      const whole = fitted(this.subject.rect, room, 32);
      const near = start && fitted(start, [room[0] * 0.6, room[1] * 0.6], 0);
      this.camera = near ? {...near, zoom: Math.max(whole.zoom, Math.min(near.zoom, 4))} : whole;
    } else if (state.camera !== this.address) {
      this.camera = {x, y, zoom};
    } else if (`${room}` !== `${this.room}`) {
      this.keepInPlace(room);
    }
    [this.room, this.address] = [room, state.camera];
  }

  followPointer() {
    const at = this.isAiming ? this.middle : this.pointer;
    const pointed = `${at} ${Object.values(this.camera)} ${this.room} ${state.layers} ${counts.arrivals}`;
    if (pointed === this.pointed) return;
    this.pointed = pointed;
    this.found = at ? this.find(at, 6) : undefined;
    const {left, top} = this.canvas.getBoundingClientRect();
    showTooltip(this.found, left + (at?.[0] ?? 0), top + (at?.[1] ?? 0));
  }

  draw() {
    const {room, camera: {x, y, zoom}, subject} = this;
    const [[left, top], {rect}] = [originOf(this.camera, room), subject];
    this.zoomLabel.textContent = `${Math.round(zoom * 100)}%`;
    const context = beginDrawing(this.canvas, room);
    context.fillStyle = checkerPattern(context);
    context.fillRect(left + rect[0] * zoom, top + rect[1] * zoom, rect[2] * zoom, rect[3] * zoom);
    lookThrough(context, this.camera, room);
    subject.draw(context, zoom, [-left / zoom, -top / zoom, room[0] / zoom, room[1] / zoom]);
    context.beginPath();
    for (const marked of [subject.selection(), this.found?.rect]) {
      if (marked && rectArea(marked)) context.rect(...marked);
      else if (marked) context.rect(marked[0] - 7 / zoom, marked[1] - 7 / zoom, marked[2] + 14 / zoom, marked[3] + 14 / zoom);
    }
    if (this.isAiming) traceCross(context, [x, y], zoom / 2);
    Object.assign(context, {strokeStyle: '#3b82f6', lineWidth: 2.5 / zoom});
    context.stroke();
  }

  /** @param {Child} heading @param {Child} switches @returns {Panel} */
  panel(heading, switches) {
    const zoomButtons = element('div', {className: 'buttons'},
        button('−', () => this.zoomBy(1 / 2), {title: 'Zoom out'}), this.zoomLabel,
        button('+', () => this.zoomBy(2), {title: 'Zoom in'}), button('Fit', () => this.fit()));
    return {
      nodes: [element('div', {className: 'toolbar'}, heading, zoomButtons, switches), element('div', {className: 'viewer'}, this.canvas)],
      tick: () => {
        this.followAddress();
        this.followPointer();
        const key = [addressOf(state), Object.values(this.camera), this.room, this.found?.rect, this.isAiming];
        this.paint(key.join(' '), () => this.draw());
      },
      press: (event) => this.press(event),
      focus: () => this.canvas.focus(),
      hold: () => this.look(this.camera),
    };
  }
}
