/** An element's root is a document or a shadow root, of this window or another. */
type Root = Node & { readonly host?: Element };

/** How much CSS `zoom` enlarges an element. WebKit has no property for it. */
export function zoomOf(element: Element | undefined): number {
  if (!element) return 1;
  const root: Root = element.getRootNode();
  const parent = element.assignedSlot ?? element.parentElement ?? root.host;
  // eslint-disable-next-line floor/apis -- Where it is undefined, the zooms are multiplied up.
  return element.currentCSSZoom || (Number(getComputedStyle(element).zoom) || 1) * zoomOf(parent);
}
