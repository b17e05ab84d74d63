// Prints the browser settings for wasm-bindgen-test.
const quiet = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];
console.log(JSON.stringify({ 'goog:chromeOptions': { binary: process.env.CHROMIUM, args: quiet } }));
