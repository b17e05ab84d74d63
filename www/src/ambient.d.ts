/** The wasm glue, wrapped by the build so that each call gives a fresh copy. */
declare module 'glue:whole' {
  export default function freshGlue(): typeof import('#engine');
}

/** The same for the starter engine, which only a release build has. */
declare module 'glue:starter' {
  const freshGlue: (() => typeof import('#engine')) | undefined;
  export default freshGlue;
}

/** Set by the build. It changes with any file of the site. */
declare const VERSION: string;
