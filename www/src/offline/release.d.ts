/** Set by the build: each file of the site, with its digest where a host will not rewrite it. */
declare const RELEASE: { version: string; files: [name: string, integrity: string][] };
