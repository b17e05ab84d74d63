/** The tools that the benchmarks find in the page. */
declare const bench: ReturnType<typeof import('./instruments.js').instruments>;
