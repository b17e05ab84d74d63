import { storedItem } from '../../platform/storage/web-storage.js';

/** Unlike the hall itself, this can be known before the page is first drawn. */
export const hasVisited = /** @type {ReturnType<typeof storedItem<boolean>>} */ (
  storedItem('localStorage', 'visited')
);
