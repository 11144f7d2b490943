export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** `2027-01-15`, in the gateway's time zone. */
export function localDay(time: number): string {
  const date = new Date(time);
  const padded = (part: number, length = 2): string => String(part).padStart(length, "0");
  return `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
