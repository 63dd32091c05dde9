import { library } from '../browser/languages.js';
import { emitter } from '../element/contract/events.js';
import { languages, tags } from './catalogue.js';
import { clearPlace, given, holdPlace, offerRetry } from './placeholder.js';

/** A game is fetched when it is this near to being seen. */
const NEAR = '600px';
const SELECTOR = `:is(${Object.keys(tags).join()}):not(:defined)`;

/** The elements whose place is held. */
const waiting = new Set<Element>();
let nearness: IntersectionObserver | undefined;
let retry = load;

/** Fetches a tag's code now, wherever its elements are. Once that is done, they have their methods. */
export async function load(target: string | Element): Promise<void> {
  const tag = typeof target === 'string' ? target : target.localName;
  const listing = tags[tag];
  if (!listing) throw new Error(`There is no <${tag}>.`);
  // A leaderboard has to hear of its game's first run, however far from view it is.
  if (listing.shape) for (const element of waiting) if (isBoard(element)) bring(element);
  if (!customElements.get(tag)) await listing.fetch();
  await customElements.whenDefined(tag);
}

/** Finds the tags in a shadow root or another tree, now and as they are added. The document needs no call. */
export function watch(root: ParentNode): void {
  find(root);
  new MutationObserver((records) => {
    for (const element of waiting) if (!element.isConnected) release(element);
    for (const { target, addedNodes, attributeName } of records)
      for (const node of attributeName ? [target] : addedNodes) if (node instanceof Element) find(node);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['width', 'height', 'loading'] });
}

/** Starts on the document, if there is one. `tryAgain` is how a tag is loaded after a failure. */
export function begin(tryAgain = load): void {
  if (typeof document === 'undefined') return;
  retry = tryAgain;
  nearness = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && bring(target)),
    { rootMargin: NEAR, scrollMargin: NEAR },
  );
  library().fetch ??= async (language) => languages[language]?.();
  for (const tag of Object.keys(tags)) void customElements.whenDefined(tag).then(() => handOver(tag));
  addEventListener('hashchange', () => waiting.forEach(hold));
  watch(document);
}

function find(root: ParentNode): void {
  if (root instanceof Element && root.matches(SELECTOR)) hold(root);
  root.querySelectorAll(SELECTOR).forEach(hold);
}

function isBoard(element: Element): boolean {
  return !tags[element.localName]?.shape;
}

function isWantedNow(element: Element): boolean {
  return (
    /eager/i.test(given(element, 'loading')) ||
    element.hasAttribute('autofocus') ||
    // The game that a shared link leads to scrolls itself into view.
    location.href.includes(`arcade=${element.localName}`) ||
    (isBoard(element) && Object.keys(tags).some((tag) => customElements.get(tag)))
  );
}

function hold(element: Element): void {
  // Another copy of the loader may have been first.
  if (!waiting.has(element) && element.shadowRoot?.firstElementChild) return;
  const button = holdPlace(element, tags[element.localName]?.shape);
  button.onfocus = () => button.textContent || bring(element);
  button.onclick = () => bring(element, retry);
  waiting.add(element);
  if (isWantedNow(element)) bring(element);
  else nearness?.observe(element);
}

function bring(element: Element, how = load): void {
  nearness?.unobserve(element);
  how(element).catch((error: unknown) => {
    if (!waiting.has(element)) return;
    offerRetry(element);
    emitter(element, element.localName)('game-error', { code: 'not-loaded', message: String(error) });
  });
}

function release(element: Element): void {
  waiting.delete(element);
  nearness?.unobserve(element);
  clearPlace(element);
}

function handOver(tag: string): void {
  for (const element of waiting) {
    if (isBoard(element)) bring(element);
    if (element.localName !== tag) continue;
    // The place stays held until the element has rendered.
    void Promise.resolve(Reflect.get(element, 'updateComplete')).then(() => {
      if (element.shadowRoot?.activeElement && element instanceof HTMLElement) element.focus();
      release(element);
    });
  }
}
