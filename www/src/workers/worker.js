// A worker does one thing: it calls a method of a job, and posts back the result.
import freshGlue from 'glue:whole';

const glue = freshGlue();
/** @type {Promise<unknown>} */
let ready;
/** @type {{ json: string, work: import('#engine').Work } | undefined} */
let current;

addEventListener('message', async ({ data: { module, id, json, method, details } }) => {
  if (module) {
    ready = glue.default({ module_or_path: module });
    return;
  }
  try {
    await ready;
    if (!current || current.json !== json) {
      current?.work.free();
      current = undefined;
      current = { json, work: new glue.Work(json) };
    }
    postMessage({ id, result: Reflect.apply(Reflect.get(current.work, method), current.work, details) });
  } catch (error) {
    postMessage({ id, error: /** @type {Error} */ (error).message });
  }
});
