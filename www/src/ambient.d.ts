/** The wasm glue, wrapped by the build so that each call gives a fresh copy. */
declare module 'bingo-hall-wasm' {
  export default function freshGlue(): typeof import('#engine');
}

/** Set by the build. It changes with any file of the site. */
declare const VERSION: string;
