/** Node options that start a process with its clock moved by this much. */
export function clockAhead(ms: number) {
  const script = `
    const Real = Date;
    globalThis.Date = class extends Real {
      constructor(...args) { args.length > 0 ? super(...args) : super(Real.now() + ${ms}); }
      static now() { return Real.now() + ${ms}; }
    };`;
  return { nodeArgs: ["--import", `data:text/javascript,${encodeURIComponent(script)}`] };
}

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
