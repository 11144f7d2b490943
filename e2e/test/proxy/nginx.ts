import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished } from "vitest";

const DEPLOY = join(import.meta.dirname, "../../../deploy");
const NGINX = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "nginx"))
  .find(existsSync);

/** Under `CI=true` nothing is skipped, so that a missing nginx fails. */
export function skipNginxTests() {
  if (NGINX || process.env.CI === "true") return false;
  process.stderr.write("Skipping the reverse proxy's tests, since nginx is not installed.\n");
  return true;
}

/** Runs a real nginx on a file from `deploy/`, with each of `changes` made. Its certificate is self-signed. */
export async function startNginx(file: string, changes: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "clawgate-nginx-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  let site = readFileSync(join(DEPLOY, file), "utf8");
  for (const [from, to] of Object.entries(changes)) {
    expect(site).toContain(from);
    site = site.replace(from, to);
  }
  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log access.log; ${temporary.join(" ")}
      ${site.replaceAll("/etc/letsencrypt/live/chat.example.com", folder)}
    }`,
  );

  const nginx = spawn(NGINX ?? "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  const closed = once(nginx, "close");
  onTestFinished(async () => {
    nginx.kill();
    await closed;
  });
  let errors = "";
  nginx.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  // It writes this file once its ports are open.
  await expect.poll(() => existsSync(join(folder, "nginx.pid")) || errors).toBe(true);
  return { accessLog: () => readFileSync(join(folder, "access.log"), "utf8") };
}
