import { errorMessage } from "@clawgate/channel-kit";
import { OperatorError } from "@clawgate/core/admin";
import { Cron } from "croner";

interface Timing {
  schedule: string;
  timeZone: string;
}

/** The first slot after `time`. Null where there is none. */
export function nextSlot({ schedule, timeZone }: Timing, time: number): number | null {
  const cron = new Cron(schedule, { timezone: timeZone });
  // In the hour that a change to winter time repeats, the next slot on the clock can lie in the past.
  for (let slot = cron.nextRun(new Date(time)); slot; slot = cron.nextRun(slot)) {
    if (slot.getTime() > time) return slot.getTime();
  }
  return null;
}

export function firstSlot(timing: Timing, now: number): number {
  const { schedule, timeZone } = timing;
  const advice = 'Write five fields, or six with seconds first, in quotes, as in "0 9 * * 1-5".';
  if (!/^(@[a-z]+|\S+(\s+\S+){4,5})$/i.test(schedule) || schedule.includes(":")) {
    throw new OperatorError(`"${schedule}" is not a schedule. ${advice}`);
  }
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    throw new OperatorError(`"${timeZone}" is not a time zone. Use a name such as Asia/Shanghai or UTC.`);
  }
  let slot: number | null;
  try {
    slot = nextSlot(timing, now);
  } catch (error) {
    const problem = errorMessage(error).replace(/^CronPattern: |\.$/g, "");
    throw new OperatorError(`"${schedule}" is not a schedule: ${problem}. ${advice}`);
  }
  if (slot === null) throw new OperatorError(`"${schedule}" never comes round.`);
  return slot;
}
