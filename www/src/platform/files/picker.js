// The browser's file picker.
import { offerFiles } from './chosen.js';

/**
 * @param {{ multiple?: boolean, webkitdirectory?: boolean }} options
 * @param {(files: File[]) => void} use Called if anything is chosen.
 */
function pick(options, use) {
  document.getElementById('picker')?.remove();
  const input = Object.assign(
    document.createElement('input'),
    { id: 'picker', type: 'file', hidden: true },
    options,
  );
  input.addEventListener('change', () => input.files?.length && use([...input.files]));
  // Safari can throw away an input that is not in the document, before its file arrives.
  document.body.append(input);
  input.click();
}

/** @param {(names: string[]) => void} use */
export const pickFiles = (use, multiple = false) => pick({ multiple }, (files) => use(offerFiles(files)));

/** @param {(names: string[], folder: string) => void} use */
export const pickFolder = (use) =>
  pick({ webkitdirectory: true }, (files) =>
    use(offerFiles(files), files[0].webkitRelativePath.split('/')[0]),
  );
