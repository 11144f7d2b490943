// None of these uses Intl, whose first call costs more than the rest of a listing.

const MINUTE = 60_000;
const SPANS: [name: string, ms: number][] = [
  ["year", 365 * 24 * 60 * MINUTE],
  ["month", 30 * 24 * 60 * MINUTE],
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
];

export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

/** `1 session`, `1,200 sessions`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `2 hours ago`, `in 3 days` or `just now`. */
export function relativeTime(time: string, now = Date.now()): string {
  const elapsed = now - Date.parse(time);
  const span = SPANS.find(([, ms]) => Math.abs(elapsed) >= ms);
  if (!span) return "just now";
  const amount = counted(Math.floor(Math.abs(elapsed) / span[1]), span[0]);
  return elapsed > 0 ? `${amount} ago` : `in ${amount}`;
}

/** `2027-01-15 10:30`, in this machine's time zone. */
export function localTime(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");
}

export function formatBytes(bytes: number): string {
  const units = ["B", "KB", "MB", "GB", "TB"];
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
  return `${(bytes / 1024 ** power).toFixed(power === 0 ? 0 : 1)} ${units[power]}`;
}

export function formatUsd(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 1 ? 4 : 2)}`;
}
