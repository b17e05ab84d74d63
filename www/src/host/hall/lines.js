// Writing the commands that buttons send.

/**
 * Text as one word of a command, and never a keyword.
 * @param {string} text
 */
export const quoted = (text) => `"${text.trim().replaceAll('"', '""')}"`;

/**
 * Like `quoted`, but bare where it can be, so that the log reads as a person would type.
 * @param {string} text
 */
export function word(text) {
  const trimmed = text.trim();
  return /^[^\s"“#]+$/.test(trimmed) && !/^(none|off|all)$/i.test(trimmed) ? trimmed : quoted(trimmed);
}

/**
 * Joins the parts that are there.
 * @param {...(string | number | false | undefined)} parts
 */
export const line = (...parts) => parts.filter((part) => part || part === 0).join(' ');

/** @param {boolean} isOn */
export const onOff = (isOn) => (isOn ? 'on' : 'off');
