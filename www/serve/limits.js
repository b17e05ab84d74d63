// What the embedded broker allows. docs/publishing.md states the main ones.
const KB = 1024;
const MB = KB * KB;

export const TOPICS = 'bingo/';
export const MAX_TOPIC_BYTES = 256;
export const MAX_MESSAGE_BYTES = 512 * KB;
/** A message with its topic and header. */
export const MAX_PACKET_BYTES = MAX_MESSAGE_BYTES + KB;
/** A client may put several packets in one WebSocket message. */
export const MAX_FRAME_BYTES = 4 * MB;
export const MAX_RETAINED_BYTES = 32 * MB;
/** How far a client may fall behind before it is cut off. One subscription may bring all that is retained. */
export const MAX_BACKLOG_BYTES = MAX_RETAINED_BYTES + 4 * MB;
export const MAX_SUBSCRIPTIONS = 100;
