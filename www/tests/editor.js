// Driving the editor of decks.

import { folderOf } from './files.js';
import { expect } from './hall.js';
import { beasts, storedMedia } from './media.js';

export const verdict = (hall) => hall.dialog.locator('.deck-footer');
export const stored = (hall) => hall.page.evaluate(storedMedia);
export const loadedPictures = (within) =>
  within.locator('img').evaluateAll((all) => all.filter((picture) => picture.naturalWidth > 0).length);

export async function makeDeck(hall, card = '3x3') {
  await hall.go('Hall');
  await hall.button('Make a deck').click();
  await hall.select('Card').selectOption({ label: card });
}

export async function save(hall, button = 'Save') {
  await hall.button(button, hall.dialog).click();
  await hall.dialog.waitFor({ state: 'detached' });
}

export async function pictureDeck(hall, testInfo, files = beasts()) {
  await makeDeck(hall);
  await hall.choose('Add a folder', await folderOf(testInfo.outputPath('Zoo'), files));
  await expect(verdict(hall)).toContainText('items on 3x3 cards');
}
