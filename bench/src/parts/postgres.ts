import { findPostgres, TestPostgres } from "@clawgate/store-postgres/testing";
import { Installation } from "clawgate-e2e";
import { drive, latency, type Target, throughput, USERS } from "../load.ts";
import { cpuMs, type Row, repeat, report } from "../measure.ts";
import { Mocks } from "../mocks.ts";

const TURNS_EACH = 40;

export async function measurePostgres(): Promise<void> {
  if (!findPostgres()) {
    console.log("\nPostgreSQL: install it to measure it.");
    return;
  }
  const server = await TestPostgres.start();
  const rows: Record<string, Row> = {};
  try {
    for (const gateways of [1, 2, 3]) rows[gateways] = await measureCluster(server, gateways);
  } finally {
    await server.dispose();
  }
  report(`On PostgreSQL, by gateways: ${USERS} WebChat users spread over them, all on this machine`, rows);
}

async function measureCluster(server: TestPostgres, size: number): Promise<Row> {
  const [mocks, url] = [await Mocks.start(), await server.createDatabase()];
  const homes = Array.from({ length: size }, () => new Installation());
  try {
    for (const home of homes) home.configure(mocks.config({ store: { type: "postgres", url } }));
    const gateways = await Promise.all(homes.map((home) => home.start()));
    let visitors = 0;
    const target: Target = {
      user: async () => gateways[visitors++ % size]?.visitor({ record: false }) ?? mocks.user(),
    };
    const { turnsPerSecond } = await throughput(target, TURNS_EACH);

    const sample = async (): Promise<number[]> => {
      const [sizes] = await server.query<Record<string, string>>(url, SIZES);
      const ofGateways = gateways.reduce((sum, { process }) => sum + cpuMs(process.pid), 0);
      return [ofGateways, cpuMs(server.pid), Number(sizes?.wal), Number(sizes?.kept)];
    };
    const before = await sample();
    await repeat(2, () => drive(target, USERS, TURNS_EACH));
    const [gatewayMs = 0, serverMs = 0, wal = 0, kept = 0] = (await sample()).map(
      (value, index) => (value - (before[index] ?? 0)) / (2 * USERS * TURNS_EACH),
    );
    return {
      "turns/s": turnsPerSecond,
      "by Telegram": (await drive({ user: () => mocks.user() }, USERS, TURNS_EACH)).turnsPerSecond,
      "turn ms": await latency(target),
      "gateway CPU ms/turn": gatewayMs,
      "server CPU ms/turn": serverMs,
      "WAL KB/turn": wal / 1024,
      "kept KB/turn": kept / 1024,
    };
  } finally {
    await Promise.all(homes.map((home) => home.dispose()));
    mocks.close();
  }
}

const SIZES = `SELECT pg_current_wal_insert_lsn() - '0/0' AS wal,
  pg_total_relation_size('clawgate.records') + pg_total_relation_size('clawgate.seen') AS kept`;
