/** A pause this long ends a sitting, and so does this many messages, in a chat that never pauses. */
const GAP_MINUTES = 60;
const MAX_MESSAGES = 64;

/** A history cut into the stretches that were said in one go, which tend to keep to a subject. */
export interface Sittings {
  /** The sitting of each message. */
  of: Uint32Array;
  /** The first message of each sitting, and then the number of messages. */
  starts: number[];
}

export function findSittings(minutes: Uint32Array): Sittings {
  const of = new Uint32Array(minutes.length);
  const starts: number[] = [];
  let start = 0;
  for (let message = 0; message < minutes.length; message++) {
    const pause = Math.abs((minutes[message] ?? 0) - (minutes[Math.max(0, message - 1)] ?? 0));
    if (message === 0 || pause > GAP_MINUTES || message - start === MAX_MESSAGES) {
      start = message;
      starts.push(start);
    }
    of[message] = starts.length - 1;
  }
  starts.push(minutes.length);
  return { of, starts };
}
