packages:
  - packages/*
  - apps/*
  - e2e
  - bench

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - better-sqlite3
ignoredBuiltDependencies:
  - "@whiskeysockets/baileys"
  - protobufjs

catalog:
  ws: ^8.23.4
  "@types/ws": ^8.18.1
  zod: ^4.6.7
