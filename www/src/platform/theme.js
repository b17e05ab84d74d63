export const dark = matchMedia('(prefers-color-scheme: dark)');
export const contrast = matchMedia('(prefers-contrast: more)');

/** @param {string} theme A theme's name, or `system`. */
export function showTheme(theme) {
  const system = contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = theme === 'system' ? system : theme;
}
