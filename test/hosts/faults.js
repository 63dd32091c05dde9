/**
 * Lists what is wrong with the layout of a game's screen and HUD. It must stand alone, since tests send its source to
 * the browser. Content may lie beyond the end of a box that scrolls, unless `whole` is set.
 */
export function faultsOf(game, whole) {
  const SMALLEST_TEXT = 11;
  const SMALLEST_CONTROL = 24;
  const SLACK = 1.5;
  const frame = game.shadowRoot.querySelector('.frame');
  const faults = [];
  const items = [];
  const range = document.createRange();
  const nameOf = (node) =>
    `"${(node.ariaLabel ?? node.textContent).trim().replace(/\s+/g, ' ').slice(0, 24)}"`;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isWithin = (box, room) =>
    Math.max(room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom) <=
    SLACK;

  /** `room` is where a thing must lie, and `seen` is the part of that which is in view. */
  function place(node, box, { room, seen, layer, owner }) {
    if (!isWithin(box, room)) faults.push(`${nameOf(node)} is clipped`);
    items.push({ node, layer, owner, box: common(box, seen) });
  }

  function visitText(node, size, around) {
    if (size < SMALLEST_TEXT) faults.push(`${nameOf(node)} is ${size} px`);
    range.selectNodeContents(node);
    // A line's box is higher than its letters.
    for (const { left, right, top, bottom, width } of range.getClientRects()) {
      const middle = (top + bottom) / 2;
      if (width) place(node, { left, right, top: middle - size / 3, bottom: middle + size / 3 }, around);
    }
  }

  function visit(element, outside) {
    const style = getComputedStyle(element);
    if (element.inert || style.display === 'none' || style.visibility === 'hidden') return;
    if (style.clipPath === 'inset(50%)' || element.matches('svg')) return;
    const box = element.getBoundingClientRect();
    const around = {
      ...(style.position === 'absolute' && outside.owner === undefined ? outside.unscrolled : outside),
    };
    // A menu of the HUD may cover the rest of it, as a veil does.
    if (element.matches('.hud .menu, .veil')) around.layer = element;
    if (element.matches('.toolbar')) around.layer = undefined;
    const control = element.matches('button, a, input, textarea');
    if (control || element.matches('.chip, .gauge, .logo')) {
      place(element, box, around);
      around.owner ??= element;
    }
    if (element.matches('button') && Math.min(box.width, box.height) < SMALLEST_CONTROL)
      faults.push(`${nameOf(element)} is too small to press`);
    if (control || element.matches('.chip, .card, .facts div')) around.room = common(around.room, box);
    if (style.overflowY === 'auto' && !control) {
      const top = box.top - element.scrollTop;
      const hidden = element.scrollHeight - element.clientHeight;
      if (hidden > SLACK && (whole || box.height < 70)) faults.push(`${nameOf(element)} has to scroll`);
      if (!isWithin(box, around.room)) faults.push(`${nameOf(element)} is clipped`);
      around.seen = common(around.seen, box);
      around.room = { left: box.left, right: box.right, top, bottom: box.bottom + hidden };
    } else if (style.position === 'absolute') around.unscrolled = around;
    const slotted = element.assignedNodes?.() ?? [];
    for (const node of slotted.length ? slotted : element.childNodes) {
      if (node instanceof Element) visit(node, around);
      else if (node instanceof Text && node.data.trim()) visitText(node, parseFloat(style.fontSize), around);
    }
  }

  const room = frame.getBoundingClientRect();
  visit(frame.querySelector('.overlay'), { unscrolled: { room, seen: room, layer: frame } });
  for (const [index, a] of items.entries()) {
    for (const b of items.slice(index + 1)) {
      const related = a.node === b.node || (a.owner ?? a.node) === (b.owner ?? b.node);
      const apart = a.layer && b.layer && a.layer !== b.layer;
      const { left, right, top, bottom } = common(a.box, b.box);
      if (!related && !apart && Math.min(right - left, bottom - top) > 2 * SLACK)
        faults.push(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`);
    }
  }
  const round = frame.querySelector('.round');
  if (round && round.offsetTop > round.previousElementSibling.offsetTop + SMALLEST_CONTROL)
    faults.push(`${nameOf(round)} is alone in its row`);
  if (!items.length) faults.push('nothing is on show');
  return [...new Set(faults)];
}
