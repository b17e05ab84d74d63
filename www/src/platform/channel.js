// The line between the desk and the audience window. Numbered views go one way, and the window says which it has.

/** @typedef {{ number: number, view: import('#engine').AudienceView }} Numbered */
/** @typedef {Numbered | { has: number }} Message */

export function openChannel() {
  const channel = new BroadcastChannel('bingo-hall:audience');
  return {
    /** @param {Message} message */
    send: (message) => channel.postMessage(message),
    /** @param {(message: Message) => void} listener */
    listen: (listener) =>
      channel.addEventListener('message', ({ data }) => data instanceof Object && listener(data)),
  };
}
