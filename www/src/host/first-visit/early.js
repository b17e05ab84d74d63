// Stands in the page itself, and so runs before anything else has arrived.
import { showTheme } from '../../platform/theme.js';
import { hasVisited } from './visited.js';

const root = document.documentElement;

if (location.hash !== '#audience') {
  const addresses = document.currentScript?.dataset.fetch?.split(' ') ?? [];
  window.begun = new Map(addresses.map((address) => [address.split('?')[0], fetch(address)]));
  // Whoever takes one over hears of its failure.
  for (const response of window.begun.values()) response.catch(() => {});
}

// To someone with a game on, an empty desk would look as if that were lost.
if (['', '#desk'].includes(location.hash) && !hasVisited.get()) {
  root.dataset.early = 'shown';
  showTheme('system');
  const hold = () => {
    if (root.dataset.early) root.dataset.early = 'pressed';
  };
  addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('#early .draw') && hold(),
  );
  // A space that follows a letter is text.
  let isMidText = false;
  addEventListener('keydown', ({ key }) => {
    isMidText ||= /^\S$/u.test(key);
    if (key === 'PageDown' || (key === ' ' && !isMidText)) hold();
  });
}
