import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { connectVisitor, type TestVisitor, type VisitorOptions } from "@clawgate/channel-webchat/testing";

export interface LogLine {
  level: string;
  msg: string;
  [field: string]: unknown;
}

/** An `openclaw gateway` process. */
export class RunningGateway {
  stdout = "";
  stderr = "";
  url = "";
  signInLink = "";
  readonly exited: Promise<number | null>;

  private constructor(readonly process: ChildProcess) {
    process.stdout?.setEncoding("utf8").on("data", (chunk: string) => {
      this.stdout += chunk;
    });
    process.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      this.stderr += chunk;
    });
    this.exited = once(process, "close").then(([code]) => code);
  }

  static whenReady(process: ChildProcess): Promise<RunningGateway> {
    const gateway = new RunningGateway(process);
    return new Promise((resolve, reject) => {
      process.stdout?.on("data", () => {
        gateway.url = /ready at (\S+)/.exec(gateway.stdout)?.[1] ?? "";
        gateway.signInLink = /Sign in: (\S+)\n/.exec(gateway.stdout)?.[1] ?? "";
        if (gateway.signInLink) resolve(gateway);
      });
      void gateway.exited.then((code) =>
        reject(new Error(`The gateway exited with ${code}: ${gateway.stderr}`)),
      );
    });
  }

  get port(): number {
    return Number(new URL(this.url).port);
  }

  /** The code in the link that the gateway printed. It works once. */
  get signInCode(): string {
    return this.signInLink.split("#signin=")[1] ?? "";
  }

  log(): LogLine[] {
    const finishedLines = this.stderr.split("\n").slice(0, -1);
    return finishedLines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  }

  visitor(options?: VisitorOptions): Promise<TestVisitor> {
    return connectVisitor(this.url, options);
  }

  /** Signs in with the printed link. Come back with `visitor({ token: owner.token })`. */
  owner(): Promise<TestVisitor> {
    return this.visitor({ token: this.signInCode });
  }

  /** Shuts down gracefully, and resolves to the exit code. */
  stop(): Promise<number | null> {
    this.process.kill("SIGTERM");
    return this.exited;
  }

  async kill(): Promise<void> {
    this.process.kill("SIGKILL");
    await this.exited;
  }
}
