// Turns a mouse, a pen and fingers into pointing, tapping, dragging and zooming. Points are in the canvas's pixels.

/**
 * @typedef {object} Gestures
 * @property {(at: Point | null) => void} hover
 * @property {(at: Point, isFinger: boolean) => void} tap
 * @property {(from: Point, to: Point, factor: number) => void} move What lay at `from` goes to `to`, enlarged.
 */

/** The middle of some points, and how far apart the first two are. @param {Point[]} points */
function gripOf([a, b = a]) {
  /** @type {Point} */
  const middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  return {middle, span: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1};
}

/** @param {HTMLCanvasElement} canvas @param {Gestures} gestures */
function followGestures(canvas, {hover, tap, move}) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let isDrag = false;
  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = ({clientX, clientY}) => {
    const {left, top} = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    isDrag = pressed.size > 0;
    pressed.set(event.pointerId, pointOf(event));
    if (event.pointerType !== 'touch') canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const [start, now] = [pressed.get(event.pointerId), pointOf(event)];
    hover(start ? null : now);
    if (!start) return;
    isDrag ||= Math.hypot(now[0] - start[0], now[1] - start[1]) > (event.pointerType === 'touch' ? 10 : 3);
    if (!isDrag) return;
    const before = gripOf([...pressed.values()]);
    const after = gripOf([...pressed.set(event.pointerId, now).values()]);
    move(before.middle, after.middle, after.span / before.span);
  };
  canvas.onpointerup = (event) => {
    if (pressed.delete(event.pointerId) && !isDrag) tap(pointOf(event), event.pointerType === 'touch');
  };
  // A tap may open the panel under the finger, which the click that follows it would then press.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onpointerleave = () => hover(null);
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    move(pointOf(event), pointOf(event), Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)));
  }, {passive: false});
}

/** @type {Partial<Record<string, Point>>} */
const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
