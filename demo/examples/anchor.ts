// The frames above an example take their height only as they load, and would push it from under the visitor.

let holding = true;

addEventListener('hashchange', () => (holding = true));
for (const type of ['wheel', 'pointerdown', 'keydown'])
  addEventListener(type, () => (holding = false), { passive: true });
// A press inside a frame reaches this window only as a loss of the focus.
addEventListener('blur', () => (holding = false));

/** Goes back to the example that the address names, unless the visitor has moved on. */
export function holdAnchor(): void {
  if (holding) document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: 'instant' });
}
