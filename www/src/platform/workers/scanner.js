// Reads QR codes out of a camera's frames. It is loaded only when the camera is opened.
import { expose } from 'comlink';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

const api = {
  /** Left to itself, the library would fetch its module from another site. @param {WebAssembly.Module} module */
  start(module) {
    /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, use) => {
      WebAssembly.instantiate(module, imports).then(use);
      return {};
    };
    prepareZXingModule({ overrides: { instantiateWasm } });
  },
  /** @param {ImageData} frame */
  async read(frame) {
    const [found] = await readBarcodes(frame, { formats: ['QRCode'], maxNumberOfSymbols: 1 }).catch(() => []);
    return found?.isValid ? found.text : '';
  },
};

/** @typedef {typeof api} ScannerWorker */

expose(api);
