// The size of type at which a text fits a box, worked out without laying the page out.

/** As `.item` in items.css sets its text, at so many pixels. */
export const EM = 100;
export const FONT = `600 ${EM}px system-ui, sans-serif`;
export const LINE = 1.12;
/** Small type is set a little wider than its share. */
const SLACK = 1.07;
/** In ems. A wider word would be too small to read in one piece, so it is broken into pieces this wide. */
const [LONGEST_WORD, PIECE] = [11, 8];
/** In ems. */
const SHORT = 4.6;
/** From one size to the next. There are few, since each is slow to open. */
const STEP = 0.94;
const REMEMBERED = 5000;

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;
/** @type {Map<string, number>} */
const widths = new Map();
/** @type {Map<string, number>} */
const sizes = new Map();

/** @type {(known: Map<string, number>, key: string, work: () => number) => number} */
function remembered(known, key, work) {
  if (known.size > REMEMBERED) known.clear();
  const value = known.get(key) ?? work();
  known.set(key, value);
  return value;
}

/** In ems. @param {string} text */
function widthOf(text) {
  return remembered(widths, text, () => {
    ruler ??= Object.assign(
      /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d')),
      { font: FONT },
    );
    return (ruler.measureText(text).width * SLACK) / EM;
  });
}

/** A sum such as 7 × 10 reads better on one line. @param {string} text */
const wordsOf = (text) => (widthOf(text) < SHORT ? [text] : text.split(' '));

/**
 * The words that share each line, or a word that is broken over several.
 * @param {string[]} words
 * @param {number} room The width of a line, in ems.
 */
function runsOf(words, room) {
  const space = widthOf(' ');
  /** @type {{ text: string, lines: number }[]} */
  const runs = [];
  let used = room;
  for (const text of words) {
    const width = widthOf(text);
    if (used + space + width <= room) {
      runs[runs.length - 1].text += ` ${text}`;
      used += space + width;
      continue;
    }
    // A broken word can leave almost a letter's width unused on each line.
    const lines = width <= room ? 1 : Math.ceil(width / Math.max(room - 0.9, 0.1));
    runs.push({ text, lines });
    used = lines > 1 ? room : width;
  }
  return runs;
}

/**
 * The largest size up to `most`, in the unit of the box.
 * @param {string} text
 * @param {number} width
 * @param {number} height
 * @param {number} most
 */
export function fit(text, width, height, most) {
  const room = Math.floor(width * 20) / 20;
  return remembered(sizes, `${room} ${height} ${most} ${text}`, () => {
    const words = wordsOf(text);
    const longest = Math.max(...words.map(widthOf));
    const widest = room / (longest > LONGEST_WORD ? PIECE : longest + 0.01);
    let size = most;
    const lines = () => runsOf(words, room / size).reduce((sum, run) => sum + run.lines, 0);
    while (size > 0.01 && (size > widest || lines() * LINE * size > height)) size *= STEP;
    return size;
  });
}

/** A letter with its accents, and whatever is joined to it. */
const LETTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;

/**
 * A text's lines, for a canvas, which does not wrap by itself.
 * @param {string} whole
 * @param {number} room The width of a line, in ems.
 */
export const wrapped = (whole, room) =>
  runsOf(wordsOf(whole), room).flatMap(({ text, lines }) => {
    if (lines === 1) return [text];
    const letters = text.match(LETTER) ?? [];
    const each = Math.ceil(letters.length / lines);
    return letters.flatMap((_, place) => (place % each ? [] : letters.slice(place, place + each).join('')));
  });
