#!/usr/bin/env node
// A thread waits out each sync of a transcript, and Node's default of four makes a slow disk queue them.
// This folder is CommonJS, because loading an ES module already starts the pool.
process.env.UV_THREADPOOL_SIZE ??= "32";
void import("../dist/main.js");
