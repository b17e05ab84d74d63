// A language is one file, which the build cuts into what each page needs: the room's part, the host's, a helper's
// and the help. The desk and the big screen fetch every room's part, so that the room's language and the voice can be
// changed with no network. The other parts are kept for use offline once they have been used.
// Run by itself, this prints all of the English, for a translator to start from.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { www } from './bundle.js';
import { helpSections, helpTopics } from './help.js';
import { sentences, sentencesIn } from './sentences.js';

const CRATES = join(www, '../src');
const FOLDER = join(CRATES, 'words/languages');

export const LANGUAGES = readdirSync(FOLDER)
  .map((name) => name.replace('.ftl', ''))
  .sort();

/** @param {string} code */
export const sourceOf = (code) => readFileSync(join(FOLDER, `${code}.ftl`), 'utf8');

export const forHelpers = () => sentencesIn('helper', 'parts', 'platform');

const replies = () =>
  readdirSync(CRATES, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^\w+.en\.ftl$/.test(path))
    .sort()
    .map((path) => readFileSync(join(CRATES, path), 'utf8'))
    .join('\n');

/** Fluent has its own use for braces, and for `*`, `[` and `.` at the start of a line. @param {string} markdown */
const block = (markdown) =>
  markdown
    .replaceAll('**', '__')
    .replace(/[{}]|(?<=^ *)[*[.]/gm, '{ "$&" }')
    .replace(/^(?=.)/gm, '        ');

export function allOfEnglish() {
  const help = helpSections().map(({ id, title, text }) => `${id} = ${title}\n    .text =\n${block(text)}\n`);
  return [
    sourceOf('en'),
    '### The host\n',
    sentences().text,
    '### Replies\n',
    replies(),
    '### Help, in Markdown\n',
    ...help,
  ].join('\n');
}

/** Each message and term, without the comments. @param {string} source */
const entriesOf = (source) =>
  new Map(Array.from(source.matchAll(/^(-?[a-z][\w-]*) =.*(?:\n+ .*)*/gm), ([text, id]) => [id, text]));

/** What the site has for each language, by file name. The English messages are in the scripts. */
export function languageFiles() {
  const [room, crew] = [sourceOf('en'), forHelpers()].map(entriesOf);
  const help = new Set(helpSections().map(({ id }) => id));
  /** @type {Record<string, string>} */
  const files = { 'en-help.json': JSON.stringify(helpTopics('')) };
  for (const code of LANGUAGES.filter((code) => code !== 'en')) {
    const entries = [...entriesOf(sourceOf(code))];
    /** @param {(id: string) => boolean} isWanted */
    const part = (isWanted) =>
      entries.flatMap(([id, text]) => (id.startsWith('-') || isWanted(id) ? `${text}\n` : [])).join('');
    files[`${code}.ftl`] = part((id) => room.has(id));
    files[`${code}-crew.ftl`] = part((id) => room.has(id) || crew.has(id));
    files[`${code}-host.ftl`] = part((id) => !help.has(id));
    files[`${code}-help.json`] = JSON.stringify(helpTopics(sourceOf(code)));
  }
  return files;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.stdout.write(allOfEnglish());
