import type { DoctorReport, Finding } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../connect.ts";
import { examples, type Format, formatOption } from "../define.ts";
import { counted } from "../output/format.ts";
import { print, printJson } from "../output/print.ts";
import { showProgress } from "../output/progress.ts";

interface Options {
  fix?: boolean;
  format: Format;
}

export function doctor(parent: Command): void {
  parent
    .command("doctor")
    .description("Check the config, permissions, transcripts and databases")
    .option("--fix", "mend what is safe to mend. Without it, nothing is changed.")
    .addOption(formatOption())
    .addHelpText("after", examples("doctor", "doctor --fix", "doctor --format json"))
    .action(async ({ fix = false, format }: Options, command: Command) => {
      const { admin, runDoctor } = await connect(command);
      const report = await runDoctor(admin, { fix, onUpdate: showProgress });
      if (!report.ok) process.exitCode = 1;
      await (format === "json" ? printJson(report) : print(describe(report, admin.folder.root)));
    });
}

function describe({ findings, fixed }: DoctorReport, folder: string): string {
  const entries = [
    ...fixed.map((finding) => entry("fixed", finding, "Fix applied")),
    ...findings.map((finding) => entry(finding.severity, finding, "With --fix")),
  ];
  const problems = findings.filter(({ severity }) => severity === "problem");
  const mendable = problems.filter(({ fix }) => fix).length;
  const summary = `${problems.length === 0 ? "No problems" : counted(problems.length, "problem")} in ${folder}.`;
  const advice = mendable > 0 ? ` \`openclaw doctor --fix\` mends ${mendable}.` : "";
  return [...entries, summary + advice].join("\n\n");
}

function entry(label: string, { check, file, message, fix }: Finding, fixLabel: string): string {
  const lines = [`${label}: ${file ?? check}`, message, ...(fix ? [`${fixLabel}: ${fix}`] : [])];
  return lines.join("\n").replaceAll("\n", "\n  ");
}
