export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** `2027-01-15`, in the gateway's time zone. */
export function localDay(time: number): string {
  const date = new Date(time);
  return new Date(time - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 10);
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
