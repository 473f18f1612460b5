// A grid of cards. Only those on screen exist, so it is as quick with 60,000 as with 60. It is one stop for the Tab key.

const cardGap = 10;

class Grid {
  cards = element('div', {className: 'cards'});
  scroller = element('div', {className: 'scroller', tabIndex: -1}, this.cards);
  /** By position in the list. @type {Map<number, Card>} */
  live = new Map();
  columns = 0;
  cardWidth = 0;
  /** The position of the selected card, or -1. */
  chosen = -1;
  /** The card that has or would get the focus. */
  current = 0;
  // As the last frame left them.
  seen = {top: '', asset: '', scroll: 0, width: 0, height: 0};

  /** @param {Asset[]} list @param {CardShape} shape */
  constructor(list, shape) {
    this.list = list;
    this.shape = shape;
    this.step = shape.height + cardGap;
  }

  /** @param {number} index */
  topOf(index) {
    return Math.floor(index / this.columns) * this.step;
  }

  /** @param {number} index @param {number} scroll @param {number} height */
  isInView(index, scroll, height) {
    return this.topOf(index) + this.shape.height > scroll && this.topOf(index) < scroll + height;
  }

  /** @param {number} index */
  reveal(index) {
    const {scroller} = this;
    scroller.scrollTop = Math.min(this.topOf(index), Math.max(scroller.scrollTop, this.topOf(index) + this.step - scroller.clientHeight));
  }

  /**
   * The address holds the first card in view and the share of it that is hidden, which suits a window of any width.
   * One that has a selection and no `top` asks to see the selection.
   */
  topNow() {
    const rows = this.scroller.scrollTop / this.step;
    const top = Number((Math.floor(rows) * this.columns + Math.min(rows % 1, 0.999)).toFixed(3));
    return top || this.chosen >= 0 ? `${top}` : '';
  }

  /** Keeps the selected card, or else the first, at its height on screen when the columns change. @param {number} width */
  reflow(width) {
    const {scroll, height} = this.seen;
    const holdsChosen = this.chosen >= 0 && this.isInView(this.chosen, scroll, height);
    const anchor = holdsChosen ? this.chosen : Math.floor(scroll / this.step) * this.columns;
    const offset = this.topOf(anchor) - scroll || 0;
    this.columns = Math.max(1, Math.floor((width + cardGap) / (this.shape.width + cardGap)));
    this.cardWidth = Math.floor((width + cardGap) / this.columns) - cardGap;
    this.cards.style.height = `${this.topOf(this.list.length - 1) + this.step}px`;
    this.scroller.scrollTop = this.topOf(anchor) - offset;
    if (holdsChosen) this.reveal(this.chosen);
  }

  /** Follows the address, the window and the scroll bar, and says whether any has changed. */
  follow() {
    const {seen, scroller} = this;
    const [width, height] = [this.cards.clientWidth, scroller.clientHeight];
    const [isNewAsset, isNewTop] = [state.asset !== seen.asset, state.top !== seen.top];
    const isResized = width !== seen.width || height !== seen.height;
    if (!isNewAsset && !isNewTop && !isResized && scroller.scrollTop === seen.scroll) return false;
    if (isNewAsset) this.chosen = this.list.findIndex(({key}) => key === state.asset);
    if (isResized) this.reflow(width);
    if (isNewTop && (state.top || this.chosen < 0)) {
      const top = Number(state.top) || 0;
      scroller.scrollTop = Math.round(this.topOf(top) + top % 1 * this.step);
    } else {
      if ((isNewAsset || isNewTop) && this.chosen >= 0) this.reveal(this.chosen);
      if (this.topNow() !== state.top) amend({top: this.topNow()});
    }
    this.seen = {top: state.top, asset: state.asset, scroll: scroller.scrollTop, width, height};
    return true;
  }

  /** The current card stays even when it is out of view, or the focus would be lost. */
  layOut() {
    const {live, columns, scroller: {scrollTop, clientHeight}} = this;
    const hadFocus = this.cards.contains(document.activeElement);
    if (this.chosen >= 0) this.current = this.chosen;
    else if (!hadFocus && !this.isInView(this.current, scrollTop, clientHeight)) this.current = Math.round(scrollTop / this.step) * columns;
    this.current = Math.min(this.current, this.list.length - 1);
    const first = Math.max(0, Math.floor(scrollTop / this.step) - 1) * columns;
    const end = Math.min(this.list.length, (Math.ceil((scrollTop + clientHeight) / this.step) + 1) * columns);
    const wanted = new Set([this.current, ...Array.from({length: end - first}, (_, i) => first + i)].sort((a, b) => b - a));
    for (const [index, {node}] of live) {
      if (!wanted.has(index) && live.delete(index)) node.remove();
    }
    // From the last, so that each new card can go before its successor.
    let successor = null;
    for (const index of wanted) {
      const card = live.get(index) ?? makeCard(this.list[index], this.shape);
      const {node} = card;
      if (!live.has(index)) this.cards.insertBefore(node, successor);
      live.set(index, card);
      node.style.cssText = `left:${index % columns * (this.cardWidth + cardGap)}px;top:${this.topOf(index)}px;` +
        `width:${this.cardWidth}px;height:${this.shape.height}px`;
      Object.assign(node, {ariaCurrent: index === this.chosen ? 'true' : null, tabIndex: index === this.current ? 0 : -1});
      successor = node;
    }
    if (hadFocus) this.focus();
  }

  focus() {
    this.live.get(this.current)?.node.focus({preventScroll: true});
  }

  /** @param {number} ms */
  tick(ms) {
    if (this.follow()) this.layOut();
    // Pictures load in the order in which they are asked for, so from the first card in view.
    const first = Math.floor(this.seen.scroll / this.step) * this.columns;
    const inTurn = [...this.live].sort(([a], [b]) => Number(a < first) - Number(b < first) || a - b);
    for (const [, {paint}] of inTurn) paint([this.cardWidth - 2, this.shape.picture], ms);
  }

  /** Moves the selection and the focus together. @param {KeyboardEvent} event */
  press({key}) {
    const {columns, current} = this;
    const last = this.list.length - 1;
    const screenful = columns * Math.max(1, Math.floor(this.scroller.clientHeight / this.step));
    /** @type {Partial<Record<string, number>>} */
    const jumps = {Home: 0, End: last, PageUp: Math.max(current % columns, current - screenful), PageDown: current + screenful};
    const way = arrows[key];
    const isUnderWay = this.chosen >= 0 || this.cards.contains(document.activeElement);
    const target = way ? current + (isUnderWay ? way[0] + way[1] * columns : 0) : jumps[key];
    if (target === undefined) return false;
    const index = target < 0 || (way && this.topOf(target) > this.topOf(last)) ? current : Math.min(target, last);
    // Each key would otherwise be a step for the back button.
    (state.asset ? amend : go)({asset: this.list[index].key});
    this.reveal(index);
    this.follow();
    this.layOut();
    this.focus();
    return true;
  }
}
