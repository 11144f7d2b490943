/** The time alone for today, and the date too for other days. */
export function formatMoment(timestamp: string, locale: string, withTime: "always" | "today"): string {
  const date = new Date(timestamp);
  if (Number.isNaN(date.getTime())) return "";
  const now = new Date();
  const time = { hour: "numeric", minute: "2-digit" } as const;
  if (date.toDateString() === now.toDateString()) return date.toLocaleTimeString(locale, time);
  return date.toLocaleString(locale, {
    year: date.getFullYear() === now.getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    ...(withTime === "always" && time),
  });
}
