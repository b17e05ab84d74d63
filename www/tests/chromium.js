/** How tests and benchmarks start the browser. scripts/tools sets CHROMIUM. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu', '--disable-quic'],
};
